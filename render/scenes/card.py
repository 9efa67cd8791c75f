"""The large card in the title's place: a marker just turned, a theft of the diamond, or the winner."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageChops

from engine.rules.editions import Marker
from engine.rules.events import Stole, Turned, Won
from engine.rules.view import PublicView
from locales import text
from render.canvas.fonts import Face
from render.canvas.geometry import PAGE, Box, polar, star
from render.canvas.icons import icon
from render.canvas.lettering import words
from render.canvas.palette import DARK_GOLD, GOLD, INK, PAPER, WHITE, Colour
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.layout import HOME_RADIUS, layout_of
from render.pieces.markers import cross_out
from render.pieces.pawns import pawn
from render.pieces.recent import Moment, starts_a_run
from render.wording import marker_id, meaning

CARD = Box(980, 24, 1256, 330)
"""Over Arabia, where no route runs."""
ART = (CARD.centre[0], CARD.top + 88)
FOOTER = CARD.grown(-7)._replace(top=CARD.bottom - 55)
TEXT_ROOM = CARD.width - 26
HEADLINE_SIZE, DETAIL_SIZE = 47, 36
FRAME = 20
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


def card(view: PublicView, moment: Moment, names: Sequence[str], language: str, zoom: float) -> list[Stamp]:
    """The card: a large picture, what it is, what it means, and whose it is."""
    x, extras = CARD.centre[0], []
    match moment:
        case Won():
            style, art, headline = GOLDEN, "", text(language, "picture-card-won")
            home = view.edition.board.name(moment.home, language)
            detail = text(language, "picture-card-home", home=home)
            extras = _winner(view, moment.seat, zoom)
        case Stole():
            style, art, headline = STYLES[Marker.DIAMOND], "diamond", text(language, "picture-card-stolen")
            detail = text(language, "picture-card-from", name=names[moment.victim])
            extras = [icon("robber", zoom, 2.9).at((x, ART[1] - 20))]
        case Turned():
            style = VALID if starts_a_run(view, moment) else STYLES.get(moment.marker, DULL)
            art = marker_id(view.edition, moment.marker)
            headline = text(language, f"picture-card-{art}")
            detail = meaning(view.edition, moment, language, starts_a_run=starts_a_run(view, moment))
    void = isinstance(moment, Turned) and moment.void
    return [
        _face(style, art, void, zoom).at((0, 0)),
        *extras,
        words(headline, Face.SERIF, HEADLINE_SIZE, zoom, TEXT_ROOM, "centre").at(
            (x, CARD.top + 186), style.headline
        ),
        words(detail, Face.SANS, DETAIL_SIZE, zoom, TEXT_ROOM, "centre").at(
            (x, CARD.top + 227), style.detail
        ),
        pawn(view.pawns[moment.seat], zoom, 0.72).at((FOOTER.left + 28, FOOTER.centre[1])),
        words(names[moment.seat], Face.SANS, 33, zoom, FOOTER.width - 66).at(
            (FOOTER.left + 58, FOOTER.centre[1]), INK
        ),
    ]


def sunburst(view: PublicView, moment: Moment, zoom: float) -> Stamp:
    """Rays of light across the map, from where it happened."""
    spot = moment.place if isinstance(moment, Turned) else view.players[moment.seat].spot
    return rays(RAYS, 0.72, zoom).at(layout_of(view.edition).points[spot], "#fffbd8")


def golden_frame(zoom: float) -> list[Stamp]:
    """A frame round the whole picture, in place of its border, which tells of a big moment at any size."""
    far = PAGE - FRAME
    sides = (Box(0, 0, FRAME, PAGE), Box(far, 0, PAGE, PAGE), Box(0, 0, PAGE, FRAME), Box(0, far, PAGE, PAGE))
    return [_frame_side(side, zoom).at((0, 0)) for side in sides]


def _winner(view: PublicView, seat: int, zoom: float) -> list[Stamp]:
    x, y = ART
    carried = marker_id(view.edition, view.players[seat].carries or Marker.DIAMOND)
    return [
        pawn(view.pawns[seat], zoom, 1.7).at((x - 44, y + 26)),
        icon("crown", zoom, 2.5).at((x - 44, y - 38)),
        icon(carried, zoom, 2.7).at((x + 62, y + 16)),
    ]


@kept_in(SPRITES)
def _face(style: Style, art: str, void: bool, zoom: float) -> Sprite:
    pen = Pen.over(CARD.grown(12), zoom)
    pen.box(CARD, INK, 16)
    pen.shadow(4, INK + "90", drop=3)
    pen.box(CARD.grown(-2), PAPER, 14)
    ground = CARD.grown(-7)._replace(bottom=FOOTER.top)
    pen.box(ground, style.ground, 10)
    light = Pen.over(ground.grown(-2), zoom)
    light.tint(rays(190, 0.56, zoom), ART, style.glow)
    light.tint(glow(96, zoom), ART, style.glow)
    pen.paste(light.sprite())
    if art:
        pen.paste(icon(art, zoom, 4.7 if art == "diamond" else 4.2), ART)
    if art == "diamond":
        for x, y, size in ((-98, -48, 19), (100, 30, 22), (92, -56, 11), (-78, 44, 12)):
            pen.polygon([(ART[0] + x + a, ART[1] + y + b) for a, b in star(4, size, size / 4)], WHITE)
    if void:
        cross_out(pen, 72, ART)
    return pen.sprite().with_opaque_middle(19)


def glow(radius: float, zoom: float) -> Sprite:
    """A stencil of a disc that fades towards its rim."""
    reach = round(radius * zoom)
    # Pillow's gradient reaches 181 at the middle of its sides.
    fading = Image.radial_gradient("L").point(lambda it: min(255, max(0, 181 - it) * 5 // 2))
    return Sprite(fading.resize((2 * reach, 2 * reach), Image.Resampling.BILINEAR), zoom, -reach, -reach)


@kept_in(SPRITES)
def rays(radius: float, strength: float, zoom: float) -> Sprite:
    """A stencil of rays of light."""
    disc = glow(radius, zoom)
    pen = Pen(Image.new("L", disc.image.size), zoom, (disc.left, disc.top))
    ink = f"{WHITE}{round(255 * strength):02x}"
    for bearing in range(0, 360, 20):
        pen.polygon([(0, 0), polar(radius, bearing - 5), polar(radius, bearing + 5)], ink)
    pen.disc((0, 0), HOME_RADIUS + 4, "#000000")  # A hole, so that the spot itself stays clear.
    return Sprite(ImageChops.multiply(pen.image, disc.image), zoom, disc.left, disc.top)


@kept_in(SPRITES)
def _frame_side(side: Box, zoom: float) -> Sprite:
    pen = Pen.over(side, zoom, "RGB")
    for inset, colour in ((-2, DARK_GOLD), (2, "#ffd43b"), (FRAME - 6, GOLD), (FRAME - 2.5, INK)):
        pen.box(Box.around(map(side.grown(2).nearest, Box(0, 0, PAGE, PAGE).grown(-inset).corners)), colour)
    return pen.sprite()
