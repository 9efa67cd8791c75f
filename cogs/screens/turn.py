"""How things stand in a running game, and what its player can do: the part of a board below the story."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.screens import custom_ids as ids
from cogs.screens import extras, orders, story
from cogs.screens.choices import choices, notes_of, rows_of
from cogs.screens.text import GameText, TableText, listed, moment
from cogs.transport.message import Button, Menu, Message
from engine.computer.travel import way_home
from engine.rules.editions import Marker
from engine.rules.goals import is_worth_turning
from engine.rules.legal import can_still_win
from engine.rules.state import Phase
from engine.table.log import Entry
from engine.table.orders import suggestions
from engine.table.view import Duty, TableView
from render.wording import is_narrowed, marker_id


def in_channel(say: TableText, log: Sequence[Entry]) -> Message:
    """The turn as the channel sees it. It mentions the account whose turn it is, and nobody else."""
    table, view = say.table, say.view
    seat, mention = table.seats[view.seat], f"<@{table.seats[view.seat].user_id}>"
    player = f"**{say.name(view.seat)}** ({mention})" if seat.is_guest else mention
    message = _turn(say, log, player, None)
    is_left_in_peace = table.is_absent(seat.user_id) or seat.user_id in table.asleep
    return replace(message, mentions=[] if is_left_in_peace or not seat.user_id else [seat.user_id])


def in_dm(say: TableText, log: Sequence[Entry]) -> Message:
    """The turn as its player sees it in a DM, with the menu for orders."""
    menu = orders.menu(say, say.view.seat, suggestions(say.view, say.view.seat), "order-menu.instead")
    return _turn(say, log, f"**{say.name(say.view.seat)}**", menu)


def _turn(say: TableText, log: Sequence[Entry], player: str, menu: Menu | None) -> Message:
    view, offered = say.view, choices(say)
    # While a destination is chosen, the call to the player tells the throw.
    so_far = [entry for entry in log if entry.note or view.phase is not Phase.MOVING]
    lines = [
        # The next turn has notes already if its start was taken back.
        *story.tell(say, so_far, view.turn, view.turn + 2, room=400),
        *race(say),
        *orders.ending(say, view.seat),
        call(say, f"{say.pawn(view.seat)} {player}"),
        *notes_of(offered),
        *([] if can_still_win(view, view.seat) else [say("call-hopeless")]),
        *_next(say),
        *_absences(say),
        *proposal(say),
        *_clock(say),
    ]
    more = Button(ids.More(say.table.id), say("button-more"), emoji="⚙️")
    others = [*extras.undo(say, view.seat), *extras.most_useful(say, in_dm=menu is not None), more]
    return Message("\n".join(lines), [*rows_of(say, offered), menu or [], others])


def call(say: GameText, player: str) -> str:
    """Asks the player on turn for their next choice, and says where they stand."""
    view, line = say.view, _call(say, player)
    spot, may_turn = view.player.spot, view.phase is not Phase.MOVING
    is_ruled_out = is_narrowed(view) and spot in view.face_down and spot not in view.diamond_places
    key = "call-ruled-out.compass" if is_worth_turning(view, spot) else "call-ruled-out"
    return f"{line}\n{say(key)}" if may_turn and is_ruled_out else line


def _call(say: GameText, player: str) -> str:
    view, board = say.view, say.edition.board
    spot, money = view.player.spot, say.money(view.player.money)
    if view.phase is Phase.ARRIVED:
        return f"{say('call-arrived', player=player, where=say.whereabouts(spot))} 💰 {money}"
    if view.phase is Phase.MOVING:
        key = "call-drifting" if view.player.on_free_voyage else "call-moving"
        words = say(key, player=player, steps=view.steps)
    else:
        words = say("call-held" if view.player.held else "call-beginning", player=player)
    if spot in board.places:
        where = f"{say.place(spot)} ❓" if spot in view.face_down else say.place(spot)
    else:
        steps, place = board.nearest_place(spot)
        where = say("call-near", steps=say.steps(steps), place=say.place(place))
    return f"{words} 📍 {where}" if view.phase is Phase.MOVING else f"{words} 📍 {where} · {money}"


def race(say: TableText) -> list[str]:
    """Once the diamond is found: how far each runner is from home, and how many visas are left."""
    view = say.view
    runners = [
        (way_home(view, seat), seat, marker_id(say.edition, player.carries))
        for seat, player in enumerate(view.players)
        if player.carries
    ]
    lines = [
        say("race-runner", name=say.name(seat), carries=carries, distance=say.distance(home))
        for home, seat, carries in sorted(runners, key=lambda it: it[0].turns)
    ]
    if lines:
        lines.append(say("race-visas", count=view.hidden[Marker.VISA]))
    return lines


def proposal(say: TableText) -> list[str]:
    """Who would stop the game, and who has yet to agree."""
    table = say.table
    names, others = (say.people(it) for it in (table.stoppers, table.yet_to_agree))
    return [say("standing-proposal", names=names, others=others)] if table.stoppers else []


def _next(say: TableText) -> list[str]:
    """Who plays after this turn, as far as the first person. Nobody needs telling that they play again."""
    view, seats, names = say.view, say.table.seats, []
    for number in (it % len(seats) for it in range(view.seat + 1, view.seat + len(seats))):
        if not view.players[number].turns_to_miss:
            names.append(f"{say.pawn(number)} {say.name(number)}")
            if seats[number].is_human:
                break
    return [say("standing-next", names=" → ".join(names))] if names else []


def _absences(say: TableText) -> list[str]:
    table = say.table
    away = [say.name(number) for number, seat in enumerate(table.seats) if table.is_on_autopilot(seat)]
    return [say("standing-away", names=listed(say.language, away))] if away and not table.is_waiting else []


def _clock(say: TableText) -> list[str]:
    if say.table.is_waiting:
        return [say("clock-waiting")]
    if until := say.table.paused_until:
        return [say("clock-paused", when=moment(until, "t"))]
    table, lines = say.table, [say("clock-overdue")] if say.table.is_overdue else []
    # Without a time limit, nobody needs to hear of the clock before the reminder.
    if table.at_risk_from and (table.deadline or Duty.REMIND not in table.duties):
        key = "clock-deadline.by-itself" if table.is_overdue else "clock-deadline"
        lines.append(say(key if table.deadline else "clock-hurry", when=moment(table.at_risk_from)))
    return lines


def has_come_back(before: TableView, after: TableView) -> bool:
    """Whether a change has ended the viewer's absence: at this table, or at all of them."""
    if before.account.away_until and not after.account.away_until:
        return True
    is_here = after.viewer in after.attendance and not after.is_absent(after.viewer)
    return before.is_absent(after.viewer) and is_here and not after.ending


def welcome_back(say: TableText) -> str:
    """Says no more than is true of the viewer's seats now."""
    table = say.table
    own = [table.seats[it] for it in table.seats_of(table.viewer)]
    plays_by_hand = table.is_running and own and not table.orders and not any(it.plays_out for it in own)
    return say("reply-back" if plays_by_hand else "reply-back.plain")
