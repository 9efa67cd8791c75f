"""What makes the map a page of an atlas: its border, title, compass rose and the names of the oceans."""

from engine.rules.board import Way
from engine.rules.editions import Edition
from locales import text
from render.canvas.fonts import Face, fit
from render.canvas.geometry import PAGE, UNITS_PER_DEGREE, Box, Curve, polar
from render.canvas.icons import icon
from render.canvas.palette import DARK_GOLD, DARK_RED, GOLD, INK, NAVY, PAPER, RED, SEPIA
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.routes import draw_aeroplane, draw_dot, draw_route

BORDER, GOLDEN_BORDER = 14, 20
TITLE = Box(984, 28, 1252, 232)
COMPASS = (100, 792)
COMPASS_RADIUS = 66
OCEANS = {"picture-atlantic": (104, 892), "picture-indian": (1128, 756)}


@kept_in(SPRITES)
def plaque(box: Box, zoom: float) -> Sprite:
    """A blank card that lies on `box` of the map, with a double rule around it."""
    pen = Pen.over(box, zoom, "RGB")
    for inset, colour in ((-2, INK), (2.2, PAPER), (5.2, SEPIA), (6, PAPER)):
        pen.box(box.grown(-inset), colour)
    return pen.sprite()


def border(zoom: float, *, golden: bool = False) -> list[Stamp]:
    """The four sides of the border round the picture. A `golden` one tells of a big event at any size."""
    near, draw = (GOLDEN_BORDER, _golden_side) if golden else (BORDER, _border_side)
    far = PAGE - near
    sides = Box(0, 0, near, PAGE), Box(far, 0, PAGE, PAGE), Box(0, 0, PAGE, near), Box(0, far, PAGE, PAGE)
    return [draw(side, zoom).at((0, 0)) for side in sides]


@kept_in(SPRITES)
def _border_side(side: Box, zoom: float) -> Sprite:
    """A scale of degrees, in bars of two and a half."""
    pen = Pen.over(side, zoom, "RGB")
    pen.box(side.grown(2), PAPER)
    scale = Box.around(map(Box(0, 0, PAGE, PAGE).grown(-6).nearest, side.corners))
    pen.box(scale, INK)
    bars, length = scale.grown(-1.6), 2.5 * UNITS_PER_DEGREE
    for start in range(BORDER, PAGE - BORDER, round(2 * length)):
        end = min(start + length, PAGE - BORDER)
        bar = Box(0, start, PAGE, end) if side.height > side.width else Box(start, 0, end, PAGE)
        pen.box(Box.around(map(bars.nearest, bar.corners)), PAPER)
    return pen.sprite()


@kept_in(SPRITES)
def _golden_side(side: Box, zoom: float) -> Sprite:
    pen = Pen.over(side, zoom, "RGB")
    for inset, colour in ((-2, DARK_GOLD), (2, "#ffd43b"), (14, GOLD), (17.5, INK)):
        pen.box(Box.around(map(side.grown(2).nearest, Box(0, 0, PAGE, PAGE).grown(-inset).corners)), colour)
    return pen.sprite()


@kept_in(SPRITES)
def title(edition: Edition, language: str, zoom: float) -> Sprite:
    """The game's name and the key to the routes."""
    pen = Pen.over(TITLE, zoom, "RGB")
    pen.paste(plaque(TITLE, zoom))
    x, top = TITLE.centre[0], TITLE.top
    pen.paste(icon("diamond", zoom, 1.05), (x, top + 31))
    for side in (-1, 1):
        near, far = x + side * 28, x + side * 108
        pen.polygon([(near, top + 28.6), (far, top + 30), (near, top + 31.4)], SEPIA)
        pen.disc((near, top + 30), 2.6, RED)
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
    return pen.sprite()


@kept_in(SPRITES)
def ocean_name(words: str, zoom: float) -> Sprite:
    """The name of an ocean in spaced capitals, a word to a line."""
    pen = Pen.around(90, zoom)
    lines = [" ".join(word) for word in words.upper().split()]
    for row, line in enumerate(lines):
        pen.text((0, 24 * (row - (len(lines) - 1) / 2)), line, Face.ITALIC, 16, "#47738c")
    return pen.sprite()


def draw_compass(pen: Pen) -> None:
    """Draw the compass rose."""
    radius = COMPASS_RADIUS
    pen.disc(COMPASS, radius * 0.74, PAPER + "60")
    for share, thickness in ((0.74, 1.4), (0.65, 0.8), (0.4, 0.8)):
        pen.ring(COMPASS, radius * share, thickness, NAVY)
    for tick in range(0, 360, 5):
        pen.line([polar(radius * 0.65, tick, COMPASS), polar(radius * 0.73, tick, COMPASS)], 0.7, NAVY)
    rings_of_points = (22.5, 45, 0.56, 7, GOLD), (45, 90, 0.76, 10, RED), (0, 90, 1, 13, NAVY)
    for first, every, length, waist, dark in rings_of_points:
        for bearing in (first + every * i for i in range(360 // every)):
            tip = polar(radius * length, bearing, COMPASS)
            left, right = (polar(waist, bearing + side, COMPASS) for side in (-45, 45))
            pen.polygon([COMPASS, left, tip], PAPER)
            pen.polygon([COMPASS, right, tip], dark)
            pen.line([left, tip, right], 0.9, NAVY)
    pen.discs(COMPASS, (4.5, NAVY), (3.2, GOLD))
    pen.text(polar(radius + 12, 0, COMPASS), "N", Face.SERIF, 20, NAVY)
