"""A whole game as an animation."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace
from PIL import Image

from engine.rules.editions import Marker
from engine.rules.events import Event, Turned
from engine.rules.view import PublicView
from render.canvas.geometry import between
from render.canvas.sprites import Stamp, paste_stamps
from render.map.labels import labels_of
from render.map.layout import layout_of
from render.map.sheet import sheet
from render.pieces import markers
from render.pieces.pawns import pawn
from render.pieces.placement import Placement, place_pawns
from render.pieces.recent import CardEvent
from render.pieces.stamps import marker_stamps, pawn_stamps
from render.pieces.trails import trails
from render.replay.gif import GifWriter
from render.replay.timeline import Clip, Frame, frames_of
from render.scenes.card import card
from render.scenes.panels import printable
from render.scenes.whole_map import background, whole_map
from render.wording import check, marker_id

ZOOM = 0.625
FIRST_FRAME_MS, FRAME_MS, LAST_FRAME_MS = 1000, 80, 3000
ROOM_BEFORE_ENDING = 7 * 2**20
"""In bytes. No frame is as large as the mebibyte that is left."""


def draw_replay(views: Sequence[PublicView], names: Sequence[str], language: str) -> bytes:
    """A GIF of 800 x 800 pixels, at most 30 s and 8 MiB. `views` has every step of a game, first to last.

    Raises `ValueError` for no views, an unknown language or the wrong number of names.
    """
    if not views:
        raise ValueError("a replay needs at least one view")
    first, last = views[0], views[-1]
    check(first, names, language)
    names = printable(names, language)
    ending = whole_map(last, names, language, ZOOM)
    gif = GifWriter(sheet(last.edition, ZOOM).image, _palette_sample(last, ending, names, language))
    beneath, above = _layers(replace(first, last_turn=()), None, names, language)
    gif.add([*beneath, *above, *pawn_stamps(first, place_pawns(first), ZOOM)], FIRST_FRAME_MS)
    for stamps in _frames(views, names, language):
        if gif.size > ROOM_BEFORE_ENDING:
            break
        gif.add(stamps, FRAME_MS)
    gif.add(ending, LAST_FRAME_MS)
    return gif.finish()


def _frames(views: Sequence[PublicView], names: list[str], language: str) -> Iterator[list[Stamp]]:
    for clip, its_frames in groupby(frames_of(views), key=lambda frame: frame.clip):
        scene = _scene(clip)
        beneath, above = _layers(scene, clip.card, names, language)
        for frame in its_frames:
            placements, trail, lifted = placements_at(frame), [], []
            if move := clip.move:
                behind = replace(move, path=move.path[: 1 + int(frame.share * (len(move.path) - 1))])
                trail = [] if frame.hurried else trails(scene, [behind], ZOOM)
                # The moving pawn is stamped again, last and larger, so that it passes over the others.
                lifted = [pawn(scene.pawns[move.seat], ZOOM, 1.15).at(placements[move.seat].point)]
            yield [*beneath, *trail, *above, *pawn_stamps(scene, placements, ZOOM), *lifted]


def _scene(clip: Clip) -> PublicView:
    """The game during the clip, with no die."""
    recent: tuple[Event, ...] = () if clip.move else (clip.event,)
    return replace(clip.before if clip.move else clip.after, this_turn=(), last_turn=recent)


def _layers(
    view: PublicView, event: CardEvent | None, names: list[str], language: str
) -> tuple[list[Stamp], list[Stamp]]:
    """What lies beneath a trail, and what lies above it.

    Nobody's turn is highlighted and no name makes way for a pawn: at this speed both would only flicker.
    """
    labels = labels_of(view.edition, language, prize_taken=view.prize_taken).values()
    return (
        background(view, names, language, ZOOM, None, event),
        [*marker_stamps(view, ZOOM), *(label.stamp(ZOOM) for label in labels)],
    )


def placements_at(frame: Frame) -> list[Placement]:
    """Where the pawns are in a frame, with the one that moves somewhere along its route."""
    before, after, move = frame.clip.before, frame.clip.after, frame.clip.move
    if move is None:
        return place_pawns(after)
    placements, share = place_pawns(before), frame.share
    route = layout_of(before.edition).along(move.way, move.path)
    # A pawn may stand beside its spot, so it eases on to the route and off it again.
    resting = (placements if share < 0.5 else place_pawns(after))[move.seat]
    point = between(route.at(route.length * share), resting.point, max(0, 5 * abs(share - 0.5) - 1.5))
    placements[move.seat] = resting._replace(point=point)
    return placements


def _palette_sample(
    view: PublicView, ending: Sequence[Stamp], names: list[str], language: str
) -> Image.Image:
    """The last frame with all the pieces and cards on it, so that their colours get into the palette."""
    image = sheet(view.edition, ZOOM).image.copy()
    paste_stamps(image, ending)
    # A visa turned by the diamond's carrier gets a dull card, and it is the bright one's colours we need.
    empty_handed = replace(view, players=tuple(replace(it, carries=None) for it in view.players))
    for column, marker in enumerate((Marker.DIAMOND, Marker.VISA)):
        stamps = card(empty_handed, Turned(0, "", marker), names, language, ZOOM)
        paste_stamps(image, stamps, (stamps[0].left - 300 - 250 * column, stamps[0].top - 300))
    image = image.resize((320, 320), Image.Resampling.NEAREST)
    pieces = [markers.face_down(ZOOM), *(pawn(it, ZOOM) for it in view.pawns[: len(view.players)])]
    pieces += [markers.highlighted(marker_id(view.edition, it), ZOOM) for it in view.edition.markers]
    paste_stamps(image, (Stamp(piece, 50 * (i % 3), 50 * (i // 3)) for i, piece in enumerate(pieces)))
    return image
