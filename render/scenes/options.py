"""Where the player on turn can go before the die is thrown."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.rules.actions import SAIL, WALK, WORK, Action, Verb
from engine.rules.board import Board, Path, Spot, Way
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
    """What the player on turn can do now. A goal is a face-down marker, or a home for one who can win."""
    board, start, actions = view.edition.board, view.player.spot, view.legal_actions
    goals = board.homes if view.player.carries else view.face_down
    airports = board.neighbours[Way.AIR].get(start, ())
    now: list[Step] = [(Way.AIR, start, end) for end in airports if Action(Verb.FLY, end) in actions]
    later: list[Step] = []
    places = [end for _, _, end in now]
    onward = []
    for action, way in ((WALK, Way.ROAD), (SAIL, Way.SEA), (WORK, Way.SEA)):
        if action in actions and start in board.neighbours[way]:
            paths = list(_paths_to_places(board, (start,), way))
            (later if action == WORK else now).extend((way, *it) for path in paths for it in pairwise(path))
            places += [path[-1] for path in paths]
            onward.append(_steps_to_nearest(board, start, way, goals))
    # One who can win needs only the shortest way home.
    for steps in sorted(filter(None, onward), key=len)[: 1 if view.player.carries else None]:
        later += steps
        places.append(steps[-1][2])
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


def _steps_to_nearest(board: Board, start: Spot, first_way: Way, goals: Collection[Spot]) -> list[Step]:
    """The shortest way by road and sea to one of `goals`, setting off by `first_way`. Empty if none."""
    seen = {start}
    queue: list[list[Step]] = [[(first_way, start, spot)] for spot in board.neighbours[first_way][start]]
    for steps in queue:
        spot = steps[-1][2]
        if spot in seen:
            continue
        if spot in goals:
            return steps
        seen.add(spot)
        for way in (Way.ROAD, Way.SEA):
            queue += [
                [*steps, (way, spot, it)] for it in board.neighbours[way].get(spot, ()) if it not in seen
            ]
    return []
