"""Whether memory levels off: `python -m benchmarks.endurance`. docs/performance.md has the method."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load_crowd import party_number
from benchmarks.usage import Usage, describe_machine
from tests.process.dealing import deal, opened
from tests.process.host import Host
from tests.process.party import Party
from tests.process.stand_in.server import StandIn

TABLES = 20
READINGS = 20


async def measure(directory: Path, turns: int) -> None:
    """Have some tables play game after game without a pause, and print the bot's memory now and then."""
    async with StandIn() as discord, Host(discord, directory) as host:
        parties = [party_number(number, host) for number in range(TABLES)]
        async with opened(host.database) as store:
            for seed, party in enumerate(parties):
                await deal(store, party, seed)
        await host.start()
        bot, numbers = Usage(host), iter(range(1, turns + 1))

        async def play(party: Party) -> None:
            await party.settled()
            for number in numbers:
                await party.start()
                await party.play_turn()
                if number % max(turns // READINGS, 1) == 0:
                    print(f"after {number} turns: {bot.memory()}", flush=True)

        await asyncio.gather(*map(play, parties))
        ((won,),) = host.sql("SELECT count(*) FROM games WHERE ending = 'won'")
        print(f"{won} games were won")
        assert not host.errors, host.log


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.endurance")
    parser.add_argument("--turns", type=int, default=20_000, help="to play in all (default: 20000)")
    given = parser.parse_args()
    describe_machine()
    with TemporaryDirectory() as directory:
        asyncio.run(measure(Path(directory), given.turns))
