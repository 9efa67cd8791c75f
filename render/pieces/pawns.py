"""The five pawns, which differ in shape as well as in colour, and the die."""

from math import cos, pi, sin
from typing import NamedTuple

from render.canvas.geometry import Box, Point, between, polar, star
from render.canvas.palette import INK, WHITE, Colour
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, kept_in

PAWN_RADIUS = 24
# Each pip here has a twin across the middle, and an odd throw has one in the middle too.
PIP_PAIRS = ((1, -1), (1, 1), (1, 0))


class Pawn(NamedTuple):
    """A pawn's shape round the origin, and the colours of its face and its two bevels."""

    outline: list[Point]
    colour: Colour
    light: Colour
    dark: Colour


def _heart(t: float) -> Point:
    return 19 * sin(t) ** 3, -1.15 * (13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) - 1.5


PAWNS = (
    Pawn(Box(-15, -15, 15, 15).corners, "#1f78e0", "#7dbaff", "#0f4c9c"),
    Pawn([polar(20.5, 90 * i) for i in range(4)], "#ff8a14", "#ffc680", "#c25a00"),
    Pawn([polar(17, 10 * i) for i in range(36)], "#45c24a", "#aaf0a0", "#1d8530"),
    Pawn([_heart(pi * i / 24) for i in range(48)], "#9440d6", "#cf9cf7", "#5f1f9c"),
    Pawn(star(5, 22, 11), "#ffd91f", "#fff5a8", "#c79a00"),
)


@kept_in(SPRITES)
def pawn(number: int, zoom: float, size: float = 1) -> Sprite:
    """A pawn, `size` times as large as on the map."""
    outline, colour, light, dark = PAWNS[number]
    pen = Pen.around(38, zoom * size * PAWN_RADIUS / 21.3)
    # A dark edge and a white one, so that it stands out from land, sea and markers alike.
    pen.outline(outline, 12, INK)
    pen.outline(outline, 6.2, WHITE)
    pen.polygon(outline, dark)
    pen.polygon([between((-2, -7), corner, 0.88) for corner in outline], light)
    pen.polygon([between((0, 0), corner, 0.8) for corner in outline], colour)
    pen.shadow(2.4, INK + "b8", drop=2.5, spread=1.2)
    return pen.sprite(zoom)


@kept_in(SPRITES)
def halo(number: int, zoom: float) -> Sprite:
    """The ring around the pawn whose turn it is."""
    pen = Pen.around(54, zoom)
    pen.ring((0, 0), 42, 8, INK)
    pen.ring((0, 0), 40.7, 5.4, PAWNS[number].colour)
    pen.shadow(3.5, WHITE, spread=2)
    return pen.sprite()


@kept_in(SPRITES)
def die(throw: int, zoom: float, size: float = 1) -> Sprite:
    """A die that shows `throw`."""
    pen = Pen.around(30, zoom * size)
    face = Box(-22, -22, 22, 22)
    pen.box(face, INK, 9)
    pen.box(face.grown(-1.6), "#cfc6b4", 7.6)
    pen.box(Box(-20.4, -20.4, 19, 18), WHITE, 7.4)
    pips = [(side * x, side * y) for x, y in PIP_PAIRS[: throw // 2] for side in (1, -1)]
    for x, y in pips + [(0, 0)] * (throw % 2):
        pen.disc((x * 10.8 - 0.5, y * 10.8 - 0.8), 4.4, INK)
    pen.shadow(1.5, INK + "70", drop=1.5)
    return pen.sprite(zoom)
