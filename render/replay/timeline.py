"""Which moment of a game each frame of its replay shows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.rules.board import Way
from engine.rules.events import Moved, Stole, Turned
from engine.rules.view import PublicView
from render.pieces.recent import is_decisive, starts_a_run

FRAMES = 325
LAST_CLIPS = 8
"""So many clips at the end are never hurried."""
CARD_FRAMES = 16
"""Long enough to read a card."""
ROOM_FOR_HURRIED = 60
"""Frames that are kept for the moves, however many cards and markers there are."""


class Clip(NamedTuple):
    """One event with something to see, and the game before and after the step that it belongs to."""

    before: PublicView
    after: PublicView
    event: Moved | Turned | Stole

    @property
    def move(self) -> Moved | None:
        """The event, if it is a move."""
        return self.event if isinstance(self.event, Moved) else None

    @property
    def card(self) -> Turned | Stole | None:
        """The event, if it changes who can win. A card for every marker would only flicker at this speed."""
        if isinstance(self.event, Moved):
            return None
        return self.event if is_decisive(self.event) or starts_a_run(self.after, self.event) else None

    @property
    def frames(self) -> float:
        """How long it lasts when there is no hurry."""
        if self.move:
            return 10 if self.move.way is Way.AIR else len(self.move.path) + 1
        return CARD_FRAMES if self.card else 7


class Frame(NamedTuple):
    """One picture of the animation."""

    clip: Clip
    share: float
    """How much of the clip has passed."""
    hurried: bool
    """Whether the clip is over too soon for the eye to follow."""


def frames_of(views: Sequence[PublicView]) -> Iterator[Frame]:
    """The frames of the game that `views` are the steps of, and at most `FRAMES` of them."""
    clips = list(_clips(views))
    number, start = 1, 0.0
    for clip, length in zip(clips, _lengths(clips), strict=True):
        while number <= start + length:
            yield Frame(clip, (number - start) / length, hurried=length < 2)
            number += 1
        start += length


def _clips(views: Sequence[PublicView]) -> Iterator[Clip]:
    for before, after in pairwise(views):
        # Abandoning a game gives one more view, in which nothing has happened.
        if after.step != before.step:
            happened = (after.this_turn or after.last_turn)[len(before.this_turn) :]
            yield from (Clip(before, after, it) for it in happened if isinstance(it, Moved | Turned | Stole))


def _lengths(clips: Sequence[Clip]) -> list[float]:
    """In frames. A long game is hurried, but every marker is seen to turn, and the end plays in full."""
    least = [clip.frames if i >= len(clips) - LAST_CLIPS else _least(clip) for i, clip in enumerate(clips)]
    # The diamond can be stolen any number of times, so even the shortest lengths may not all fit.
    squeeze = min(1, (FRAMES - ROOM_FOR_HURRIED) / (sum(least) or 1))
    least = [it * squeeze for it in least]
    wanted = [clip.frames - floor for clip, floor in zip(clips, least, strict=True)]
    # The race home is hurried half as much as the search.
    wanted = [it if clip.before.diamond_found else it / 2 for clip, it in zip(clips, wanted, strict=True)]
    pace = (FRAMES - sum(least)) / (sum(wanted) or 1)
    return [min(clip.frames, floor + it * pace) for clip, floor, it in zip(clips, least, wanted, strict=True)]


def _least(clip: Clip) -> float:
    if clip.move:
        return 0
    if clip.card and is_decisive(clip.card):
        return clip.frames
    return clip.frames * 0.4
