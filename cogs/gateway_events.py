"""What Discord tells us about servers, channels and the connection."""

import logging

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from cogs.interactions.services import Services

log = logging.getLogger(__name__)


class GatewayEvents(commands.Cog):
    """None of this is needed for safety: what is missed here is found out at the next post or deadline."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services
        self._presence = services.engine.presence

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Ready, in %d server(s)", len(self._client.guilds))
        try:
            await self._presence.catch_up({guild.id for guild in self._client.guilds})
            self._services.engine.timeouts.wake_up()
            await self._presence.resume_server(None)
        finally:
            self._services.scheduler.start()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._services.scheduler.offline_shards.add(shard_id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        if shard_id in self._services.scheduler.offline_shards:
            self._services.scheduler.offline_shards.discard(shard_id)
            self._services.engine.timeouts.wake_up()
            await self._presence.resume_server(None)
            self._services.scheduler.start()  # The machine may have slept, and the alarm with it.

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._presence.invited_to(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._presence.removed_from(guild.id)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self._presence.hold_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._presence.resume_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            await self._services.scheduler.recheck(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await self._services.scheduler.recheck(after.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if after == after.guild.me:
            await self._services.scheduler.recheck(after.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if await self._services.engine.tables.open_in_channel(event.thread_id) is not None:
            await self._services.scheduler.recheck(event.guild_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        await self._services.engine.outbox.channel_deleted(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._services.engine.outbox.channel_deleted(event.thread_id)
