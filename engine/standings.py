"""A server's leaderboards, for games and for the daily, and the champions of its months."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.daily.days import OVERTIME, day_at
from engine.timings import Seconds

BEST_DAYS = 15
"""A month of the daily is the sum of so many days, so that a late start or a holiday costs little."""


class Contest(StrEnum):
    """What a leaderboard is of. The values are stored."""

    GAMES = "games"
    DAILY = "daily"


Span = str
"""A day as in "2026-12-31", a month as in "2026-12", or for all time nothing. It is the start of its days."""


class Standing(Struct, frozen=True, kw_only=True):
    """One person's row."""

    user_id: int
    name: str
    score: int | None
    """Wins, or points. None for a day without any."""
    count: int | None
    """What that took: games, a day's turns, or days. None if the diamond didn't get home."""
    rank: int | None = None
    """Equals share one. Someone with no win, or no diamond home, has none."""


class Champion(NamedTuple):
    """One of those who came first in a month."""

    month: Span
    contest: Contest
    user_id: int
    name: str
    score: int


def is_day(span: Span) -> bool:
    """Whether it is a single day."""
    return span.count("-") == 2


def month_before(day: date) -> Span:
    """The last month that was over when a day began."""
    return f"{day.replace(day=1) - timedelta(days=1):%Y-%m}"


def last_closed_month(moment: Seconds) -> Span:
    """The latest month whose last daily is over."""
    return month_before(day_at(moment - OVERTIME))


def ranked(rows: Iterable[Standing], contest: Contest, span: Span) -> list[Standing]:
    """The rows in order, with their ranks: by score, and then by the fewest games or a day's fewest turns."""

    def order(it: Standing) -> tuple[bool, int, int]:
        has_place = bool(it.score if contest is Contest.GAMES else it.count)
        return not has_place, -(it.score or 0), (it.count or 0) * (contest is Contest.GAMES or is_day(span))

    ranks: dict[object, int] = {}
    return [
        replace(it, rank=None if order(it)[0] else ranks.setdefault(order(it), line))
        for line, it in enumerate(sorted(rows, key=lambda it: (order(it), it.name)), start=1)
    ]
