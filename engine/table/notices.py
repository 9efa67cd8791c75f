"""Who is owed a message besides the board, and when. Notices are saved with the move that causes them."""

from msgspec.structs import replace

from engine.table.account import Notify
from engine.table.agenda import Notice, NoticeKind
from engine.table.model import Ending, Seat, Table
from engine.timings import MINUTE, Seconds

PRESENT_FOR = 10 * MINUTE
"""Someone who acted this recently is probably still watching the channel."""
GRACE = MINUTE
MAX_TRIES = 4

_CALLS = (NoticeKind.TURN, NoticeKind.REMINDER)


def call_to_turn(table: Table, number: int, now: Seconds) -> None:
    seat = table.seats[number]
    can_wait = seat.notify is Notify.AWAY and seat.called_on_turn > 0 and _is_present(seat, now)
    _owe(table, Notice(NoticeKind.TURN, number, now + GRACE * can_wait, seat.called_on_turn + 1))


def remind(table: Table, number: int, now: Seconds) -> None:
    _owe(table, Notice(NoticeKind.REMINDER, number, now))


def withdraw_call(table: Table) -> None:
    table.agenda.notices = [notice for notice in table.agenda.notices if notice.kind not in _CALLS]


def tell_of_timeout(table: Table, number: int, turn: int, now: Seconds) -> None:
    _owe(table, Notice(NoticeKind.TIMED_OUT, number, now, turn))


def tell_of_end(table: Table, now: Seconds) -> None:
    withdraw_call(table)
    for number, seat in enumerate(table.seats):
        # Without a channel, a DM is the only place left for the news and the secret.
        if not _is_present(seat, now) or table.ending is Ending.CHANNEL_GONE:
            _owe(table, Notice(NoticeKind.ENDED, number, now))
    if table.view and table.view.winner is not None:
        table.agenda.notices.append(Notice(NoticeKind.REPLAY, table.view.winner, now))


def take_due(table: Table, now: Seconds) -> list[Notice]:
    """Remove and return the DMs to send now. None is, before the board that it links to."""
    dms = [notice for notice in table.agenda.notices if notice.kind is not NoticeKind.REPLAY]
    due = [notice for notice in dms if notice.due_at <= now and table.post.is_current]
    table.agenda.notices = [notice for notice in table.agenda.notices if notice not in due]
    return due


def put_back(table: Table, notice: Notice, step: int, due_at: Seconds) -> None:
    """Owe a notice again that could not be sent at `step`, unless it is no longer news."""
    answered = not table.is_running or (table.view is not None and table.view.step != step)
    if notice.tries + 1 < MAX_TRIES and not (notice.kind in _CALLS and answered):
        table.agenda.notices.append(replace(notice, due_at=due_at, tries=notice.tries + 1))


def _is_present(seat: Seat, now: Seconds) -> bool:
    return now - seat.acted_at < PRESENT_FOR


def _owe(table: Table, notice: Notice) -> None:
    seat = table.seats[notice.seat]
    if seat.is_human and seat.notify is not Notify.OFF and not table.is_solo:
        table.agenda.notices.append(notice)
