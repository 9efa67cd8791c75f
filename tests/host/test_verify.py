import json
from pathlib import Path

import pytest

import cli
from engine import record
from engine.rules.actions import Action
from engine.table.model import Person
from tests.games import reference_games
from tests.tables import Sitting

RECORD = Path(__file__).parents[1] / "data" / "record-format-1.json"


def record_of(reference):
    people = [Person(n + 1, "") for n in range(len(reference["starts"]))]
    sitting = Sitting(
        people, reference["starts"], bytes.fromhex(reference["secret"]), edition=reference["edition"]
    ).start()
    while not sitting.table.ending:
        sitting.act(Action.parse(reference["steps"][sitting.table.step][2]))
    return record.write(sitting.private.game, reference["starts"], sitting.log)


@pytest.fixture
def game():
    return json.loads(RECORD.read_text())


@pytest.fixture
def verify(capsys):
    def run(data, *options):
        Path("game.json").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        code, output = cli.main(["verify", "game.json", *options]), capsys.readouterr()
        return code, output.out + output.err

    return run


def test_the_record_of_every_reference_game_holds(verify):
    for reference in reference_games():
        data = record_of(reference)
        assert verify(data)[0] == 0 and json.loads(data)["winner"] == reference["winner"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_saved_again_by_an_editor_holds(verify, game, encoding):
    saved_again = json.dumps(game, indent="\t", sort_keys=True).replace("\n", "\r\n").encode(encoding)
    code, output = verify(saved_again, "--fingerprint", game["fingerprint"].upper())
    assert code == 0 and game["fingerprint"] in output


def test_another_fingerprint_does_not_hold(verify, game):
    assert verify(game, "--fingerprint", "0" * 64)[0] == 1
    assert verify(game, "--fingerprint", "xyz") == (2, "The fingerprint must be 64 hexadecimal digits.\n")


@pytest.mark.parametrize(
    ("field", "false"), [("die", 7), ("marker", "diamond"), ("seat", 9), ("action", "fly:x")]
)
def test_a_changed_step_is_pointed_out(verify, game, field, false):
    number, step = next(it for it in enumerate(game["steps"], 1) if it[1].get(field, false) != false)
    step[field] = false
    code, output = verify(game)
    assert code == 1 and f"at step {number}" in output


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda game: game.update(secret="1" * 64), "the secret does not give"),
        (lambda game: game.update(opening_throws=[6, 6]), "at the opening"),
        (lambda game: game.update(winner=None), "the winning seat"),
        (lambda game: game["steps"].pop(), "the winning seat"),
        (lambda game: game["steps"].append(game["steps"][0]), "is not a legal action"),
    ],
)
def test_any_other_change_does_not_hold(verify, game, change, words):
    change(game)
    code, output = verify(game)
    assert code == 1 and words in output


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a game record"),
        (RECORD.read_bytes()[:500], "not a game record"),
        (b"\xff\xd8\xff\xe0" * 9, "not a game record"),
        (b'{"x":' + b"[" * 200_000, "not a game record"),
        (b" " * (record.MAX_BYTES + 1), "too large"),
        (RECORD.read_bytes().replace(b'"format_version": 1', b'"format_version": 3'), "it has format 3"),
        (RECORD.read_bytes().replace(b'"edition": "', b'"edition": "x'), "the edition must be"),
    ],
    ids=["empty", "cut short", "a picture", "nested", "huge", "newer", "edition"],
)
def test_a_broken_record_gets_a_clear_message(verify, data, words):
    code, output = verify(data)
    assert code == 2 and words in output and output.count("\n") == 1
