"""Finding the table that a request means, and changing it or looking at it."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

from engine.computer import levels
from engine.computer.journeys import Journey
from engine.errors import DamagedGameError
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.services.repository import Changed, Service, Unasked
from engine.table import checks, orders, play, turns
from engine.table.actor import Actor
from engine.table.change import Snapshot
from engine.table.intents import Intent
from engine.table.model import Table
from engine.table.private import PrivateTable
from engine.table.projection import view_for
from engine.table.refusals import Reason, RefusalError
from engine.table.turns import Decider
from engine.table.view import TableView
from engine.timings import Seconds

__all__ = ["Changed", "Request", "Tables", "Unasked", "nothing"]

T = TypeVar("T")
P = ParamSpec("P")

Request = Callable[Concatenate[PrivateTable, Actor, Seconds, P], T]
"""One of the functions in `engine.table` that check a person's request and change the facts."""


def nothing(*_: object) -> None:
    """The request that changes no fact, for the sake of what `settle` or a plan then does."""


class Tables(Service):
    """Each change is saved before it returns, or raises `RefusalError`."""

    async def change(
        self, actor: Actor, request: Request[[], T], *, even_damaged: bool = False
    ) -> Changed[T]:
        """Make a person's request of the unfinished game that they mean."""

        def checked(private: PrivateTable, now: Seconds) -> T:
            checks.require_admitted(private.table, actor)
            checks.require_unfinished(private.table)
            private.table.active_at = now
            return request(private, actor, now)

        game_id = await self._game_id(actor)
        changed = await self._repository.change(game_id, checked, actor, even_damaged=even_damaged)
        await self.follow_account(changed)
        return changed

    async def change_unasked(
        self, game_id: int, request: Unasked[T], *, even_damaged: bool = False
    ) -> Changed[T]:
        """Change a game, finished or not, in a way that no person has asked for."""
        return await self._repository.change(game_id, request, even_damaged=even_damaged)

    async def settle_games_of(self, user_id: int, request: Unasked[None] = nothing) -> None:
        """Settle each of a person's unfinished games that can be read, after any request."""
        for game_id in await self._store.games.open_with_user(user_id):
            with suppress(DamagedGameError, RefusalError):
                await self._repository.change(game_id, request)

    async def follow_account(self, changed: Changed[object]) -> None:
        """Settle the asker's other games, if a change has ended their being away."""
        user_id = changed.table.viewer
        if user_id and changed.table.account.away_until != changed.before.account.away_until:
            await self.settle_games_of(user_id)

    async def find(self, actor: Actor, *requirements: Callable[[Table], object]) -> TableView:
        """The game that the actor means, which for a button may be over. Each requirement may refuse it."""
        table = await self._repository.view(await self._game_id(actor), actor.user_id)
        checks.require_admitted(table, actor)
        try:
            for require in requirements:
                require(table)
        except RefusalError as refusal:
            refusal.table = table
            raise
        return table

    async def view(self, game_id: int, user_id: int | None = None) -> TableView:
        """A game as an account sees it, or with None as its channel does."""
        return await self._repository.view(game_id, user_id)

    async def look(self, game_id: int, user_id: int | None = None) -> Snapshot:
        """Like `view`, with all else that it takes to show the game in its channel or that account's DMs."""
        if (found := await self._store.games.look(game_id, user_id)) is None:
            raise RefusalError(Reason.NO_GAME)
        return Snapshot(view_for(found[0], user_id, self._now()), *found[1:])

    async def foresee(self, actor: Actor, intent: Intent) -> TableView | None:
        """The table as an action would leave it. Nothing is saved, so it must not be shown to anyone.

        None if the computer or an order would play on, since working that out twice costs too much.
        """
        private, _ = await self._repository.load(await self._game_id(actor))
        checks.require_admitted(private.table, actor)
        checks.require_unfinished(private.table)
        play.act(private, actor, self._now(), intent)
        is_at_rest = turns.decider(private) in (None, Decider.PERSON)
        return view_for(private, None, self._now()) if is_at_rest else None

    async def suggestions(
        self, table: Table, number: int, among: Collection[Spot] | None = None
    ) -> list[Journey]:
        """The journeys that a seat might order, quickest first: those worth making, or those `among` some."""
        return await asyncio.to_thread(orders.suggestions, checks.require_started(table), number, among)

    async def hint(self, actor: Actor) -> tuple[TableView, Action | Journey]:
        """What the hard computer would do on the actor's turn."""
        table = await self.find(actor, lambda it: checks.require_turn(it, actor, self._now()))
        return table, await asyncio.to_thread(levels.hint, checks.require_started(table))

    async def open_in_channel(self, channel_id: int) -> int | None:
        """The id of the channel's unfinished game, if it has one."""
        return await self._store.games.open_in_channel(channel_id)

    async def channels_in_server(self, guild_id: int) -> list[tuple[int, int]]:
        """The id of each of a server's unfinished games, with that of its channel."""
        return await self._store.games.channels_in_server(guild_id)

    async def _game_id(self, actor: Actor) -> int:
        """The game that a button names, or else the channel's unfinished one."""
        game_id = actor.game_id if actor.game_id is not None else await self.open_in_channel(actor.channel_id)
        if game_id is None:
            raise RefusalError(Reason.NO_GAME)
        return game_id
