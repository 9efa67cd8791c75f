"""The one way to measure: the fewest steps along roads and sea lanes, over as many turns as that takes.

Flights are left out, since they depend on money.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from engine.rules.board import Board, Path, Spot, Way


class Distance(NamedTuple):
    """So many steps to a place. Distances sort nearest first."""

    steps: int
    place: Spot


def steps_between(board: Board, spot: Spot, goal: Spot) -> int:
    """How far it is from a spot to a goal."""
    # Searched from the goal, since there are few of those to keep in the cache.
    return _search(board, goal, None)[spot][0]


def nearest(board: Board, spot: Spot, goals: Collection[Spot]) -> Distance | None:
    """The nearest of `goals`, if there are any."""
    return min((Distance(steps_between(board, spot, it), it) for it in goals), default=None)


def nearest_home(board: Board, spot: Spot) -> Distance:
    """The nearer home."""
    return min(Distance(steps_between(board, spot, it), it) for it in board.homes)


def paths_by(board: Board, start: Spot, way: Way, goals: Collection[Spot]) -> list[Path]:
    """The shortest path to each goal for someone who leaves `start` by `way` and stays away, nearest first.

    A goal that lies beyond another is left out, since it is no alternative to it.
    """
    found, paths = _search(board, start, way), []
    for goal in sorted(
        (it for it in goals if it in found and it != start), key=lambda it: (found[it][0], it)
    ):
        path = [goal]
        while (before := found[path[-1]][1]) != start and before not in goals:
            path.append(before)
        if before == start:
            paths.append((start, *reversed(path)))
    return paths


def ways_along(board: Board, path: Path) -> list[Way]:
    """The way of each of a path's steps."""
    return [Way.ROAD if b in board.neighbours[Way.ROAD].get(a, ()) else Way.SEA for a, b in pairwise(path)]


def ports_left(board: Board, path: Path) -> list[Spot]:
    """The places from which a path sets sail. Each costs a fare."""
    steps = zip(path, ways_along(board, path), strict=False)
    return [spot for spot, way in steps if way is Way.SEA and spot in board.places]


@lru_cache(maxsize=160)
def _search(board: Board, start: Spot, first: Way | None) -> Mapping[Spot, tuple[int, Spot]]:
    """The steps to each spot, and the spot before it. Of equal paths, that with the least sea wins."""
    found: dict[Spot, tuple[int, Spot]] = {}
    queue = [(0, 0, start, start)]
    while queue:
        steps, at_sea, spot, before = heappop(queue)
        if spot in found:
            continue
        found[spot] = steps, before
        for way in (first,) if first and not steps else (Way.ROAD, Way.SEA):
            for onward in board.neighbours[way].get(spot, ()):
                heappush(queue, (steps + 1, at_sea + 1 if way is Way.SEA else at_sea, onward, spot))
    return found
