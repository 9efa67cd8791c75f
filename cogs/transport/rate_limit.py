"""Keeping under Discord's global rate limit once it has been hit.

discord.py only waits out each 429, and then lets every request that has piled up go at once. Most of those
are refused again, and 10,000 refusals in ten minutes get the address banned.
"""

import asyncio
import time
from collections.abc import Callable

import aiohttp

RATE = 48
"""Requests a second. Discord allows 50, and requests don't arrive as evenly as they leave."""
CAREFUL_FOR = 60
"""Seconds. Not for ever, since some bots are granted a higher limit."""


class RateLimiter:
    """Spaces out the requests of any session that has `trace`, for a while after a global 429."""

    def __init__(self, trace: aiohttp.TraceConfig, on_limit_over: Callable[[], None]) -> None:
        trace.on_request_start.append(self._before)
        trace.on_request_end.append(self._after)
        self._on_limit_over = on_limit_over
        self._line = asyncio.Lock()
        self._next_at = self._careful_until = 0.0

    async def caught_up(self) -> None:
        """Wait for the requests that are in line now."""
        async with self._line:
            pass

    async def _before(self, _: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        is_counted = "Authorization" in request.headers  # A reply to an interaction has its own token.
        if is_counted and time.monotonic() < self._careful_until:
            async with self._line:
                self._next_at = max(self._next_at + 1 / RATE, time.monotonic())
                await asyncio.sleep(self._next_at - time.monotonic())

    async def _after(self, _: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        headers = request.response.headers
        if request.response.status == 429 and "X-RateLimit-Global" in headers:
            pause = float(headers.get("Retry-After", 1))
            self._next_at = time.monotonic() + pause
            self._careful_until = self._next_at + CAREFUL_FOR
            asyncio.get_running_loop().call_later(pause, self._on_limit_over)
