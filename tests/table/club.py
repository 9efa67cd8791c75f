"""The engine's services on a real database and a clock of the test's own, without Discord."""

from functools import partial

from msgspec.structs import replace

from cogs.delivery import slots
from cogs.delivery.plan import plan
from engine.computer import choose
from engine.services import Engine
from engine.table import clock, lobby, play
from engine.table.actor import Actor
from engine.table.change import Owner
from engine.table.model import Pace
from engine.timings import Timings
from tests.bot.room import seeded_secrets
from tests.rules.positions import play as loaded

NOON = 1_000_036_800.0
"""In UTC."""


class Club:
    """Mum hosts in one channel, where Ada, Bo and Cy play. Every board goes up at once."""

    def __init__(self, database, seed=1):
        self.time, self.game_id, self.changes = NOON, 1, []
        self.engine = Engine(
            database,
            now=lambda: self.time,
            plan=self._plan,
            timings=Timings(),
            new_secret=seeded_secrets(seed),
            default_language="en",
        )
        self.tables = self.engine.tables
        self.people = [
            Actor(user_id=n, name=name, channel_id=10, guild_id=20, manages_server=name == "Mum")
            for n, name in enumerate(["Mum", "Ada", "Bo", "Cy"], start=1)
        ]
        self.mum, self.ada, self.bo, self.cy = self.people

    def _plan(self, change):
        self.changes.append(change)
        return plan(change, posting=15)

    async def ask(self, actor, request, *args, **options):
        actor = replace(actor, game_id=self.game_id)
        changed = await self.tables.change(actor, lambda *given: request(*given, *args, **options))
        await self.post_board()
        return changed

    async def open(self, *players, pace=Pace.LIVE, host=None):
        self.game_id = (await self.engine.lobbies.open(host or self.mum, pace=pace)).table.id
        for player in players:
            await self.ask(player, lobby.join, "cairo")

    async def start(self, *players, pace=Pace.LIVE):
        await self.open(*(players or (self.ada, self.bo)), pace=pace)
        await self.ask(self.mum, lobby.start)
        return await self.table()

    async def table(self, viewer=None):
        return await self.tables.view(self.game_id, viewer and viewer.user_id)

    async def current(self):
        return self.people[(await self.table()).on_turn.user_id - 1]

    async def other(self):
        table = await self.table()
        return next(self.people[it - 1] for it in table.user_ids if not table.waits_for(it))

    async def finish_turn(self):
        player, chapter = await self.current(), (await self.table()).chapter
        while (table := await self.table()).chapter == chapter:
            await self.ask(player, play.act, choose(table.view, "easy"))
        return player

    async def until_turn_of(self, player):
        while await self.current() != player:
            await self.finish_turn()

    async def arrange(self, change=lambda game: game, *, number=None, die=None, **player):
        """Change the game and one of its players, by default the one on turn, and load the die."""

        def arrange(private, now):
            game = change(private.game)
            players, at = list(game.players), game.seat if number is None else number
            players[at] = replace(players[at], **player)
            private.advance_to(loaded(replace(game, players=tuple(players)), die=die))

        await self.tables.change_unasked(self.game_id, arrange)

    async def post_board(self):
        """Do to the saved game what the publisher would, which starts the turn's clock."""
        if (await self.table()).awaits_board:
            await self.tables.change_unasked(self.game_id, clock.board_seen)
        _, rows, jobs, _ = await self.tables.look(self.game_id)
        live = slots.live_board(slots.read(rows)).row
        live.message_id = live.id
        await self.engine.outbox.note(
            Owner("game", self.game_id),
            done=[it for it in jobs if it.kind in ("board", "tidy")],
            messages=[live],
            finished=[it for it in rows if it is not live and it.kind in ("board", "find")],
        )

    async def wait(self, seconds):
        """Let time pass, and ring the table's alarm whenever it is due."""
        until = self.time + seconds
        await self.post_board()
        while (
            moment := min((await self.table()).duties.values(), default=None)
        ) is not None and moment <= until:
            self.time = max(self.time, moment)
            await self.tables.change_unasked(self.game_id, partial(clock.tick, up_since=0))
            await self.post_board()
        self.time = until

    async def sql(self, query):
        return [tuple(it) for it in await self.engine.repository.store.database.read(query)]

    async def totals(self):
        """Each person's games, wins, ranked games and ranked wins."""
        found = await self.sql("SELECT name, games, wins, ranked_games, ranked_wins FROM statistics")
        return {name: tuple(figures) for name, *figures in found}
