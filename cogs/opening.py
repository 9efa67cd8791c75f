"""Getting into a game: finding a lobby, opening one, inviting people, playing alone, and a rematch."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from cogs.delivery import access
from cogs.interactions import obstacles
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option, servers_only
from cogs.screens import custom_ids as ids
from cogs.screens import finding
from cogs.screens.lobby import left_out
from cogs.screens.text import link_to
from cogs.seats import take_seat_in_lobby
from cogs.transport import errors, workarounds
from cogs.transport.access import missing_for_threads, tags_for_post
from cogs.transport.errors import DeliveryError, Fault
from engine.computer import Level
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.services.tables import Changed
from engine.table import checks
from engine.table.lobby import invite
from engine.table.model import Pace
from engine.table.play import bring_board
from engine.table.refusals import Reason, RefusalError
from engine.table.server import Server
from engine.table.view import TableView


class Opening(Cog):
    """The ways into a game that need no admin."""

    @command("play", needs_channel=False, draws=True)
    @servers_only
    @option("edition", EDITIONS)
    @option("pace", Pace)
    async def play(self, context: Context, edition: str | None = None, pace: str | None = None) -> Response:
        """Offer the lobbies that the member is in or could join. With none, or with an option, open one."""
        actor, language = context.actor, context.language()
        here = [it for it in await context.games() if it.guild_id == actor.guild_id]
        own = [it for it in here if it.view is None and it.seats_of(it.viewer)]
        if not edition and not pace:
            lobbies = [it for it in await context.engine.servers.lobbies(actor) if _can_join(context, it)]
            if lobbies or own:
                return Response(finding.offer(language, lobbies, own, may_open=await _may_open(context)))
        return await _open_table(context, edition, pace, finding.waiting_in(language, own))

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
    earlier = await context.with_actor(game_id=pressed.like).find()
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
    earlier = await context.find()
    if context.is_in_dm_of(earlier):
        return await _rematch_from_dm(context, earlier)
    server = await context.engine.servers.get(earlier.guild_id)
    above = server.channel_id or earlier.parent_id
    parent_id = parent_for_thread(context, above) if earlier.parent_id else usual_parent(context, server)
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
    link = [say("reply-opened", link=link_to(earlier))] if is_far else []
    return await shown(context, changed, [*left_out(say, changed.result), *link])


async def _rematch_from_dm(context: Context, earlier: TableView) -> Response:
    """Open it where the game was, if the person is still a member who can see that place."""
    client, server = context.interaction.client, await context.engine.servers.get(earlier.guild_id)
    wanted = (server.channel_id or earlier.parent_id) if earlier.parent_id or server.threads else None
    member = None
    with suppress(DeliveryError):
        member = await access.member(client.get_guild(earlier.guild_id or 0), context.actor.user_id)
    place = member.guild.get_channel_or_thread(wanted or earlier.channel_id) if member else None
    if member is None or place is None or not place.permissions_for(member).view_channel:
        raise RefusalError(Reason.REMATCH_IN_SERVER, earlier)
    can_hold_threads = isinstance(place, discord.TextChannel | discord.ForumChannel)
    parent_id = place.id if (wanted or server.threads) and can_hold_threads else None
    context = context.with_actor(guild_id=earlier.guild_id, channel_id=earlier.channel_id)
    is_admin = member.guild_permissions.manage_guild
    context = context.with_actor(name=member.display_name, manages_server=is_admin)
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
    if error.code in (errors.TOO_MANY_THREADS, errors.TOO_MANY_NEWS_THREADS) or error.retry_after > 0:
        return RefusalError(Reason.TOO_MANY_THREADS)
    if error.fault in (Fault.PASSING, Fault.NO_MESSAGE):
        return None
    if error.fault is Fault.NO_CHANNEL or error.code == errors.WRONG_CHANNEL_TYPE:
        return RefusalError(Reason.NO_THREADS_HERE)
    if error.code == errors.TAG_REQUIRED:
        return RefusalError(Reason.NO_FREE_TAG, channel=f"<#{table.parent_id}>")
    return RefusalError(Reason.THREAD_REFUSED, cure=obstacles.cure(context, table, error))


async def _open_dm(context: Context) -> int:
    try:
        return await context.services.sender.open_dm(context.actor.user_id)
    except DeliveryError as error:
        raise RefusalError(Reason.DMS_CLOSED if error.closes_dms else Reason.DISCORD_FAILED) from error


@button(ids.JoinElsewhere, needs_channel=False)
async def join_elsewhere(context: Context, pressed: ids.JoinElsewhere) -> Response:
    """Take a seat in a lobby that was offered, if the member can still see it."""
    for own in await context.games():
        if own.id == pressed.game and context.actor.user_id in own.attendance:
            return Response(context.say(own)("reply-joined-thread", link=link_to(own)))
    lobbies = await context.engine.servers.lobbies(context.actor)
    table = next((it for it in lobbies if it.id == pressed.game and _can_join(context, it)), None)
    if table is None:
        raise RefusalError(Reason.LOBBY_GONE)
    return await take_seat_in_lobby(context, None, table)


@button(ids.Invite)
async def invite_chosen(context: Context, pressed: ids.Invite) -> Response:
    """Offer the host a menu of the server's members, or invite those chosen in it who can see the lobby."""
    table = await context.find(checks.require_unfinished, checks.require_lobby, who=checks.require_host)
    if not context.values:
        return Response(finding.whom_to_invite(context.say(table)))
    people = workarounds.chosen_members(context.interaction)
    welcome = [it.id for it in people if not it.bot and _may_view(it, table)]
    shut_out = [it.id for it in people if not it.bot and it.id not in welcome]
    if shut_out and not welcome:
        return Response(finding.invited(context.say(table), [], shut_out))
    changed = await context.change(invite, welcome)
    return Response(finding.invited(context.say(table), changed.result, shut_out), changed=changed)


async def _may_open(context: Context) -> bool:
    return context.actor.manages_server or (await context.server()).members


@button(ids.OpenTable, once=True)
async def open_table(context: Context, pressed: ids.OpenTable) -> Response:
    """Open a lobby in a new thread, and sit down as its host."""
    return await _open_table(context, None, None, [])


async def _open_table(context: Context, edition: str | None, pace: str | None, notes: list[str]) -> Response:
    if not await _may_open(context):
        raise RefusalError(Reason.MEMBERS_OFF)
    parent_id = parent_for_thread(context, (await context.server()).channel_id)
    lobbies = context.engine.lobbies
    changed = await lobbies.open(context.actor, edition, None, pace, parent_id, seats_host=True)
    return await shown(context, changed, notes)


def _can_join(context: Context, table: TableView) -> bool:
    """Whether a lobby has a seat for the member, and is known to be where they can see it."""
    actor, member = context.actor, context.interaction.user
    if table.is_full or actor.user_id in (*table.attendance, *table.kicked) or table.awaits_thread:
        return False
    if actor.channel_id == table.channel_id or not isinstance(member, discord.Member):
        return actor.channel_id == table.channel_id
    channel = member.guild.get_channel_or_thread(table.parent_id or table.channel_id)
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return not is_private and _may_view(member, table)


def _may_view(member: discord.Member, table: TableView) -> bool:
    """Whether a member may view a table's channel, or the one above its thread."""
    channel = member.guild.get_channel_or_thread(table.parent_id or table.channel_id)
    channel = channel.parent if isinstance(channel, discord.Thread) else channel
    return channel is not None and channel.permissions_for(member).view_channel
