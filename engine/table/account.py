"""What is stored about a person, apart from their seats: their settings, and their sleeping hours."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from enum import StrEnum
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from msgspec import Struct

from engine.table.orders import Then
from engine.timings import DAY, HOUR, MINUTE, Seconds

MAX_SLEEP = 12 * HOUR
THE_DAILY = 0
"""Stands in for a game's id, of which the daily expedition has none."""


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


class Notify(StrEnum):
    """When a person wants a DM about their turn."""

    ALWAYS = "always"
    AWAY = "away"
    OFF = "off"


class Account(Struct, frozen=True, kw_only=True):
    """A person's settings, and what we know about reaching them by DM. Each field is a column."""

    notify: Notify = Notify.AWAY
    notify_when_on: Notify = Notify.AWAY
    """The latest mode other than `OFF`, which turning DMs on again brings back."""
    language: str | None = None
    """The language that they chose. With None, it is that of their Discord."""
    sleeping_hours: SleepingHours | None = None
    is_listed: bool = True
    """Whether they are on the daily tables of the servers in which they have used `/daily`."""
    last_then: Then = Then.ASK
    """What their latest order did at a marker, which the next menu offers again."""
    last_played: int | None = None
    """The id of the game in which they last made a move, or `THE_DAILY`."""
    away_until: Seconds = 0.0
    active_at: Seconds | None = None
    """When they last used the bot, to within a day."""
    dm_channel_id: int | None = None
    dms_closed: bool = False
    must_be_told: bool = False
    """Their DMs turned out to be closed, and they don't know that we have stopped trying."""

    @property
    def gets_dms(self) -> bool:
        """Whether they want DMs, and can be sent them."""
        return self.notify is not Notify.OFF and not self.dms_closed
