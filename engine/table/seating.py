"""Who sits where, and who may do what at a table."""

from engine.computer import Level
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.editions import EDITIONS
from engine.rules.state import MAX_PLAYERS, MIN_PLAYERS
from engine.rules.view import PublicView
from engine.table import turns
from engine.table.actor import Actor
from engine.table.intents import Intent, Undo, resolve
from engine.table.log import Note
from engine.table.model import Seat, Table
from engine.table.private import PrivateTable
from engine.table.refusals import IllegalIntentError, Reason, RefusalError
from engine.timings import Seconds

_ROUNDING = 0.005
"""Discord's timestamps are whole milliseconds."""


def join(table: Table, actor: Actor, start: Spot, now: Seconds) -> bool:
    """Take the next seat, or change the start of the actor's seat. Says whether anything changed."""
    require_lobby(table)
    if start not in EDITIONS[table.edition].board.homes:
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    number = table.seat_of(actor.user_id)
    if number is None:
        _seat(table, Seat(start=start, user_id=actor.user_id))
    elif table.seats[number].start == start:
        return False
    else:
        table.seats[number].start = start
        table.post.revise()
    _mark_present(table, actor, now)
    return True


def add_computer(table: Table, level: Level) -> None:
    require_lobby(table)
    starts = [seat.start for seat in table.seats]
    _seat(table, Seat(start=min(EDITIONS[table.edition].board.homes, key=starts.count), level=level))


def remove_computer(table: Table) -> None:
    require_lobby(table)
    computers = [number for number, seat in enumerate(table.seats) if not seat.is_human]
    if not computers:
        raise RefusalError(Reason.NO_COMPUTER)
    del table.seats[computers[-1]]
    table.post.revise()


def unseat(private: PrivateTable, number: int, note: Note, now: Seconds) -> None:
    """In the lobby the seat is removed. During the game the computer takes it over."""
    table = private.table
    if table.view:
        turns.give_up(private, number, note, now)
    else:
        del table.seats[number]
        table.post.revise()


def action_for(table: Table, actor: Actor, intent: Intent | None, now: Seconds) -> Action | Undo | None:
    """None where the actor is only saying that they are back, as any playing command does out of turn."""
    view, number = require_started(table), require_seat(table, actor)
    seat, is_command = table.seats[number], actor.step is None
    is_missed = seat.on_autopilot or table.is_paused or (seat.timeouts > 0 and is_command)
    if intent is None or (is_missed and number != view.seat):
        return None
    require_turn(table, actor, now)
    if not isinstance(intent, Undo):
        return resolve(view, intent)
    if not table.can_undo:
        raise IllegalIntentError(Reason.NO_UNDO)
    return intent


def take_part(private: PrivateTable, actor: Actor, action: Action | Undo | None, now: Seconds) -> None:
    """Note that the actor is here, and take their action if they have one."""
    table = private.table
    number = require_seat(table, actor)
    _mark_present(table, actor, now)
    if table.seats[number].timeouts:
        turns.come_back(private, number, now)
    if isinstance(action, Undo):
        turns.undo(private, now)
    elif action:
        turns.act(private, action, now)


def _mark_present(table: Table, actor: Actor, now: Seconds) -> None:
    seat = table.seats[require_seat(table, actor)]
    seat.name, seat.language, seat.acted_at = actor.name, actor.language, now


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


def require_host(table: Table, actor: Actor) -> None:
    if actor.user_id != table.host_id and not actor.manages_server:
        raise RefusalError(Reason.NOT_HOST)


def require_seat(table: Table, actor: Actor) -> int:
    number = table.seat_of(actor.user_id)
    if number is None:
        raise RefusalError(Reason.NOT_SEATED)
    return number


def require_turn(table: Table, actor: Actor, now: Seconds) -> None:
    """The actor must be on turn, and must have seen the game as it is now."""
    view, number = require_started(table), require_seat(table, actor)
    if actor.step is not None and actor.step != view.step:
        raise RefusalError(Reason.STALE_BUTTON)
    if number != view.seat:
        raise RefusalError(Reason.NOT_YOUR_TURN)
    require_timely(table, actor, now)


def require_timely(table: Table, actor: Actor, now: Seconds) -> None:
    # A step in the future means that our clock was set back, and says nothing about the command.
    if actor.sent_at is not None and actor.sent_at + _ROUNDING < table.agenda.stepped_at <= now:
        raise RefusalError(Reason.TOO_EARLY)


def _seat(table: Table, seat: Seat) -> None:
    if len(table.seats) == MAX_PLAYERS:
        raise RefusalError(Reason.TABLE_FULL)
    table.seats.append(seat)
    table.post.revise()
