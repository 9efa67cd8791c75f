"""One alarm for all games, set to the earliest moment at which the database says that something is due."""

import asyncio
import logging
from contextlib import suppress

import discord

from cogs.delivery import access
from cogs.delivery.errors import DeliveryError
from cogs.delivery.notifier import Notifier
from cogs.delivery.publisher import Publisher
from cogs.delivery.tasks import BackgroundTasks
from engine.errors import DamagedGameError, StoreError
from engine.services import Engine
from engine.table import deadlines
from engine.table.deadlines import Duty
from engine.table.model import Table
from engine.table.refusals import RefusalError
from engine.timings import MINUTE, Seconds, Timings

log = logging.getLogger(__name__)

AT_ONCE = 200
BUG_PAUSE = 5 * MINUTE


class Scheduler:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        engine: Engine,
        timings: Timings,
        publisher: Publisher,
        notifier: Notifier,
        tasks: BackgroundTasks,
    ) -> None:
        self._client = client
        self._timings = timings
        self._timeouts = engine.timeouts
        self._outbox = engine.outbox
        self._presence = engine.presence
        self._schedule = engine.schedule
        self._now = engine.now
        self._publisher = publisher
        self._notifier = notifier
        self._tasks = tasks
        self._alarm: asyncio.TimerHandle | None = None
        self._round_is_waiting = False
        self._attending: set[int] = set()
        self._rounds = asyncio.Lock()
        self.offline_shards: set[int] = set()

    def start(self) -> None:
        self._schedule.on_due(self.set)
        self.set(self._now())

    def set(self, moment: Seconds | None) -> None:
        """Have the alarm ring no later than `moment`."""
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

    async def recheck(self, guild_id: int) -> None:
        """Permissions have changed in a server: go on where players can play, and stop where they can't."""
        await self._presence.resume_server(guild_id)
        for game_id in await self._presence.open_in_server(guild_id):
            with suppress(DamagedGameError, RefusalError):
                table = await self._timeouts.look_at(game_id)
                if deadlines.deadline(table) is not None:
                    await self._hold_if_unplayable(table)

    def _ring(self) -> None:
        self._alarm = None
        self._make_round_now()

    def _make_round_now(self) -> None:
        if not self._tasks.is_closing and not self._round_is_waiting:
            self._round_is_waiting = True
            self._tasks.start(self._make_round())

    async def _make_round(self) -> None:
        async with self._rounds:
            self._round_is_waiting, now = False, self._now()
            try:
                for game_id in await self._schedule.due(now, AT_ONCE):
                    if game_id not in self._attending and len(self._attending) < AT_ONCE:
                        self._attending.add(game_id)
                        self._tasks.start(self._attend(game_id))
                self.set(await self._schedule.next_due(after=now))
                self.set(await self._presence.purge(now))
            except StoreError as error:
                log.warning("The database can't be used just now (%s)", error)
                self.set(now + self._timings.database_retry)

    async def _attend(self, game_id: int) -> None:
        pause: Seconds = 0
        try:
            await self._catch_up(game_id)
        except RefusalError:
            pass  # It has just been deleted.
        except StoreError as error:
            log.warning("Game %d: the database can't be used just now (%s)", game_id, error)
            pause = self._timings.database_retry
        except Exception:
            log.exception("Game %d: what was due could not be done", game_id)
            pause = BUG_PAUSE
        if pause:
            asyncio.get_running_loop().call_later(pause, self._release, game_id)
        else:
            self._release(game_id)

    def _release(self, game_id: int) -> None:
        self._attending.discard(game_id)
        self.set(self._now())

    async def _catch_up(self, game_id: int) -> None:
        """Do the most pressing thing. That saves the game with its next moment, which sets the alarm."""
        try:
            table, now = await self._timeouts.look_at(game_id), self._now()
        except DamagedGameError as error:
            log.error("%s. /game end frees its channel.", error)
            return await self._schedule.set_aside(game_id)
        duty = deadlines.duty_now(table, now)
        needs_players = duty in (Duty.REMIND, Duty.TIME_OUT) or (duty is None and table.post.held)
        if needs_players and await self._hold_if_unplayable(table):
            return
        if duty:
            departed_id = await self._departed(table) if duty is Duty.REMIND else None
            await self._timeouts.attend(game_id, departed_id=departed_id)
            await self._publisher.publish(game_id)
        elif table.post.is_current and any(notice.due_at <= now for notice in table.agenda.notices):
            await self._notifier.deliver(game_id)
        elif not table.post.is_settled:
            await self._publisher.publish(game_id)
        else:
            await self._schedule.reschedule(game_id)

    async def _hold_if_unplayable(self, table: Table) -> bool:
        shard_id = ((table.guild_id or 0) >> 22) % (self._client.shard_count or 1)
        try:
            if shard_id not in self.offline_shards and await access.is_playable(self._client, table):
                return False
        except DeliveryError:
            await self._outbox.channel_gone(table.id)
        else:
            await self._presence.hold(table.id)
        return True

    async def _departed(self, table: Table) -> int | None:
        """Those whom the computer plays for get no reminders of their own, so they are checked too."""
        for seat in table.humans:
            is_suspect = seat is table.on_turn or seat.on_autopilot
            if is_suspect and seat.user_id and await access.has_left(self._client, table, seat.user_id):
                return seat.user_id
        return None
