"""Text that changes from picture to picture."""

from render.canvas.fonts import Face, fit, width
from render.canvas.geometry import PAGE, Box
from render.canvas.palette import WHITE
from render.canvas.pen import Align, Pen
from render.canvas.sprites import SPRITES, Sprite, kept_in


def words(
    line: str, face: Face, size: float, zoom: float, room: float = PAGE, align: Align = "left"
) -> Sprite:
    """A stencil of one line of text, no wider than `room`."""
    line, size = fit(line, face, size, room)
    return _stencil(line, face, size, zoom, align)


@kept_in(SPRITES)
def _stencil(line: str, face: Face, size: float, zoom: float, align: Align) -> Sprite:
    reach = width(line, face, size) + size
    pen = Pen.stencil(Box(-reach, -size, reach, size), zoom)
    pen.text((0, 0), line, face, size, WHITE, align)
    return pen.sprite()
