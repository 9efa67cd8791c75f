"""One family's game over a home line: `python -m benchmarks.home`. docs/performance.md has the method."""

import argparse
import asyncio
import sys
import time
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.usage import Usage, describe_machine, milliseconds, plain_save, verdict
from engine.table.account import Account
from engine.timings import Timings
from tests.process.dealing import deal, opened
from tests.process.host import Host
from tests.process.party import Party
from tests.process.stand_in.line import Line
from tests.process.stand_in.server import StandIn

NAMES = ("Ada", "Bo", "Cleo", "Dag")
ROUND_TRIP, UPLOAD_SPEED = 0.1, 10e6
NO_PAUSES = Timings(beat=0)
"""A marker's picture is still drawn and sent, but its deliberate pause is left out."""
QUIET_TIME = 3
"""Seconds from start-up until the bot counts as at rest, and from the first board until the first tap."""
THINKING = 0.2
"""Seconds from a board until the next tap. The bot has then finished all that the last tap began."""


async def measure(directory: Path, seed: int, most_taps: int) -> bool:
    """Play one game by headings, print what a turn costs, and say whether every aim was met."""
    async with StandIn() as discord, Host(discord, directory, NO_PAUSES) as host:
        line = discord.world.line = Line(ROUND_TRIP, UPLOAD_SPEED)
        party = Party(host, NAMES)
        party.by_headings = len(NAMES)
        await host.start()
        await host.logged("Ready")
        await asyncio.sleep(QUIET_TIME)
        bot = Usage(host)
        at_rest = bot.memory()

        async with opened(host.database) as store:
            await deal(store, party, seed)
            for person in party.people:
                await store.users.set_notify(person.id, Account().notify)
        party.say(party.people[0], "board")
        await party.settled()
        await asyncio.sleep(QUIET_TIME)

        waits, saves, in_play = [], [], bot.memory()
        uploaded, cpu_before = line.uploaded, bot.cpu_seconds()
        while party.shown and len(waits) < most_taps:
            before, tap = party.shown, party.click_move()
            await party.watch(lambda: party.shown not in (before, None) or party.is_over)  # noqa: B023
            waits.append(time.monotonic() - tap.sent_at)
            await party.watch(lambda: len(party.live_boards) < 2)
            await asyncio.sleep(THINKING)
            if party.shown:  # The last tap also brings the replay, which is counted apart.
                turns, sent, cpu_after = party.turn - 1, line.uploaded - uploaded, bot.cpu_seconds()
                saves.append(plain_save(repeat=1))
                in_play = max(in_play, bot.memory())
        assert not host.errors, host.log
        dms = sum(len(inbox.messages) for inbox in discord.world.inboxes.values())

    own, drawing = ((after - before) / turns for before, after in zip(cpu_before, cpu_after, strict=True))
    kibibytes, cost = sent / turns / 1024, (own + drawing) / mean(saves)
    print(
        f"{turns + 1} turns, {len(waits)} taps and {dms} DMs\n"
        f"  from a tap until the next board: {milliseconds(waits)}\n"
        f"  uploaded for a turn: {kibibytes:.0f} KiB\n"
        f"  CPU for a turn: {cost:.2f} plain saves of {mean(saves) * 1000:.1f} ms"
        f" ({own * 1000:.1f} ms in the bot and {drawing * 1000:.1f} ms in the drawing process)\n"
        f"  memory at rest: {at_rest}\n"
        f"  memory in play, at most: {in_play}"
    )
    return verdict(
        {
            "the next board within 400 ms": median(waits) <= 0.4,
            "270 KiB for a turn": kibibytes <= 270,
            "8 plain saves for a turn": cost <= 8,
            "70 MB PSS at rest": at_rest.pss <= 70e6,
            "150 MB PSS in play": in_play.pss <= 150e6,
        }
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.home")
    parser.add_argument("--seed", type=int, default=5, help="settles the game (default: 5)")
    parser.add_argument("--taps", type=int, default=1000, help="to stop after, if the game is longer")
    given = parser.parse_args()
    describe_machine()
    with TemporaryDirectory() as directory:
        sys.exit(not asyncio.run(measure(Path(directory), given.seed, given.taps)))
