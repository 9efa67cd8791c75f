"""The one way in which a table is changed: lock it, load it, change it, save it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from engine.locks import Locks
from engine.store import Store
from engine.store.games import Before
from engine.store.rows import DamagedGameError
from engine.table import deadlines
from engine.table.model import PrivateTable, Seconds, Table
from engine.table.refusals import Reason, RefusalError


class Repository:
    def __init__(self, store: Store, now: Callable[[], Seconds]) -> None:
        self.store = store
        self.now = now
        self.locks = Locks()
        self.set_alarm: Callable[[Seconds | None], None] = lambda moment: None

    async def load(self, game_id: int) -> PrivateTable:
        """Raises `RefusalError` if there is no such game, and `DamagedGameError` if it can't be read."""
        table = await self.store.games.load(game_id)
        if table is None:
            raise RefusalError(Reason.NO_GAME)
        return table

    @asynccontextmanager
    async def editing(self, game_id: int) -> AsyncIterator[PrivateTable]:
        """The table is saved when the block ends. If the block raises, its changes are thrown away."""
        async with self.locks[game_id]:
            table = await self.load(game_id)
            before = Before.of(table)
            yield table
            await self.save(table, before)

    @asynccontextmanager
    async def salvaging(self, game_id: int) -> AsyncIterator[tuple[PrivateTable, bool]]:
        """Like `editing`, but of a damaged game it gives enough to end it. Says whether it is damaged."""
        async with self.locks[game_id]:
            try:
                table, is_damaged = await self.load(game_id), False
            except DamagedGameError as damage:
                table, is_damaged = damage.salvage, True
            before = Before.of(table)
            yield table, is_damaged
            await self.save(table, before)

    async def save(self, table: PrivateTable, before: Before) -> None:
        due_at = deadlines.due_at(table, self.now())
        await self.store.games.save(table, before, due_at)
        # Otherwise the publisher is about to run, and to save the table again.
        if table.post.is_current or table.post.failures or table.post.held:
            self.set_alarm(due_at)


async def thinking(table: Table, change: Callable[[], None]) -> None:
    """Make a change during which the computer may play, and then off the event loop."""
    if all(seat.is_human and not seat.on_autopilot for seat in table.seats):
        change()
    else:
        await asyncio.to_thread(change)
