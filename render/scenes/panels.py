"""The panels in the open sea: the players, and the markers that are still hidden."""

from collections.abc import Sequence

from engine.rules.editions import Marker
from engine.rules.state import MAX_PLAYERS, Phase
from engine.rules.view import PublicView
from locales import money, text
from render.canvas.fonts import Face, legible, width
from render.canvas.geometry import Box, Point
from render.canvas.icons import icon
from render.canvas.palette import DARK_RED, GOLD, INK, PAPER, SEPIA, SLATE, WHITE
from render.canvas.pen import Pen, band, words
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.ornaments import plaque
from render.pieces import markers
from render.pieces.pawns import die, pawn
from render.pieces.recent import just_thrown, just_turned
from render.wording import compass_reading, marker_id, nameless, race_is_on, state_of, turned_id, turns_home

ROW_HEIGHT = 63
PADDING = 9
PLAYERS = Box(28, 1252 - MAX_PLAYERS * ROW_HEIGHT - 2 * PADDING, 428, 1252)
"""At its tallest. With fewer players its top is lower."""
HIDDEN = Box(936, 1136, 1252, 1252)
RUNNER_WIDTH = 140


def printable(names: Sequence[str], language: str) -> list[str]:
    """The names as the font can show them, with "Player 2" for one that it can't."""
    return [legible(name) or nameless(seat, language) for seat, name in enumerate(names)]


def players_box(players: int, *, has_card: bool) -> Box:
    """What the panel of so many players covers. A lone player's changes corners with the card."""
    if players == 1 and has_card:
        return Box(852, 28, 1252, 28 + ROW_HEIGHT + 2 * PADDING)
    return PLAYERS._replace(top=PLAYERS.top + (MAX_PLAYERS - players) * ROW_HEIGHT)


def players_panel(
    view: PublicView, names: Sequence[str], language: str, box: Box, zoom: float, highlighted: int | None
) -> list[Stamp]:
    """A row for each player, and a dark one for the `highlighted` seat."""
    stamps = [plaque(box, zoom).at((0, 0))]
    for seat, name in enumerate(names):
        top = box.top + PADDING + seat * ROW_HEIGHT
        row = Box(box.left + PADDING, top, box.right - PADDING, top + ROW_HEIGHT)
        stamps += player_row(view, seat, name, language, row, zoom, dark=seat == highlighted)
    return stamps


def player_row(
    view: PublicView, seat: int, name: str, language: str, row: Box, zoom: float, *, dark: bool
) -> list[Stamp]:
    """A player's pawn, name, money and state, and what they carry or just threw or turned."""
    player, top, middle = view.players[seat], row.top, row.centre[1]
    stamps = [band(row.width, row.height, SLATE, zoom).at((row.left, top))] if dark else []
    stamps.append(pawn(view.pawns[seat], zoom, 0.9).at((row.left + 33, middle)))
    tokens, end = _tokens(view, seat, (row.right - 5, middle), zoom)
    x = row.left + 68
    stamps.append(words(name, Face.SANS, 31, zoom, end - 3 - x).at((x, top + 20), WHITE if dark else INK))
    cash = money(language, view.edition.currency, player.money)
    stamps.append(words(cash, Face.SANS, 24, zoom, end - 3 - x).at((x, top + 47), GOLD if dark else SEPIA))
    x += round(width(cash, Face.SANS, 24)) + 9
    state = state_of(view, seat, language)
    if state and width(state, Face.ITALIC, 15) < end - 3 - x:  # Half a word would say nothing.
        note = words(state, Face.ITALIC, 20, zoom, end - 3 - x)
        stamps.append(note.at((x, top + 48), PAPER if dark else DARK_RED))
    return stamps + tokens


