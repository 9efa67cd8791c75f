"""What games add to people's statistics."""

from datetime import UTC, datetime

from msgspec import Struct

from engine.rules.editions import Marker
from engine.table.model import Table
from engine.timings import Seconds


class Result(Struct, frozen=True, kw_only=True):
    """What one game adds to one person's statistics."""

    user_id: int
    name: str
    month: str
    ranked: bool
    won_in_turns: int | None
    diamonds: int
    robbed: int


class Totals(Struct, frozen=True, kw_only=True):
    """One person's statistics in one server."""

    user_id: int
    name: str
    games: int
    wins: int
    diamonds: int
    robbed: int
    fastest_win: int | None


class Standing(Struct, frozen=True, kw_only=True):
    """One person's row on a leaderboard. Those with the same wins and games share a `rank`."""

    rank: int
    user_id: int
    name: str
    wins: int
    games: int


def month_of(moment: Seconds) -> str:
    """The calendar month in UTC, as in "2026-12"."""
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


def is_ranked(table: Table) -> bool:
    """Whether a game that starts now counts on the leaderboard: two accounts, and no head start."""
    return len(table.user_ids) >= 2 and not any(seat.head_start for seat in table.seats)


def result_of(table: Table, number: int, now: Seconds) -> list[Result]:
    """What a seat's game adds as it ends: one result, or none for a guest or a seat that changed hands."""
    seat = table.seats[number]
    if not table.view or seat.user_id is None or not seat.is_human or seat.is_guest or seat.changed_hands:
        return []
    found = [turned.marker for turned in table.view.turned.values() if turned.seat == number]
    result = Result(
        user_id=seat.user_id,
        name=seat.name,
        month=month_of(now),
        ranked=table.ranked and not _has_won_by_kicking(table, number),
        won_in_turns=seat.turns if table.view.winner == number else None,
        diamonds=found.count(Marker.DIAMOND),
        robbed=found.count(Marker.ROBBER),
    )
    return [result]


def _has_won_by_kicking(table: Table, number: int) -> bool:
    """Whether the seat is the host's, and has won with every other person kicked out."""
    rivals = [it for n, it in enumerate(table.seats) if n != number and it.began_human and not it.is_guest]
    is_hosts_win = table.view is not None and table.view.winner == number == table.seat_of(table.host_id)
    return is_hosts_win and all(it.kicked for it in rivals)
