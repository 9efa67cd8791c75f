"""Where the player on turn can go before the die is thrown."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.rules.actions import SAIL, WALK, WORK, Action, Verb
from engine.rules.board import Board, Path, Spot, Way
from engine.rules.distances import paths_by, ways_along
from engine.rules.goals import Aim, goals_of
from engine.rules.view import PublicView
from render.map.layout import Step


class Options(NamedTuple):
    """The routes that a picture highlights, and the places that it names in large letters."""

    now: list[Step]
    """Each road, lane and flight that can be taken this turn, as far as its first place."""
    later: list[Step]
    """The way on from there to the nearest goal, and the lanes that working for a passage opens."""
    places: list[Spot]
    """Where all those lead, with the goals first."""


def options_of(view: PublicView) -> Options:
    """What the player on turn can do now."""
    board, start, actions = view.edition.board, view.player.spot, view.legal_actions
    aim, goals = goals_of(view, view.seat)
    airports = board.neighbours[Way.AIR].get(start, ())
    now: list[Step] = [(Way.AIR, start, end) for end in airports if Action(Verb.FLY, end) in actions]
    later: list[Step] = []
    places = [end for _, _, end in now]
    onward: list[Path] = []
    for action, way in ((WALK, Way.ROAD), (SAIL, Way.SEA), (WORK, Way.SEA)):
        if action in actions and start in board.neighbours[way]:
            paths = list(_paths_to_places(board, (start,), way))
            (later if action == WORK else now).extend((way, *it) for path in paths for it in pairwise(path))
            places += [path[-1] for path in paths]
            onward += paths_by(board, start, way, goals)[:1]
    # One who can win needs only the shortest way home.
    for path in sorted(onward, key=len)[: None if aim is Aim.MARKER else 1]:
        later += zip(ways_along(board, path), path, path[1:], strict=False)
        places += [path[-1]] if path[-1] in board.places else []
    return Options(
        now=list(dict.fromkeys(now)),
        later=[step for step in dict.fromkeys(later) if step not in now],
        places=sorted(set(places) - {start}, key=lambda place: (place not in goals, place)),
    )


def _paths_to_places(board: Board, path: Path, way: Way) -> Iterator[Path]:
    for spot in board.neighbours[way][path[-1]]:
        if spot in board.places and spot not in path:
            yield (*path, spot)
        elif spot not in path:
            yield from _paths_to_places(board, (*path, spot), way)
