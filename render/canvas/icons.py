"""The small pictures on the markers, each drawn within 18 units of the pen's origin."""

from collections.abc import Callable, Sequence
from functools import partial

from render.canvas.geometry import Box, Curve, Point, arc, between, mirrored, polar, star
from render.canvas.palette import CHARCOAL, DARK_GOLD, DARK_RED, GOLD, INK, NAVY, PAPER, RED, WHITE, Colour
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, kept_in

# From the darkest facet to the lightest.
DIAMOND = ("#2a6d9c", "#6fbbe6", "#a5dcf7", "#d5f2ff", "#ffffff")
RUBY = ("#5c0a1c", "#a30f35", "#d81e4a", "#f2557a", "#ffa9bd")
EMERALD = ("#073f26", "#0b7444", "#16a060", "#4cc88a", "#aaf0c8")
TOPAZ = ("#7a4606", "#d1830c", "#f5ae1b", "#ffd04d", "#fff0b0")


@kept_in(SPRITES)
def icon(name: str, zoom: float, size: float = 1) -> Sprite:
    """A marker's picture by its id, or "horseshoe", "crown" or "house". With "early-" it is crossed out."""
    pen = Pen.around(21, zoom * size)
    _ICONS[name.removeprefix("early-")](pen)
    if name.startswith("early-"):
        for bearing in (45, 135):
            pen.line([polar(16.5, bearing), polar(-16.5, bearing)], 4.4, RED)
    return pen.sprite(zoom)


def _cut_gem(girdle: Sequence[Point], tones: Sequence[Colour], pen: Pen) -> None:
    """A stone seen from above, lit from the upper left: a table, and a facet on each side of it."""
    table = [between((0, 0), corner, 0.55) for corner in girdle]
    pen.polygon(girdle, tones[2])
    for i in range(len(girdle)):
        x, y = between(girdle[i - 1], girdle[i], 0.5)
        light = (-0.6 * x - 0.8 * y) / (x * x + y * y) ** 0.5
        pen.polygon([girdle[i - 1], girdle[i], table[i], table[i - 1]], tones[round(2.5 + 1.49 * light)])
    pen.polygon(table, tones[2])
    pen.polygon([table[-2], table[-1], table[0], table[1]], tones[3])
    for outer, inner in zip(girdle, table, strict=True):
        pen.line([outer, inner], 0.6, tones[0] + "80")
    pen.outline(table, 0.7, tones[4])
    pen.outline(girdle, 1.5, tones[0])


def _diamond(pen: Pen) -> None:
    top = [(-9.5, -12), (0, -12), (9.5, -12)]
    girdle = [(-17, -3.5), (-6.5, -3.5), (6.5, -3.5), (17, -3.5)]
    tip = (0, 16)
    edge = [girdle[0], top[0], top[2], girdle[3], tip]
    pen.polygon(edge, DIAMOND[2])
    for i, (crown, pavilion) in enumerate(((3, 2), (4, 3), (1, 1))):
        pen.polygon([girdle[i], top[i], girdle[i + 1]], DIAMOND[crown])
        pen.polygon([girdle[i], tip, girdle[i + 1]], DIAMOND[pavilion])
    pen.line([top[0], girdle[1], top[1], girdle[2], top[2]], 0.7, DIAMOND[0])
    pen.line([girdle[0], girdle[3]], 0.8, DIAMOND[0])
    pen.line([girdle[1], tip, girdle[2]], 0.7, DIAMOND[0])
    pen.outline(edge, 1.6, NAVY)
    pen.polygon([(x - 8, y - 9) for x, y in star(4, 7, 1.5)], WHITE)


def _blank(pen: Pen) -> None:
    pen.disc((0, 0), 13, CHARCOAL)
    pen.ring((0, 0), 10.4, 0.9, "#9a918a")


def _robber(pen: Pen) -> None:
    half = [(0, -5.5), (7, -8.5), (14, -8), (18, -8.5), (16.5, 0), (12, 7), (6, 7), (2.5, 4), (0, 3)]
    pen.polygon(mirrored(Curve.through(half).points), "#1c1a1e")
    eye = Curve.through([(3.5, 0.5), (8, -3.4), (13, -2.6), (9, 2), (3.5, 0.5)]).points
    for side in (-1, 1):
        pen.polygon([(side * x, y) for x, y in eye], WHITE)


def _visa(pen: Pen) -> None:
    page = Box(-11.5, -14.5, 11.5, 14.5)
    pen.box(page, NAVY, 2.5)
    pen.box(page.grown(-1.6), WHITE, 1.2)
    pen.box(Box(-11, -14, 11, -7), NAVY, 2)
    for y, end in ((-3, 7), (1.5, -1), (6, -3.5)):
        pen.line([(-7, y), (end, y)], 1.5, NAVY)
    pen.ring((4, 7), 5.2, 1.3, RED)
    pen.disc((4, 7), 2.3, RED)


def _horseshoe(pen: Pen) -> None:
    shoe = [(7.5, -12), *arc(11, 65, 295, (0, 1)), (-7.5, -12)]
    for width, colour in ((8.4, "#27313a"), (5.8, "#93a3b0")):
        pen.line(shoe, width, colour)
        for side in (-1, 1):
            pen.line([(side * 7, -12.5), (side * 11, -13.5)], width - 2.4, colour)
    for bearing in (75, 112, 149, 211, 248, 285):
        pen.disc(polar(11, bearing, (0, 1)), 1.1, "#27313a")


def _crown(pen: Pen) -> None:
    points = [(-13, 11), (-16, -7), (-7, 0), (0, -12), (7, 0), (16, -7), (13, 11)]
    pen.polygon(points, GOLD)
    pen.line([(-13, 6.5), (13, 6.5)], 1.4, DARK_GOLD)
    pen.outline(points, 1.6, INK)
    for tip in points[1::2]:
        pen.discs(tip, (3, INK), (1.7, PAPER))


def _house(pen: Pen) -> None:
    half = [(0, -16), (17, 0), (12, 0), (12, 15), (4, 15), (4, 4), (0, 4)]
    pen.polygon(mirrored(half), DARK_RED)


_EMERALD_CUT = mirrored([(6.5, -15), (11.5, -10), (11.5, 10), (6.5, 15)])
_PEAR_CUT = mirrored([(0, -17), (9, -6), (13, 4), (9, 12.5), (0, 15.5)])
_ICONS: dict[str, Callable[[Pen], None]] = {
    "diamond": _diamond,
    "ruby": partial(_cut_gem, [polar(15.5, 60 * i - 30) for i in range(6)], RUBY),
    "emerald": partial(_cut_gem, _EMERALD_CUT, EMERALD),
    "topaz": partial(_cut_gem, _PEAR_CUT, TOPAZ),
    "blank": _blank,
    "robber": _robber,
    "visa": _visa,
    "horseshoe": _horseshoe,
    "crown": _crown,
    "house": _house,
}
