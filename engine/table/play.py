"""What a seated player can ask for during the game: an action, an order, or a rest."""

from msgspec.structs import replace

from engine.computer.destinations import move_without_asking
from engine.computer.travel import journey_to
from engine.rules.actions import PASS, PAY, TRY
from engine.rules.board import Spot
from engine.rules.legal import can_still_win
from engine.table import attendance, checks, clock, orders, turns, undo
from engine.table.actor import Actor
from engine.table.happenings import BoardWanted
from engine.table.intents import Intent, Undo, resolve
from engine.table.model import Table
from engine.table.orders import Shown, Then
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError, UnseenError
from engine.table.turns import Decider
from engine.timings import Seconds


def act(private: PrivateTable, actor: Actor, now: Seconds, intent: Intent) -> bool:
    """Take the actor's action, and say whether one was taken.

    Out of turn, any playing command from someone who has been missed only says that they are back.
    """
    table = private.table
    view = checks.require_started(table)
    checks.require_seat(table, actor)
    if isinstance(intent, Undo):
        undo.undo(private, actor, now)
        clock.leave_time(private, now)
        private.change_account(actor.user_id, last_played=table.id)
        return True
    if _is_missed(table, actor) and not table.waits_for(actor.user_id):
        attendance.come_back(private, actor, now)
        return False
    checks.require_turn(table, actor, now)
    action, journey = resolve(view, intent)
    attendance.attend(private, actor, now)
    clock.leave_time(private, now)
    private.change_account(actor.user_id, last_played=table.id)
    # Deciding about a marker is what an order may ask for. Any other choice by hand cancels it.
    order = private.orders.get(view.seat) if action in (PAY, TRY, PASS) else None
    private.set_order(view.seat, order and replace(order, stop=None))
    turns.take(private, action, now, Decider.PERSON, journey)
    if table.view and (move := move_without_asking(table.view)):
        turns.take(private, move, now, Decider.PERSON)
    return True


def give_order(
    private: PrivateTable, actor: Actor, now: Seconds, to: Spot, then: Then, shown: Shown | None
) -> None:
    """Have the actor's seat go to a place, by the quickest way for at most the fare that they were `shown`.

    Raises `UnseenError` if it takes a fare that they have not seen, or the marker that they saw is gone.
    """
    view, number = checks.require_started(private.table), checks.require_meant_seat(private.table, actor)
    if to not in view.edition.board.places:
        raise RefusalError(Reason.NO_PLACE)
    quickest = journey_to(view, number, to, view.players[number].money)
    if quickest is None:
        raise RefusalError(Reason.NO_JOURNEY, place=to)
    if orders.reason_to_end(view, number, orders.new_order(view, quickest, then), has_moved=False):
        raise RefusalError(Reason.ALREADY_THERE, place=to)
    journey = journey_to(view, number, to, shown.fare) if shown else quickest
    is_marker_gone = shown is not None and shown.has_marker and to not in view.face_down
    if is_marker_gone or journey is None or (shown is None and journey.fare):
        free = journey_to(view, number, to, 0) if quickest.fare else None
        reason = Reason.MARKER_GONE if is_marker_gone else Reason.FARE_NOT_SHOWN
        raise UnseenError(reason, number, [quickest, free] if free else [quickest])
    attendance.attend(private, actor, now)
    private.table.seats[number].plays_out = False
    private.set_order(number, orders.new_order(view, journey, then))
    private.change_account(actor.user_id, last_then=then)
    if view.seat == number:
        clock.leave_time(private, now)
        private.change_account(actor.user_id, last_played=private.table.id)


def set_then(private: PrivateTable, actor: Actor, now: Seconds, then: Then) -> None:
    """Change what the order of the actor's seat does at a marker."""
    view, number = checks.require_started(private.table), checks.require_meant_seat(private.table, actor)
    if number not in private.orders:
        raise RefusalError(Reason.NO_ORDER)
    attendance.attend(private, actor, now)
    private.change_account(actor.user_id, last_then=then)
    order = replace(private.orders[number], then=then)
    private.set_order(number, None if orders.reason_to_end(view, number, order, has_moved=False) else order)


def cancel_order(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Have the actor's seat play its own turns again."""
    if (number := checks.require_meant_seat(private.table, actor)) not in private.orders:
        raise RefusalError(Reason.NO_ORDER)
    attendance.attend(private, actor, now)
    private.set_order(number, None)


def play_out(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Let the computer take the turns of a seat that can no longer win. It stays the person's."""
    number = checks.require_meant_seat(private.table, actor)
    if can_still_win(checks.require_started(private.table), number):
        raise RefusalError(Reason.CAN_STILL_WIN)
    attendance.attend(private, actor, now)
    private.set_order(number, None)
    private.table.seats[number].plays_out = True


def bring_board(private: PrivateTable, *_: object, whole_map: bool = False, ping: bool = False) -> None:
    """The request to show the board anew, whether or not a person makes it. It changes no fact."""
    private.wants_board = BoardWanted(whole_map, ping)


def _is_missed(table: Table, actor: Actor) -> bool:
    own = table.attendance[actor.user_id]
    plays_nothing = all(table.seats[it].plays_out for it in table.seats_of(actor.user_id))
    # After a single timeout, a press on an old button is more likely a move that came too late.
    return own.is_absent or table.is_waiting or plays_nothing or (own.timeouts > 0 and actor.step is None)
