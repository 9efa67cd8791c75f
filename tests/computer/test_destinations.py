from itertools import cycle, product

import pytest
from msgspec.structs import replace

from engine import public_view
from engine.computer.destinations import destinations, reach
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.state import Phase, Player
from tests.rules.positions import in_both_editions, play, position, with_turned


def every(view):
    shown, rest = destinations(view)
    return shown + rest


def after_throw(game, die):
    return {it.spot: it for it in every(public_view(play(game, "walk", die=die)))}


def labels(found):
    return [(it.place, it.steps_left) for it in found]


@in_both_editions
@pytest.mark.parametrize("way", [Way.ROAD, Way.SEA])
def test_every_destination_of_a_throw_is_offered_under_a_letter_of_its_own(edition, way):
    opening = public_view(position("cairo", edition=edition))
    board = opening.edition.board
    for start, die in zip(board.neighbours[way], cycle(range(1, 7))):
        view = replace(opening, phase=Phase.MOVING, way=way, steps=die, players=(Player(start, 0),))
        found = every(view)
        assert {it.spot for it in found} == set(board.moves(start, way, die))
        assert len({it.letter for it in found}) == len(found)


@in_both_editions
@pytest.mark.parametrize("turned", [slice(0), slice(0, None, 2), slice(1, None, 2), slice(None)])
def test_under_exact_throw_the_destinations_are_the_legal_moves(edition, turned):
    game = position("cairo", edition=edition, house_rules=["exact_throw"])
    game = with_turned(game, *list(game.face_down)[turned])
    for start, (die, carries) in zip(
        game.edition.board.neighbours[Way.ROAD], cycle(product(range(1, 7), [None, "visa"]))
    ):
        view = public_view(replace(game, phase=Phase.MOVING, steps=die, players=(Player(start, 0, carries),)))
        found = every(view)
        assert {it.spot for it in found} == {action.to for action in view.legal_actions}


def test_a_move_or_a_flight_that_steals_is_flagged():
    def game(carriers_spot, *house_rules):
        return position("tangier", house_rules=house_rules, rivals=[Player(carriers_spot, 0, Marker.DIAMOND)])

    found = after_throw(game("tangier-tunis-2", "stealing"), 2)
    assert [(it.letter, spot) for spot, it in found.items() if it.steals] == [("A", "tangier-tunis-2")]
    assert reach(public_view(game("tripoli", "stealing")), Way.AIR, ("tangier", "tripoli")).steals
    assert not reach(public_view(game("tripoli")), Way.AIR, ("tangier", "tripoli")).steals


def test_there_are_no_destinations_before_the_throw():
    assert destinations(public_view(position("cairo"))) == ([], [])


def test_face_down_markers_get_the_first_letters():
    found = after_throw(with_turned(position("tangier"), "marrakesh"), 5).values()
    assert [(it.letter, it.spot, it.face_down) for it in found][:3] == [
        ("A", "sahara", True),
        ("B", "tunis", True),
        ("C", "marrakesh-dakar-3", False),
    ]


def test_a_dot_is_named_by_the_place_ahead_and_the_steps_left():
    assert labels(after_throw(position("cairo"), 1).values()) == [("omdurman", 3)]


def test_past_a_junction_the_heading_is_a_place_worth_going_to():
    assert after_throw(position("tangier"), 1)["atlas_fork"].place == "marrakesh"
    assert after_throw(with_turned(position("tangier"), "marrakesh"), 1)["atlas_fork"].place == "sahara"


def test_a_dot_on_the_way_to_a_marker_is_told_from_landing_on_one():
    found = after_throw(position("darfur"), 3)
    assert found["omdurman"].face_down and found["omdurman"].is_sought
    assert not found["sahara-darfur-5"].face_down and labels([found["sahara-darfur-5"]]) == [("sahara", 5)]


def test_a_winning_move_is_flagged_only_for_a_player_who_can_win():
    assert after_throw(position("atlas_fork", carries="visa"), 1)["tangier"].wins
    assert not after_throw(position("atlas_fork"), 1)["tangier"].wins


def test_a_ringed_dot_is_flagged():
    assert [spot for spot, it in after_throw(position("sahara"), 2).items() if it.ambush] == [
        "sahara-darfur-2"
    ]


def test_cape_towns_prize_is_flagged_until_it_is_taken():
    game = position("walvis_bay")
    assert after_throw(game, 4)["cape_town"].prize
    assert not after_throw(replace(game, prize_taken=True), 4)["cape_town"].prize


def test_a_stop_on_the_tripoli_road_is_on_the_way_to_tripoli():
    assert labels([after_throw(position("cairo"), 5)["tripoli-omdurman-5"]]) == [("tripoli", 5)]


def test_the_first_stop_leads_to_a_marker_that_the_purse_can_reach():
    game = with_turned(position("tangier", money=0), "marrakesh", "sahara")
    assert next(iter(after_throw(game, 2))) == "tangier-tunis-2"
