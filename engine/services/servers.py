"""A server's settings, and its games."""

from collections.abc import Collection

from engine.daily.days import last_closed_day
from engine.services.repository import Service
from engine.standings import last_closed_month
from engine.table.actor import Actor
from engine.table.refusals import Reason, RefusalError
from engine.table.server import Server
from engine.table.view import TableView


class Servers(Service):
    """What an admin sets and sees for a whole server."""

    async def get(self, guild_id: int | None) -> Server:
        """A server's settings. A DM, which has no server, gets the defaults."""
        return await self._store.servers.get(guild_id) if guild_id else Server()

    async def set_up(self, actor: Actor, **changes: object) -> Server:
        """Set some of `Server`'s fields, and return them all. For those with Manage Server."""
        guild_id = _managed(actor)
        if changes.get("results_channel_id") and not (await self.get(guild_id)).results_channel_id:
            now = self._now()  # What has closed by now is old news.
            changes |= {"posted_day": str(last_closed_day(now)), "posted_month": last_closed_month(now)}
        if changes:
            await self._store.servers.update(guild_id, changes)
        return await self._store.servers.get(guild_id)

    async def unfinished(self, actor: Actor, start: int, count: int) -> tuple[list[TableView], int]:
        """Some of the server's unfinished games, and how many there are. For those with Manage Server."""
        game_ids = [it for it, _ in await self._store.games.channels_in_server(_managed(actor))]
        return await self._repository.views(game_ids[start : start + count]), len(game_ids)

    async def lobbies(self, actor: Actor) -> list[TableView]:
        """The latest of the open lobbies in the actor's server."""
        game_ids = await self._store.games.lobbies_in_server(actor.guild_id or 0, 25)
        return await self._repository.views(game_ids)

    async def remember_house_rules(self, actor: Actor, table: TableView) -> None:
        """Have the server's next lobby begin with this one's house rules, if it is an admin's choice."""
        if table.guild_id and actor.manages_server and not table.by_member:
            await self._store.servers.update(table.guild_id, {"house_rules": table.house_rules})

    async def set_member(self, guild_id: int, *, is_member: bool) -> None:
        """Note whether the bot is in a server. A removal starts the count to its purge."""
        await self._store.servers.set_removed(guild_id, None if is_member else self._now())

    async def out_of_step(self, guild_ids: Collection[int]) -> list[int]:
        """Return the servers whose removal or invitation was missed, given those that the bot is in now."""
        presence = await self._store.servers.presence()
        return [it for it, was_present in presence.items() if was_present != (it in guild_ids)]


def _managed(actor: Actor) -> int:
    if not actor.manages_server or actor.guild_id is None:
        raise RefusalError(Reason.NOT_ADMIN)
    return actor.guild_id
