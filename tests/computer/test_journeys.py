import pytest

from engine import public_view
from engine.computer.journeys import journeys, turns_home
from engine.computer.legs import throws_to_cover
from engine.computer.network import Traveller
from engine.computer.odds import Odds
from engine.rules.editions import EDITIONS, Marker
from tests.rules.positions import in_both_editions, position, with_only

SWEDISH, FINNISH = EDITIONS["swedish"], EDITIONS["finnish"]


def ways(edition, traveller, to):
    return [(it.turns, it.fare) for it in journeys(edition, traveller) if it.to == to]


def test_one_step_takes_one_throw_and_two_steps_a_second_throw_one_time_in_six():
    assert (throws_to_cover(1), throws_to_cover(2)) == (1, pytest.approx(7 / 6))


def test_a_slower_journey_is_listed_only_if_it_is_cheaper():
    assert ways(SWEDISH, Traveller("cairo", 5000), "suakin") == [
        (1, 3000),
        (pytest.approx(throws_to_cover(4)), 1000),
        (pytest.approx(throws_to_cover(11)), 0),
    ]


def test_a_penniless_swede_counts_a_turn_for_working_unless_it_is_done():
    assert turns_home(SWEDISH, Traveller("canary_islands", 0)) == pytest.approx(1 + throws_to_cover(3))
    assert turns_home(SWEDISH, Traveller("canary_islands", 0, has_passage=True)) == pytest.approx(
        throws_to_cover(3)
    )


def test_a_penniless_finn_counts_two_steps_a_turn_at_sea():
    assert turns_home(FINNISH, Traveller("canary_islands", 0)) == 2


@in_both_editions
@pytest.mark.parametrize("fares", [0, 1, 3])
def test_every_place_is_within_reach_of_every_spot_whatever_the_purse(edition, fares):
    rules = EDITIONS[edition]
    money = fares * rules.sea_fare
    for spot in rules.board.spots:
        found = list(journeys(rules, Traveller(spot, money)))
        assert {it.to for it in found} == set(rules.board.places)
        assert max(it.fare for it in found) <= money


def test_the_odds_come_from_counting_what_is_still_hidden():
    game = position("cairo")
    game = with_only(game, tunis="diamond", dakar="ruby", wadai="topaz", congo="robber", gold_coast="blank")
    odds = Odds(public_view(game), Marker.DIAMOND)
    assert odds.sought == 1 / 5
    assert odds.purses("tunis", 1000) == [(1 / 2, 5000), (1 / 4, 0), (1 / 4, 1000)]
    assert odds.purses("gold_coast", 1000)[0] == (1 / 2, 9000)
