"""The printed board: all that is the same in every game of an edition, whatever its language."""

from engine.rules.editions import Edition
from render.canvas.pen import Pen
from render.canvas.sprites import SHEETS, Sprite, kept_in, paste_stamps
from render.map.ornaments import draw_compass
from render.map.routes import draw_routes
from render.map.scenery import scenery
from render.map.terrain import terrain


@kept_in(SHEETS)
def sheet(edition: Edition, zoom: float) -> Sprite:
    """The board without names or pieces. Every picture starts as a copy of one."""
    image = terrain(zoom)
    paste_stamps(image, scenery(edition, zoom))
    pen = Pen(image, zoom)
    draw_compass(pen)
    draw_routes(pen, edition)
    return Sprite(image, zoom)
