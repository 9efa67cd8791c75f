"""A short rest for one person who floods one channel."""

import math
import time
from dataclasses import dataclass

from cachetools import TTLCache

from engine.table.actor import Actor
from engine.timings import Seconds


@dataclass
class _Window:
    """One person's requests since their count began."""

    ends_at: Seconds
    requests: int = 0


class CoolDown:
    """Allows each person `rate` requests in a channel in `per` seconds.

    It goes by the monotonic clock. With discord.py's `Cooldown`, setting the clock back would prolong a rest.
    """

    def __init__(self, rate: int, per: Seconds) -> None:
        self._rate, self._per = rate, per
        self._windows: TTLCache[tuple[int, int], _Window] = TTLCache(math.inf, per, time.monotonic)

    def wait(self, actor: Actor) -> Seconds | None:
        """Count a request, and say how long to wait if it is one too many."""
        now = time.monotonic()
        window = self._windows.setdefault((actor.user_id, actor.channel_id), _Window(now + self._per))
        window.requests += 1
        return window.ends_at - now if window.requests > self._rate else None

    def forgive(self, actor: Actor) -> None:
        """Start the person's count afresh."""
        self._windows.pop((actor.user_id, actor.channel_id), None)
