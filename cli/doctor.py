"""`diamanten doctor`: check a set-up, and print one line for each thing, with the cure for what is wrong."""

import asyncio
import logging
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from bot import Settings, create_bot
from cli.checks import Finding, account, machine, network, problem
from cli.env_file import load_settings
from cli.errors import FAILED, CommandError
from cli.logs import without_token
from cogs.transport import workarounds
from engine import new_game, public_view
from engine.rules.chance import SECRET_BYTES
from render import jobs
from render.worker import WORKER, DrawingError

NETWORK_TIMEOUT, ACCOUNT_TIMEOUT = 10, 60
"""Seconds: for Discord's first answer, and for all the checks that need the token."""


def doctor(env_file: Path | None, *, fix: bool) -> int:
    """Print the findings as they are made, and return 0 unless one of them stops play."""
    logging.getLogger("discord").setLevel(logging.CRITICAL)  # Its warnings would repeat the findings.
    problems = asyncio.run(_print_findings(env_file, fix))
    if stopping := [it.topic for it in problems if it.stops_play]:
        print(f"\nPlay is stopped by: {', '.join(stopping)}.")
        return FAILED
    print(f"\nNothing stops play. Left to put right: {len(problems)}." if problems else "\nAll is well.")
    return 0


async def _print_findings(env_file: Path | None, fix: bool) -> list[Finding]:
    problems, (good, bad) = [], _marks()
    async for finding in _findings(env_file, fix):
        print(f"{bad if finding.is_problem else good} {finding.topic}: {finding.text}", flush=True)
        if finding.is_problem:
            problems.append(finding)
    return problems


async def _findings(env_file: Path | None, fix: bool) -> AsyncIterator[Finding]:
    """Make each check, unless it depends on one that has failed."""
    yield machine.python()
    yield await machine.sqlite()
    yield _test_picture()
    try:
        loaded = load_settings(env_file)
    except CommandError as error:
        yield problem("Settings", str(error), stops_play=True)
        return
    path, database = loaded.env_file.absolute(), loaded.settings.database.absolute()
    has_file = os.access(path, os.F_OK)
    source = f"read from {path}" if has_file else f"from the environment, as there is no {path}"
    yield Finding("Settings", source)
    for finding in machine.settings_warnings(loaded):
        yield finding
    for check in (machine.database, machine.free_space, machine.log):
        yield check(database)
    yield machine.backups(database, loaded.settings.backups)
    async for finding in _ask_discord(loaded.settings, fix):
        # A proxy's error message can quote anything.
        yield finding._replace(text=without_token(finding.text, loaded.settings.token))


async def _ask_discord(settings: Settings, fix: bool) -> AsyncIterator[Finding]:
    bot = create_bot(settings)  # Never started. It knows its commands, and applies DISCORD_API_URL.
    if not settings.token:
        yield problem("Token", f"There is no DISCORD_TOKEN. {account.GET_A_TOKEN}", stops_play=True)
    try:
        async with asyncio.timeout(NETWORK_TIMEOUT):
            findings = await network.connection(workarounds.api_url())
        for finding in findings:
            yield finding
        if settings.token:
            async with asyncio.timeout(ACCOUNT_TIMEOUT):
                async for finding in account.check(settings.token, account.command_names(bot), fix=fix):
                    yield finding
    except network.ERRORS as error:
        yield problem("Network", network.why_unreachable(error), stops_play=True)


def _marks() -> tuple[str, str]:
    """Return the marks for good and bad: plain letters where the output can't have others, as on Windows."""
    try:
        "✔✘".encode(sys.stdout.encoding)
    except UnicodeError:
        return "OK ", "BAD"
    return "✔", "✘"


def _test_picture() -> Finding:
    """Draw a board as the bot does, in a second process."""
    view = public_view(new_game("swedish", ["cairo", "tangier"], bytes(SECRET_BYTES)))
    began = time.monotonic()
    try:
        picture = WORKER.draw(partial(jobs.board, view, ["Åsa", "Väinö"], "sv"))
    except (DrawingError, OSError) as error:
        cause = _why_not_drawn(error)
        text = f"It could not be drawn ({cause}), so boards will have none. Install Pillow from PyPI."
        return problem("Test picture", text)
    return Finding("Test picture", f"{len(picture) // 1024} KiB, drawn in {time.monotonic() - began:.1f} s")


def _why_not_drawn(error: Exception) -> str:
    """Name what this build of Pillow lacks, or else give the last line of the error."""
    with suppress(ImportError):
        from render.picture import missing_features

        if missing := missing_features():
            return f"this Pillow lacks {' and '.join(missing)}"
    return (str(error).strip() or type(error).__name__).splitlines()[-1]
