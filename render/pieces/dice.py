"""The die."""

from render.canvas.geometry import Box
from render.canvas.palette import INK, WHITE
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, kept_in

# Each pip here has a twin across the middle, and an odd throw has one in the middle too.
PIP_PAIRS = ((1, -1), (1, 1), (1, 0))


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
