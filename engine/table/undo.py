"""Taking back a wrong tap: a destination or a flight, which showed nothing that was hidden."""

from collections.abc import Sequence

from engine.rules.actions import Verb
from engine.rules.events import Event, Moved, Paid, Passed, Stole, Threw, Turned, Won
from engine.rules.play import take_back
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.table import attendance, checks
from engine.table.actor import Actor
from engine.table.log import Entry, Note
from engine.table.model import Seat, Table
from engine.table.private import PrivateTable
from engine.table.refusals import IllegalIntentError, Reason, RefusalError
from engine.timings import MINUTE, Seconds

AFTER_TURN = MINUTE
"""How long a step that ended its turn can be taken back."""


def is_possible(seat: Seat, before: PublicView, events: Sequence[Event], phase: Phase, by_hand: bool) -> bool:
    """Whether a step can be taken back. One that ends the turn must be by hand, and the first in it."""
    is_final = any(isinstance(it, Stole | Won) for it in events)
    if not events or not isinstance(events[0], Moved) or is_final or len(before.legal_actions) == 1:
        return False
    return phase is Phase.ARRIVED or (by_hand and seat.reopened != before.turn)


def closes_at(private: PrivateTable) -> Seconds | None:
    """When it becomes too late to take back a step that ended its turn."""
    has_ended_turn = private.before_move and private.before_move.turn != private.table.chapter
    return private.table.stepped_at + AFTER_TURN if has_ended_turn else None


def close(private: PrivateTable) -> None:
    """Make the latest step final."""
    private.before_move = private.table.undoer = None


def undo(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Take back the actor's latest step, or say what has happened since."""
    table, game, before = private.table, private.game, private.before_move
    own, deadline = table.seats_of(actor.user_id), closes_at(private)
    is_late = deadline is not None and now > deadline
    if game is None or before is None or before.seat not in own or is_late:
        raise _refusal(table, own)
    checks.require_current(table, actor, now)
    attendance.attend(private, actor, now)
    if before.turn != game.turn:
        attendance.uncall(table)
        table.seats[before.seat].turns -= 1
        table.seats[before.seat].reopened = before.turn
    private.new_entries.append(Entry(before.turn, before.seat, note=Note.UNDONE))
    table.seats[before.seat].heading = None  # So that all of the throw's destinations are offered.
    private.advance_to(take_back(before, game))
    private.set_order(before.seat, None)
    table.stepped_at = now


def _refusal(table: Table, own: Sequence[int]) -> RefusalError:
    view = checks.require_started(table)
    has_been_overtaken = view.this_turn and view.last_turn[0].seat in own
    if table.undoer is not None and table.undoer not in own and not has_been_overtaken:
        return RefusalError(Reason.UNDO_NOT_YOURS, seat=table.undoer)
    latest = view.this_turn or view.last_turn
    mover, kinds = latest[0].seat, {type(it) for it in latest}
    if mover not in own and (view.this_turn or view.turn > 1):
        return RefusalError(Reason.UNDO_OVERTAKEN, seat=mover)
    if Stole in kinds:
        return RefusalError(Reason.UNDO_THEFT)
    is_last_a_move = Moved in kinds and not kinds & {Paid, Passed, Turned} and not _has_tried(latest)
    if view.this_turn or not is_last_a_move:
        return (IllegalIntentError if view.seat in own else RefusalError)(Reason.NO_UNDO)
    if table.seats[mover].reopened >= view.turn - 1 > 0:
        return RefusalError(Reason.UNDO_USED)
    return RefusalError(Reason.UNDO_TOO_LATE)


def _has_tried(events: Sequence[Event]) -> bool:
    return any(isinstance(it, Threw) and it.purpose is Verb.TRY for it in events)
