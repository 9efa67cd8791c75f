"""Finding the way to a place that a player has named."""

import random
from itertools import product

import pytest
from msgspec.structs import replace

from engine import apply, public_view
from engine.computer.legs import throws_to_cover
from engine.computer.travel import Journey, journey_to, quickest, step_towards
from engine.rules import events
from engine.rules.actions import PASS, Verb
from engine.rules.editions import EDITIONS, Marker
from engine.rules.state import Phase, Player
from tests.games import RULE_SETS, random_states
from tests.rules.positions import in_both_editions, play, position, with_turned


def journey(game, place, seat=0):
    found = quickest(public_view(game), seat)[place]
    return pytest.approx(found.turns, abs=0.01), found.fare


def step(game, place, max_fare):
    return str(step_towards(public_view(game), place, max_fare))


def follow(game, place, max_fare):
    """The turns that seat 0 takes to reach `place` within `max_fare`, while the others never get a turn."""
    turns = 0
    while game.players[0].spot != place:
        turns += game.phase is Phase.BEGINNING
        action = PASS if game.phase is Phase.ARRIVED else step_towards(public_view(game), place, max_fare)
        game, happened = apply(game, action)
        max_fare -= game.edition.air_fare * (action.verb is Verb.FLY)
        max_fare -= sum(event.fare for event in happened if isinstance(event, events.Embarked))
        turns += game.players[0].turns_to_miss
        assert max_fare >= 0 and turns < 200 and action.verb not in (Verb.PAY, Verb.TRY)
        game = replace(game, seat=0, players=(replace(game.players[0], turns_to_miss=0), *game.players[1:]))
    return turns


def set_out(edition, start, rules, rng):
    """Seat 0 on `start` with one of several purses, in a game where every third marker is turned."""
    game = position(start, edition=edition, house_rules=rules)
    money = rng.choice([0, 1, 2, 4]) * game.edition.sea_fare
    game = replace(game, secret=rng.randbytes(32), players=(Player(start, money), game.players[1]))
    return with_turned(game, *list(game.face_down)[::3])


@in_both_editions
def test_following_the_steps_arrives_at_every_place(edition):
    rng, places = random.Random(1), list(EDITIONS[edition].board.places)
    for number, goal in enumerate(places):
        for start in rng.sample([it for it in places if it != goal], 3):
            # Each goal has one set of rules, so that its tables are built once.
            game = set_out(edition, start, RULE_SETS[number % len(RULE_SETS)], rng)
            assert follow(game, goal, game.player.money) > 0


@in_both_editions
# Under exact_throw a plan is for one port or airport, but the traveller takes whichever a throw offers first.
@pytest.mark.parametrize(("rules", "least"), [([], 0.94), (["exact_throw"], 0.88)])
def test_following_the_steps_for_the_fare_shown_takes_the_turns_promised(edition, rules, least):
    rng, promised, taken = random.Random(1), 0, 0
    places = list(EDITIONS[edition].board.places)
    for goal, start in product(places[::8], places):
        game = set_out(edition, start, rules, rng)
        plan = quickest(public_view(game), 0)[goal]
        promised += plan.turns
        taken += follow(game, goal, plan.fare)
    assert least < taken / promised < 1.06


@in_both_editions
def test_every_seat_has_a_journey_to_every_place_at_any_moment_and_the_one_on_turn_can_make_it(edition):
    rng = random.Random(2)
    for game in list(random_states(edition, 2, 3, limit=200, house_rules=["exact_throw"]))[::7]:
        view = public_view(game)
        for seat, player in enumerate(game.players):
            found = quickest(view, seat)
            assert set(found) == set(game.edition.board.places)
            assert [it.turns for it in found.values()] == sorted(it.turns for it in found.values())
            assert all(it.to == place and it.fare <= player.money for place, it in found.items())
        if game.phase in (Phase.BEGINNING, Phase.MOVING):
            plan = rng.choice([it for it in quickest(view, game.seat).values() if it.turns])
            assert journey_to(view, game.seat, plan.to, plan.fare) == plan
            assert step_towards(view, plan.to, plan.fare) in view.legal_actions


def test_the_place_where_the_pawn_stands_comes_first_with_no_turns():
    found = quickest(public_view(position("slave_coast", turns_to_miss=1)), 0)
    assert next(iter(found.values())) == Journey(0, 0, "slave_coast")


