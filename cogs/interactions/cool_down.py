"""A short rest for one person who floods one channel."""

import math
import time

from cachetools import TTLCache
from discord.app_commands import Cooldown

from engine.table.actor import Actor
from engine.timings import Seconds


class CoolDown:
    """Allows each person `rate` requests in a channel in `per` seconds.

    It goes by the monotonic clock, or setting the time back would prolong a rest.
    """

    def __init__(self, rate: int, per: Seconds) -> None:
        self._rate, self._per = rate, per
        self._windows: TTLCache[tuple[int, int], Cooldown] = TTLCache(math.inf, per, time.monotonic)

    def wait(self, actor: Actor) -> Seconds | None:
        """Count a request, and say how long to wait if it is one too many."""
        window = self._windows.setdefault((actor.user_id, actor.channel_id), Cooldown(self._rate, self._per))
        return window.update_rate_limit(time.monotonic())

    def forgive(self, actor: Actor) -> None:
        """Start the person's count afresh."""
        self._windows.pop((actor.user_id, actor.channel_id), None)
