"""Who is owed a message besides the board, and when. Notices are saved with the move that causes them."""

from msgspec.structs import replace

from engine.table import dm_sync
from engine.table.account import Notify
from engine.table.agenda import Notice, NoticeKind
from engine.table.model import Ending, Seat, Table
from engine.timings import MINUTE, Seconds

PRESENT_FOR = 10 * MINUTE
"""Someone who acted this recently is probably still watching."""
GRACE = MINUTE
MAX_TRIES = 4

OFFER_THE_TURN = (NoticeKind.TURN, NoticeKind.REMINDER, NoticeKind.BOARD)
OWED_UNTIL_DONE = (NoticeKind.REPLAY, NoticeKind.CARD)
"""Doing these twice is harmless. The others are struck off before they are sent."""
_WAIT_FOR_MORNING = (
    NoticeKind.TURN,
    NoticeKind.REMINDER,
    NoticeKind.TIMED_OUT,
    NoticeKind.ORDER_ENDED,
    NoticeKind.ENDED,
)


def call_to_turn(table: Table, number: int, now: Seconds) -> None:
    """Owe the DM for a turn. It waits a little for someone who seems to be watching the channel."""
    seat = table.seats[number]
    can_wait = seat.account.notify is Notify.AWAY and seat.called_on_turn > 0 and _is_in_channel(seat, now)
    # This DM also tells of an order that has just ended, and that one doesn't wait.
    can_wait &= not _withdraw(table, NoticeKind.ORDER_ENDED, number)
    _owe(table, Notice(NoticeKind.TURN, number, now + GRACE * can_wait, seat.called_on_turn + 1))


def call_again(table: Table, number: int, now: Seconds) -> None:
    """Owe a new DM, at once, for a turn that the player has already been called to."""
    _owe(table, Notice(NoticeKind.TURN, number, now, table.chapter))


def bring_to_dm(table: Table, now: Seconds) -> None:
    """Owe the player on turn, who has asked for it, their board at the bottom of their DMs."""
    assert table.view
    owed = [it.since_turn for it in table.agenda.notices if it.kind in OFFER_THE_TURN and it.since_turn]
    since_turn = min(owed, default=max(table.view.turn - len(table.seats) + 1, 1))
    withdraw_call(table)
    _withdraw(table, NoticeKind.ORDER_ENDED, table.view.seat)
    since_turn = table.view.turn if dm_sync.live(table) else since_turn
    table.agenda.notices.append(Notice(NoticeKind.BOARD, table.view.seat, now, since_turn))


def remind(table: Table, number: int, now: Seconds) -> None:
    """Owe a reminder, unless the turn's first DM is still to come."""
    if not any(it.kind in OFFER_THE_TURN for it in table.agenda.notices):
        _owe(table, Notice(NoticeKind.REMINDER, number, now, table.chapter))


def withdraw_call(table: Table) -> None:
    """Owe no DM about a turn that has been taken up."""
    table.agenda.notices = [notice for notice in table.agenda.notices if notice.kind not in OFFER_THE_TURN]


def tell_of_timeout(table: Table, number: int, turn: int, now: Seconds) -> None:
    """Owe a DM about a turn that ran out of time."""
    _owe(table, Notice(NoticeKind.TIMED_OUT, number, now, turn))


def ask_for_order(table: Table, number: int, now: Seconds) -> None:
    """Owe a DM that says why an order ended, and asks for the next."""
    seat = table.seats[number]
    if not seat.away_until:
        _owe(table, Notice(NoticeKind.ORDER_ENDED, number, now, seat.called_on_turn + 1))


def withdraw_question(table: Table, number: int) -> bool:
    """Owe no DM that asks a seat for an order. Says whether one was owed."""
    return _withdraw(table, NoticeKind.ORDER_ENDED, number)


def withdraw_from_seat(table: Table, number: int) -> None:
    """Owe a seat no more DMs, which might otherwise reach whoever takes it next."""
    for kind in (NoticeKind.TIMED_OUT, NoticeKind.ORDER_ENDED):
        _withdraw(table, kind, number)


