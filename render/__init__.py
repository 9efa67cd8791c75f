"""A public view in, a picture out. docs/picture.md tells how it is made."""

from render.picture import draw_board

__all__ = ["draw_board"]
