"""Whether the bot and the players can reach a game's channel."""

from contextlib import suppress

import discord

from cogs.screens.dms import Venue
from cogs.transport.access import missing_in
from cogs.transport.errors import UNKNOWN_MEMBER, UNKNOWN_USER, DeliveryError, Fault, delivering
from engine.standings import Standing
from engine.table.view import TableView
from engine.timings import Seconds, Timings

_TIME_FOR_NAMES = 5
_HIDDEN_NAME = "___hidden___"
"""What Discord calls a channel that the bot may not view."""


def venue(client: discord.Client, table: TableView) -> Venue:
    """Find the names of a game's server and channel, as far as they are in the cache."""
    guild = client.get_guild(table.guild_id or 0)
    channel = guild.get_channel_or_thread(table.channel_id) if guild else None
    name = channel.name if channel and channel.name != _HIDDEN_NAME else None
    return Venue(guild.name if guild else None, name)


def server_of(client: discord.Client, table: TableView) -> discord.Guild | None:
    """A game's server, while the bot is in it and it is up."""
    guild = client.get_guild(table.guild_id or 0)
    return None if guild is None or guild.unavailable else guild


async def is_playable(client: discord.Client, table: TableView) -> bool:
    """Whether a player could make a move now. Raises `DeliveryError` if the channel is gone, or may be."""
    if (guild := server_of(client, table)) is None:
        return table.is_solo
    if (channel := await find_channel(client, guild, table)) is None:
        return False
    if isinstance(channel, discord.Thread) and (channel.locked or channel.parent is None):
        return False
    assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    return not missing_in(channel, channel.permissions_for(guild.me))


async def find_channel(client: discord.Client, guild: discord.Guild, table: TableView) -> object | None:
    """Find a game's channel, or None if it is out of reach. Raises `DeliveryError` if it may be gone.

    A thread is gone with the channel above it, whatever Discord answers about the thread itself.
    """
    if table.parent_id:
        parent = await _find(client, guild, table.parent_id)
        if table.awaits_thread:
            return parent
    channel = await _find(client, guild, table.channel_id)
    if isinstance(channel, discord.Thread) and not table.parent_id:
        await _find(client, guild, channel.parent_id)
    return channel


async def _find(client: discord.Client, guild: discord.Guild, channel_id: int) -> object | None:
    try:
        async with delivering():
            return guild.get_channel_or_thread(channel_id) or await client.fetch_channel(channel_id)
    except DeliveryError as error:
        if error.fault is not Fault.REFUSED:
            raise
        return None


async def member(
    guild: discord.Guild | None, user_id: int, timeout: Seconds = Timings.request
) -> discord.Member | None:
    """Ask Discord for a server's member. None if they aren't one. Raises `DeliveryError` if it won't say."""
    if guild is None:
        raise DeliveryError(LookupError("the bot is not in the server"), Fault.REFUSED)
    try:
        async with delivering(timeout):
            return await guild.fetch_member(user_id)
    except DeliveryError as error:
        if error.code not in (UNKNOWN_MEMBER, UNKNOWN_USER):
            raise
        return None


async def has_left(client: discord.Client, table: TableView, user_id: int) -> bool:
    """Ask Discord whether a player has left the server. Without the members intent, no event says so."""
    with suppress(DeliveryError):
        return await member(client.get_guild(table.guild_id or 0), user_id) is None
    return False


async def current_name(guild: discord.Guild | None, row: Standing, *, must_know: bool = False) -> str | None:
    """Ask Discord what someone on a leaderboard is called now. None if they have left the server.

    If it won't say, they keep their stored name, unless the caller `must_know`: then this raises.
    """
    try:
        found = await member(guild, row.user_id, _TIME_FOR_NAMES)
    except DeliveryError as error:
        if must_know and error.fault is Fault.PASSING:
            raise
        return row.name
    return found.display_name if found else None
