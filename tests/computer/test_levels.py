"""How the two levels play."""

import pytest
from msgspec.structs import replace

from engine import public_view
from engine.computer import choose
from engine.computer.levels import SLIP_CHANCE
from engine.rules.editions import Marker
from engine.rules.state import Player
from tests.rules.positions import in_both_editions, play, position, with_diamond_found, with_only, with_turned


def hard(game):
    return str(choose(public_view(game), "hard"))


def easy_choices(game):
    """What `easy` does when the same position comes up at 200 different moments."""
    return [str(choose(public_view(replace(game, step=step)), "easy")) for step in range(200)]


def runner(spot):
    return Player(spot, 0, carries=Marker.DIAMOND)


@in_both_editions
def test_hard_pays_when_it_is_rich(edition):
    assert hard(position("tunis", edition=edition, money=20_000)) == "pay"


def test_hard_tries_rather_than_spend_the_money_for_its_flight_home():
    assert hard(position("suakin", money=3000)) == "try"


def test_hard_spends_money_that_a_robber_could_take():
    game = position("suakin", money=2000)

    def without_four(kind):
        return with_turned(game, *[place for place, marker in game.face_down.items() if marker == kind][:4])

    assert hard(without_four("robber")) == "try"
    assert hard(without_four("blank")) == "pay"


@in_both_editions
def test_hard_never_walks_away_from_a_marker_while_the_diamond_is_hidden(edition):
    for place in position("cairo", edition=edition).face_down:
        assert hard(position(place, edition=edition, money=0)) == "try"


@pytest.mark.parametrize(("rival", "move"), [("marrakesh", "tunis"), ("tunis", "marrakesh")])
def test_hard_leaves_a_marker_to_a_rival_who_will_get_there_first(rival, move):
    game = with_only(position("tangier-tunis-1", rivals=[rival]), marrakesh="diamond", tunis="blank")
    towards = {"tunis": "move:tangier-tunis-2", "marrakesh": "move:tangier"}
    assert hard(play(game, "walk", die=1)) == towards[move]


def test_hard_goes_for_a_marker_rather_than_wait_beside_it_for_a_rival_to_find_the_diamond():
    game = position("tunis-tripoli-2", money=4000, rivals=[Player("limpopo_fork", 7000)])
    game = with_only(game, tripoli="visa", drakensberg="diamond")
    assert hard(play(game, "walk", die=2)) == "move:tripoli"


def test_in_a_game_that_drags_hard_stops_saving_and_pays():
    game = position("tunis", money=1000)
    assert (hard(game), hard(replace(game, turn=100))) == ("try", "pay")


def test_hard_steps_round_the_sandstorm():
    assert hard(play(position("sahara-darfur-3", edition="finnish"), "walk", die=1)) == "move:sahara-darfur-4"


def test_a_penniless_hard_works_for_its_passage_to_the_last_marker():
    assert hard(with_only(position("tangier", money=0), canary_islands="diamond")) == "work"


@in_both_editions
@pytest.mark.parametrize("treasure", ["diamond", "visa"])
def test_hard_flies_home_once_it_can_win(edition, treasure):
    assert hard(with_diamond_found(position("suakin", edition=edition, carries=treasure))) == "fly:cairo"


def test_running_home_hard_tries_for_a_gem_that_would_buy_a_flight():
    game = with_diamond_found(position("addis_ababa", money=0, carries="diamond"))
    assert hard(play(game, "walk", "move:suakin", die=3)) == "try"


def test_running_home_hard_risks_no_robber_with_the_fare_in_its_pocket():
    game = with_diamond_found(position("addis_ababa", money=3000, carries="diamond"))
    assert hard(play(game, "walk", "move:suakin", die=3)) == "pass"


def test_hard_hunts_the_visa_that_it_could_get_home_in_time_rather_than_the_nearest():
    game = position("darfur", money=7000, rivals=[runner("lake_victoria")])
    assert hard(with_only(game, bahr_el_ghazal="visa", tripoli="visa")) == "fly:tripoli"


def test_hard_pays_for_a_visa_when_there_is_no_time_to_try():
    game = position("marrakesh", money=1000, rivals=[runner("darfur")])
    assert hard(with_only(game, marrakesh="visa", cape_town="blank")) == "pay"


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_computer_with_nothing_left_to_find_still_plays_its_turn(level):
    view = public_view(with_only(position("darfur", rivals=[runner("cape_town")])))
    assert choose(view, level) in view.legal_actions


def test_easy_mostly_takes_the_marker_in_reach_but_sometimes_slips():
    choices = easy_choices(play(with_turned(position("tangier"), "sahara", "tunis"), "walk", die=2))
    assert choices.count("move:marrakesh") / len(choices) == pytest.approx(1 - SLIP_CHANCE, abs=0.1)


def test_easy_never_leaves_a_marker_that_it_could_turn():
    assert set(easy_choices(position("tunis"))) == {"pay", "try"}


def test_easy_never_walks_past_a_win():
    game = with_diamond_found(position("atlas_fork", carries="diamond"))
    assert set(easy_choices(play(game, "walk", die=4))) == {"move:tangier"}
