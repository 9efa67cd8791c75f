"""Who sits where, and who may do what at a table."""

from engine.computer import Level
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.editions import EDITIONS
from engine.rules.state import MAX_PLAYERS, MIN_PLAYERS
from engine.rules.view import PublicView
from engine.saved import Note, PrivateTable, Seat, Seconds, Table
from engine.tables import turns
from engine.tables.caller import Caller
from engine.tables.refusals import Reason, RefusalError
from engine.tables.wishes import Wish

_ROUNDING = 0.005
"""Discord's timestamps are whole milliseconds."""


def join(table: Table, caller: Caller, start: Spot, now: Seconds) -> bool:
    """Take the next seat, or change the start of the caller's seat. Says whether anything changed."""
    require_lobby(table)
    if start not in EDITIONS[table.edition].board.homes:
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    number = table.seat_of(caller.user_id)
    if number is None:
        _seat(table, Seat(start=start, user_id=caller.user_id))
    elif table.seats[number].start == start:
        return False
    else:
        table.seats[number].start = start
        table.post.revise()
    _mark_present(table, caller, now)
    return True


def add_computer(table: Table, level: Level) -> None:
    require_lobby(table)
    starts = [seat.start for seat in table.seats]
    _seat(table, Seat(start=min(EDITIONS[table.edition].board.homes, key=starts.count), level=level))


def remove_computer(table: PrivateTable, now: Seconds) -> None:
    require_lobby(table)
    computers = [number for number, seat in enumerate(table.seats) if not seat.is_human]
    if not computers:
        raise RefusalError(Reason.NO_COMPUTER)
    unseat(table, computers[-1], Note.KICKED, now)


def unseat(table: PrivateTable, number: int, note: Note, now: Seconds) -> None:
    """In the lobby the seat is removed. During the game the computer takes it over."""
    if table.view:
        turns.give_up(table, number, note, now)
    else:
        del table.seats[number]
        table.post.revise()


def action_for(table: Table, caller: Caller, wish: Wish | None, now: Seconds) -> Action | None:
    """None where the caller is only saying that they are back, as any playing command does out of turn."""
    view, number = require_started(table), require_seat(table, caller)
    seat, is_command = table.seats[number], caller.step is None
    is_missed = seat.on_autopilot or table.is_paused or (seat.timeouts > 0 and is_command)
    if wish is None or (is_missed and number != view.seat):
        return None
    require_turn(table, caller, now)
    return wish(view)


def play(table: PrivateTable, caller: Caller, action: Action | None, now: Seconds) -> None:
    number = require_seat(table, caller)
    _mark_present(table, caller, now)
    if table.seats[number].timeouts:
        turns.come_back(table, number, now)
    if action:
        turns.act(table, action, now)


def _mark_present(table: Table, caller: Caller, now: Seconds) -> None:
    seat = table.seats[require_seat(table, caller)]
    seat.name, seat.language, seat.acted_at = caller.name, caller.language, now


def require_lobby(table: Table) -> None:
    if table.view:
        raise RefusalError(Reason.ALREADY_STARTED)


def require_started(table: Table) -> PublicView:
    if table.view is None:
        raise RefusalError(Reason.NOT_STARTED)
    return table.view


def require_unfinished(table: Table) -> None:
    if table.ending:
        raise RefusalError(Reason.GAME_OVER)


def require_players(table: Table) -> None:
    if len(table.seats) < MIN_PLAYERS:
        raise RefusalError(Reason.TOO_FEW)
    if not table.humans:
        raise RefusalError(Reason.NO_HUMAN)


def require_host(table: Table, caller: Caller) -> None:
    if caller.user_id != table.host_id and not caller.manages_server:
        raise RefusalError(Reason.NOT_HOST)


def require_seat(table: Table, caller: Caller) -> int:
    number = table.seat_of(caller.user_id)
    if number is None:
        raise RefusalError(Reason.NOT_SEATED)
    return number


def require_turn(table: Table, caller: Caller, now: Seconds) -> None:
    """The caller must be on turn, and must have seen the game as it is now."""
    view, number = require_started(table), require_seat(table, caller)
    if caller.step is not None and caller.step != view.step:
        raise RefusalError(Reason.STALE_BUTTON)
    if number != view.seat:
        raise RefusalError(Reason.NOT_YOUR_TURN)
    require_timely(table, caller, now)


def require_timely(table: Table, caller: Caller, now: Seconds) -> None:
    # A step in the future means that our clock was set back, and says nothing about the command.
    if caller.sent_at is not None and caller.sent_at + _ROUNDING < table.agenda.stepped_at <= now:
        raise RefusalError(Reason.TOO_EARLY)


def _seat(table: Table, seat: Seat) -> None:
    if len(table.seats) == MAX_PLAYERS:
        raise RefusalError(Reason.TABLE_FULL)
    table.seats.append(seat)
    table.post.revise()
