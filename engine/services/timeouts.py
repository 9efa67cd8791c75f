"""What happens to tables without anyone asking: as time passes, and as servers come and go."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from engine.errors import DamagedGameError
from engine.services.repository import Repository
from engine.table import deadlines, notices, turns
from engine.table.agenda import Notice
from engine.table.deadlines import Duty
from engine.table.model import Ending, Note, Table
from engine.table.private import PrivateTable
from engine.table.refusals import RefusalError
from engine.timings import HOUR, MINUTE, Seconds

TOO_LATE = 2 * MINUTE
"""If we get to a deadline this late, the machine slept or the disk was full, and nobody could have moved."""


class Timeouts:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._store = repository.store
        self.now = repository.now
        self._awake_since = self.now()
        """A deadline before this moment passed while the bot was down."""

    async def look_at(self, game_id: int) -> Table:
        return (await self._repository.load(game_id)).table

    async def attend(self, game_id: int, *, departed_id: int | None) -> None:
        """Do what is due. `departed_id` is a player who was found to have left the server."""
        async with self._repository.editing(game_id) as private:
            await asyncio.to_thread(self._do_duty, private, departed_id)

    async def take_notices(self, game_id: int) -> tuple[Table, list[Notice]]:
        """The notices that are due. They are struck off first, so that a crash never repeats one."""
        async with self._repository.editing(game_id) as private:
            table = private.table
            due = notices.take_due(table, self.now())
        return table, due

    async def put_back(self, shown: Table, notice: Notice, delay: Seconds) -> None:
        assert shown.view
        async with self._repository.editing(shown.id) as private:
            table = private.table
            notices.put_back(table, notice, shown.view.step, self.now() + delay)

    async def reschedule(self, game_id: int) -> None:
        """Set a game that was woken for nothing back to when it is really due."""
        async with self._repository.locks[game_id]:
            table = (await self._repository.load(game_id)).table
            await self._store.due.set_due(game_id, self._repository.due_at(table))

    async def set_aside(self, game_id: int) -> None:
        """Stop waking a game that can't be read."""
        await self._store.due.set_due(game_id, None)

    async def due(self, now: Seconds, limit: int) -> list[int]:
        """The games that are due, the longest overdue first."""
        return await self._store.due.due(now, limit)

    async def next_due(self, after: Seconds) -> Seconds | None:
        """The first later moment at which a game is due."""
        return await self._store.due.next_due(after)

    async def purge(self, now: Seconds) -> Seconds | None:
        """Delete the data of servers that removed the bot long ago, and say when the next is due."""
        while (purge_at := await self._store.servers.next_purge()) is not None and purge_at <= now:
            await self._store.servers.purge(now)
        return purge_at

    async def open_in_server(self, guild_id: int) -> list[int]:
        """The ids of a server's unfinished games."""
        return await self._store.games.open_in_server(guild_id)

    def on_due(self, set_alarm: Callable[[Seconds | None], None]) -> None:
        """Have `set_alarm` told of every moment at which something falls due."""
        self._repository.set_alarm = set_alarm

    async def hold(self, game_id: int) -> None:
        """Stop the clock of a game that players can't reach. If no event says that they can, look hourly."""
        async with self._repository.editing(game_id) as private:
            table = private.table
            deadlines.hold(table, retry_at=self.now() + HOUR)

    async def hold_server(self, guild_id: int) -> None:
        """Stop a server's clocks, and post nothing there until `resume_server`."""
        for game_id in await self._store.games.open_in_server(guild_id):
            with suppress(DamagedGameError, RefusalError):
                async with self._repository.editing(game_id) as private:
                    table = private.table
                    deadlines.hold(table, retry_at=None)

    async def resume_server(self, guild_id: int | None) -> None:
        """Try at once to post what could not be posted in a server, or with None anywhere."""
        if await self._store.due.hurry_unsettled(self.now(), guild_id):
            self._repository.set_alarm(self.now())

    async def removed_from(self, guild_id: int) -> None:
        await self._store.servers.set_removed(guild_id, self.now())
        self._repository.set_alarm(await self._store.servers.next_purge())
        await self.hold_server(guild_id)

    async def invited_to(self, guild_id: int) -> None:
        await self._store.servers.set_removed(guild_id, None)
        await self.resume_server(guild_id)

    async def wake_up(self, guild_ids: Collection[int]) -> None:
        """Catch up with what happened while the bot was away. It is now in these servers."""
        for guild_id, was_present in (await self._store.servers.presence()).items():
            if was_present and guild_id not in guild_ids:
                await self.removed_from(guild_id)
            elif not was_present and guild_id in guild_ids:
                await self.invited_to(guild_id)
        await self.reconnected()

    async def reconnected(self) -> None:
        self._awake_since = self.now()
        await self.resume_server(None)

    def _do_duty(self, private: PrivateTable, departed_id: int | None) -> None:
        table, now = private.table, self.now()
        duty = deadlines.duty_now(table, now)
        if duty is None:
            return
        due_at = deadlines.duties(table)[duty]
        was_down = due_at < self._awake_since or now - due_at > TOO_LATE
        if duty is Duty.EXPIRE and was_down:
            table.agenda.active_at = now
        elif duty is Duty.EXPIRE:
            turns.end(private, Ending.IDLE, now)
        elif departed_id is not None and (number := table.seat_of(departed_id)) is not None:
            turns.give_up(private, number, Note.LEFT, now)
        elif duty is Duty.TIME_OUT and was_down:
            deadlines.restart_clock(table)
        elif duty is Duty.TIME_OUT:
            turns.stand_in(private, Note.TIMED_OUT, now)
        else:
            assert table.view
            table.agenda.reminded = True
            deadlines.make_room_for_reminder(table, now)
            table.post.revise(move=True, ping=True)
            notices.remind(table, table.view.seat, now)
