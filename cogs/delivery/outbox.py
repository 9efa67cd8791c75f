"""The one loop that runs the outbox's jobs. Its one alarm is set to the moment when the first is due."""

import asyncio
import logging
import math
import time
from contextlib import suppress

from cogs.delivery.courier import Courier
from cogs.delivery.jobs.job import Job, job_in
from cogs.delivery.renderer import DRAWN_AT_ONCE
from cogs.transport.errors import DeliveryError
from cogs.transport.tasks import BackgroundTasks
from engine.errors import DamagedGameError, StoreError
from engine.table.change import JobRow
from engine.table.refusals import RefusalError
from engine.table.view import TableView
from engine.timings import MINUTE, Seconds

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


class OutboxLoop:
    """Runs what falls due, one job at a time for each game."""

    def __init__(self, courier: Courier, tasks: BackgroundTasks) -> None:
        self._courier = courier
        self._engine = courier.engine
        self._outbox = courier.engine.outbox
        self._now = courier.engine.now
        self._timings = courier.timings
        self._tasks = tasks
        self._alarm: asyncio.TimerHandle | None = None
        self._rounds = asyncio.Lock()
        self._round_is_waiting = False
        self._in_hand: set[int] = set()
        self._working: set[int] = set()
        self._clock_lead = -math.inf
        """The wall clock's greatest lead over the monotonic one since it was last set back."""

    async def draw_ahead(self) -> None:
        """Begin the first pictures of a backlog, so that the drawing process starts while the bot logs in."""
        with suppress(StoreError, DamagedGameError, RefusalError):
            game_ids, _ = await self._outbox.due(self._now(), DRAWN_AT_ONCE)
            for game_id in game_ids:
                if (table := await self._engine.tables.view(game_id)).view:
                    self._courier.renderer.start_drawing(table)

    def start(self) -> None:
        """Do what is due now, and from then on whatever falls due."""
        self._outbox.on_due(self.set)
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
            self._tasks.start(self._make_round())

    async def _make_round(self) -> None:
        """Start on as many of the due games as there is room for, and set the alarm for the next."""
        async with self._rounds:
            self._round_is_waiting, now = False, self._now()
            try:
                await self._allow_for_clock_step()
                game_ids, next_due = await self._outbox.due(now, len(self._in_hand) + WORKING_AT_ONCE)
                for game_id in game_ids:
                    has_room = len(self._working) < WORKING_AT_ONCE and len(self._in_hand) < AT_ONCE
                    if has_room and game_id not in self._in_hand:
                        self._in_hand.add(game_id)
                        self._working.add(game_id)
                        self._tasks.start(self._attend(game_id))
                self.set(next_due)
                self.set(await self._engine.retention.purge(now))
            except StoreError as error:
                log.warning("The database can't be used just now (%s)", error)
                self.set(now + self._timings.database_retry)

    async def _allow_for_clock_step(self) -> None:
        """Try every owed post now if the clock was set back, since its next try has moved into the future."""
        lead = self._now() - time.monotonic()
        if lead < self._clock_lead - CLOCK_STEP:
            log.info("The clock has been set back by %.0f s", self._clock_lead - lead)
            await self._courier.monitor.resume(None)
            self._clock_lead = lead

    async def _attend(self, game_id: int) -> None:
        loop, pause = asyncio.get_running_loop(), 0.0
        waiting = loop.call_later(COUNTS_AS_WAITING, self._make_room, game_id)
        try:
            await self._do_next(game_id)
        except RefusalError:
            pass  # It has just been deleted.
        except StoreError as error:
            log.warning("Game %d: the database can't be used just now (%s)", game_id, error)
            pause = self._timings.database_retry
        except Exception:
            log.exception("Game %d: what was due could not be done", game_id)
            pause = BUG_PAUSE
        finally:
            waiting.cancel()
        self._make_room(game_id)
        if pause:
            loop.call_later(pause, self._release, game_id)
        else:
            self._release(game_id)

    def _make_room(self, game_id: int) -> None:
        self._working.discard(game_id)
        self._make_round_now()

    def _release(self, game_id: int) -> None:
        self._in_hand.discard(game_id)
        self._make_round_now()

    async def _do_next(self, game_id: int) -> None:
        """Take the most pressing of a game's jobs that are due: drop it, put it off or run it."""
        now = self._now()
        if not (due := [(row, job_in(row)) for row in await self._outbox.due_in(game_id, now)]):
            return
        row, job = min(due, key=lambda it: it[1].rank)
        try:
            table = await self._engine.tables.view(game_id, job.person)
        except DamagedGameError as error:
            log.error("%s. /game end frees its channel.", error)
            await self._outbox.set_aside(game_id)
            return
        if not job.is_needed(table):
            await self._outbox.remove(game_id, row)
        elif (moment := job.not_before(table)) > self._now():
            await self._outbox.put_off(game_id, row._replace(due_at=moment))
        elif not job.at_most_once or await self._outbox.remove(game_id, row):
            await self._run(job, row, table)

    async def _run(self, job: Job, row: JobRow, table: TableView) -> None:
        try:
            await job.run(self._courier, table)
        except (StoreError, RefusalError, DamagedGameError):
            raise
        except Exception as error:
            failure = error if isinstance(error, DeliveryError) else None
            level = logging.INFO if failure else logging.ERROR
            log.log(level, "Game %d: its %s job failed (%s)", table.id, job.kind, error, exc_info=not failure)
            if await self._courier.ledger.failed(table, job, failure, row.tries):
                return
            await job.give_up(self._courier, table)
        if not job.at_most_once:
            await self._outbox.remove(table.id, row)
