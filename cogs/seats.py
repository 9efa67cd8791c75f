"""Taking a seat, for oneself or a guest, and giving it up."""

import re
from contextlib import suppress
from functools import partial

from cogs.delivery.slots import live_board, read
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option, servers_only
from cogs.interactions.which import carry_out, which_game
from cogs.screens import custom_ids as ids
from cogs.screens import ending, panels, turn
from cogs.screens.lobby import left_out
from cogs.screens.orders import seat_button
from cogs.screens.settings import mode_buttons
from cogs.screens.text import link_to
from cogs.transport.message import Button, Message
from engine.errors import DamagedGameError
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.services.tables import Changed
from engine.table import checks, lobby, seats
from engine.table.account import Notify
from engine.table.refusals import Reason, RefusalError
from engine.table.seats import Stakes
from engine.table.view import TableView

_HOMES = EDITIONS[DEFAULT_EDITION].board.homes


class Seats(Cog):
    """Joining and leaving a game."""

    @command("join")
    @servers_only
    @option("start", _HOMES)
    @option("dm")
    async def join(self, context: Context, start: str, dm: bool | None = None) -> Response:
        """Take a seat in the lobby."""
        changed = await context.engine.lobbies.join(context.actor, start, dm)
        say, mode = context.say(changed.table), changed.table.account.notify
        joined = say("reply-joined-quietly" if mode is Notify.OFF else "reply-joined")
        joined = "\n".join([joined, *left_out(say, changed.result)])
        return Response(Message(joined, [mode_buttons(say.language, mode)]), changed=changed)

    @command("guest")
    @option("name")
    @option("start", _HOMES)
    @option("head_start")
    async def guest(
        self, context: Context, name: str, start: str | None = None, head_start: bool = False
    ) -> Response:
        """Seat someone beside the person. In a DM without a game, that opens a lobby."""
        name = lobby.checked_name(name).replace(":", "\t")
        wish = partial(ids.SeatGuest, start=start, head_start="yes" if head_start else "no", name=name)
        games = await context.games() if context.actor.in_dm else []
        lobbies = [it for it in games if it.view is None and it.seats_of(it.viewer)]
        if all(it.is_solo for it in lobbies):
            return await seat_guest(context, wish(None))
        new = Button(wish(None), context.text("which-game.new"))
        others = [] if any(it.is_solo for it in games) else [new]
        return which_game(context, lobbies, lambda it: wish(it.id), others)

    @command("leave", needs_channel=False)
    async def leave(self, context: Context) -> Response:
        """Leave a lobby, or ask whether to leave a running game."""
        if context.actor.in_dm and (ended := await _end_damaged_solo_game(context)):
            return ended
        return await carry_out(context, lambda it: ids.Leave(it.id), bool)


@button(ids.Join)
async def join(context: Context, pressed: ids.Join) -> Response:
    """Take a seat, starting at a home."""
    return await take_seat_in_lobby(context, pressed.start)


@button(ids.Accept)
async def accept(context: Context, pressed: ids.Accept) -> Response:
    """Take a seat in a rematch, starting where the person did before."""
    return await take_seat_in_lobby(context, None)


async def take_seat_in_lobby(context: Context, start: str | None, other: TableView | None = None) -> Response:
    """Join the lobby that is meant, or that of another table. Away from it, the reply leads there."""
    actor = context.actor
    if other:
        actor = context.with_actor(game_id=other.id, channel_id=other.channel_id, message_id=None).actor
    changed = await context.engine.lobbies.join(actor, start)
    table, say = changed.table, context.say(changed.table)
    is_far = other or (table.parent_id and actor.channel_id != table.channel_id)
    lines = [say("reply-joined-thread", link=link_to(table))] if is_far else []
    return Response("\n".join([*lines, *left_out(say, changed.result)]), changed=changed)


@button(ids.SeatGuest)
async def seat_guest(context: Context, pressed: ids.SeatGuest) -> Response:
    """Seat a guest. In a DM without a game, that opens a lobby."""
    context, name = context.with_actor(game_id=pressed.game), pressed.name.replace("\t", ":")
    actor, is_ahead = context.actor, pressed.head_start == "yes"
    if actor.in_dm and not pressed.game and not await context.engine.tables.open_in_channel(actor.channel_id):
        await context.engine.lobbies.open_solo(actor, None, None)
    return await done(context, await context.change(lobby.add_guest, name, pressed.start, is_ahead))


