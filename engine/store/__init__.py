"""SQLite through aiosqlite: all the SQL, and the numbered migrations."""

from pathlib import Path

from engine.store.database import Database
from engine.store.games import Games
from engine.store.servers import Servers
from engine.store.statistics import Statistics
from engine.store.users import Users


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.games = Games(self.database)
        self.servers = Servers(self.database)
        self.statistics = Statistics(self.database)
        self.users = Users(self.database)
