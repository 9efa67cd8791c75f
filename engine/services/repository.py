"""The one way in which a table is changed: lock it, load it, change it, save it."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from engine.errors import DamagedGameError
from engine.locks import Locks
from engine.store import Store
from engine.store.games import Snapshot
from engine.store.rows import UnreadableGameError
from engine.table import deadlines
from engine.table.model import Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError
from engine.timings import Seconds, Timings


class Repository:
    """Loads and saves tables, each under a lock of its own. Every other service goes through it."""

    def __init__(self, store: Store, now: Callable[[], Seconds], timings: Timings) -> None:
        self.store = store
        self.now = now
        self.timings = timings
        self.locks = Locks()
        self.set_alarm: Callable[[Seconds | None], None] = lambda moment: None
        """Told of each moment at which something falls due. The scheduler puts its own function here."""

    async def load(self, game_id: int) -> PrivateTable:
        """A table to read. Raises `RefusalError` if there is no such game, or `DamagedGameError`."""
        private = await self.store.games.load(game_id)
        if private is None:
            raise RefusalError(Reason.NO_GAME)
        return private

    async def readable(self, game_ids: Iterable[int]) -> list[Table]:
        """The public tables of those games that are still there and can be read."""
        tables = []
        for game_id in game_ids:
            with suppress(DamagedGameError, RefusalError):
                tables.append((await self.load(game_id)).table)
        return tables

    @asynccontextmanager
    async def editing(self, game_id: int) -> AsyncIterator[PrivateTable]:
        """A table that is saved when the block ends. If the block raises, its changes are thrown away."""
        async with self.locks[game_id]:
            private = await self.load(game_id)
            before = Snapshot.of(private)
            yield private
            await self.save(private, before)

    @asynccontextmanager
    async def salvaging(self, game_id: int) -> AsyncIterator[tuple[PrivateTable, bool]]:
        """Like `editing`, but of a damaged game it gives enough to end it. Says whether it is damaged."""
        async with self.locks[game_id]:
            try:
                private, is_damaged = await self.load(game_id), False
            except UnreadableGameError as damage:
                private, is_damaged = damage.salvage, True
            before = Snapshot.of(private)
            yield private, is_damaged
            await self.save(private, before)

    async def save(self, private: PrivateTable, before: Snapshot) -> None:
        """Save what has changed since `before`, with the moment at which the table is next due."""
        post, due_at = private.table.post, self.due_at(private.table)
        await self.store.games.save(private, before, due_at)
        # A board that is merely behind needs no alarm: whoever changed it publishes it next, and saves again.
        if post.is_current or post.is_waiting:
            self.set_alarm(due_at)

    async def delete(self, game_id: int) -> None:
        """Remove a game with its seats and log."""
        async with self.locks[game_id]:
            await self.store.games.delete(game_id)

    def due_at(self, table: Table) -> Seconds | None:
        """When the table next needs attention without anyone asking for it."""
        return deadlines.due_at(table, self.now() + self.timings.posting)
