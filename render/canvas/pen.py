"""Anti-aliased drawing in the units of the page, at any zoom.

Pillow's shapes have hard edges. So each is drawn as an enlarged mask of just its own box, which is
shrunk and then inked. That costs little even on a large sheet.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil, dist, floor
from typing import Literal, Self

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from render.canvas.fonts import Face, fit, font, width
from render.canvas.geometry import PAGE, Box, Point
from render.canvas.palette import WHITE, Colour
from render.canvas.sprites import SPRITES, Sprite, kept_in
from render.canvas.workarounds import paste

OVERSAMPLING = 3
CAP_HEIGHT = 0.66

Align = Literal["left", "centre", "right"]
Trace = Callable[[ImageDraw.ImageDraw, list[Point], float], None]


class Pen:
    """Draws smooth shapes and text on an image, whose first pixel is `corner` of a sheet at `zoom`."""

    def __init__(self, image: Image.Image, zoom: float, corner: tuple[int, int] = (0, 0)) -> None:
        self.image = image
        self.zoom = zoom
        self._corner = corner

    @classmethod
    def over(cls, box: Box, zoom: float, mode: str = "RGBA") -> Self:
        """A pen over a clear image that covers `box`, for drawing a sprite whose anchor is (0, 0).

        The mode "RGB" gives an opaque sprite, which is much quicker to paste, and "L" a stencil.
        """
        left, top = floor(box.left * zoom), floor(box.top * zoom)
        size = ceil(box.right * zoom) - left, ceil(box.bottom * zoom) - top
        return cls(Image.new(mode, size), zoom, (left, top))

    @classmethod
    def around(cls, radius: float, zoom: float) -> Self:
        """A pen over a clear square that reaches `radius` to each side of the anchor."""
        return cls.over(Box(-radius, -radius, radius, radius), zoom)

    def sprite(self, zoom: float | None = None) -> Sprite:
        """What has been drawn, trimmed, for a sheet at `zoom` if that is not the zoom of the pen."""
        box = self.image.getbbox() or (0, 0, 1, 1)
        left, top = self._corner[0] + box[0], self._corner[1] + box[1]
        return Sprite(self.image.crop(box), zoom or self.zoom, left, top)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """Fill a polygon."""
        self._shape(points, 0, colour, lambda draw, at, _: draw.polygon(at, 255))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        """Fill a circle."""
        self._shape([centre], radius, colour, lambda draw, at, scale: draw.circle(at[0], radius * scale, 255))

    def discs(self, centre: Point, *layers: tuple[float, Colour]) -> None:
        """Fill circles on top of each other. Each layer is a radius and a colour."""
        for radius, colour in layers:
            self.disc(centre, radius, colour)

    def ring(self, centre: Point, radius: float, width: float, colour: Colour) -> None:
        """A ring whose outer edge has that radius."""

        def trace(draw: ImageDraw.ImageDraw, at: list[Point], scale: float) -> None:
            draw.circle(at[0], radius * scale, 255)
            draw.circle(at[0], (radius - width) * scale, 0)

        self._shape([centre], radius, colour, trace)

    def box(self, box: Box, colour: Colour, rounding: float = 0) -> None:
        """Fill a rectangle, whose corners have the radius `rounding`."""

        corners = box.corners[::2]
        self._shape(corners, 0, colour, lambda draw, at, by: draw.rounded_rectangle(at, rounding * by, 255))

    def line(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """Draw a line through `points`, with round ends and joints."""

        def trace(draw: ImageDraw.ImageDraw, at: list[Point], scale: float) -> None:
            draw.line(at, 255, round(width * scale))
            if width >= 1.5:
                for joint in at:
                    draw.circle(joint, width * scale / 2 - 0.5, 255)

        for stretch in _stretches(points):
            self._shape(stretch, width / 2, colour, trace)

    def outline(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """Draw the edge of a polygon."""
        self.line([*points, points[0]], width, colour)

    def text(
        self, at: Point, words: str, face: Face, size: float, colour: Colour, align: Align = "centre"
    ) -> None:
        """One line, with the middle of its capitals level with `at`."""
        anchor = {"left": "ls", "centre": "ms", "right": "rs"}[align]
        x, y = self._pixel((at[0], at[1] + size * CAP_HEIGHT / 2))
        sized = font(face, size * self.zoom)
        ImageDraw.Draw(self.image).text((round(x), round(y)), words, colour, sized, anchor)

    def shadow(self, blur: float, colour: Colour, drop: float = 0, spread: float = 1) -> None:
        """Put a blurred copy of what has been drawn behind it. With `spread` it thickens into a halo."""
        drawn = self.image
        mask = drawn.getchannel("A").filter(ImageFilter.BoxBlur(1.6 * blur * self.zoom))
        self.image = Image.new("RGBA", drawn.size)
        thickened = Image.blend(Image.new("L", mask.size), mask, spread)
        self._ink(thickened, (0, round(drop * self.zoom)), colour)
        self.image.alpha_composite(drawn)

    def paste(self, sprite: Sprite, at: Point = (0, 0), colour: Colour | None = None) -> None:
        """Lay a sprite over what has been drawn, with its anchor on `at`. A stencil needs a `colour`."""
        x, y = self._pixel(at)
        corner = round(x) + sprite.left, round(y) + sprite.top
        if colour:
            self._ink(sprite.image, corner, colour)
        elif self.image.mode == "RGBA":
            self.image.alpha_composite(sprite.image, corner)
        else:
            paste(self.image, sprite.image, *corner, None)

    def _pixel(self, point: Point) -> Point:
        return point[0] * self.zoom - self._corner[0], point[1] * self.zoom - self._corner[1]

    def _shape(self, points: Sequence[Point], margin: float, colour: Colour, trace: Trace) -> None:
        pixels = [self._pixel(point) for point in points]
        box = Box.around(pixels).grown(margin * self.zoom + 1)
        left, top = floor(box.left), floor(box.top)
        times = 2 if min(box.width, box.height) > 40 else OVERSAMPLING  # Large shapes cost most.
        mask = Image.new("L", (ceil(box.right - left) * times, ceil(box.bottom - top) * times))
        enlarged = [((x - left) * times, (y - top) * times) for x, y in pixels]
        trace(ImageDraw.Draw(mask), enlarged, self.zoom * times)
        self._ink(mask.reduce(times), (left, top), colour)

    def _ink(self, mask: Image.Image, corner: tuple[int, int], colour: Colour) -> None:
        _, _, _, *alpha = ImageColor.getrgb(colour)
        if alpha:
            mask = Image.blend(Image.new("L", mask.size), mask, alpha[0] / 255)
        self.image.paste(colour[:7], corner, mask)


def words(
    line: str, face: Face, size: float, zoom: float, room: float = PAGE, align: Align = "left"
) -> Sprite:
    """A stencil of one line of text, no wider than `room`."""
    line, size = fit(line, face, size, room)
    return _lettering(line, face, size, zoom, align)


@kept_in(SPRITES)
def _lettering(line: str, face: Face, size: float, zoom: float, align: Align) -> Sprite:
    reach = width(line, face, size) + size
    pen = Pen.over(Box(-reach, -size, reach, size), zoom, "L")
    pen.text((0, 0), line, face, size, WHITE, align)
    return pen.sprite()


@kept_in(SPRITES)
def roundel(zoom: float, *layers: tuple[float, Colour]) -> Sprite:
    """Discs on top of each other, the largest first. Each layer is a radius and a colour."""
    pen = Pen.around(layers[0][0] + 1, zoom)
    pen.discs((0, 0), *layers)
    return pen.sprite()


@kept_in(SPRITES)
def band(wide: float, high: float, colour: Colour, zoom: float, rounding: float = 0) -> Sprite:
    """A filled rectangle, with its upper left corner as the anchor."""
    if not rounding:
        return Sprite(Image.new("RGB", (ceil(wide * zoom), ceil(high * zoom)), colour), zoom)
    pen = Pen.over(Box(0, 0, wide, high), zoom)
    pen.box(Box(0, 0, wide, high), colour, rounding)
    return pen.sprite()


def stroke(
    lines: Sequence[Sequence[Point]], width: float, zoom: float, holes: Iterable[tuple[Point, float]] = ()
) -> Sprite:
    """A stencil of short lines with round ends, less some discs. Several times as quick as with a `Pen`."""
    box = Box.around(point for line in lines for point in line).grown(width / 2).scaled(zoom)
    left, top, scale = floor(box.left), floor(box.top), zoom * OVERSAMPLING
    mask = Image.new("L", (ceil(box.right - left) * OVERSAMPLING, ceil(box.bottom - top) * OVERSAMPLING))
    draw = ImageDraw.Draw(mask)

    def enlarged(point: Point) -> Point:
        return point[0] * scale - left * OVERSAMPLING, point[1] * scale - top * OVERSAMPLING

    for line in lines:
        joints = [enlarged(point) for point in (*line[:-1:3], line[-1])]
        draw.line(joints, 255, round(width * scale))
        for joint in joints:
            draw.circle(joint, width * scale / 2 - 0.5, 255)
    for centre, radius in holes:
        draw.circle(enlarged(centre), radius * scale, 0)
    return Sprite(mask.reduce(OVERSAMPLING), zoom, left, top)


def _stretches(points: Sequence[Point]) -> Iterator[Sequence[Point]]:
    """A long line in parts with small boxes."""
    start = 0
    for end in range(1, len(points)):
        if end == len(points) - 1 or dist(points[start], points[end]) > 48:
            yield points[start : end + 1]
            start = end
