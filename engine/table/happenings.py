"""What a change of a table means to its players. It is found by comparing the table before and after."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from engine.rules.reveals import Reveal
from engine.table.log import Note
from engine.table.private import BoardWanted as BoardWanted
from engine.table.private import PrivateTable
from engine.table.results import is_at_fault


class Called(Struct, frozen=True):
    """The game has begun to wait for an account."""

    user_id: int
    follows_own_turn: bool = False
    """The account has just played another of its seats, and so is looking."""


class Reminded(Struct, frozen=True):
    """An account is slow about its turn."""

    user_id: int


class TimedOut(Struct, frozen=True):
    """The computer has played a turn on which an account's time ran out."""

    user_id: int
    turn: int


class OrderEnded(Struct, frozen=True):
    """A seat's order has ended by itself."""

    user_id: int
    seat: int


class Revealed(Struct, frozen=True):
    """A step has had a reveal: a marker, a theft or a throw that decides."""

    reveal: Reveal
    is_own: bool
    """Whether it was the asker's own move, made by hand."""


class RivalCanWin(Struct, frozen=True):
    """Another's seat has got something that wins at home, while an account's order plays on."""

    user_id: int
    seat: int


class Kicked(Struct, frozen=True):
    """An account has been taken out of the game."""

    user_id: int
    is_loss: bool = False


class SeatWanted(Struct, frozen=True):
    """A member has asked the host for a seat, or their request has passed to a new host."""

    user_id: int


class Answer(StrEnum):
    """What became of a request for a seat."""

    GRANTED = "granted"
    DECLINED = "declined"
    LAPSED = "lapsed"
    """Someone else has got the seat, the game is over, or the asker has been forgotten."""


class SeatAnswered(Struct, frozen=True):
    """A request for a seat is no longer open."""

    user_id: int
    answer: Answer


class Noted(Struct, frozen=True):
    """The log has a new note."""

    note: Note


class Ended(Struct, frozen=True):
    """The game is over, or its lobby is closed."""


Happening = (
    Called
    | Reminded
    | TimedOut
    | OrderEnded
    | Revealed
    | RivalCanWin
    | Kicked
    | SeatWanted
    | SeatAnswered
    | Noted
    | Ended
    | BoardWanted
)


def between(before: PrivateTable, after: PrivateTable, asker: int | None) -> Iterator[Happening]:
    """All that has happened, other than calling a player, in the order in which they should hear of it."""
    old, new = before.table, after.table
    gone = old.attendance.keys() - new.attendance.keys()
    yield from (Kicked(it, is_at_fault(old, it)) for it in new.kicked if it in gone)
    yield from _seat_requests(before, after)
    for entry in after.new_entries[len(before.new_entries) :]:
        if entry.note:
            yield Noted(entry.note)
        if entry.note is Note.TIMED_OUT and entry.about and entry.about.user_id:
            yield TimedOut(entry.about.user_id, entry.turn)
    yield from _reveals(before, after, is_mover=old.waits_for(asker) and after.stand_in_turn is None)
    for number, end in after.order_ends.items():
        if end is not before.order_ends.get(number) and (user_id := new.seats[number].user_id):
            yield OrderEnded(user_id, number)
    if after.clock.reminded and not before.clock.reminded and new.mover_id:
        yield Reminded(new.mover_id)
    if new.ending and not old.ending:
        yield Ended()
    if after.wants_board:
        yield after.wants_board


def bring_board(private: PrivateTable, *_: object, whole_map: bool = False, ping: bool = False) -> None:
    """The request to show the board anew, whether or not a person makes it. It changes no fact."""
    private.wants_board = BoardWanted(whole_map, ping)


def _reveals(before: PrivateTable, after: PrivateTable, *, is_mover: bool) -> Iterator[Happening]:
    seats, steps = after.table.seats, (it for it in after.new_entries[len(before.new_entries) :] if it.action)
    on_orders = {user_id for number in after.orders if (user_id := seats[number].user_id)}
    for count, entry in enumerate(steps):
        if reveal := entry.reveal:
            is_by_hand = not entry.by_order and after.table.is_playing(seats[entry.seat])
            yield Revealed(reveal, is_own=is_mover and count == 0 and is_by_hand)
            if reveal.starts_a_run:
                yield from (
                    RivalCanWin(it, entry.seat) for it in sorted(on_orders) if it != seats[entry.seat].user_id
                )


def _seat_requests(before: PrivateTable, after: PrivateTable) -> Iterator[Happening]:
    old, new = ({it.user_id: it.declined for it in side.table.seat_requests} for side in (before, after))
    has_new_host = before.table.host_id != after.table.host_id
    yield from (SeatWanted(it) for it in new if it not in old or (has_new_host and not new[it]))
    for user_id, was_declined in old.items():
        if was_declined or new.get(user_id) is False:
            continue
        if user_id in new:
            yield SeatAnswered(user_id, Answer.DECLINED)
        else:
            yield SeatAnswered(
                user_id, Answer.GRANTED if user_id in after.table.attendance else Answer.LAPSED
            )
