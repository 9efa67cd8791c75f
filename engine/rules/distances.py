"""How far it is to a home or a marker, in steps along roads and sea lanes."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.rules.board import Board, Path, Spot, Way

_BY_LAND_AND_SEA = (Way.ROAD, Way.SEA)


class Distance(NamedTuple):
    """So many steps to a place. Distances sort nearest first."""

    steps: int
    place: Spot


def nearest_home(board: Board, spot: Spot) -> Distance:
    """The nearer home by road and sea. Flights are left out, since they depend on money."""
    return min(Distance(_steps_to(board, home)[spot], home) for home in board.homes)


def home_ahead(board: Board, spot: Spot, way: Way) -> Distance:
    """The nearer home for someone who leaves `spot` by `way`, and changes ways only at a place."""
    onward = [(steps, nearest_home(board, place)) for place, steps in board.places_ahead((spot,), way)]
    return min(Distance(steps + home.steps, home.place) for steps, home in onward)


def markers_ahead(board: Board, path: Path, way: Way, face_down: Container[Spot]) -> list[Distance]:
    """The two nearest face-down markers for someone who goes on from the end of `path`, off its spots.

    The first step is by `way`. A walker is sent on by sea only if no road leads to a marker.
    """
    by_road = _search(board, path, way, (Way.ROAD,), face_down) if way is Way.ROAD else []
    return by_road or _search(board, path, way, _BY_LAND_AND_SEA, face_down)


def nearest_marker(board: Board, place: Spot, face_down: Container[Spot]) -> Distance | None:
    """The nearest face-down marker from a place, whichever way one leaves it."""
    found = (it for way in _BY_LAND_AND_SEA for it in markers_ahead(board, (place,), way, face_down))
    return min(found, default=None)


def _search(
    board: Board, path: Path, first: Way, later: Sequence[Way], face_down: Container[Spot]
) -> list[Distance]:
    found, seen, queue = list[Distance](), set(path), [Distance(0, path[-1])]
    for steps, spot in queue:
        if steps and spot in face_down:
            found.append(Distance(steps, spot))
            if len(found) == 2:
                break
            continue  # What lies beyond it is no alternative to it.
        for way in later if steps else (first,):
            onward = [it for it in board.neighbours[way].get(spot, ()) if it not in seen]
            seen.update(onward)
            queue += [Distance(steps + 1, it) for it in onward]
    return found


@cache
def _steps_to(board: Board, goal: Spot) -> Mapping[Spot, int]:
    steps, queue = {goal: 0}, [goal]
    for spot in queue:
        for way in _BY_LAND_AND_SEA:
            for onward in board.neighbours[way].get(spot, ()):
                if onward not in steps:
                    steps[onward] = steps[spot] + 1
                    queue.append(onward)
    return steps
