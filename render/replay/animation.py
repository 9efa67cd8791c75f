"""A whole game as an animation."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace
from PIL import Image

from engine.rules.view import PublicView
from render.canvas.geometry import between
from render.canvas.sprites import Stamp, press
from render.map.layout import layout_of
from render.map.sheet import sheet
from render.pieces import markers
from render.pieces.news import in_focus, just_turned
from render.pieces.pawns import pawn
from render.pieces.placement import Stance, stand
from render.pieces.stamps import pawn_stamps
from render.pieces.trails import trails
from render.replay.gif import Film
from render.replay.timeline import Beat, Moment, moments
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
    ending = whole_map(last, names, language, stand(last), ZOOM, in_focus(last))
    film = Film(sheet(last.edition, ZOOM).image, _swatch(last, ending))
    # Nobody is in focus on the way: at this speed the highlight would only flicker.
    film.add(whole_map(first, names, language, stand(first), ZOOM, None), FIRST_FRAME_MS)
    for stamps in _frames(views, names, language):
        if film.size > ROOM_BEFORE_ENDING:
            break
        film.add(stamps, FRAME_MS)
    film.add(ending, LAST_FRAME_MS)
    return film.finish()


def _frames(views: Sequence[PublicView], names: Sequence[str], language: str) -> Iterator[list[Stamp]]:
    for beat, its_moments in groupby(moments(views), key=lambda moment: moment.beat):
        scene = _scene(beat)
        beneath = beneath_trails(scene, names, language, ZOOM, None)
        above = above_trails(scene, language, ZOOM)
        for moment in its_moments:
            stances, trail, lifted = stances_at(moment), [], []
            if move := beat.move:
                behind = replace(move, path=move.path[: 1 + int(moment.share * (len(move.path) - 1))])
                trail = [] if moment.hurried else trails(scene.edition, [behind], ZOOM)
                # So that it passes over the other pawns.
                lifted = [pawn(move.seat, ZOOM, 1.15).at(stances[move.seat].point)]
            yield [*beneath, *trail, *above, *pawn_stamps(scene, stances, ZOOM), *lifted]


def _scene(beat: Beat) -> PublicView:
    """The game during the beat, with no die."""
    if beat.move:
        return replace(beat.before, this_turn=(), last_turn=())
    turned = just_turned(beat.after)
    return replace(beat.after, this_turn=(), last_turn=(turned,) if turned else ())


def stances_at(moment: Moment) -> list[Stance]:
    before, after, move = moment.beat
    if move is None:
        return stand(after)
    stances, share = stand(before), moment.share
    route = layout_of(before.edition).along(move.way, move.path)
    # A pawn may stand beside its spot, so it eases on to the route and off it again.
    resting = (stances if share < 0.5 else stand(after))[move.seat]
    point = between(route.at(route.length * share), resting.point, max(0, 5 * abs(share - 0.5) - 1.5))
    stances[move.seat] = resting._replace(point=point)
    return stances


def _swatch(view: PublicView, ending: Sequence[Stamp]) -> Image.Image:
    """The last frame with all the pieces on it, enlarged so that their colours get a share of the palette."""
    image = sheet(view.edition, ZOOM).image.copy()
    press(image, ending)
    image = image.resize((320, 320), Image.Resampling.NEAREST)
    pieces = [markers.face_down(ZOOM), *(pawn(seat, ZOOM) for seat in range(len(view.players)))]
    pieces += [markers.spotlit(marker_id(view.edition, marker), ZOOM) for marker in view.edition.markers]
    press(image, (Stamp(piece, 60 * (i % 5), 60 * (i // 5)) for i, piece in enumerate(pieces)))
    return image
