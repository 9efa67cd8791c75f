"""The picture while a destination is chosen: the lettered throw, an inset and the player's strip."""

from collections.abc import Iterator, Sequence
from math import dist

from PIL import Image

from engine.computer.destinations import Destination
from engine.rules.board import Way
from engine.rules.view import PublicView
from render.canvas.geometry import PAGE, Box
from render.canvas.palette import INK, PAPER
from render.canvas.pen import band
from render.canvas.sprites import Stamp, paste_stamps
from render.map.labels import Label
from render.map.layout import layout_of
from render.map.ornaments import BORDER, border
from render.map.sheet import sheet
from render.pieces.letters import letter_boxes, letter_stamps, steps_of
from render.pieces.pawns import die, halo
from render.pieces.placement import place_pawns
from render.pieces.recent import just_thrown
from render.pieces.stamps import latest_moves, marker_stamps, pawn_boxes, pawn_stamps
from render.pieces.trails import bold_routes, trails
from render.scenes.framing import WINDOW, ZOOM, Framing, frame
from render.scenes.inset import inset
from render.scenes.panels import ROW_HEIGHT, player_row, race_tally, tally
from render.scenes.place_names import Namer, tag_stamps
from render.wording import race_is_on

STRIP_ZOOM = 1.6
STRIP_ROW = Box(14, 10, 436, 10 + ROW_HEIGHT)
STRIP_TALLY = Box(446, 8, 784, 76)
FLAG_SIZE = 23
DIE_SIZE = 200
LONGEST_STEP = 100
"""A trail by road or sea is out of sight if all its spots are this far outside the window."""


def close_up(
    view: PublicView, choices: Sequence[Destination], names: Sequence[str], language: str, scale: float
) -> Image.Image:
    """The close-up, with `scale` times 1280 pixels to a side."""
    framing = frame(view.edition, view.player.spot, view.way, view.steps)
    left, top, size = round(framing.left * scale), round(framing.top * scale), round(PAGE * scale)
    image = sheet(view.edition, ZOOM * scale).image.crop((left, top, left + size, top + size))
    paste_stamps(image, _throw(view, choices, framing, language, ZOOM * scale), (left, top))
    corner = -round(framing.inset.left * scale), -round(framing.inset.top * scale)
    paste_stamps(image, inset(view, framing, scale), corner)
    if (thrown := just_thrown(view)) and view.this_turn:
        large_die = die(thrown.die, scale, DIE_SIZE / 44)
        paste_stamps(image, [large_die.at(die_box(view, choices, framing).centre)])
    paste_stamps(image, _strip(view, names[view.seat], language, scale), (0, -round(WINDOW.bottom * scale)))
    paste_stamps(image, border(scale))
    return image


def die_box(view: PublicView, choices: Sequence[Destination], framing: Framing) -> Box:
    """Where the large die lies: in the corner that is farthest from the throw, other than the inset's."""
    points, room = layout_of(view.edition).points, WINDOW.grown(-BORDER - 22 - DIE_SIZE / 2)
    spots = {spot for it in choices for spot in it.path}
    used = [(points[it][0] * ZOOM - framing.left, points[it][1] * ZOOM - framing.top) for it in spots]
    corners = [it for it in room.corners if not framing.inset.holds(it)]
    return Box.square(max(corners, key=lambda corner: min(dist(corner, it) for it in used)), DIE_SIZE / 2)


def names_in(view: PublicView, choices: Sequence[Destination], framing: Framing, namer: Namer) -> list[Label]:
    """The name of every destination, and of the other places in sight that have room for theirs."""
    layout, seen, covered = layout_of(view.edition), framing.seen, framing.covered
    in_sight = [it for it in layout.labels if seen.holds(at := layout.points[it]) and not covered.holds(at)]
    needed = [view.player.spot, *(it.spot for it in choices)]
    labels = namer.printed([it for it in in_sight if it in needed], needed=True)
    # The name of another place, right beside a letter, would seem to be that letter's.
    margins = [box.grown(9) for box in letter_boxes(view, choices)]
    labels |= namer.printed([it for it in in_sight if it not in needed], needed=False, shun=margins)
    return [*labels.values(), *namer.signposts(choices, set(labels))]


def namer_for(view: PublicView, choices: Sequence[Destination], framing: Framing, language: str) -> Namer:
    """A namer that stays in the window, and off the inset, the die, the pawns and the letters."""
    behind_die = die_box(view, choices, framing).moved((framing.left, framing.top)).scaled(1 / ZOOM)
    pawns = pawn_boxes(view, place_pawns(view, lettered=[it.spot for it in choices]))
    solid = [framing.covered, behind_die, *pawns, *letter_boxes(view, choices)]
    return Namer(view, language, framing.seen, solid, list(dict.fromkeys(steps_of(view, choices))))


def _throw(
    view: PublicView, choices: Sequence[Destination], framing: Framing, language: str, zoom: float
) -> list[Stamp]:
    placements = place_pawns(view, lettered=[it.spot for it in choices])
    namer = namer_for(view, choices, framing, language)
    flagged = namer.flags(choices, FLAG_SIZE)
    points, near = layout_of(view.edition).points, framing.seen.grown(LONGEST_STEP)
    others = (it for it in latest_moves(view) if it.seat != view.seat)
    moves = [it for it in others if it.way is Way.AIR or any(near.holds(points[spot]) for spot in it.path)]
    return [
        *trails(view, moves, zoom),
        *bold_routes(view.edition, steps_of(view, choices), view.pawns[view.seat], zoom, cased=False),
        halo(view.pawns[view.seat], zoom).at(placements[view.seat].point),
        *marker_stamps(view, zoom),
        *(label.stamp(zoom) for label in names_in(view, choices, framing, namer)),
        *tag_stamps(view, flagged, zoom),
        *pawn_stamps(view, placements, zoom),
        *letter_stamps(view, choices, zoom),
    ]


def _strip(view: PublicView, name: str, language: str, scale: float) -> Iterator[Stamp]:
    zoom = STRIP_ZOOM * scale
    yield band(PAGE, PAGE - WINDOW.bottom, PAPER, scale).at((0, 0))
    yield band(PAGE, 3, INK, scale).at((0, 0))
    yield from player_row(view, view.seat, name, language, STRIP_ROW, zoom, dark=True)
    is_race = race_is_on(view)
    yield from race_tally(view, language, STRIP_TALLY, zoom) if is_race else tally(view, (614, 28), zoom)
