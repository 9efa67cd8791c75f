"""The letters of a throw's destinations, which are those of their buttons."""

from collections.abc import Iterable
from itertools import pairwise

from engine.computer.destinations import Destination
from engine.rules.view import PublicView
from render.canvas.fonts import Face
from render.canvas.geometry import Box, star
from render.canvas.palette import GOLD, INK, NAVY, RED, WHITE, Colour
from render.canvas.pen import Pen, words
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.layout import HOME_RADIUS, PLACE_RADIUS, Step, layout_of
from render.pieces.pawns import PAWNS

LETTER_RADIUS = 20.5
GREY = "#6f675e"


def letter_radius(choice: Destination) -> float:
    """The radius of the disc that a destination's letter stands on."""
    if choice.wins:
        return HOME_RADIUS - 3
    return PLACE_RADIUS + 1 if choice.face_down else LETTER_RADIUS


def letter_boxes(view: PublicView, choices: Iterable[Destination]) -> list[Box]:
    """What the letters cover of the page."""
    points = layout_of(view.edition).points
    return [Box.square(points[it.spot], letter_radius(it) - 1) for it in choices]


def steps_of(view: PublicView, choices: Iterable[Destination]) -> list[Step]:
    """Every step of the paths to the destinations."""
    return [(view.way, a, b) for choice in choices for a, b in pairwise(choice.path)]


def letter_stamps(view: PublicView, choices: Iterable[Destination], zoom: float) -> list[Stamp]:
    """The lettered discs. Each covers its spot, so its colours must tell what is there."""
    stamps = []
    for choice in choices:
        special = choice.ambush or choice.spot in view.edition.board.places
        rim, middle, ink = RED if special else PAWNS[view.pawns[view.seat]].colour, WHITE, INK
        if choice.wins:
            rim, middle = WHITE, GOLD
        elif choice.face_down:
            rim, middle, ink = WHITE, RED if choice.spot in view.sought else GREY, WHITE
        elif choice.steals:
            rim, middle, ink = WHITE, NAVY, WHITE
        radius, point = letter_radius(choice), layout_of(view.edition).points[choice.spot]
        stamps.append(_disc(radius, rim, middle, choice.wins or choice.steals, zoom).at(point))
        letter = words(choice.letter, Face.SANS, round(1.5 * radius), zoom, align="centre")
        stamps.append(letter.at(point, ink))
    return stamps


@kept_in(SPRITES)
def _disc(radius: float, rim: Colour, middle: Colour, shines: bool, zoom: float) -> Sprite:
    pen = Pen.around(radius + 18, zoom)
    if shines:
        pen.polygon(star(12, radius + 11, radius + 1), GOLD)
        pen.outline(star(12, radius + 11, radius + 1), 1.2, INK)
    pen.discs((0, 0), (radius, INK), (radius - 1.3, rim), (radius - 4, middle))
    pen.shadow(2, INK + "a0", drop=2)
    return pen.sprite()
