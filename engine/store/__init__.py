"""SQLite through aiosqlite: all the SQL, and the numbered migrations."""

from pathlib import Path

from engine.store.database import Database
from engine.store.expeditions import Expeditions, Listings
from engine.store.games import Games
from engine.store.outbox import Outbox
from engine.store.servers import Servers
from engine.store.statistics import Statistics
from engine.store.users import Users
from engine.timings import Seconds, Timings


class Store:
    """One database, and the queries on each kind of thing in it."""

    def __init__(self, path: Path, busy_timeout: Seconds = Timings.database_busy) -> None:
        self.database = Database(path, busy_timeout)
        self.outbox = Outbox(self.database)
        self.expeditions = Expeditions(self.database)
        self.listings = Listings(self.database)
        self.games = Games(self.database)
        self.servers = Servers(self.database)
        self.statistics = Statistics(self.database)
        self.users = Users(self.database)
