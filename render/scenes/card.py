"""The card on the whole map: a marker just turned, a theft of the diamond, or the winner."""

from collections.abc import Sequence
from inspect import unwrap
from typing import NamedTuple

from PIL import Image, ImageChops

from engine.rules.compass import Arrow
from engine.rules.editions import Edition, Marker
from engine.rules.events import Stole, Turned, Won
from engine.rules.view import PublicView
from locales import text
from render.canvas.fonts import Face
from render.canvas.geometry import Box, Point, polar, star
from render.canvas.icons import icon
from render.canvas.palette import INK, WHITE, Colour
from render.canvas.pen import Pen, band, words
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.layout import HOME_RADIUS, layout_of
from render.map.ornaments import plaque
from render.pieces.markers import compass_arrow
from render.pieces.pawns import pawn
from render.pieces.recent import CardEvent, starts_a_run
from render.wording import marker_id, meaning, turned_id

CARD = Box(980, 24, 1256, 330)
"""Over Arabia, where no route runs."""
LARGE_CARD = Box(24, 906, 396, 1256)
"""In the open sea. A lone player's find has no picture of its own, so its card must be read at a glance."""
HEADLINE_SIZE, DETAIL_SIZE = 47, 36
FACE_HEIGHT = 244
"""The sizes of a card's art and words are those on a face this high. On a higher one they grow with it."""
RAYS = 330
"""How far the light reaches across the map."""


class Style(NamedTuple):
    """A card's colours."""

    ground: Colour
    glow: Colour
    headline: Colour = WHITE
    detail: Colour = "#ffe066"


GOLDEN = Style("#f2b21d", "#fff3b8", INK, INK)
DULL = Style("#cfc6b4", "#f3eddd", INK, INK)
VALID = Style("#0f6f78", "#8fe3da")
STYLES = {
    Marker.DIAMOND: Style("#0d2a63", "#5aa8f0"),
    Marker.RUBY: Style("#8c0f2e", "#ffc2cf"),
    Marker.EMERALD: Style("#0a5c36", "#c0f5d6"),
    Marker.TOPAZ: Style("#9c4f06", "#fff0b0"),
    Marker.ROBBER: Style("#1c1a1e", "#ff5a3c", detail="#ff9d8a"),
}


class News(NamedTuple):
    """What a card tells: its colours, its two lines, and its icons from the bottom up."""

    style: Style
    title: str
    detail: str
    icons: Sequence[str] = ()


def find(edition: Edition, turned: Turned, language: str, *, starts_a_run: bool) -> News:
    """What a card tells of a marker."""
    style = STYLES.get(turned.marker, VALID if starts_a_run else DULL)
    title = text(language, f"picture-card-{marker_id(edition, turned.marker)}")
    detail = meaning(edition, turned, language, starts_a_run=starts_a_run)
    return News(style, title, detail, [turned_id(edition, turned)])


def theft(detail: str, language: str) -> News:
    """What a card tells of a theft."""
    return News(STYLES[Marker.DIAMOND], text(language, "picture-card-stolen"), detail, ["diamond", "robber"])


def card_box(view: PublicView) -> Box:
    """Where the game's cards lie."""
    return LARGE_CARD if len(view.players) == 1 else CARD


def card(view: PublicView, event: CardEvent, names: Sequence[str], language: str, zoom: float) -> list[Stamp]:
    """The card: a large picture, what it is, what it means, and whose it is, or for one player its arrow."""
    match event:
        case Won():
            home = text(language, "picture-card-home", home=view.edition.board.name(event.home, language))
            news = News(GOLDEN, text(language, "picture-card-won"), home)
        case Stole():
            news = theft(text(language, "picture-card-from", name=names[event.victim]), language)
        case Turned():
            news = find(view.edition, event, language, starts_a_run=starts_a_run(view, event))
    box, footer, arrow = card_box(view), [], None
    ground = box.grown(-7)
    if box is CARD:
        ground, y = ground._replace(bottom=box.bottom - 55), box.bottom - 31
        name = words(names[event.seat], Face.SANS, 33, zoom, ground.width - 66)
        piece = pawn(view.pawns[event.seat], zoom, 0.72)
        footer = [piece.at((box.left + 35, y)), name.at((box.left + 65, y), INK)]
    elif isinstance(event, Turned):
        arrow = view.arrows.get(event.place)
    return [
        plaque(box, zoom).at((0, 0)),
        band(ground.width, ground.height, news.style.ground, zoom).at((ground.left, ground.top)),
        *face(news, ground, zoom, arrow),
        *(_winner(view, event.seat, ground, zoom) if isinstance(event, Won) else []),
        *footer,
    ]


