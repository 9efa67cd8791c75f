"""The house rule `compass`, and where the diamond can still be."""

from collections.abc import Collection, Mapping
from enum import StrEnum

from engine.rules.board import Spot
from engine.rules.editions import Edition, near_places
from engine.rules.house_rules import HouseRule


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


def places_left(
    edition: Edition,
    house_rules: Collection[HouseRule],
    rules_version: int,
    face_down: Collection[Spot],
    arrows: Mapping[Spot, Arrow],
) -> tuple[Spot, ...]:
    """The face-down places that every arrow and `far_diamond` allow a hidden diamond to be at, sorted."""
    near = near_places(edition, rules_version) if HouseRule.FAR_DIAMOND in house_rules else ()
    return tuple(
        it
        for it in sorted(face_down)
        if it not in near and all(arrow(edition, place, it) is way for place, way in arrows.items())
    )
