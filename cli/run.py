"""`diamanten run`: start the bot, and keep it running until it is told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import discord
import tenacity

from bot import Settings
from cli.checks import Finding, application, machine, network
from cli.env_file import LoadedSettings, ask_for_token, load_settings
from cli.errors import FAILED, CommandError
from cli.logs import log_file, set_up_logging
from cli.system import lock, on_stop, stop_event
from cli.version import __version__
from cogs.client import Diamanten
from engine.store import file

T = TypeVar("T")

log = logging.getLogger("diamanten")


class _UnreachableError(Exception):
    """Discord did not answer, and no gateway login was spent on finding that out."""


def run(create_bot: Callable[[Settings], Diamanten], env_file: Path | None, pauses: Sequence[float]) -> int:
    """Run the bot, and return the exit code. `pauses` are the seconds between tries to start."""
    loaded = load_settings(env_file)
    settings = loaded.settings
    set_up_logging(settings.log_level, settings.token)
    # Outside the event loop, SIGTERM ends a pause or a prompt just as Ctrl-C does.
    with on_stop(signal.default_int_handler), _retry_disk(partial(_lock, settings.database), pauses):
        # Only now, since two processes must not rotate the same file.
        set_up_logging(settings.log_level, settings.token, log_file(settings.database))
        try:
            return _run_locked(partial(create_bot, settings), loaded, pauses)
        except CommandError as error:
            log.error("%s", error, extra={"file_only": True})  # `main` prints it on the console.
            raise
        except Exception:
            log.critical("The bot has crashed", exc_info=True)
            return FAILED


def _run_locked(new_bot: Callable[[], Diamanten], loaded: LoadedSettings, pauses: Sequence[float]) -> int:
    settings, database = loaded.settings, loaded.settings.database.absolute()
    _warn([*machine.settings_warnings(loaded), machine.free_space(database), machine.log(database)])
    _retry_disk(partial(file.prepare, settings.database, read_through=True), pauses)
    token = settings.token or ask_for_token(loaded.env_file, "There is no DISCORD_TOKEN.")
    log.info("Diamanten %s, with the database %s and its log beside it", __version__, database)

    gc.freeze()  # The code and the catalogues stay, so no collection need go through them again.

    def serve() -> int:
        return _retry_disk(lambda: asyncio.run(_serve(new_bot, token)), pauses)

    until_reached = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(_UnreachableError),
        wait=tenacity.wait_chain(*map(tenacity.wait_fixed, pauses)),
        stop=tenacity.stop_after_attempt(len(pauses) + 1),
        before_sleep=lambda it: log.warning("%s Trying again in %g s.", _error_of(it), it.upcoming_sleep),
        reraise=True,
    )
    while True:
        set_up_logging(settings.log_level, token, log_file(database))
        try:
            return until_reached(serve)
        except discord.LoginFailure:
            token = ask_for_token(loaded.env_file, network.why_rejected(token))
        except _UnreachableError as error:
            log.error("%s Giving up for now. `diamanten doctor` checks the whole set-up.", error)
            return FAILED


def _retry_disk(step: Callable[[], T], pauses: Sequence[float]) -> T:
    """Do `step`, again and again for as long as the database is locked or its disk is full."""

    @cache
    def warn_once(cause: str) -> None:
        log.warning("%s Trying again until it works.", cause)

    try:
        return tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(file.TemporaryFileError),
            wait=tenacity.wait_chain(*map(tenacity.wait_fixed, pauses)),
            before_sleep=lambda it: warn_once(_error_of(it)),
        )(step)
    except file.UnusableFileError as error:
        raise CommandError(str(error)) from error


def _error_of(attempt: tenacity.RetryCallState) -> str:
    return str(attempt.outcome and attempt.outcome.exception())


def _lock(database: Path) -> AbstractContextManager[object]:
    # First, so that no file is left beside something that we must not use.
    file.check_sqlite()
    file.check(database)
    return lock(database)


async def _serve(new_bot: Callable[[], Diamanten], token: str) -> int:
    """Run one bot until it is told to stop or loses Discord, and return the exit code."""
    with stop_event() as stop:
        async with new_bot() as bot:
            running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
            checking = asyncio.create_task(_warn_when_ready(bot))
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            for task in (running, checking):
                task.cancel()
            if stop.is_set():
                log.info("Stopping")
                return 0
            try:
                running.result()
            except discord.LoginFailure:
                raise
            except network.ERRORS as error:
                if not bot.shards:
                    raise _UnreachableError(network.why_unreachable(error)) from error
                # Discord resets a token after 1000 gateway logins in a day, so the next one is left to
                # the service manager, which waits two minutes.
                log.error("The connection to Discord was lost (%s: %s)", type(error).__name__, error)
                return FAILED
            return 0


async def _warn_when_ready(bot: Diamanten) -> None:
    """Check the application and the servers from what the login brought, with no request of our own."""
    await bot.wait_until_ready()
    if app := bot.application:
        joined = (it for it in bot.guilds if it.me)
        servers = [application.Server(it.id, str(it.id), it.me.guild_permissions) for it in joined]
        _warn(application.settings(app, has_servers=bool(bot.guilds)))
        _warn(application.missing_permissions(app.id, servers))
        if not bot.guilds:
            _warn([application.no_server_yet(app.id)])


def _warn(findings: Iterable[Finding]) -> None:
    for finding in findings:
        if finding.is_problem:
            log.warning("%s: %s", finding.topic, finding.text)
