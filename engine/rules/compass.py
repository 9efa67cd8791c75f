"""The house rule `compass`."""

from enum import StrEnum

from engine.rules.board import Spot
from engine.rules.editions import Edition


class Arrow(StrEnum):
    """The ways that the compass can point, clockwise. The values are stored."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


def arrow(edition: Edition, place: Spot, diamond: Spot) -> Arrow:
    """The arrow that a marker at `place` gets if the diamond lies at `diamond`."""
    (x, y), (to_x, to_y) = edition.compass[place], edition.compass[diamond]
    if abs(to_x - x) > abs(to_y - y):
        return Arrow.EAST if to_x > x else Arrow.WEST
    return Arrow.SOUTH if to_y > y else Arrow.NORTH
