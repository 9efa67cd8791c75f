"""Units of time, and the short pauses that tests turn up or down."""

from dataclasses import dataclass

Seconds = float
"""A span of time, or a moment counted from the Unix epoch."""

MINUTE, HOUR, DAY = 60, 3600, 86400


@dataclass(frozen=True, kw_only=True)
class Timings:
    """How long the bot waits for Discord and for its database."""

    request: Seconds = 40
    """For one request to Discord, with discord.py's own retries."""
    retries: tuple[Seconds, ...] = (1, 5, 15, 60, 300)
    """Between the tries of a post that met a passing fault. The last is repeated."""
    jitter: float = 0.25
    """The share by which such a pause may differ either way, so that the tries spread out."""
    posting: Seconds = 15
    """A change is posted at once. If that has not happened after this long, the post was dropped."""
    beat: Seconds = 0.8
    """How long a tapped message says that a marker is being turned."""
    servers_arriving: Seconds = 2
    """After a login, the bot is ready once no further server has arrived for this long."""
    finishing: Seconds = 2
    """For the work in hand, when told to stop. With `database_busy`, a stop then takes under five."""
    database_busy: Seconds = 2
    """For another program that has the database locked."""
    database_retry: Seconds = 10
    """Before background work tries a failing database again."""
