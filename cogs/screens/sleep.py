"""The panel for sleeping hours, in which everything is chosen and nothing is typed."""

import math
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from discord import ButtonStyle, SelectOption

from cogs.screens import custom_ids as ids
from cogs.transport.message import MAX_OPTIONS, Button, Menu, Message, option
from engine.table.account import MAX_SLEEP, SleepingHours
from engine.timings import HOUR, Seconds
from locales import text

MORE = "+"
"""Begins the value of a menu's last option, which leads to the page that follows it."""

_CITIES = {
    "Europe": "Stockholm Helsinki London Oslo Copenhagen Berlin Paris Madrid Lisbon Tallinn Athens Istanbul",
    "America": "New_York Chicago Denver Los_Angeles Anchorage Halifax Sao_Paulo",
    "Asia": "Dubai Karachi Kolkata Dhaka Bangkok Shanghai Tokyo",
    "Australia": "Sydney Brisbane Adelaide",
    "Pacific": "Honolulu Auckland",
}
_WELL_KNOWN = [f"{region}/{city}" for region, cities in _CITIES.items() for city in cities.split()]
"""Of the zones that have the same time, these come first."""


def first_guess(language: str, locale: str) -> SleepingHours:
    """Likely hours for someone who has none, from their language or else their Discord's."""
    zone = "America/New_York" if (language, locale) == ("en", "en-US") else text(language, "usual-time-zone")
    return SleepingHours(time(22), time(7), zone)


def in_words(language: str, hours: SleepingHours) -> str:
    """The line that says what someone's hours are."""
    start, end = f"{hours.start:%H:%M}", f"{hours.end:%H:%M}"
    return text(language, "settings-sleep", start=start, end=end, zone=f"`{hours.zone}`")


@cache
def all_zones() -> Sequence[str]:
    """Every IANA zone, the likeliest first. The first call reads the disk."""
    names = available_timezones() - {"localtime", "Factory"}

    def rank(name: str) -> tuple[int, bool, bool, str]:
        known = _WELL_KNOWN.index(name) if name in _WELL_KNOWN else len(_WELL_KNOWN)
        return known, "/" not in name or name.startswith("Etc/"), not name.startswith("Europe/"), name

    return sorted(names, key=rank)


def zones_by_time(now: Seconds, own: str) -> dict[str, list[str]]:
    """The zones by what their clocks show, the nearest to `own` first. It reads the disk."""
    utc = datetime.fromtimestamp(now, UTC)
    by_offset: dict[timedelta, list[str]] = defaultdict(list)
    for name in dict.fromkeys([own, *all_zones()]):
        by_offset[utc.astimezone(ZoneInfo(name)).utcoffset() or timedelta()].append(name)
    here = next(iter(by_offset))
    found: dict[str, list[str]] = defaultdict(list)
    ranks = {it: (it != here, names[0] not in _WELL_KNOWN, abs(it - here)) for it, names in by_offset.items()}
    for offset in sorted(ranks, key=ranks.__getitem__):
        found[f"{utc + offset:%H:%M}"] += by_offset[offset]
    return found


def panel(
    language: str,
    hours: SleepingHours,
    zones: dict[str, list[str]],
    *,
    is_saved: bool,
    times_page: int = 0,
    places_page: int = 0,
) -> Message:
    """Four menus: bedtime, morning, the time now, and a place among those that have that time."""

    def say(key: str, **values: str) -> str:
        return text(language, f"sleep-panel.{key}", **values)

    def entry(key: str, value: str, shown: str, chosen: str, about: str = "") -> SelectOption:
        return option(value, say(key, value=shown), about, is_on=value == chosen)

    start, end, (now, places) = f"{hours.start:%H:%M}", f"{hours.end:%H:%M}", next(iter(zones.items()))
    bedtimes, more = [f"{(18 + it) % 24:02}:00" for it in range(24)], say("more")
    starts = [entry("start", it, it, start) for it in bedtimes]
    mornings = [f"{(hours.start.hour + it) % 24:02}:00" for it in range(1, MAX_SLEEP // HOUR + 1)]
    clocks = [entry("time", names[0], it, hours.zone, _city(names[0])) for it, names in zones.items()]
    cities = [entry("place", it, _city(it), hours.zone, it) for it in places]
    rows = [
        Menu(ids.Sleep("start"), say("start", value=start), starts),
        Menu(ids.Sleep("end"), say("end", value=end), [entry("end", it, it, end) for it in mornings]),
        Menu(ids.Sleep("time"), say("time", value=now), _page(clocks, times_page, more)),
        Menu(ids.Sleep("place"), say("place", value=_city(hours.zone)), _page(cities, places_page, more)),
    ]
    done = Button(ids.Sleep("done"), say("done" if is_saved else "use"), ButtonStyle.success)
    summary = in_words(language, hours) if is_saved else say("guess")
    return Message(f"{summary}\n{say('check', now=now)}", [*rows, [done]])


def _page(options: list[SelectOption], number: int, more: str) -> list[SelectOption]:
    """One menu's worth of options. The last page leads back to the first."""
    if len(options) <= MAX_OPTIONS:
        return options
    size = MAX_OPTIONS - 1
    number %= math.ceil(len(options) / size)
    return [*options[number * size :][:size], option(f"{MORE}{number + 1}", more)]


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")
