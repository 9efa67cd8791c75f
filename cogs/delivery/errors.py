"""What can go wrong in a request to Discord, sorted by what to do about it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from engine.table.board_sync import Fault
from engine.timings import Seconds, Timings

UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_MESSAGE, UNKNOWN_USER = 10003, 10007, 10008, 10013
TOO_MANY_EDITS, DMS_TOO_FAST = 30046, 40003
DMS_REFUSED, NO_SHARED_SERVER = 50007, 50278


class DeliveryError(Exception):
    def __init__(self, cause: BaseException) -> None:
        super().__init__(f"{type(cause).__name__}: {str(cause)[:200]}")
        self.code: int = cause.code if isinstance(cause, discord.HTTPException) else 0
        self.fault = _fault_of(cause)
        self.closes_dms = self.code in (DMS_REFUSED, NO_SHARED_SERVER, UNKNOWN_USER) or (
            isinstance(cause, discord.Forbidden) and self.code != DMS_TOO_FAST
        )


@asynccontextmanager
async def delivering(timeout: Seconds = Timings.request) -> AsyncIterator[None]:
    """Every way in which the block's requests can fail becomes a `DeliveryError`."""
    try:
        async with asyncio.timeout(timeout):
            yield
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        raise DeliveryError(error) from error


def _fault_of(error: BaseException) -> Fault:
    if not isinstance(error, discord.HTTPException) or error.status >= 500:
        return Fault.PASSING
    if error.status == 429 and error.code != TOO_MANY_EDITS:
        return Fault.PASSING
    return {UNKNOWN_CHANNEL: Fault.NO_CHANNEL, UNKNOWN_MESSAGE: Fault.NO_MESSAGE}.get(
        error.code, Fault.REFUSED
    )
