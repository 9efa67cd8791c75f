"""The record's two formats."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

import cli
from engine import apply, record
from engine.rules.actions import Action
from engine.rules.house_rules import HouseRule
from tests.games import house_rule_games, set_up

FORMAT_1 = (Path(__file__).parents[1] / "data" / "record-format-1.json").read_bytes()


def written(reference, actions):
    game = set_up(reference)
    log = [SimpleNamespace(seat=game.seat, action=None, events=game.last_turn)]
    for action in actions:
        after, events = apply(game, Action.parse(action))
        log.append(SimpleNamespace(seat=game.seat, action=action, events=events))
        game = after
    return record.write(game, reference["starts"], log)


def record_of(reference):
    return json.loads(written(reference, [step[2] for step in reference["steps"]]))


def check(data):
    record.verify(record.read(json.dumps(data)))


def test_a_plain_game_is_written_in_format_1_byte_for_byte():
    released = json.loads(FORMAT_1)
    today = FORMAT_1.replace(b'"rules_version": 1', b'"rules_version": 2')
    assert written(released, [step["action"] for step in released["steps"]]) == today


def test_a_game_with_house_rules_or_head_starts_is_written_in_format_2_and_holds():
    for reference in house_rule_games():
        data = record_of(reference)
        assert (data["format_version"], data["head_starts"]) == (2, sorted(reference["head_starts"]))
        assert sorted(data["house_rules"]) == sorted(reference["house_rules"])
        check(data)


@pytest.mark.parametrize("rule", HouseRule)
def test_any_one_house_rule_makes_it_format_2(rule):
    data = json.loads(written(json.loads(FORMAT_1) | {"house_rules": [rule]}, []))
    assert (data["format_version"], data["house_rules"], data["head_starts"]) == (2, [rule], [])


def test_the_verify_command_checks_format_2(tmp_path, capsys):
    data, file = record_of(house_rule_games()[0]), tmp_path / "game.json"
    codes = []
    for told in (data, data | {"winner": None}):
        file.write_text(json.dumps(told))
        codes.append(cli.main(["verify", str(file)]))
    assert codes == [0, 1]
    assert "the winning seat is none in the record" in capsys.readouterr().out


def test_a_head_start_alone_makes_it_format_2():
    data = json.loads(written(json.loads(FORMAT_1) | {"head_starts": [0]}, []))
    assert (data["format_version"], data["house_rules"], data["head_starts"]) == (2, [], [0])


@pytest.mark.parametrize("left_out", ["house_rules", "head_starts"])
def test_a_record_does_not_hold_without_the_rules_that_shaped_the_game(left_out):
    reference = next(
        it for it in house_rule_games() if "far_diamond" in it["house_rules"] and it["head_starts"]
    )
    with pytest.raises(record.MismatchError):
        check(record_of(reference) | {left_out: []})


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format_version": 1, "house_rules": ["stealing"]}, "format 1, which can't have `house_rules`"),
        ({"format_version": 2, "house_rules": []}, "format 2, which must have `head_starts`"),
        ({"format_version": 2, "house_rules": ["flying"], "head_starts": []}, "not 'flying'"),
        ({"format_version": 2, "house_rules": [], "head_starts": [7]}, "not 7"),
        ({"format_version": 2, "house_rules": None, "head_starts": []}, "house_rules"),
    ],
)
def test_rules_that_do_not_fit_the_format_or_the_game_are_named(change, words):
    with pytest.raises(record.UnusableRecordError, match=words):
        check(json.loads(FORMAT_1) | change)
