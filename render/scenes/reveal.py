"""A marker's own picture: on offer, and then face up. It names nobody."""

from inspect import unwrap
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.rules.editions import Edition, Marker
from engine.rules.events import Stole, Turned
from engine.rules.reveals import Reveal
from engine.rules.view import PublicView
from locales import text
from render.canvas.fonts import Face
from render.canvas.geometry import Box, Point, star
from render.canvas.icons import icon
from render.canvas.lettering import words
from render.canvas.palette import GOLD, INK, NAVY, PAPER, WHITE
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, kept_in, paste_stamps
from render.pieces.dice import die
from render.pieces.markers import compass_arrow, cross_out, face_down, ruled_out
from render.pieces.recent import just_thrown
from render.scenes.card import DULL, STYLES, VALID, Style, glow, rays
from render.scenes.panels import tally
from render.wording import is_narrowed, marker_id, meaning

WIDTH, HEIGHT = 720, 540
TALLY_ZOOM = 1.9
TURNING = Style("#3a2416", "#a9781c")

# Without its cache: the bot keeps these finished pictures, so their large art need not be kept as well.
_icon = unwrap(icon)


class Scene(NamedTuple):
    """What the picture has: its colours, a marker's icon, and two lines."""

    style: Style
    art: str
    headline: str
    detail: str = ""


def on_offer(view: PublicView, language: str) -> Image.Image:
    """The marker that a pawn has reached: its place, the throw that led there, and what it may be."""
    spot, thrown = view.player.spot, just_thrown(view)
    image = _offering().image.copy()
    back = ruled_out if is_narrowed(view) and spot not in view.diamond_places else face_down
    name = words(view.edition.board.name(spot, language), Face.SERIF, 72, 1, WIDTH - 70, "centre")
    stamps = [
        name.at((WIDTH / 2, 70), WHITE),
        back(4.8).at(((WIDTH / 2 + (90 if thrown else 0)) / 4.8, 240 / 4.8)),
        *tally(view, (WIDTH / 2 / TALLY_ZOOM, 425 / TALLY_ZOOM), TALLY_ZOOM),
    ]
    if thrown:  # With a caption, or it would look like a try for the marker.
        caption = words(text(language, "picture-way-here"), Face.SANS, 42, 1, 260, "centre")
        stamps += [die(thrown.die, 1, 2.6).at((170, 218)), caption.at((170, 325), WHITE)]
    paste_stamps(image, stamps)
    return image


def turned(edition: Edition, reveal: Reveal, language: str) -> Image.Image:
    """What came of it: the marker and what it means, or a theft."""
    scene, outcome, pointed = _scene(edition, reveal, language), reveal.outcome, reveal.pointed
    middle = (WIDTH / 2 - (150 if pointed else 0), 195)
    pen = _ground(scene.style, middle)
    pen.paste(_icon(scene.art, 1, 10), middle)
    if scene.art == "diamond":
        for x, y, size in ((-225, -95, 40), (230, 60, 46), (205, -115, 24), (-185, 95, 26)):
            pen.polygon([(middle[0] + x + a, middle[1] + y + b) for a, b in star(4, size, size / 4)], WHITE)
    if isinstance(outcome, Stole):
        pen.paste(_icon("robber", 1, 6.4), (middle[0], middle[1] - 45))
    elif isinstance(outcome, Turned) and outcome.void:
        cross_out(pen, 165, middle)
    if pointed:
        pen.paste(compass_arrow(pointed.arrow, 1, 4.3), (WIDTH - 165, 165))
        reading = text(language, "picture-compass", arrow=pointed.arrow, count=pointed.places_left)
        pen.box(Box(WIDTH - 320, 296, WIDTH - 22, 346), NAVY, 12)
        pen.tint(words(reading, Face.SANS, 38, 1, 284, "centre"), (WIDTH - 171, 321), WHITE)
    room = WIDTH - 70
    pen.tint(words(scene.headline, Face.SERIF, 88, 1, room, "centre"), (WIDTH / 2, 400), scene.style.headline)
    pen.tint(words(scene.detail, Face.SANS, 62, 1, room, "centre"), (WIDTH / 2, 475), scene.style.detail)
    return pen.image


def _scene(edition: Edition, reveal: Reveal, language: str) -> Scene:
    if not isinstance(found := reveal.outcome, Turned):
        lines = text(language, "picture-card-stolen"), text(language, "picture-card-hurry")
        return Scene(STYLES[Marker.DIAMOND], "diamond", *lines)
    is_visa, art = reveal.starts_a_run and found.marker is Marker.VISA, marker_id(edition, found.marker)
    detail = meaning(edition, found, language, starts_a_run=reveal.starts_a_run)
    style = VALID if is_visa else STYLES.get(found.marker, DULL)
    return Scene(style, art, text(language, f"picture-card-{art}"), detail)


@kept_in(SPRITES)
def _offering() -> Sprite:
    pen = _ground(TURNING, (WIDTH / 2, 240))
    pen.box(Box(34, 378, WIDTH - 34, HEIGHT - 26), PAPER, 14)
    return Sprite(pen.image, 1)


def _ground(style: Style, light: Point) -> Pen:
    pen = Pen(Image.new("RGB", (WIDTH, HEIGHT), style.ground), 1)
    pen.tint(rays(470, 0.5, 1), light, style.glow)
    pen.tint(glow(225, 1), light, style.glow)
    for inset, width, colour in ((0, 7, INK), (7, 6, GOLD), (13, 2, PAPER)):
        ImageDraw.Draw(pen.image).rectangle(
            (inset, inset, WIDTH - 1 - inset, HEIGHT - 1 - inset), None, colour, width
        )
    return pen
