"""The one step that follows every request: derive all that the changed facts lead to."""

from collections.abc import Iterator

from engine.computer import Level, choose
from engine.rules.play import abandon
from engine.table import attendance, clock, happenings, orders, turns
from engine.table.actor import Actor
from engine.table.happenings import Answer, Happening
from engine.table.log import Note
from engine.table.model import Computer, Ending, Table
from engine.table.private import PrivateTable
from engine.table.results import is_at_fault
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
    called, asker = _call(before.table, private.table, actor), actor.user_id if actor else None
    return [*_between(before, private, asker), *filter(None, [called])]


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


def _call(before: Table, table: Table, actor: Actor | None) -> happenings.Called | None:
    """Call the account that the game waits for, unless it has been called to this turn or is absent."""
    if table.view is None or table.on_turn is None or (user_id := table.on_turn.user_id) is None:
        return None
    own, is_actor = table.attendance[user_id], actor is not None and actor.user_id == user_id
    if own.is_absent:
        attendance.uncall(table)
        return None
    if own.called_on == table.view.turn:
        # Their clock starts, perhaps after days.
        goes_on = before.is_waiting and not table.is_waiting
        return happenings.Called(user_id) if goes_on and not is_actor else None
    own.story_from, own.called_on = own.called_on + 1, table.view.turn
    has_played = is_actor and before.waits_for(user_id) and before.step != table.step
    is_other_seat = before.on_turn is not None and before.on_turn.id != table.on_turn.id
    return happenings.Called(user_id, follows_own_turn=has_played and is_other_seat)


def _between(before: PrivateTable, after: PrivateTable, asker: int | None) -> Iterator[Happening]:
    """All that has happened, other than calling a player, in the order in which they should hear of it."""
    old, new = before.table, after.table
    gone = old.attendance.keys() - new.attendance.keys()
    yield from (happenings.Kicked(it, is_at_fault(old, it)) for it in new.kicked if it in gone)
    yield from _seat_requests(before, after)
    for entry in after.new_entries[len(before.new_entries) :]:
        if entry.note:
            yield happenings.Noted(entry.note)
        if entry.note is Note.TIMED_OUT and entry.about and entry.about.user_id:
            yield happenings.TimedOut(entry.about.user_id, entry.turn)
    yield from _reveals(before, after, is_mover=old.waits_for(asker) and after.stand_in_turn is None)
    for number, end in after.order_ends.items():
        if end is not before.order_ends.get(number) and (user_id := new.seats[number].user_id):
            yield happenings.OrderEnded(user_id, number)
    if after.clock.reminded and not before.clock.reminded and new.mover_id:
        yield happenings.Reminded(new.mover_id)
    if new.ending and not old.ending:
        yield happenings.Ended()
    if after.wants_board:
        yield after.wants_board


def _reveals(before: PrivateTable, after: PrivateTable, *, is_mover: bool) -> Iterator[Happening]:
    seats, steps = after.table.seats, (it for it in after.new_entries[len(before.new_entries) :] if it.action)
    on_orders = {user_id for number in after.orders if (user_id := seats[number].user_id)}
    for count, entry in enumerate(steps):
        if reveal := entry.reveal:
            is_by_hand = not entry.by_order and after.table.is_playing(seats[entry.seat])
            yield happenings.Revealed(reveal, is_own=is_mover and count == 0 and is_by_hand)
            rivals = sorted(on_orders - {seats[entry.seat].user_id}) if reveal.starts_a_run else []
            yield from (happenings.RivalCanWin(it, entry.seat) for it in rivals)


def _seat_requests(before: PrivateTable, after: PrivateTable) -> Iterator[Happening]:
    old, new = ({it.user_id: it.declined for it in side.table.seat_requests} for side in (before, after))
    has_new_host = before.table.host_id != after.table.host_id
    yield from (happenings.SeatWanted(it) for it in new if it not in old or (has_new_host and not new[it]))
    for user_id, was_declined in old.items():
        if not was_declined and new.get(user_id) is not False:
            answer = Answer.GRANTED if user_id in after.table.attendance else Answer.LAPSED
            yield happenings.SeatAnswered(user_id, Answer.DECLINED if user_id in new else answer)
