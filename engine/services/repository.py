"""The one way in which a table is changed: lock it, load it, make a request, settle, plan and save."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.errors import DamagedGameError
from engine.locks import Locks
from engine.store import Store
from engine.table import results
from engine.table.actor import Actor
from engine.table.change import Change, MessageRow, Plan, Planned
from engine.table.happenings import Happening
from engine.table.private import PrivateTable
from engine.table.projection import view_for
from engine.table.refusals import Reason, RefusalError
from engine.table.settle import settle
from engine.table.view import TableView
from engine.timings import Seconds

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Unasked = Callable[[PrivateTable, Seconds], T]
"""A request that has its actor already, or that no person makes: time has passed, or news has come."""


@dataclass(frozen=True)
class Changed(Generic[T_co]):
    """A change that has been saved, as its asker sees it."""

    before: TableView
    table: TableView
    result: T_co
    """What the request returned."""
    happened: Sequence[Happening]


class Repository:
    """Loads and saves tables, each under a lock of its own. Every other service goes through it."""

    def __init__(self, store: Store, now: Callable[[], Seconds], plan: Plan) -> None:
        self.store = store
        self.now = now
        self._plan = plan
        self._locks = Locks()

    async def load(
        self, game_id: int, asker: int | None = None, *, even_damaged: bool = False
    ) -> tuple[PrivateTable, list[MessageRow]]:
        """A table and its messages. Raises `RefusalError` if there is no such game, or `DamagedGameError`."""
        if (found := await self.store.games.load(game_id, asker, even_damaged=even_damaged)) is None:
            raise RefusalError(Reason.NO_GAME)
        return found

    async def view(self, game_id: int, user_id: int | None = None) -> TableView:
        """A table as an account sees it, or with None as its channel does."""
        return view_for((await self.load(game_id, user_id))[0], user_id, self.now())

    async def views(self, game_ids: Iterable[int], user_id: int | None = None) -> list[TableView]:
        """Like `view`, for those games that are still there and can be read."""
        tables = []
        for game_id in game_ids:
            with suppress(DamagedGameError, RefusalError):
                tables.append(await self.view(game_id, user_id))
        return tables

    async def change(
        self, game_id: int, request: Unasked[T], actor: Actor | None = None, *, even_damaged: bool = False
    ) -> Changed[T]:
        """Make a request, and save all that follows from it. If it raises, nothing is changed."""
        async with self._locks[game_id]:
            asker = actor.user_id if actor else None
            private, messages = await self.load(game_id, asker, even_damaged=even_damaged)
            return await self._carry_out(request, actor, private, messages)

    async def add(self, private: PrivateTable, request: Unasked[T], actor: Actor) -> Changed[T]:
        """Like `change`, for a new and empty table."""
        private.accounts[actor.user_id] = await self.store.users.get(actor.user_id)
        return await self._carry_out(request, actor, private, [])

    async def delete(self, game_id: int) -> None:
        """Remove a game with all that belongs to it."""
        async with self._locks[game_id]:
            await self.store.games.delete(game_id)

    async def _carry_out(
        self, request: Unasked[T], actor: Actor | None, private: PrivateTable, messages: list[MessageRow]
    ) -> Changed[T]:
        before, now, asker = private.copy(), self.now(), actor.user_id if actor else None

        def work_out() -> tuple[T, list[Happening], Planned]:
            result = request(private, now)
            happened = settle(before, private, actor, now)
            old, new = view_for(before, None, now), view_for(private, None, now)
            planned = self._plan(Change(old, new, happened, actor, private.accounts, messages, now))
            return result, happened, planned

        try:
            result, happened, planned = await asyncio.to_thread(work_out)  # Since computers may think.
        except RefusalError as refusal:
            if refusal.reason is not Reason.UNKNOWN_BUTTON:
                refusal.table = view_for(before, asker, now)
            raise
        if before.table.id:
            counted = results.counted(before.table, private.table, private.new_entries, now)
            await self.store.games.save(before, private, planned, counted)
        else:
            await self.store.games.add(before, private, planned)
        self.store.outbox.wake_at(planned.wake_at)
        return Changed(view_for(before, asker, now), view_for(private, asker, now), result, happened)


class Service:
    """The base of the services, each of which answers one kind of request."""

    def __init__(self, repository: Repository) -> None:
        self._repository, self._store, self._now = repository, repository.store, repository.now