def _tokens(view: PublicView, seat: int, end: Point, zoom: float) -> tuple[list[Stamp], float]:
    """What stands at the `end` of a player's row, and how far to the left it reaches."""
    (x, y), stamps, sprites = end, [], []
    thrown, carries = just_thrown(view), view.players[seat].carries
    turned = [it for it in just_turned(view) if it.seat == seat]
    runs = carries and race_is_on(view)
    if runs:
        x -= RUNNER_WIDTH
        stamps += [band(RUNNER_WIDTH, 50, GOLD, zoom, 25).at((x, y - 25))]
        number = words(f"~{turns_home(view, seat)}", Face.SANS, 40, zoom, 54, "centre")
        stamps += [icon("house", zoom, 0.9).at((x + 68, y)), number.at((x + 108, y), INK)]
    if carries:
        badge = markers.badge(marker_id(view.edition, carries), zoom, 1.1)
        x -= 0 if runs else 50
        stamps.append(badge.at((x + 25, y)))
    elif turned:
        sprites.append(markers.badge(turned_id(view.edition, turned[-1]), zoom))
    # A runner's name needs the room more than a throw that is already played.
    if thrown and thrown.seat == seat and (not runs or view.phase is Phase.MOVING):
        sprites.append(die(thrown.die, zoom))
    for sprite in sprites:
        x -= 48
        stamps.append(sprite.at((x + 23, y)))
    return stamps, x


def hidden_panel(view: PublicView, language: str, zoom: float) -> list[Stamp]:
    """How many of each marker are face down. Its heading tells the compass, or in the race the visas."""
    x, heading = HIDDEN.centre[0], HIDDEN.grown(-PADDING)._replace(bottom=HIDDEN.top + 43)
    stamps = [plaque(HIDDEN, zoom).at((0, 0))]
    reading = compass_reading(view, language, "picture-compass")
    news = [_visas_left(view, language)] if race_is_on(view) else reading
    if news and view.phase is not Phase.OVER:
        stamps.append(band(heading.width, heading.height, GOLD, zoom).at((heading.left, heading.top)))
        line = words(news[0], Face.SANS, 32, zoom, heading.width - 8, "centre")
        stamps.append(line.at(heading.centre, INK))
    else:
        title = text(language, "picture-left" if view.phase is Phase.OVER else "picture-hidden")
        stamps.append(words(title, Face.ITALIC, 24, zoom, heading.width, "centre").at(heading.centre, SEPIA))
    return stamps + tally(view, (x, HIDDEN.top + 64), zoom)


def tally(view: PublicView, centre: Point, zoom: float) -> list[Stamp]:
    """A row of each kind of marker, with how many are face down beneath it."""
    stamps, hidden = [], view.hidden
    for column, (marker, count) in enumerate(hidden.items()):
        x = centre[0] + 42 * (column - (len(hidden) - 1) / 2)
        stamps.append(_count(marker_id(view.edition, marker), count, zoom).at((x, centre[1])))
    return stamps


def race_tally(view: PublicView, language: str, room: Box, zoom: float) -> list[Stamp]:
    """A close-up's tally during the race: how far the other runners are from home, and the visas left."""
    rivals = [seat for seat, it in enumerate(view.players) if it.carries and seat != view.seat]
    stamps, left, y = [], room.left, room.top + 20
    for seat in sorted(rivals, key=lambda seat: turns_home(view, seat)):
        number = words(f"~{turns_home(view, seat)}", Face.SANS, 28, zoom, 38, "centre")
        stamps += [
            band(68, room.height, GOLD, zoom, 8).at((left, room.top)),
            pawn(view.pawns[seat], zoom, 0.62).at((left + 34, y)),
            icon("house", zoom, 0.62).at((left + 16, y + 32)),
            number.at((left + 46, y + 33), INK),
        ]
        left += 73
    if len(rivals) > 1:
        return [*stamps, _count(view.edition.visa_name, view.hidden[Marker.VISA], zoom).at((left + 24, y))]
    line = words(_visas_left(view, language), Face.SANS, 30, zoom, room.right - left - 54)
    visa, middle = icon(view.edition.visa_name, zoom, 1.2), room.centre[1]
    return [*stamps, visa.at((left + 26, middle)), line.at((left + 52, middle), INK)]


def _visas_left(view: PublicView, language: str) -> str:
    return text(language, f"picture-{view.edition.visa_name}s-left", count=view.hidden[Marker.VISA])


@kept_in(SPRITES)
def _count(name: str, count: int, zoom: float) -> Sprite:
    pen = Pen.over(Box(-21, -19, 21, 44), zoom)
    pen.paste(icon(name, zoom, 1.05))
    pen.text((0, 32), str(count), Face.SANS, 28, INK)
    if not count:
        pen.box(Box(-21, -19, 21, 44), PAPER + "b4")
    return pen.sprite()
