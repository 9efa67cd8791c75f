"""What is stored about a person, apart from their seats."""

from enum import StrEnum

from msgspec import Struct

from engine.table.orders import Then
from engine.table.sleep import SleepingHours
from engine.timings import Seconds

THE_DAILY = 0
"""Stands in for a game's id, of which the daily expedition has none."""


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
