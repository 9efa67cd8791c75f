"""The daily expedition over a home line: `python -m benchmarks.daily`. docs/performance.md has the method."""

import asyncio
import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.home import NO_PAUSES, QUIET_TIME, ROUND_TRIP, THINKING, UPLOAD_SPEED
from benchmarks.usage import Usage, describe_machine, milliseconds, plain_save
from tests.process.host import Host, until
from tests.process.party import Party
from tests.process.stand_in.line import Line
from tests.process.stand_in.server import StandIn


async def measure(directory: Path) -> None:
    """Play today's expedition by its first buttons, and print what a tap costs."""
    async with StandIn() as discord, Host(discord, directory, NO_PAUSES) as host:
        line, party = Line(ROUND_TRIP, UPLOAD_SPEED), Party(host)
        discord.world.line, person = line, party.people[0]
        await host.start()
        await host.logged("Ready")
        opening = party.say(person, "daily")
        message = await until(lambda: next((it for it in opening.replies if it.buttons), None))
        print(f"The day's first /daily, which draws the deal: {time.monotonic() - opening.sent_at:.1f} s")
        await asyncio.sleep(QUIET_TIME)

        bot, waits, counted = Usage(host), [], sum(it.is_counted for it in discord.requests)
        uploaded, cpu = line.uploaded, sum(bot.cpu_seconds())
        while not message.buttons[0].startswith("daily-why"):
            before, tap = message.buttons, discord.press(person, message, message.buttons[0])
            while message.buttons in (before, []):
                await asyncio.sleep(0.003)
            waits.append(time.monotonic() - tap.sent_at)
            await asyncio.sleep(THINKING)
        cost = (sum(bot.cpu_seconds()) - cpu) / len(waits) / mean(plain_save() for _ in range(3))
        counted = sum(it.is_counted for it in discord.requests) - counted
        print(
            f"{len(waits)} taps, and {counted} counted requests\n"
            f"  from a tap until the next screen: {milliseconds(waits)}\n"
            f"  uploaded for a tap: {(line.uploaded - uploaded) / len(waits) / 1024:.0f} KiB\n"
            f"  CPU for a tap: {cost:.1f} plain saves"
        )


if __name__ == "__main__":
    describe_machine()
    with TemporaryDirectory() as directory:
        asyncio.run(measure(Path(directory)))
