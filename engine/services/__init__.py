"""The async layer round the tables: each request locks, loads, changes and saves one."""

from collections.abc import Callable
from pathlib import Path

from engine.services.accounts import Accounts
from engine.services.dm_outbox import DmOutbox
from engine.services.history import History
from engine.services.lobbies import Lobbies
from engine.services.outbox import Outbox
from engine.services.presence import Presence
from engine.services.repository import Repository
from engine.services.retention import Retention
from engine.services.schedule import Schedule
from engine.services.seats import Seats
from engine.services.servers import Servers
from engine.services.tables import Tables
from engine.services.thread_outbox import ThreadOutbox
from engine.services.timeouts import Timeouts
from engine.store import Store
from engine.timings import Seconds, Timings


class Engine:
    """The services over one database. They are all that code outside the engine may use of the store."""

    def __init__(
        self,
        database: Path,
        *,
        now: Callable[[], Seconds],
        timings: Timings,
        new_secret: Callable[[], bytes],
        default_language: str,
    ) -> None:
        self.now = now
        self._store = Store(database, timings.database_busy)
        self.repository = Repository(self._store, now, timings)
        self.lobbies = Lobbies(self.repository, default_language, new_secret)
        self.tables = Tables(self.repository)
        self.seats = Seats(self.repository)
        self.servers = Servers(self.repository)
        self.retention = Retention(self.repository)
        self.accounts = Accounts(self.repository, self.retention)
        self.history = History(self.repository)
        self.outbox = Outbox(self.repository)
        self.dm_outbox = DmOutbox(self.repository)
        self.thread_outbox = ThreadOutbox(self.repository)
        self.presence = Presence(self.repository)
        self.schedule = Schedule(self.repository)
        self.timeouts = Timeouts(self.repository)

    async def open(self) -> None:
        """Open the database, and migrate it if it is older."""
        await self._store.database.open()

    async def close(self) -> None:
        """Close the database."""
        await self._store.database.close()
