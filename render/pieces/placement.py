"""Where the pawns stand, so that all of them show and hide as little as they can."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import asin, degrees, dist
from typing import NamedTuple

from engine.rules.board import Spot
from engine.rules.editions import Edition
from engine.rules.view import PublicView
from render.canvas.geometry import PAGE, Box, Point, between, polar
from render.map.labels import label_room
from render.map.layout import layout_of
from render.map.ornaments import BORDER
from render.pieces.pawns import PAWN_RADIUS

APART = 2 * PAWN_RADIUS - 3
"""Between the middles of two pawns on the same spot."""
CLEAR_OF_LETTER, CLEAR_OF_ARROW = 40, 52
"""From a spot to the middle of a pawn that must leave what is on the spot readable."""
BADGE_DISTANCE = PAWN_RADIUS + 7
"""From the middle of a pawn to the middle of what it carries."""
BADGE_RADIUS = 17
BADGE_BEARINGS = (45, 315, 135, 225, 90, 270, 0, 180)

Group = tuple[Point, ...]
"""Where the pawns that share a spot stand."""


class Placement(NamedTuple):
    """Where a pawn is drawn, which may be a little beside its spot."""

    point: Point
    badge_bearing: float
    """The compass bearing from the pawn to the badge of what it carries."""


def place_pawns(view: PublicView, lettered: Collection[Spot] = ()) -> list[Placement]:
    """Each seat's placement: right on a dot, but at the rim of a marker or of a destination's letter."""
    pawns = tuple((player.spot, bool(player.carries)) for player in view.players)
    arrows = frozenset(view.arrows.keys() & {player.spot for player in view.players})
    return list(_place_pawns(view.edition, pawns, tuple(lettered), arrows))


@lru_cache(maxsize=64)  # A replay asks again for every frame.
def _place_pawns(
    edition: Edition, pawns: Sequence[tuple[Spot, bool]], lettered: Sequence[Spot], arrows: frozenset[Spot]
) -> list[Placement]:
    layout, seats = layout_of(edition), defaultdict(list)
    for seat, (spot, _) in enumerate(pawns):
        seats[spot].append(seat)
    taken = [layout.points[spot] for spot in lettered]
    points: dict[int, Point] = {}
    # Lone pawns on dots have no choice, so they go first.
    for spot in sorted(seats, key=lambda it: (layout.radii[it], len(seats[it]))):
        near = [point for point in taken if 0 < dist(point, layout.points[spot]) < 3 * APART]
        clearance = CLEAR_OF_ARROW if spot in arrows else CLEAR_OF_LETTER if spot in lettered else 0
        choices = _groups(edition, spot, len(seats[spot]), clearance)
        _, group = min(choices, key=lambda it: it[0] + _crowding(it[1], near))
        points.update(zip(seats[spot], group, strict=True))
        taken += group
    return [
        Placement(points[seat], _badge_bearing(edition, spot, points[seat], taken) if carries else 0)
        for seat, (spot, carries) in enumerate(pawns)
    ]


def spread_out(placements: Sequence[Placement], size: float) -> list[Placement]:
    """The placements pushed apart, and in from the edge, for pawns that are `size` times as large."""
    points = [placement.point for placement in placements]
    page, apart = Box(0, 0, PAGE, PAGE).grown(-size * PAWN_RADIUS * 0.7), size * APART * 0.8
    for _ in range(6):
        for i, j in combinations(range(len(points)), 2):
            a, b = points[i], points[j]
            if 0 < (gap := dist(a, b)) < apart:
                push = (1 - apart / gap) / 2
                points[i], points[j] = between(a, b, push), between(b, a, push)
        points = [page.nearest(point) for point in points]
    return [placement._replace(point=point) for placement, point in zip(placements, points, strict=True)]


def _crowding(group: Group, others: Sequence[Point]) -> float:
    return 8 * sum(max(0, APART + 4 - dist(pawn, other)) for other in others for pawn in group)


def _badge_bearing(edition: Edition, spot: Spot, pawn: Point, taken: Sequence[Point]) -> float:
    def hides(bearing: float) -> float:
        badge = polar(BADGE_DISTANCE, bearing, pawn)
        crowding = _crowding((badge,), [point for point in taken if point != pawn])
        return crowding + _hides(edition, spot, badge, BADGE_RADIUS)

    return min(BADGE_BEARINGS, key=hides)


@lru_cache(maxsize=512)
def _groups(edition: Edition, spot: Spot, count: int, clearance: float) -> list[tuple[float, Group]]:
    """The ways for `count` pawns to stand at `spot`, each with how much of the map it hides."""
    layout = layout_of(edition)
    centre = layout.points[spot]
    if spot in edition.board.places or clearance:
        # Three at the rim and two behind them, which leaves a side free for the name.
        rim = max(layout.radii[spot] + 14, clearance)
        spread = 2 * degrees(asin(APART / 2 / rim))
        offsets = [(rim, spread * i) for i in range(3)]
        offsets += [(rim + 0.68 * APART, spread * i) for i in (0.5, 1.5)]
    elif count > 1:
        radius = APART / dist(polar(1, 0), polar(1, 360 / count))
        centre = Box(0, 0, PAGE, PAGE).grown(-radius - PAWN_RADIUS - 1).nearest(centre)
        offsets = [(radius, 360 * i / count) for i in range(count)]
    else:
        return [(0, (centre,))]
    groups = []
    for turn in range(0, 360, 15):
        group = tuple(polar(radius, turn + bearing, centre) for radius, bearing in offsets[:count])
        # All else being equal, a pawn stands above its place.
        cost = sum(_hides(edition, spot, pawn, PAWN_RADIUS) + (pawn[1] - centre[1]) / 20 for pawn in group)
        groups.append((cost, group))
    return groups


def _hides(edition: Edition, spot: Spot, piece: Point, radius: float) -> float:
    """How badly a piece near `spot` covers names, other spots or the border."""
    names, spots = _surroundings(edition, spot)
    return (
        6 * sum(max(0, radius + 2 - name.distance(piece)) for name in names)
        + 2 * sum(max(0, radius + size - dist(at, piece)) for at, size in spots)
        + 9 * Box(0, 0, PAGE, PAGE).grown(-BORDER - radius).distance(piece)
    )


@cache
def _surroundings(edition: Edition, spot: Spot) -> tuple[list[Box], list[tuple[Point, float]]]:
    layout = layout_of(edition)
    centre = layout.points[spot]
    names = [box for box in label_room(edition).values() if box.distance(centre) < 2.4 * APART]
    spots = [(at, layout.radii[it]) for it, at in layout.points.items() if dist(at, centre) < 2.4 * APART]
    return names, spots
