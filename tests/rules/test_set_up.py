import hashlib
import hmac
from collections import Counter

import pytest

from engine import new_game
from engine.rules import chance
from engine.rules.board import Way
from engine.rules.editions import EDITIONS
from tests.rules.positions import SECRET, in_both_editions, play, position, rival_walks

KINDS = ["diamond", "ruby", "emerald", "topaz", "blank", "robber", "visa"]
COUNTS = {"swedish": [1, 2, 3, 6, 6, 4, 8], "finnish": [1, 2, 3, 4, 12, 3, 5]}


def digest(text, secret=SECRET):
    return hmac.new(secret, text.encode(), hashlib.sha256).digest()


def die(number, secret=SECRET):
    return int.from_bytes(digest(f"die:{number}", secret), "big") % 6 + 1


def secret_that_throws(*dice):
    secrets = (number.to_bytes(32) for number in range(100_000))
    return next(it for it in secrets if all(die(n, it) == shown for n, shown in enumerate(dice, start=1)))


@in_both_editions
def test_the_board_has_32_places_and_all_but_the_two_homes_get_a_marker(edition):
    game = new_game(edition, ["cairo", "tangier"], SECRET)
    places = set(game.edition.board.places)
    assert len(places) == 32
    assert set(game.face_down) == places - {"cairo", "tangier"}


@in_both_editions
def test_dots_are_numbered_from_the_first_end_of_their_route(edition):
    links = EDITIONS[edition].board.neighbours
    assert set(links[Way.ROAD]["tunis-tripoli-1"]) == {"tunis", "tunis-tripoli-2"}
    assert set(links[Way.SEA]["tangier~tunis~2"]) == {"tangier~tunis~1", "tunis"}


@pytest.mark.parametrize(("edition", "money"), [("swedish", 5000), ("finnish", 300)])
def test_everyone_starts_at_the_home_they_picked_with_the_same_money(edition, money):
    game = new_game(edition, ["tangier", "cairo", "tangier"], SECRET)
    assert [player.spot for player in game.players] == ["tangier", "cairo", "tangier"]
    assert {player.money for player in game.players} == {money}


@in_both_editions
def test_each_edition_has_its_own_mix_of_markers(edition):
    game = new_game(edition, ["cairo", "tangier"], SECRET)
    assert Counter(game.face_down.values()) == dict(zip(KINDS, COUNTS[edition], strict=True))


@pytest.mark.parametrize(
    ("edition", "starts", "secret", "complaint"),
    [
        ("danish", ["cairo"] * 2, SECRET, "edition"),
        ("swedish", [], SECRET, "1 to 5 players"),
        ("swedish", ["cairo"] * 6, SECRET, "1 to 5 players"),
        ("swedish", ["cairo", "tunis"], SECRET, "start"),
        ("swedish", ["cairo"] * 2, b"short", "32 bytes"),
        ("swedish", ["cairo"] * 2, "x" * 32, "32 bytes"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(edition, starts, secret, complaint):
    with pytest.raises(ValueError, match=complaint):
        new_game(edition, starts, secret)


@in_both_editions
def test_the_highest_opening_throw_begins(edition):
    assert new_game(edition, ["cairo"] * 3, secret_that_throws(2, 5, 3)).seat == 1


@in_both_editions
def test_only_those_tied_for_highest_throw_again(edition):
    game = new_game(edition, ["cairo"] * 3, secret_that_throws(5, 2, 5, 1, 3))
    assert game.last_turn[0].rounds == (((0, 5), (1, 2), (2, 5)), ((0, 1), (2, 3)))
    assert game.seat == 2


@in_both_editions
def test_play_follows_seat_order_round_the_table(edition):
    game = play(position("tangier", edition=edition, rivals=["cairo"] * 2), "walk", "move:atlas_fork", die=1)
    assert game.seat == 1
    assert rival_walks(game).seat == 2
    assert rival_walks(rival_walks(game)).seat == 0


def test_anyone_can_work_out_the_throws_from_the_secret():
    assert [chance.throw(SECRET, n) for n in range(1, 50)] == [die(n) for n in range(1, 50)]


@in_both_editions
def test_the_opening_throws_count_towards_the_number_of_a_throw(edition):
    game = new_game(edition, ["cairo"] * 2, secret_that_throws(1, 1, 6, 2, 4))
    assert play(game, "walk").steps == 4


@in_both_editions
def test_anyone_can_work_out_the_deal_from_the_secret(edition):
    game = new_game(edition, ["cairo"] * 2, SECRET)
    places = sorted(game.face_down, key=lambda place: digest(f"marker:{place}"))
    in_order = [kind for kind, count in zip(KINDS, COUNTS[edition], strict=True) for _ in range(count)]
    assert [game.face_down[place] for place in places] == in_order


def test_the_fingerprint_is_the_sha256_of_the_secret():
    assert chance.fingerprint(SECRET) == hashlib.sha256(SECRET).hexdigest()
