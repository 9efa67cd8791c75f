"""What people can ask of a table. Each request is saved before it returns, or raises `RefusalError`."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from engine.computer import Level, choose
from engine.locks import Locks
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.chance import SECRET_BYTES
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.saved import Ending, Note, Notify, Pace, PrivateTable, Table
from engine.store.games import Before
from engine.store.rows import DamagedGameError
from engine.tables import schedule, seating, turns
from engine.tables.caller import Caller
from engine.tables.keeper import Keeper, thinking
from engine.tables.refusals import Reason, RefusalError
from engine.tables.wishes import Wish


class Tables:
    def __init__(self, keeper: Keeper, default_language: str) -> None:
        self._keeper = keeper
        self._store = keeper.store
        self._now = keeper.now
        self._default_language = default_language
        self._channels = Locks()

    async def open_lobby(
        self, caller: Caller, edition: str | None, language: str | None, pace: Pace
    ) -> Table:
        """Settings that are None are those of the server's last game."""
        assert caller.guild_id is not None
        last = await self._store.servers.last_settings(caller.guild_id) or (None, None)
        return await self._add(self._new_table(caller, edition or last[0], language or last[1], pace))

    async def rematch(self, caller: Caller) -> Table:
        table = await self.find(caller)
        with _about(table):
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
        async with self._at(caller) as table:
            seating.join(table, caller, start, self._now())
            mode = Notify.OFF if dms is False else (await users.get(caller.user_id)).notify
            if dms and mode is Notify.OFF:
                mode = Notify.AWAY
            await users.set_notify(caller.user_id, mode)
        return table.public(), mode

    async def add_computer(self, caller: Caller, level: Level) -> Table:
        async with self._as_host(caller) as table:
            seating.add_computer(table, level)
        return table.public()

    async def remove_computer(self, caller: Caller) -> Table:
        async with self._as_host(caller) as table:
            seating.remove_computer(table, self._now())
        return table.public()

    async def set_pace(self, caller: Caller, pace: Pace) -> Table:
        async with self._as_host(caller) as table:
            table.pace = pace
            turns.restart_clock(table)
        return table.public()

    async def start(self, caller: Caller) -> Table:
        async with self._as_host(caller) as table:
            seating.require_lobby(table)
            seating.require_players(table)
            await thinking(table, lambda: turns.start(table, self._now()))
        return table.public()

    async def play(self, caller: Caller, wish: Wish | None, *, move_board: bool) -> tuple[Table, bool]:
        """Take the caller's action, and say whether one was taken.

        None is taken if the caller is only back: with no wish, or out of turn after a timeout.
        """
        async with self._at(caller) as table:
            now, action = self._now(), None
            if table.view is None:
                raise RefusalError(Reason.NOT_STARTED)
            number = seating.require_seat(table, caller)
            seat = table.seats[number]
            is_missed = seat.on_autopilot or table.is_paused or (seat.timeouts > 0 and caller.step is None)
            if wish and not (is_missed and number != table.view.seat):
                seating.require_turn(table, caller, now)
                action = wish(table.view)
            seating.mark_present(table, caller, now)

            def change() -> None:
                if seat.timeouts:
                    turns.come_back(table, number, now)
                if action:
                    turns.act(table, action, now)

            await thinking(table, change)
            if action and move_board:
                table.post.move_at = table.post.revision
        return table.public(), action is not None

    async def hint(self, caller: Caller) -> tuple[Table, Action]:
        table = await self.find(caller)
        with _about(table):
            seating.require_turn(table, caller, self._now())
        assert table.view
        return table, await asyncio.to_thread(choose, table.view, Level.HARD)

    async def move_board(self, caller: Caller) -> Table:
        """Have the board posted again at the bottom of the channel, with the whole map."""
        async with self._at(caller) as table:
            table.post.revision += 1
            table.post.move_at = table.post.revision
            if table.view:
                table.post.whole_map_step = table.view.step
        return table.public()

    async def skip(self, caller: Caller) -> Table:
        async with self._as_host(caller) as table:
            if table.view is None:
                raise RefusalError(Reason.NOT_STARTED)
            seating.require_timely(table, caller, self._now())
            await thinking(table, lambda: turns.stand_in(table, Note.SKIPPED, self._now()))
        return table.public()

    async def leave(self, caller: Caller, *, confirmed: bool) -> Table:
        """Leave a lobby or, once `confirmed`, a running game. Otherwise the table is returned as it is."""
        async with self._at(caller) as table:
            number = seating.require_seat(table, caller)
            if confirmed or table.view is None:
                await thinking(table, lambda: seating.unseat(table, number, Note.LEFT, self._now()))
        return table.public()

    async def kick(self, caller: Caller, user_id: int) -> Table:
        async with self._as_host(caller) as table:
            number = table.seat_of(user_id)
            if number is None:
                raise RefusalError(Reason.NOT_A_PLAYER)
            await thinking(table, lambda: seating.unseat(table, number, Note.KICKED, self._now()))
        return table.public()

    async def end(self, caller: Caller, *, confirmed: bool) -> Table:
        """End a game, even one that can't be read. Until `confirmed`, only check that the caller may."""
        game_id = await self._game_id(caller)
        async with self._keeper.locks[game_id]:
            try:
                table, ending = await self._keeper.load(game_id), Ending.STOPPED
            except DamagedGameError as damage:
                table, ending = damage.salvage, Ending.DAMAGED
            with _open(table, caller):
                seating.require_host(table, caller)
            if confirmed:
                before = Before.of(table)
                turns.end(table, ending, self._now())
                await self._keeper.save(table, before)
        return table.public()

    async def find(self, caller: Caller) -> Table:
        """The game that the caller means, which for a button may be over."""
        table = await self._keeper.load(await self._game_id(caller))
        _require_channel(table, caller)
        return table.public()

    async def games_of(self, user_id: int) -> list[Table]:
        """A person's unfinished games, those that wait for them first."""
        tables = []
        for game_id in await self._store.games.open_with_user(user_id):
            with suppress(DamagedGameError, RefusalError):
                tables.append((await self._keeper.load(game_id)).public())
        seated = [table for table in tables if table.seat_of(user_id) is not None]
        return sorted(seated, key=lambda it: (not it.on_turn or it.on_turn.user_id != user_id, not it.view))

    async def forget(self, user_id: int) -> list[int]:
        """Give up a person's seats and remove them from the database. Returns the games to show anew."""
        changed = []
        for game_id in await self._store.games.open_with_user(user_id):
            with suppress(DamagedGameError, RefusalError):
                changed.append(await self._forget_at(game_id, user_id))
        await self._store.users.forget(user_id)
        return [table.id for table in changed if not table.is_solo]

    async def _forget_at(self, game_id: int, user_id: int) -> Table:
        async with self._keeper.editing(game_id) as table:
            if table.ending is None and (number := table.seat_of(user_id)) is not None:
                await thinking(table, lambda: seating.unseat(table, number, Note.LEFT, self._now()))
            # Under the lock, or a move that is being made could save the name again.
            for seat in table.seats:
                if seat.user_id == user_id:
                    seat.user_id, seat.name, seat.language, seat.given_up = None, "", None, True
            table.post.revision += 1
        return table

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

    async def _game_id(self, caller: Caller) -> int:
        if caller.game_id is not None:
            return caller.game_id
        game_id = await self._store.games.open_in_channel(caller.channel_id)
        if game_id is None:
            raise RefusalError(Reason.NO_GAME)
        return game_id

    @asynccontextmanager
    async def _at(self, caller: Caller) -> AsyncIterator[PrivateTable]:
        async with self._keeper.editing(await self._game_id(caller)) as table:
            with _open(table, caller):
                yield table
            table.agenda.active_at = self._now()

    @asynccontextmanager
    async def _as_host(self, caller: Caller) -> AsyncIterator[PrivateTable]:
        async with self._at(caller) as table:
            seating.require_host(table, caller)
            yield table


def _require_channel(table: Table, caller: Caller) -> None:
    if table.channel_id != caller.channel_id:
        raise RefusalError(Reason.UNKNOWN_BUTTON)


@contextmanager
def _about(table: Table) -> Iterator[None]:
    """A refusal in the block gets the table, so that its message can say what to do instead."""
    try:
        yield
    except RefusalError as refusal:
        refusal.table = table.public() if isinstance(table, PrivateTable) else table
        raise


@contextmanager
def _open(table: Table, caller: Caller) -> Iterator[None]:
    _require_channel(table, caller)
    with _about(table):
        if table.ending:
            raise RefusalError(Reason.GAME_OVER)
        yield
