"""Ways out of a game, and back in. Each request is saved before it returns, or raises `RefusalError`."""

import asyncio

from engine.services.lookup import TableLookup, admitted
from engine.services.repository import Repository
from engine.table import checks, notices, seating
from engine.table.actor import Actor
from engine.table.agenda import SeatRequest
from engine.table.model import Ending, Table
from engine.table.private import PrivateTable


class Seats:
    """Lets people leave, be kicked and take over seats, and lets a host end the game."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._now = repository.now
        self._lookup = TableLookup(repository)

    async def leave(self, actor: Actor, *, confirmed: bool) -> tuple[Table, bool]:
        """Give up the seat that the actor names, or else their own and their guests'. Says whether it was.

        Only someone in a lobby who keeps no guests can leave without having `confirmed` it.
        """
        async with self._lookup.editing(actor) as private:
            table, own = private.table, checks.require_seat(private.table, actor)
            checks.meant_seat(table, actor)
            if leaves := confirmed or (table.view is None and table.seats_of(actor.user_id) == [own]):
                number = own if actor.seat is None else actor.seat
                await asyncio.to_thread(seating.leave, private, number, self._now())
                self._update_lobbys_card(private)
        return table, leaves

    async def kick(self, actor: Actor, user_id: int) -> Table:
        """Take a person out of the game. For the host."""
        async with self._lookup.hosting(actor) as private:
            await asyncio.to_thread(seating.kick, private, actor, user_id, self._now())
            self._update_lobbys_card(private)
        return private.table

    async def ask_for(self, actor: Actor, number: int) -> tuple[Table, bool]:
        """Take a seat back from the computer, or ask the host for it. Says whether it is the actor's now."""
        users = self._repository.store.users
        async with self._lookup.editing(actor) as private:
            is_seated = await asyncio.to_thread(seating.ask_for_seat, private, actor, number, self._now())
            await users.set_notify(actor.user_id, (await users.get(actor.user_id)).notify)
        return private.table, is_seated

    async def answer(self, actor: Actor, user_id: int, *, consents: bool) -> tuple[Table, SeatRequest]:
        """Grant or decline a person's request for a seat. For the host."""
        async with self._lookup.hosting(actor) as private:
            request = await asyncio.to_thread(
                seating.answer, private, user_id, self._now(), consents=consents
            )
        return private.table, request

    async def end(self, actor: Actor, *, confirmed: bool, accepts_loss: bool = False) -> Table:
        """End a game, even one that can't be read. For the host.

        It goes on unless the actor has `confirmed`, and has accepted the loss if it would be one for them.
        """
        async with self._repository.salvaging(await self._lookup.game_id(actor)) as (private, is_damaged):
            table = private.table
            with admitted(table, actor):
                checks.require_unfinished(table)
                checks.require_host(table, actor)
            if confirmed and (accepts_loss or not seating.ending_is_a_loss(table, actor.user_id)):
                seating.stop(private, actor, Ending.DAMAGED if is_damaged else Ending.STOPPED, self._now())
        return table

    def _update_lobbys_card(self, private: PrivateTable) -> None:
        if private.table.view is None:
            notices.update_card(private.table, self._now())
