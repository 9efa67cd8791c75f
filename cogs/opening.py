"""Opening a game: in a thread of its own, alone in a DM, or as a rematch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord

from cogs.delivery.access import find_member
from cogs.interactions import obstacles
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option
from cogs.screens import custom_ids as ids
from cogs.screens.lobby import left_out
from cogs.screens.text import link_to
from cogs.seats import take_seat_in_lobby
from cogs.transport.access import missing_for_threads, tags_for_post
from cogs.transport.errors import (
    TAG_REQUIRED,
    TOO_MANY_NEWS_THREADS,
    TOO_MANY_THREADS,
    WRONG_CHANNEL_TYPE,
    DeliveryError,
    Fault,
)
from engine.computer import Level
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.services.tables import Changed
from engine.table.happenings import bring_board
from engine.table.refusals import Reason, RefusalError
from engine.table.server import Server
from engine.table.view import TableView


class Opening(Cog):
    """Playing alone, which needs no admin."""

    @command("solo", needs_channel=False, draws=True)
    @option("level", Level)
    @option("edition", EDITIONS)
    @option("lobby")
    async def solo(
        self, context: Context, level: str | None = None, edition: str | None = None, lobby: bool = False
    ) -> Response:
        """Start a game in the player's DM, or bring up the one that they have there."""
        return await _solo(context, edition, None if lobby else Level(level or Level.EASY))


@button(ids.Solo, draws=True)
async def start_solo(context: Context, pressed: ids.Solo) -> Response:
    """Start a solo game against the level that a button names."""
    earlier = await context.engine.tables.find(context.with_actor(game_id=pressed.like).actor)
    return await _solo(context, earlier.edition, pressed.level, earlier.house_rules)


async def _solo(
    context: Context, edition: str | None, computers: Level | None, house_rules: tuple[HouseRule, ...] = ()
) -> Response:
    actor, in_dm = context.actor, context.actor.in_dm
    if not in_dm:
        actor = context.with_actor(guild_id=None, channel_id=await _open_dm(context)).actor
    if is_new := await context.engine.tables.open_in_channel(actor.channel_id) is None:
        changed = await context.engine.lobbies.open_solo(actor, edition, computers, house_rules)
    else:
        changed = await context.engine.tables.change(actor, partial(bring_board, whole_map=True))
    table = changed.table
    unshown = await context.services.publisher.show_channel(table.id)
    if unshown and (error := unshown.error).fault is Fault.REFUSED:
        if is_new:
            await context.engine.lobbies.discard(table.id)
        if error.closes_dms:
            raise RefusalError(Reason.DMS_CLOSED)
        raise RefusalError(Reason.SOLO_REFUSED, cure=obstacles.cure(context, table, error))
    if unshown:
        return Response(obstacles.explain_missing_board(context, table, unshown))
    if is_new and in_dm:
        return Response()
    return Response(context.text("reply-solo" if is_new else "reply-solo-again", link=link_to(table)))


@button(ids.Rematch, needs_channel=False)  # It may go elsewhere, and makes its own check.
async def rematch(context: Context, pressed: ids.Rematch) -> Response:
    """Open a lobby like a finished game's: in a new thread if that had one, or if the server wants one."""
    earlier = await context.engine.tables.find(context.actor)
    if context.is_in_dm_of(earlier):
        return await _rematch_from_dm(context, earlier)
    server = await context.engine.servers.get(earlier.guild_id)
    if earlier.parent_id:
        parent_id: int | None = parent_for_thread(context, server.channel_id or earlier.parent_id)
    else:
        parent_id = usual_parent(context, server)
    return await _open_or_join(context, earlier, parent_id)


async def _open_or_join(context: Context, earlier: TableView, parent_id: int | None) -> Response:
    """Open the rematch, or take a seat in it if another player has just done that."""
    user_id, say = context.actor.user_id, context.say(earlier)
    try:
        changed = await context.engine.lobbies.rematch(context.actor, parent_id)
    except RefusalError as refusal:
        other = refusal.table if refusal.reason is Reason.REMATCH_OPEN else None
        if other is None or other.view or user_id in other.attendance or not earlier.has_played(user_id):
            raise
        return await take_seat_in_lobby(context, None, other)
    is_far = context.interaction.guild_id is None and not earlier.is_solo and not parent_id
    remarks = [
        *left_out(say, changed.result),
        *([say("reply-opened", link=link_to(earlier))] if is_far else []),
    ]
    return await shown(context, changed, remarks)


