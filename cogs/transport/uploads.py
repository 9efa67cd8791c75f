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
from contextvars import ContextVar
from enum import IntEnum, auto
from itertools import count

import aiohttp

from engine.timings import Seconds

WIDEST = 64
"""The most that the window grows to."""
KEPT_FOR_MOVES = 2
"""Permits beyond the window, so that a move need not wait for a lesser upload to finish."""
BACKGROUND_AT_ONCE = 2
"""Permits for what nobody is waiting for: enough to keep the line busy. A wide window gives it a quarter."""
SLACK: Seconds = 1
"""An upload that takes this much longer than the quickest of late had to share the line."""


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
    """Hands out permits for uploads: by priority, and then in order of arrival."""

    def __init__(self) -> None:
        self.window = 2
        """How many uploads the line is taken to carry at once."""
        self._waiting: list[tuple[Priority, int, Permit]] = []
        self._arrivals = count()
        self._held: dict[Permit, asyncio.TimerHandle] = {}
        self._durations: deque[Seconds] = deque(maxlen=50)

    @asynccontextmanager
    async def permit(self, priority: Priority, held: "Permit | None" = None) -> AsyncIterator["Permit"]:
        """Wait for a permit, unless one is still `held`. Draw only then, so that the picture is not stale."""
        permit = held if held in self._held else Permit(self, priority)
        assert permit
        if permit is not held:
            heapq.heappush(self._waiting, (priority, next(self._arrivals), permit))
            self._grant()
        try:
            await permit.granted
            yield permit
        finally:
            self.release(permit)

    def release(self, permit: "Permit") -> None:
        """Pass a permit on to the next in line. Doing so twice is harmless."""
        if timer := self._held.pop(permit, None):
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
            permit = self._waiting[0][-1]
            if not permit.granted.cancelled():
                if not self._has_room(permit.priority):
                    break
                # An upload that hangs, or waits out its channel's rate limit, must not hold up the others.
                loop = asyncio.get_running_loop()
                self._held[permit] = loop.call_later(self._patience(), self.release, permit)
                permit.granted.set_result(None)
            heapq.heappop(self._waiting)

    def _has_room(self, priority: Priority) -> bool:
        if priority is Priority.MOVE:
            return len(self._held) < self.window + KEPT_FOR_MOVES
        held = [permit.priority for permit in self._held]
        if priority >= Priority.BACKLOG:
            # One fewer during a move, which then has more of the line and the processor.
            allowed = max(BACKGROUND_AT_ONCE, self.window // 4) - (Priority.MOVE in held)
            if sum(it >= Priority.BACKLOG for it in held) >= allowed:
                return False
        return len(held) < self.window

    def _patience(self) -> Seconds:
        """How long a permit is held at most: twice the slowest of the last few uploads, or 10 s at first."""
        return 2 * max(SLACK, max(list(self._durations)[-5:], default=5))


class Permit:
    """The right to make one upload."""

    def __init__(self, queue: UploadQueue, priority: Priority) -> None:
        self.priority = priority
        self.granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue = queue
        self._began_at: Seconds = 0

    @contextmanager
    def sending(self) -> Iterator[None]:
        """Time the upload in the block, and give up the permit as soon as Discord has answered."""
        self._began_at, arrived, token = time.monotonic(), False, _sending.set(self)
        try:
            yield
            arrived = True
        finally:
            _sending.reset(token)
            self.finish(arrived=arrived)

    def start(self) -> None:
        """Note that the request is only now leaving, after any wait for a rate limit."""
        self._began_at = self._began_at and time.monotonic()

    def finish(self, *, arrived: bool) -> None:
        """Note that the upload is over. Doing so twice is harmless."""
        if self._began_at:
            self._queue.record(time.monotonic() - self._began_at, arrived=arrived)
            self._queue.release(self)
            self._began_at = 0


_sending: ContextVar[Permit | None] = ContextVar("sending", default=None)


def time_uploads(trace: aiohttp.TraceConfig) -> None:
    """Have uploads timed on the line, since discord.py's calls also wait out a channel's rate limit."""

    async def leave(*_: object) -> None:
        if permit := _sending.get():
            permit.start()

    async def arrive(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        if permit := _sending.get():
            permit.finish(arrived=request.response.ok)

    trace.on_request_start.append(leave)
    trace.on_request_end.append(arrive)
