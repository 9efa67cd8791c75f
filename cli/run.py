"""`diamanten run`: start the bot, and keep it running until it is told to stop."""

import argparse
import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from importlib.metadata import version
from pathlib import Path

import aiohttp
import discord
import filelock

from cli.env_file import load_settings
from cli.errors import FAILED, ComplaintError
from cli.logs import set_up_logging
from cli.token_prompt import ask_for_token
from cogs.client import Diamanten
from engine.store import file

log = logging.getLogger("diamanten")


def run(arguments: argparse.Namespace) -> int:
    env_file, settings = load_settings(arguments)
    file.check(settings.database)
    with _only_process(settings.database):
        file.prepare(settings.database)
        token = settings.token or ask_for_token(env_file, "There is no DISCORD_TOKEN.")
        while True:
            set_up_logging(settings.log_level, token)
            log.info("Diamanten %s, with the database %s", version("diamanten"), settings.database)
            try:
                asyncio.run(_serve(partial(arguments.create_bot, settings), token))
            except discord.LoginFailure:
                token = ask_for_token(env_file, "Discord rejected the DISCORD_TOKEN.")
            except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
                log.error("Discord could not be reached (%s: %s)", type(error).__name__, error)
                return FAILED
            else:
                return 0


def _only_process(database: Path) -> AbstractContextManager[object]:
    """The system lets go of this lock when the process ends, however it ends."""
    try:
        return filelock.FileLock(f"{database.resolve()}.lock").acquire(timeout=0)
    except filelock.Timeout:
        raise ComplaintError(
            f"Another Diamanten is already running on {database}. Stop that one first."
        ) from None
    except OSError as error:
        raise ComplaintError(f"{database} can't be used: {error.strerror}. Check DIAMANTEN_DB.") from None


async def _serve(new_bot: Callable[[], Diamanten], token: str) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Not loop.add_signal_handler, which Windows lacks.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    try:
        async with new_bot() as bot:
            running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                return running.result()
            log.info("Stopping")
            running.cancel()
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
