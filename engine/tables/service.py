"""What people can ask of a table. Each request is saved before it returns, or raises `RefusalError`."""

import asyncio
import secrets

from engine.computer import Level, choose
from engine.locks import Locks
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.chance import SECRET_BYTES
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.saved import Ending, Note, Notify, Pace, PrivateTable, Table
from engine.tables import schedule, seating, turns
from engine.tables.caller import Caller
from engine.tables.keeper import Keeper, thinking
from engine.tables.people import People
from engine.tables.refusals import Reason, RefusalError
from engine.tables.usher import Usher, admitted
from engine.tables.wishes import Wish


class Tables:
    def __init__(self, keeper: Keeper, default_language: str) -> None:
        self._keeper = keeper
        self._store = keeper.store
        self._now = keeper.now
        self._default_language = default_language
        self._usher = Usher(keeper)
        self._channels = Locks()
        self.people = People(keeper)

    async def open_lobby(
        self, caller: Caller, edition: str | None, language: str | None, pace: Pace
    ) -> Table:
        """Settings that are None are those of the server's last game."""
        assert caller.guild_id is not None
        last = await self._store.servers.last_settings(caller.guild_id) or (None, None)
        return await self._add(self._new_table(caller, edition or last[0], language or last[1], pace))

    async def rematch(self, caller: Caller) -> Table:
        async with self._usher.looking(caller) as table:
            seating.require_host(table, caller)
        if table.is_solo:
            return await self.start_solo(caller, table.seats[-1].level, table.edition)
        return await self.open_lobby(caller, table.edition, table.language, table.pace)

    async def start_solo(self, caller: Caller, level: Level, edition: str | None) -> Table:
        """Start a game against two computers in the caller's channel, which is their DM."""
        table = self._new_table(caller, edition, None, Pace.NONE)
        seating.join(table, caller, secrets.choice(EDITIONS[table.edition].board.homes), self._now())
        seating.add_computer(table, level)
        seating.add_computer(table, level)
        await thinking(table, lambda: turns.start(table, self._now()))
        return await self._add(table)

    async def join(self, caller: Caller, start: Spot, dms: bool | None) -> tuple[Table, Notify]:
        """Joining turns DMs on, unless the player has turned them off, now or earlier."""
        users = self._store.users
        async with self._usher.editing(caller) as table:
            if not seating.join(table, caller, start, self._now()) and dms is None:
                raise RefusalError(Reason.ALREADY_SEATED)
            mode = Notify.OFF if dms is False else (await users.get(caller.user_id)).notify
            if dms and mode is Notify.OFF:
                mode = Notify.AWAY
            await users.set_notify(caller.user_id, mode)
        return table.public(), mode

    async def add_computer(self, caller: Caller, level: Level) -> Table:
        async with self._usher.hosting(caller) as table:
            seating.add_computer(table, level)
        return table.public()

    async def remove_computer(self, caller: Caller) -> Table:
        async with self._usher.hosting(caller) as table:
            seating.remove_computer(table, self._now())
        return table.public()

    async def set_pace(self, caller: Caller, pace: Pace) -> Table:
        async with self._usher.hosting(caller) as table:
            table.pace = pace
            turns.restart_clock(table)
        return table.public()

    async def start(self, caller: Caller) -> Table:
        async with self._usher.hosting(caller) as table:
            seating.require_lobby(table)
            seating.require_players(table)
            await thinking(table, lambda: turns.start(table, self._now()))
        return table.public()

    async def play(self, caller: Caller, wish: Wish | None, *, move_board: bool) -> tuple[Table, bool]:
        """Also says whether an action was taken, rather than the caller just being back."""
        async with self._usher.editing(caller) as table:
            action = seating.action_for(table, caller, wish, self._now())
            await thinking(table, lambda: seating.play(table, caller, action, self._now()))
            if action and move_board:
                table.post.revise(move=True)
        return table.public(), action is not None

    async def hint(self, caller: Caller) -> tuple[Table, Action]:
        async with self._usher.looking(caller) as table:
            seating.require_turn(table, caller, self._now())
            view = seating.require_started(table)
        return table.public(), await asyncio.to_thread(choose, view, Level.HARD)

    async def move_board(self, caller: Caller) -> Table:
        """Have the board posted again at the bottom of the channel, with the whole map."""
        async with self._usher.editing(caller) as table:
            table.post.revise(move=True)
            if table.view:
                table.post.whole_map_step = table.view.step
        return table.public()

    async def skip(self, caller: Caller) -> Table:
        async with self._usher.hosting(caller) as table:
            seating.require_started(table)
            seating.require_timely(table, caller, self._now())
            await thinking(table, lambda: turns.stand_in(table, Note.SKIPPED, self._now()))
        return table.public()

    async def leave(self, caller: Caller, *, confirmed: bool) -> Table:
        """Leave a lobby or, once `confirmed`, a running game. Otherwise the table is returned as it is."""
        async with self._usher.editing(caller) as table:
            number = seating.require_seat(table, caller)
            if confirmed or table.view is None:
                await thinking(table, lambda: seating.unseat(table, number, Note.LEFT, self._now()))
        return table.public()

    async def kick(self, caller: Caller, user_id: int) -> Table:
        async with self._usher.hosting(caller) as table:
            number = table.seat_of(user_id)
            if number is None:
                raise RefusalError(Reason.NOT_A_PLAYER)
            await thinking(table, lambda: seating.unseat(table, number, Note.KICKED, self._now()))
        return table.public()

    async def end(self, caller: Caller, *, confirmed: bool) -> Table:
        """End a game, even one that can't be read. Until `confirmed`, only check that the caller may."""
        async with self._keeper.salvaging(await self._usher.game_id(caller)) as (table, is_damaged):
            with admitted(table, caller):
                seating.require_unfinished(table)
                seating.require_host(table, caller)
            if confirmed:
                turns.end(table, Ending.DAMAGED if is_damaged else Ending.STOPPED, self._now())
        return table.public()

    async def find(self, caller: Caller) -> Table:
        """The game that the caller means, which for a button may be over."""
        async with self._usher.looking(caller) as table:
            return table.public()

    def _new_table(
        self, caller: Caller, edition: str | None, language: str | None, pace: Pace
    ) -> PrivateTable:
        return PrivateTable(
            guild_id=caller.guild_id,
            channel_id=caller.channel_id,
            host_id=caller.user_id,
            edition=edition or DEFAULT_EDITION,
            language=language or caller.language or self._default_language,
            pace=pace,
            secret=secrets.token_bytes(SECRET_BYTES),
        )

    async def _add(self, table: PrivateTable) -> Table:
        async with self._channels[table.channel_id]:
            if await self._store.games.open_in_channel(table.channel_id) is not None:
                raise RefusalError(Reason.CHANNEL_TAKEN)
            table.agenda.active_at = self._now()
            await self._store.games.add(table, schedule.due_at(table, self._now()))
        return table.public()
