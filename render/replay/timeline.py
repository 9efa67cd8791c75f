"""Which moment of a game each frame of its replay shows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.events import Moved
from engine.rules.view import PublicView
from render.pieces.news import just_turned

FRAMES = 325
FINALE = 8
"""The last beats, which are never hurried."""


class Beat(NamedTuple):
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


class Moment(NamedTuple):
    beat: Beat
    share: float
    """How much of the beat has passed."""
    hurried: bool
    """Whether the beat is over too soon for the eye to follow."""


def moments(views: Sequence[PublicView]) -> Iterator[Moment]:
    """One for each frame, and at most `FRAMES` of them."""
    beats = list(_beats(views))
    frame, start = 1, 0.0
    for beat, length in zip(beats, _lengths(beats), strict=True):
        while frame <= start + length:
            yield Moment(beat, (frame - start) / length, hurried=length < 2)
            frame += 1
        start += length


def _beats(views: Sequence[PublicView]) -> Iterator[Beat]:
    for before, after in pairwise(views):
        player = after.players[before.seat]
        if player.spot != before.player.spot:
            yield Beat(before, after, player.last_move)
        elif len(after.turned) > len(before.turned):
            yield Beat(before, after, None)


def _lengths(beats: Sequence[Beat]) -> list[float]:
    """In frames. A long game is hurried, but every marker is seen to turn, and the end plays in full."""
    least = [beat.frames if i >= len(beats) - FINALE else _least(beat) for i, beat in enumerate(beats)]
    wanted = [beat.frames - floor for beat, floor in zip(beats, least, strict=True)]
    # The race home is hurried half as much as the search.
    wanted = [it if beat.before.diamond_found else it / 2 for beat, it in zip(beats, wanted, strict=True)]
    pace = (FRAMES - sum(least)) / (sum(wanted) or 1)
    return [min(beat.frames, floor + it * pace) for beat, floor, it in zip(beats, least, wanted, strict=True)]


def _least(beat: Beat) -> float:
    return 0 if beat.move else beat.frames * 0.4
