"""Registering the slash commands with Discord."""

import asyncio
import logging
from typing import Any

from discord import app_commands

from cogs.delivery.errors import DeliveryError, delivering
from engine.table.board_sync import Fault, back_off
from engine.timings import HOUR, Timings

log = logging.getLogger(__name__)


class CommandSync:
    """Syncs the commands in the background, again and again until Discord has taken them."""

    def __init__(self, tree: app_commands.CommandTree[Any], ids: dict[str, int], timings: Timings) -> None:
        """`ids` is filled with each top-level command's id, by its English name."""
        self._tree = tree
        self._ids = ids
        self._timings = timings
        self._failures = 0
        self._pending: asyncio.Task[None] | asyncio.TimerHandle | None = None

    def start(self) -> None:
        """Begin a try."""
        self._pending = asyncio.create_task(self._sync())

    def stop(self) -> None:
        """Give up. The next start syncs them anyway."""
        if self._pending:
            self._pending.cancel()

    async def _sync(self) -> None:
        try:
            async with delivering(self._timings.request):
                self._ids.update({it.name: it.id for it in await self._tree.sync()})
        except DeliveryError as error:
            is_passing, retries = error.fault is Fault.PASSING, self._timings.retries
            pause = back_off(retries, self._failures) if is_passing else HOUR
            pause, self._failures = max(pause, error.retry_after), self._failures + 1
            level = logging.WARNING if is_passing else logging.ERROR
            log.log(level, "The commands could not be synced (%s). Trying again in %g s", error, pause)
            self._pending = asyncio.get_running_loop().call_later(pause, self.start)
