"""The one step that follows every request: derive all that the changed facts lead to."""

from engine.computer import Level, choose
from engine.rules.play import abandon
from engine.table import attendance, clock, happenings, orders, turns
from engine.table.actor import Actor
from engine.table.happenings import Called, Happening
from engine.table.model import Computer, Ending, Table
from engine.table.private import PrivateTable
from engine.table.turns import Decider
from engine.timings import Seconds


def settle(before: PrivateTable, private: PrivateTable, actor: Actor | None, now: Seconds) -> list[Happening]:
    """Let orders and computers play until a person is needed, and return what has happened since `before`.

    Running it on a table that is at rest changes nothing.
    """
    attendance.follow_accounts(private, now)
    if private.table.stoppers and not private.table.yet_to_agree:
        private.set_ending(Ending.AGREED)
    _play_on(private, now)
    if private.table.ending and not before.table.ending:
        _clear_away(private, now)
    clock.follow(private, now, was_waiting=before.table.is_waiting, is_shown_at_once=actor is not None)
    called = _call(before.table, private.table, actor)
    return [
        *happenings.between(before, private, actor.user_id if actor else None),
        *([called] if called else []),
    ]


def _play_on(private: PrivateTable, now: Seconds) -> None:
    table = private.table
    while (decider := turns.decider(private)) not in (None, Decider.PERSON):
        assert decider and table.view
        holder = table.seats[table.view.seat].holder
        if decider is Decider.ORDER:
            action = orders.next_action(table.view, private.orders[table.view.seat])
        else:
            action = choose(table.view, holder.level if isinstance(holder, Computer) else Level.HARD)
        turns.take(private, action, now, decider)


def _clear_away(private: PrivateTable, now: Seconds) -> None:
    """Drop all that only an unfinished game has."""
    table = private.table
    table.invited, table.seat_requests, private.orders, private.order_ends = (), (), {}, {}
    attendance.follow_accounts(private, now)
    if private.game and table.ending is not Ending.WON:
        private.advance_to(abandon(private.game))


def _call(before: Table, table: Table, actor: Actor | None) -> Called | None:
    """Call the account that the game waits for, unless it has been called to this turn or is absent."""
    if table.view is None or table.on_turn is None or (user_id := table.on_turn.user_id) is None:
        return None
    own, is_actor = table.attendance[user_id], actor is not None and actor.user_id == user_id
    if own.is_absent:
        attendance.uncall(table)
        return None
    if own.called_on == table.view.turn:
        # Their clock starts, perhaps after days.
        return Called(user_id) if before.is_waiting and not table.is_waiting and not is_actor else None
    own.story_from, own.called_on = own.called_on + 1, table.view.turn
    has_played = is_actor and before.waits_for(user_id) and before.step != table.step
    return Called(
        user_id,
        follows_own_turn=has_played and before.on_turn is not None and before.on_turn.id != table.on_turn.id,
    )
