"""Opening a game: in a channel, in a thread of its own, alone in a DM, or as a rematch."""

import discord
from discord import app_commands

from cogs.delivery.access import missing_for_threads, tags_for_post
from cogs.delivery.errors import (
    TAG_REQUIRED,
    TOO_MANY_NEWS_THREADS,
    TOO_MANY_THREADS,
    WRONG_CHANNEL_TYPE,
    DeliveryError,
)
from cogs.interactions import obstacles
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option, servers_only
from cogs.messages.text import link_to
from engine.computer import Level
from engine.rules.editions import EDITIONS
from engine.table.board_sync import Fault
from engine.table.card import Card
from engine.table.model import Pace, Table
from engine.table.refusals import Reason, RefusalError
from engine.table.server import Server


class Opening(Cog):
    """The ways to start a game that need no admin."""

    @app_commands.command(**named("play"))
    @servers_only
    @option("edition", EDITIONS)
    @option("pace", Pace)
    @handler(needs_channel=False, draws=True)
    async def play(self, context: Context, edition: str | None = None, pace: str | None = None) -> Response:
        """Open a lobby in a new thread, and sit down as its host."""
        server = await context.servers.get(context.actor.guild_id)
        if not server.members and not context.actor.manages_server:
            raise RefusalError(Reason.MEMBERS_OFF)
        card, chosen_pace = card_in(context, server.channel_id), Pace(pace) if pace else None
        table = await context.lobbies.open(
            context.actor, edition=edition, pace=chosen_pace, card=card, seats_host=True
        )
        return await shown(context, table)

    @app_commands.command(**named("solo"))
    @option("level", Level)
    @option("edition", EDITIONS)
    @option("lobby")
    @handler(needs_channel=False, draws=True)
    async def solo(
        self, context: Context, level: str | None = None, edition: str | None = None, lobby: bool = False
    ) -> Response:
        """Start a game in the player's DM, or bring up the one that they have there."""
        actor, in_dm = context.actor, context.actor.in_dm
        if not in_dm:
            actor = context.changed(guild_id=None, channel_id=await _open_dm(context)).actor
        if is_new := await context.tables.open_in_channel(actor.channel_id) is None:
            table = await context.lobbies.open_solo(
                actor, edition, None if lobby else Level(level or Level.EASY)
            )
        else:
            table = await context.tables.move_board(actor)
        error = await context.services.publisher.try_to_publish(table.id)
        if error and error.fault is Fault.REFUSED:
            if is_new:
                await context.lobbies.discard(table.id)
            if error.closes_dms:
                raise RefusalError(Reason.DMS_CLOSED)
            raise RefusalError(Reason.SOLO_REFUSED, cure=obstacles.cure(context, table, error))
        if error:
            return Response(obstacles.explain_missing_board(context, table, error))
        if is_new and in_dm:
            return Response()
        return Response(context.text("reply-solo" if is_new else "reply-solo-again", link=link_to(table)))


async def rematch(context: Context) -> Response:
    """Open a lobby like a finished game's: in a new thread if that had one, or if the server wants one."""
    earlier = await context.tables.find(context.actor)
    server = await context.servers.get(earlier.guild_id)
    card = (
        card_in(context, server.channel_id or earlier.card.parent_id)
        if earlier.card
        else usual_card(context, server)
    )
    return await shown(context, await context.lobbies.rematch(context.actor, card))


def usual_card(context: Context, server: Server) -> Card | None:
    """Plan a thread if the server wants one for every game. Otherwise, check that the bot may post here."""
    is_in_thread = isinstance(context.interaction.channel, discord.Thread)
    if server.threads and (server.channel_id or not is_in_thread):
        return card_in(context, server.channel_id)
    if obstacle := obstacles.known_beforehand(context):
        raise obstacle
    return None


def card_in(context: Context, channel_id: int | None) -> Card:
    """Plan a thread under a channel, or with None under this one. Raises `RefusalError` if that can't be."""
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
    return Card(parent_id=parent.id, in_forum=isinstance(parent, discord.ForumChannel))


async def shown(context: Context, table: Table) -> Response:
    """Post a new game. If Discord refuses its thread, it is deleted with all that was made for it."""
    if table.card is None:
        return Response(changed=table)
    threads = context.services.threads
    try:
        table = await threads.open(table.id)
    except DeliveryError as error:
        if (refusal := _thread_refusal(context, table, error)) is None:
            return Response(changed=table)  # The publisher goes on trying.
        await threads.abandon(table.id)
        raise refusal from error
    return Response(context.say(table)("reply-opened", link=link_to(table)), changed=table)


def _thread_refusal(context: Context, table: Table, error: DeliveryError) -> RefusalError | None:
    """Return why a game can't have its thread, or None if another try may well make it."""
    assert table.card
    if error.code in (TOO_MANY_THREADS, TOO_MANY_NEWS_THREADS) or error.retry_after > 0:
        return RefusalError(Reason.TOO_MANY_THREADS)
    if error.fault in (Fault.PASSING, Fault.NO_MESSAGE):
        return None
    if error.fault is Fault.NO_CHANNEL or error.code == WRONG_CHANNEL_TYPE:
        return RefusalError(Reason.NO_THREADS_HERE)
    if error.code == TAG_REQUIRED:
        return RefusalError(Reason.NO_FREE_TAG, channel=f"<#{table.card.parent_id}>")
    return RefusalError(Reason.THREAD_REFUSED, cure=obstacles.cure(context, table, error))


async def _open_dm(context: Context) -> int:
    try:
        return await context.services.notifier.open_dm(context.actor.user_id)
    except DeliveryError as error:
        raise RefusalError(Reason.DMS_CLOSED if error.closes_dms else Reason.DISCORD_FAILED) from error
