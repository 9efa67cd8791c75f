"""How things stand in a running game, and what its player can do: the part of a board below the story."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import custom_ids as ids
from cogs.messages import orders, story
from cogs.messages.choices import choices, rows_of
from cogs.messages.message import MAX_ROWS, ROW_WIDTH, Button, Menu, Message, Row, wrapped
from cogs.messages.text import TableText, listed, marker_key, moment
from engine.rules.board import Way
from engine.rules.distances import nearest_home
from engine.rules.editions import Marker
from engine.rules.legal import can_still_win
from engine.rules.state import Phase
from engine.table.log import Entry
from engine.table.model import Pace
from render.pawns import EMOJI


def in_channel(say: TableText, log: Sequence[Entry]) -> Message:
    """The turn as the channel sees it. It mentions the account whose turn it is, and nobody else."""
    table, view = say.table, say.view
    seat, mention = table.seats[view.seat], f"<@{table.seats[view.seat].user_id}>"
    player = f"**{say.name(view.seat)}** ({mention})" if seat.is_guest else mention
    others = [
        Button(ids.Orders(table.id), say("button-goto"), emoji="🎯"),
        *_for_reading(say),
        Button(ids.More(table.id), say("button-more"), emoji="⚙️"),
    ]
    if any(it.is_open for it in table.seats) and not table.is_solo:
        others.append(Button(ids.TakeSeat(table.id), say("button-take-seat"), emoji="🪑"))
    if table.is_overdue:
        others.insert(0, Button(ids.CallTime(table.id, view.step), say("button-call-time"), emoji="⏭️"))
    message = _turn(say, log, player, None, others)
    is_left_in_peace = table.is_absent(seat.user_id) or seat.user_id in table.asleep
    return Message(
        message.content, message.rows, [] if is_left_in_peace or not seat.user_id else [seat.user_id]
    )


def in_dm(say: TableText, log: Sequence[Entry], menu: Menu) -> Message:
    """The turn as its player sees it in a DM, with the menu for orders."""
    others = [*_for_reading(say), Button(ids.Settings(), say("button-settings"), emoji="⚙️")]
    return _turn(say, log, f"**{say.name(say.view.seat)}**", menu, others)


def _turn(
    say: TableText, log: Sequence[Entry], player: str, menu: Menu | None, others: list[Button]
) -> Message:
    view, offered = say.view, choices(say)
    # While a destination is chosen, the call to the player tells the throw.
    so_far = [entry for entry in log if entry.note or view.phase is not Phase.MOVING]
    lines = [
        *story.tell(say, so_far, view.turn, view.turn + 1, room=400),
        *_race(say),
        *orders.ending(say, view.seat),
        _call(say, f"{EMOJI[view.seat]} {player}"),
        *(it.note for it in offered.values() if it.note),
        *([] if can_still_win(view, view.seat) else [say("call-hopeless")]),
        *_absences(say),
        *_clock(say),
    ]
    rows: list[Row] = wrapped(rows_of(offered))
    if menu and len(rows) + 2 <= MAX_ROWS:
        rows.append(menu)
    # The actions always get their rows. If the rest don't fit, those for reading go first.
    extras, room = [*_for_now(say), *others], ROW_WIDTH * (MAX_ROWS - len(rows))
    if len(extras) > room:
        extras = [it for it in extras if not isinstance(it.custom_id, ids.Where | ids.Signs)][:room]
    return Message("\n".join(lines), [*rows, extras])


def _call(say: TableText, player: str) -> str:
    view, board = say.view, say.edition.board
    spot, money = view.player.spot, say.money(view.player.money)
    if view.phase is Phase.ARRIVED:
        return f"{say('call-arrived', player=player, where=say.whereabouts(spot))} 💰 {money}"
    if view.phase is Phase.MOVING:
        key = "call-drifting" if view.player.on_free_voyage else "call-moving"
        call = say(key, player=player, steps=view.steps)
    else:
        call = say("call-held" if view.player.held else "call-beginning", player=player)
    if spot in board.places:
        where = f"{say.place(spot)} ❓" if spot in view.face_down else say.place(spot)
    else:
        ahead = board.places_ahead((spot,), Way.SEA if board.is_at_sea(spot) else Way.ROAD)
        steps, place = min((steps, place) for place, steps in ahead)
        where = say("call-near", steps=say.steps(steps), place=say.to_place(place))
    return f"{call} 📍 {where}" if view.phase is Phase.MOVING else f"{call} 📍 {where} · {money}"


def _race(say: TableText) -> list[str]:
    """Once the diamond is found: how far each runner is from home, and how many visas are left."""
    view = say.view
    runners = sorted(
        (nearest_home(say.edition.board, player.spot), seat, marker_key(say.edition, player.carries))
        for seat, player in enumerate(view.players)
        if player.carries
    )
    lines = [
        say("race-runner", name=say.name(seat), carries=carries, distance=say.distance(home))
        for home, seat, carries in runners
    ]
    if lines:
        lines.append(say("race-visas", count=view.hidden[Marker.VISA]))
    return lines


def _absences(say: TableText) -> list[str]:
    away = [
        say.name(number) for number, seat in enumerate(say.table.seats) if say.table.is_on_autopilot(seat)
    ]
    return (
        [say("standing-away", names=listed(say.language, away))] if away and not say.table.is_waiting else []
    )


def _clock(say: TableText) -> list[str]:
    if say.table.is_waiting:
        return [say("clock-waiting")]
    if until := say.table.paused_until:
        return [say("clock-paused", when=moment(until, "t"))]
    lines = [say("clock-deadline", when=moment(say.table.deadline))] if say.table.deadline else []
    return [*lines, say("clock-overdue")] if say.table.is_overdue else lines


def _for_now(say: TableText) -> list[Button]:
    """The buttons that are of use just now, besides the actions."""
    table, view, buttons = say.table, say.view, []
    if view.phase is Phase.MOVING:
        buttons.append(Button(ids.Map(table.id), say("button-map"), emoji="🗺️"))
    if table.can_undo:
        buttons.append(Button(ids.TakeBack(table.id, view.step), say("button-undo"), emoji="↩️"))
    if not can_still_win(view, view.seat):
        buttons.append(
            Button(ids.PlayOut(table.id, table.seats[view.seat].id), say("button-play-out"), emoji="🤖")
        )
    if table.is_waiting or any(table.is_on_autopilot(seat) for seat in table.seats):
        buttons.append(Button(ids.Back(table.id), say("button-back"), emoji="👋"))
    if table.paused_until:
        buttons.append(Button(ids.Resume(table.id), say("button-resume"), ButtonStyle.success, "▶️"))
    elif table.pace is Pace.LIVE and table.can_pause:
        buttons.append(Button(ids.Pause(table.id), say("button-pause"), emoji="⏸️"))
    return buttons


def _for_reading(say: TableText) -> list[Button]:
    return [
        Button(ids.Where(say.table.id), say("button-where"), emoji="🧭"),
        Button(ids.Signs(say.table.id), say("button-signs"), emoji="ℹ️"),
    ]
