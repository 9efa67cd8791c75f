"""Things drawn once and pasted many times, and the bounded caches that keep them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from threading import Condition
from typing import NamedTuple, ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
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
    fringe: tuple["Sprite", ...] = ()
    """More parts, with the same anchor. See `with_opaque_middle`."""

    @property
    def nbytes(self) -> int:
        """About how much memory it takes."""
        # Pillow keeps four bytes for a pixel in colour, even without alpha. The objects take the rest.
        pixels = (1 if self.image.mode == "L" else 4) * self.image.width * self.image.height
        return pixels + 1500 + sum(part.nbytes for part in self.fringe)

    def with_opaque_middle(self, margin: float) -> "Sprite":
        """The same sprite, for one that is opaque but for `margin` page units at each side.

        The middle is then copied rather than blended, which is many times as quick.
        """
        (right, bottom), inset = self.image.size, ceil(margin * self.zoom)
        middle, *fringe = (
            Sprite(self.image.crop(box), self.zoom, self.left + box[0], self.top + box[1])
            for box in (
                (inset, inset, right - inset, bottom - inset),
                (0, 0, right, inset),
                (0, bottom - inset, right, bottom),
                (0, inset, inset, bottom - inset),
                (right - inset, inset, right, bottom - inset),
            )
        )
        return replace(middle, image=middle.image.convert("RGB"), fringe=tuple(fringe))

    def at(self, point: Point, colour: Colour | None = None) -> "Stamp":
        """The sprite with its anchor on a point of the page."""
        return Stamp(
            self, round(point[0] * self.zoom) + self.left, round(point[1] * self.zoom) + self.top, colour
        )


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
        box = Box(self.left, self.top, self.left + width, self.top + height)
        return box.grown(self.sprite.fringe[0].image.height) if self.sprite.fringe else box


def paste_stamps(image: Image.Image, stamps: Iterable[Stamp], corner: tuple[int, int] = (0, 0)) -> None:
    """Paste `stamps` in order on the RGB `image`, which shows the sheet from the pixel `corner`."""
    for sprite, left, top, colour in stamps:
        x, y = left - corner[0], top - corner[1]
        paste(image, sprite.image, x, y, colour)
        for part in sprite.fringe:
            paste(image, part.image, x + part.left - sprite.left, y + part.top - sprite.top, colour)


SHEETS: LRUCache[Hashable, Sprite] = LRUCache(38_000_000, getsizeof=lambda sheet: sheet.nbytes)
"""Room for what the bot posts of both editions: the whole map, the close-up and the replay."""
SPRITES: LRUCache[Hashable, Sprite] = LRUCache(40_000_000, getsizeof=lambda sprite: sprite.nbytes)
"""One game fills a third of this. A sprite that was dropped takes a millisecond or so to draw again."""
_DRAWN = Condition()
"""Guards the caches, and has threads that want the same sprite wait for one drawing."""


def kept_in(cache: LRUCache[Hashable, Sprite]) -> Callable[[Callable[P, Sprite]], Callable[P, Sprite]]:
    """Decorate a function whose sprite depends only on its arguments. Many functions may share a cache."""
    return lambda draw: cached(cache, key=partial(hashkey, draw), condition=_DRAWN)(draw)
