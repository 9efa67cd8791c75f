"""Every deadline of a table, worked out from its facts, and the requests that steer the clock."""

from msgspec.structs import replace

from engine.table import attendance, checks, undo
from engine.table.actor import Actor
from engine.table.log import Note
from engine.table.model import Ending, Pace, Table
from engine.table.private import Allowance, Clock, PrivateTable
from engine.table.refusals import Reason, RefusalError
from engine.table.view import Duty
from engine.timings import DAY, HOUR, MINUTE, Seconds

REMINDER_AFTER = {Pace.LIVE: 2 * MINUTE, Pace.DAILY: 12 * HOUR, Pace.NONE: DAY}
OVERDUE_AFTER = {Pace.LIVE: 3 * MINUTE, Pace.NONE: 3 * DAY}
"""When the other players may have the computer take the turn."""
TIMEOUT_AFTER = {Pace.LIVE: 10 * MINUTE, Pace.DAILY: DAY}
"""When it takes the turn by itself."""
LEFT_AFTER_ACTION = MINUTE
MOST_GRACE = 5 * MINUTE
LONGEST_PAUSE = HOUR
SETTING_HOURS = 10 * MINUTE
"""Sleeping hours are chosen a part at a time, so the changes within this long count as one."""
LONELY_LOBBY_LIFE = DAY
LOBBY_LIFE = 7 * DAY
GAME_LIFE = 30 * DAY
TOO_LATE = 2 * MINUTE
"""If we get to a deadline this late, the machine slept or the disk was full, and nobody could have moved."""


# Deadlines


def has_clock(table: Table) -> bool:
    """Whether the turn's time is counted, towards a reminder or a timeout."""
    return table.is_running and not table.is_solo and not table.is_waiting


def deadline(private: PrivateTable) -> Seconds | None:
    """When the computer will play this turn."""
    return _when_run(private.clock, TIMEOUT_AFTER.get(private.table.pace))


def overdue_at(private: PrivateTable) -> Seconds | None:
    """From when another player may have the computer play this turn. A live game waits for no sleeper."""
    pace = private.table.pace
    return _when_run(private.clock, OVERDUE_AFTER.get(pace), also_asleep=pace is Pace.LIVE)


def at_risk_from(private: PrivateTable) -> Seconds | None:
    """The next moment from which the turn can be lost: to a rival who hurries it, or to the clock."""
    can_be_hurried = len(private.table.attendance) > 1 and not private.clock.is_overdue
    return (overdue_at(private) if can_be_hurried else None) or deadline(private)


def paused_until(private: PrivateTable) -> Seconds | None:
    """When the clock goes on by itself, if a player has stopped it."""
    paused_at = private.clock.paused_at
    return paused_at + LONGEST_PAUSE if paused_at is not None and private.table.is_running else None


def can_pause(private: PrivateTable) -> bool:
    """Whether there is a deadline to stop, and the turn has not had its pause."""
    has_deadline = has_clock(private.table) and private.table.pace in TIMEOUT_AFTER
    return has_deadline and Allowance.PAUSE not in private.clock.used


def shortens(table: Table, pace: Pace) -> bool:
    """Whether a pace gives less time than the table's."""
    return REMINDER_AFTER[pace] < REMINDER_AFTER[table.pace]


def duties(private: PrivateTable) -> dict[Duty, Seconds]:
    """Each duty that is ahead or overdue, with its moment, the most pressing first."""
    table, clock = private.table, private.clock
    closing = {Duty.CLOSE_UNDO: moment} if (moment := undo.closes_at(private)) is not None else {}
    if table.ending or table.is_solo:
        return closing
    returns = [private.account(user_id).away_until for user_id, it in table.attendance.items() if it.is_away]
    found = {
        Duty.EXPIRE: _expiry(table, returns),
        Duty.END_AWAY: min(returns, default=None),
        Duty.END_PAUSE: paused_until(private),
        Duty.REMIND: None if clock.reminded else _reminder(private),
        Duty.TIME_OUT: deadline(private),
        Duty.MARK_OVERDUE: None if clock.is_overdue else overdue_at(private),
    }
    return closing | {duty: moment for duty, moment in found.items() if moment is not None}


def _reminder(private: PrivateTable) -> Seconds | None:
    # Someone who has just acted needs no reminding before half of the time that this left them is gone.
    return _when_run(private.clock, REMINDER_AFTER[private.table.pace], early=LEFT_AFTER_ACTION / 2)


def _when_run(
    clock: Clock, limit: Seconds | None, *, also_asleep: bool = False, early: Seconds = 0
) -> Seconds | None:
    """When the clock will have run for `limit`, and for any grace that the player's actions have earned."""
    if limit is None or (since := clock.since) is None:
        return None

    def after(duration: Seconds) -> Seconds:
        if also_asleep or clock.sleep is None:
            return since + duration - (clock.waited if also_asleep else clock.awake)
        left, surely_awake = duration - clock.awake, max(clock.awake_until - since, 0)
        if left <= surely_awake:
            return since + left
        return clock.sleep.after_awake(since + surely_awake, left - surely_awake)

    moment = after(limit)
    if clock.grace_until - early <= moment:
        return moment
    return min(clock.grace_until - early, after(limit + MOST_GRACE))


