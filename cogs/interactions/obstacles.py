"""What keeps the bot from posting in a channel, in words that name the cure."""

import discord

from cogs.delivery.publisher import Unshown
from cogs.interactions.context import Context
from cogs.screens.lobby import thread_name
from cogs.screens.text import TableText, listed
from cogs.transport.access import invite_link, missing_in
from cogs.transport.errors import MESSAGE_BLOCKED, MISSING_ACCESS, THREAD_LOCKED, DeliveryError, Fault
from engine.table.refusals import Reason, RefusalError
from engine.table.view import TableView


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


def explain_missing_board(context: Context, table: TableView, unshown: Unshown) -> str:
    """Say what became of a change whose board could not be posted, and what would let it through."""
    say, error = context.say(table), unshown.error
    if error.fault is Fault.NO_CHANNEL:
        return say("reply-channel-gone")
    if error.fault is not Fault.REFUSED:
        return say("reply-not-shown")
    key = "reply-lobby-refused" if unshown.is_game_gone else "reply-board-refused"
    return say(key, cure=cure(context, table, error))


def cure(context: Context, table: TableView, error: DeliveryError) -> str:
    """Say what would let a refused request through. It names no cause that Discord hasn't shown."""
    interaction, say = context.interaction, context.say(table)
    is_here = interaction.channel_id == table.channel_id
    channel = interaction.channel if is_here else interaction.client.get_channel(table.channel_id)
    thread = channel if isinstance(channel, discord.Thread) else None
    if error.closes_dms:
        return say("cure-dms")
    if error.code == THREAD_LOCKED or (thread and thread.locked):
        return say("cure-locked-thread")
    if error.code == MISSING_ACCESS and thread and thread.is_private() and interaction.client.user:
        return say("cure-private-thread", bot=interaction.client.user.mention)
    if error.lacks_permission and not table.is_solo:
        return say("cure-thread-permissions" if table.awaits_thread else "cure-permissions")
    if error.refuses_name:
        return say("cure-thread-name", name=thread_name(TableText(table)))
    if error.code == MESSAGE_BLOCKED:
        return say("cure-automod")
    return say("cure-unknown", code=str(error.code or error.status))
