"""Taking a seat, for oneself or a guest, and giving it up."""

from discord import app_commands

from cogs.interactions.context import Context, Origin, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option, servers_only
from cogs.messages import custom_ids as ids
from cogs.messages import panels
from cogs.messages.message import Message, confirmation
from cogs.messages.orders import seat_button
from cogs.messages.settings import mode_buttons
from cogs.messages.text import as_text, link_to, link_to_board
from engine.errors import DamagedGameError
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.services.outbox import needs_new_message
from engine.table import checks, lobby, seating
from engine.table.account import Notify
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError
from locales import text

_HOMES = EDITIONS[DEFAULT_EDITION].board.homes


class Seats(Cog):
    """Joining and leaving a game."""

    @app_commands.command(**named("join"))
    @servers_only
    @option("start", _HOMES)
    @option("dm")
    @handler()
    async def join(self, context: Context, start: str, dm: bool | None = None) -> Response:
        """Take a seat in the lobby."""
        table, mode = await context.lobbies.join(context.actor, start, dm)
        say = context.say(table)
        joined = say("reply-joined-quietly" if mode is Notify.OFF else "reply-joined")
        reply = Message(joined, [mode_buttons(say.language, mode)])
        return Response(reply, changed=table, newcomer=context.actor.user_id)

    @app_commands.command(**named("guest"))
    @option("name")
    @option("start", _HOMES)
    @option("head_start")
    @handler()
    async def guest(
        self, context: Context, name: str, start: str | None = None, head_start: bool = False
    ) -> Response:
        """Seat someone who has no account. In a DM without a game, that opens a lobby."""
        actor = context.actor
        if actor.in_dm and await context.tables.open_in_channel(actor.channel_id) is None:
            lobby.checked_name(name)
            await context.lobbies.open_solo(actor, None, None)
        return done(context, await context.lobbies.add_guest(actor, name, start, head_start=head_start))

    @app_commands.command(**named("leave"))
    @handler(needs_channel=False)
    async def leave(self, context: Context) -> Response:
        """Leave a lobby, or ask whether to leave a running game. In a DM it means the solo game."""
        return await leave(context, confirmed=False)


async def join(context: Context, start: str) -> Response:
    """Take a seat by a button. On a card, the reply leads to the thread."""
    table, _ = await context.lobbies.join(context.actor, start, dms=None)
    reply = None
    if table.card and not context.is_on_board(table):
        reply = context.say(table)("reply-joined-thread", link=link_to(table))
    return Response(reply, changed=table, newcomer=context.actor.user_id)


async def ask_for_guest(context: Context) -> Response:
    """Open the form for a guest, if the person could seat one."""
    table = await context.tables.find_lobby_seat(context.actor)
    return Response(form=panels.guest_form(context.say(table)))


async def add_guest(context: Context) -> Response:
    """Seat the guest whose form was filled in."""
    answers = context.answers
    name, start, head_start = (
        answers.get("name", ""),
        answers.get("start"),
        answers.get("head_start") == "yes",
    )
    return done(
        context, await context.lobbies.add_guest(context.actor, name, start or None, head_start=head_start)
    )


async def leave(context: Context, *, confirmed: bool) -> Response:
    """Give up a seat. Until that is `confirmed`, the reply asks, unless there is nothing to lose."""
    actor = context.actor
    try:
        table, has_left = await context.seats.leave(actor, confirmed=confirmed)
    except DamagedGameError:
        if not actor.in_dm:
            raise
        table, has_left = await context.seats.end(actor, confirmed=True), True  # A DM has no `/game end`.
    if has_left:
        return done(context, table, keeps_panel=False)
    own = table.seats[checks.require_seat(table, actor)]
    is_loss = table.view is not None and not table.is_solo and not own.changed_hands
    warning = context.say(table)("confirm-leave.loss") * is_loss
    if len(table.seats_of(actor.user_id)) > 1:
        return Response(panels.who_leaves(context.say(table), actor.user_id, warning))
    question = "leave-solo" if table.is_solo else "leave" if len(table.user_ids) > 1 else "leave-last"
    return Response(confirmation(context.language(table), question, ids.ConfirmLeave(table.id), warning))


async def take_seat(context: Context, wanted: int | None) -> Response:
    """Take back a seat from the computer, or ask the host for one."""
    table = await context.tables.find_running(context.actor)
    say, offered = context.say(table), seating.open_seats(table, context.actor.user_id)
    if not offered:
        raise RefusalError(Reason.NO_OPEN_SEAT)
    if wanted is None and len(offered) > 1:
        buttons = [seat_button(say, it, ids.TakeSeat(table.id, it)) for it in offered]
        return Response(Message(say("which-seat"), [buttons]))
    table, is_seated = await context.seats.ask_for(context.actor, offered[0] if wanted is None else wanted)
    if not is_seated:
        return Response(say("reply-seat-asked"), changed=table)
    return Response(say("reply-seat-taken"), changed=table, newcomer=context.actor.user_id)


async def answer_request(context: Context, user_id: int, *, consents: bool) -> Response:
    """Give the host's answer to someone who has asked for a seat."""
    table, request = await context.seats.answer(context.actor, user_id, consents=consents)
    names = {"name": as_text(request.name), "by": as_text(context.actor.name)}
    outcome = text(table.language, "seat-granted" if consents else "seat-declined", **names)
    return Response(changed=table, replaces=Message(outcome), newcomer=user_id if consents else None)


def done(context: Context, table: Table, *, keeps_panel: bool = True) -> Response:
    """Show a change. A lobby's settings stay open, and a command gets a link to a board far up."""
    say = context.say(table)
    if context.origin is Origin.PRIVATE_REPLY and keeps_panel and table.view is None and not table.ending:
        return Response(
            panels.lobby_settings(say, is_host=checks.is_host(table, context.actor)), changed=table
        )
    if context.origin is not Origin.COMMAND or needs_new_message(table):
        return Response(changed=table)
    return Response(say("reply-done", link=link_to_board(table)), changed=table)
