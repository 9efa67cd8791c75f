"""Mountains, trees and dunes, scattered where they are in nobody's way."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from engine.rules.board import Way
from engine.rules.editions import Edition
from render.canvas.geometry import PAGE, Curve, Point, between, polar
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.geography import geography, mask_of
from render.map.labels import label_room
from render.map.layout import layout_of

MASK_ZOOM = 0.25
VARIANTS = 4
EARTH = "#8f6c3f"
LEAF = "#5f7a43"

Sketch = Callable[[Pen, Random], None]


def scenery(edition: Edition, zoom: float) -> list[Stamp]:
    """The mountains, trees and dunes, from the back to the front."""
    return [_sprite(sketch, variant, zoom).at(point) for point, sketch, variant in _scattered(edition)]


@kept_in(SPRITES)
def _sprite(sketch: Sketch, variant: int, zoom: float) -> Sprite:
    pen = Pen.around(22, zoom)
    sketch(pen, Random(variant))
    return pen.sprite()


@cache
def _scattered(edition: Edition) -> list[tuple[Point, Sketch, int]]:
    """What stands where, from the back to the front."""
    rng, free = Random(0), _free_land(edition)
    claim = ImageDraw.Draw(free)
    scattered = []
    for point, sketch, room in _candidates(rng):
        pixel = point[0] * MASK_ZOOM, point[1] * MASK_ZOOM
        if free.getpixel((int(pixel[0]), int(pixel[1]))):
            claim.circle(pixel, room * MASK_ZOOM, 0)
            scattered.append((point, sketch, rng.randrange(VARIANTS)))
    return sorted(scattered, key=lambda it: it[0][1])


def _candidates(rng: Random) -> Iterator[tuple[Point, Sketch, float]]:
    """Spots to try, each with what would stand there and the room that it needs."""
    land = geography()
    for ridge in land.mountains:
        for _ in range(round(ridge.length / 2)):
            on_ridge = ridge.at(rng.uniform(0, ridge.length))
            yield polar(rng.uniform(0, 18), rng.uniform(0, 360), on_ridge), _mountain, 16
    forest, desert = mask_of(land.forests, MASK_ZOOM), mask_of(land.deserts, MASK_ZOOM)
    for _ in range(9000):
        x, y = rng.uniform(0, PAGE - 1), rng.uniform(0, PAGE - 1)
        pixel = int(x * MASK_ZOOM), int(y * MASK_ZOOM)
        if forest.getpixel(pixel):
            yield (x, y), _palm if rng.random() < 0.3 else _tree, 14
        elif desert.getpixel(pixel):
            yield (x, y), _dune, 36
        else:
            yield (x, y), _acacia if rng.random() < 0.4 else _grass, 30


def _free_land(edition: Edition) -> Image.Image:
    land, layout = geography(), layout_of(edition)
    free = ImageChops.subtract(mask_of(land.shores, MASK_ZOOM), mask_of([land.abroad], MASK_ZOOM))
    names = [box.corners for box in label_room(edition).values()]
    free = ImageChops.subtract(free, mask_of([*land.lakes, *names], MASK_ZOOM))
    draw = ImageDraw.Draw(free)
    for (way, _, _), step in layout.steps.items():
        if way is Way.ROAD:
            draw.line([(x * MASK_ZOOM, y * MASK_ZOOM) for x, y in step.points], 0, 2)
    for spot, (x, y) in layout.points.items():
        draw.circle((x * MASK_ZOOM, y * MASK_ZOOM), layout.radii[spot] * MASK_ZOOM, 0)
    return free.filter(ImageFilter.MinFilter(5))


def _mountain(pen: Pen, rng: Random) -> None:
    half = rng.uniform(12, 16)
    peak, left, right = (rng.uniform(-2, 2), -half * 0.8), (-half, 7), (half, 7)
    crest = [left, (-half * 0.55, -1), (-half * 0.35, -2.5), peak, (half * 0.4, -3), (half * 0.6, 1.5), right]
    spur = [peak, (peak[0] - 1, -3), (peak[0] + 2, 1), (peak[0] + 1, 7)]
    pen.polygon(crest, "#eddcb0")
    pen.polygon([*crest[3:], *reversed(spur)], "#bf9c69")
    for share in (0.25, 0.5, 0.75):
        x, y = between(peak, right, share)
        pen.line([(x - 0.5, y + 0.5), (x - 3, y + 5)], 0.6, EARTH)
    pen.line(crest, 1.1, EARTH)


def _tree(pen: Pen, rng: Random) -> None:
    pen.line([(0, 0), (0, 8)], 1.2, EARTH)
    crown = [(polar(rng.uniform(2.6, 3.6), 72 * i, (0, -2)), rng.uniform(2.8, 3.6)) for i in range(5)]
    for centre, radius in crown:
        pen.disc(centre, radius + 0.8, LEAF + "d0")
    for centre, radius in crown:
        pen.disc(centre, radius, "#95ad6e")
    pen.disc((-1.4, -3.6), 3, "#b4c68a")


def _palm(pen: Pen, rng: Random) -> None:
    top = (rng.uniform(-2.5, 2.5), -5)
    pen.line(Curve.through([(0, 8), (0, 1), top]).points, 1.2, EARTH)
    for bearing in (-105, -62, -20, 20, 62, 105):
        x, y = polar(4.5, bearing, top)
        pen.line(Curve.through([top, (x, y - 1.4), polar(7.5, bearing * 1.1, top)]).points, 1.4, LEAF)


def _acacia(pen: Pen, rng: Random) -> None:
    half = rng.uniform(7, 9.5)
    pen.line([(0, 7), (0, 2), (-4, -2)], 1, EARTH)
    pen.line([(0, 2), (4, -2)], 1, EARTH)
    pen.polygon(Curve.through([(-half, -2), (-3, -5.5), (4, -5.5), (half, -2)]).points, "#99a566")


def _grass(pen: Pen, rng: Random) -> None:
    for blade in range(-2, 3):
        root = (blade * 1.5, 3)
        pen.line([root, polar(rng.uniform(4, 6) - abs(blade) * 0.6, blade * 18, root)], 0.7, "#a39c5e")


def _dune(pen: Pen, rng: Random) -> None:
    half = rng.uniform(12, 18)
    crest = Curve.through([(-half, 3), (-half / 2, 0.5), (0, -3), (half / 2, -0.5), (half, 3)]).points
    lee = Curve.through([(0, -3), (2, 0.5), (-1, 4)]).points
    pen.polygon([*(point for point in crest if point[0] >= 0), *reversed(lee)], "#d3a55a70")
    pen.line(crest, 0.9, "#bb8c48")
    for _ in range(7):
        pen.disc((rng.uniform(-half, half), rng.uniform(5, 9)), 0.55, "#bb8c48")
