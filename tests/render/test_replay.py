from math import dist

import pytest
from msgspec.structs import replace
from PIL import ImageSequence

from engine import apply, public_view
from engine.rules.actions import Action
from engine.rules.events import Stole
from engine.rules.play import abandon
from render.map.layout import layout_of
from render.picture import compose
from render.replay import animation
from render.replay.animation import draw_replay
from render.replay.timeline import CARD_FRAMES, FRAMES, LAST_CLIPS, frames_of
from tests.games import random_states, reference_games, states_of
from tests.render.scenes import NAMES, before_a_theft, difference, opened


@pytest.fixture(scope="module")
def endless():
    games = list(random_states("finnish", 5, seed=3, limit=2000))
    assert games[-1].step == 2000
    return [public_view(game) for game in [*games, abandon(games[-1])]]


@pytest.fixture(scope="module")
def short():
    return [public_view(game) for game in states_of(min(reference_games(), key=lambda it: len(it["steps"])))]


def replay(views):
    return draw_replay(views, NAMES[: len(views[0].players)], "sv")


def played(gif):
    """How many seconds it lasts, and its last frame."""
    image = opened(gif)
    seconds = sum(frame.info["duration"] for frame in ImageSequence.Iterator(image)) / 1000
    image.seek(image.n_frames - 1)
    return seconds, image.convert("RGB")


def test_two_thousand_steps_take_half_a_minute_and_leave_no_smears(endless):
    gif = replay(endless)
    seconds, last = played(gif)
    assert opened(gif).format == "GIF"
    assert len(gif) <= 8 * 2**20
    assert 28 <= seconds <= 30
    assert last == played(replay(endless[-1:]))[1]


def test_a_replay_ends_on_the_final_picture(short):
    _, last = played(replay(short))
    final = compose(short[-1], NAMES[: len(short[0].players)], "sv")
    assert difference(last.reduce(10), final.reduce(16)) < 3
    assert last == played(replay(short[-1:]))[1]


@pytest.mark.parametrize("steps", [0, 3])
def test_a_game_that_was_abandoned_early_has_a_short_replay(steps):
    games = list(random_states("swedish", 2, seed=1, limit=steps))
    seconds, _ = played(replay([public_view(game) for game in [*games[:-1], abandon(games[-1])]]))
    assert 4 <= seconds < 7


def test_a_pawn_travels_along_its_route_rather_than_jumping(short):
    move = next(it.clip.move for it in frames_of(short) if it.clip.move and len(it.clip.move.path) > 3)
    way = [animation.placements_at(it)[move.seat].point for it in frames_of(short) if it.clip.move is move]
    points = layout_of(short[0].edition).points
    for spot in move.path[1:-1]:
        assert min(dist(points[spot], point) for point in way) < 30


def test_however_long_the_game_every_marker_is_seen_to_turn_and_the_end_is_not_hurried(endless):
    shown = list(frames_of(endless))
    assert len(shown) <= FRAMES
    turned = {len(it.clip.after.turned) for it in shown if it.clip.move is None}
    assert turned == set(range(1, len(endless[-1].turned) + 1))
    assert not any(it.hurried for it in shown[-3 * LAST_CLIPS :])


def test_a_theft_gets_its_card_for_long_enough_to_read():
    before = before_a_theft()
    after, _ = apply(before, Action.parse("move:darfur-suakin-2"))
    # A step that was taken back leaves a gap in the numbers.
    views = [
        public_view(before),
        public_view(replace(after, step=5)),
        public_view(abandon(replace(after, step=5))),
    ]
    assert sum(isinstance(it.clip.card, Stole) for it in frames_of(views)) == CARD_FRAMES
    frames = ImageSequence.Iterator(opened(replay(views)))
    assert sum(is_golden(frame) for frame in frames) == CARD_FRAMES


def is_golden(frame):
    red, _, blue = frame.convert("RGB").getpixel((5, 400))
    return red > 200 and blue < 120


def test_any_number_of_thefts_fits():
    before = before_a_theft()
    after, _ = apply(before, Action.parse("move:darfur-suakin-2"))
    frames = list(
        frames_of(
            [public_view(before), public_view(replace(after, this_turn=(), last_turn=(Stole(0, 1),) * 60))]
        )
    )
    assert len(frames) <= FRAMES
    assert frames[-1].share > 0.5


def test_a_replay_that_grows_too_large_skips_to_its_ending(short, monkeypatch):
    whole_seconds, ending = played(replay(short))
    monkeypatch.setattr(animation, "ROOM_BEFORE_ENDING", 1000)
    seconds, last = played(replay(short))
    assert seconds < whole_seconds
    assert last == ending


def test_a_replay_refuses_no_views_and_the_wrong_number_of_names(short):
    with pytest.raises(ValueError, match="at least one view"):
        draw_replay([], [], "sv")
    with pytest.raises(ValueError, match="names"):
        draw_replay(short, [], "sv")
