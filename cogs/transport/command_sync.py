"""Registering the slash commands with Discord."""

import logging
from typing import Any

from discord import app_commands
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from cogs.transport.errors import DeliveryError, Fault, back_off, delivering
from engine.timings import HOUR, Seconds, Timings

log = logging.getLogger(__name__)


async def keep_syncing(tree: app_commands.CommandTree[Any], ids: dict[str, int], timings: Timings) -> None:
    """Sync until Discord has taken the commands. Fills `ids` with each top-level one's, by English name."""

    def next_pause(tried: RetryCallState) -> Seconds:
        error = tried.outcome and tried.outcome.exception()
        assert isinstance(error, DeliveryError)
        is_passing = error.fault is Fault.PASSING
        pause = back_off(timings.retries, tried.attempt_number - 1) if is_passing else HOUR
        pause, level = max(pause, error.retry_after), logging.WARNING if is_passing else logging.ERROR
        log.log(level, "The commands could not be synced (%s). Trying again in %g s", error, pause)
        return pause

    async for attempt in AsyncRetrying(retry=retry_if_exception_type(DeliveryError), wait=next_pause):
        with attempt:
            async with delivering(timings.request):
                ids.update({it.name: it.id for it in await tree.sync()})
