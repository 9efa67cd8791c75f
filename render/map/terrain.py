"""The sea and the land: washes of colour on old paper, then the coast and the rivers in ink."""

from itertools import pairwise
from math import exp
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageFilter

from render.canvas.geometry import PAGE, Box, project
from render.canvas.palette import SEPIA
from render.canvas.pen import Pen, stretches
from render.map.geography import geography, mask_of

DEEP_SEA = "#93bcc0"
SHALLOWS = "#cde1d6"
WATER_LINE = "#6b9ca6"
PARCHMENT = "#f1e3b9"
DESERT = "#efce8a"
FOREST = "#bcc98c"
HIGHLAND = "#d6b98a"
SHORE = "#d3ac6b"
ABROAD = "#e2dcc3"

WASH_ZOOM = 0.5
"""The washes are soft, so they are painted small and enlarged."""
WASH_SIZE = (round(PAGE * WASH_ZOOM),) * 2
BAND = 128
"""Rows enlarged at a time, so that no second sheet is ever in memory."""


def terrain(zoom: float) -> Image.Image:
    """A new image of the whole page, with only sea, land, rivers and the grid of degrees."""
    size = round(PAGE * zoom)
    image = Image.new("RGB", (size, size))
    # The edge of this mask is hard, but the ink of the coast covers it.
    land = mask_of(geography().shores, zoom)
    depths, washes, stains = _depths(), _washes(), _stains()
    sea_colours = _sea_colours()
    grain = Image.frombytes("L", (size, BAND), Random(1).randbytes(size * BAND)).point(lambda it: it // 28)
    for top in range(0, size, BAND):
        rows = (0, top, size, min(top + BAND, size))
        band = _enlarged(depths, rows)
        band.putpalette(sea_colours)
        band = band.convert("RGB")
        band.paste(_enlarged(washes, rows), mask=land.crop(rows))
        band.paste(SEPIA, mask=ImageChops.add(_enlarged(stains, rows), grain))
        image.paste(band, rows)
    pen = Pen(image, zoom)
    _graticule(pen)
    _waters(pen)
    return image


def _enlarged(wash: Image.Image, rows: tuple[int, int, int, int]) -> Image.Image:
    _, top, size, bottom = rows
    source = (0, top * wash.height / size, wash.width, bottom * wash.height / size)
    return wash.resize((size, bottom - top), Image.Resampling.BILINEAR, source)


def _blurred(mask: Image.Image, radius: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(radius * WASH_ZOOM))


def _land() -> Image.Image:
    return mask_of(geography().shores, 2 * WASH_ZOOM).reduce(2)


def _depths() -> Image.Image:
    """Lighter with the distance from land, which is found by growing the land a little at a time."""
    grown, depths = _land(), Image.new("L", WASH_SIZE)
    for _ in range(10):
        depths = ImageChops.add(depths, grown.point(lambda it: (255 - it) // 10))
        grown = _blurred(grown, 4.5).point(lambda it: min(255, max(0, it - 12) * 4))
    return _blurred(depths, 2.6)


def _sea_colours() -> list[int]:
    """A colour for each depth. The dark ones become the lines that engravers drew along a coast."""
    colours: list[int] = []
    for depth in range(256):
        lines = sum(
            strength * exp(-(((depth - middle) / 4.2) ** 2))
            for middle, strength in ((48, 0.5), (88, 0.38), (138, 0.27), (198, 0.17))
        )
        for shallow, deep, line in zip(
            *map(ImageColor.getrgb, (SHALLOWS, DEEP_SEA, WATER_LINE)), strict=True
        ):
            water = shallow + (deep - shallow) * (1 - (1 - depth / 255) ** 1.5)
            colours.append(round(water + (line - water) * lines))
    return colours


def _washes() -> Image.Image:
    land = geography()
    image = Image.new("RGB", WASH_SIZE, PARCHMENT)
    ridges = [Box(*point, *point).grown(15).corners for ridge in land.mountains for point in ridge.points]
    for colour, outlines, softness in (
        (DESERT, land.deserts, 30),
        (FOREST, land.forests, 26),
        (HIGHLAND, ridges, 16),
    ):
        image.paste(colour, mask=_blurred(mask_of(outlines, WASH_ZOOM), softness))
    image.paste(SHORE, mask=_blurred(ImageChops.invert(_land()), 7))
    image.paste(ABROAD, mask=_blurred(mask_of([land.abroad], WASH_ZOOM), 3))
    return image


def _stains() -> Image.Image:
    """How much the paper has browned: in clouds of several sizes, and towards the edges."""
    size = WASH_SIZE
    stains = Image.radial_gradient("L").resize(size).point(lambda it: max(0, it - 130) // 5)
    for cells, strength in ((9, 8), (30, 6), (110, 5)):
        clouds = Image.frombytes("L", (cells, cells), Random(cells).randbytes(cells * cells))
        clouds = clouds.resize(size, Image.Resampling.BICUBIC)
        stains = ImageChops.add(stains, clouds.point([level * strength // 255 for level in range(256)]))
    return stains


def _graticule(pen: Pen) -> None:
    for degrees in range(-30, 60, 10):
        x, y = project(degrees, degrees)
        pen.line([(x, 0), (x, PAGE)], 0.7, SEPIA + "26")
        pen.line([(0, y), (PAGE, y)], 0.7, SEPIA + "26")


def _waters(pen: Pen) -> None:
    land = geography()
    for river in land.rivers:
        # A river widens from its source to its mouth.
        for start, end in pairwise(range(5)):
            stretch = river.part(river.length * start / 4, river.length * end / 4)
            pen.line(stretch, 0.9 + 0.3 * end, WATER_LINE)
    for lake in land.lakes:
        pen.polygon(lake, DEEP_SEA)
        pen.outline(lake, 1, WATER_LINE)
    page = Box(0, 0, PAGE, PAGE)
    for shore in land.shores:
        for part in stretches([*shore, shore[0]]):
            if page.overlaps(Box.around(part).grown(1)):
                pen.line(part, 1.4, "#7a5f3e")
