"""The bot as its host sees it: a process, a log and a database file, in a directory of their own."""

import asyncio
import os
import re
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from engine.timings import Timings
from tests.process.stand_in.server import TOKEN, StandIn

T = TypeVar("T")

PROJECT = Path(__file__).parents[2]
GIVE_UP_AFTER = 60
"""Seconds. Far more than anything needs, so that only a test that is failing waits this long."""


async def until(condition: Callable[[], T | None]) -> T:
    async with asyncio.timeout(GIVE_UP_AFTER):
        while not (result := condition()):
            await asyncio.sleep(0.02)
    return result


class Host:
    """With `timings` its long pauses can be turned down."""

    process: asyncio.subprocess.Process

    def __init__(self, discord: StandIn, directory: Path, timings: Timings | None = None) -> None:
        self.discord = discord
        self.directory = directory
        self.database = directory / "diamanten.db"
        self.settings = {"DISCORD_TOKEN": TOKEN}
        self.log = ""
        """Of every run so far."""
        self.timings = timings
        self._run_begins_at = 0
        self._listening: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._listening:
            await self.kill()

    @property
    def errors(self) -> list[str]:
        return re.findall(r"(?m)^.*(?: ERROR | CRITICAL |Traceback|Warning: ).*$", self.log)

    @property
    def unsettled(self) -> list[int]:
        """The games whose channels are known to lag behind."""
        return [game for (game,) in self.sql("SELECT owner FROM outbox WHERE kind IN ('board', 'tidy')")]

    async def command(self, *arguments: str) -> tuple[int | None, str]:
        """Run `diamanten` to its end, beside the bot. Gives its exit code and all that it printed."""
        process = await self._spawn(*arguments)
        try:
            output, _ = await asyncio.wait_for(process.communicate(), GIVE_UP_AFTER)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        return process.returncode, output.decode()

    async def launch(self) -> None:
        self._run_begins_at = len(self.log)
        self.process = await self._spawn("run")
        self._listening = asyncio.create_task(self._listen())

    async def start(self) -> None:
        """Until the bot takes interactions. It catches up with what it missed a little later."""
        logins = self.discord.gateway.logins
        await self.launch()
        await until(lambda: self.discord.gateway.logins > logins or self.process.returncode is not None)
        assert self.process.returncode is None, self.log

    async def logged(self, text: str) -> None:
        """Wait until this run has logged `text`."""
        await until(lambda: text in self.log[self._run_begins_at :])

    async def exited(self) -> int:
        assert self._listening
        await asyncio.wait_for(asyncio.shield(self._listening), GIVE_UP_AFTER)
        return await self.process.wait()

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.exited()

    def sql(self, statement: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(statement, values).fetchall()

    async def _spawn(self, *arguments: str) -> asyncio.subprocess.Process:
        program = [str(Path(sys.executable).with_name("diamanten"))]
        if self.timings:
            script = (
                "import bot, cli, functools; from engine.timings import Timings; "
                f"create_bot = functools.partial(bot.create_bot, timings={self.timings!r}); "
                "raise SystemExit(cli.main(None, create_bot))"
            )
            program = [sys.executable, "-c", script]
        inherited = {
            name: it for name, it in os.environ.items() if not name.startswith(("DISCORD", "DIAMANTEN"))
        }
        # Last, so that nothing can aim the bot at Discord itself or at somebody's real database.
        fixed = {"DISCORD_API_URL": self.discord.url, "DIAMANTEN_DB": str(self.database)}
        return await asyncio.create_subprocess_exec(
            *program,
            *arguments,
            cwd=self.directory,
            env=inherited | {"PYTHONPATH": str(PROJECT)} | self.settings | fixed,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def _listen(self) -> None:
        assert self.process.stdout
        while chunk := await self.process.stdout.read(2**16):
            self.log += chunk.decode(errors="replace")
