"""Finding the table that a request means."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from engine.services.repository import Repository
from engine.table import checks
from engine.table.actor import Actor
from engine.table.model import Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError


class TableLookup:
    """Opens the table that an actor means, if they may use it from where they are."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository

    async def game_id(self, actor: Actor) -> int:
        """The game that a button names, or else the channel's unfinished one."""
        if actor.game_id is not None:
            return actor.game_id
        game_id = await self._repository.store.games.open_in_channel(actor.channel_id)
        if game_id is None:
            raise RefusalError(Reason.NO_GAME)
        return game_id

    @asynccontextmanager
    async def looking(self, actor: Actor) -> AsyncIterator[PrivateTable]:
        """A table to read. If a button names it, its game may be over."""
        private = await self._repository.load(await self.game_id(actor))
        with admitted(private.table, actor):
            yield private

    @asynccontextmanager
    async def editing(self, actor: Actor) -> AsyncIterator[PrivateTable]:
        """An unfinished game's table, which is saved unless the block raises."""
        async with self._repository.editing(await self.game_id(actor)) as private:
            with admitted(private.table, actor):
                checks.require_unfinished(private.table)
                yield private
            private.table.agenda.active_at = self._repository.now()

    @asynccontextmanager
    async def hosting(self, actor: Actor) -> AsyncIterator[PrivateTable]:
        """Like `editing`, but only for the host or someone with Manage Server."""
        async with self.editing(actor) as private:
            checks.require_host(private.table, actor)
            yield private


@contextmanager
def admitted(table: Table, actor: Actor) -> Iterator[None]:
    """Let a request through only from the table's channel, from its card, or from one of its players' DMs.

    A refusal from the block then gets the table, to say what to do instead.
    """
    is_here = actor.channel_id in (table.channel_id, table.card and table.card.parent_id)
    is_player = actor.in_dm and not table.is_solo and any(it.user_id == actor.user_id for it in table.seats)
    # A message from before the game was opened belongs to one that a restored backup lost.
    is_lost = actor.message_id is not None and actor.message_id < table.opened_by
    if is_lost or not (is_here or is_player):
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    try:
        yield
    except RefusalError as refusal:
        refusal.table, refusal.user_id = table, actor.user_id
        raise
