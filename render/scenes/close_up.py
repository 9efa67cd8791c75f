"""The framing while a destination is chosen: the lettered throw, an inset and the player's strip."""

from collections.abc import Iterator, Sequence

from PIL import Image

from engine.rules.destinations import Destination
from engine.rules.events import Moved
from engine.rules.view import PublicView
from render.canvas.fonts import Face
from render.canvas.geometry import PAGE, Box
from render.canvas.lettering import words
from render.canvas.palette import INK, PAPER, RED, WHITE, Colour
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp, paste_stamps
from render.map.labels import Label, labels_of
from render.map.layout import PLACE_RADIUS, layout_of
from render.map.ornaments import border
from render.map.sheet import sheet
from render.pieces import stamps
from render.pieces.pawns import PAWNS, halo
from render.pieces.placement import place_pawns
from render.pieces.trails import trails
from render.scenes.framing import WINDOW, ZOOM, Framing, frame
from render.scenes.inset import inset
from render.scenes.panels import ROW_HEIGHT, player_row, tally

LETTER_RADIUS = 20.5
STRIP_ZOOM = 1.75
STRIP_ROW = Box(14, 6.5, 406, 6.5 + ROW_HEIGHT)


def close_up(
    view: PublicView, choices: Sequence[Destination], names: Sequence[str], language: str
) -> Image.Image:
    framing = frame(view.edition, view.player.spot, view.way, view.steps)
    left, top = framing.left, framing.top
    image = sheet(view.edition, ZOOM).image.crop((left, top, left + PAGE, top + PAGE))
    paste_stamps(image, _throw(view, choices, framing, language), (left, top))
    paste_stamps(image, inset(view, framing), (-int(framing.inset.left), -int(framing.inset.top)))
    paste_stamps(image, _strip(view, names[view.seat], language), (0, -int(WINDOW.bottom)))
    paste_stamps(image, border(1))
    return image


def _throw(view: PublicView, choices: Sequence[Destination], framing: Framing, language: str) -> list[Stamp]:
    positions = place_pawns(view, lettered=[it.spot for it in choices])
    paths = [Moved(view.seat, view.way, it.path) for it in choices]
    others = [move for move in stamps.latest_moves(view) if move.seat != view.seat]
    return [
        halo(view.seat, ZOOM).at(positions[view.seat].point),
        *trails(view.edition, paths + others, ZOOM),
        *stamps.marker_stamps(view, ZOOM),
        *(label.stamp(ZOOM) for label in _whole_labels(view, framing, language)),
        *stamps.pawn_stamps(view, positions, ZOOM),
        *(stamp for choice in choices for stamp in _letter(view, choice)),
    ]


def _whole_labels(view: PublicView, framing: Framing, language: str) -> Iterator[Label]:
    """Half a name is clutter, and a name without its place would seem to belong to another."""
    points, seen, covered = layout_of(view.edition).points, framing.seen, framing.covered
    for spot, label in labels_of(view.edition, language, prize_taken=view.prize_taken).items():
        whole = seen.encloses(label.box) and not covered.overlaps(label.box)
        if whole and seen.holds(points[spot]) and not covered.holds(points[spot]):
            yield label


def _letter(view: PublicView, choice: Destination) -> list[Stamp]:
    """A letter covers its spot, so its colours must tell of a face-down marker, a place or a ringed dot."""
    if choice.face_down:
        disc, ink, size = _disc(PLACE_RADIUS + 1, WHITE, RED), WHITE, 35
    else:
        special = choice.ambush or choice.spot in view.edition.board.places
        disc, ink, size = _disc(LETTER_RADIUS, RED if special else PAWNS[view.seat].colour, WHITE), INK, 31
    point = layout_of(view.edition).points[choice.spot]
    return [disc.at(point), words(choice.letter, Face.SANS, size, ZOOM, align="centre").at(point, ink)]


@SPRITES.memoize
def _disc(radius: float, rim: Colour, middle: Colour) -> Sprite:
    pen = Pen.around(radius + 9, ZOOM)
    pen.disc((0, 0), radius, INK)
    pen.disc((0, 0), radius - 1.3, rim)
    pen.disc((0, 0), radius - 4, middle)
    pen.shadow(2, INK + "a0", drop=2)
    return pen.sprite()


def _strip(view: PublicView, name: str, language: str) -> list[Stamp]:
    return [
        _strip_paper().at((0, 0)),
        *player_row(view, view.seat, name, language, STRIP_ROW, STRIP_ZOOM, lit=True),
        *tally(view, (620, 26), 1.6),
    ]


@SPRITES.memoize
def _strip_paper() -> Sprite:
    image = Image.new("RGB", (PAGE, PAGE - int(WINDOW.bottom)), PAPER)
    image.paste(INK, (0, 0, PAGE, 3))
    return Sprite(image, 1)
