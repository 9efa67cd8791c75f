"""What is kept of a person's days, and what is counted from that."""

from collections.abc import Iterable
from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import replace

from engine.daily.days import closes_at
from engine.timings import Seconds

LONGEST_GAP = timedelta(days=2)
"""A streak forgives one missed day at a time."""


class Result(Struct, frozen=True):
    """How one person's day ended. It is never worked out again, so a new guide changes no points."""

    day: date
    par: float
    turns: int | None
    """None if they ran out."""
    lost: float | None = None
    points: int | None = None


class DailyTotals(Struct, frozen=True):
    """An account's record over all the days on which it brought the diamond home."""

    finished: int
    best: int
    over_par: float
    """The sum of the turns, less that of the pars."""
    streak: int
    """The days of the streak that `last_day` belongs to."""
    last_day: date
    points: tuple[int, ...] = ()

    def streak_at(self, now: Seconds) -> int:
        """The streak, or 0 once two days in a row have closed without adding to it."""
        return self.streak if now < closes_at(self.last_day + LONGEST_GAP) else 0


def counted(totals: DailyTotals | None, results: Iterable[Result]) -> DailyTotals | None:
    """The totals that an earlier release kept, if any, with the results of later days, given in order."""
    for it in results:
        if totals and it.day <= totals.last_day:
            continue
        if it.turns is not None:
            totals = totals or DailyTotals(0, it.turns, 0, 0, it.day)
            totals = DailyTotals(
                totals.finished + 1,
                min(totals.best, it.turns),
                totals.over_par + it.turns - it.par,
                totals.streak + 1 if it.day - totals.last_day <= LONGEST_GAP else 1,
                it.day,
                totals.points if it.points is None else (*totals.points, it.points),
            )
        elif totals and it.day - totals.last_day >= LONGEST_GAP:
            totals = replace(totals, streak=0)
    return totals
