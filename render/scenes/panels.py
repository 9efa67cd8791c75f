"""The panels in the open sea: the players, and the markers that are still hidden."""

from collections.abc import Sequence

from engine.rules.state import MAX_PLAYERS, Phase
from engine.rules.view import PublicView
from locales import money, text
from render.canvas.fonts import Face, width
from render.canvas.geometry import Box, Point
from render.canvas.lettering import words
from render.canvas.palette import DARK_RED, GOLD, INK, PAPER, SEPIA, WHITE
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp
from render.map.ornaments import TITLE, plaque
from render.pieces import markers
from render.pieces.dice import die
from render.pieces.icons import icon
from render.pieces.pawns import pawn
from render.pieces.recent import just_thrown, just_turned
from render.scenes.wording import marker_id, state_of

ROW_HEIGHT = 63
PADDING = 9
PLAYERS = Box(28, 1252 - MAX_PLAYERS * ROW_HEIGHT - 2 * PADDING, 408, 1252)
"""At its tallest. With fewer players its top is lower."""
HIDDEN = Box(936, 1148, 1252, 1252)


def players_panel(
    view: PublicView, names: Sequence[str], language: str, zoom: float, focus: int | None
) -> list[Stamp]:
    box = PLAYERS._replace(top=PLAYERS.top + (MAX_PLAYERS - len(names)) * ROW_HEIGHT)
    stamps = [_card(box, zoom).at((0, 0))]
    for seat, name in enumerate(names):
        top = box.top + PADDING + seat * ROW_HEIGHT
        row = Box(box.left + PADDING, top, box.right - PADDING, top + ROW_HEIGHT)
        stamps += player_row(view, seat, name, language, row, zoom, lit=seat == focus)
    return stamps


def player_row(
    view: PublicView, seat: int, name: str, language: str, row: Box, zoom: float, *, lit: bool
) -> list[Stamp]:
    """A player's pawn, name, money and state, and what they carry or just threw or turned."""
    player, top, middle = view.players[seat], row.top, row.centre[1]
    stamps = [_highlight(row.width, row.height, zoom).at((row.left, top))] if lit else []
    stamps.append(pawn(seat, zoom, 0.9).at((row.left + 33, middle)))
    tokens = _tokens(view, seat, zoom)
    stamps += [token.at((row.right - 29 - 48 * i, middle)) for i, token in enumerate(tokens)]
    x, room = row.left + 68, row.width - 76 - 48 * len(tokens)
    stamps.append(words(name, Face.SANS, 31, zoom, room).at((x, top + 20), WHITE if lit else INK))
    cash = money(language, view.edition.currency, player.money)
    stamps.append(words(cash, Face.SANS, 22, zoom, room).at((x, top + 47), GOLD if lit else SEPIA))
    if state := state_of(view, seat, language):
        indent = round(width(cash, Face.SANS, 22)) + 9
        note = words(state, Face.ITALIC, 19, zoom, room - indent)
        stamps.append(note.at((x + indent, top + 48), PAPER if lit else DARK_RED))
    return stamps


def _tokens(view: PublicView, seat: int, zoom: float) -> list[Sprite]:
    """What stands at the end of a player's row, from the right."""
    tokens = []
    thrown, turned, carries = just_thrown(view), just_turned(view), view.players[seat].carries
    if carries:
        tokens.append(markers.badge(marker_id(view.edition, carries), zoom))
    elif turned and turned.seat == seat:
        tokens.append(markers.badge(marker_id(view.edition, turned.marker), zoom, void=turned.void))
    if thrown and thrown.seat == seat:
        tokens.append(die(thrown.die, zoom))
    return tokens


def winner_ribbon(view: PublicView, names: Sequence[str], language: str, zoom: float) -> list[Stamp]:
    """The winner's name, over the title's key, which nobody needs any more."""
    if view.winner is None:
        return []
    box = TITLE.grown(-PADDING)._replace(top=TITLE.top + 122)
    x, room = box.left + 66, box.width - 74
    heading = text(language, "picture-winner").upper()
    return [
        _highlight(box.width, box.height, zoom).at((box.left, box.top)),
        icon("crown", zoom, 1.35).at((box.left + 34, box.centre[1] + 1)),
        words(heading, Face.SERIF, 17, zoom, room).at((x, box.top + 18), GOLD),
        words(names[view.winner], Face.SANS, 36, zoom, room).at((x, box.top + 47), WHITE),
    ]


def hidden_panel(view: PublicView, language: str, zoom: float) -> list[Stamp]:
    heading = text(language, "picture-left" if view.phase is Phase.OVER else "picture-hidden")
    x = HIDDEN.centre[0]
    return [
        _card(HIDDEN, zoom).at((0, 0)),
        words(heading, Face.ITALIC, 18, zoom, HIDDEN.width, "centre").at((x, HIDDEN.top + 20), SEPIA),
        *tally(view, (x, HIDDEN.top + 50), zoom),
    ]


def tally(view: PublicView, centre: Point, zoom: float) -> list[Stamp]:
    """A row of each kind of marker, with how many are face down beneath it."""
    stamps = []
    hidden = view.hidden
    for column, (marker, count) in enumerate(hidden.items()):
        x = centre[0] + 42 * (column - (len(hidden) - 1) / 2)
        stamps.append(_count(marker_id(view.edition, marker), count, zoom).at((x, centre[1])))
    return stamps


@SPRITES.memoize
def _count(name: str, count: int, zoom: float) -> Sprite:
    pen = Pen.over(Box(-22, -20, 22, 46), zoom)
    pen.paste(icon(name, zoom, 1.05))
    pen.text((0, 33), str(count), Face.SANS, 28, INK)
    if not count:
        pen.box(Box(-22, -20, 22, 46), PAPER + "b4")
    return pen.sprite()


@SPRITES.memoize
def _card(box: Box, zoom: float) -> Sprite:
    return plaque(box, zoom).sprite()


@SPRITES.memoize
def _highlight(wide: float, high: float, zoom: float) -> Sprite:
    row = Box(0, 0, wide, high)
    pen = Pen.over(row, zoom)
    pen.box(row, "#26323f", 5)
    return pen.sprite()
