"""Headings and their labels, against a plain search from every spot of both boards."""

import random
import re
from functools import cache

import pytest
from msgspec.structs import replace

from cogs.screens import ending, typed
from cogs.screens.choices import MAX_LABEL, by_action, choices
from cogs.screens.text import TableText
from cogs.screens.turn import race
from cogs.screens.where import where
from cogs.transport.message import length
from engine.computer.destinations import Destination, destinations, move_without_asking, own_stop
from engine.computer.headings import heading_of
from engine.computer.journeys import Journey
from engine.computer.levels import hint
from engine.rules.actions import WORK, Action, Verb
from engine.rules.board import Way
from engine.rules.editions import EDITIONS, Marker
from engine.rules.goals import goals_of
from engine.rules.play import abandon, apply
from engine.rules.state import Player
from engine.rules.view import Heading, public_view
from engine.table.model import Person
from tests.rules.positions import in_both_editions, play, position, with_diamond_found, with_only, with_turned
from tests.tables import Sitting


@cache
def search(board, start, ways=(Way.ROAD, Way.SEA)):
    steps, queue = {start: 0}, [start]
    for spot in queue:
        for onward in (it for way in ways for it in board.neighbours[way].get(spot, ())):
            if onward not in steps:
                steps[onward] = steps[spot] + 1
                queue.append(onward)
    return steps


def words_for(game, language="en"):
    sitting = Sitting([Person(1, "Ada"), Person(2, "Bo")], edition=game.edition_name, language=language)
    sitting.private.advance_to(game)
    return TableText(sitting.view(1))


def labels(game):
    return [it.button.label for it in choices(words_for(game)) if not it.in_menu]


def from_every_spot(edition, carries, fares):
    rng, rules = random.Random(fares), EDITIONS[edition]
    for spot in rules.board.spots:
        if not (carries and spot in rules.board.homes):
            game = position(spot, edition=edition, carries=carries, money=fares * rules.sea_fare)
            hidden = [it for it, marker in game.face_down.items() if marker is not Marker.DIAMOND]
            yield rng, with_turned(game, *rng.sample(hidden, rng.randrange(27)))


@in_both_editions
@pytest.mark.parametrize("carries", [None, Marker.VISA])
@pytest.mark.parametrize("fares", [0, 5])
def test_every_heading_from_every_spot_is_true_and_takes_the_pawn_its_way(edition, carries, fares):
    board = EDITIONS[edition].board
    for rng, game in from_every_spot(edition, carries, fares):
        say, spot = words_for(game, rng.choice(["en", "sv", "fi"])), game.player.spot
        offered = choices(say)
        assert set(by_action(offered)) == set(say.view.legal_actions) and not offered[0].in_menu
        for choice in (it for it in offered if isinstance(it.move, Journey) and not it.in_menu):
            journey, label = choice.move, choice.button.label
            steps = int(re.search(r" (\d+) ", f"{choice.description} ")[1])
            assert length(label) <= MAX_LABEL and say.place(journey.to) in label and not journey.flies
            assert journey.fare <= game.player.money and (
                not journey.fare or say.money(journey.fare) in label
            )
            if {it.way for it in journey.legs} == {Way.ROAD}:
                assert steps == search(board, journey.to, (Way.ROAD,))[spot]
            assert steps >= search(board, journey.to)[spot]
            if journey.action == WORK:
                continue
            thrown, _ = apply(play(game, die=rng.randint(1, 6)), journey.action)
            stop = own_stop(replace(public_view(thrown), heading=heading_of(say.view, journey)))
            assert game.player.money - thrown.player.money <= journey.fare
            ahead = [
                it for it in journey.path(board) if Action(Verb.MOVE, it) in public_view(thrown).legal_actions
            ]
            if safe := [it for it in ahead if it not in board.ambushes]:
                assert stop not in board.ambushes and (journey.to not in safe or stop == journey.to)
            if len(journey.legs) == 1:
                left = search(board, journey.to, (journey.legs[0].way,))
                assert left[stop] < left[spot], (label, spot, stop)


@in_both_editions
@pytest.mark.parametrize("carries", [None, Marker.VISA])
def test_every_destination_from_every_spot_names_a_place_that_lies_ahead(edition, carries):
    board, checked = EDITIONS[edition].board, 0
    for rng, game in from_every_spot(edition, carries, 2):
        action = rng.choice(
            [it for it in public_view(game).legal_actions if it.verb in (Verb.WALK, Verb.SAIL)]
        )
        say = words_for(play(game, str(action), die=rng.randint(1, 6)))
        for choice in choices(say):
            to = choice.move
            assert isinstance(to, Destination) and choice.button.label.startswith(f"{to.letter} · ")
            assert length(choice.button.label) <= MAX_LABEL
            if to.steps_left:
                checked += 1
                assert say.steps(to.steps_left) in choice.description
                assert to.steps_left >= search(board, to.place)[to.spot]
                assert action.verb is Verb.WALK or board.is_port(to.place)
    assert checked > 300


def test_a_carrier_at_zanzibar_is_told_one_way_home_everywhere():
    game = position("zanzibar", carries=Marker.DIAMOND, money=0)
    assert labels(game)[0] == "Cairo 🏠 16 steps"
    assert race(words_for(game))[0].endswith("about 5 turns from Cairo")
    assert "- Cairo: by road, 16 steps, about 5 turns, free" in where(words_for(game), 0)


