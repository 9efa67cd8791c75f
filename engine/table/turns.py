"""Taking one step of a table's game, whoever has chosen it."""

from enum import Enum, auto

from msgspec.structs import replace

from engine.computer.headings import heading_after
from engine.computer.journeys import Journey
from engine.rules.actions import Action
from engine.rules.events import Event
from engine.rules.play import RULES_VERSION, apply, new_game
from engine.rules.state import Game, Phase
from engine.table import orders, undo
from engine.table.log import entry_for
from engine.table.model import Ending, Table
from engine.table.private import PrivateTable
from engine.timings import Seconds


class Decider(Enum):
    """Who chooses a step."""

    PERSON = auto()
    ORDER = auto()
    COMPUTER = auto()
    """For its own seat, for one that plays out a lost game, or for a turn that a referee has skipped."""
    STAND_IN = auto()
    """The computer, in place of someone who is not there."""


def opening_position(table: Table, secret: bytes, rules_version: int = RULES_VERSION) -> Game:
    """The game that a table's seats and house rules begin with."""
    starts, ahead = [it.start for it in table.seats], [n for n, it in enumerate(table.seats) if it.head_start]
    return new_game(table.edition, starts, secret, table.house_rules, ahead, rules_version=rules_version)


def decider(private: PrivateTable) -> Decider | None:
    """Who chooses the next step, while the game is running."""
    table, view = private.table, private.table.view
    if (seat := table.on_turn) is None or view is None:
        return None
    if not table.is_playing(seat) or private.skipped_turn == view.turn:
        return Decider.COMPUTER
    if private.stand_in_turn == view.turn:
        return Decider.STAND_IN
    if (order := private.orders.get(view.seat)) and not orders.must_ask(view, order):
        return Decider.ORDER
    return Decider.STAND_IN if table.is_absent(seat.user_id) and not table.is_waiting else Decider.PERSON


def take(
    private: PrivateTable, action: Action, now: Seconds, by: Decider, journey: Journey | None = None
) -> None:
    """Take a legal action, which may begin a heading's `journey`. Log it, and charge it to any order."""
    table = private.table
    assert private.game and table.view
    before, seat = table.view, table.seats[table.view.seat]
    game, events = apply(private.game, action)
    can_undo = undo.is_possible(seat, before, events, game.phase, by_hand=by is Decider.PERSON)
    seat.heading = heading_after(before, action, journey)
    private.advance_to(game, private.game if can_undo else None)
    entry = entry_for(before, action, events, table.view)
    private.new_entries.append(replace(entry, by_order=by is Decider.ORDER))
    table.stepped_at = now
    if entry.reveal and entry.reveal.starts_a_run:
        table.drop_proposal()  # It was made when somebody else stood to win.
    if game.phase in (Phase.BEGINNING, Phase.OVER):
        seat.turns += 1
        if by is Decider.STAND_IN:
            seat.stand_in_turns += 1
    if game.winner is None:
        _review_orders(private, before.seat, events)
    else:
        private.set_ending(Ending.WON)


def _review_orders(private: PrivateTable, mover: int, events: tuple[Event, ...]) -> None:
    """Charge a step to its seat's order, and end each order that the step has put an end to."""
    view = private.table.view
    assert view
    if mover in private.orders:
        private.orders[mover] = orders.after_step(private.orders[mover], events, view, mover)
    for number, order in list(private.orders.items()):
        if why := orders.reason_to_end(view, number, order, has_moved=number == mover):
            del private.orders[number]
            private.order_ends[number] = orders.OrderEnd(order.to, why)
