"""The real bot under load, over loopback: `python -m benchmarks.load`. docs/performance.md has the method."""

import argparse
import asyncio
import math
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load_crowd import Crowd, Spell, party_number
from benchmarks.usage import describe_machine, describe_speed, milliseconds, percentile, verdict
from engine.table.account import Notify
from tests.process.dealing import deal, opened
from tests.process.host import Host, until
from tests.process.party import Party
from tests.process.stand_in.limits import Limits
from tests.process.stand_in.server import StandIn

GAMES = 500
MOST_MEMORY = 250e6
OVERLOAD_SECONDS = 20


def acknowledgements(spell: Spell) -> list[float]:
    """One that missed Discord's 3 s counts as never."""
    return [it.acknowledged_after or math.inf for it in [*spell.moves, *spell.lobby_clicks]]


def report(title: str, spell: Spell) -> None:
    turns, requests = spell.turns + spell.late_turns, spell.requests
    pictures = sum(it.has_picture and it.status == 200 for it in requests)
    counted = sum(it.is_counted for it in requests)
    print(
        f"{title}, for {spell.seconds:.0f} s\n"
        f"  turns: {spell.turns / spell.seconds:.1f} a second,"
        f" and {spell.late_turns} more in the {spell.elapsed - spell.seconds:.0f} s after;"
        f" games ended: {spell.games_ended}\n"
        f"  moves: {len(spell.moves)}, of which {sum(bool(it.reply) for it in spell.moves)} got a reply;"
        f" pictures posted: {pictures}\n"
        f"  acknowledged: {milliseconds(acknowledgements(spell))}\n"
        f"  board shown: {milliseconds(spell.waits)}\n"
        f"  counted requests: {counted / turns:.2f} a turn;"
        f" answered with 429: {sum(it.status == 429 for it in requests)}\n"
        f"  memory: at most {max(spell.memory)}\n"
        f"  cores: {spell.bot_cores:.2f} for the bot, {spell.drawing_cores:.2f} for the drawing process"
        f" and {spell.stand_in_cores:.2f} for the stand-in;"
        f" the machine was {spell.idle_percent:.0f}% idle, and {spell.stolen_percent:.0f}% was stolen"
    )
    describe_speed()


def targets(spell: Spell, rate: float) -> dict[str, bool]:
    delays = acknowledgements(spell)
    return {
        "every turn that fell due was played": spell.turns + spell.late_turns == round(rate * spell.seconds),
        "no backlog: 99% of boards shown within 3 s": percentile(spell.waits, 0.99) <= 3,
        "99% acknowledged within 250 ms": percentile(delays, 0.99) <= 0.25,
        "none later than 3 s": max(delays) <= 3,
        "under 250 MB of PSS": max(it.pss for it in spell.memory) < MOST_MEMORY,
    }


async def nothing_is_lost(host: Host, parties: list[Party]) -> dict[str, bool]:
    await until(lambda: not host.sql("SELECT 1 FROM outbox WHERE owner AND due_at < ?", time.time() + 3600))
    won = host.sql("SELECT count(*) FROM games WHERE ending = 'won'")[0][0]

    def replays() -> int:
        messages = [it for party in parties for it in party.channel.messages.values()]
        return sum(file["filename"] == "replay.gif" for it in messages for file in it.attachments)

    await until(lambda: replays() >= won)
    return {
        "every log is its game's script, step for step": all(party.kept_to_script for party in parties),
        "every channel has one live board, which is current": all(party.is_settled for party in parties),
        f"each of the {won} games won has one replay": replays() == won,
        "no error was logged": not host.errors,
    }


async def overload(crowd: Crowd, discord: StandIn) -> None:
    """Offer more than the bot can do, and then more than Discord allows."""
    report("Past capacity: 150 turns a second by buttons", await crowd.play(150, OVERLOAD_SECONDS))
    typed = await crowd.play(150, OVERLOAD_SECONDS, typing=True)
    report("Past capacity: 150 turns a second by commands", typed)
    discord.limits = Limits()
    report("Past Discord's limits: 40 turns a second by buttons", await crowd.play(40, OVERLOAD_SECONDS))


async def measure(directory: Path, rate: float, seconds: float, dm_share: float, *, overloads: bool) -> bool:
    """Play at a steady rate, print what was measured, and say whether every aim was met."""
    async with StandIn() as discord, Host(discord, directory) as host:
        parties = [party_number(number, host, by_headings=not overloads) for number in range(GAMES)]
        async with opened(host.database) as store:
            for number, party in enumerate(parties):
                await deal(store, party, seed=number, steps=number % 200)
                party.script(number + 1).at(number % 200 + 30)  # Now, so as not to take the bot's cores.
                for person in party.people:  # As in games that have run for a while.
                    await store.users.set_dm_channel(person.id, discord.world.inbox(person.id).id)
                    if number % 100 >= dm_share * 100:
                        await store.users.set_notify(person.id, Notify.OFF)
        await host.start()
        await host.logged("Ready")
        began_at = time.monotonic()
        for party in parties:
            await party.watch(lambda: party.shown)  # noqa: B023 (it is awaited here)
        print(
            f"{GAMES} boards owed at start-up were posted in {time.monotonic() - began_at:.1f} s", flush=True
        )

        crowd = Crowd(host, parties)
        report(f"{rate:g} turns a second by buttons", steady := await crowd.play(rate, seconds))
        if overloads:
            await overload(crowd, discord)
        return verdict(targets(steady, rate) | await nothing_is_lost(host, parties))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("--seconds", type=float, default=120, help="of steady play (default: 120)")
    parser.add_argument("--rate", type=float, default=25, help="its turns a second (default: 25)")
    parser.add_argument("--dm-share", type=float, default=1, help="of games that send DMs (default: 1)")
    parser.add_argument(
        "--overload", action="store_true", help="go on past what the bot can do, without headings"
    )
    given = parser.parse_args()
    describe_machine()
    with TemporaryDirectory() as directory:
        run = measure(Path(directory), given.rate, given.seconds, given.dm_share, overloads=given.overload)
        sys.exit(not asyncio.run(run))
