"""Holding games while their players can't reach them, and resuming them when they can.

Events can race, repeat or be missed, so none is taken at its word. Each only prompts a look at how things
stand now, in discord.py's cache.
"""

from contextlib import suppress

import discord

from cogs.delivery import access
from cogs.delivery.jobs import ShowBoard, Tidy
from cogs.transport.errors import DeliveryError, Fault
from engine.errors import DamagedGameError
from engine.locks import Locks
from engine.services import Engine
from engine.table import clock, seats
from engine.table.refusals import RefusalError
from engine.table.view import TableView


class ServerMonitor:
    """Keeps the saved games in step with the connection, their servers and the bot's permissions."""

    def __init__(self, client: discord.AutoShardedClient, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        self._tables = engine.tables
        self.up_since = engine.now()
        """Players could not reach the bot before this, so no earlier deadline counts."""
        self._locks = Locks()
        self.offline_shards: set[int] = set()
        """No click can arrive from their servers."""

    async def server_changed(self, guild_id: int) -> None:
        """Hold or resume a server's games, by whether the bot is in it and it is up."""
        async with self._locks[guild_id]:
            guild = self._client.get_guild(guild_id)
            await self._engine.servers.set_member(guild_id, is_member=guild is not None)
            if guild is None or guild.unavailable:
                await self._hold_games(guild_id)
            else:
                await self.resume(guild_id)
        if self._client.is_ready():  # At the start, `on_ready` takes the servers one at a time.
            await self.end_games_without_channel(guild_id)

    async def end_games_without_channel(self, guild_id: int) -> None:
        """End a server's games whose channel or thread was deleted without an event that reached us."""
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return
        for game_id, channel_id in await self._tables.channels_in_server(guild_id):
            thread = guild.get_thread(channel_id)
            if guild.get_channel(thread.parent_id if thread else channel_id):
                continue
            with suppress(DamagedGameError, RefusalError):
                try:
                    await access.find_channel(self._client, guild, await self._tables.view(game_id))
                except DeliveryError as error:
                    if error.fault is Fault.NO_CHANNEL:
                        await self._tables.change_unasked(game_id, seats.lose_channel)

    async def access_changed(self, guild_id: int) -> None:
        """Go on where a server's players can play now, and stop the clock where they can't."""
        await self.resume(guild_id)
        await self._hold_games(guild_id)

    async def hold_if_unplayable(self, table: TableView) -> bool:
        """Stop a game's clock if no player could move now, and say whether that is so.

        The plan then owes the board, which goes on trying, and ends the game if its channel is gone.
        """
        shard_id = ((table.guild_id or 0) >> 22) % (self._client.shard_count or 1)
        with suppress(DeliveryError):
            if shard_id not in self.offline_shards and await access.is_playable(self._client, table):
                return False
        await self._tables.change_unasked(table.id, clock.board_lost)
        return True

    async def resume(self, guild_id: int | None) -> None:
        """Try at once to post what could not be posted in a server, or with None anywhere."""
        await self._engine.outbox.hurry(self._engine.now(), (ShowBoard.kind, Tidy.kind), guild_id)

    async def _hold_games(self, guild_id: int) -> None:
        for game_id, _ in await self._tables.channels_in_server(guild_id):
            with suppress(DamagedGameError, RefusalError):
                table = await self._tables.view(game_id)
                if clock.has_clock(table) and not table.awaits_board:
                    await self.hold_if_unplayable(table)