def tell_of_kick(table: Table, seat: Seat, now: Seconds) -> None:
    """Owe word to someone who is being taken out, once they are awake: by DM, or else by a ping."""
    due_at = hours.next_awake(now) if (hours := seat.account.sleeping_hours) else now
    table.agenda.notices.append(Notice(NoticeKind.KICKED, 0, due_at, user_id=seat.user_id))


def tell_of_end(table: Table, now: Seconds) -> None:
    """Owe each account a DM, but for a winner who is in the channel and is pinged there."""
    withdraw_call(table)
    table.agenda.notices = [it for it in table.agenda.notices if it.kind is not NoticeKind.ORDER_ENDED]
    winner = table.view.winner if table.view else None
    for number, seat in enumerate(table.seats):
        is_pinged = winner in table.seats_of(seat.user_id) and _is_in_channel(seat, now)
        if not seat.is_guest and (not is_pinged or table.ending is Ending.CHANNEL_GONE):
            _owe(table, Notice(NoticeKind.ENDED, number, now))
    if winner is not None:
        table.agenda.notices.append(Notice(NoticeKind.REPLAY, winner, now))
    update_card(table, now)


def update_card(table: Table, now: Seconds) -> None:
    """Owe an edit of the game's card, if it has one. After the end, that also archives the thread."""
    if table.card:
        _withdraw(table, NoticeKind.CARD, 0)
        table.agenda.notices.append(Notice(NoticeKind.CARD, 0, now, revision=table.post.revision))


def take_due(table: Table, now: Seconds) -> list[Notice]:
    """Remove and return the messages to send now. A DM to someone who sleeps is put off until they wake."""
    owed = [replace(it, due_at=_when_awake(table, it, now)) for it in table.agenda.notices]
    due = [it for it in owed if it.due_at <= now and it.kind not in OWED_UNTIL_DONE and table.post.is_current]
    table.agenda.notices = [notice for notice in owed if notice not in due]
    return due


def reconsider(table: Table, user_id: int, now: Seconds) -> None:
    """Look again at an account's DMs that were put off, since its sleeping hours have changed."""
    table.agenda.notices = [
        replace(it, due_at=min(it.due_at, now)) if recipient(table, it) == user_id else it
        for it in table.agenda.notices
    ]


def put_back(table: Table, notice: Notice, step: int, due_at: Seconds) -> None:
    """Owe a notice again that could not be sent at `step`, unless it is no longer news."""
    answered = not table.is_running or (table.view is not None and table.view.step != step)
    if notice.tries + 1 < MAX_TRIES and not (notice.kind in OFFER_THE_TURN and answered):
        table.agenda.notices.append(replace(notice, due_at=due_at, tries=notice.tries + 1))


def recipient(table: Table, notice: Notice) -> int | None:
    """The account that a DM is for, unless it has given up the seat since."""
    if notice.kind is NoticeKind.KICKED:
        return notice.user_id
    seat = table.seats[notice.seat] if notice.seat < len(table.seats) else None
    return seat.user_id if seat and seat.is_human else None


def _when_awake(table: Table, notice: Notice, now: Seconds) -> Seconds:
    if notice.due_at > now or notice.kind not in _WAIT_FOR_MORNING:
        return notice.due_at
    seat = table.seats[notice.seat] if notice.seat < len(table.seats) else None
    if seat is None or (hours := seat.account.sleeping_hours) is None:
        return notice.due_at
    is_up_late = seat.acted_in_dm and now - seat.acted_at < PRESENT_FOR
    return notice.due_at if is_up_late else hours.next_awake(now)


def _is_in_channel(seat: Seat, now: Seconds) -> bool:
    return now - seat.acted_at < PRESENT_FOR and not seat.acted_in_dm


def _withdraw(table: Table, kind: NoticeKind, number: int) -> bool:
    """Says whether such a notice was owed."""
    before = table.agenda.notices
    table.agenda.notices = [it for it in before if (it.kind, it.seat) != (kind, number)]
    return len(table.agenda.notices) < len(before)


def _owe(table: Table, notice: Notice) -> None:
    seat = table.seats[notice.seat]
    if seat.is_human and seat.account.gets_dms and not table.is_solo:
        table.agenda.notices.append(notice)
