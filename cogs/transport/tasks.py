"""The work in hand, so that a shutdown can let it finish."""

import asyncio
from contextlib import suppress
from typing import Any


class BackgroundTasks:
    """Keeps track of running tasks. `is_closing` tells others to start no new work."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self.is_closing = False
        self._is_closed = False

    def add(self, task: asyncio.Task[Any] | None) -> None:
        """Have a stop wait for a task that is already running."""
        if task is not None:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            if self._is_closed:
                task.cancel()

    async def finish(self, seconds: float) -> None:
        """Wait so long for the tasks, and cancel the rest. Their boards and replays stay owed."""
        self.is_closing = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._tasks:  # More may be added meanwhile, such as telling someone to come back later.
                    await asyncio.wait(self._tasks)
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