def test_a_pawn_that_has_thrown_must_leave_its_place_and_come_back():
    assert journey(play(position("cairo"), "walk", die=1), "cairo") == (2, 0)


def test_after_the_throw_a_place_in_reach_is_one_turn_away_and_a_paid_fare_is_not_counted_again():
    assert journey(play(position("cairo"), "sail", die=4), "suakin") == (1, 0)


def test_the_quickest_journey_is_the_one_that_the_purse_allows():
    assert journey(position("cairo", money=3000), "suakin") == (1, 3000)
    assert journey(position("cairo", money=2000), "suakin") == (throws_to_cover(4), 1000)
    assert journey(position("cairo", money=0), "suakin") == (1 + throws_to_cover(4), 0)
    assert journey(position("cairo", money=0, edition="finnish"), "suakin") == (2, 0)


def test_turns_to_miss_count_also_for_a_seat_that_is_not_on_turn():
    game = position("cairo", rivals=[Player("darfur", 3000, turns_to_miss=3)])
    assert journey(game, "suakin", seat=1) == (4, 3000)


def test_a_held_player_escapes_first_which_takes_three_turns_on_average():
    game = position("sahara-darfur-2", edition="finnish", held=True)
    assert journey(game, "sahara") == (3 + throws_to_cover(2), 0)
    assert step(game, "sahara", 0) == "escape"


def test_under_exact_throw_a_turned_place_takes_longer_and_a_face_down_one_does_not():
    game = position("darfur", money=0, house_rules=["exact_throw"])
    assert journey(game, "bahr_el_ghazal") == (throws_to_cover(2), 0)
    assert quickest(public_view(with_turned(game, "bahr_el_ghazal")), 0)["bahr_el_ghazal"].turns > 5


@in_both_editions
def test_a_free_crossing_ceases_to_exist_for_a_player_who_has_the_fare(edition):
    poor, rich = position("tangier", edition=edition, money=0), position("tangier", edition=edition)
    assert journey_to(public_view(poor), 0, "canary_islands", 0).fare == 0
    assert journey_to(public_view(rich), 0, "canary_islands", 0) is None
    with pytest.raises(ValueError, match="no way to canary_islands for at most 0"):
        step(rich, "canary_islands", 0)


def test_a_worked_passage_is_used_even_by_a_player_who_has_the_fare_by_now():
    assert step(position("tangier", has_passage=True), "canary_islands", 0) == "sail"


@in_both_editions
def test_a_penniless_traveller_keeps_off_cape_town_whose_prize_would_end_the_free_crossing(edition):
    game = position("walvis_bay-cape_town-3", edition=edition, money=0)
    assert step(play(game, "walk", die=1), "st_helena", 0) == "move:walvis_bay-cape_town-2"
    taken = replace(game, prize_taken=True)
    assert step(play(taken, "walk", die=1), "st_helena", 0) == "move:cape_town"


@pytest.mark.parametrize(("max_fare", "action"), [(5000, "fly:suakin"), (2999, "sail"), (999, "walk")])
def test_a_step_keeps_to_the_fare_allowed(max_fare, action):
    assert step(position("cairo"), "suakin", max_fare) == action


def test_a_step_never_turns_the_marker_underfoot():
    assert step(position("tunis"), "tripoli", 0) == "walk"


def test_a_step_takes_a_win_that_lies_on_the_way():
    game = play(position("atlas_fork", carries=Marker.VISA), "walk", die=6)
    assert step(game, "tunis", 0) == "move:tangier"


@pytest.mark.parametrize("spot", ["chad_fork-wadai-3", "wadai-darfur-1"])
def test_of_two_equally_good_spots_a_step_takes_the_one_that_steals(spot):
    game = position("wadai", money=0, house_rules=["stealing"], rivals=[Player(spot, 0, Marker.DIAMOND)])
    assert step(play(game, "walk", die=1), "wadai", 0) == f"move:{spot}"


def test_a_spot_that_is_no_place_or_a_turn_with_no_travel_left_is_refused():
    view = public_view(position("cairo"))
    with pytest.raises(ValueError, match="'egypt' is not a place in the swedish edition"):
        journey_to(view, 0, "egypt", 0)
    with pytest.raises(ValueError, match="phase arrived"):
        step(play(position("cairo"), "fly:suakin"), "darfur", 0)
