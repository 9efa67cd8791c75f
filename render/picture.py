"""The picture of a game at one moment."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from engine.rules.view import PublicView
from render.alt_text import describe


def draw_board(view: PublicView, names: Sequence[str], language: str, *, whole: bool = False) -> bytes:
    """The board as a square JPEG. `names` has one name per seat."""
    image = Image.new("RGB", (1280, 1280), "wheat")
    ImageDraw.Draw(image).text((20, 20), describe(view, names, language), "black")
    file = BytesIO()
    image.save(file, "JPEG")
    return file.getvalue()