async def _rematch_from_dm(context: Context, earlier: TableView) -> Response:
    """Open it where the game was, if the person is still a member who can see that place."""
    client, server = context.interaction.client, await context.engine.servers.get(earlier.guild_id)
    wanted = (server.channel_id or earlier.parent_id) if earlier.parent_id or server.threads else None
    member = await find_member(client, earlier, context.actor.user_id)
    place = member.guild.get_channel_or_thread(wanted or earlier.channel_id) if member else None
    if member is None or place is None or not place.permissions_for(member).view_channel:
        raise RefusalError(Reason.REMATCH_IN_SERVER, earlier)
    can_hold_threads = isinstance(place, discord.TextChannel | discord.ForumChannel)
    parent_id = place.id if (wanted or server.threads) and can_hold_threads else None
    context = context.with_actor(
        guild_id=earlier.guild_id,
        channel_id=earlier.channel_id,
        name=member.display_name,
        manages_server=member.guild_permissions.manage_guild,
    )
    return await _open_or_join(context, earlier, parent_id)


def usual_parent(context: Context, server: Server) -> int | None:
    """Find the thread's place if the server wants one for every game, or else check that the bot may post."""
    is_in_thread = isinstance(context.interaction.channel, discord.Thread)
    if server.threads and (server.channel_id or not is_in_thread):
        return parent_for_thread(context, server.channel_id)
    if obstacle := obstacles.known_beforehand(context):
        raise obstacle
    return None


def parent_for_thread(context: Context, channel_id: int | None) -> int:
    """Check that a thread can be made under a channel, or with None under this one, and return its id."""
    interaction = context.interaction
    if obstacle := obstacles.lack_of_bot(context):
        raise obstacle
    assert interaction.guild and isinstance(interaction.user, discord.Member)
    parent: object = interaction.guild.get_channel(channel_id) if channel_id else interaction.channel
    if isinstance(parent, discord.Thread):
        parent = parent.parent
    if not isinstance(parent, discord.TextChannel | discord.ForumChannel):
        raise RefusalError(Reason.NO_THREADS_HERE)
    # The bot's own come first: a channel that is hidden from it looks as if it were hidden from everyone.
    if missing := missing_for_threads(parent):
        raise obstacles.lack_of(context, missing, Reason.NO_THREAD_PERMISSION, channel=parent.mention)
    if not parent.permissions_for(interaction.user).view_channel:
        raise RefusalError(Reason.HIDDEN_CHANNEL)
    if isinstance(parent, discord.ForumChannel) and parent.flags.require_tag and not tags_for_post(parent):
        raise RefusalError(Reason.NO_FREE_TAG, channel=parent.mention)
    return parent.id


async def shown(context: Context, changed: Changed[object], remarks: Sequence[str] = ()) -> Response:
    """Post a new game. If Discord refuses its thread, it is deleted with all that was made for it."""
    table, publisher, remark = changed.table, context.services.publisher, "\n".join(remarks)
    if table.parent_id is None:
        return Response(remark, changed=changed)
    try:
        await publisher.open_thread(table.id)
    except DeliveryError as error:
        if (refusal := _thread_refusal(context, table, error)) is None:
            return Response(remark, changed=changed)  # The publisher goes on trying.
        await publisher.abandon(table.id)
        raise refusal from error
    changed = replace(changed, table=await context.engine.tables.view(table.id, context.actor.user_id))
    opened = context.say(table)("reply-opened", link=link_to(changed.table))
    return Response("\n".join([*remarks, opened]), changed=changed)


def _thread_refusal(context: Context, table: TableView, error: DeliveryError) -> RefusalError | None:
    """Return why a game can't have its thread, or None if another try may well make it."""
    if error.code in (TOO_MANY_THREADS, TOO_MANY_NEWS_THREADS) or error.retry_after > 0:
        return RefusalError(Reason.TOO_MANY_THREADS)
    if error.fault in (Fault.PASSING, Fault.NO_MESSAGE):
        return None
    if error.fault is Fault.NO_CHANNEL or error.code == WRONG_CHANNEL_TYPE:
        return RefusalError(Reason.NO_THREADS_HERE)
    if error.code == TAG_REQUIRED:
        return RefusalError(Reason.NO_FREE_TAG, channel=f"<#{table.parent_id}>")
    return RefusalError(Reason.THREAD_REFUSED, cure=obstacles.cure(context, table, error))


async def _open_dm(context: Context) -> int:
    try:
        return await context.services.sender.open_dm(context.actor.user_id)
    except DeliveryError as error:
        raise RefusalError(Reason.DMS_CLOSED if error.closes_dms else Reason.DISCORD_FAILED) from error
