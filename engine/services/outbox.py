"""The outbox as its loop sees it: which jobs are due, and what became of one."""

from collections.abc import Callable, Sequence

from engine.services.repository import Repository
from engine.table.change import JobRow
from engine.timings import Seconds


class Outbox:
    """Reads the jobs that plans have saved, and strikes them off or puts them off."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._rows = rows = repository.store.outbox
        self.due, self.due_in, self.tries = rows.due, rows.due_in, rows.tries
        self.remove, self.put_off, self.set_aside = rows.remove, rows.put_off, rows.set_aside

    def on_due(self, set_alarm: Callable[[Seconds | None], None]) -> None:
        """Have `set_alarm` told of every moment at which something falls due."""
        self._repository.set_alarm = set_alarm

    def wake_at(self, moment: Seconds | None) -> None:
        """Have the loop look at the outbox no later than `moment`."""
        self._repository.set_alarm(moment)

    async def retry(self, game_id: int, job: JobRow, *, was_struck_off: bool = False) -> None:
        """Save when a failed job is to be tried again."""
        await (self._rows.put_back if was_struck_off else self._rows.retry)(game_id, job)
        self.wake_at(job.due_at)

    async def hurry(self, kinds: Sequence[str], guild_id: int | None) -> None:
        """Try some kinds of job again at once, in a server or with None anywhere."""
        if await self._rows.hurry(now := self._repository.now(), kinds, guild_id):
            self.wake_at(now)
