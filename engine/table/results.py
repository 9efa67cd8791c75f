"""What counts in the statistics, and for whom."""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum

from msgspec import Struct

from engine.computer import Level
from engine.rules.editions import Marker
from engine.table.log import Entry, Note
from engine.table.model import Computer, Ending, Person, Seat, Table
from engine.timings import Seconds


class Result(Struct, frozen=True, kw_only=True):
    """What one game adds to one person's statistics."""

    user_id: int
    name: str
    day: str
    ranked: bool
    won_in_turns: int | None
    diamonds: int
    robbed: int


class Exclusion(StrEnum):
    """Why a finished game doesn't count in full for someone who is still seated."""

    NO_WINNER = "no-winner"
    CHANGED_HANDS = "changed-hands"
    STOOD_IN = "stood-in"
    """The computer played more than half of their turns."""
    KICKED_RIVAL = "kicked-rival"
    """Their win counts, but not on the leaderboard."""


class Totals(Struct, frozen=True, kw_only=True):
    """One person's statistics in one server."""

    games: int
    wins: int
    diamonds: int
    robbed: int
    fastest_win: int | None


def is_ranked(table: Table) -> bool:
    """Whether a game that starts now is fair enough for the leaderboard."""
    return len(table.user_ids) >= 2 and not any(seat.head_start or seat.is_guest for seat in table.seats)


def solo_level(seats: Sequence[Seat]) -> Level | None:
    """What a solo game counts as: its hardest computer's level. None unless one person played alone."""
    holders = [it.holders[0] for it in seats]
    levels = [it.level for it in holders if isinstance(it, Computer)]
    return max(levels, key=list(Level).index) if len(levels) == len(seats) - 1 > 0 else None


def has_own_seat(table: Table, user_id: int) -> bool:
    """Whether an account is in the game in the seat that it began with. No other seat counts."""
    number = table.seat_of(user_id)
    return number is not None and not table.seats[number].earlier


def is_at_fault(table: Table, user_id: int) -> bool:
    """Whether a player of a ranked game has kicked a rival. Then no way out of it is free."""
    return table.ranked and has_own_seat(table, user_id) and table.attendance[user_id].has_kicked


def exclusion(table: Table, user_id: int, entries: Sequence[Entry]) -> Exclusion | None:
    """Why a finished game doesn't count in full for a seated account. `entries` must include its end."""
    number = table.seat_of(user_id)
    assert table.view and number is not None
    seat = table.seats[number]
    if table.ending is not Ending.WON:
        conceded = {it.by.user_id for it in entries if it.note is Note.CONCEDED and it.by}
        return None if user_id in conceded or is_at_fault(table, user_id) else Exclusion.NO_WINNER
    if seat.earlier:
        return Exclusion.CHANGED_HANDS
    if 2 * seat.stand_in_turns > seat.turns:
        return Exclusion.STOOD_IN
    return Exclusion.KICKED_RIVAL if table.view.winner == number and is_at_fault(table, user_id) else None


def counted(before: Table, after: Table, entries: Sequence[Entry], now: Seconds) -> list[Result]:
    """What a change of a table adds to the statistics. `entries` are those that it logged."""
    if before.ending or after.view is None or after.is_solo:
        return []
    results = []
    for user_id in before.attendance:
        if (number := before.seat_of(user_id)) is None or before.seats[number].earlier:
            continue
        if user_id not in after.attendance:
            if user_id not in after.kicked or is_at_fault(before, user_id):
                results.append(_result(before, number, now, ranked=after.ranked))
        elif after.ending and (why := exclusion(after, user_id, entries)) in (None, Exclusion.KICKED_RIVAL):
            results.append(_result(after, number, now, ranked=after.ranked and why is None))
    return results


def _result(table: Table, number: int, now: Seconds, *, ranked: bool) -> Result:
    seat = table.seats[number]
    assert table.view and isinstance(seat.holder, Person) and seat.user_id
    found = [turned.marker for turned in table.view.turned.values() if turned.seat == number]
    return Result(
        user_id=seat.user_id,
        name=seat.holder.name,
        day=str(datetime.fromtimestamp(now, UTC).date()),
        ranked=ranked,
        won_in_turns=seat.turns if table.view.winner == number else None,
        diamonds=found.count(Marker.DIAMOND),
        robbed=found.count(Marker.ROBBER),
    )
