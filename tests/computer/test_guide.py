"""The guide, against the values of an independent solution and against the rules as they are now."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from engine import new_game, public_view
from engine.computer import guide, turns_left
from engine.rules.editions import Marker
from engine.rules.state import Player
from tests.rules.positions import position, with_turned
from tools import solve_guide


def alone(start, purse):
    return new_game("swedish", [start], bytes(32), ["compass", "far_diamond"], purse=purse)


def values(game):
    return {str(action): turns for action, turns in turns_left(public_view(game)).items()}


@pytest.mark.parametrize(
    ("start", "purse", "expected"),
    [
        ("cairo", 5000, {"walk": 12.29, "sail": 12.47, "fly:suakin": 12.51}),
        ("tangier", 5000, {"walk": 12.51, "fly:tripoli": 14.05, "fly:marrakesh": 14.21, "sail": 14.42}),
        ("dakar", 2000, {"walk": 13.94, "sail": 14.36, "pay": 14.44, "try": 14.50}),
        ("mozambique", 7000, {"pay": 10.11, "walk": 10.41, "try": 10.54, "sail": 10.81}),
    ],
)
def test_the_first_turn(start, purse, expected):
    assert values(alone(start, purse)) == pytest.approx(expected, abs=0.015)


@pytest.mark.parametrize(
    ("spot", "money", "expected"), [("suakin", 1000, 1.59), ("tamatave", 3000, 5.72), ("cape_town", 0, 9.05)]
)
def test_the_run_home(spot, money, expected):
    game = with_turned(game := alone("cairo", 0), *game.face_down)
    game = replace(game, players=(Player(spot, money, Marker.DIAMOND),), prize_taken=True)
    assert min(values(game).values()) == pytest.approx(expected, abs=0.015)


def test_it_was_solved_for_the_rules_and_the_board_as_they_are():
    assert guide.archive().comment == solve_guide.digest_of_rules(), "run `make guide`"
    assert guide.archive().namelist() == [guide.name_of(it) for it in solve_guide.every_set()]
    for places in [(), ("st_helena",)]:
        assert guide.archive().read(guide.name_of(places)) == solve_guide.packed(places)


def test_its_file_is_small():
    assert Path(solve_guide.TARGET).stat().st_size < 3e6


def test_it_refuses_a_game_that_it_does_not_know():
    with pytest.raises(ValueError, match="one player"):
        turns_left(public_view(position("cairo")))


@pytest.mark.parametrize(
    ("starts", "purse"),
    [(["cape_town"], 1000), (["dakar", "cairo"], None), (["cairo"] * 2, 1), (["cairo"], -1)],
)
def test_only_one_who_plays_alone_may_start_anywhere_with_any_purse(starts, purse):
    with pytest.raises(ValueError, match=r"start|purse"):
        new_game("swedish", starts, bytes(32), purse=purse)
