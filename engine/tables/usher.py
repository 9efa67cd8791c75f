"""Showing a caller to the table that they mean, if they may come to it."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from engine.saved import PrivateTable
from engine.tables import seating
from engine.tables.caller import Caller
from engine.tables.keeper import Keeper
from engine.tables.refusals import Reason, RefusalError


class Usher:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def game_id(self, caller: Caller) -> int:
        if caller.game_id is not None:
            return caller.game_id
        game_id = await self._keeper.store.games.open_in_channel(caller.channel_id)
        if game_id is None:
            raise RefusalError(Reason.NO_GAME)
        return game_id

    @asynccontextmanager
    async def looking(self, caller: Caller) -> AsyncIterator[PrivateTable]:
        """A table to read. If a button names it, its game may be over."""
        table = await self._keeper.load(await self.game_id(caller))
        with admitted(table, caller):
            yield table

    @asynccontextmanager
    async def editing(self, caller: Caller) -> AsyncIterator[PrivateTable]:
        """An unfinished game's table, which is saved unless the block raises."""
        async with self._keeper.editing(await self.game_id(caller)) as table:
            with admitted(table, caller):
                seating.require_unfinished(table)
                yield table
            table.agenda.active_at = self._keeper.now()

    @asynccontextmanager
    async def hosting(self, caller: Caller) -> AsyncIterator[PrivateTable]:
        async with self.editing(caller) as table:
            seating.require_host(table, caller)
            yield table


@contextmanager
def admitted(table: PrivateTable, caller: Caller) -> Iterator[None]:
    """Only from the table's own channel. A refusal then gets the table, to say what to do instead."""
    if table.channel_id != caller.channel_id:
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    try:
        yield
    except RefusalError as refusal:
        refusal.table = table.public()
        raise
