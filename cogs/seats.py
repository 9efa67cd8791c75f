"""Taking a seat and giving it up."""

from discord import app_commands
from msgspec.structs import replace

from cogs.delivery.errors import DeliveryError
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option, servers_only
from cogs.messages import custom_ids as ids
from cogs.messages.dms import mode_buttons
from cogs.messages.message import Message, confirmation
from cogs.messages.text import link_to
from engine.computer import Level
from engine.errors import DamagedGameError
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.services.outbox import needs_new_message
from engine.table.account import Notify
from engine.table.board_sync import Fault
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError


class Seats(Cog):
    """Joining and leaving a game, and playing alone."""

    @app_commands.command(**named("join"))
    @servers_only
    @option("start", EDITIONS[DEFAULT_EDITION].board.homes)
    @option("dm")
    @handler()
    async def join(self, context: Context, start: str, dm: bool | None = None) -> Response:
        """Take a seat in the lobby."""
        table, mode = await context.tables.join(context.actor, start, dm)
        say = context.say(table)
        joined = say("reply-joined-quietly" if mode is Notify.OFF else "reply-joined")
        return Response(Message(joined, [mode_buttons(say.language, mode)]), changed=table)

    @app_commands.command(**named("leave"))
    @handler(needs_channel=False)
    async def leave(self, context: Context) -> Response:
        """Leave a lobby, or ask whether to leave a running game."""
        return await leave(context, confirmed=False)

    @app_commands.command(**named("solo"))
    @option("level", Level)
    @option("edition", EDITIONS)
    @handler(needs_channel=False, draws=True)
    async def solo(self, context: Context, level: str | None = None, edition: str | None = None) -> Response:
        """Start a game in the player's DM, or bring up the one that they have there."""
        actor, tables, in_dm = context.actor, context.tables, context.actor.guild_id is None
        if not in_dm:
            actor = replace(actor, guild_id=None, channel_id=await _open_dm(context))
        if is_new := await tables.open_in_channel(actor.channel_id) is None:
            table = await tables.start_solo(actor, Level(level or Level.EASY), edition)
        else:
            table = await tables.move_board(actor)
        fault = await context.services.publisher.try_to_publish(table.id)
        if fault is Fault.REFUSED:
            if is_new:
                await tables.discard(table.id)
            raise RefusalError(Reason.DMS_CLOSED)
        if fault:
            return Response(context.text("reply-not-shown"))
        if is_new and in_dm:
            return Response()
        return Response(context.text("reply-solo" if is_new else "reply-solo-again", link=link_to(table)))


async def leave(context: Context, *, confirmed: bool) -> Response:
    """Give up a seat. In a running game that must be `confirmed`, and until then the reply asks."""
    try:
        table = await context.tables.leave(context.actor, confirmed=confirmed)
    except DamagedGameError:
        if context.actor.guild_id is not None:
            raise
        table = await context.tables.end(context.actor, confirmed=True)  # A DM has no `/game end`.
    if table.seat_of(context.actor.user_id) is None:
        return done(context, table)
    question = "leave" if len(table.humans) > 1 else "leave-solo" if table.is_solo else "leave-last"
    return Response(confirmation(context.language(table), question, ids.ConfirmLeave(table.id)))


def done(context: Context, table: Table) -> Response:
    """Show a change. If that edits a board which may be far up the channel, the reply links to it."""
    if context.is_on_board(table) or needs_new_message(table):
        return Response(changed=table)
    return Response(context.say(table)("reply-done", link=link_to(table)), changed=table)


async def _open_dm(context: Context) -> int:
    try:
        return await context.services.notifier.open_dm(context.actor.user_id)
    except DeliveryError as error:
        raise RefusalError(Reason.DMS_CLOSED if error.closes_dms else Reason.DISCORD_FAILED) from error
