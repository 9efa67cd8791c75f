"""Holding and resuming games as their servers come and go."""

from collections.abc import Collection
from contextlib import suppress

from engine.errors import DamagedGameError
from engine.services.repository import Repository
from engine.table import deadlines
from engine.table.refusals import RefusalError
from engine.timings import HOUR


class Presence:
    """Stops the clocks of games that players can't reach, and starts them again when they can."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._store = repository.store
        self._now = repository.now

    async def open_in_server(self, guild_id: int) -> list[int]:
        """Return the ids of a server's unfinished games."""
        return await self._store.games.open_in_server(guild_id)

    async def hold(self, game_id: int) -> None:
        """Stop the clock of a game that players can't reach. If no event says that they can, look hourly."""
        async with self._repository.editing(game_id) as private:
            deadlines.hold(private.table, retry_at=self._now() + HOUR)

    async def hold_server(self, guild_id: int) -> None:
        """Stop a server's clocks, and post nothing there until `resume_server`."""
        for game_id in await self.open_in_server(guild_id):
            with suppress(DamagedGameError, RefusalError):
                async with self._repository.editing(game_id) as private:
                    deadlines.hold(private.table, retry_at=None)

    async def resume_server(self, guild_id: int | None) -> None:
        """Try at once to post what could not be posted in a server, or with None anywhere."""
        if await self._store.due.hurry_unsettled(self._now(), guild_id):
            self._repository.set_alarm(self._now())

    async def set_member(self, guild_id: int, *, is_member: bool) -> None:
        """Note whether the bot is in a server. A removal starts the count to its purge."""
        servers = self._store.servers
        if await servers.was_present(guild_id) == (not is_member):
            await servers.set_removed(guild_id, None if is_member else self._now())

    async def out_of_step(self, guild_ids: Collection[int]) -> list[int]:
        """Return the servers whose removal or invitation was missed, given those that the bot is in now."""
        presence = await self._store.servers.presence()
        return [it for it, was_present in presence.items() if was_present != (it in guild_ids)]
