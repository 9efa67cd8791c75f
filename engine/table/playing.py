"""What a seated player can ask for during the game: an action, an order, or a rest."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from engine.computer.travel import journey_to
from engine.rules.actions import PASS, PAY, TRY, Action
from engine.rules.board import Spot
from engine.rules.legal import can_still_win
from engine.table import attendance, checks, deadlines, dm_sync, notices, orders, turns
from engine.table.actor import Actor
from engine.table.intents import Intent, Undo, resolve
from engine.table.model import Table
from engine.table.orders import Then
from engine.table.private import PrivateTable
from engine.table.refusals import IllegalIntentError, Reason, RefusalError
from engine.timings import Seconds


def action_for(table: Table, actor: Actor, intent: Intent | None, now: Seconds) -> Action | Undo | None:
    """The legal action that a request means, or None where the actor is only saying that they are back.

    Any playing command says so, if it comes out of turn from someone who has been missed.
    """
    view, seat = checks.require_started(table), table.seats[checks.require_seat(table, actor)]
    is_absent = seat.timeouts >= 2 or seat.away_until > 0
    is_missed = is_absent or table.is_waiting or (seat.timeouts > 0 and actor.step is None)
    if intent is None or (is_missed and not table.waits_for(actor.user_id)):
        return None
    checks.require_turn(table, actor, now)
    if not isinstance(intent, Undo):
        return resolve(view, intent)
    if not table.can_undo:
        raise IllegalIntentError(Reason.NO_UNDO)
    return intent


def take_part(private: PrivateTable, actor: Actor, action: Action | Undo | None, now: Seconds) -> None:
    """Note that the actor is here, and take their action if they have one."""
    table = private.table
    with _present(private, actor, now):
        if action is None:
            for number in table.seats_of(actor.user_id):
                table.seats[number].plays_out = False
            table.post.revise()
            return
        assert table.view
        order = table.seats[table.view.seat].standing_order
        # Deciding about a marker is what an order may ask for. Any other choice by hand cancels it.
        is_answer = order and action in (PAY, TRY, PASS)
        _set_order(table, table.view.seat, replace(order, stop=None) if order and is_answer else None)
        if isinstance(action, Undo):
            turns.undo(private, now)
        else:
            turns.act(private, action, now)


def give_order(
    private: PrivateTable, actor: Actor, number: int, to: Spot, then: Then, max_fare: int | None, now: Seconds
) -> None:
    """Have a seat go to a place by the quickest way, from this turn on if it is theirs.

    `max_fare` is the fare that the player was shown. With None, it is whatever they can afford.
    """
    table = private.table
    with _present(private, actor, now):
        view = checks.require_started(table)
        if to not in view.edition.board.places:
            raise RefusalError(Reason.NO_PLACE)
        journey = journey_to(view, number, to, view.players[number].money if max_fare is None else max_fare)
        if journey is None:
            raise RefusalError(Reason.NO_JOURNEY, place=to)
        order = orders.new_order(view, journey, then)
        if orders.reason_to_end(view, number, order, has_moved=False):
            raise RefusalError(Reason.ALREADY_THERE, place=to)
        table.seats[number].plays_out = False
        _set_order(table, number, order)
        if view.seat == number:
            table.agenda.grace_until = now + deadlines.LEFT_AFTER_ACTION
            turns.carry_on(private, now, after=number)


def cancel_order(private: PrivateTable, actor: Actor, number: int, now: Seconds) -> None:
    """Have a seat play its own turns again."""
    with _present(private, actor, now):
        _set_order(private.table, number, None)


def play_out(private: PrivateTable, actor: Actor, number: int, now: Seconds) -> None:
    """Let the computer take the turns of a seat that can no longer win. It stays the person's."""
    table = private.table
    if can_still_win(checks.require_started(table), number):
        raise RefusalError(Reason.CAN_STILL_WIN)
    with _present(private, actor, now):
        _set_order(table, number, None)
        table.seats[number].plays_out = True
        turns.carry_on(private, now, after=number)


def _set_order(table: Table, number: int, order: orders.Order | None) -> None:
    table.seats[number].standing_order, table.seats[number].order_end = order, None
    notices.withdraw_question(table, number)


@contextmanager
def _present(private: PrivateTable, actor: Actor, now: Seconds) -> Iterator[None]:
    """Count the actor as here during a change. If they are in a DM, their board follows them there."""
    table = private.table
    attendance.mark(table, actor, now)
    in_dm = actor.in_dm and not table.is_solo
    step = table.view and table.view.step
    if in_dm and actor.message_id and actor.step == step and not actor.is_private:
        dm_sync.adopt(table, actor.channel_id, actor.message_id)
    dm = dm_sync.live(table)
    attendance.come_back(private, actor.user_id, now)
    yield
    if not table.view or not table.waits_for(actor.user_id):
        return  # The DM is shrunk, as after any turn.
    if dm is None or dm.message_id != actor.message_id:
        # A command or an older DM was used, so the live one is missing, or behind and out of sight.
        if in_dm and (dm is None or step != table.view.step):
            notices.bring_to_dm(table, now)
        return
    if dm.turn != table.view.turn == table.agenda.quiet_turn:
        dm_sync.pass_on(table, dm)
    if dm_sync.live(table):  # It is edited in place, so no other is needed.
        notices.withdraw_call(table)
        notices.withdraw_question(table, table.view.seat)