def _expiry(table: Table, returns: list[Seconds]) -> Seconds:
    if table.view:
        return max([table.active_at, *returns]) + GAME_LIFE
    if table.by_member and set(table.user_ids) <= {table.host_id}:
        return table.alone_since + LONELY_LOBBY_LIFE
    return table.active_at + LOBBY_LIFE


# Requests


def pause(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Stop the clock, for at most `LONGEST_PAUSE`. Moves can still be made. For any player."""
    table = private.table
    checks.require_started(table)
    checks.require_seat(table, actor)
    if table.is_solo or table.pace not in TIMEOUT_AFTER:
        raise RefusalError(Reason.NO_CLOCK)
    if private.clock.paused_at is not None:
        raise RefusalError(Reason.ALREADY_PAUSED)
    if not _use(private.clock, Allowance.PAUSE):
        raise RefusalError(Reason.PAUSE_USED)
    attendance.see(table, actor, now)
    private.clock.paused_at = now
    private.note(Note.PAUSED, by=actor)


def resume(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """End a pause. For any player, and for the host."""
    if not checks.is_host(private.table, actor):
        checks.require_seat(private.table, actor)
    if private.clock.paused_at is None:
        raise RefusalError(Reason.NOT_PAUSED)
    attendance.see(private.table, actor, now)
    _end_pause(private, actor, now)


def set_pace(private: PrivateTable, actor: Actor, now: Seconds, pace: Pace) -> None:
    """Change how long a turn may take. For the host, but only a referee may shorten it.

    Once in a turn, a shorter limit starts afresh.
    """
    table, clock = private.table, private.clock
    if is_shorter := shortens(table, pace):
        checks.require_referee(table, actor)
    checks.require_host(table, actor)
    if pace is table.pace:
        return
    table.pace, clock.paused_at = pace, None
    if table.view is None:
        return
    private.note(Note.PACE_CHANGED, by=actor)
    if is_shorter and _use(clock, Allowance.NEW_PACE):
        return _restart(clock)
    _read(clock, now)
    clock.reminded = clock.awake >= REMINDER_AFTER[pace]
    if is_shorter and clock.awake >= TIMEOUT_AFTER[pace]:
        raise RefusalError(Reason.PACE_TOO_SHORT)


def skip(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Have the computer play the current turn, which is no timeout. For a referee."""
    checks.require_referee(private.table, actor)
    checks.require_current(private.table, actor, now)
    view = checks.require_started(private.table)
    if private.table.waits_for(actor.user_id):
        private.stand_in_turn = view.turn
    else:
        private.skipped_turn = view.turn
    private.note(Note.SKIPPED, view.seat, actor)
    attendance.uncall(private.table)  # So that their next DM tells this turn too.


def call_time(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Have the computer play a turn that is overdue. For any other player."""
    table = private.table
    checks.require_seat(table, actor)
    checks.require_current(table, actor, now)
    if table.waits_for(actor.user_id):
        raise RefusalError(Reason.OWN_TURN)
    if not private.clock.is_overdue:
        raise RefusalError(Reason.NOT_OVERDUE)
    attendance.attend(private, actor, now)
    _time_out(private, actor)


def leave_time(private: PrivateTable, now: Seconds) -> None:
    """Leave the player on turn, who has just acted, time for the rest of their turn."""
    private.clock.grace_until = now + LEFT_AFTER_ACTION


# What the clock is told


def board_seen(private: PrivateTable, now: Seconds) -> None:
    """Let the clock run, since the turn's board is going up."""
    private.clock.is_seen = has_clock(private.table)


def board_late(private: PrivateTable, now: Seconds) -> None:
    """Stop the clock, since a post has failed. When it goes on, at least a reminder's notice is left."""
    clock, most = private.clock, REMINDER_AFTER[private.table.pace]
    _read(clock, now)
    clock.is_seen, clock.since, clock.is_overdue = False, None, False
    clock.waited, clock.awake = min(clock.waited, most), min(clock.awake, most)


def board_lost(private: PrivateTable, now: Seconds) -> None:
    """Stop the clock, since players can't reach the board. It starts afresh when they can."""
    _restart(private.clock)


def tick(private: PrivateTable, now: Seconds, up_since: Seconds) -> None:
    """Do the most pressing duty that is due. Players could not reach the bot before `up_since`."""
    table, clock = private.table, private.clock
    due = {duty: moment for duty, moment in duties(private).items() if moment <= now}

    def was_missed(moment: Seconds) -> bool:
        return moment < up_since or now - moment > TOO_LATE

    # A limit that was already past when the clock last went on was not missed.
    limits = [max(due[it], clock.since or 0) for it in (Duty.TIME_OUT, Duty.MARK_OVERDUE) if it in due]
    duty = next(iter(due), None)
    if duty is Duty.CLOSE_UNDO:
        undo.close(private)
    elif duty is Duty.EXPIRE and was_missed(due[duty]):
        table.active_at = table.alone_since = now
    elif duty is Duty.EXPIRE:
        private.set_ending(Ending.IDLE)
    elif duty is Duty.END_AWAY:
        pass  # `settle` sees that the time is up.
    elif duty is Duty.END_PAUSE:
        _end_pause(private, None, now)
    elif any(map(was_missed, limits)):
        _restart(clock)
    elif duty is Duty.REMIND:
        _remind(private, now, late_by=now - due[duty])
    elif duty is Duty.TIME_OUT:
        _time_out(private, None)
    elif duty is Duty.MARK_OVERDUE:
        clock.is_overdue = True


def follow(private: PrivateTable, now: Seconds, *, was_waiting: bool, is_shown_at_once: bool = False) -> None:
    """Start, stop or replace the clock, to suit a table that has come to rest.

    A person's request `is_shown_at_once`, so the clock needs no word that its board is going up.
    """
    table = private.table
    if private.clock.chapter != table.chapter:
        private.clock = _next_clock(private, now)
    elif was_waiting and not table.is_waiting and _use(private.clock, Allowance.RETURN):
        _restart(private.clock)
    if is_shown_at_once:
        board_seen(private, now)
    clock, hours = private.clock, private.account(table.mover_id).sleeping_hours
    if hours != clock.sleep and now - (clock.sleep_changed_at or now) <= SETTING_HOURS:
        _read(clock, now)
        clock.sleep, clock.sleep_changed_at = hours, clock.sleep_changed_at or now
    runs = clock.is_seen and has_clock(table) and clock.paused_at is None
    awake_until = attendance.awake_until(table, table.mover_id) if clock.sleep else 0
    if awake_until - attendance.AWAKE_FOR <= (clock.sleep_changed_at or 0):
        awake_until = 0  # Saving new hours says good night, whatever they did just before.
    if runs != (clock.since is not None) or awake_until != clock.awake_until:
        _read(clock, now)
        clock.since, clock.awake_until = now if runs else None, awake_until
    if clock.is_overdue:
        moment = overdue_at(private)
        clock.is_overdue = moment is not None and moment <= now


def _next_clock(private: PrivateTable, now: Seconds) -> Clock:
    """A new turn's clock, or that of a turn whose end was taken back. A pause goes on."""
    table, old = private.table, private.clock
    paused_at = old.paused_at if table.is_running else None
    if old.earlier and old.earlier.chapter == table.chapter:
        return replace(old.earlier, paused_at=paused_at, grace_until=old.grace_until)
    _read(old, now)
    return Clock(
        chapter=table.chapter,
        sleep=private.account(table.mover_id).sleeping_hours,
        paused_at=paused_at,
        used=() if paused_at is None else (Allowance.PAUSE,),
        earlier=replace(old, is_seen=False, since=None, earlier=None) if private.before_move else None,
    )


def _read(clock: Clock, now: Seconds) -> None:
    """Add the time since the clock was last read, before something that it depends on changes."""
    if clock.since is None or now <= clock.since:
        return
    drowsy_from = min(max(clock.awake_until, clock.since), now)
    asleep = clock.sleep.asleep_between(drowsy_from, now) if clock.sleep else 0
    clock.waited += now - clock.since
    clock.awake += now - clock.since - asleep
    clock.since = now


def _restart(clock: Clock) -> None:
    clock.is_seen, clock.since, clock.waited, clock.awake = False, None, 0, 0
    clock.reminded = clock.is_overdue = False


def _use(clock: Clock, allowance: Allowance) -> bool:
    """Use up one of the turn's allowances, and say whether it was still there."""
    if allowance in clock.used:
        return False
    clock.used += (allowance,)
    return True


def _end_pause(private: PrivateTable, actor: Actor | None, now: Seconds) -> None:
    private.clock.paused_at = None
    leave_time(private, now)
    private.note(Note.RESUMED, by=actor)


def _remind(private: PrivateTable, now: Seconds, late_by: Seconds) -> None:
    """A reminder that has lost more than half of its notice by coming late gets all of it back."""
    clock, pace = private.clock, private.table.pace
    notice = (OVERDUE_AFTER.get(pace) or TIMEOUT_AFTER[pace]) - REMINDER_AFTER[pace]
    clock.reminded = True
    if late_by > notice / 2:
        clock.since, clock.waited, clock.awake = now, REMINDER_AFTER[pace], REMINDER_AFTER[pace]


def _time_out(private: PrivateTable, by: Actor | None) -> None:
    table = private.table
    assert table.view and table.mover_id
    table.attendance[table.mover_id].timeouts += 1
    private.stand_in_turn = table.view.turn
    private.note(Note.TIMED_OUT, table.view.seat, by)
