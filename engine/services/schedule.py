"""Which games need attention, and when: the scheduler's view of the database."""

from collections.abc import Callable

from engine.services.repository import Repository
from engine.timings import Seconds


class Schedule:
    """Reads the one moment at which each game is next due. Saving a game sets it."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._due = repository.store.due

    def on_due(self, set_alarm: Callable[[Seconds | None], None]) -> None:
        """Have `set_alarm` told of every moment at which something falls due."""
        self._repository.set_alarm = set_alarm

    async def due(self, now: Seconds, limit: int) -> list[int]:
        """Return the games that are due, the latest first, so that a backlog holds up no live game's DM."""
        return await self._due.due(now, limit)

    async def next_due(self, after: Seconds) -> Seconds | None:
        """Return the first later moment at which a game is due."""
        return await self._due.next_due(after)

    async def reschedule(self, game_id: int) -> None:
        """Set a game that was woken for nothing back to when it is really due."""
        async with self._repository.locks[game_id]:
            table = (await self._repository.load(game_id)).table
            await self._due.set_due(game_id, self._repository.due_at(table))

    async def set_aside(self, game_id: int) -> None:
        """Stop waking a game that can't be read."""
        await self._due.set_due(game_id, None)
