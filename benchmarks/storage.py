"""What a large database costs: `python -m benchmarks.storage`. docs/performance.md has the method.

It needs about 3 GB in the temporary directory.
"""

import argparse
import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.home import NO_PAUSES
from benchmarks.load_crowd import party_number
from benchmarks.usage import Usage, describe_machine, describe_speed, milliseconds
from engine.timings import HOUR
from tests.process.dealing import deal, opened, post_board
from tests.process.host import Host, until
from tests.process.party import Party
from tests.process.script import LONGER_THAN_ANY_GAME
from tests.process.stand_in.server import StandIn

SERVERS, GAMES_EACH = 20, 10
"""These games are really played, and the last in each server is unfinished. The rest are copies."""
ORIGINALS = SERVERS * GAMES_EACH
CLICKS = 400
COMMANDS = 4 * SERVERS
"""Few enough from each server for the cool-down."""
QUIET_TIME = 5

# How copy number :n differs from the original. It shares its players with two other copies.
_GAME, _PERSON = f":n * {ORIGINALS}", "(:n / 3 << 32)"
_ADDED = {
    "games": {"id": _GAME, "channel_id": "(:n << 48)"},
    "players": {"game_id": _GAME, "user_id": _PERSON},
    "outbox": {"owner": _GAME},
    "messages": {"id": "(:n << 32)", "game_id": _GAME},
    "log": {"id": "(:n << 32)", "game_id": _GAME},
    "statistics": {"user_id": _PERSON},
    "monthly_statistics": {"user_id": _PERSON},
}


def copying(connection: sqlite3.Connection, table: str) -> str:
    """Set a table's rows aside, and return the statement that makes copy number :n of them."""
    connection.execute(
        f"CREATE TEMP TABLE original_{table} AS SELECT * FROM {table}{' WHERE owner' * (table == 'outbox')}"
    )
    columns = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])]
    values = [f"{name} + {_ADDED[table][name]}" if name in _ADDED[table] else name for name in columns]
    return f"INSERT OR IGNORE INTO {table} SELECT {', '.join(values)} FROM original_{table}"


async def fill(host: Host, parties: list[Party], games: int) -> None:
    async with opened(host.database) as store:
        for seed in range(ORIGINALS):
            party = parties[seed // GAMES_EACH]
            if (seed + 1) % GAMES_EACH:
                await post_board(store, await deal(store, party, seed, LONGER_THAN_ANY_GAME), 1, time.time())
            else:
                await deal(store, party, seed, 40)
    # The bot sends what these games owe, or every copy would owe it too.
    await host.start()
    await until(
        lambda: not host.sql("SELECT 1 FROM outbox WHERE owner AND ifnull(due_at, 0) < ?", time.time() + HOUR)
    )
    await host.kill()
    host.discord.requests.clear()
    with closing(sqlite3.connect(host.database)) as connection:
        statements = [copying(connection, table) for table in _ADDED]
        for number in range(1, games // ORIGINALS):
            with connection:
                for statement in statements:
                    connection.execute(statement, {"n": number})
        connection.execute("INSERT OR IGNORE INTO users (id) SELECT user_id FROM statistics")
        connection.commit()
    for guild_id, channel_id in host.sql(
        "SELECT guild_id, channel_id FROM games WHERE ending IS NULL AND id > ?", ORIGINALS
    ):
        host.discord.world.add_channel(guild_id, id=channel_id)


async def click(party: Party) -> None:
    await party.advance()


async def ask(command: str, party: Party) -> None:
    interaction = party.say(party.people[0], command)
    await party.watch(lambda: "###" in interaction.reply)  # The heading of a real answer.


async def cost(
    title: str, parties: list[Party], request: Callable[[Party], Awaitable[None]], samples: int
) -> None:
    """One request at a time, from its dispatch until its answer is in the channel."""
    bot, waits = Usage(parties[0].host), []
    cpu_before = sum(bot.cpu_seconds())
    for number in range(samples):
        began_at = time.monotonic()
        await request(parties[number % len(parties)])
        waits.append(time.monotonic() - began_at)
    cpu = (sum(bot.cpu_seconds()) - cpu_before) / samples
    print(f"  {title}: {milliseconds(waits)}; {cpu * 1000:.1f} ms of CPU", flush=True)


async def measure(directory: Path, games: int) -> None:
    async with StandIn() as discord, Host(discord, directory, NO_PAUSES) as host:
        parties = [party_number(number, host) for number in range(SERVERS)]
        await fill(host, parties, games)
        ((stored, unfinished),) = host.sql("SELECT count(*), sum(ending IS NULL) FROM games")
        ((people,),) = host.sql("SELECT count(*) FROM statistics")
        size = host.database.stat().st_size / 1e6
        print(f"{stored} games, {unfinished} of them unfinished, and {people} people: {size:.0f} MB")

        describe_speed()
        began_at = time.monotonic()
        await host.start()
        print(f"  logged in after {time.monotonic() - began_at:.2f} s")
        await host.logged("Ready")
        await asyncio.sleep(QUIET_TIME)
        print(f"  requests at start-up: {', '.join(it.line for it in discord.requests)}")
        print(f"  memory at rest: {Usage(host).memory()}")

        await cost("a click, while caches fill", parties, click, CLICKS)
        await cost("a click", parties, click, CLICKS)
        await cost("/stats", parties, partial(ask, "stats"), COMMANDS)
        await cost("/leaderboard", parties, partial(ask, "leaderboard"), COMMANDS)
        assert not host.errors, host.log


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.storage")
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 100_000], help="how many are stored")
    arguments = parser.parse_args()
    describe_machine()
    for games in arguments.games:
        with TemporaryDirectory() as directory:
            asyncio.run(measure(Path(directory), games))
