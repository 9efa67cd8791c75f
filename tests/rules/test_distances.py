"""Every distance that is shown, against a plain search from every spot of both boards."""

import random
import re

import pytest
from msgspec.structs import replace

from cogs.screens import typed
from cogs.screens.choices import choices
from cogs.screens.text import TableText
from cogs.screens.where import where
from engine.computer import choose
from engine.rules.actions import SAIL, WALK, Action, Verb
from engine.rules.board import Way
from engine.rules.destinations import destinations
from engine.rules.distances import steps_between
from engine.rules.editions import EDITIONS, Marker
from engine.rules.state import Phase, Player
from engine.table.model import Person
from tests.rules.positions import in_both_editions, play, position, with_only, with_turned
from tests.tables import Sitting


def search(board, start, first=None):
    steps, queue = {start: 0}, [start]
    for spot in queue:
        for way in (first,) if first and spot == start else (Way.ROAD, Way.SEA):
            for onward in board.neighbours[way].get(spot, ()):
                if onward not in steps:
                    steps[onward] = steps[spot] + 1
                    queue.append(onward)
    return steps


def words_for(game):
    sitting = Sitting([Person(1, "Ada"), Person(2, "Bo")], edition=game.edition_name)
    sitting.private.advance_to(game)
    return TableText(sitting.view(1))


def claims(board, text):
    """Each (place, steps) that a text states."""
    ids = {board.name(it, "en"): it for it in board.places}
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    for name, steps in re.findall(
        rf"(?:towards (?:the )?|→ |: |s · )({names})(?:,| ❓| 🏠)? (\d+) step", text
    ):
        yield ids[name], int(steps)
    for steps, name in re.findall(rf"(\d+) steps? to ({names})", text):
        yield ids[name], int(steps)


@in_both_editions
def test_the_measure_is_a_plain_search(edition):
    board = EDITIONS[edition].board
    for spot in board.spots:
        steps = search(board, spot)
        assert all(steps_between(board, spot, it) == steps[it] for it in board.places)


@in_both_editions
@pytest.mark.parametrize("carries", [None, Marker.DIAMOND])
def test_every_label_from_every_spot_is_true_and_unlike_the_others(edition, carries):
    rng, board, checked = random.Random(1), EDITIONS[edition].board, 0
    from_spot = {spot: search(board, spot) for spot in board.spots}
    for spot in board.spots:
        game = position(spot, edition=edition, carries=carries)
        game = with_turned(game, *rng.sample(list(game.face_down), rng.randrange(29)))
        offered = choices(words_for(game))
        for action, way in ((WALK, Way.ROAD), (SAIL, Way.SEA)):
            if action not in offered:
                continue
            for place, steps in claims(board, f"{offered[action].button.label} {offered[action].note}"):
                assert search(board, spot, way)[place] == steps
            say = words_for(replace(game, phase=Phase.MOVING, way=way, steps=rng.randint(1, 6)))
            moves = choices(say)
            assert len({it.button.label[4:] for it in moves.values()}) == len(moves)
            for move, choice in moves.items():
                for place, steps in claims(board, f"{choice.button.label} | {choice.description}"):
                    checked += 1
                    assert from_spot[move.to][place] == steps, choice.description
            for it in destinations(say.view):
                is_ahead = it.place in dict(board.places_ahead(it.path, way)) if it.steps_left else True
                assert is_ahead or from_spot[it.spot][it.place] < from_spot[spot][it.place]
    assert checked > 500


def test_where_names_the_sea_and_its_fare_where_no_road_leads():
    game = with_only(position("tamatave"), mozambique="diamond")
    assert "Mozambique: by road and sea, 7 steps, 1000 kr" in where(words_for(game), 0)


def test_a_carrier_is_told_the_ways_home_and_no_markers():
    say = words_for(position("suakin", carries=Marker.DIAMOND))
    assert "Cairo: by sea, 4 steps, 1000 kr" in where(say, 0) and "Addis" not in where(say, 0)
    assert choices(say)[WALK].button.label == "Walk → Cairo 🏠 11 steps"


def test_every_flight_has_its_fare():
    for spot in EDITIONS["swedish"].board.neighbours[Way.AIR]:
        offered = choices(words_for(position(spot, carries=Marker.VISA, has_passage=True)))
        assert all("3000 kr" in it.button.label for action, it in offered.items() if action.verb is Verb.FLY)


def test_when_only_a_theft_can_win_labels_and_the_hint_lead_to_the_carrier():
    game = position("kabalo", money=0, house_rules=["stealing"], rivals=[Player("tunis", 0, Marker.DIAMOND)])
    say = words_for(game := play(with_only(game, luanda="ruby"), "walk", die=3))
    best, *_ = offered = list(choices(say))
    steps = [steps_between(game.edition.board, it.to, "tunis") for it in offered]
    assert steps == sorted(steps) and f"💎 {steps[0]} steps" in choices(say)[best].button.label
    assert steps[offered.index(choose(say.view, "hard"))] == steps[0]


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
