"""Which permissions the bot needs, and which of them it lacks."""

import discord

_IN_CHANNELS = ("view_channel", "send_messages", "attach_files")
_IN_THREADS = ("view_channel", "send_messages_in_threads", "attach_files")
_FROM_A_CARD = ("create_public_threads", "read_message_history")
"""Starting a thread from a message counts as reading that message."""

NEEDED = discord.Permissions(**dict.fromkeys(_IN_CHANNELS + _IN_THREADS + _FROM_A_CARD, True))
"""What the invite asks for. A game in a channel or thread that already exists needs only part of it."""


def invite_link(application_id: int, guild_id: int | None = None) -> str:
    """Return the link that adds the bot to a server, with that server chosen if one is given."""
    guild = discord.Object(guild_id) if guild_id else discord.utils.MISSING
    return discord.utils.oauth_url(application_id, permissions=NEEDED, guild=guild)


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


def missing_in(channel: object, granted: discord.Permissions) -> list[str]:
    """Name the permissions that the bot lacks to post a board. A voice channel's chat also takes Connect."""
    needed = [*(_IN_THREADS if isinstance(channel, discord.Thread) else _IN_CHANNELS)]
    needed += ["connect"] if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else []
    return [] if granted.administrator else _surely_missing([it for it in needed if not getattr(granted, it)])


def _surely_missing(missing: list[str]) -> list[str]:
    """Leave out the permissions that look denied, even if they are granted, while another one is."""
    if "view_channel" in missing:
        return ["view_channel"]
    if "send_messages" in missing or "send_messages_in_threads" in missing:
        return [it for it in missing if it != "attach_files"]
    return missing


def greeting_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Where the bot may say hello: the server's channel for such news, or else one where all may write."""

    def rank(channel: discord.TextChannel) -> tuple[bool, bool]:
        return channel != guild.system_channel, not channel.permissions_for(guild.default_role).send_messages

    writable = (it for it in guild.text_channels if it.permissions_for(guild.me).send_messages)
    return min(writable, key=rank, default=None)
