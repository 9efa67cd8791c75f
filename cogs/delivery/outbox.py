"""The one loop that runs the outbox's jobs. Its one alarm is set to the moment when the first is due."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, MutableSet

from cogs.delivery.jobs import ShowBoard, Tidy
from cogs.transport.tasks import BackgroundTasks
from engine.errors import StoreError
from engine.services import Engine
from engine.table.change import Owner
from engine.table.refusals import RefusalError
from engine.timings import MINUTE, Seconds, Timings

log = logging.getLogger(__name__)

WORKING_AT_ONCE = 8
"""Games that are worked on together. A click shares the database with these, so they are few."""
COUNTS_AS_WAITING: Seconds = 1
"""A game that takes longer is waiting for Discord or the upload queue, and leaves its place to another."""
AT_ONCE = 200
"""Games in hand, working or waiting."""
BUG_PAUSE = 5 * MINUTE
CLOCK_STEP: Seconds = 1
"""The wall clock is taken to have been set back once it has lost this much to the monotonic one."""


DoNext = Callable[[Owner], Awaitable[None]]


class OutboxLoop:
    """Runs what falls due, one job at a time for each owner."""

    def __init__(self, engine: Engine, do_next: DoNext, tasks: BackgroundTasks, timings: Timings) -> None:
        self._outbox = engine.outbox
        self._now = engine.now
        self._do_next = do_next
        self._timings = timings
        self._tasks = tasks
        self._alarm: asyncio.TimerHandle | None = None
        self._rounds = asyncio.Lock()
        self._round_is_waiting = False
        self._in_hand: set[Owner] = set()
        self._working: set[Owner] = set()
        self._clock_lead = -math.inf
        """The wall clock's greatest lead over the monotonic one since it was last set back."""

    def start(self) -> None:
        """Do what is due now, and from then on whatever falls due."""
        self._outbox.wake_at = self.set
        self.set(self._now())

    def set(self, moment: Seconds | None) -> None:
        """Have the alarm ring no later than `moment`."""
        self._clock_lead = max(self._clock_lead, self._now() - time.monotonic())
        if moment is None or self._round_is_waiting or self._tasks.is_closing:
            return
        loop, delay = asyncio.get_running_loop(), moment - self._now()
        when = loop.time() + delay + 0.001  # Never a hair too early.
        if delay <= 0:
            self._make_round_now()
        elif self._alarm is None or when < self._alarm.when():
            if self._alarm:
                self._alarm.cancel()
            self._alarm = loop.call_at(when, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self._make_round_now()

    def _make_round_now(self) -> None:
        if not self._tasks.is_closing and not self._round_is_waiting:
            self._round_is_waiting = True
            self._tasks.add(asyncio.create_task(self._make_round()))

    async def _make_round(self) -> None:
        """Start on as many owners as there is room for, and set the alarm for the next."""
        async with self._rounds:
            self._round_is_waiting, now = False, self._now()
            try:
                await self._allow_for_clock_step()
                owners, next_due = await self._outbox.due(now, len(self._in_hand) + WORKING_AT_ONCE)
                for owner in owners:
                    has_room = len(self._working) < WORKING_AT_ONCE and len(self._in_hand) < AT_ONCE
                    if has_room and owner not in self._in_hand:
                        self._in_hand.add(owner)
                        self._working.add(owner)
                        self._tasks.add(asyncio.create_task(self._attend(owner)))
                self.set(next_due)
            except StoreError as error:
                log.warning("The database can't be used just now (%s)", error)
                self.set(now + self._timings.database_retry)

    async def _allow_for_clock_step(self) -> None:
        """Try every owed post now if the clock was set back, since its next try has moved into the future."""
        lead = self._now() - time.monotonic()
        if lead < self._clock_lead - CLOCK_STEP:
            log.info("The clock has been set back by %.0f s", self._clock_lead - lead)
            await self._outbox.hurry(self._now(), (ShowBoard.kind, Tidy.kind), None)
            self._clock_lead = lead

    async def _attend(self, owner: Owner) -> None:
        loop, pause = asyncio.get_running_loop(), 0.0
        waiting = loop.call_later(COUNTS_AS_WAITING, self._take_out, self._working, owner)
        try:
            await self._do_next(owner)
        except RefusalError:
            pass  # It has just been deleted.
        except StoreError as error:
            log.warning("The database can't be used just now (%s)", error)
            pause = self._timings.database_retry
        except Exception:
            log.exception("What was due for %s %d could not be done", *owner)
            pause = BUG_PAUSE
        finally:
            waiting.cancel()
        self._take_out(self._working, owner)
        if pause:
            loop.call_later(pause, self._take_out, self._in_hand, owner)
        else:
            self._take_out(self._in_hand, owner)

    def _take_out(self, owners: MutableSet[Owner], owner: Owner) -> None:
        owners.discard(owner)
        self._make_round_now()