def face(news: News, ground: Box, zoom: float, arrow: Arrow | None = None) -> list[Stamp]:
    """What stands on a card's `ground`: icons in rays of light, any compass arrow, and two lines."""
    size, middle, room = ground.height / FACE_HEIGHT, ground.centre[0], 0.945 * ground.width
    x, y = middle - (0.23 * ground.width if arrow else 0), ground.top + 81 * size
    stamps = [light(ground, (x, y), zoom).at((0, 0), news.style.glow)]
    largest = ground.width / 78 if arrow else 4.4 * size
    # A second icon is the mask that the diamond wears when it is stolen.
    for name, scale, lift in zip(news.icons, (largest, 0.64 * largest), (0, 20), strict=False):
        stamps.append(icon(name, zoom, scale).at((x, y - lift * size)))
    if "diamond" in news.icons:
        for across, down, reach in ((-22, -11, 4.3), (23, 7, 5), (21, -13, 2.5), (-18, 10, 2.7)):
            stamps.append(_sparkle(reach * largest, zoom).at((x + across * largest, y + down * largest)))
    if arrow:
        disc = compass_arrow(arrow, zoom, ground.width / 168)
        stamps.append(disc.at((middle + 0.27 * ground.width, y - 8 * size)))
    title = words(news.title, Face.SERIF, HEADLINE_SIZE * size, zoom, room, "centre")
    detail = words(news.detail, Face.SANS, DETAIL_SIZE * size, zoom, room, "centre")
    stamps.append(title.at((middle, ground.top + 179 * size), news.style.headline))
    return [*stamps, detail.at((middle, ground.top + 220 * size), news.style.detail)]


def sunburst(view: PublicView, event: CardEvent, zoom: float) -> Stamp:
    """Rays of light across the map, from where it happened."""
    spot = event.place if isinstance(event, Turned) else view.players[event.seat].spot
    return _rays(RAYS, 0.72, zoom).at(layout_of(view.edition).points[spot], "#fffbd8")


@kept_in(SPRITES)
def light(ground: Box, source: Point, zoom: float) -> Sprite:
    """A stencil of a glow and its rays, cut off at the edges of `ground`."""
    pen = Pen.over(ground.grown(-1), zoom, "L")
    # Without its cache: only the finished stencil is wanted again.
    pen.paste(unwrap(_rays)(0.82 * ground.height, 0.54, zoom), source, WHITE)
    pen.paste(_glow(0.4 * ground.height, zoom), source, WHITE)
    return pen.sprite()


def _winner(view: PublicView, seat: int, ground: Box, zoom: float) -> list[Stamp]:
    size = ground.height / FACE_HEIGHT
    x, top = ground.centre[0], ground.top
    carried = marker_id(view.edition, view.players[seat].carries or Marker.DIAMOND)
    return [
        pawn(view.pawns[seat], zoom, 1.7 * size).at((x - 44 * size, top + 107 * size)),
        icon("crown", zoom, 2.5 * size).at((x - 44 * size, top + 43 * size)),
        icon(carried, zoom, 2.7 * size).at((x + 62 * size, top + 97 * size)),
    ]


@kept_in(SPRITES)
def _sparkle(reach: float, zoom: float) -> Sprite:
    pen = Pen.around(reach, zoom)
    pen.polygon(star(4, reach, reach / 4), WHITE)
    return pen.sprite()


def _glow(radius: float, zoom: float) -> Sprite:
    """A stencil of a disc that fades towards its rim."""
    reach = round(radius * zoom)
    # Pillow's gradient reaches 181 at the middle of its sides.
    fading = Image.radial_gradient("L").point(lambda it: min(255, max(0, 181 - it) * 5 // 2))
    return Sprite(fading.resize((2 * reach, 2 * reach), Image.Resampling.BILINEAR), zoom, -reach, -reach)


@kept_in(SPRITES)
def _rays(radius: float, strength: float, zoom: float) -> Sprite:
    """A stencil of rays of light."""
    disc = _glow(radius, zoom)
    pen = Pen(Image.new("L", disc.image.size), zoom, (disc.left, disc.top))
    ink = "#" + 3 * f"{round(255 * strength):02x}"
    for bearing in range(0, 360, 20):
        pen.polygon([(0, 0), polar(radius, bearing - 5), polar(radius, bearing + 5)], ink)
    pen.disc((0, 0), HOME_RADIUS + 4, "#000000")  # A hole, so that the spot itself stays clear.
    return Sprite(ImageChops.multiply(pen.image, disc.image), zoom, disc.left, disc.top)
