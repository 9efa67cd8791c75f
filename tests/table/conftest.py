"""The engine's services on a real database and a clock of the test's own, without Discord."""

import pytest

from engine.services import Engine
from engine.table.actor import Actor
from engine.table.model import Pace
from engine.timings import Timings
from tests.bot.room import seeded_secrets


class Club:
    """Mum hosts in one channel, where Ada and Bo play."""

    def __init__(self, database):
        self.time = 1_000_000.0
        self.engine = Engine(
            database,
            now=lambda: self.time,
            timings=Timings(),
            new_secret=seeded_secrets(1),
            default_language="en",
        )
        self.tables = self.engine.tables
        self.mum, self.ada, self.bo = (
            Actor(user_id=n, name=name, channel_id=10, guild_id=20, manages_server=name == "Mum")
            for n, name in enumerate(["Mum", "Ada", "Bo"], start=1)
        )

    async def start(self, pace=Pace.LIVE):
        await self.engine.lobbies.open(self.mum, pace=pace)
        for player in (self.ada, self.bo):
            await self.engine.lobbies.join(player, "cairo", None)
        return await self.engine.lobbies.start(self.mum)

    async def table(self):
        return (await self.engine.repository.load(1)).table

    async def post_board(self):
        """Do to the saved table what the publisher would, which starts the turn's clock."""
        async with self.engine.repository.editing(1) as private:
            post = private.table.post
            post.confirm_edit(post.revision)
            private.table.agenda.clock_started_at = self.time


@pytest.fixture
async def club(tmp_path):
    club = Club(tmp_path / "diamanten.db")
    await club.engine.open()
    yield club
    await club.engine.close()
