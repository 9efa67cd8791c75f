"""A person's sleeping hours, and counting time without them."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from msgspec import Struct

from engine.timings import DAY, HOUR, MINUTE, Seconds

MAX_SLEEP = 12 * HOUR


class SleepingHours(Struct, frozen=True):
    """The same stretch of every day, by the clock on the wall in a time zone such as "Europe/Stockholm"."""

    start: time
    end: time
    zone: str

    @property
    def length(self) -> Seconds:
        """How long it lasts on a day when the clocks don't change."""
        minutes = (self.end.hour - self.start.hour) * 60 + self.end.minute - self.start.minute
        return minutes * MINUTE % DAY

    def next_awake(self, moment: Seconds) -> Seconds:
        """`moment` itself, or the end of the sleep that it falls in."""
        start, end = next(self._nights(moment))
        return end if start <= moment else moment

    def after_awake(self, moment: Seconds, duration: Seconds) -> Seconds:
        """When the person has been awake for `duration`, counted from `moment`."""
        for start, end in self._nights(moment):
            awake = max(start - moment, 0)
            if duration < awake:
                break
            moment, duration = end, duration - awake
        return moment + duration

    def asleep_between(self, start: Seconds, end: Seconds) -> Seconds:
        """How much of the time from `start` to `end` is spent asleep."""
        nights = takewhile(lambda night: night[0] < end, self._nights(start))
        return sum(min(wakes, end) - max(sleeps, start) for sleeps, wakes in nights)

    def _nights(self, after: Seconds) -> Iterator[tuple[Seconds, Seconds]]:
        """The start and end of each sleep that ends later than `after`."""
        zone = ZoneInfo(self.zone)
        today = datetime.fromtimestamp(after, zone).date()
        for days in count(-1):
            bedtime = datetime.combine(today + timedelta(days), self.start, zone)
            # Adding to a datetime follows the wall clock, so a night is an hour longer when that is set back.
            end = min((bedtime + timedelta(seconds=self.length)).timestamp(), bedtime.timestamp() + MAX_SLEEP)
            if end > after:
                yield bedtime.timestamp(), end
