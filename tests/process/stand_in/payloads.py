"""The world in Discord's JSON, with only the fields that discord.py insists on or the bot reads."""

import discord

from cogs.transport.access import NEEDED
from tests.process.stand_in.world import BOT_ID, Channel, Interaction, Json, Message, World

_LONG_AGO = "2020-01-01T00:00:00+00:00"
_PEOPLES = discord.Permissions.text() | discord.Permissions(view_channel=True)


def user(user_id: int = BOT_ID, name: str = "Diamanten") -> Json:
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def member(user_id: int = BOT_ID, name: str = "Diamanten") -> Json:
    return {"user": user(user_id, name), "roles": [], "joined_at": _LONG_AGO, "flags": 0}


def application() -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Diamanten",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1, "Owner"),
        "verify_key": "",
        "flags": 0,
    }


def ready(world: World, session: str, gateway_url: str) -> Json:
    return {
        "user": user(),
        "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in world.guilds],
        "session_id": session,
        "resume_gateway_url": gateway_url,
        "shard": [0, 1],
    }


def guild(world: World, guild_id: int) -> Json:
    return {
        "id": str(guild_id),
        "name": "The Family",
        "unavailable": False,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(NEEDED.value)}],
        "channels": [channel(it) for it in world.guilds[guild_id] if not it.parent],
        "threads": active_threads(world, guild_id),
        "members": [member()],
    }


def active_threads(world: World, guild_id: int) -> list[Json]:
    return [channel(it) for it in world.guilds[guild_id] if it.parent and it.has_bot and not it.is_archived]


def channel(it: Channel) -> Json:
    if it.guild_id is None:
        return {"id": str(it.id), "type": 1, "recipients": []}
    shared = {"id": str(it.id), "type": it.kind.value, "guild_id": str(it.guild_id), "name": it.name}
    if it.parent:
        state = {"archived": it.is_archived, "auto_archive_duration": 1440, "archive_timestamp": _LONG_AGO}
        counts = {"message_count": 0, "member_count": 1}
        origin = {"parent_id": str(it.parent.id), "owner_id": str(it.owner_id)}
        return shared | counts | origin | {"thread_metadata": state}
    if it.required_tags:
        tag = {"name": "Game", "emoji_id": None, "emoji_name": None}
        shared["available_tags"] = [
            tag | {"id": str(tag_id), "moderated": tag_id in it.moderated_tags} for tag_id in it.required_tags
        ]
        shared["flags"] = discord.ChannelFlags(require_tag=True).value
    return shared | {"position": 0, "bitrate": 64000, "user_limit": 0}


def message(it: Message) -> Json:
    return {
        "id": str(it.id),
        "channel_id": str(it.channel.id),
        "type": 0,
        "author": user(),
        "content": it.content,
        "components": it.components,
        "attachments": [{"size": 0, "url": "", "proxy_url": ""} | file for file in it.attachments],
        "flags": it.flags,
    }


def interaction(it: Interaction) -> Json:
    return (
        _sender(it)
        | {
            "id": str(it.id),
            "application_id": str(BOT_ID),
            "type": 3 if it.message else 2,
            "token": it.token,
            "version": 1,
            "data": it.data,
            "channel": channel(it.channel),
            "locale": it.person.locale,
            "app_permissions": str(NEEDED.value),
            "attachment_size_limit": 10 * 2**20,
        }
        | ({"message": message(it.message)} if it.message else {})
    )


def _sender(it: Interaction) -> Json:
    """In a DM there is a user, and in a server a member."""
    if it.channel.guild_id is None:
        return {"user": user(it.person.id, it.person.name), "context": 1}
    rights = _PEOPLES | discord.Permissions(manage_guild=it.person.is_admin)
    return {
        "guild_id": str(it.channel.guild_id),
        "guild_locale": "en-US",
        "member": member(it.person.id, it.person.name) | {"permissions": str(rights.value)},
        "context": 0,
    }


def command(name: str, options: dict[str, str]) -> Json:
    """`name` may have a subcommand, as in "game new"."""
    first, _, second = name.partition(" ")
    given: list[Json] = [{"type": 3, "name": key, "value": value} for key, value in options.items()]
    nested = [{"type": 1, "name": second, "options": given}] if second else given
    return {"id": "1", "type": 1, "name": first, "options": nested}
