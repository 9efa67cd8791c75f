"""The picture of a game at one moment."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image, features

from engine.computer.destinations import destinations
from engine.rules.actions import WALK
from engine.rules.chance import SECRET_BYTES
from engine.rules.editions import EDITIONS
from engine.rules.play import apply, new_game
from engine.rules.state import Phase
from engine.rules.view import PublicView, public_view
from render.canvas.sprites import paste_stamps
from render.map.sheet import sheet
from render.scenes.close_up import close_up
from render.scenes.panels import printable
from render.scenes.reveal import on_offer
from render.scenes.whole_map import whole_map
from render.wording import check


class Encoding(NamedTuple):
    """A picture's size, as a share of 1280 pixels, and its JPEG settings."""

    scale: float
    quality: int
    subsampling: str = "4:2:0"


FULL = Encoding(1, 85, "4:2:2")
POSTED_MAP = Encoding(0.7, 72)
POSTED_CLOSE_UP = Encoding(0.625, 72)
"""Everything in a close-up is 1.8 times as large as on the whole map, so it needs fewer pixels."""
POSTED_REVEAL = Encoding(1, 72)

PILLOW_NEEDS = {"freetype2": "FreeType", "jpg": "JPEG"}


def draw_board(view: PublicView, names: Sequence[str], language: str, *, whole: bool = False) -> bytes:
    """The board as a JPEG of 1280 x 1280 pixels. `names` has one name per seat.

    While a destination is being chosen it is a close-up, unless `whole`. Both have the destinations' letters.
    Equal arguments give equal bytes, and any number of threads may draw at once.
    Raises `ValueError` for an unknown language or the wrong number of names.
    """
    return encode(compose(view, names, language, whole=whole), FULL)


def draw_to_post(view: PublicView, names: Sequence[str], language: str, *, whole: bool = False) -> bytes:
    """The picture of `draw_board` in far fewer bytes, since uploading takes far longer than drawing.

    The question about a marker gets a small picture of its own, unless `whole`.
    """
    if view.phase is Phase.ARRIVED and not whole:
        check(view, names, language)
        return encode(on_offer(view, language), POSTED_REVEAL)
    encoding = POSTED_CLOSE_UP if view.phase is Phase.MOVING and not whole else POSTED_MAP
    return encode(compose(view, names, language, whole=whole, scale=encoding.scale), encoding)


def compose(
    view: PublicView, names: Sequence[str], language: str, *, whole: bool = False, scale: float = 1
) -> Image.Image:
    """The picture before it is encoded, with `scale` times 1280 pixels to a side."""
    check(view, names, language)
    names = printable(names, language)
    if not whole and (choices := destinations(view)[0]):
        return close_up(view, choices, names, language, scale)
    image = sheet(view.edition, scale).image.copy()
    paste_stamps(image, whole_map(view, names, language, scale))
    return image


def encode(image: Image.Image, encoding: Encoding) -> bytes:
    """The image as a JPEG."""
    buffer = BytesIO()
    image.save(buffer, "JPEG", quality=encoding.quality, subsampling=encoding.subsampling)
    return buffer.getvalue()


def draw_samples(edition: str, language: str) -> None:
    """Draw a whole map and a close-up, which leaves the sheets for `draw_to_post` in the cache."""
    start = new_game(edition, EDITIONS[edition].board.homes, bytes(SECRET_BYTES))
    names = [""] * len(start.players)
    draw_to_post(public_view(start), names, language)
    draw_to_post(public_view(apply(start, WALK)[0]), names, language)


def missing_features() -> list[str]:
    """What this build of Pillow lacks for drawing. The builds on PyPI and conda-forge lack nothing."""
    return [name for feature, name in PILLOW_NEEDS.items() if not features.check(feature)]
