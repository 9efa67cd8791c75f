"""Where an edition's spots, routes and names lie on the page, from data/layouts."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from engine.rules.board import Board, Path, Spot, Way
from engine.rules.editions import Edition
from render.canvas.geometry import Box, Curve, Point, project
from render.canvas.pen import Align

HOME_RADIUS = 29
PLACE_RADIUS = 23
AMBUSH_RADIUS = 14
DOT_RADIUS = 7.5

Step = tuple[Way, Spot, Spot]


class LabelPosition(NamedTuple):
    """The middle of a label's left edge, of the label itself or of its right edge, seen from its spot."""

    x: float
    y: float
    align: Align
    lines: int = 1


@dataclass(frozen=True, eq=False)
class Layout:
    """Where an edition's spots, routes and labels lie, in page units."""

    points: Mapping[Spot, Point]
    radii: Mapping[Spot, float]
    steps: Mapping[Step, Curve]
    """The line from each spot to each of its neighbours."""
    labels: Mapping[Spot, LabelPosition]

    def along(self, way: Way, path: Path) -> Curve:
        """The line of a whole move."""
        return Curve([point for a, b in pairwise(path) for point in self.steps[way, a, b].points])

    @cached_property
    def boxes_along(self) -> Mapping[Step, list[Box]]:
        """Small boxes that cover the line of each step, for labels to keep clear of."""
        return {
            step: [Box.square(curve.at(distance), 11) for distance in range(22, round(curve.length) + 11, 28)]
            for step, curve in self.steps.items()
        }


@cache
def layout_of(edition: Edition) -> Layout:
    """The edition's layout, with its dots spread evenly along their routes."""
    board = edition.board
    file = files("render") / "data" / "layouts" / f"{edition.name}.toml"
    data = tomllib.loads(file.read_text(encoding="utf-8"))
    points = {spot: project(*degrees) for spot, degrees in board.coordinates.items()}
    points |= {spot: (x, y) for spot, (x, y) in data["moved"].items()}
    steps = {}
    for route in board.routes:
        start, *dots, end = route.spots
        bends = data[route.way].get(start, {}).get(end, [])
        curve = Curve.through([points[start], *((x, y) for x, y in bends), points[end]])
        # The gaps look equal if they are measured from the rims of the ends, not from their centres.
        first = _radius(board, start) - DOT_RADIUS
        last = curve.length - _radius(board, end) + DOT_RADIUS
        marks = [first + (last - first) * i / (len(dots) + 1) for i in range(1, len(dots) + 1)]
        points |= {dot: curve.at(mark) for dot, mark in zip(dots, marks, strict=True)}
        for (a, b), span in zip(pairwise(route.spots), pairwise([0, *marks, curve.length]), strict=True):
            line = curve.part(*span)
            steps[route.way, a, b], steps[route.way, b, a] = Curve(line), Curve(line[::-1])
    return Layout(
        points=points,
        radii={spot: _radius(board, spot) for spot in points},
        steps=steps,
        labels={spot: LabelPosition(*position) for spot, position in data["labels"].items()},
    )


def _radius(board: Board, spot: Spot) -> float:
    if spot in board.places:
        return HOME_RADIUS if spot in board.homes else PLACE_RADIUS
    return AMBUSH_RADIUS if spot in board.ambushes else DOT_RADIUS
