"""The names on the map, and the notes that say what is special about a spot."""

from functools import cache
from typing import NamedTuple

from engine.rules.board import Spot
from engine.rules.editions import Edition
from locales import LANGUAGES, money, text
from render.canvas.fonts import Face, width
from render.canvas.geometry import Box, Point, polar
from render.canvas.palette import CHARCOAL, DARK_RED, GOLD, INK, PAPER, WHITE, Colour
from render.canvas.pen import Align, Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.layout import layout_of

NOTE_PADDING = 7
PLATE_PADDING = (11, 5)
ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


class Line(NamedTuple):
    """One line of a label. A note stands on a ribbon of its own."""

    words: str
    face: Face
    size: float
    colour: Colour
    ribbon: Colour | None = None
    arrow: int | None = None
    """The bearing of an arrow beside the words. It is drawn, since the font has no slanting ones."""

    @property
    def width(self) -> float:
        """In page units."""
        beside = (2 * NOTE_PADDING if self.ribbon else 0) + (0 if self.arrow is None else self.size)
        return width(self.words, self.face, self.size) + beside

    @property
    def height(self) -> float:
        """In page units."""
        return self.size + (7 if self.ribbon else 0)


class Label(NamedTuple):
    """Lines of text at a position on the page: straight on the map, or on a plate of that colour."""

    lines: tuple[Line, ...]
    align: Align
    box: Box
    plate: Colour | None = None

    def stamp(self, zoom: float) -> Stamp:
        """The label, ready to paste on a sheet at `zoom`."""
        return _lettered(self.lines, self.align, self.plate, zoom).at((self.box.left, self.box.top))


@cache
def labels_of(edition: Edition, language: str, *, prize_taken: bool = False) -> dict[Spot, Label]:
    """The label of every place and ringed dot, where the edition's layout puts it."""
    layout, labels = layout_of(edition), {}
    for spot, position in layout.labels.items():
        name = _name(edition, spot, language, position.lines)
        lines = (*name, *_note(edition, spot, language, prize_taken))
        wide, high = size_of(lines)
        x, y = layout.points[spot]
        left, top = x + position.x - wide * ALIGNMENTS[position.align], y + position.y - high / 2
        labels[spot] = Label(lines, position.align, Box(left, top, left + wide, top + high))
    return labels


@cache
def label_room(edition: Edition) -> dict[Spot, Box]:
    """The room that each label needs to fit in every language."""
    labels = [labels_of(edition, language) for language in LANGUAGES]
    return {spot: Box.around(at for it in labels for at in it[spot].box.corners) for spot in labels[0]}


def size_of(lines: tuple[Line, ...], plate: Colour | None = None) -> tuple[float, float]:
    """The width and height of a label, in page units."""
    across, down = PLATE_PADDING if plate else (0, 0)
    return max(line.width for line in lines) + 2 * across, sum(line.height for line in lines) + 2 * down


@kept_in(SPRITES)
def _lettered(lines: tuple[Line, ...], align: Align, plate: Colour | None, zoom: float) -> Sprite:
    """The label with its upper left corner as the anchor. Without a plate it gets a halo of paper."""
    box = Box(0, 0, *size_of(lines, plate))
    pen = Pen.over(box.grown(8), zoom)
    if plate:
        pen.box(box.grown(2), INK if plate in (WHITE, GOLD) else WHITE, 12)
        pen.box(box.grown(-0.5), plate, 10)
    top: float = PLATE_PADDING[1] if plate else 0
    for line in lines:
        left = (box.width - line.width) * ALIGNMENTS[align]
        row = Box(left, top, left + line.width, top + line.height)
        if line.ribbon:
            row = row._replace(top=top + 3)
            pen.box(row, line.ribbon, 4)
        x, y = row.centre
        if line.arrow is not None:
            side = -1 if line.arrow > 180 else 1
            _draw_arrow(pen, (x + side * (line.width / 2 - 0.4 * line.size), y), line.arrow, line)
            x -= side * line.size / 2
        pen.text((x, y), line.words, line.face, line.size, line.colour)
        top = row.bottom
    if not plate:
        pen.shadow(1.8, PAPER + "d8", spread=4.5)
    return pen.sprite()


def _draw_arrow(pen: Pen, centre: Point, bearing: int, line: Line) -> None:
    reach = 0.42 * line.size
    pen.line([polar(0.85 * reach, bearing + 180, centre), centre], 0.14 * line.size, line.colour)
    barbs = [polar(0.75 * reach, bearing + turn, centre) for turn in (-97, 97)]
    pen.polygon([polar(reach, bearing, centre), *barbs], line.colour)


def _name(edition: Edition, spot: Spot, language: str, lines: int) -> list[Line]:
    board = edition.board
    if ambush := board.ambush_at(spot):
        return [Line(text(language, f"picture-{ambush}"), Face.ITALIC, 17, DARK_RED)]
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
        prize = money(language, edition.currency, edition.cape_town_prize)
        return [Line(text(language, "picture-prize", prize=prize), Face.SANS, 15, INK, GOLD)]
    return []
