"""Things drawn once and pasted many times, and the bounded caches that keep them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import wraps
from threading import Condition
from typing import NamedTuple, ParamSpec

from cachetools import FIFOCache, cached
from PIL import Image

from render.canvas.geometry import Box, Point
from render.canvas.palette import Colour
from render.canvas.workarounds import paste

P = ParamSpec("P")


@dataclass(frozen=True, eq=False)
class Sprite:
    """An image that is never changed. Its corner lies `left` and `top` pixels from its anchor.

    One without colours is a stencil, which can be stamped in any colour.
    """

    image: Image.Image
    zoom: float
    left: int = 0
    top: int = 0

    @property
    def nbytes(self) -> int:
        """About how much memory it takes."""
        # Pillow keeps four bytes for a pixel in colour, even without alpha. The objects take the rest.
        pixels = (1 if self.image.mode == "L" else 4) * self.image.width * self.image.height
        return pixels + 1500

    def at(self, point: Point, colour: Colour | None = None) -> "Stamp":
        """The sprite with its anchor on a point of the page."""
        x, y = round(point[0] * self.zoom), round(point[1] * self.zoom)
        return Stamp(self, x + self.left, y + self.top, colour)


class Stamp(NamedTuple):
    """A sprite and the pixel of its corner. A picture is a sheet and a list of these."""

    sprite: Sprite
    left: int
    top: int
    colour: Colour | None = None

    @property
    def box(self) -> Box:
        """The pixels that it covers."""
        width, height = self.sprite.image.size
        return Box(self.left, self.top, self.left + width, self.top + height)


def paste_stamps(image: Image.Image, stamps: Iterable[Stamp], corner: tuple[int, int] = (0, 0)) -> None:
    """Paste `stamps` in order on the RGB `image`, which shows the sheet from the pixel `corner`."""
    for sprite, left, top, colour in stamps:
        paste(image, sprite.image, left - corner[0], top - corner[1], colour)


# Reading a first-in, first-out cache changes nothing in it, so it needs no lock.
SHEETS: FIFOCache[Hashable, Sprite] = FIFOCache(36_000_000, getsizeof=lambda sheet: sheet.nbytes)
"""Room for what the bot posts of both editions: the whole map, the close-up and the replay."""
SPRITES: FIFOCache[Hashable, Sprite] = FIFOCache(40_000_000, getsizeof=lambda sprite: sprite.nbytes)
"""One game fills a third of this. A sprite that was dropped takes a millisecond or so to draw again."""
_DRAWN = Condition()
"""Guards changes to the caches, and has threads that want the same sprite wait for one drawing."""


def kept_in(cache: FIFOCache[Hashable, Sprite]) -> Callable[[Callable[P, Sprite]], Callable[P, Sprite]]:
    """Decorate a function whose sprite depends only on its arguments. Many functions may share a cache."""

    def decorate(draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
        draw_once = cached(cache, lambda *args, **named: (draw, args, *named.items()), condition=_DRAWN)(draw)

        @wraps(draw)
        def sprite(*args: P.args, **named: P.kwargs) -> Sprite:
            try:
                return cache[draw, args, *named.items()]
            except KeyError:
                return draw_once(*args, **named)

        return sprite

    return decorate
