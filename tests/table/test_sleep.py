"""Counting a person's waking time, across daylight saving."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from engine.table.account import SleepingHours
from engine.timings import DAY, HOUR

ZONE = "Europe/Stockholm"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


@pytest.mark.parametrize("day", ["2027-03-27", "2027-06-01", "2027-10-30"])
def test_a_night_ends_by_the_clock_on_the_wall_whether_or_not_that_was_changed(day):
    hours = SleepingHours(time(22), time(7), ZONE)
    morning = datetime.fromtimestamp(hours.next_awake(at(f"{day} 23:00")), ZoneInfo(ZONE))
    assert morning.time() == time(7)
    assert hours.after_awake(at(f"{day} 21:00"), 2 * HOUR) == morning.timestamp() + HOUR
    assert hours.next_awake(at(f"{day} 12:00")) == at(f"{day} 12:00")


def test_the_longest_sleep_is_twelve_real_hours_even_on_the_longest_night():
    bedtime = at("2027-10-30 20:00")
    assert SleepingHours(time(20), time(8), ZONE).next_awake(bedtime) == bedtime + 12 * HOUR


def test_a_day_of_waking_time_skips_every_sleep_in_it():
    nap = SleepingHours(time(9), time(17), ZONE)
    assert nap.after_awake(at("2027-06-01 08:00"), DAY) == at("2027-06-03 00:00")