def test_a_carrier_at_suakin_takes_the_ship_and_where_has_the_free_road_too():
    game = position("suakin", carries=Marker.DIAMOND, money=1000)
    assert labels(game)[0] == "Cairo 🏠 4 steps · 1000 kr"
    assert "- Cairo: by road, 11 steps, about 4 turns, free" in where(words_for(game), 0)
    assert "Addis" not in where(words_for(game), 0)


def test_a_ship_that_the_carrier_cant_pay_for_costs_a_turn_of_work():
    say = words_for(position("canary_islands", carries=Marker.DIAMOND, money=0))
    assert race(say)[0].endswith("about 2 turns from Tangier") and choices(say)[0].action == WORK


def test_the_quickest_way_home_comes_first_even_by_air():
    assert labels(position("lake_victoria", carries=Marker.VISA, money=6000))[0].endswith("(3000 kr)")
    assert (
        labels(position("addis_ababa-lake_victoria-2", carries="visa", money=6000))[0] == "Suakin ✈️ 5 steps"
    )


def test_a_marker_underfoot_comes_first_only_if_it_is_worth_turning():
    assert labels(position("darfur"))[0].startswith("Pay")
    assert "steps" in labels(position("darfur", house_rules=["far_diamond"]))[0]
    assert labels(play(position("darfur", carries="visa"), "walk", "move:omdurman", die=3))[0] == "Pass"


def test_where_names_the_three_quickest_markers_and_the_sea_where_no_road_leads():
    text = where(
        words_for(with_only(position("tamatave"), mozambique="diamond", dakar="ruby", tunis="blank")), 0
    )
    assert "Mozambique: by road and sea, 7 steps, about 3 turns, 1000 kr" in text
    assert "- Dakar:" in text and "- Tunis:" in text


def test_every_flight_has_its_fare():
    for spot in EDITIONS["swedish"].board.neighbours[Way.AIR]:
        offered = choices(words_for(position(spot, carries=Marker.VISA, has_passage=True)))
        assert all("3000 kr" in it.button.label for it in offered if it.action.verb is Verb.FLY)


@pytest.mark.parametrize("carrier", ["tunis", "tripoli-omdurman-2", "cairo~suakin~2"])
def test_when_only_a_theft_can_win_the_first_heading_and_the_hint_lead_to_the_carrier(carrier):
    game = position("kabalo", money=0, house_rules=["stealing"], rivals=[Player(carrier, 0, Marker.DIAMOND)])
    say = words_for(with_only(game, luanda="ruby"))
    assert goals_of(say.view, 0).spots == (carrier,) and hint(say.view).to == carrier
    assert choices(say)[0].button.label.startswith("The diamond 💎")


@pytest.mark.parametrize(
    ("die", "turned", "stop"),
    [(2, [], "darfur-suakin-2"), (4, [], None), (6, ["bahr_el_ghazal"], None), (1, [], "darfur-suakin-1")],
)
def test_a_throw_asks_only_if_it_reaches_another_marker(die, turned, stop):
    game = with_turned(position("darfur"), "darfur", *turned, *(["bahr_el_ghazal"] if die == 2 else []))
    journey = next(it.move for it in choices(words_for(game)) if getattr(it.move, "to", "") == "suakin")
    view = replace(public_view(play(game, "walk", die=die)), heading=heading_of(public_view(game), journey))
    assert move_without_asking(view) == (stop and Action(Verb.MOVE, stop))


def test_a_headings_own_move_has_a_button_however_many_markers_the_throw_reaches():
    game = position("chad_fork-darfur-3")
    view = replace(public_view(play(game, "walk", die=5)), heading=Heading("slave_coast", 0, 6))
    assert destinations(view)[0][-1].spot == own_stop(view) == "slave_coast-chad_fork-1"


def test_a_detour_for_the_sake_of_an_exact_throw_is_explained():
    game = position("cairo-omdurman-1", carries="visa", money=0, house_rules=["exact_throw"])
    assert "exact throw" in choices(words_for(game))[0].note


def test_the_ending_counts_the_turns_to_the_visa_and_then_home():
    game = with_only(with_diamond_found(position("cape_town", money=0)), walvis_bay="visa", tunis="blank")
    (line, _) = ending.standings(words_for(abandon(game)), [])
    assert "about 10 turns from fetching a visa and getting home" in line


@pytest.mark.parametrize(
    ("spot", "die", "text", "meant"),
    [
        ("omdurman", 5, "to Cairo", "cairo"),
        ("omdurman", 5, "home", "cairo"),
        ("omdurman", 5, "till Kairo", "cairo"),
        ("omdurman", 2, "home", "cairo-omdurman-2"),
        ("gold_coast", 5, "Tangier", None),
        ("darfur", 6, "Tangier", None),
    ],
)
def test_a_typed_name_means_only_what_a_label_shows(spot, die, text, meant):
    say = words_for(play(position(spot, carries=Marker.DIAMOND), "walk", die=die))
    assert typed.meaning(say.table, Verb.MOVE, text) == (meant and Action(Verb.MOVE, meant))
