"""Which moment of a game each frame of its replay shows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.events import Moved
from engine.rules.view import PublicView
from render.pieces.recent import just_turned

FRAMES = 325
LAST_CLIPS = 8
"""The last clips, which are never hurried."""


class Clip(NamedTuple):
    """A step with something to see: a move, or else a marker turned."""

    before: PublicView
    after: PublicView
    move: Moved | None

    @property
    def frames(self) -> float:
        """How long it lasts when there is no hurry."""
        if self.move:
            return 10 if self.move.way is Way.AIR else len(self.move.path) + 1
        turned = just_turned(self.after)
        return 14 if turned and turned.marker is Marker.DIAMOND else 7


class Frame(NamedTuple):
    clip: Clip
    share: float
    """How much of the clip has passed."""
    hurried: bool
    """Whether the clip is over too soon for the eye to follow."""


def frames_of(views: Sequence[PublicView]) -> Iterator[Frame]:
    """One for each frame, and at most `FRAMES` of them."""
    clips = list(_clips(views))
    number, start = 1, 0.0
    for clip, length in zip(clips, _lengths(clips), strict=True):
        while number <= start + length:
            yield Frame(clip, (number - start) / length, hurried=length < 2)
            number += 1
        start += length


def _clips(views: Sequence[PublicView]) -> Iterator[Clip]:
    for before, after in pairwise(views):
        player = after.players[before.seat]
        if player.spot != before.player.spot:
            yield Clip(before, after, player.last_move)
        elif len(after.turned) > len(before.turned):
            yield Clip(before, after, None)


def _lengths(clips: Sequence[Clip]) -> list[float]:
    """In frames. A long game is hurried, but every marker is seen to turn, and the end plays in full."""
    least = [clip.frames if i >= len(clips) - LAST_CLIPS else _least(clip) for i, clip in enumerate(clips)]
    wanted = [clip.frames - floor for clip, floor in zip(clips, least, strict=True)]
    # The race home is hurried half as much as the search.
    wanted = [it if clip.before.diamond_found else it / 2 for clip, it in zip(clips, wanted, strict=True)]
    pace = (FRAMES - sum(least)) / (sum(wanted) or 1)
    return [min(clip.frames, floor + it * pace) for clip, floor, it in zip(clips, least, wanted, strict=True)]


def _least(clip: Clip) -> float:
    return 0 if clip.move else clip.frames * 0.4
