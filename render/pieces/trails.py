"""The lines in a pawn's colour: thin where it has been, and bold where it may go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil

from engine.rules.board import Spot, Way
from engine.rules.editions import Edition
from engine.rules.events import Moved
from engine.rules.view import PublicView
from render.canvas.geometry import Box, Curve
from render.canvas.palette import INK, WHITE, Colour
from render.canvas.pen import Pen, roundel, stroke
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.layout import DOT_RADIUS, Step, layout_of
from render.map.routes import clear_sky, draw_aeroplane
from render.pieces.pawns import PAWNS

THIN = 5.0
WIDER = 5
"""A trail is this much wider for each that lies on top of it, so that all of them show."""
BOLD = 11.0
LONGEST_PART = 120
"""One sprite of a whole flight would be large and mostly empty."""

Ink = tuple[float, Colour]
"""A line's width and colour."""


def trails(view: PublicView, moves: Iterable[Moved], zoom: float) -> list[Stamp]:
    """Thin lines along `moves`, the first one on top."""
    edition, points = view.edition, layout_of(view.edition).points
    pawns: defaultdict[Step, list[int]] = defaultdict(list)
    dots: dict[Spot, Stamp] = {}
    for move in moves:
        for a, b in pairwise(move.path):
            if view.pawns[move.seat] not in (layers := pawns[move.way, min(a, b), max(a, b)]):
                layers.append(view.pawns[move.seat])
        for spot in move.path:
            if spot not in edition.board.places and spot not in dots:
                dots[spot] = _small_dot(view.pawns[move.seat], zoom).at(points[spot])
    lines: list[Stamp] = []
    for step, layers in pawns.items():
        inks = [(THIN + WIDER * depth, PAWNS[pawn].colour) for depth, pawn in enumerate(layers)]
        for ink in reversed([*inks, (inks[-1][0] + 2, INK)]):
            lines += _lines(edition, [step], ink, zoom)
    return [*lines, *dots.values()]


def bold_routes(
    edition: Edition, steps: Iterable[Step], pawn: int, zoom: float, *, cased: bool
) -> list[Stamp]:
    """The steps that `pawn` can take. If `cased`, a white casing lifts them off the map."""
    layout, colour = layout_of(edition), PAWNS[pawn].colour
    steps = _undirected(steps)
    flights = [step for step in steps if step[0] is Way.AIR]
    overland = [step for step in steps if step[0] is not Way.AIR]
    stamps: list[Stamp] = []
    for group, width in ((flights, BOLD - 4), (overland, BOLD)):
        for ink in ((width + 10, WHITE), (width + 3, INK), (width, colour))[0 if cased else 1 :]:
            stamps += _lines(edition, group, ink, zoom)
    # The dots stay, so that the steps can still be counted.
    dot = roundel(zoom, (DOT_RADIUS + 3.2, INK), (DOT_RADIUS + 1.7, colour), (DOT_RADIUS - 2.2, WHITE))
    stamps += [dot.at(layout.points[spot]) for spot in _dots(edition, overland)]
    return stamps + [_aeroplane(edition, step, pawn, zoom).at((0, 0)) for step in flights]


def faint_routes(edition: Edition, steps: Iterable[Step], pawn: int, zoom: float) -> list[Stamp]:
    """The steps that `pawn` can take in a later turn: a thin line in a white casing."""
    steps, points = _undirected(steps), layout_of(edition).points
    inks = ((BOLD, WHITE), (THIN, PAWNS[pawn].colour))
    lines = [stamp for ink in inks for stamp in _lines(edition, steps, ink, zoom)]
    return lines + [_small_dot(pawn, zoom).at(points[spot]) for spot in _dots(edition, steps)]


def _undirected(steps: Iterable[Step]) -> list[Step]:
    """Each step once, and always in the same direction, so that both directions share their sprites."""
    return list(dict.fromkeys((way, min(a, b), max(a, b)) for way, a, b in steps))


def _dots(edition: Edition, steps: Sequence[Step]) -> list[Spot]:
    """The plain dots on `steps`. A ringed dot is left as it is printed, so that it still warns."""
    spots = {spot for _, *ends in steps for spot in ends}
    return sorted(spots - edition.board.places.keys() - edition.board.ambushes)


def _lines(edition: Edition, steps: Iterable[Step], ink: Ink, zoom: float) -> Iterator[Stamp]:
    curves, (width, colour) = layout_of(edition).steps, ink
    for step in steps:
        parts = ceil(curves[step].length / LONGEST_PART)
        for part in range(parts):
            stencil = _stroke(edition, step, part, parts, width, zoom)
            yield Stamp(stencil, stencil.left, stencil.top, colour)


@kept_in(SPRITES)
def _stroke(edition: Edition, step: Step, part: int, parts: int, width: float, zoom: float) -> Sprite:
    layout = layout_of(edition)
    way, a, b = step
    start, end = layout.radii[a], layout.radii[b]
    length = (layout.steps[step].length - end - start) / parts
    curve = Curve(layout.steps[step].part(start + part * length, start + (part + 1) * length))
    # The line's round ends must not reach in over the rim of a place or of a ringed dot.
    holes = [(layout.points[it], layout.radii[it]) for it in (a, b) if layout.radii[it] > DOT_RADIUS]
    return stroke(list(curve.dashes(11, 15)) if way is Way.AIR else [curve.points], width, zoom, holes)


def _small_dot(pawn: int, zoom: float) -> Sprite:
    return roundel(zoom, (DOT_RADIUS + 0.8, INK), (DOT_RADIUS - 0.6, PAWNS[pawn].colour))


@kept_in(SPRITES)
def _aeroplane(edition: Edition, step: Step, pawn: int, zoom: float) -> Sprite:
    """A badge on a flight, which tells it from a road at a glance."""
    flight = layout_of(edition).steps[step]
    share = clear_sky(edition, step[1:])
    at = flight.at(flight.length * share)
    pen = Pen.over(Box(*at, *at).grown(26), zoom)
    pen.discs(at, (24.5, WHITE), (21.5, INK), (20, PAWNS[pawn].colour), (17, WHITE))
    draw_aeroplane(pen, flight, share, INK, 1.6)
    return pen.sprite()
