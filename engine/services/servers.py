"""A server's settings, and its games."""

from engine.services.repository import Repository
from engine.table.actor import Actor
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError
from engine.table.server import Server


class Servers:
    """What an admin sets and sees for a whole server."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._store = repository.store

    async def get(self, guild_id: int | None) -> Server:
        """A server's settings. A DM, which has no server, gets the defaults."""
        return await self._store.servers.get(guild_id) if guild_id else Server()

    async def set_up(self, actor: Actor, **changes: object) -> Server:
        """Set some of `Server`'s fields, and return them all. For those with Manage Server."""
        guild_id = _managed(actor)
        if changes:
            await self._store.servers.update(guild_id, changes)
        return await self._store.servers.get(guild_id)

    async def unfinished(self, actor: Actor, start: int, count: int) -> tuple[list[Table], int]:
        """Some of the server's unfinished games, and how many there are. For those with Manage Server."""
        game_ids = await self._store.games.open_in_server(_managed(actor))
        return await self._repository.readable(game_ids[start : start + count]), len(game_ids)


def _managed(actor: Actor) -> int:
    if not actor.manages_server or actor.guild_id is None:
        raise RefusalError(Reason.NOT_ADMIN)
    return actor.guild_id
