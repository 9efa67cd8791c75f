"""Private panels: a lobby's settings, the rest of a running game's buttons, and the questions they ask."""

from functools import partial

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens import extras
from cogs.screens.lobby import guest_button, pace_buttons
from cogs.screens.orders import seat_button
from cogs.screens.text import TableText, as_text, shortened
from cogs.screens.turn import proposal
from cogs.transport.message import Button, Field, Form, Menu, Message, Row, option
from engine.computer import Level
from engine.rules.house_rules import HouseRule
from engine.table import checks, clock, seats
from engine.table.actor import Actor
from engine.table.lobby import MAX_NAME
from engine.table.model import Pace, SeatRequest
from engine.table.seats import Stakes
from locales import text
from render.wording import EMOJI


def lobby_settings(say: TableText, actor: Actor) -> Message:
    """What anyone may do in a lobby, and for its host all that can be chosen."""
    table = say.table
    dms = [] if table.is_solo else [Button(ids.ToggleDms(), say("button-dms"), emoji="🔔")]
    common = [guest_button(say), *dms, _rules(say)]
    if not checks.is_host(table, actor):
        return Message(say("panel-lobby"), [_pawns(say, actor.user_id), common])
    add, on = partial(ids.AddComputer, table.id), table.house_rules
    computers = [Button(add(it), say(f"button-computer-{it}"), emoji="🤖") for it in Level]
    if not all(it.is_human for it in table.seats):
        computers.append(Button(ids.RemoveComputer(table.id), say("button-dismiss")))
    rules = [option(it, say(f"house-{it}"), say(f"house-{it}.about"), is_on=it in on) for it in HouseRule]
    names = [shortened(say("panel-head-start", name=it), 100) for it in say.names()]
    ahead = [
        option(seat.id, name, say("head-start-about"), is_on=seat.head_start)
        for name, seat in zip(names, table.seats, strict=True)
    ]
    rows: list[Row] = [
        _pawns(say, actor.user_id),
        [*computers, *pace_buttons(say, [Pace.NONE])],
        Menu(ids.SetHouseRules(table.id), say("panel-house-rules"), rules, takes_many=True),
        Menu(ids.SetHeadStarts(table.id, table.seats_made), say("panel-head-starts"), ahead, takes_many=True),
        [*common, *_ways_out(say)],
    ]
    return Message(say("panel-solo"), rows)


def more(say: TableText, actor: Actor) -> Message:
    """The buttons of a running game that are seldom needed, and those that run it for whoever may."""
    table, user_id = say.table, actor.user_id
    seat = say.view.seat if table.waits_for(user_id) else table.seat_of(user_id)
    own = [Button(ids.Settings(), say("button-my-settings"), emoji="🔔")]
    if seat is not None:
        pause = [Button(ids.Pause(table.id), say("button-pause"), emoji="⏸️")] if table.can_pause else []
        own = [extras.go_to(say), *pause, *own, Button(ids.Leave(table.id), say("button-leave"))]
        if not table.is_solo and not table.stoppers:
            own.append(Button(ids.Stop(table.id), say("button-stop"), emoji="🏳️"))
    rows = [extras.for_now(say, seat, is_mover=False), [*extras.for_reading(say), _rules(say)], own]
    lines = [say("panel-more"), *say.house_rules()]
    if checks.is_referee(table, actor) and not table.is_solo:
        skip = Button(ids.Skip(table.id, say.view.step), say("button-skip"), emoji="⏭️")
        lines.append(say("panel-referee"))
        rows += [pace_buttons(say), [skip, *_ways_out(say)]]
    elif checks.is_host(table, actor) and table.pace is not Pace.NONE:
        lines.append(say("panel-referee.ranked-host"))
        rows.append(pace_buttons(say, [it for it in Pace if not clock.shortens(table, it)]))
    return Message("\n".join(lines), rows)


def guest_form(say: TableText) -> Form:
    """The form for a guest's name, start and head start."""
    homes = [option(home, say.place(home)) for home in say.edition.board.homes]
    head_start = [option(it, say(f"answer-{it}"), is_on=it == "no") for it in ("no", "yes")]
    fields = [
        Field("name", say("form-guest.name"), say("form-guest.hint"), max_length=MAX_NAME),
        Field("start", say("form-guest.start"), options=homes),
        Field("head_start", say("form-guest.head-start"), say("head-start-about"), options=head_start),
    ]
    return Form(ids.AddGuest(say.table.id), say("form-guest"), fields)


def whom_to_kick(say: TableText, user_id: int, only: int | None = None) -> Message:
    """The question of whom to take out, with a button for each of the other people, or for `only` one."""
    table, is_costly = say.table, seats.kicking_costs(say.table, user_id)
    kick = partial(ids.Kick, table.id, warned="ranked" if is_costly else None)
    buttons = [
        seat_button(say, number, kick(seat.user_id))._replace(style=ButtonStyle.danger)
        for number, seat in enumerate(table.seats)
        if not seat.is_guest and seat.user_id not in (None, user_id) and only in (None, seat.user_id)
    ]
    warning = say("panel-kick.ranked") if is_costly else ""
    if table.stoppers and len(table.yet_to_agree) == 1:
        warning += f"\n{say('panel-kick-ends', name=say.people(table.yet_to_agree))}"
    return Message(f"{say('panel-kick')} {warning}".rstrip(), [buttons, [extras.cancel(say.language)]])


