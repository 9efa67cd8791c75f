"""Reading sleeping hours as people type them."""

import re
import unicodedata
from datetime import time
from functools import cache
from zoneinfo import available_timezones

from engine.table.refusals import Reason, RefusalError
from engine.table.sleep import SleepingHours
from locales import LANGUAGES

_TIME = re.compile(r"(\d{1,2})(?:[:.,h ]?(\d\d))? ?(?:([ap])\.?m\.?)?", re.ASCII)


def sleeping_hours(start: str, end: str, zone: str) -> SleepingHours:
    """Hours such as "22", "22.30" or "10 pm", and a city or a zone's name. Raises `RefusalError`."""
    name = _zones().get(_key(zone))
    if name is None:
        raise RefusalError(Reason.BAD_TIME_ZONE)
    return SleepingHours(_time(start), _time(end), name)


def _time(text: str) -> time:
    found = _TIME.fullmatch(text.strip().lower())
    if not found or int(found[1]) > (12 if found[3] else 24) or int(found[2] or 0) > 59:
        raise RefusalError(Reason.BAD_TIME)
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1]) % 24
    return time(hour, int(found[2] or 0))


@cache
def _zones() -> dict[str, str]:
    """Each zone by its own name, and by that of its city in each of our languages."""
    from babel import Locale  # Only now, since most bots never need its data.

    names = sorted(available_timezones(), key=lambda name: name.startswith("Europe/"))
    # The "Etc/GMT+1" zones have their signs the other way round, which nobody expects.
    names = [name for name in names if name == "UTC" or ("/" in name and not name.startswith("Etc/"))]
    zones = {_key(spelling): name for name in names for spelling in (name, name.rpartition("/")[2])}
    for language in LANGUAGES:
        for name, facts in Locale(language).time_zones.items():
            if name in names and "city" in facts:
                zones.setdefault(_key(facts["city"]), name)
    return zones


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
