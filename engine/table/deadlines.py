"""When things fall due at a table."""

from enum import Enum, auto

from engine.table.model import Pace, Table
from engine.timings import DAY, HOUR, MINUTE, Seconds

REMINDER_AFTER = {Pace.LIVE: 2 * MINUTE, Pace.DAILY: 12 * HOUR, Pace.NONE: DAY}
TIMEOUT_AFTER = {Pace.LIVE: 3 * MINUTE, Pace.DAILY: DAY}
LOBBY_LIFE = 7 * DAY
GAME_LIFE = 30 * DAY


class Duty(Enum):
    """What the passing of time can call for, the most pressing first."""

    EXPIRE = auto()
    TIME_OUT = auto()
    REMIND = auto()


def has_clock(table: Table) -> bool:
    return table.is_running and not table.is_solo and not table.is_paused


def deadline(table: Table) -> Seconds | None:
    """When the computer will play this turn."""
    started_at = table.agenda.clock_started_at
    if started_at is None or not has_clock(table) or table.pace not in TIMEOUT_AFTER:
        return None
    return started_at + TIMEOUT_AFTER[table.pace]


def make_room_for_reminder(table: Table, now: Seconds) -> None:
    """A reminder that has lost more than half of its notice gets all of it back."""
    moment, reminder_after = deadline(table), REMINDER_AFTER[table.pace]
    if moment is not None and moment - now < (TIMEOUT_AFTER[table.pace] - reminder_after) / 2:
        table.agenda.clock_started_at = now - reminder_after


def duties(table: Table) -> dict[Duty, Seconds]:
    agenda, found = table.agenda, {}
    if table.ending is None and not table.is_solo:
        found[Duty.EXPIRE] = agenda.active_at + (GAME_LIFE if table.view else LOBBY_LIFE)
    if has_clock(table) and table.post.is_current and agenda.clock_started_at is not None:
        if (moment := deadline(table)) is not None:
            found[Duty.TIME_OUT] = moment
        if not agenda.reminded:
            found[Duty.REMIND] = agenda.clock_started_at + REMINDER_AFTER[table.pace]
    return found


def duty_now(table: Table, now: Seconds) -> Duty | None:
    return next((duty for duty, moment in duties(table).items() if moment <= now), None)


def due_at(table: Table, post_by: Seconds) -> Seconds | None:
    """When the table next needs attention without anyone asking for it.

    `post_by` is when a board that is behind is taken to have been dropped.
    """
    post, moments = table.post, list(duties(table).values())
    if post.is_current:
        moments += [notice.due_at for notice in table.agenda.notices]
    if (posting_at := post.due_at(post_by)) is not None:
        moments.append(posting_at)
    return min(moments, default=None)


def restart_clock(table: Table) -> None:
    """The clock runs again, from nothing, once the board has been brought up to date."""
    table.agenda.clock_started_at, table.agenda.reminded = None, False
    table.post.revise()


def hold(table: Table, retry_at: Seconds | None) -> None:
    """Players can't see the board: stop the clock, and don't try to post before `retry_at`."""
    restart_clock(table)
    table.post.hold(retry_at)
