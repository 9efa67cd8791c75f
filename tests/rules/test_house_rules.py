"""The three house rules and the head start."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from engine import new_game, public_view
from engine.rules import chance, events
from engine.rules.editions import Marker
from engine.rules.legal import can_still_win
from engine.rules.state import Game, Phase, Player
from tests.rules.positions import (
    SECRET,
    choices,
    in_both_editions,
    play,
    position,
    reachable,
    with_diamond_found,
    with_marker,
    with_only,
    with_turned,
)

STARTS = ["cairo", "tangier", "cairo"]


def chase(spot, carriers_spot, house_rules=("stealing",), **player):
    """Seat 0 begins a turn on `spot`, and seat 1 has the diamond."""
    game = position(
        spot, house_rules=house_rules, rivals=[Player(carriers_spot, 5000, Marker.DIAMOND)], **player
    )
    return with_diamond_found(with_marker(game, "congo", "diamond"))


def carried(game):
    return [player.carries for player in game.players]


def exact(spot, **options):
    return position(spot, house_rules=["exact_throw"], **options)


def test_the_rules_are_kept_once_each_in_a_fixed_order_and_are_public():
    game = new_game("swedish", STARTS, SECRET, house_rules=["exact_throw", "far_diamond", "exact_throw"])
    assert game.house_rules == public_view(game).house_rules == ("far_diamond", "exact_throw")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"house_rules": ["steeling"]}, "one of far_diamond, stealing, exact_throw, compass, not 'steeling'"),
        ({"house_rules": "stealing"}, "must be a list"),
        ({"house_rules": None}, "must be a list"),
        ({"head_starts": [3]}, "a seat from 0 to 2, not 3"),
        ({"head_starts": [-1]}, "not -1"),
        ({"head_starts": ["1"]}, "not '1'"),
        ({"head_starts": [False, False, True]}, "not False"),
        ({"head_starts": 1}, "must be a list"),
    ],
)
def test_an_unknown_rule_or_seat_is_refused(options, words):
    with pytest.raises(ValueError, match=words):
        new_game("swedish", STARTS, SECRET, **options)


def test_a_state_stored_without_the_house_rules_opens_as_a_plain_game():
    game = new_game("swedish", STARTS, SECRET)
    stored = msgspec.json.decode(msgspec.json.encode(game))
    del stored["house_rules"]
    assert all("head_start" not in player for player in stored["players"])
    assert msgspec.json.decode(msgspec.json.encode(stored), type=Game) == game


@in_both_editions
def test_a_far_diamond_never_lies_near_a_home_and_a_deal_that_was_far_already_stays(edition):
    moved = 0
    for seed in range(100):
        secret = random.Random(seed).randbytes(32)
        game = new_game(edition, STARTS, secret, ["far_diamond"])
        near, plain = game.edition.near_places, chance.deal(secret, game.edition)
        assert near < set(plain)
        assert Marker.DIAMOND not in {game.face_down[place] for place in near}
        assert (game.face_down != plain) == (Marker.DIAMOND in {plain[place] for place in near})
        moved += game.face_down != plain
    assert moved > 10


def test_arriving_on_the_carriers_spot_steals_the_diamond():
    game = play(chase("cairo", "cairo-omdurman-2"), "walk", "move:cairo-omdurman-2", die=2)
    assert carried(game) == ["diamond", None]
    assert game.last_turn[-1] == events.Stole(0, victim=1)


def test_a_flight_steals_too_before_the_prize_and_the_turn_goes_on():
    game = play(chase("kabalo", "cape_town"), "fly:cape_town")
    assert [type(event) for event in game.this_turn] == [events.Moved, events.Stole, events.Rewarded]
    assert (game.seat, game.phase, choices(game)) == (0, Phase.ARRIVED, {"pay", "try", "pass"})


def test_passing_the_carrier_steals_nothing():
    game = play(chase("cairo", "cairo-omdurman-2"), "walk", "move:cairo-omdurman-3", die=3)
    assert carried(game) == [None, "diamond"]


def test_staying_on_the_carriers_spot_steals_nothing():
    assert carried(play(chase("tunis", "tunis"), "try", die=1)) == [None, "diamond"]


def test_nothing_is_stolen_without_the_rule():
    assert carried(play(chase("cairo", "suakin", house_rules=()), "fly:suakin")) == [None, "diamond"]


def test_a_player_with_a_valid_visa_does_not_steal():
    assert carried(play(chase("cairo", "suakin", carries=Marker.VISA), "fly:suakin")) == ["visa", "diamond"]


def test_a_visa_cannot_be_stolen():
    game = position("cairo", house_rules=["stealing"], rivals=[Player("suakin", 0, Marker.VISA)])
    assert carried(play(game, "fly:suakin")) == [None, "visa"]


def test_a_carrier_who_has_turned_a_valid_visa_keeps_it_and_can_win_with_it():
    game = play(replace(with_marker(chase("darfur", "suakin"), "suakin", "visa"), seat=1), "pay")
    assert carried(game) == [None, "diamond"]
    game = play(game, "fly:suakin")
    assert carried(game) == ["diamond", "visa"]
    assert play(game, "fly:cairo").winner == 1


def test_a_visa_turned_before_the_diamond_is_no_comfort_to_the_victim():
    game = with_turned(with_marker(chase("darfur", "suakin"), "tunis", "visa"), "tunis")
    assert (game.turned["tunis"].seat, game.turned["tunis"].void) == (1, True)
    assert carried(play(game, "fly:suakin")) == ["diamond", None]


def test_a_thief_on_a_ringed_dot_is_ambushed_and_the_victim_still_misses_their_turn():
    game = chase("sahara", "sahara-darfur-2")
    game = replace(game, players=(game.player, replace(game.players[1], turns_to_miss=1)))
    game = play(game, "walk", "move:sahara-darfur-2", die=2)
    assert carried(game) == ["diamond", None]
    assert game.last_turn[-3:] == (events.Ambushed(0, "sahara-darfur-2"), events.Missed(1), events.Missed(0))


def test_under_exact_throw_a_home_takes_the_exact_number():
    game = exact("cairo-omdurman-2", carries=Marker.DIAMOND)
    assert [die for die in range(1, 7) if "cairo" in reachable(play(game, "walk", die=die))] == [2]


def test_under_exact_throw_a_pawn_stops_early_on_a_face_down_marker_but_not_on_a_turned_one():
    assert "omdurman" in reachable(play(exact("cairo"), "walk", die=6))
    assert "omdurman" not in reachable(play(with_turned(exact("cairo"), "omdurman"), "walk", die=6))


def test_under_exact_throw_a_turned_place_is_reached_the_long_way_round_a_loop():
    game = play(with_turned(exact("victoria_falls"), "drakensberg"), "walk", "move:drakensberg", die=4)
    assert len(game.players[0].last_move.path) == 5


def test_under_exact_throw_a_road_too_short_for_the_throw_keeps_the_ordinary_rule():
    game = with_turned(exact("tamatave"), "cape_st_marie")
    assert reachable(play(game, "walk", die=6)) == {"cape_st_marie"}


def test_under_exact_throw_a_ship_still_stops_at_the_first_place():
    assert "cairo" in reachable(play(exact("suakin"), "sail", die=6))


@pytest.mark.parametrize(("edition", "money"), [("swedish", 5000), ("finnish", 300)])
def test_a_head_start_is_three_times_the_money(edition, money):
    players = new_game(edition, STARTS, SECRET, head_starts=[0, 2]).players
    assert [(it.money, it.head_start) for it in players] == [
        (3 * money, True),
        (money, False),
        (3 * money, True),
    ]


def test_a_robber_takes_nothing_from_a_head_start():
    game = play(position("tunis", marker="robber", head_start=True), "pay")
    assert (game.players[0].money, game.turned["tunis"].gain) == (4000, 0)


@pytest.mark.parametrize(
    ("left", "house_rules", "can"),
    [("diamond", [], True), ("visa", [], True), ("ruby", [], False), ("ruby", ["stealing"], True)],
)
def test_a_player_can_still_win_while_there_is_a_diamond_or_a_visa_to_get(left, house_rules, can):
    game = with_only(position("cairo", house_rules=house_rules), tunis=left)
    assert can_still_win(game, 0) == can_still_win(public_view(game), 0) == can


def test_a_player_who_carries_something_can_still_win_with_no_marker_left():
    game = with_only(position("darfur", carries=Marker.VISA))
    assert [can_still_win(game, seat) for seat in (0, 1)] == [True, False]
