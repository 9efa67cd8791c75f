"""Bringing people and lobbies together: `/play`, and a host's invitations."""

from collections.abc import Sequence
from functools import partial

import discord

from cogs import opening
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option, servers_only
from cogs.screens import custom_ids as ids
from cogs.screens import finding
from cogs.screens.text import link_to
from cogs.seats import take_seat_in_lobby
from cogs.transport import workarounds
from engine.rules.editions import EDITIONS
from engine.table import checks, lobby
from engine.table.model import Pace
from engine.table.refusals import Reason, RefusalError
from engine.table.view import TableView


class Finding(Cog):
    """A member's way into a game."""

    @command("play", needs_channel=False, draws=True)
    @servers_only
    @option("edition", EDITIONS)
    @option("pace", Pace)
    async def play(self, context: Context, edition: str | None = None, pace: str | None = None) -> Response:
        """Offer the lobbies that the member is in or could join. With none, or with an option, open one."""
        actor, language = context.actor, context.language()
        games = await context.engine.accounts.games_of(actor.user_id)
        own = [
            it for it in games if it.view is None and it.guild_id == actor.guild_id and it.seats_of(it.viewer)
        ]
        if not edition and not pace:
            lobbies = [it for it in await context.engine.servers.lobbies(actor) if _can_join(context, it)]
            if lobbies or own:
                return Response(finding.offer(language, lobbies, own, may_open=await _may_open(context)))
        return await _open(context, edition, Pace(pace) if pace else None, finding.waiting_in(language, own))


@button(ids.OpenTable, once=True)
async def open_table(context: Context, pressed: ids.OpenTable) -> Response:
    """Open a lobby in a new thread, and sit down as its host."""
    return await _open(context, None, None)


@button(ids.JoinElsewhere, needs_channel=False)
async def join(context: Context, pressed: ids.JoinElsewhere) -> Response:
    """Take a seat in a lobby that was offered, if the member can still see it."""
    for own in await context.engine.accounts.games_of(context.actor.user_id):
        if own.id == pressed.game and context.actor.user_id in own.attendance:
            return Response(context.say(own)("reply-joined-thread", link=link_to(own)))
    lobbies = await context.engine.servers.lobbies(context.actor)
    table = next((it for it in lobbies if it.id == pressed.game and _can_join(context, it)), None)
    if table is None:
        raise RefusalError(Reason.LOBBY_GONE)
    return await take_seat_in_lobby(context, None, table)


@button(ids.AskInvite, needs_channel=False)
async def ask_whom_to_invite(context: Context, pressed: ids.AskInvite) -> Response:
    """Offer the host a menu of the server's members."""
    is_host = partial(checks.require_host, actor=context.actor)
    table = await context.engine.tables.find(
        context.actor, checks.require_unfinished, checks.require_lobby, is_host
    )
    return Response(finding.whom_to_invite(context.say(table)))


@button(ids.Invite)
async def invite(context: Context, pressed: ids.Invite) -> Response:
    """Invite those of the chosen people who can see the lobby."""
    table, people = (
        await context.engine.tables.find(context.actor),
        workarounds.chosen_members(context.interaction),
    )
    welcome = [it.id for it in people if not it.bot and _may_view(it, table)]
    shut_out = [it.id for it in people if not it.bot and it.id not in welcome]
    if shut_out and not welcome:
        return Response(finding.invited(context.say(table), [], shut_out))
    changed = await context.change(lobby.invite, welcome)
    return Response(finding.invited(context.say(table), changed.result, shut_out), changed=changed)


async def _may_open(context: Context) -> bool:
    return context.actor.manages_server or (await context.engine.servers.get(context.actor.guild_id)).members


async def _open(
    context: Context, edition: str | None, pace: Pace | None, remarks: Sequence[str] = ()
) -> Response:
    if not await _may_open(context):
        raise RefusalError(Reason.MEMBERS_OFF)
    server = await context.engine.servers.get(context.actor.guild_id)
    parent_id = opening.parent_for_thread(context, server.channel_id)
    changed = await context.engine.lobbies.open(
        context.actor, edition=edition, pace=pace, parent_id=parent_id, seats_host=True
    )
    return await opening.shown(context, changed, remarks)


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
