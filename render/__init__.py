"""A public view in, a picture out. docs/picture.md tells how it is made."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from render.picture import draw_board

__all__ = ["draw_board"]


def __getattr__(name: str) -> object:
    # Imported on first use: the bot's own process only sends jobs and writes alt text, and needs no Pillow.
    if name == "draw_board":
        from render.picture import draw_board

        return draw_board
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
