"""Whether people are at the table: being seen, going away, coming back, and stopping the clock."""

from msgspec.structs import replace

from engine.table import checks, deadlines, dm_sync, notices, turns
from engine.table.account import Account
from engine.table.actor import Actor
from engine.table.log import Note
from engine.table.model import Pace, Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError
from engine.timings import HOUR, Seconds

MAX_DAYS_AWAY = 30


def mark(table: Table, actor: Actor, now: Seconds) -> None:
    """Note that the actor has just been seen, and where."""
    for number in table.seats_of(actor.user_id):
        seat = table.seats[number]
        seat.language, seat.acted_at, seat.acted_in_dm = actor.language, now, actor.in_dm
        if not seat.is_guest:
            seat.name = actor.name


def set_away(private: PrivateTable, user_id: int, until: Seconds, now: Seconds) -> None:
    """Have the computer play an account's seats until a moment. With 0, the account is back."""
    table = private.table
    was_waiting = table.is_waiting
    for number in table.seats_of(user_id):
        table.seats[number].away_until = until
    if until and table.waits_for(user_id):
        notices.withdraw_call(table)
    go_on(private, now, was_waiting=was_waiting)


def come_back(private: PrivateTable, user_id: int, now: Seconds) -> None:
    """Give an account that has just acted its turns again, after timeouts or being away."""
    table = private.table
    seats = [table.seats[number] for number in table.seats_of(user_id)]
    if any(seat.timeouts or seat.away_until for seat in seats):
        was_waiting = table.is_waiting
        for seat in seats:
            seat.timeouts, seat.away_until = 0, 0
        go_on(private, now, was_waiting=was_waiting, user_id=user_id)


def go_on(private: PrivateTable, now: Seconds, *, was_waiting: bool, user_id: int | None = None) -> None:
    """Play on after a change in who is absent. `user_id` has just acted, and needs no reminding."""
    table, chapter = private.table, private.table.chapter
    turns.carry_on(private, now)
    if table.view and table.is_running and was_waiting != table.is_waiting and table.chapter == chapter:
        deadlines.restart_clock(table)
        if was_waiting and table.view.seat not in table.seats_of(user_id):
            # Their clock starts, perhaps after days.
            table.agenda.quiet_turn = 0
            table.post.revise(move=True, ping=True)
            notices.remind(table, table.view.seat, now)


def change_sleep(table: Table, user_id: int, before: Account, now: Seconds) -> None:
    """Follow a change in an account's sleeping hours, which the table was loaded with."""
    notices.reconsider(table, user_id, now)
    if table.waits_for(user_id):
        # Less sleep may put the deadline in the past. An hour is left then, but never more than there was.
        earlier = deadlines.deadline(
            replace(table, seats=[replace(it, account=before) for it in table.seats])
        )
        table.agenda.grace_until = min(earlier or 0, now + HOUR)
        dm_sync.outdate(table)
        table.post.revise()


def set_pace(private: PrivateTable, actor: Actor, pace: Pace) -> None:
    """Change the pace, and start this turn's clock afresh. A running game's channel is told."""
    table = private.table
    is_news, table.pace, table.agenda.paused_at = pace is not table.pace, pace, None
    deadlines.restart_clock(table)
    if table.view and is_news:
        _announce(private, Note.PACE_CHANGED, actor)


def pause(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Stop the clock, for at most `LONGEST_PAUSE`. Moves can still be made."""
    table = private.table
    checks.require_started(table)
    checks.require_seat(table, actor)
    if table.is_solo or table.pace is Pace.NONE:
        raise RefusalError(Reason.NO_CLOCK)
    if deadlines.paused_until(table):
        raise RefusalError(Reason.ALREADY_PAUSED)
    table.agenda.paused_at = now
    _announce(private, Note.PAUSED, actor)


def resume(private: PrivateTable, actor: Actor | None, now: Seconds) -> None:
    """Have the clock go on from where it was stopped. With no actor, the pause has run out."""
    table, agenda = private.table, private.table.agenda
    if agenda.paused_at is None:
        raise RefusalError(Reason.NOT_PAUSED)
    if agenda.clock_started_at is not None:
        agenda.clock_started_at += max(now - max(agenda.paused_at, agenda.clock_started_at), 0)
    agenda.paused_at, agenda.grace_until = None, now + deadlines.LEFT_AFTER_ACTION
    _announce(private, Note.RESUMED, actor)
    if actor is None or not table.waits_for(actor.user_id):
        agenda.quiet_turn = 0
        table.post.revise(move=True, ping=True)


def _announce(private: PrivateTable, note: Note, actor: Actor | None) -> None:
    private.note(note, by=actor)
    private.table.post.revise(move=True)  # Nobody would notice an edit.
    dm_sync.outdate(private.table)
