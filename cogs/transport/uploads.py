"""A priority queue for uploads, so that they take turns on a slow line instead of all timing out together.

How many may go at once follows the line, as TCP's window does: one more after an upload that was quick, and
fewer after one that had to share.
"""

import asyncio
import heapq
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import IntEnum, auto
from itertools import count

from cogs.transport.message import Attachment
from engine.timings import Seconds

WIDEST = 64
"""The most that the window grows to."""
KEPT_FOR_MOVES = 2
"""Slots beyond the window, so that a move need not wait for a lesser upload to finish."""
BACKGROUND_AT_ONCE = 2
"""Slots for what nobody is waiting for: enough to keep the line busy. A wide window gives it a quarter."""
SLACK: Seconds = 1
"""An upload that takes this much longer than the quickest of late had to share the line."""
SLOW: Seconds = 1.5


class Priority(IntEnum):
    """Whose upload goes first, the most urgent first."""

    MOVE = auto()
    """A board that a player has just changed."""
    DM = auto()
    """A picture in a DM that calls a player."""
    LOOK = auto()
    """A picture or file that somebody asked for without changing anything."""
    BACKLOG = auto()
    """A board that the outbox posts unasked."""
    REPLAY = auto()


class UploadQueue:
    """Hands out slots for uploads: by priority, and then in order of arrival."""

    def __init__(self) -> None:
        self.window = 2
        """How many uploads the line is taken to carry at once."""
        self._waiting: list[tuple[Priority, int, Slot]] = []
        self._arrivals = count()
        self._held: dict[Slot, asyncio.TimerHandle] = {}
        self._durations: deque[Seconds] = deque(maxlen=50)

    @property
    def is_brisk(self) -> bool:
        """Whether there is time for show: nobody is waiting, and the latest uploads were quick."""
        return not self._waiting and max(list(self._durations)[-3:], default=0) < SLOW

    @asynccontextmanager
    async def sending(self, priority: Priority, picture: Attachment | None) -> AsyncIterator[None]:
        """Wait for a slot, and upload `picture` in the block. With no picture there is no wait."""
        if picture is None:
            yield
            return
        async with self.slot(priority) as slot:
            with slot.sending(picture):
                yield

    @asynccontextmanager
    async def slot(self, priority: Priority) -> AsyncIterator["Slot"]:
        """Wait for a slot, for a caller that draws its picture only then, so that it is not stale."""
        slot = Slot(self, priority)
        heapq.heappush(self._waiting, (priority, next(self._arrivals), slot))
        self._grant()
        try:
            await slot.granted
            yield slot
        finally:
            self.release(slot)

    def release(self, slot: "Slot") -> None:
        """Pass a slot on to the next in line. Doing so twice is harmless."""
        if timer := self._held.pop(slot, None):
            timer.cancel()
            self._grant()

    def record(self, duration: Seconds, *, arrived: bool) -> None:
        """Fit the window to how long an upload took. One that failed at once says nothing of the line."""
        if duration > min(self._durations, default=duration if arrived else 0) + SLACK:
            self.window = max(self.window * 3 // 4, 1)
        elif not arrived:
            return
        elif len(self._held) >= self.window:
            self.window = min(self.window + 1, WIDEST)
        self._durations.append(duration)

    def _grant(self) -> None:
        while self._waiting:
            slot = self._waiting[0][-1]
            if not slot.granted.cancelled():
                if not self._has_room(slot.priority):
                    break
                # An upload that hangs, or waits out its channel's rate limit, must not hold up the others.
                self._held[slot] = asyncio.get_running_loop().call_later(self._patience(), self.release, slot)
                slot.granted.set_result(None)
            heapq.heappop(self._waiting)

    def _has_room(self, priority: Priority) -> bool:
        if priority is Priority.MOVE:
            return len(self._held) < self.window + KEPT_FOR_MOVES
        held = [slot.priority for slot in self._held]
        if priority >= Priority.BACKLOG:
            # One fewer during a move, which then has more of the line and the processor.
            allowed = max(BACKGROUND_AT_ONCE, self.window // 4) - (Priority.MOVE in held)
            if sum(it >= Priority.BACKLOG for it in held) >= allowed:
                return False
        return len(held) < self.window

    def _patience(self) -> Seconds:
        """How long a slot is held at most: twice the slowest of the last few uploads, or 10 s at first."""
        return 2 * max(SLACK, max(list(self._durations)[-5:], default=5))


class Slot:
    """The right to make one upload."""

    def __init__(self, queue: UploadQueue, priority: Priority) -> None:
        self.priority = priority
        self.granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue = queue

    @contextmanager
    def sending(self, picture: Attachment | None) -> Iterator[None]:
        """Time the upload in the block, and then give up the slot. With no picture, give it up first."""
        if picture is None:
            self._queue.release(self)
            yield
            return
        began_at, arrived = time.monotonic(), False
        try:
            yield
            arrived = True
        finally:
            self._queue.record(time.monotonic() - began_at, arrived=arrived)
            self._queue.release(self)
