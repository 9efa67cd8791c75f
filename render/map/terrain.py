"""The sea and the land: washes of colour on old paper, then the coast and the rivers in ink."""

from math import exp
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageFilter

from render.canvas.geometry import PAGE, Box
from render.canvas.palette import SEPIA
from render.canvas.pen import Pen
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

COAST_LINES = (48, 0.5), (88, 0.38), (138, 0.27), (198, 0.17)
"""The depth and strength of each line that follows the coast, as engravers drew them."""
WASH_ZOOM = 0.5
"""The washes are soft, so they are painted small and enlarged."""
WASH_SIZE = (round(PAGE * WASH_ZOOM),) * 2


def terrain(zoom: float) -> Image.Image:
    """A new image of the whole page, with only sea, land and rivers."""
    land = mask_of(geography().shores, 2 * WASH_ZOOM).reduce(2)
    sea = _depths(land)
    sea.putpalette(_sea_colours())
    # The edge between the two is soft once it is enlarged, but the ink of the coast covers it.
    image = Image.composite(_washes(land), sea.convert("RGB"), land)
    image.paste(SEPIA, mask=_stains())
    pen = Pen(image.resize((round(PAGE * zoom),) * 2, Image.Resampling.BILINEAR), zoom)
    _waters(pen)
    return pen.image


def _blurred(mask: Image.Image, radius: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(radius * WASH_ZOOM))


def _depths(land: Image.Image) -> Image.Image:
    """Lighter with the distance from land, which is found by growing the land a little at a time."""
    grown, depths = land, Image.new("L", WASH_SIZE)
    for _ in range(10):
        depths = ImageChops.add(depths, grown.point(lambda it: (255 - it) // 10))
        grown = _blurred(grown, 4.5).point(lambda it: min(255, max(0, it - 12) * 4))
    return _blurred(depths, 2.6)


def _sea_colours() -> list[int]:
    """A colour for each depth."""
    colours: list[int] = []
    channels = list(zip(*map(ImageColor.getrgb, (SHALLOWS, DEEP_SEA, WATER_LINE)), strict=True))
    for depth in range(256):
        lines = sum(strength * exp(-(((depth - middle) / 4.2) ** 2)) for middle, strength in COAST_LINES)
        for shallow, deep, line in channels:
            water = shallow + (deep - shallow) * (1 - (1 - depth / 255) ** 1.5)
            colours.append(round(water + (line - water) * lines))
    return colours


def _washes(mask: Image.Image) -> Image.Image:
    land = geography()
    image = Image.new("RGB", WASH_SIZE, PARCHMENT)
    ridges = [Box(*point, *point).grown(15).corners for ridge in land.mountains for point in ridge.points]
    washes = (DESERT, land.deserts, 30), (FOREST, land.forests, 26), (HIGHLAND, ridges, 16)
    for colour, outlines, softness in washes:
        image.paste(colour, mask=_blurred(mask_of(outlines, WASH_ZOOM), softness))
    image.paste(SHORE, mask=_blurred(ImageChops.invert(mask), 7))
    image.paste(ABROAD, mask=_blurred(mask_of([land.abroad], WASH_ZOOM), 3))
    return image


def _stains() -> Image.Image:
    """How much the paper has browned: in clouds of several sizes, and towards the edges."""
    size = WASH_SIZE
    stains = Image.radial_gradient("L").resize(size).point(lambda it: 4 + max(0, it - 130) // 5)
    for cells, strength in ((9, 8), (30, 6), (110, 5)):
        clouds = Image.frombytes("L", (cells, cells), Random(cells).randbytes(cells * cells))
        clouds = clouds.resize(size, Image.Resampling.BICUBIC)
        stains = ImageChops.add(stains, clouds.point([level * strength // 255 for level in range(256)]))
    return stains


def _waters(pen: Pen) -> None:
    land = geography()
    for river in land.rivers:
        pen.line(river.points, 1.6, WATER_LINE)
    for lake in land.lakes:
        pen.polygon(lake, DEEP_SEA)
        pen.outline(lake, 1, WATER_LINE)
    for shore in land.shores:
        pen.outline(shore, 1.4, "#7a5f3e")
