"""Whether the bot and the players can reach a game's channel."""

import discord

from cogs.delivery.errors import UNKNOWN_MEMBER, UNKNOWN_USER, DeliveryError, delivering
from engine.table.board_sync import Fault
from engine.table.model import Table

_IN_CHANNELS = ("view_channel", "send_messages", "attach_files", "embed_links")
_IN_THREADS = ("view_channel", "send_messages_in_threads", "attach_files", "embed_links")
NEEDED = discord.Permissions(**dict.fromkeys(_IN_CHANNELS + _IN_THREADS, True))


def missing_permissions(granted: discord.Permissions, *, in_thread: bool) -> list[str]:
    needed = _IN_THREADS if in_thread else _IN_CHANNELS
    return [] if granted.administrator else [name for name in needed if not getattr(granted, name)]


async def is_playable(client: discord.AutoShardedClient, table: Table) -> bool:
    """Whether a player could make a move now. Raises `DeliveryError` if the channel is gone."""
    guild = client.get_guild(table.guild_id or 0)
    if guild is None or guild.unavailable:
        return False
    channel: object = guild.get_channel_or_thread(table.channel_id)
    if channel is None:
        try:
            async with delivering():
                channel = await client.fetch_channel(table.channel_id)
        except DeliveryError as error:
            if error.fault is Fault.NO_CHANNEL:
                raise
            return False
    if isinstance(channel, discord.Thread):
        if channel.locked or channel.parent is None:
            return False
        return not missing_permissions(channel.permissions_for(guild.me), in_thread=True)
    assert isinstance(channel, discord.abc.GuildChannel)
    return not missing_permissions(channel.permissions_for(guild.me), in_thread=False)


async def has_left(client: discord.Client, table: Table, user_id: int) -> bool:
    """Without the members intent there is no event for this, so we ask."""
    guild = client.get_guild(table.guild_id or 0)
    try:
        async with delivering():
            if guild:
                await guild.fetch_member(user_id)
    except DeliveryError as error:
        return error.code in (UNKNOWN_MEMBER, UNKNOWN_USER)
    return False
