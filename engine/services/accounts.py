"""One person across all tables."""

import asyncio
from contextlib import suppress

from engine.errors import DamagedGameError
from engine.services.repository import Repository
from engine.table import seating
from engine.table.account import Account, Notify
from engine.table.log import Note
from engine.table.model import Table
from engine.table.refusals import RefusalError


class Accounts:
    """A person's settings and games, and forgetting them."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._games = repository.store.games
        self._users = repository.store.users

    async def get(self, user_id: int) -> Account:
        """The person's settings, or the defaults if they have none."""
        return await self._users.get(user_id)

    async def set_notify(self, user_id: int, mode: Notify) -> None:
        """Set when the person gets DMs. This also gives closed DMs a new chance."""
        await self._users.set_notify(user_id, mode)

    async def set_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        """Remember the person's DM channel, or with None forget it."""
        await self._users.set_dm_channel(user_id, channel_id)

    async def set_dms_closed(self, user_id: int) -> None:
        """Send the person no more DMs, and owe them a word about it."""
        await self._users.set_dms_closed(user_id)

    async def take_closed_dms_warning(self, user_id: int) -> bool:
        """Whether the person must be told that their DMs are closed. It is true only once."""
        return (await self._users.get(user_id)).must_be_told and await self._users.set_told(user_id)

    async def games_of(self, user_id: int) -> list[Table]:
        """A person's unfinished games: those that wait for them, then the others, then lobbies."""
        tables = []
        for game_id in await self._games.open_with_user(user_id):
            with suppress(DamagedGameError, RefusalError):
                tables.append((await self._repository.load(game_id)).table)
        seated = [table for table in tables if table.seat_of(user_id) is not None]
        return sorted(seated, key=lambda it: (not it.on_turn or it.on_turn.user_id != user_id, not it.view))

    async def withdraw(self, user_id: int) -> list[int]:
        """Take a person's seats and name out of their unfinished games, and return those."""
        game_ids = []
        for game_id in await self._games.open_with_user(user_id):
            with suppress(DamagedGameError, RefusalError):
                await self._withdraw_from(game_id, user_id)
                game_ids.append(game_id)
        return game_ids

    async def forget(self, user_id: int) -> None:
        """Delete all that is left of a person who has been withdrawn."""
        await self._users.forget(user_id)

    async def _withdraw_from(self, game_id: int, user_id: int) -> None:
        async with self._repository.editing(game_id) as private:
            table = private.table
            if table.ending is None and (number := table.seat_of(user_id)) is not None:
                await asyncio.to_thread(seating.unseat, private, number, Note.LEFT, self._repository.now())
            # Under the lock, or a move that is being made could save the name again.
            for seat in table.seats:
                if seat.user_id == user_id:
                    seat.user_id, seat.name, seat.language, seat.given_up = None, "", None, True
            table.post.revise()
