"""When things fall due at a table."""

from enum import Enum, auto

from engine.table import dm_sync
from engine.table.model import Pace, Table
from engine.timings import DAY, HOUR, MINUTE, Seconds

REMINDER_AFTER = {Pace.LIVE: 2 * MINUTE, Pace.DAILY: 12 * HOUR, Pace.NONE: DAY}
TIMEOUT_AFTER = {Pace.LIVE: 3 * MINUTE, Pace.DAILY: DAY}
LEFT_AFTER_ACTION = MINUTE
LONGEST_PAUSE = HOUR
LONELY_LOBBY_LIFE = DAY
LOBBY_LIFE = 7 * DAY
GAME_LIFE = 30 * DAY


class Duty(Enum):
    """What the passing of time can call for, the most pressing first."""

    EXPIRE = auto()
    END_AWAY = auto()
    END_PAUSE = auto()
    TIME_OUT = auto()
    REMIND = auto()


def has_clock(table: Table) -> bool:
    """Whether the turn's time is counted, towards a reminder or a timeout."""
    return table.is_running and not table.is_solo and not table.is_waiting


def deadline(table: Table) -> Seconds | None:
    """When the computer will play this turn."""
    moment = _after(table, TIMEOUT_AFTER[table.pace]) if table.pace in TIMEOUT_AFTER else None
    return moment and max(moment, table.agenda.grace_until)


def paused_until(table: Table) -> Seconds | None:
    """When the clock goes on by itself, if a player has stopped it."""
    paused_at = table.agenda.paused_at
    return paused_at + LONGEST_PAUSE if paused_at is not None and table.is_running else None


def make_room_for_reminder(table: Table, now: Seconds) -> None:
    """Give a reminder all of its notice back, if it has lost more than half by coming late."""
    if (moment := deadline(table)) is not None:
        notice = TIMEOUT_AFTER[table.pace] - REMINDER_AFTER[table.pace]
        if moment - now < notice / 2:
            table.agenda.clock_started_at = now - REMINDER_AFTER[table.pace]
            table.agenda.grace_until = now + notice


def duties(table: Table) -> dict[Duty, Seconds]:
    """Each duty that is ahead or overdue, with its moment."""
    if table.ending or table.is_solo:
        return {}
    found: dict[Duty, Seconds | None] = {
        Duty.EXPIRE: _expiry(table),
        Duty.END_AWAY: min((seat.away_until for seat in table.humans if seat.away_until), default=None),
        Duty.END_PAUSE: paused_until(table),
    }
    if table.post.is_current:
        found[Duty.TIME_OUT] = deadline(table)
        found[Duty.REMIND] = None if table.agenda.reminded else _reminder(table)
    return {duty: moment for duty, moment in found.items() if moment is not None}


def duty_now(table: Table, now: Seconds) -> Duty | None:
    """The most pressing duty that is due."""
    return next((duty for duty, moment in duties(table).items() if moment <= now), None)


def notices_due_at(table: Table) -> Seconds | None:
    """When a notice is next to be sent, or a DM edited. Nothing is, until the board is up."""
    moments = [it.due_at for it in table.agenda.notices] + [
        dm_sync.due_at(table, it) for it in table.agenda.dms
    ]
    return min((it for it in moments if it is not None), default=None) if table.post.is_current else None


def due_at(table: Table, post_by: Seconds) -> Seconds | None:
    """When the table next needs attention without anyone asking for it.

    `post_by` is when a board that is behind is taken to have been dropped.
    """
    moments = [*duties(table).values(), notices_due_at(table), table.post.due_at(post_by)]
    return min((moment for moment in moments if moment is not None), default=None)


def restart_clock(table: Table) -> None:
    """Have the clock run again, from nothing, once the board has been brought up to date."""
    table.agenda.clock_started_at, table.agenda.reminded = None, False
    table.post.revise()


def hold(table: Table, retry_at: Seconds | None) -> None:
    """Stop the clock, since players can't see the board, and don't try to post before `retry_at`."""
    restart_clock(table)
    table.post.hold(retry_at)


def _after(table: Table, duration: Seconds) -> Seconds | None:
    """When the clock will have run for `duration`. At the slow paces it stands while the player sleeps."""
    started_at, seat = table.agenda.clock_started_at, table.on_turn
    if started_at is None or seat is None or not has_clock(table) or paused_until(table):
        return None
    hours = None if table.pace is Pace.LIVE else seat.account.sleeping_hours
    return hours.after_awake(started_at, duration) if hours else started_at + duration


def _reminder(table: Table) -> Seconds | None:
    moment, agenda = _after(table, REMINDER_AFTER[table.pace]), table.agenda
    # Someone who has just acted needs no reminding before half of the time that this left them is gone.
    return moment and max(moment, agenda.grace_until - LEFT_AFTER_ACTION / 2)


def _expiry(table: Table) -> Seconds:
    agenda = table.agenda
    if table.view:
        return max([agenda.active_at, *(seat.away_until for seat in table.humans)]) + GAME_LIFE
    if table.by_member and set(table.user_ids) <= {table.host_id}:
        return agenda.alone_since + LONELY_LOBBY_LIFE
    return agenda.active_at + LOBBY_LIFE
