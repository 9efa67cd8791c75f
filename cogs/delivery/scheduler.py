"""One alarm for all games, set to the earliest moment at which the database says that something is due."""

import asyncio
import logging
import math
import time
from contextlib import suppress

import discord

from cogs.delivery import access
from cogs.delivery.dm_boards import DmBoards
from cogs.delivery.monitor import ServerMonitor
from cogs.delivery.notifier import Notifier
from cogs.delivery.publisher import Publisher
from cogs.delivery.renderer import DRAWN_AT_ONCE, Renderer
from cogs.delivery.replays import Replays
from cogs.delivery.tasks import BackgroundTasks
from cogs.delivery.threads import Threads
from cogs.delivery.uploads import Priority
from engine.errors import DamagedGameError, StoreError
from engine.services import Engine
from engine.table import deadlines, dm_sync
from engine.table.agenda import NoticeKind
from engine.table.deadlines import Duty
from engine.table.model import Table
from engine.table.notices import OWED_UNTIL_DONE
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


class Scheduler:
    """Does what falls due with nobody asking: reminders, timeouts, DMs, replays and posts that are owed."""

    def __init__(
        self,
        client: discord.AutoShardedClient,
        engine: Engine,
        timings: Timings,
        *,
        publisher: Publisher,
        notifier: Notifier,
        dm_boards: DmBoards,
        threads: Threads,
        replays: Replays,
        monitor: ServerMonitor,
        tasks: BackgroundTasks,
    ) -> None:
        self._client = client
        self._timings = timings
        self._timeouts = engine.timeouts
        self._presence = engine.presence
        self._retention = engine.retention
        self._schedule = engine.schedule
        self._now = engine.now
        self._publisher = publisher
        self._notifier = notifier
        self._dm_boards = dm_boards
        self._threads = threads
        self._replays = replays
        self._monitor = monitor
        self._tasks = tasks
        self._alarm: asyncio.TimerHandle | None = None
        self._rounds = asyncio.Lock()
        self._round_is_waiting = False
        self._in_hand: set[int] = set()
        self._working: set[int] = set()
        self._clock_lead = -math.inf
        """The wall clock's greatest lead over the monotonic one since it was last set back."""

    async def draw_ahead(self, renderer: Renderer) -> None:
        """Begin the first pictures of a backlog, so that the drawing process starts while the bot logs in."""
        with suppress(StoreError, DamagedGameError, RefusalError):
            for game_id in await self._schedule.due(self._now(), DRAWN_AT_ONCE):
                if (table := await self._timeouts.look_at(game_id)).view:
                    renderer.start_drawing(table)

    def start(self) -> None:
        """Do what is due now, and from then on whatever falls due."""
        self._schedule.on_due(self.set)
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
                for game_id in await self._schedule.due(now, len(self._in_hand) + WORKING_AT_ONCE):
                    has_room = len(self._working) < WORKING_AT_ONCE and len(self._in_hand) < AT_ONCE
                    if has_room and game_id not in self._in_hand:
                        self._in_hand.add(game_id)
                        self._working.add(game_id)
                        self._tasks.start(self._attend(game_id))
                self.set(await self._schedule.next_due(after=now))
                self.set(await self._retention.purge(now))
            except StoreError as error:
                log.warning("The database can't be used just now (%s)", error)
                self.set(now + self._timings.database_retry)

    async def _allow_for_clock_step(self) -> None:
        """Try every owed post now if the clock was set back, since its next try has moved into the future."""
        lead = self._now() - time.monotonic()
        if lead < self._clock_lead - CLOCK_STEP:
            log.info("The clock has been set back by %.0f s", self._clock_lead - lead)
            await self._presence.resume_server(None)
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
        """Do the most pressing thing. That saves the game with its next moment, which sets the alarm."""
        try:
            table, now = await self._timeouts.look_at(game_id), self._now()
        except DamagedGameError as error:
            log.error("%s. /game end frees its channel.", error)
            return await self._schedule.set_aside(game_id)
        duty = deadlines.duty_now(table, now)
        needs_players = duty in (Duty.REMIND, Duty.TIME_OUT) or (duty is None and table.post.held)
        if needs_players and await self._monitor.hold_if_unplayable(table):
            return
        is_up = table.post.is_current
        notices = {it.kind: it for it in table.agenda.notices if it.due_at <= now and is_up}
        dms_due_at = [dm_sync.due_at(table, dm) for dm in table.agenda.dms if is_up]
        if duty:
            departed_id = await self._departed(table) if duty is Duty.REMIND else None
            await self._timeouts.attend(game_id, departed_id=departed_id)
            await self._publisher.publish(game_id, priority=Priority.BACKLOG)
        elif notices.keys() - OWED_UNTIL_DONE:
            await self._notifier.deliver(game_id)
        elif any(moment is not None and moment <= now for moment in dms_due_at):
            await self._dm_boards.refresh(game_id)
        elif NoticeKind.REPLAY in notices:
            await self._replays.deliver(table)
        elif notices:
            await self._threads.update_card(table, notices[NoticeKind.CARD])
        elif not table.post.is_settled:
            await self._publisher.publish(game_id, priority=Priority.BACKLOG)
        else:
            await self._schedule.reschedule(game_id)

    async def _departed(self, table: Table) -> int | None:
        """Find a player who has left the server: the one on turn, or one whom the computer plays for."""
        for seat in table.humans:
            is_suspect = seat is table.on_turn or seat.on_autopilot
            if is_suspect and seat.user_id and await access.has_left(self._client, table, seat.user_id):
                return seat.user_id
        return None
