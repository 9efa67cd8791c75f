"""Finds room for the names of one picture, around its pawns, letters and panels. All in page units."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from engine.rules.board import Spot
from engine.rules.editions import Edition
from render.canvas.geometry import Box, polar
from render.canvas.palette import Colour
from render.map.labels import Label, Line, size_of
from render.map.layout import Step, layout_of

# What it costs to cover one square unit of each thing.
SOLID = 40.0
"""A pawn, a letter, a panel, another label or the world beyond the edge."""
PLACE = 8.0
ROUTE = 2.5
"""A highlighted route."""
DOT = 1.0
GOOD_ENOUGH = 900
"""A label that may be left out is, if its best position costs more than this."""


# A label touches a circle round its spot. Each is the bearing of that point, and how far across and down the
# label it lies: beside the spot, above or below it, or with a corner towards it.
_POSITIONS: list[tuple[int, float, float]] = [
    (90, 0, 0.5),
    (270, 1, 0.5),
    *((it, across, not it) for it in (0, 180) for across in (0.5, 0.3, 0.7, 0.1, 0.9)),
    *((it, it > 180, not 90 < it < 270) for it in (35, 70, 110, 145, 215, 250, 290, 325)),
]


class Wording(NamedTuple):
    """One way to set a label. A long name has two: on one line, and on two."""

    lines: tuple[Line, ...]
    plate: Colour | None = None
    penalty: float = 0
    """Added to its cost, so that it is used only where the others would cover something."""
    distance: float = 0
    """Added to the gap between it and its spot."""


Wordings = tuple[Wording, ...]


class LabelPlacer:
    """Places labels one at a time, each where it covers least. So the most important go first."""

    def __init__(self, edition: Edition, bounds: Box, solid: Iterable[Box], routes: Iterable[Step]) -> None:
        """Labels stay inside `bounds` and off `solid`, and off `routes` where there is room elsewhere."""
        self._edition = edition
        self._bounds = bounds
        self._solid = list(solid)
        self._routes = [box for step in routes for box in layout_of(edition).boxes_along[step]]

    def claim(self, label: Label) -> bool:
        """Place `label` just where it is, if it is free there."""
        is_free = self._bounds.encloses(label.box) and not label.box.overlaps_any(self._solid)
        if is_free:
            self._solid.append(label.box)
        return is_free

    def place(
        self, spot: Spot, wordings: Wordings, gap: float, *, needed: bool = True, shun: Iterable[Box] = ()
    ) -> dict[Spot, Label]:
        """The spot's best label, `gap` from its middle. It gets none if not `needed` and short of room."""
        span, candidates = _candidates(self._edition, spot, wordings, gap)
        obstacles = [(box, SOLID) for box in (*self._solid, *shun) if span.overlaps(box)]
        obstacles += [(box, ROUTE) for box in self._routes if span.overlaps(box)]
        least, best = inf if needed else GOOD_ENOUGH, None
        for cost, box, wording in candidates:
            if cost >= least:
                break
            if not self._bounds.encloses(box):
                cost += 4 * SOLID * (box.width * box.height - box.overlap(self._bounds))
            if (cost := cost + _cost(box, obstacles)) < least:
                least, best = cost, Label(wordings[wording].lines, "centre", box, wordings[wording].plate)
        if best:
            self._solid.append(best.box.grown(4 if best.plate else 0))
        return {spot: best} if best else {}


def _cost(box: Box, obstacles: Iterable[tuple[Box, float]]) -> float:
    """The area that `box` covers of each obstacle, times its weight. Written out, since it runs so often."""
    left, top, right, bottom = box
    return sum(
        weight * (min(right, c) - max(left, a)) * (min(bottom, d) - max(top, b))
        for (a, b, c, d), weight in obstacles
        if left < c and a < right and top < d and b < bottom
    )


@lru_cache(maxsize=256)
def _candidates(
    edition: Edition, spot: Spot, wordings: Wordings, gap: float
) -> tuple[Box, list[tuple[float, Box, int]]]:
    """The box that holds all positions round `spot`, and for each its cost on the empty map, its box and
    the index of its wording. The cheapest comes first."""
    layout = layout_of(edition)
    centre, boxes = layout.points[spot], []
    sizes = [size_of(it.lines, it.plate) for it in wordings]
    for index, (wide, high) in enumerate(sizes):
        for bearing, across, down in _POSITIONS:
            x, y = polar(gap + wordings[index].distance, bearing, centre)
            left, top = x - wide * across, y - high * down
            boxes.append((Box(left, top, left + wide, top + high), index))
    reach = gap + max(it.distance for it in wordings)
    across, down = (reach + max(lengths) for lengths in zip(*sizes, strict=True))
    span = Box(-across, -down, across, down).moved(centre)
    spots = [(box, weight) for it, box, weight in _spots(edition) if it != spot and span.overlaps(box)]
    # All else being equal, the earlier wordings and positions look best.
    return span, sorted(
        (8 * rank + wordings[index].penalty + _cost(box, spots), box, index)
        for rank, (box, index) in enumerate(boxes)
    )


@cache
def _spots(edition: Edition) -> list[tuple[Spot, Box, float]]:
    layout = layout_of(edition)
    boxes = {spot: Box.square(at, layout.radii[spot] + 2) for spot, at in layout.points.items()}
    return [(spot, box, PLACE if spot in layout.labels else DOT) for spot, box in boxes.items()]
