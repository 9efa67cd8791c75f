"""The markers as they lie on their places."""

from engine.rules.compass import Arrow
from render.canvas.fonts import Face
from render.canvas.geometry import polar, star
from render.canvas.icons import icon
from render.canvas.palette import DARK_GOLD, DARK_RED, GOLD, INK, NAVY, PAPER, RED, WHITE
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, kept_in
from render.map.layout import PLACE_RADIUS

CENTRE = (0, 0)


@kept_in(SPRITES)
def face_down(zoom: float) -> Sprite:
    """The back of a marker: a red disc with a question mark."""
    pen = Pen.around(PLACE_RADIUS + 8, zoom)
    pen.disc(CENTRE, PLACE_RADIUS, DARK_RED)
    pen.disc((0, -0.6), PLACE_RADIUS - 1.6, "#dc4a3a")
    pen.disc((0, 0.4), PLACE_RADIUS - 2.2, RED)
    pen.ring(CENTRE, PLACE_RADIUS - 4.2, 1.2, GOLD)
    pen.text((0, 1.2), "?", Face.SERIF, 31, DARK_RED)
    pen.text(CENTRE, "?", Face.SERIF, 31, "#ffe9a8")
    pen.shadow(2, INK + "a0", drop=2)
    return pen.sprite()


@kept_in(SPRITES)
def face_up(name: str, zoom: float) -> Sprite:
    """A marker that has been turned. It lies flat and pale inside the red rim of its place."""
    pen = Pen.around(PLACE_RADIUS, zoom)
    pen.disc(CENTRE, PLACE_RADIUS - 3, PAPER)
    pen.paste(icon(name, zoom, 0.92))
    if name != "diamond":
        pen.disc(CENTRE, PLACE_RADIUS - 3, PAPER + ("70" if name == "blank" else "28"))
    return pen.sprite()


@kept_in(SPRITES)
def highlighted(name: str, zoom: float) -> Sprite:
    """The marker just turned, in a burst of light."""
    pen = Pen.around(54, zoom)
    pen.polygon(star(14, 44, 29), "#ffe066")
    pen.outline(star(14, 44, 29), 1.2, DARK_GOLD)
    pen.shadow(4, WHITE, spread=1.6)
    pen.discs(CENTRE, (PLACE_RADIUS + 4, RED), (PLACE_RADIUS + 1.5, WHITE))
    pen.paste(icon(name, zoom, 1.2))
    return pen.sprite()


@kept_in(SPRITES)
def revealed(name: str, zoom: float) -> Sprite:
    """A marker that nobody turned, shown when the game is over. It keeps the red and gold of its back."""
    pen = Pen.around(PLACE_RADIUS + 8, zoom)
    pen.paste(face_down(zoom))
    pen.disc(CENTRE, PLACE_RADIUS - 6.6, WHITE)
    pen.paste(icon(name, zoom, 0.84))
    return pen.sprite()


@kept_in(SPRITES)
def badge(name: str, zoom: float, size: float = 1) -> Sprite:
    """A marker off the board: carried by a pawn, or shown in a panel."""
    pen = Pen.around(23, zoom * size)
    pen.discs(CENTRE, (22, INK), (20.6, GOLD), (18.4, WHITE))
    pen.paste(icon(name, zoom * size, 0.92))
    return pen.sprite(zoom)


@kept_in(SPRITES)
def promising(zoom: float) -> Sprite:
    """The back of a marker where the diamond can still be, when it can't be everywhere: it shines."""
    pen = Pen.around(PLACE_RADIUS + 22, zoom)
    pen.polygon(star(12, PLACE_RADIUS + 14, PLACE_RADIUS + 3), "#ffd91f")
    pen.outline(star(12, PLACE_RADIUS + 14, PLACE_RADIUS + 3), 1.6, INK)
    pen.paste(face_down(zoom))
    return pen.sprite()


@kept_in(SPRITES)
def ruled_out(zoom: float) -> Sprite:
    """The back of a marker that can't be the diamond: it is grey."""
    pen = Pen.around(PLACE_RADIUS + 2, zoom)
    pen.discs(CENTRE, (PLACE_RADIUS + 0.5, "#6f675e"), (PLACE_RADIUS - 1.6, "#a59c8f"))
    pen.text(CENTRE, "?", Face.SERIF, 31, PAPER)
    return pen.sprite()


@kept_in(SPRITES)
def compass_arrow(arrow: Arrow, zoom: float, size: float = 1) -> Sprite:
    """The disc that a turned marker becomes under the house rule `compass`."""
    pen, bearing = Pen.around(32, zoom * size), 90 * list(Arrow).index(arrow)
    pen.discs(CENTRE, (29, WHITE), (26.5, NAVY))
    # Each corner is so far ahead, and so far to the right.
    corners = ((22, 0), (1, 19), (1, 7), (-19, 7), (-19, -7), (1, -7), (1, -19))
    pen.polygon([polar(right, bearing + 90, polar(ahead, bearing)) for ahead, right in corners], WHITE)
    return pen.sprite(zoom)
