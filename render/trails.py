"""The lines that show where a pawn has been, or where it may go."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from math import ceil

from engine.rules.board import Spot, Way
from engine.rules.editions import Edition
from engine.rules.events import Moved
from render.geometry import Box, Curve
from render.layout import DOT_RADIUS, Step, layout_of
from render.palette import WHITE
from render.pawns import PAWNS
from render.pen import Pen
from render.sprites import SPRITES, Sprite, Stamp

LONGEST_PART = 120
WIDTH = 7
WIDER = 6
"""A trail is this much wider for each that lies on top of it, so that all of them show."""


def trails(edition: Edition, moves: Iterable[Moved], zoom: float) -> list[Stamp]:
    """The trails of `moves`, the first one on top."""
    layout = layout_of(edition)
    lines: list[Stamp] = []
    beads: dict[Spot, Stamp] = {}
    above: Counter[Step] = Counter()
    drawn = set()
    for move in moves:
        for a, b in pairwise(move.path):
            step = (move.way, min(a, b), max(a, b))
            if (move.seat, step) not in drawn:
                drawn.add((move.seat, step))
                lines += _line(edition, step, move.seat, WIDTH + WIDER * above[step], zoom)
                above[step] += 1
        for spot in move.path:
            if spot not in edition.board.places:
                beads.setdefault(spot, _bead(move.seat, zoom).at(layout.points[spot]))
    return [*reversed(lines), *beads.values()]


def _line(edition: Edition, step: Step, seat: int, width: float, zoom: float) -> list[Stamp]:
    # One sprite of a whole flight would be large and mostly empty.
    parts = ceil(layout_of(edition).steps[step].length / LONGEST_PART)
    return [_stroke(edition, step, part, parts, seat, width, zoom).at((0, 0)) for part in range(parts)]


@SPRITES.keep
def _stroke(
    edition: Edition, step: Step, part: int, parts: int, seat: int, width: float, zoom: float
) -> Sprite:
    layout = layout_of(edition)
    way, a, b = step
    start = layout.radii[a] + 2
    length = (layout.steps[step].length - layout.radii[b] - 2 - start) / parts
    curve = Curve(layout.steps[step].part(start + part * length, start + (part + 1) * length))
    pen = Pen.over(Box.around(curve.points).grown(width), zoom)
    for points in curve.dashes(14, 14) if way is Way.AIR else [curve.points]:
        pen.line(points, width + 2.4, PAWNS[seat].dark)
        pen.line(points, width, PAWNS[seat].colour)
    return pen.sprite()


@SPRITES.keep
def _bead(seat: int, zoom: float) -> Sprite:
    """A dot on a trail, so that the steps can still be counted."""
    pen = Pen.around(DOT_RADIUS + 3, zoom)
    pen.disc((0, 0), DOT_RADIUS + 2, PAWNS[seat].dark)
    pen.disc((0, 0), DOT_RADIUS + 0.8, PAWNS[seat].colour)
    pen.disc((0, 0), DOT_RADIUS - 2.8, WHITE)
    return pen.sprite()
