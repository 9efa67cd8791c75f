"""A short rest for one person who floods one channel."""

from discord.app_commands import Cooldown

from engine.table.actor import Actor
from engine.timings import Seconds


class CoolDown:
    """Allows each person `rate` requests in a channel in `per` seconds."""

    def __init__(self, rate: int, per: Seconds) -> None:
        self._rate, self._per = rate, per
        self._buckets: dict[tuple[int, int], Cooldown] = {}
        self._swept_at = self._asked_at = 0.0

    def wait(self, actor: Actor, now: Seconds) -> Seconds | None:
        """Count a request, and say how long to wait if it is one too many."""
        if now < self._asked_at:  # The clock was set back, which would make every rest that much longer.
            self._buckets.clear()
        self._asked_at = now
        if abs(now - self._swept_at) > self._per:
            self._swept_at = now
            self._buckets = {key: it for key, it in self._buckets.items() if it.get_tokens(now) < self._rate}
        bucket = self._buckets.setdefault((actor.user_id, actor.channel_id), Cooldown(self._rate, self._per))
        return bucket.update_rate_limit(now)

    def forgive(self, actor: Actor) -> None:
        """Start the person's count afresh."""
        self._buckets.pop((actor.user_id, actor.channel_id), None)
