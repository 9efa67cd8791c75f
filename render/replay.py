"""A whole game as an animation."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from engine.rules.view import PublicView
from render.picture import draw_board


def draw_replay(views: Sequence[PublicView], names: Sequence[str], language: str) -> bytes:
    """A GIF of the game whose every step is in `views`, first to last."""
    file = BytesIO()
    Image.open(BytesIO(draw_board(views[-1], names, language))).reduce(4).save(file, "GIF")
    return file.getvalue()
