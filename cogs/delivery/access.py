"""Which permissions the bot needs, and whether it and the players can reach a game's channel."""

import discord

from cogs.delivery.errors import UNKNOWN_MEMBER, UNKNOWN_USER, DeliveryError, Fault, delivering
from cogs.delivery.state import needs_thread
from cogs.messages.dms import Venue
from engine.table.view import TableView

_IN_CHANNELS = ("view_channel", "send_messages", "attach_files")
_IN_THREADS = ("view_channel", "send_messages_in_threads", "attach_files")
_FROM_A_CARD = ("create_public_threads", "read_message_history")
"""Starting a thread from a message counts as reading that message."""
_HIDDEN_NAME = "___hidden___"
"""What Discord calls a channel that the bot may not view."""

NEEDED = discord.Permissions(**dict.fromkeys(_IN_CHANNELS + _IN_THREADS + _FROM_A_CARD, True))
"""What the invite asks for. A game in a channel or thread that already exists needs only part of it."""


def invite_link(application_id: int, guild_id: int | None = None) -> str:
    """Return the link that adds the bot to a server, with that server chosen if one is given."""
    guild = discord.Object(guild_id) if guild_id else discord.utils.MISSING
    return discord.utils.oauth_url(application_id, permissions=NEEDED, guild=guild)


def missing_permissions(
    granted: discord.Permissions, *, in_thread: bool, in_voice: bool = False
) -> list[str]:
    """Name the permissions that the bot lacks to post a board. A voice channel's chat also takes Connect."""
    needed = (*(_IN_THREADS if in_thread else _IN_CHANNELS), *(["connect"] if in_voice else []))
    return [] if granted.administrator else [name for name in needed if not getattr(granted, name)]


def missing_for_threads(parent: discord.TextChannel | discord.ForumChannel) -> list[str]:
    """Name the permissions that the bot lacks to post a card in a channel, and play in a thread under it."""
    granted = parent.permissions_for(parent.guild.me)
    # In a forum, Send Messages is what allows a new post.
    needed = [*_IN_THREADS, "send_messages"]
    if isinstance(parent, discord.TextChannel):
        needed += _FROM_A_CARD
    return _surely_missing([name for name in needed if not getattr(granted, name)])


def tags_for_post(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """Choose a tag if the forum requires one, and has one that doesn't take Manage Threads."""
    return [it for it in forum.available_tags if not it.moderated][:1] if forum.flags.require_tag else []


def venue(client: discord.Client, table: TableView) -> Venue:
    """Find the names of a game's server and channel, as far as they are in the cache."""
    guild = client.get_guild(table.guild_id or 0)
    channel = guild.get_channel_or_thread(table.channel_id) if guild else None
    name = channel.name if channel and channel.name != _HIDDEN_NAME else None
    return Venue(guild.name if guild else None, name)


def missing_in(channel: object, granted: discord.Permissions) -> list[str]:
    """Name the permissions that the bot lacks to post a board in this kind of channel."""
    in_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    in_thread = isinstance(channel, discord.Thread)
    return _surely_missing(missing_permissions(granted, in_thread=in_thread, in_voice=in_voice))


def _surely_missing(missing: list[str]) -> list[str]:
    """Leave out the permissions that look denied, even if they are granted, while another one is."""
    if "view_channel" in missing:
        return ["view_channel"]
    if "send_messages" in missing or "send_messages_in_threads" in missing:
        return [it for it in missing if it != "attach_files"]
    return missing


async def is_playable(client: discord.AutoShardedClient, table: TableView) -> bool:
    """Whether a player could make a move now. Raises `DeliveryError` if the channel is gone."""
    guild = client.get_guild(table.guild_id or 0)
    if guild is None or guild.unavailable:
        return False
    if (channel := await find_channel(client, guild, table)) is None:
        return False
    if isinstance(channel, discord.Thread) and (channel.locked or channel.parent is None):
        return False
    assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    return not missing_in(channel, channel.permissions_for(guild.me))


async def find_channel(client: discord.Client, guild: discord.Guild, table: TableView) -> object | None:
    """Find a game's channel, or None if it is out of reach. Raises `DeliveryError` if it is gone.

    A thread is gone with the channel above it, whatever Discord answers about the thread itself.
    """
    if table.parent_id:
        parent = await _find(client, guild, table.parent_id)
        if needs_thread(table):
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
        if error.fault is Fault.NO_CHANNEL:
            raise
        return None


async def has_left(client: discord.Client, table: TableView, user_id: int) -> bool:
    """Ask Discord whether a player has left the server. Without the members intent, no event says so."""
    guild = client.get_guild(table.guild_id or 0)
    try:
        async with delivering():
            if guild:
                await guild.fetch_member(user_id)
    except DeliveryError as error:
        return error.code in (UNKNOWN_MEMBER, UNKNOWN_USER)
    return False


async def find_member(client: discord.Client, table: TableView, user_id: int) -> discord.Member | None:
    """Ask Discord for a person as a member of a game's server. None if they aren't one, or it won't say."""
    guild = client.get_guild(table.guild_id or 0)
    try:
        async with delivering():
            return await guild.fetch_member(user_id) if guild else None
    except DeliveryError:
        return None
