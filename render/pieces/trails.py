"""The lines that show where a pawn has been, or where it may go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil

from engine.rules.board import Spot, Way
from engine.rules.editions import Edition
from engine.rules.events import Moved
from render.canvas.geometry import Box, Curve
from render.canvas.palette import INK, WHITE
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp
from render.map.layout import DOT_RADIUS, Step, layout_of
from render.pieces.pawns import PAWNS

WIDTH = 7.0
WIDER = 6
"""A trail is this much wider for each that lies on top of it, so that all of them show."""
EDGE = 2.6
LONGEST_PART = 120
"""One sprite of a whole flight would be large and mostly empty."""


def trails(edition: Edition, moves: Iterable[Moved], zoom: float) -> list[Stamp]:
    """The trails of `moves`, the first one on top."""
    points = layout_of(edition).points
    seats: defaultdict[Step, list[int]] = defaultdict(list)
    dots: dict[Spot, Stamp] = {}
    for move in moves:
        for a, b in pairwise(move.path):
            if move.seat not in (layers := seats[move.way, min(a, b), max(a, b)]):
                layers.append(move.seat)
        for spot in move.path:
            if spot not in edition.board.places and spot not in dots:
                dots[spot] = _dot(move.seat, zoom).at(points[spot])
    lines = [stamp for step, layers in seats.items() for stamp in _line(edition, step, layers, zoom)]
    return [*lines, *dots.values()]


def _line(edition: Edition, step: Step, seats: list[int], zoom: float) -> Iterator[Stamp]:
    inks = [(WIDTH + WIDER * depth, PAWNS[seat].colour) for depth, seat in enumerate(seats)]
    inks.append((inks[-1][0] + EDGE, INK))
    parts = ceil(layout_of(edition).steps[step].length / LONGEST_PART)
    for width, colour in reversed(inks):
        for part in range(parts):
            yield _stroke(edition, step, part, parts, width, zoom).at((0, 0), colour)


@SPRITES.memoize
def _stroke(edition: Edition, step: Step, part: int, parts: int, width: float, zoom: float) -> Sprite:
    layout = layout_of(edition)
    way, a, b = step
    start = layout.radii[a] + 2
    length = (layout.steps[step].length - layout.radii[b] - 2 - start) / parts
    curve = Curve(layout.steps[step].part(start + part * length, start + (part + 1) * length))
    pen = Pen.stencil(Box.around(curve.points).grown(width / 2 + 1), zoom)
    for points in curve.dashes(14, 14) if way is Way.AIR else [curve.points]:
        pen.line(points, width, WHITE)
    return pen.sprite()


@SPRITES.memoize
def _dot(seat: int, zoom: float) -> Sprite:
    """A dot on a trail, so that the steps can still be counted."""
    pen = Pen.around(DOT_RADIUS + 3, zoom)
    pen.disc((0, 0), DOT_RADIUS + 2.2, INK)
    pen.disc((0, 0), DOT_RADIUS + 0.8, PAWNS[seat].colour)
    pen.disc((0, 0), DOT_RADIUS - 2.8, WHITE)
    return pen.sprite()
