"""The connection between the bot and Discord, which can be made as slow as a home's."""

import asyncio
import math
import random
import time
from dataclasses import dataclass, field

_CHUNK = 16 * 1024


@dataclass
class Line:
    """Requests that are on their way together share the upload speed evenly. Downloads take no time.

    Connections are taken to be open already, so there are no handshakes.
    """

    round_trip: float = 0
    """Seconds."""
    upload_speed: float = math.inf
    """Bits a second."""
    jitter: float = 0
    """The most seconds that chance adds to each way, so that requests overtake each other."""
    uploaded: int = 0
    """The bytes of all request bodies so far, those of abandoned requests included."""
    _free_at: float = 0
    _chance: random.Random = field(default_factory=lambda: random.Random(1))

    async def upload(self, size: int) -> None:
        """Take as long as a request's body needs to reach Discord."""
        if self.upload_speed == math.inf:
            self.uploaded += size
        else:
            done_at = time.monotonic()  # Not the clock after each sleep, whose lateness would add up.
            for start in range(0, size, _CHUNK):
                chunk = min(_CHUNK, size - start)
                done_at = self._free_at = max(done_at, self._free_at) + chunk * 8 / self.upload_speed
                self.uploaded += chunk
                await asyncio.sleep(done_at - time.monotonic())
        await self.cross()

    async def cross(self, since: float | None = None) -> None:
        """Take as long as the way in one direction, counted from now or from a moment that has passed."""
        if self.round_trip or self.jitter:
            await asyncio.sleep(
                self._chance.uniform(0, self.jitter)
                + self.round_trip / 2
                - (time.monotonic() - since if since else 0)
            )
