"""The picture of a game at one moment."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

from PIL import Image

from engine.rules.actions import WALK
from engine.rules.chance import SECRET_BYTES
from engine.rules.destinations import destinations
from engine.rules.editions import EDITIONS
from engine.rules.play import apply, new_game
from engine.rules.state import Phase
from engine.rules.view import PublicView, public_view
from locales import DEFAULT_LANGUAGE
from render.canvas.sprites import paste_stamps
from render.map.sheet import sheet
from render.pieces.placement import place_pawns
from render.pieces.recent import highlighted_seat
from render.scenes.close_up import close_up
from render.scenes.whole_map import whole_map
from render.scenes.wording import check, printable

# JPEG usually keeps a quarter of the colour's resolution. That dulls the whole map's small red text and
# thin lines, so it keeps half. In a close-up it can't be seen, and the bytes are better spent on quality.
WHOLE_MAP = {"quality": 87, "subsampling": "4:2:2"}
CLOSE_UP = {"quality": 88, "subsampling": "4:2:0"}


def draw_board(view: PublicView, names: Sequence[str], language: str, *, whole: bool = False) -> bytes:
    """The board as a JPEG of 1280 x 1280 pixels. `names` has one name per seat.

    While a destination is being chosen it is a close-up with the destinations' letters, unless `whole`.
    Equal arguments give equal bytes, and any number of threads may draw at once.
    Raises `ValueError` for an unknown language or the wrong number of names.
    """
    image = compose(view, names, language, whole=whole)
    encoding = CLOSE_UP if view.phase is Phase.MOVING and not whole else WHOLE_MAP
    # Pillow lets other threads run while it encodes only if it has a real file to write to.
    if sys.platform == "linux":
        with suppress(OSError), os.fdopen(os.memfd_create("board"), "w+b") as in_memory:
            image.save(in_memory, "JPEG", **encoding)
            in_memory.seek(0)
            return in_memory.read()
    file = BytesIO()
    image.save(file, "JPEG", **encoding)
    return file.getvalue()


def compose(view: PublicView, names: Sequence[str], language: str, *, whole: bool = False) -> Image.Image:
    """The picture before it is encoded."""
    check(view, names, language)
    names = printable(names, language)
    if not whole and (choices := destinations(view)):
        return close_up(view, choices, names, language)
    image = sheet(view.edition, 1).image.copy()
    paste_stamps(image, whole_map(view, names, language, place_pawns(view), 1, highlighted_seat(view)))
    return image


def warm_up() -> None:
    """Make what takes longest the first time, before any player is waiting for it."""
    for edition in EDITIONS.values():
        start = new_game(edition.name, edition.board.homes, bytes(SECRET_BYTES))
        for game in (start, apply(start, WALK)[0]):
            compose(public_view(game), [""] * len(game.players), DEFAULT_LANGUAGE)
