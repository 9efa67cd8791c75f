"""What people can ask of a table. Each request is saved before it returns, or raises `RefusalError`."""

import asyncio
from collections.abc import Callable

from engine.computer import Level, choose
from engine.locks import Locks
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.services.lookup import TableLookup, admitted
from engine.services.repository import Repository
from engine.table import deadlines, seating, turns
from engine.table.account import Notify
from engine.table.actor import Actor
from engine.table.intents import Intent
from engine.table.log import Note
from engine.table.model import Ending, Pace, Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError


class Tables:
    """Opens tables, seats people, and takes their actions."""

    def __init__(
        self, repository: Repository, default_language: str, new_secret: Callable[[], bytes]
    ) -> None:
        self._repository = repository
        self._store = repository.store
        self._now = repository.now
        self._default_language = default_language
        self._lookup = TableLookup(repository)
        self._channels = Locks()
        self._new_secret = new_secret

    async def open_lobby(self, actor: Actor, edition: str | None, language: str | None, pace: Pace) -> Table:
        """Settings that are None are those of the server's last game."""
        assert actor.guild_id is not None
        last = await self._store.servers.last_settings(actor.guild_id) or (None, None)
        return await self._add(self._new_table(actor, edition or last[0], language or last[1], pace))

    async def rematch(self, actor: Actor) -> Table:
        async with self._lookup.looking(actor) as private:
            table = private.table
            seating.require_host(table, actor)
        if table.is_solo:
            return await self.start_solo(actor, table.seats[-1].level, table.edition)
        return await self.open_lobby(actor, table.edition, table.language, table.pace)

    async def start_solo(self, actor: Actor, level: Level, edition: str | None) -> Table:
        """Start a game against two computers in the actor's channel, which is their DM."""
        private = self._new_table(actor, edition, None, Pace.NONE)
        table = private.table
        homes = EDITIONS[table.edition].board.homes
        seating.join(table, actor, homes[int(table.fingerprint, 16) % len(homes)], self._now())
        seating.add_computer(table, level)
        seating.add_computer(table, level)
        await asyncio.to_thread(turns.start, private, self._now())
        return await self._add(private)

    async def join(self, actor: Actor, start: Spot, dms: bool | None) -> tuple[Table, Notify]:
        """Joining turns DMs on, unless the player has turned them off, now or earlier."""
        users = self._store.users
        async with self._lookup.editing(actor) as private:
            table = private.table
            if not seating.join(table, actor, start, self._now()) and dms is None:
                raise RefusalError(Reason.ALREADY_SEATED, place=start)
            mode = Notify.OFF if dms is False else (await users.get(actor.user_id)).notify
            if dms and mode is Notify.OFF:
                mode = Notify.AWAY
            await users.set_notify(actor.user_id, mode)
        return table, mode

    async def add_computer(self, actor: Actor, level: Level) -> Table:
        async with self._lookup.hosting(actor) as private:
            table = private.table
            seating.add_computer(table, level)
        return table

    async def remove_computer(self, actor: Actor) -> Table:
        async with self._lookup.hosting(actor) as private:
            table = private.table
            seating.remove_computer(table)
        return table

    async def set_pace(self, actor: Actor, pace: Pace) -> Table:
        async with self._lookup.hosting(actor) as private:
            table = private.table
            table.pace = pace
            deadlines.restart_clock(table)
        return table

    async def start(self, actor: Actor) -> Table:
        async with self._lookup.hosting(actor) as private:
            table = private.table
            seating.require_lobby(table)
            seating.require_players(table)
            await asyncio.to_thread(turns.start, private, self._now())
        return table

    async def act(self, actor: Actor, intent: Intent | None, *, move_board: bool) -> tuple[Table, bool]:
        """Also says whether an action was taken, rather than the actor just being back."""
        async with self._lookup.editing(actor) as private:
            table = private.table
            action = seating.action_for(table, actor, intent, self._now())
            await asyncio.to_thread(seating.take_part, private, actor, action, self._now())
            if action and move_board:
                table.post.revise(move=True)
        return table, action is not None

    async def hint(self, actor: Actor) -> tuple[Table, Action]:
        async with self._lookup.looking(actor) as private:
            table = private.table
            seating.require_turn(table, actor, self._now())
            view = seating.require_started(table)
        return table, await asyncio.to_thread(choose, view, Level.HARD)

    async def move_board(self, actor: Actor) -> Table:
        """Have the board posted again at the bottom of the channel, with the whole map."""
        async with self._lookup.editing(actor) as private:
            table = private.table
            table.post.revise(move=True)
            if table.view:
                table.post.show_whole_map(table.view.step)
        return table

    async def skip(self, actor: Actor) -> Table:
        async with self._lookup.hosting(actor) as private:
            table = private.table
            seating.require_started(table)
            seating.require_timely(table, actor, self._now())
            await asyncio.to_thread(turns.stand_in, private, Note.SKIPPED, self._now())
        return table

    async def leave(self, actor: Actor, *, confirmed: bool) -> Table:
        """Leave a lobby or, once `confirmed`, a running game. Otherwise the table is returned as it is."""
        async with self._lookup.editing(actor) as private:
            table = private.table
            number = seating.require_seat(table, actor)
            if confirmed or table.view is None:
                await asyncio.to_thread(seating.unseat, private, number, Note.LEFT, self._now())
        return table

    async def kick(self, actor: Actor, user_id: int) -> Table:
        async with self._lookup.hosting(actor) as private:
            table = private.table
            number = table.seat_of(user_id)
            if number is None:
                raise RefusalError(Reason.NOT_A_PLAYER)
            await asyncio.to_thread(seating.unseat, private, number, Note.KICKED, self._now())
        return table

    async def end(self, actor: Actor, *, confirmed: bool) -> Table:
        """End a game, even one that can't be read. Until `confirmed`, only check that the actor may."""
        async with self._repository.salvaging(await self._lookup.game_id(actor)) as (private, is_damaged):
            table = private.table
            with admitted(table, actor):
                seating.require_unfinished(table)
                seating.require_host(table, actor)
            if confirmed:
                turns.end(private, Ending.DAMAGED if is_damaged else Ending.STOPPED, self._now())
        return table

    async def find(self, actor: Actor) -> Table:
        """The game that the actor means, which for a button may be over."""
        async with self._lookup.looking(actor) as private:
            table = private.table
            return table

    async def find_running(self, actor: Actor) -> Table:
        """The game that the actor means, which must have started and not be over."""
        async with self._lookup.looking(actor) as private:
            seating.require_unfinished(private.table)
            seating.require_started(private.table)
        return private.table

    async def open_in_channel(self, channel_id: int) -> int | None:
        """The id of the channel's unfinished game, if it has one."""
        return await self._store.games.open_in_channel(channel_id)

    async def discard(self, game_id: int) -> None:
        """Delete a new game that could never be shown."""
        await self._repository.delete(game_id)

    def _new_table(self, actor: Actor, edition: str | None, language: str | None, pace: Pace) -> PrivateTable:
        table = Table(
            guild_id=actor.guild_id,
            channel_id=actor.channel_id,
            host_id=actor.user_id,
            edition=edition or DEFAULT_EDITION,
            language=language or actor.language or self._default_language,
            pace=pace,
            opened_by=actor.request_id,
        )
        return PrivateTable(table=table, secret=self._new_secret())

    async def _add(self, private: PrivateTable) -> Table:
        table = private.table
        async with self._channels[table.channel_id]:
            if await self._store.games.open_in_channel(table.channel_id) is not None:
                raise RefusalError(Reason.CHANNEL_TAKEN)
            table.agenda.active_at = self._now()
            await self._store.games.add(private, self._repository.due_at(table))
        return table
