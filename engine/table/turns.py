"""Play at a table: taking actions, letting orders and the computer play, and ending the game."""

from msgspec.structs import replace

from engine.computer import choose
from engine.rules.actions import Action
from engine.rules.events import Event
from engine.rules.play import RULES_VERSION, abandon, apply, new_game, take_back
from engine.rules.state import Game, Phase
from engine.table import deadlines, notices, orders, results
from engine.table.actor import Actor
from engine.table.log import Entry, Note, entry_for
from engine.table.model import Decider, Ending, Table
from engine.table.private import PrivateTable
from engine.timings import Seconds


def opening_position(table: Table, secret: bytes, rules_version: int = RULES_VERSION) -> Game:
    """The game that a table's seats and house rules begin with."""
    head_starts = [number for number, seat in enumerate(table.seats) if seat.head_start]
    return new_game(
        table.edition,
        [it.start for it in table.seats],
        secret,
        table.house_rules,
        head_starts,
        rules_version=rules_version,
    )


def start(private: PrivateTable, now: Seconds) -> None:
    """Deal the markers, throw for who begins, and play on until a person is needed."""
    table = private.table
    game = opening_position(table, private.secret)
    private.advance_to(game)
    private.rules_version = game.rules_version
    private.new_entries.append(Entry(0, game.seat, events=game.last_turn))
    table.ranked, table.agenda.stepped_at, table.agenda.invited = results.is_ranked(table), now, []
    for seat in table.seats:
        if seat.account.away_until > now and not table.is_solo:
            seat.away_until = seat.account.away_until
    notices.update_card(table, now)
    carry_on(private, now)


def act(private: PrivateTable, action: Action, now: Seconds) -> None:
    """Take a person's action, and play on until a person is needed again."""
    table = private.table
    assert table.view
    number = table.view.seat
    table.agenda.grace_until = now + deadlines.LEFT_AFTER_ACTION
    take_action(private, action, now)
    carry_on(private, now, after=number)


def take_action(private: PrivateTable, action: Action, now: Seconds) -> None:
    """Take a person's action, and no more. A throw with a single destination goes there without asking."""
    _take(private, action, now)
    view = private.table.view
    if view and view.phase is Phase.MOVING and len(view.legal_actions) == 1:
        _take(private, view.legal_actions[0], now)


def undo(private: PrivateTable, now: Seconds) -> None:
    """Take back the destination or flight just chosen. The caller has checked `Table.can_undo`."""
    table, game = private.table, private.game
    assert game and private.before_move
    private.advance_to(take_back(private.before_move, game))
    private.new_entries.append(Entry(game.turn, game.seat, note=Note.UNDONE))
    table.agenda.stepped_at, table.agenda.grace_until = now, now + deadlines.LEFT_AFTER_ACTION
    table.post.revise()


def carry_on(private: PrivateTable, now: Seconds, after: int | None = None) -> None:
    """Let orders and the computer play until the game waits for a person, and call that person.

    `after` is the seat whose account has just acted. That account is not called to another of its seats.
    """
    table = private.table
    table.post.revise()
    while table.view and (seat := table.on_turn) and table.decider is not Decider.PERSON:
        if table.decider is Decider.ORDER and seat.standing_order:
            _take(private, orders.next_action(table.view, seat.standing_order), now, by_order=True)
        else:
            _take(private, choose(table.view, seat.level), now)
    view, seat = table.view, table.on_turn
    if view is None or seat is None or seat.away_until:
        return
    if seat.called_on_turn == view.turn:
        if notices.withdraw_question(table, view.seat):  # On turn, the turn's DM asks for the next order.
            notices.call_again(table, view.seat, now)
        return
    if after is not None and after != view.seat and table.seats[after].user_id == seat.user_id:
        table.agenda.quiet_turn = view.turn
    else:
        notices.call_to_turn(table, view.seat, now)
    for number in table.seats_of(seat.user_id):
        table.seats[number].called_on_turn = view.turn


def stand_in(private: PrivateTable, note: Note, now: Seconds, by: Actor | None = None) -> None:
    """Have the computer play this one turn for the person whose turn it is."""
    table = private.table
    assert table.view
    number, turn = table.view.seat, table.view.turn
    private.note(note, number, by)
    while table.chapter == turn:
        _take(private, choose(table.view, table.seats[number].level), now)
    if note is Note.TIMED_OUT:
        table.seats[number].timeouts += 1
        notices.tell_of_timeout(table, number, turn, now)
    else:
        table.seats[number].called_on_turn = turn - 1  # So that their next DM tells this turn too.
    carry_on(private, now)
    if note is Note.TIMED_OUT and table.view.seat == number:
        notices.withdraw_call(table)  # The DM about the timeout says it all.


def end(private: PrivateTable, ending: Ending, now: Seconds) -> None:
    """End the game or close the lobby. Only a win is counted in the statistics."""
    table = private.table
    private.set_ending(ending)
    table.post.revise()
    table.agenda.invited, table.agenda.seat_requests = [], []
    for number, seat in enumerate(table.seats):
        seat.standing_order, seat.order_end, seat.away_until = None, None, 0
        if ending is Ending.WON:
            private.new_results += results.result_of(table, number, now)
    if private.game and ending is not Ending.WON:
        private.advance_to(abandon(private.game))
    notices.tell_of_end(table, now)


def _take(private: PrivateTable, action: Action, now: Seconds, *, by_order: bool = False) -> None:
    table = private.table
    assert private.game and table.view
    before = table.view
    game, events = apply(private.game, action)
    # Only arriving on a marker leaves the turn open, and shows nothing that was hidden.
    can_undo = game.phase is Phase.ARRIVED and len(before.legal_actions) > 1
    private.advance_to(game, private.game if can_undo else None)
    private.new_entries.append(replace(entry_for(before, action, events, table.view), by_order=by_order))
    table.agenda.stepped_at = now
    notices.withdraw_call(table)
    if game.phase in (Phase.BEGINNING, Phase.OVER):
        table.seats[before.seat].turns += 1
        table.agenda.grace_until = 0
        deadlines.restart_clock(table)
    if game.winner is not None:
        end(private, Ending.WON, now)
    else:
        _review_orders(table, before.seat, events, now)


def _review_orders(table: Table, mover: int, events: tuple[Event, ...], now: Seconds) -> None:
    """Charge a step to its seat's order, and end each order that the step has put an end to."""
    assert table.view
    for number, seat in enumerate(table.seats):
        # A step that can be taken back ends nobody else's order until the next one has made it final.
        if (order := seat.standing_order) is None or (table.can_undo and number != mover):
            continue
        if number == mover:
            order = seat.standing_order = orders.after_step(order, events, table.view, number)
        if why := orders.reason_to_end(table.view, number, order, has_moved=number == mover):
            seat.standing_order, seat.order_end = None, orders.OrderEnd(order.to, why)
            notices.ask_for_order(table, number, now)
