"""Discord's rate limits: 50 requests a second in all, and 5 of a kind in 5 s in one channel."""

import math
import time
from collections import defaultdict

from aiohttp import web


class Window:
    """Lets `limit` requests through, counted from the first of them until `seconds` later."""

    def __init__(self, limit: int, seconds: float) -> None:
        self.limit, self._seconds = limit, seconds
        self.remaining, self._ends_at = limit, 0.0

    @property
    def time_left(self) -> float:
        return round(max(self._ends_at - time.monotonic(), 0.001), 3)

    def admits(self) -> bool:
        if time.monotonic() >= self._ends_at:
            self.remaining, self._ends_at = self.limit, time.monotonic() + self._seconds
        self.remaining -= 1
        return self.remaining >= 0


class Limits:
    def __init__(self) -> None:
        self._global = Window(50, 1)
        self._channels: defaultdict[tuple[str, str], Window] = defaultdict(lambda: Window(5, 5))

    def check(self, method: str, channel_id: str | None) -> tuple[web.Response | None, dict[str, str]]:
        """The 429 if the request is one too many, and the headers that its answer has either way."""
        if not self._global.admits():
            return too_many(self._global.time_left, is_global=True), {}
        if channel_id is None:
            return None, {}
        window = self._channels[method, channel_id]
        refusal = None if window.admits() else too_many(window.time_left, is_global=False)
        return refusal, _headers(method, window.limit, max(window.remaining, 0), window.time_left)


def unlimited(method: str, window: float = 1) -> dict[str, str]:
    """Without headers, discord.py would send one request of a kind at a time."""
    return _headers(method, 10**6, 10**6, window)


def too_many(retry_after: float, *, is_global: bool, code: int = 0) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    body |= {"code": code} if code else {}
    headers = {
        "Retry-After": str(math.ceil(retry_after)),
        "X-RateLimit-Scope": "global" if is_global else "user",
        "Via": "1.1 google",  # Without it, discord.py takes the answer for a ban.
    }
    return web.json_response(
        body, status=429, headers=headers | {"X-RateLimit-Global": "true"} if is_global else headers
    )


def _headers(bucket: str, limit: int, remaining: int, time_left: float) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": bucket,
        "X-RateLimit-Limit": str(limit),
        "X-RateLimit-Remaining": str(remaining),
        "X-RateLimit-Reset": str(time.time() + time_left),
        "X-RateLimit-Reset-After": str(time_left),
    }
