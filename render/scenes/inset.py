"""The small map of the whole board in a corner of the close-up."""

from PIL import Image

from engine.rules.editions import Edition
from engine.rules.view import PublicView
from render.canvas.geometry import PAGE, Box
from render.canvas.palette import DARK_RED, GOLD, INK, PAPER, RED, ROAD, WHITE
from render.canvas.pen import Pen, roundel
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.layout import layout_of
from render.map.ornaments import plaque
from render.map.sheet import sheet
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
    marker = roundel(zoom, (31, DARK_RED), (27, RED))
    return [
        _small_map(view.edition, scale).at((0, 0)),
        _viewport(zoom).at((framing.left / ZOOM, framing.top / ZOOM)),
        *(marker.at(points[place]) for place in view.sought),
        *stamps.pawn_stamps(view, placements, zoom, PAWN_SIZE),
    ]


@kept_in(SPRITES)
def _small_map(edition: Edition, scale: float) -> Sprite:
    """The close-up's own sheet, shrunk and framed, with its places pale so that the markers stand out."""
    size, points = round(INSET_SIZE * scale), layout_of(edition).points
    ground = Pen(sheet(edition, ZOOM * scale).image.resize((size, size), Image.Resampling.BOX), size / PAGE)
    for place in edition.board.places:
        ground.discs(points[place], (25, ROAD), (20, GOLD if place in edition.board.homes else PAPER))
    frame = Box(0, 0, INSET_SIZE, INSET_SIZE).grown(INSET_FRAME)
    pen = Pen.over(frame, scale, "RGB")
    pen.paste(plaque(frame, scale))
    pen.paste(Sprite(ground.image, scale))
    return pen.sprite()


@kept_in(SPRITES)
def _viewport(zoom: float) -> Sprite:
    shown = Box(0, 0, WINDOW.width / ZOOM, WINDOW.height / ZOOM)
    pen = Pen.over(shown.grown(10), zoom)
    pen.box(shown, WHITE + "38")
    pen.outline(shown.corners, 8, INK)
    return pen.sprite()
