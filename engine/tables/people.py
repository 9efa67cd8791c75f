"""One person across all tables."""

from contextlib import suppress

from engine.saved import Note, Table
from engine.store.rows import DamagedGameError
from engine.tables import seating
from engine.tables.keeper import Keeper, thinking
from engine.tables.refusals import RefusalError


class People:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._store = keeper.store

    async def games_of(self, user_id: int) -> list[Table]:
        """A person's unfinished games: those that wait for them, then the others, then lobbies."""
        tables = []
        for game_id in await self._store.games.open_with_user(user_id):
            with suppress(DamagedGameError, RefusalError):
                tables.append((await self._keeper.load(game_id)).public())
        seated = [table for table in tables if table.seat_of(user_id) is not None]
        return sorted(seated, key=lambda it: (not it.on_turn or it.on_turn.user_id != user_id, not it.view))

    async def withdraw(self, user_id: int) -> list[int]:
        """Take a person's seats and name out of their unfinished games, and return those."""
        game_ids = []
        for game_id in await self._store.games.open_with_user(user_id):
            with suppress(DamagedGameError, RefusalError):
                await self._withdraw_from(game_id, user_id)
                game_ids.append(game_id)
        return game_ids

    async def _withdraw_from(self, game_id: int, user_id: int) -> None:
        async with self._keeper.editing(game_id) as table:
            if table.ending is None and (number := table.seat_of(user_id)) is not None:
                await thinking(table, lambda: seating.unseat(table, number, Note.LEFT, self._keeper.now()))
            # Under the lock, or a move that is being made could save the name again.
            for seat in table.seats:
                if seat.user_id == user_id:
                    seat.user_id, seat.name, seat.language, seat.given_up = None, "", None, True
            table.post.revise()
