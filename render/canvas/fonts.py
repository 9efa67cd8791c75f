"""The shipped typefaces, and how to make any text fit them."""

import unicodedata
from enum import StrEnum
from functools import lru_cache
from importlib.resources import as_file, files

from PIL import ImageFont

NOT_A_CHARACTER = "\uffff"
LONGEST = 40
"""More characters than any panel has room for."""


class Face(StrEnum):
    """A typeface, by the name of its file in data/fonts."""

    SANS = "SourceSansPro-Bold"
    SERIF = "SourceSerifPro-Bold"
    ITALIC = "SourceSerifPro-SemiboldIt"


@lru_cache(maxsize=16)  # Each size holds its own copy of the file.
def font(face: Face, pixels: float) -> ImageFont.FreeTypeFont:
    """The typeface at a size in pixels."""
    with as_file(files("render") / "data" / "fonts" / f"{face}.otf") as path:
        return ImageFont.truetype(path, pixels)


@lru_cache(maxsize=4096)
def width(words: str, face: Face, size: float) -> float:
    """How wide a line of text is at `size`, in the units of that size."""
    # Measured at one large size, so that a text takes the same room at every zoom.
    return font(face, 200).getlength(words) * size / 200


def fit(words: str, face: Face, size: float, room: float) -> tuple[str, float]:
    """`words` and a size at which they fit in `room`: up to a quarter smaller, and after that cut."""
    smallest = size * 0.75
    while size > smallest and width(words, face, size) > room:
        size -= 1
    while len(words) > 1 and width(words, face, size) > room:
        words = words[:-2].rstrip() + "…"
    return words, size


@lru_cache(maxsize=1024)
def legible(name: str) -> str:
    """What the sans face can show of a player's name. Empty if that leaves too little to know it by."""
    # NFKC turns decorative alphabets into plain letters, and joins accents to theirs.
    name = unicodedata.normalize("NFKC", " ".join(name.split())[: 10 * LONGEST])
    shown = "".join(character for character in name if character == " " or _has_glyph(character))
    if 2 * sum(map(str.isalnum, shown)) < sum(map(str.isalnum, name)):
        return ""
    return " ".join(shown.split())[:LONGEST]


@lru_cache(maxsize=2048)
def _has_glyph(character: str) -> bool:
    # Loose accents would pile up outside the line, and control characters could reorder it.
    if unicodedata.category(character)[0] in "CMZ":
        return False
    glyph = _pixels(character)
    return any(glyph) and glyph != _pixels(NOT_A_CHARACTER)


def _pixels(character: str) -> bytes:
    return bytes(font(Face.SANS, 16).getmask(character))
