"""What Discord tells us about servers, channels and the connection."""

import logging

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from cogs.parts import Parts

log = logging.getLogger(__name__)


class Watch(commands.Cog):
    """None of this is needed for safety: what is missed here is found out at the next post or deadline."""

    def __init__(self, client: discord.Client, parts: Parts) -> None:
        self._client = client
        self._parts = parts
        self._clocks = parts.clocks

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Ready, in %d server(s)", len(self._client.guilds))
        try:
            await self._clocks.wake_up({guild.id for guild in self._client.guilds})
        finally:
            self._parts.timekeeper.start()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._parts.timekeeper.offline_shards.add(shard_id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        if shard_id in self._parts.timekeeper.offline_shards:
            self._parts.timekeeper.offline_shards.discard(shard_id)
            await self._clocks.reconnected()
            self._parts.timekeeper.start()  # The machine may have slept, and the alarm with it.

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._clocks.invited_to(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._clocks.removed_from(guild.id)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self._clocks.hold_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._clocks.resume_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            await self._parts.timekeeper.recheck(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await self._parts.timekeeper.recheck(after.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if after == after.guild.me:
            await self._parts.timekeeper.recheck(after.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if await self._parts.store.games.open_in_channel(event.thread_id) is not None:
            await self._parts.timekeeper.recheck(event.guild_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        await self._parts.posts.channel_deleted(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._parts.posts.channel_deleted(event.thread_id)
