"""What can go wrong in a request to Discord, sorted by what to do about it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from enum import Enum, auto

import aiohttp
import discord

from engine.timings import Seconds, Timings

# Discord's error codes.
UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_MESSAGE, UNKNOWN_USER = 10003, 10007, 10008, 10013
TOO_MANY_EDITS, DMS_TOO_FAST, SENDING_PAUSED, ALREADY_ACKNOWLEDGED = 30046, 40003, 40004, 40060
MISSING_PERMISSIONS, DMS_REFUSED, NO_SHARED_SERVER = 50013, 50007, 50278
EXPLICIT_CONTENT, REQUEST_TOO_LARGE, FILE_TOO_LARGE, UPLOADS_LIMITED = 20009, 40005, 50045, 400001
THREAD_EXISTS, TOO_MANY_THREADS, TOO_MANY_NEWS_THREADS = 160004, 160006, 160007
UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, INVALID_TOKEN = 10015, 10062, 50027
TAG_REQUIRED, MISSING_ACCESS, WRONG_CHANNEL_TYPE, INVALID_FORM = 40067, 50001, 50024, 50035
THREAD_LOCKED, MESSAGE_BLOCKED, TITLE_BLOCKED = 160005, 200000, 200001


class Fault(Enum):
    """Why a request to Discord failed."""

    PASSING = auto()
    """It is worth trying again soon. It may even have been carried out."""
    REFUSED = auto()
    """It will go on failing until somebody changes something."""
    NO_MESSAGE = auto()
    """The message has been deleted."""
    NO_CHANNEL = auto()
    """The channel has been deleted."""


_FAULTS = {
    UNKNOWN_CHANNEL: Fault.NO_CHANNEL,
    UNKNOWN_MESSAGE: Fault.NO_MESSAGE,
    TOO_MANY_EDITS: Fault.REFUSED,
    SENDING_PAUSED: Fault.PASSING,
}


class DeliveryError(Exception):
    """A request that failed. `fault` says whether to try again, and `code` is Discord's, or 0."""

    def __init__(self, cause: BaseException, fault: Fault | None = None) -> None:
        super().__init__(f"{type(cause).__name__}: {str(cause)[:200]}")
        answer = (cause.status, cause.code) if isinstance(cause, discord.HTTPException) else (0, 0)
        self.status, self.code = answer
        is_lasting = 400 <= self.status < 500 and self.status not in (408, 429)
        self.fault = fault or _FAULTS.get(self.code, Fault.REFUSED if is_lasting else Fault.PASSING)
        self.retry_after: Seconds = cause.retry_after if isinstance(cause, discord.RateLimited) else 0
        """How long Discord has asked us to wait."""
        # discord.py lists an invalid form's fields, each as "In FIELD: why".
        is_bad_name = self.code == INVALID_FORM and "In name:" in str(cause)
        self.refuses_name = is_bad_name or self.code == TITLE_BLOCKED
        """Whether it was a thread's name that Discord refused."""

    @property
    def lacks_permission(self) -> bool:
        """Whether the bot may not see the channel, or may not do this in it."""
        return self.code in (MISSING_ACCESS, MISSING_PERMISSIONS)

    @property
    def closes_dms(self) -> bool:
        """Whether the person takes no DMs from the bot. No other refusal is their doing."""
        return self.code in (DMS_REFUSED, NO_SHARED_SERVER)

    @property
    def ends_interaction(self) -> bool:
        """Whether an interaction can't be answered any more, by any means."""
        return self.code in (UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, INVALID_TOKEN, ALREADY_ACKNOWLEDGED)

    @property
    def refuses_file(self) -> bool:
        """Whether it was the attached file that Discord refused, so that the message may pass without it."""
        codes = (UPLOADS_LIMITED, REQUEST_TOO_LARGE, FILE_TOO_LARGE, EXPLICIT_CONTENT)
        return self.code in codes or self.status == 413


@asynccontextmanager
async def delivering(timeout: Seconds = Timings.request) -> AsyncIterator[None]:
    """Turn every way in which the block's requests can fail into a `DeliveryError`."""
    try:
        async with asyncio.timeout(timeout):
            yield
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        raise DeliveryError(error) from error


def back_off(pauses: Sequence[Seconds], failures: int) -> Seconds:
    """The pause after a failure, given how many came before it."""
    return pauses[min(failures, len(pauses) - 1)]
