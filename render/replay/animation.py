"""A whole game as an animation."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace
from PIL import Image

from engine.rules.view import PublicView
from render.canvas.geometry import between
from render.canvas.sprites import Stamp, paste_stamps
from render.map.layout import layout_of
from render.map.sheet import sheet
from render.pieces import markers
from render.pieces.pawns import pawn
from render.pieces.placement import Position, place_pawns
from render.pieces.recent import highlighted_seat, just_turned
from render.pieces.stamps import pawn_stamps
from render.pieces.trails import trails
from render.replay.gif import GifWriter
from render.replay.timeline import Clip, Frame, frames_of
from render.scenes.whole_map import above_trails, beneath_trails, whole_map
from render.scenes.wording import check, marker_id, printable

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
    ending = whole_map(last, names, language, place_pawns(last), ZOOM, highlighted_seat(last))
    gif = GifWriter(sheet(last.edition, ZOOM).image, _palette_sample(last, ending))
    # Nobody is in focus on the way: at this speed the highlight would only flicker.
    gif.add(whole_map(first, names, language, place_pawns(first), ZOOM, None), FIRST_FRAME_MS)
    for stamps in _frames(views, names, language):
        if gif.size > ROOM_BEFORE_ENDING:
            break
        gif.add(stamps, FRAME_MS)
    gif.add(ending, LAST_FRAME_MS)
    return gif.finish()


def _frames(views: Sequence[PublicView], names: Sequence[str], language: str) -> Iterator[list[Stamp]]:
    for clip, its_frames in groupby(frames_of(views), key=lambda frame: frame.clip):
        scene = _scene(clip)
        beneath = beneath_trails(scene, names, language, ZOOM, None)
        above = above_trails(scene, language, ZOOM)
        for frame in its_frames:
            positions, trail, lifted = positions_at(frame), [], []
            if move := clip.move:
                behind = replace(move, path=move.path[: 1 + int(frame.share * (len(move.path) - 1))])
                trail = [] if frame.hurried else trails(scene.edition, [behind], ZOOM)
                # So that it passes over the other pawns.
                lifted = [pawn(move.seat, ZOOM, 1.15).at(positions[move.seat].point)]
            yield [*beneath, *trail, *above, *pawn_stamps(scene, positions, ZOOM), *lifted]


def _scene(clip: Clip) -> PublicView:
    """The game during the clip, with no die."""
    if clip.move:
        return replace(clip.before, this_turn=(), last_turn=())
    turned = just_turned(clip.after)
    return replace(clip.after, this_turn=(), last_turn=(turned,) if turned else ())


def positions_at(frame: Frame) -> list[Position]:
    before, after, move = frame.clip
    if move is None:
        return place_pawns(after)
    positions, share = place_pawns(before), frame.share
    route = layout_of(before.edition).along(move.way, move.path)
    # A pawn may stand beside its spot, so it eases on to the route and off it again.
    resting = (positions if share < 0.5 else place_pawns(after))[move.seat]
    point = between(route.at(route.length * share), resting.point, max(0, 5 * abs(share - 0.5) - 1.5))
    positions[move.seat] = resting._replace(point=point)
    return positions


def _palette_sample(view: PublicView, ending: Sequence[Stamp]) -> Image.Image:
    """The last frame with all the pieces on it, enlarged so that their colours get a share of the palette."""
    image = sheet(view.edition, ZOOM).image.copy()
    paste_stamps(image, ending)
    image = image.resize((320, 320), Image.Resampling.NEAREST)
    pieces = [markers.face_down(ZOOM), *(pawn(seat, ZOOM) for seat in range(len(view.players)))]
    pieces += [markers.highlighted(marker_id(view.edition, marker), ZOOM) for marker in view.edition.markers]
    paste_stamps(image, (Stamp(piece, 60 * (i % 5), 60 * (i // 5)) for i, piece in enumerate(pieces)))
    return image
