"""How far it is to a home or a marker, in steps along roads and sea lanes."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from engine.rules.board import Board, Spot, Way


class Distance(NamedTuple):
    """So many steps to a place. Distances sort nearest first."""

    steps: int
    place: Spot


def nearest_home(board: Board, spot: Spot) -> Distance:
    """The nearer home by road and sea. Flights are left out, since they depend on money."""
    return min(Distance(_steps_to(board, home)[spot], home) for home in board.homes)


@cache
def _steps_to(board: Board, goal: Spot) -> Mapping[Spot, int]:
    steps, queue = {goal: 0}, [goal]
    for spot in queue:
        for way in (Way.ROAD, Way.SEA):
            for onward in board.neighbours[way].get(spot, ()):
                if onward not in steps:
                    steps[onward] = steps[spot] + 1
                    queue.append(onward)
    return steps
