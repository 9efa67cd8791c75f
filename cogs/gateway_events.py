"""What Discord tells us about servers, channels and the connection."""

import logging

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from cogs.delivery.jobs import Welcome
from cogs.delivery.monitor import ServerMonitor
from cogs.delivery.outbox import OutboxLoop
from engine.services import Engine
from engine.table import seats
from engine.table.change import Owner

log = logging.getLogger(__name__)


class GatewayEvents(commands.Cog):
    """Passes events on, so that games are held and resumed promptly.

    None of this is needed for safety: what is missed here is found out at the next post or deadline.
    """

    def __init__(
        self, client: discord.Client, engine: Engine, monitor: ServerMonitor, outbox: OutboxLoop
    ) -> None:
        self._client = client
        self._engine = engine
        self._monitor = monitor
        self._outbox = outbox
        self._welcomed: set[int] = set()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Catch up with what was missed, and start the outbox's loop. It may be called again."""
        log.info("Ready, in %d server(s)", len(self._client.guilds))
        try:
            self._monitor.up_since = self._engine.now()
            for guild_id in await self._engine.servers.out_of_step({it.id for it in self._client.guilds}):
                await self._monitor.server_changed(guild_id)
            await self._monitor.resume(None)
        finally:
            self._outbox.start()
        for guild in list(self._client.guilds):  # Last, since it may take requests.
            await self._monitor.end_games_without_channel(guild.id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Let nobody time out whose click can't arrive."""
        self._monitor.offline_shards.add(shard_id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        """Resume the games that were held while the shard was offline."""
        if shard_id in self._monitor.offline_shards:
            self._monitor.offline_shards.discard(shard_id)
            self._monitor.up_since = self._engine.now()
            await self._monitor.resume(None)
            self._outbox.start()  # The machine may have slept, and the alarm with it.

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_unavailable")
    async def on_server_change(self, guild: discord.Guild) -> None:
        """Hold or resume the games of a server that has come or gone."""
        await self._monitor.server_changed(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Welcome a server once, however often Discord says that it has added the bot."""
        if guild.id not in self._welcomed:
            self._welcomed.add(guild.id)
            await self._engine.outbox.owe(Owner("server", guild.id), Welcome().at(self._engine.now()))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Have a server welcomed anew if it adds the bot again."""
        self._welcomed.discard(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        """Look again at a server's games if the bot's permissions in a channel have changed."""
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            await self._monitor.access_changed(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """Look again at a server's games if a role's permissions have changed."""
        if before.permissions != after.permissions:
            await self._monitor.access_changed(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        """Look again at a server's games, since the role may have been one of the bot's."""
        await self._monitor.access_changed(role.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Look again at a server's games if the bot's roles may have changed."""
        if after == after.guild.me:
            await self._monitor.access_changed(after.guild.id)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """Resume a game in a private thread that the bot has been added to."""
        await self._thread_changed(thread.id, thread.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Hold or resume a game whose thread has been locked or unlocked."""
        await self._thread_changed(event.thread_id, event.guild_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        """End the channel's game, and those of its archived threads, which get no event of their own."""
        await self._end_game_in(channel.id)
        await self._monitor.end_games_without_channel(channel.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        """End the thread's game."""
        await self._end_game_in(event.thread_id)

    async def _thread_changed(self, thread_id: int, guild_id: int) -> None:
        if await self._engine.tables.open_in_channel(thread_id) is not None:
            await self._monitor.access_changed(guild_id)

    async def _end_game_in(self, channel_id: int) -> None:
        if (game_id := await self._engine.tables.open_in_channel(channel_id)) is not None:
            await self._engine.tables.change_unasked(game_id, seats.lose_channel, even_damaged=True)
