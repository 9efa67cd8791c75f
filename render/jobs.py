"""What the bot asks of the drawing process.

Each job imports its code when it runs, so that the process that only sends it never loads Pillow.
"""

import gc
from collections.abc import Sequence
from functools import cache

from engine.rules.editions import EDITIONS
from engine.rules.reveals import Reveal
from engine.rules.view import PublicView


def board(view: PublicView, names: Sequence[str], language: str, *, whole: bool = False) -> bytes:
    """The JPEG that the bot posts."""
    from render.picture import draw_to_post

    return draw_to_post(view, names, language, whole=whole)


def turned(edition: str, what: Reveal, language: str) -> bytes:
    """The JPEG of what came of it."""
    from render.picture import POSTED_REVEAL, encode
    from render.scenes import reveal

    return encode(reveal.turned(EDITIONS[edition], what, language), POSTED_REVEAL)


def replay(views: Sequence[PublicView], names: Sequence[str], language: str) -> bytes:
    """The GIF of a whole game."""
    from render.replay import draw_replay

    return draw_replay(views, names, language)


@cache
def warm_up(edition: str, language: str) -> bytes:
    """Draw an edition's sheets before a player waits for them. Gives no bytes, and works only once."""
    from render.picture import draw_samples

    draw_samples(edition, language)
    gc.freeze()  # What is loaded by now stays, so the collector need not walk it again.
    return b""
