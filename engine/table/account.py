"""What is stored about a person, apart from their seats."""

from enum import StrEnum

from msgspec import Struct


class Notify(StrEnum):
    """When a person wants a DM about their turn."""

    ALWAYS = "always"
    AWAY = "away"
    OFF = "off"


class Account(Struct, frozen=True, kw_only=True):
    """A person's settings, and what we know about reaching them by DM."""

    notify: Notify = Notify.AWAY
    dm_channel_id: int | None = None
    dms_closed: bool = False
    must_be_told: bool = False
    """Their DMs turned out to be closed, and they don't know that we have stopped trying."""
