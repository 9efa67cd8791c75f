"""The names on the map, and the notes that say what is special about a spot."""

from functools import cache
from typing import NamedTuple

from engine.rules.board import Spot
from engine.rules.editions import Edition
from locales import LANGUAGES, money, text
from render.canvas.fonts import Face, width
from render.canvas.geometry import Box
from render.canvas.palette import CHARCOAL, DARK_RED, GOLD, INK, PAPER, Colour
from render.canvas.pen import Align, Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp
from render.map.layout import layout_of

NOTE_PADDING = 7
ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


class Line(NamedTuple):
    words: str
    face: Face
    size: float
    colour: Colour
    ribbon: Colour | None = None

    @property
    def width(self) -> float:
        return width(self.words, self.face, self.size) + (2 * NOTE_PADDING if self.ribbon else 0)

    @property
    def height(self) -> float:
        return self.size + (7 if self.ribbon else 0)


class Label(NamedTuple):
    lines: tuple[Line, ...]
    align: Align
    box: Box

    def stamp(self, zoom: float) -> Stamp:
        edge = self.box.left + self.box.width * ALIGNMENTS[self.align]
        return _lettered(self.lines, self.align, zoom).at((edge, self.box.top))


@cache
def labels_of(edition: Edition, language: str, *, prize_taken: bool = False) -> dict[Spot, Label]:
    layout, labels = layout_of(edition), {}
    for spot, position in layout.labels.items():
        lines = (
            *_name(edition, spot, language, position.lines),
            *_note(edition, spot, language, prize_taken),
        )
        wide, high = _size(lines)
        x, y = layout.points[spot]
        left, top = _left(x + position.x, wide, position.align), y + position.y - high / 2
        labels[spot] = Label(lines, position.align, Box(left, top, left + wide, top + high))
    return labels


@cache
def label_room(edition: Edition) -> dict[Spot, Box]:
    """The room that each label needs to fit in every language."""
    labels = [labels_of(edition, language) for language in LANGUAGES]
    return {
        spot: Box.around(corner for it in labels for corner in it[spot].box.corners) for spot in labels[0]
    }


@SPRITES.memoize
def _lettered(lines: tuple[Line, ...], align: Align, zoom: float) -> Sprite:
    """The lines beneath their anchor, with a halo of paper."""
    wide, high = _size(lines)
    left, top = _left(0, wide, align), 0.0
    pen = Pen.over(Box(left, top, left + wide, high).grown(8), zoom)
    for line in lines:
        left = _left(0, line.width, align)
        row = Box(left, top, left + line.width, top + line.height)
        if line.ribbon:
            row = row._replace(top=top + 3)
            pen.box(row, line.ribbon, 4)
        pen.text(row.centre, line.words, line.face, line.size, line.colour)
        top = row.bottom
    pen.shadow(1.8, PAPER + "d8", spread=4.5)
    return pen.sprite()


def _size(lines: tuple[Line, ...]) -> tuple[float, float]:
    return max(line.width for line in lines), sum(line.height for line in lines)


def _left(edge: float, wide: float, align: Align) -> float:
    return edge - wide * ALIGNMENTS[align]


def _name(edition: Edition, spot: Spot, language: str, lines: int) -> list[Line]:
    board = edition.board
    if spot in board.ambushes:
        danger = "picture-pirates" if board.is_at_sea(spot) else "picture-sandstorm"
        return [Line(text(language, danger), Face.ITALIC, 17, DARK_RED)]
    name = board.name(spot, language)
    if spot in board.homes:
        return [Line(name.upper(), Face.SERIF, 26, DARK_RED)]
    return [Line(words, Face.SERIF, 20, INK) for words in name.rsplit(" ", lines - 1)]


def _note(edition: Edition, spot: Spot, language: str, prize_taken: bool) -> list[Line]:
    if spot in edition.board.ambushes:
        key = "picture-ambush-holds" if edition.ambushes_hold else "picture-ambush-delays"
        return [Line(text(language, key), Face.SANS, 15, PAPER, CHARCOAL)]
    if spot == edition.gold_coast:
        return [Line(text(language, "picture-gold-coast"), Face.SANS, 15, INK, GOLD)]
    if spot == edition.slave_coast:
        words = text(language, "picture-slave-coast", turns=edition.slave_coast_turns)
        return [Line(words, Face.SANS, 15, PAPER, CHARCOAL)]
    if spot == edition.cape_town and prize_taken:
        return [Line(text(language, "picture-prize-taken"), Face.ITALIC, 16, INK)]
    if spot == edition.cape_town:
        words = text(
            language, "picture-prize", prize=money(language, edition.currency, edition.cape_town_prize)
        )
        return [Line(words, Face.SANS, 15, INK, GOLD)]
    return []
