"""Live play behind a backlog: `python -m benchmarks.backlog`. docs/performance.md has the method."""

import argparse
import asyncio
import math
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.home import NO_PAUSES
from benchmarks.load_crowd import party_number
from benchmarks.usage import describe_machine, describe_speed, milliseconds, verdict
from engine.store import Store
from engine.timings import HOUR
from tests.process.dealing import deal, opened, post_board
from tests.process.host import Host, until
from tests.process.party import Party
from tests.process.stand_in.limits import Limits
from tests.process.stand_in.line import Line
from tests.process.stand_in.server import StandIn
from tests.process.stand_in.world import Message

LIVE_GAMES = 4
GAMES_OF_ASKER = 25
"""The person who uses /games plays in so many of the overdue games."""
PAUSE = 0.5
"""Seconds between samples, which keeps them under the cool-down."""


async def deal_overdue(store: Store, party: Party, seed: int) -> None:
    """Save a game whose board is up, and whose reminder or deadline passed while the bot was down."""
    sitting, board = await deal(store, party, seed, steps=seed % 20), Message(party.channel)
    party.channel.messages[board.id] = board
    await post_board(store, sitting, board.id, at=time.time() - (13 if seed % 2 else 25) * HOUR)


async def measure(directory: Path, games: int, seconds: float, line: Line, limits: Limits | None) -> bool:
    async with StandIn() as discord, Host(discord, directory, NO_PAUSES) as host:
        live = [Party(host) for _ in range(LIVE_GAMES)]
        overdue = [party_number(number, host) for number in range(games)]
        asker = live[0].people[0]
        for party in overdue[:GAMES_OF_ASKER]:
            party.people[0] = asker
        async with opened(host.database) as store:
            for seed, party in enumerate(live):
                await deal(store, party, seed)
        await host.start()
        for party in live:
            await party.settled()
        await host.kill()
        async with opened(host.database) as store:
            for seed, party in enumerate(overdue):
                await deal_overdue(store, party, seed)

        describe_speed()
        discord.world.line, discord.limits = line, limits
        await host.start()
        await host.logged("Ready")
        began_at, clicks, lists = time.monotonic(), [], []
        while time.monotonic() - began_at < seconds and not all(party.shown for party in overdue):
            party, sent_at = live[len(clicks) % LIVE_GAMES], time.monotonic()
            await party.advance()
            clicks.append(time.monotonic() - sent_at)
            asked = live[0].say(asker, "games")
            await until(lambda: "discord.com" in asked.reply)  # noqa: B023 (it is awaited here)
            lists.append(time.monotonic() - asked.sent_at)
            await asyncio.sleep(PAUSE)
        elapsed, posted = time.monotonic() - began_at, sum(bool(party.shown) for party in overdue)
        print(f"{posted} of {games} overdue games got their board in {elapsed:.0f} s,", end=" ")
        print(f"with {line.uploaded * 8 / elapsed / 1e6:.1f} Mbit/s uploaded")
        print(f"  {len(clicks)} clicks, until the board: {milliseconds(clicks)}; the first {clicks[0]:.2f} s")
        print(f"  {len(lists)} of /games, until the reply: {milliseconds(lists)}")
        print(f"  failed posts: {host.log.count('could not be posted')}")
        assert not host.errors, host.log
        assert posted, "no game was overdue, so there was no backlog to measure"
    return verdict({"every click within a second": max(clicks) < 1, "and every /games": max(lists) < 1})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.backlog")
    parser.add_argument("--games", type=int, default=2000, help="how many are overdue (default: 2000)")
    parser.add_argument("--seconds", type=float, default=30, help="to measure for at most (default: 30)")
    parser.add_argument("--upload", type=float, default=math.inf, help="Mbit/s (default: no limit)")
    parser.add_argument("--round-trip", type=float, default=0, help="milliseconds (default: 0)")
    parser.add_argument("--limits", action="store_true", help="apply Discord's rate limits")
    given = parser.parse_args()
    describe_machine()
    line, limits = Line(given.round_trip / 1000, given.upload * 1e6), Limits() if given.limits else None
    with TemporaryDirectory() as directory:
        sys.exit(not asyncio.run(measure(Path(directory), given.games, given.seconds, line, limits)))
