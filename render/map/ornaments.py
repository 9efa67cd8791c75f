"""What makes the map a page of an atlas: its border, title, compass rose and the names of the oceans."""

from engine.rules.board import Way
from engine.rules.editions import Edition
from locales import text
from render.canvas.fonts import Face, fit
from render.canvas.geometry import PAGE, UNITS_PER_DEGREE, Box, Curve, polar, project
from render.canvas.icons import icon
from render.canvas.palette import DARK_RED, GOLD, INK, NAVY, PAPER, RED, SEPIA
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.routes import draw_aeroplane, draw_dot, draw_route

BORDER = 14
TITLE = Box(984, 28, 1252, 232)
PLAQUE_FRINGE = 14
"""How much of each side of a plaque is shadow or rounded corner."""
COMPASS = (100, 792)
COMPASS_RADIUS = 66
OCEANS = {"picture-atlantic": (104, 892), "picture-indian": (1128, 756)}


def plaque(box: Box, zoom: float) -> Pen:
    """A pen over a card that lies on the map, with a double rule around it."""
    pen = Pen.over(box.grown(10), zoom)
    pen.box(box, INK, 7)
    pen.shadow(3, INK + "70", drop=2)
    pen.box(box.grown(-1.8), PAPER, 5.5)
    pen.outline(box.grown(-5.5).corners, 0.8, SEPIA)
    return pen


def border(zoom: float) -> list[Stamp]:
    """The four sides of the border round the picture."""
    far = PAGE - BORDER
    sides = (
        Box(0, 0, BORDER, PAGE),
        Box(far, 0, PAGE, PAGE),
        Box(0, 0, PAGE, BORDER),
        Box(0, far, PAGE, PAGE),
    )
    return [_border_side(side, zoom).at((0, 0)) for side in sides]


@kept_in(SPRITES)
def _border_side(side: Box, zoom: float) -> Sprite:
    """A scale of degrees, in bars of two and a half."""
    pen = Pen.over(side, zoom)
    pen.box(side.grown(2), PAPER)
    band = Box.around(map(Box(0, 0, PAGE, PAGE).grown(-6).nearest, side.corners))
    pen.box(band, INK)
    upright, length = side.height > side.width, 2.5 * UNITS_PER_DEGREE
    start = project(0, 0)[upright] % (2 * length) - 2 * length
    while start < PAGE - BORDER:
        first, last, bar = max(start, BORDER), min(start + length, PAGE - BORDER), band.grown(-1.6)
        if first < last:
            pen.box(
                bar._replace(top=first, bottom=last) if upright else bar._replace(left=first, right=last),
                PAPER,
            )
        start += 2 * length
    sprite = pen.sprite()
    return Sprite(sprite.image.convert("RGB"), zoom, sprite.left, sprite.top)


@kept_in(SPRITES)
def title(edition: Edition, language: str, zoom: float) -> Sprite:
    """The game's name and the key to the routes."""
    pen = plaque(TITLE, zoom)
    x, top = TITLE.centre[0], TITLE.top
    pen.paste(icon("diamond", zoom, 1.05), (x, top + 31))
    for side in (-1, 1):
        pen.polygon(
            [(x + side * 28, top + 28.6), (x + side * 108, top + 30), (x + side * 28, top + 31.4)], SEPIA
        )
        pen.disc((x + side * 28, top + 30), 2.6, RED)
    first, _, last = text(language, "game-title").rpartition(" ")
    pen.text((x, top + 65), first, Face.ITALIC, 28, INK)
    last, size = fit(last.upper(), Face.SERIF, 40, TITLE.width - 34)
    pen.text((x, top + 104), last, Face.SERIF, size, DARK_RED)
    pen.text((x, top + 133), text(language, f"edition-{edition.name}"), Face.ITALIC, 16, SEPIA)
    pen.line([(TITLE.left + 22, top + 148), (TITLE.right - 22, top + 148)], 0.8, SEPIA)
    for column, way in enumerate(Way, start=-1):
        middle, y = x + column * 80, top + 165
        sample = Curve([(middle - 28, y), (middle + 28, y)])
        draw_route(pen, way, sample)
        if way is Way.AIR:
            draw_aeroplane(pen, sample, 0.5)
        else:
            draw_dot(pen, way, (middle, y))
        pen.text((middle, y + 20), text(language, f"picture-{way}"), Face.ITALIC, 16, INK)
    return pen.sprite().with_opaque_middle(PLAQUE_FRINGE)


@kept_in(SPRITES)
def ocean_name(words: str, zoom: float) -> Sprite:
    """The name of an ocean in spaced capitals, a word to a line."""
    pen = Pen.around(90, zoom)
    lines = [" ".join(word) for word in words.upper().split()]
    for row, line in enumerate(lines):
        pen.text((0, 24 * (row - (len(lines) - 1) / 2)), line, Face.ITALIC, 16, NAVY + "a8")
    return pen.sprite()


def draw_compass(pen: Pen) -> None:
    """Draw the compass rose."""
    radius = COMPASS_RADIUS
    pen.disc(COMPASS, radius * 0.74, PAPER + "60")
    for share, thickness in ((0.74, 1.4), (0.65, 0.8), (0.4, 0.8)):
        pen.ring(COMPASS, radius * share, thickness, NAVY)
    for tick in range(0, 360, 5):
        pen.line([polar(radius * 0.65, tick, COMPASS), polar(radius * 0.73, tick, COMPASS)], 0.7, NAVY)
    for first, every, length, waist, dark in (
        (22.5, 45, 0.56, 7, GOLD),
        (45, 90, 0.76, 10, RED),
        (0, 90, 1, 13, NAVY),
    ):
        for bearing in (first + every * i for i in range(360 // every)):
            tip = polar(radius * length, bearing, COMPASS)
            left, right = (polar(waist, bearing + side, COMPASS) for side in (-45, 45))
            pen.polygon([COMPASS, left, tip], PAPER)
            pen.polygon([COMPASS, right, tip], dark)
            pen.line([left, tip, right], 0.9, NAVY)
    pen.disc(COMPASS, 4.5, NAVY)
    pen.disc(COMPASS, 3.2, GOLD)
    pen.text(polar(radius + 12, 0, COMPASS), "N", Face.SERIF, 20, NAVY)
