"""The async layer round the tables: each request locks, loads, changes and saves one."""

from collections.abc import Callable
from pathlib import Path

from engine.daily.days import day_at, ends_at
from engine.services.accounts import Accounts
from engine.services.expeditions import Expeditions
from engine.services.history import History
from engine.services.leaderboards import Leaderboards
from engine.services.lobbies import Lobbies
from engine.services.repository import Repository
from engine.services.retention import Retention
from engine.services.servers import Servers
from engine.services.tables import Tables
from engine.store import Store, backups
from engine.table.change import Plan
from engine.timings import HOUR, Seconds, Timings

BACKUP_HOUR = 3
"""By UTC. It is after the hour at which a large file is rebuilt."""


class Engine:
    """The services over one database. They are all that code outside the engine may use of the store."""

    def __init__(
        self,
        database: Path,
        *,
        now: Callable[[], Seconds],
        plan: Plan,
        timings: Timings,
        new_secret: Callable[[], bytes],
        default_language: str,
        backup_folder: Path | None = None,
    ) -> None:
        self.now = now
        self.backup_folder = backup_folder
        """The folder for a copy of the database each day, if the host wants one."""
        self._store = Store(database, timings.database_busy)
        self.repository = Repository(self._store, now, plan)
        self.tables = Tables(self.repository)
        self.lobbies = Lobbies(self.repository, self.tables, default_language, new_secret)
        self.servers = Servers(self.repository)
        self.retention = Retention(self.repository)
        self.accounts = Accounts(self.repository, self.tables, self.retention)
        self.expeditions = Expeditions(self.repository, new_secret)
        self.leaderboards = Leaderboards(self.repository)
        self.history = History(self.repository)
        # These hold nothing of a table, so they need no service in front of them.
        self.outbox = self._store.outbox
        self.users = self._store.users
        self.statistics = self._store.statistics
        self.listings = self._store.listings

    async def open(self) -> None:
        """Open the database, and migrate it if it is older."""
        await self._store.database.open()
        await self.outbox.doubt()
        await self.outbox.purge_by(self.now())

    async def back_up(self) -> Seconds | None:
        """See that today has its backup, and return when to call this again, if the host wants any."""
        if self.backup_folder is None:
            return None
        today = day_at(self.now())
        is_made = await backups.make(self._store.database.path, self.backup_folder, today)
        return ends_at(today) + BACKUP_HOUR * HOUR if is_made else self.now() + HOUR

    async def close(self) -> None:
        """Close the database."""
        await self._store.database.close()