@button(ids.ChoosePawn)
async def choose_pawn(context: Context, pressed: ids.ChoosePawn) -> Response:
    """Give one of the person's seats the pawn that was chosen."""
    if not (chosen := re.fullmatch(r"([0-9]{1,9})/([0-4])", context.value)):
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    changed = await context.with_actor(seat=int(chosen[1])).change(lobby.choose_pawn, int(chosen[2]))
    return await done(context, changed)


@button(ids.AskGuest, opens_form=True)
async def ask_for_guest(context: Context, pressed: ids.AskGuest) -> Response:
    """Open the form for a guest, if the person could seat one."""
    table = await context.find(checks.require_unfinished, checks.require_lobby, who=checks.require_seat)
    return Response(form=panels.guest_form(context.say(table)))


@button(ids.AddGuest)
async def add_guest(context: Context, pressed: ids.AddGuest) -> Response:
    """Seat the guest whose form was filled in."""
    name, start, head_start = (context.answers.get(it, "") for it in ("name", "start", "head_start"))
    changed = await context.change(lobby.add_guest, name, start or None, head_start == "yes")
    return await done(context, changed)


@button(ids.Leave, needs_channel=False)
async def leave(context: Context, pressed: ids.Leave) -> Response:
    """Leave, or first ask whether to, unless the person has said yes to the stakes as they are now."""
    with context.confirming(panels.leaving):
        changed = await context.change(seats.leave, pressed.stakes)
    if context.actor.in_dm and not context.actor.is_on_message:
        return Response(context.say(changed.table)("reply-left"), changed=changed)
    return await done(context, changed, keeps_panel=False)


@button(ids.Stop)
async def agree_to_stop(context: Context, pressed: ids.Stop) -> Response:
    """Propose or agree to stop, or first ask, unless the person has said yes to the stakes as they are."""
    with context.confirming(panels.stopping):
        changed = await context.change(seats.agree_to_stop, pressed.stakes)
    say = context.say(changed.table)
    return Response("".join(turn.proposal(say)) or ending.farewell(say), changed=changed)


@button(ids.PlayOn)
async def play_on(context: Context, pressed: ids.PlayOn) -> Response:
    """Turn down a proposal to stop."""
    changed = await context.change(seats.play_on)
    return Response(context.say(changed.table)("reply-plays-on"), changed=changed)


@button(ids.TakeSeat, draws=True)
async def take_seat(context: Context, pressed: ids.TakeSeat) -> Response:
    """Take back a seat from the computer, or ask the host for one."""
    table = await context.find(checks.require_running)
    table = await context.replace_lost_host(table) or table
    say, offered = context.say(table), seats.open_seats(table, context.actor.user_id)
    if not offered:
        raise RefusalError(Reason.NO_OPEN_SEAT)
    if pressed.wanted is None and len(offered) > 1:
        buttons = [seat_button(say, it, ids.TakeSeat(table.id, it)) for it in offered]
        return Response(Message(say("which-seat"), [buttons]))
    wanted = offered[0] if pressed.wanted is None else pressed.wanted
    changed = await context.change(seats.ask_for_seat, wanted)
    return Response(say("reply-seat-taken" if changed.result else "reply-seat-asked"), changed=changed)


@button(ids.Consent)
async def answer_request(context: Context, pressed: ids.Consent) -> Response:
    """Give the host's answer to someone who has asked for a seat."""
    changed = await context.change(seats.answer, pressed.user, consents=pressed.answer == "yes")
    return Response(changed=changed)


async def done(context: Context, changed: Changed[object], *, keeps_panel: bool = True) -> Response:
    """Show a change. A lobby's settings stay open, and a command gets a link to a lobby far up."""
    table, say, actor = changed.table, context.say(changed.table), context.actor
    if table.view or table.ending or actor.is_on_message or (actor.is_private and not keeps_panel):
        return Response(changed=changed)
    if actor.is_private:
        return Response(panels.lobby_settings(say, actor), changed=changed)
    board = live_board(read((await context.engine.tables.look(table.id)).messages))
    link = f"{link_to(table)}/{board.row.message_id}" if board and board.is_sent else None
    return Response(link and say("reply-done", link=link), changed=changed)


async def _end_damaged_solo_game(context: Context) -> Response | None:
    """A DM has no `/game end`, so `/leave` is the way to be rid of a game that can't be read."""
    try:
        with suppress(RefusalError):
            await context.find()
    except DamagedGameError:
        stop = partial(seats.stop, accepted=Stakes.END)
        return Response(changed=await context.engine.tables.change(context.actor, stop, even_damaged=True))
    return None
