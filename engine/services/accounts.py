"""One person across all tables."""

from contextlib import suppress

from engine.services.repository import Repository, thinking
from engine.store.rows import DamagedGameError
from engine.table import seating
from engine.table.model import Note, Table
from engine.table.refusals import RefusalError


class Accounts:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._store = repository.store

    async def games_of(self, user_id: int) -> list[Table]:
        """A person's unfinished games: those that wait for them, then the others, then lobbies."""
        tables = []
        for game_id in await self._store.games.open_with_user(user_id):
            with suppress(DamagedGameError, RefusalError):
                tables.append((await self._repository.load(game_id)).public())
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
        async with self._repository.editing(game_id) as table:
            if table.ending is None and (number := table.seat_of(user_id)) is not None:
                await thinking(
                    table, lambda: seating.unseat(table, number, Note.LEFT, self._repository.now())
                )
            # Under the lock, or a move that is being made could save the name again.
            for seat in table.seats:
                if seat.user_id == user_id:
                    seat.user_id, seat.name, seat.language, seat.given_up = None, "", None, True
            table.post.revise()
