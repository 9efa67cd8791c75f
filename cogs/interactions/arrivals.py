"""When each interaction was sent, whether it has been here before, and whether it is one too many."""

import math
import time
from collections import deque

import discord
from cachetools import TTLCache
from discord.app_commands import Cooldown

from engine.table.actor import Actor
from engine.timings import MINUTE, Seconds

_REMEMBERED = 10 * MINUTE
_DOUBLE_TAP: Seconds = 3


class Arrivals:
    """Remembers the latest interactions."""

    def __init__(self) -> None:
        self._ids: deque[int] = deque(maxlen=500)
        self._delays: deque[tuple[Seconds, Seconds]] = deque(maxlen=50)
        self._taps: TTLCache[tuple[object, ...], None] = TTLCache(500, _DOUBLE_TAP, time.monotonic)

    def is_repeat(self, interaction: discord.Interaction) -> bool:
        """Note an interaction, and say whether Discord has delivered it before."""
        if not (is_repeat := interaction.id in self._ids):
            self._ids.append(interaction.id)
        return is_repeat

    def is_double_tap(self, click: discord.Interaction, custom_id: str) -> bool:
        """Note a tap, and say whether the same person has only just tapped that button of that message."""
        tap = (click.user.id, click.message and click.message.id, custom_id)
        if not (is_double := tap in self._taps):
            self._taps[tap] = None
        return is_double

    def age(self, interaction: discord.Interaction) -> Seconds:
        """Estimate how long ago an interaction was sent, without trusting our wall clock.

        The gap between Discord's timestamp and our monotonic clock is a constant plus the time on the way.
        The smallest recent gap is taken to be that constant.
        """
        now = time.monotonic()
        gap = now - interaction.created_at.timestamp()
        self._delays.append((now, gap))
        return gap - min(it for moment, it in self._delays if now - moment < _REMEMBERED)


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
