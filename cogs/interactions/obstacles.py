"""What keeps the bot from posting in a channel, in words that name the cure."""

import discord

from cogs.delivery.access import invite_link, missing_in
from cogs.interactions.context import Context
from cogs.messages.text import listed
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError


def known_beforehand(context: Context) -> RefusalError | None:
    """Return the refusal for a channel where the interaction itself shows that the bot can't post."""
    interaction = context.interaction
    if interaction.guild_id is None:
        return None
    if refusal := lack_of_bot(context):
        return refusal
    missing = missing_in(interaction.channel, interaction.app_permissions)
    return lack_of(context, missing, Reason.MISSING_PERMISSIONS) if missing else None


def lack_of(context: Context, permissions: list[str], reason: Reason, **values: str) -> RefusalError:
    """Return a refusal that names the permissions which the bot lacks."""
    names = [f"**{context.text(f'permission-{name}')}**" for name in permissions]
    return RefusalError(reason, None, names=listed(context.language(), names), count=len(names), **values)


def lack_of_bot(context: Context) -> RefusalError | None:
    """Return the refusal for a server that has installed the commands but not the bot."""
    interaction = context.interaction
    if interaction.guild_id is None or interaction.client.get_guild(interaction.guild_id):
        return None
    return RefusalError(Reason.NO_BOT, link=invite_link(interaction.application_id, interaction.guild_id))


def explain_refused_board(context: Context, table: Table) -> str:
    """Say what became of a change whose board Discord refused, and what would let it through."""
    interaction, say = context.interaction, context.say(table)
    is_here = interaction.channel_id == table.channel_id
    channel = interaction.channel if is_here else interaction.client.get_channel(table.channel_id)
    if table.is_solo:
        cure = say("cure-dms")
    elif isinstance(channel, discord.Thread) and channel.locked:
        cure = say("cure-locked-thread")
    elif isinstance(channel, discord.Thread) and channel.is_private() and interaction.client.user:
        cure = say("cure-private-thread", bot=interaction.client.user.mention)
    else:
        cure = say("cure-permissions")
    return say("reply-lobby-refused" if table.is_unseen_lobby else "reply-board-refused", cure=cure)
