"""What a game puts on the sheet: moves, markers and pawns."""

from collections.abc import Sequence

from engine.rules.events import Moved
from engine.rules.view import PublicView
from render.canvas.geometry import Box, polar
from render.canvas.sprites import Stamp
from render.map.layout import layout_of
from render.pieces import markers
from render.pieces.pawns import PAWN_RADIUS, pawn
from render.pieces.placement import BADGE_DISTANCE, BADGE_RADIUS, Placement
from render.pieces.recent import just_turned
from render.wording import is_narrowed, marker_id, turned_id


def latest_moves(view: PublicView) -> list[Moved]:
    """Each player's latest move, the most recent first."""
    count = len(view.players)
    newest = view.seat if any(isinstance(event, Moved) for event in view.this_turn) else view.seat - 1
    moves = (view.players[(newest - back) % count].last_move for back in range(count))
    return [move for move in moves if move]


def marker_stamps(view: PublicView, zoom: float) -> list[Stamp]:
    """Every marker, face down or turned, and those just turned on top."""
    edition, points = view.edition, layout_of(view.edition).points
    fresh, back, stamps = just_turned(view), markers.face_down, []
    promising = view.diamond_places if is_narrowed(view) else ()
    for place in (it for it in view.face_down if it not in view.left_face_down):
        if promising:
            back = markers.promising if place in promising else markers.ruled_out
        stamps.append(back(zoom).at(points[place]))
    for place, marker in sorted(view.left_face_down.items()):
        stamps.append(markers.revealed(marker_id(edition, marker), zoom).at(points[place]))
    for place, turned in sorted(view.turned.items(), key=lambda it: (it[1] in fresh, it[0])):
        face = markers.highlighted if turned in fresh else markers.face_up
        stamps.append(face(turned_id(edition, turned), zoom).at(points[place]))
    return stamps + [markers.compass_arrow(it, zoom).at(points[place]) for place, it in view.arrows.items()]


def pawn_stamps(view: PublicView, placements: list[Placement], zoom: float, size: float = 1) -> list[Stamp]:
    """The pawns, with what they carry."""
    stamps = []
    # A pawn that carries something is drawn first, so that its badge hides no other pawn.
    for seat in sorted(range(len(placements)), key=lambda it: not view.players[it].carries):
        point, bearing = placements[seat]
        stamps.append(pawn(view.pawns[seat], zoom, size).at(point))
        if carries := view.players[seat].carries:
            badge = markers.badge(marker_id(view.edition, carries), zoom, 0.8 * size)
            stamps.append(badge.at(polar(BADGE_DISTANCE * size, bearing, point)))
    return stamps


def pawn_boxes(view: PublicView, placements: Sequence[Placement]) -> list[Box]:
    """What the pawns, and what they carry, cover of the page."""
    boxes = [Box.square(point, PAWN_RADIUS - 1) for point, _ in placements]
    for player, (point, bearing) in zip(view.players, placements, strict=True):
        if player.carries:
            boxes.append(Box.square(polar(BADGE_DISTANCE, bearing, point), BADGE_RADIUS - 2))
    return boxes
