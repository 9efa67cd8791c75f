"""Registering the slash commands with Discord."""

import asyncio
import logging
from typing import Any

from discord import app_commands
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from cogs.transport.errors import DeliveryError, Fault, back_off, delivering
from engine.timings import HOUR, Seconds, Timings

log = logging.getLogger(__name__)


class CommandSync:
    """Syncs the commands in the background, again and again until Discord has taken them."""

    def __init__(self, tree: app_commands.CommandTree[Any], ids: dict[str, int], timings: Timings) -> None:
        """`ids` is filled with each top-level command's id, by its English name."""
        self._tree = tree
        self._ids = ids
        self._timings = timings
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Begin trying."""
        tries = AsyncRetrying(retry=retry_if_exception_type(DeliveryError), wait=self._log_and_choose_pause)
        self._task = asyncio.create_task(tries(self._sync))

    def stop(self) -> None:
        """Give up. The next start syncs them anyway."""
        if self._task:
            self._task.cancel()

    async def _sync(self) -> None:
        async with delivering(self._timings.request):
            self._ids.update({it.name: it.id for it in await self._tree.sync()})

    def _log_and_choose_pause(self, tried: RetryCallState) -> Seconds:
        error = tried.outcome and tried.outcome.exception()
        assert isinstance(error, DeliveryError)
        is_passing = error.fault is Fault.PASSING
        pause = back_off(self._timings.retries, tried.attempt_number - 1) if is_passing else HOUR
        pause = max(pause, error.retry_after)
        level = logging.WARNING if is_passing else logging.ERROR
        log.log(level, "The commands could not be synced (%s). Trying again in %g s", error, pause)
        return pause
