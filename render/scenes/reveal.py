"""A marker's own picture: on offer, and then face up. It names nobody."""

from PIL import Image, ImageDraw

from engine.rules.editions import Edition
from engine.rules.events import Turned
from engine.rules.reveals import Reveal
from engine.rules.view import PublicView
from locales import text
from render.canvas.fonts import Face
from render.canvas.geometry import Box
from render.canvas.palette import DARK_GOLD, GOLD, INK, NAVY, PAPER, WHITE, Colour
from render.canvas.pen import Pen, band, words
from render.canvas.sprites import SPRITES, Sprite, kept_in, paste_stamps
from render.pieces.markers import face_down, ruled_out
from render.pieces.pawns import die
from render.pieces.recent import just_thrown
from render.scenes.card import face, find, light, theft
from render.scenes.panels import tally
from render.wording import is_narrowed

WIDTH, HEIGHT = 720, 540
GROUND = Box(0, 0, WIDTH, HEIGHT).grown(-15)
"""What the frame leaves."""
TALLY_ZOOM = 1.9


def on_offer(view: PublicView, language: str) -> Image.Image:
    """The marker that a pawn has reached: its place, the throw that led there, and what it may be."""
    spot, thrown = view.player.spot, just_thrown(view)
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
    image = _offering().image.copy()
    paste_stamps(image, stamps)
    return image


def turned(edition: Edition, reveal: Reveal, language: str) -> Image.Image:
    """What came of it: the marker and what it means, or a theft."""
    if isinstance(reveal.outcome, Turned):
        news = find(edition, reveal.outcome, language, starts_a_run=reveal.starts_a_run)
    else:
        news = theft(text(language, "picture-card-hurry"), language)
    image, pointed = _framed(news.style.ground), reveal.pointed
    stamps = face(news, GROUND, 1, pointed.arrow if pointed else None)
    if pointed:
        reading = text(language, "picture-compass", arrow=pointed.arrow, count=pointed.places_left)
        line = words(reading, Face.SANS, 38, 1, 284, "centre")
        stamps += [band(298, 46, NAVY, 1, 12).at((397, 288)), line.at((546, 311), WHITE)]
    paste_stamps(image, stamps)
    return image


@kept_in(SPRITES)
def _offering() -> Sprite:
    pen = Pen(_framed("#3a2416"), 1)
    pen.paste(light(GROUND, (WIDTH / 2, 240), 1), colour=DARK_GOLD)
    pen.box(Box(34, 378, WIDTH - 34, HEIGHT - 26), PAPER, 14)
    return Sprite(pen.image, 1)


def _framed(ground: Colour) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), ground)
    for width, colour in ((15, PAPER), (13, GOLD), (7, INK)):
        ImageDraw.Draw(image).rectangle((0, 0, WIDTH - 1, HEIGHT - 1), None, colour, width)
    return image
