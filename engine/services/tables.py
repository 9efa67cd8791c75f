"""Playing at a table. Each request is saved before it returns, or raises `RefusalError`."""

import asyncio
from collections.abc import Collection
from typing import NamedTuple

from engine.computer import Level, choose
from engine.computer.journeys import Journey
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.services.lookup import TableLookup
from engine.services.repository import Repository
from engine.table import attendance, checks, notices, orders, playing, turns
from engine.table.actor import Actor
from engine.table.intents import Intent, resolve
from engine.table.log import Note
from engine.table.model import Decider, Pace, Table
from engine.table.orders import Then
from engine.table.refusals import Reason, RefusalError


class Played(NamedTuple):
    """A table after a request that may have made moves."""

    table: Table
    from_turn: int
    """The turn at which the request found it."""
    has_moved: bool


class Tables:
    """Takes players' actions and orders, and stops and steers the clock."""

    def __init__(self, repository: Repository) -> None:
        self._store = repository.store
        self._now = repository.now
        self._lookup = TableLookup(repository)

    async def act(self, actor: Actor, intent: Intent | None, *, move_board: bool) -> Played:
        """Take an action, or with no intent just say that the actor is back."""
        async with self._lookup.editing(actor) as private:
            table, turn = private.table, private.table.chapter
            action = playing.action_for(table, actor, intent, self._now())
            await asyncio.to_thread(playing.take_part, private, actor, action, self._now())
            if action and move_board and actor.channel_id == table.channel_id:
                table.post.revise(move=True)
        return Played(table, turn, action is not None)

    async def foresee(self, actor: Actor, action: Action) -> Table | None:
        """The table as `act` would leave it. Nothing is saved, so it must not be shown to anyone.

        None if the computer or an order would play on, since working that out twice costs too much.
        """
        async with self._lookup.looking(actor) as private:
            table = private.table
            checks.require_unfinished(table)
            checks.require_turn(table, actor, self._now())
            turns.take_action(private, resolve(checks.require_started(table), action), self._now())
        return table if table.ending or table.decider is Decider.PERSON else None

    async def give_order(self, actor: Actor, to: Spot, then: Then, max_fare: int | None) -> Played:
        """Have the bot take the actor's seat to a place, for at most the fare that they were shown."""
        async with self._lookup.editing(actor) as private:
            table, view = private.table, checks.require_started(private.table)
            await asyncio.to_thread(
                playing.give_order, private, actor, _seat(table, actor), to, then, max_fare, self._now()
            )
            if table.view is not view and actor.channel_id == table.channel_id:
                table.post.revise(move=True)
        return Played(table, view.turn, table.view is not view)

    async def cancel_order(self, actor: Actor) -> Table:
        """Cancel the order of the actor's seat, if it has one."""
        async with self._lookup.editing(actor) as private:
            number = _seat(private.table, actor)
            await asyncio.to_thread(playing.cancel_order, private, actor, number, self._now())
        return private.table

    async def play_out(self, actor: Actor) -> Table:
        """Let the computer take the turns of the actor's seat, which can no longer win."""
        async with self._lookup.editing(actor) as private:
            number = _seat(private.table, actor)
            await asyncio.to_thread(playing.play_out, private, actor, number, self._now())
        return private.table

    async def suggestions(
        self, table: Table, number: int, among: Collection[Spot] | None = None
    ) -> list[Journey]:
        """The journeys that a seat might order, quickest first: those worth making, or those `among` some."""
        return await asyncio.to_thread(orders.suggestions, checks.require_started(table), number, among)

    async def hint(self, actor: Actor) -> tuple[Table, Action]:
        """What the hard computer would do on the actor's turn."""
        async with self._lookup.looking(actor) as private:
            checks.require_turn(private.table, actor, self._now())
            view = checks.require_started(private.table)
        return private.table, await asyncio.to_thread(choose, view, Level.HARD)

    async def move_board(self, actor: Actor) -> Table:
        """Have the board posted again at the bottom of the channel, with the whole map."""
        async with self._lookup.editing(actor) as private:
            table = private.table
            table.post.revise(move=True)
            if table.view:
                table.post.show_whole_map(table.view.step)
        return table

    async def bring_to_dm(self, actor: Actor) -> Table:
        """Have the actor's turn in a server's game sent to their DMs."""
        async with self._lookup.editing(actor) as private:
            checks.require_turn(private.table, actor, self._now())
            notices.bring_to_dm(private.table, self._now())
        return private.table

    async def pause(self, actor: Actor) -> Table:
        """Stop the clock for a while. For any player."""
        async with self._lookup.editing(actor) as private:
            attendance.pause(private, actor, self._now())
        return private.table

    async def resume(self, actor: Actor) -> Table:
        """End a pause. For any player, and for the host."""
        async with self._lookup.editing(actor) as private:
            if not checks.is_host(private.table, actor):
                checks.require_seat(private.table, actor)
            attendance.resume(private, actor, self._now())
        return private.table

    async def set_pace(self, actor: Actor, pace: Pace) -> Table:
        """Change how long a turn may take. For the host."""
        async with self._lookup.hosting(actor) as private:
            attendance.set_pace(private, actor, pace)
            if private.table.view is None:
                notices.update_card(private.table, self._now())
        return private.table

    async def skip(self, actor: Actor) -> Table:
        """Have the computer play the current turn. For the host."""
        async with self._lookup.hosting(actor) as private:
            checks.require_current(private.table, actor, self._now())
            await asyncio.to_thread(turns.stand_in, private, Note.SKIPPED, self._now(), actor)
        return private.table

    async def find(self, actor: Actor) -> Table:
        """The game that the actor means, which for a button may be over."""
        async with self._lookup.looking(actor) as private:
            return private.table

    async def find_running(self, actor: Actor) -> Table:
        """The game that the actor means, which must have started and not be over."""
        async with self._lookup.looking(actor) as private:
            checks.require_unfinished(private.table)
            checks.require_started(private.table)
        return private.table

    async def find_lobby_seat(self, actor: Actor) -> Table:
        """The lobby that the actor means, in which they must have a seat."""
        async with self._lookup.looking(actor) as private:
            checks.require_unfinished(private.table)
            checks.require_lobby(private.table)
            checks.require_seat(private.table, actor)
        return private.table

    async def find_seat(self, actor: Actor) -> tuple[Table, int | None]:
        """The running game that the actor plays in, and their seat there unless it is unclear which."""
        async with self._lookup.looking(actor) as private:
            checks.require_unfinished(private.table)
            checks.require_started(private.table)
            return private.table, checks.meant_seat(private.table, actor)

    async def open_in_channel(self, channel_id: int) -> int | None:
        """The id of the channel's unfinished game, if it has one."""
        return await self._store.games.open_in_channel(channel_id)

    async def channels_in_server(self, guild_id: int) -> list[tuple[int, int]]:
        """The id of each of a server's unfinished games, with that of its channel."""
        return await self._store.games.channels_in_server(guild_id)


def _seat(table: Table, actor: Actor) -> int:
    if (number := checks.meant_seat(table, actor)) is None:
        raise RefusalError(Reason.NOT_YOUR_SEAT)
    return number
