"""The small map of the whole board in a corner of the close-up."""

from engine.rules.board import Way
from engine.rules.editions import Edition
from engine.rules.view import PublicView
from render.canvas.geometry import PAGE, Box
from render.canvas.palette import DARK_RED, GOLD, INK, NAVY, PAPER, RED, ROAD, WHITE
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.layout import layout_of
from render.map.ornaments import PLAQUE_FRINGE, plaque
from render.map.terrain import terrain
from render.pieces import stamps
from render.pieces.placement import place_pawns, spread_out
from render.scenes.framing import INSET_FRAME, INSET_SIZE, WINDOW, ZOOM, Framing

INSET_ZOOM = INSET_SIZE / PAGE
PAWN_SIZE = 2.5
"""The pawns are drawn this much too large for the map, so that they can be seen on a phone."""


def inset(view: PublicView, framing: Framing, scale: float) -> list[Stamp]:
    """What is worth turning, where the pawns are and which part the close-up shows."""
    points, zoom = layout_of(view.edition).points, INSET_ZOOM * scale
    placements = spread_out(place_pawns(view), PAWN_SIZE)
    return [
        _small_map(view.edition, scale).at((0, 0)),
        _viewport(zoom).at((framing.left / ZOOM, framing.top / ZOOM)),
        *(_marker_dot(zoom).at(points[place]) for place in view.diamond_places or view.face_down),
        *stamps.pawn_stamps(view, placements, zoom, PAWN_SIZE),
    ]


@kept_in(SPRITES)
def _small_map(edition: Edition, scale: float) -> Sprite:
    # Drawn larger and shrunk: at this zoom the ink of the coast is too thin to cover its hard edge.
    ground = Pen(terrain(2 * INSET_ZOOM * scale).reduce(2), INSET_ZOOM * scale)
    layout = layout_of(edition)
    for route in edition.board.routes:
        if route.way is not Way.AIR:
            ink = ROAD if route.way is Way.ROAD else NAVY
            ground.line(layout.along(route.way, route.spots).points, 4, ink + "90")
    for place in edition.board.places:
        ground.disc(layout.points[place], 15, ROAD)
        ground.disc(layout.points[place], 11, GOLD if place in edition.board.homes else PAPER)
    pen = plaque(Box(0, 0, INSET_SIZE, INSET_SIZE).grown(INSET_FRAME), scale)
    pen.paste(Sprite(ground.image.convert("RGBA"), scale))
    pen.outline(Box(0, 0, INSET_SIZE, INSET_SIZE).corners, 1.4, INK)
    return pen.sprite().with_opaque_middle(PLAQUE_FRINGE)


@kept_in(SPRITES)
def _viewport(zoom: float) -> Sprite:
    shown = Box(0, 0, WINDOW.width / ZOOM, WINDOW.height / ZOOM)
    pen = Pen.over(shown.grown(10), zoom)
    pen.box(shown, WHITE + "38")
    pen.outline(shown.corners, 8, INK)
    return pen.sprite()


@kept_in(SPRITES)
def _marker_dot(zoom: float) -> Sprite:
    pen = Pen.around(34, zoom)
    pen.disc((0, 0), 31, DARK_RED)
    pen.disc((0, 0), 27, RED)
    return pen.sprite()