def leaving(say: TableText, user_id: int) -> Message:
    """The question to someone who wants to leave, with what is at stake. A keeper is asked who leaves."""
    table, stakes = say.table, seats.stakes_of_leaving(say.table, user_id)
    everyone = ids.Leave(table.id, None, stakes)
    ends_game = stakes in (Stakes.END, Stakes.END_AND_LOSS)
    loss = say("confirm-leave.loss") if stakes in (Stakes.LOSS, Stakes.END_AND_LOSS) else ""
    guests = [it for it in table.seats_of(user_id) if table.seats[it].is_guest]
    if not guests:
        question = "leave-solo" if table.is_solo else "leave-last" if ends_game else "leave"
        return confirmation(say.language, question, everyone, loss)
    guests_stakes = seats.stakes_of_leaving(table, user_id, only_guest=True)
    rows = [
        [seat_button(say, it, ids.Leave(table.id, table.seats[it].id, guests_stakes)) for it in guests],
        [Button(everyone, say("panel-leave.all"), ButtonStyle.danger), extras.cancel(say.language)],
    ]
    key = "panel-leave.last" if ends_game else "panel-leave.running" if table.view else "panel-leave"
    return Message(f"{say(key)} {loss}".rstrip(), rows)


def ending_it(say: TableText, user_id: int) -> Message:
    """The question to a referee who wants to end the game, with a warning if that is a loss for them."""
    stakes = seats.stakes_of_ending(say.table, user_id)
    return confirmation(say.language, stakes, ids.End(say.table.id, stakes))


def stopping(say: TableText, user_id: int) -> Message:
    """The question of whether to propose or agree to stop. Someone who has agreed may take that back."""
    table, stakes = say.table, seats.stakes_of_stopping(say.table, user_id)
    play_on = Button(ids.PlayOn(table.id), say("button-play-on"), ButtonStyle.primary)
    if user_id in table.stoppers:
        return Message("\n".join(proposal(say)), [[play_on, extras.cancel(say.language)]])
    others = [it for it in table.yet_to_agree if it != user_id]
    lines = [say("confirm-stop", others=say.people(others)) if others else say("confirm-stop.last")]
    lines.append(say("confirm-stop.loss" if stakes is Stakes.END_AND_LOSS else "confirm-stop.free"))
    yes = Button(ids.Stop(table.id, stakes), say("confirm-stop.yes"), ButtonStyle.danger)
    return Message(" ".join(lines), [[yes, play_on if table.stoppers else extras.cancel(say.language)]])


def seat_request(say: TableText, request: SeatRequest) -> Message:
    """The question to the host, in the channel, of whether someone may take over a seat."""
    table = say.table
    buttons = [
        Button(ids.Consent(table.id, request.user_id, "yes"), say("answer-yes"), ButtonStyle.success),
        Button(ids.Consent(table.id, request.user_id, "no"), say("answer-no")),
    ]
    host = f"<@{table.host_id}>" if table.host_id else say("name-admin")
    content = say("seat-wanted", host=host, name=as_text(request.name), seat=say.player(request.seat))
    pinged = [table.host_id] if table.host_id and table.host_id not in table.asleep else []
    return Message(content, [buttons], pinged)


def confirmation(language: str, question: str, custom_id: ids.CustomId, warning: str = "") -> Message:
    """The question `confirm-QUESTION`, with a red button for yes and one to cancel."""
    key = f"confirm-{question}"
    yes = Button(custom_id, text(language, f"{key}.yes"), ButtonStyle.danger)
    return Message(f"{text(language, key)} {warning}".rstrip(), [[yes, extras.cancel(language)]])


def _rules(say: TableText) -> Button:
    return Button(ids.Rules(say.table.edition, 1), say("button-rules"), emoji="📖")


def _pawns(say: TableText, user_id: int) -> Menu:
    """The pawns that nobody has chosen, for each of an account's seats."""
    table, numbers = say.table, say.table.seats_of(user_id)
    names = {it: shortened(say.plain_name(it), 100) if len(numbers) > 1 else "" for it in numbers}
    free = [n for n in range(len(EMOJI)) if not any(it.pawn == n and it.chose_pawn for it in table.seats)]
    options = [
        option(f"{table.seats[number].id}/{pawn}", say(f"pawn-{pawn}"), name, EMOJI[pawn])
        for number, name in names.items()
        for pawn in free
    ]
    return Menu(ids.ChoosePawn(table.id), say("panel-pawn"), options)


def _ways_out(say: TableText) -> list[Button]:
    table = say.table
    if table.is_solo:
        return []
    can_kick = set(table.user_ids) - {table.viewer}
    kick = [Button(ids.Kick(table.id), say("button-kick"))] if can_kick else []
    return [*kick, Button(ids.End(table.id), say("button-end"), ButtonStyle.danger)]
