"""Things drawn once and pasted many times, and the bounded caches that keep them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import wraps
from threading import Lock
from typing import NamedTuple, ParamSpec
from weakref import WeakValueDictionary

from PIL import Image

from render.canvas.geometry import Box, Point
from render.canvas.palette import Colour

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
        return (1 if self.image.mode == "L" else 4) * self.image.width * self.image.height + 1500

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
        return Box(self.left, self.top, self.left + width, self.top + height)


def paste_stamps(image: Image.Image, stamps: Iterable[Stamp], corner: tuple[int, int] = (0, 0)) -> None:
    """Paste `stamps` in order on `image`, which shows the sheet from the pixel `corner`."""
    width, height = image.size
    for sprite, left, top, colour in stamps:
        x, y, source = left - corner[0], top - corner[1], sprite.image
        if x < width and y < height and x + source.width > 0 and y + source.height > 0:
            image.paste(colour or source, (x, y), None if source.mode == "RGB" else source)


class Cache:
    """Keeps the sprites used last, up to a size. Threads that want the same sprite share one drawing."""

    def __init__(self, megabytes: float) -> None:
        self.limit = int(megabytes * 1_000_000)
        self.nbytes = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._drawing: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()
        self._lock = Lock()

    def memoize(self, draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
        """Decorates a function whose sprite depends only on its arguments."""

        @wraps(draw)
        def memoized(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            if sprite := self._find(key):
                return sprite
            with self._lock:
                drawing = self._drawing.setdefault(key, Lock())
            with drawing:
                return self._find(key) or self._add(key, draw(*args, **kwargs))

        return memoized

    def _find(self, key: Hashable) -> Sprite | None:
        with self._lock:
            if sprite := self._sprites.get(key):
                self._sprites.move_to_end(key)
            return sprite

    def _add(self, key: Hashable, sprite: Sprite) -> Sprite:
        with self._lock:
            self._sprites[key] = sprite
            self.nbytes += sprite.nbytes
            while self.nbytes > self.limit:
                self.nbytes -= self._sprites.popitem(last=False)[1].nbytes
        return sprite


SHEETS = Cache(megabytes=38)
"""Room for what the bot posts of both editions: the whole map, the close-up and the replay."""
SPRITES = Cache(megabytes=30)
"""One edition in one language needs about 20 MB."""
