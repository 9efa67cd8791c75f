"""The `diamanten` command, for whoever hosts the bot."""

import argparse
import asyncio
import getpass
import io
import logging
import os
import re
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from importlib.metadata import version
from pathlib import Path

import aiohttp
import discord
import dotenv.parser
import filelock

from bot import SETTING_NAMES, Settings, SettingsError, create_bot
from cogs.client import Diamanten
from engine import record
from engine.store import file
from engine.textfile import UnreadableError, read_text
from locales import LANGUAGES

log = logging.getLogger("diamanten")

FAILED, UNUSABLE = 1, 2
"""Exit codes: it went wrong, or it can't work until something that was given is changed."""

HOW_TO_GET_A_TOKEN = """\
To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put it in {env_file} as the line DISCORD_TOKEN=your-token
To try the game without one, run `diamanten demo` or `make demo`."""


class ComplaintError(Exception):
    """Something that the host must put right, in words for them."""


def main(argv: Sequence[str] | None = None, create_bot: Callable[[Settings], Diamanten] = create_bot) -> int:
    """Run the command line, and give its exit code. Tests hand in a `create_bot` with their timings."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has an ö.
    arguments = _parser().parse_args(argv, argparse.Namespace(create_bot=create_bot))
    command: Callable[[argparse.Namespace], int] = arguments.command
    try:
        return command(arguments)
    except (ComplaintError, SettingsError, UnreadableError, file.UnusableFileError) as error:
        print(error, file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return 0


def run(arguments: argparse.Namespace) -> int:
    env_file, settings = _settings(arguments)
    file.check(settings.database)
    with _only_process(settings.database):
        file.prepare(settings.database)
        token = settings.token or _ask_for_token(env_file, "There is no DISCORD_TOKEN.")
        while True:
            _set_up_logging(settings.log_level, token)
            log.info("Diamanten %s, with the database %s", version("diamanten"), settings.database)
            try:
                asyncio.run(_serve(partial(arguments.create_bot, settings), token))
            except discord.LoginFailure:
                token = _ask_for_token(env_file, "Discord rejected the DISCORD_TOKEN.")
            except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
                log.error("Discord could not be reached (%s: %s)", type(error).__name__, error)
                return FAILED
            else:
                return 0


def demo(arguments: argparse.Namespace) -> int:
    try:
        from cogs.demo import serve_demo
    except ModuleNotFoundError as error:
        raise ComplaintError(
            f"The demo needs {error.name}: install Diamanten with its [demo] extra."
        ) from None
    if not 0 <= arguments.port <= 65535:
        raise ComplaintError("The port must be between 0 and 65535.")
    _set_up_logging("WARNING", token=None)
    try:
        asyncio.run(
            serve_demo(lambda path: arguments.create_bot(Settings(path)), arguments.port, arguments.language)
        )
    except OSError as error:
        raise ComplaintError(f"The demo could not start: {error}") from None
    return 0


def verify(arguments: argparse.Namespace) -> int:
    expected = (arguments.fingerprint or "").strip().lower()
    if arguments.fingerprint is not None and not re.fullmatch("[0-9a-f]{64}", expected):
        raise ComplaintError("The fingerprint must be 64 hexadecimal digits.")
    try:
        game = record.read(read_text(arguments.file, record.MAX_BYTES))
        if expected and expected != game.fingerprint.lower():
            raise record.MismatchError(f"its fingerprint is {game.fingerprint}, not the one that you gave")
        record.verify(game)
    except record.UnusableRecordError as error:
        raise ComplaintError(f"{arguments.file} can't be checked: {error}.") from None
    except record.MismatchError as error:
        print(f"The record does NOT hold: {error}.")
        return FAILED
    print(f"The record holds: all {len(game.steps)} steps and the result follow from the fingerprint")
    print(game.fingerprint.lower())
    print("That is the one that you gave." if expected else "Compare it with the one posted at the start.")
    return 0


def backup(arguments: argparse.Namespace) -> int:
    database, copy = _settings(arguments)[1].database, arguments.file
    file.check(database)
    if not database.exists():
        raise ComplaintError(f"There is no database at {database}. Is DIAMANTEN_DB set as it is for the bot?")
    if os.access(copy, os.F_OK):
        raise ComplaintError(f"{copy} already exists. Choose a new name for the copy.")
    file.back_up(database, copy)
    print(f"Copied {database} to {copy}.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="diamanten", description="A Discord bot for the board game Den försvunna diamanten."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('diamanten')}")
    commands = parser.add_subparsers(required=True, title="commands", metavar="COMMAND")

    def add(command: Callable[[argparse.Namespace], int], about: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(command.__name__, help=about, description=f"{about.capitalize()}.")
        subparser.set_defaults(command=command)
        return subparser

    running = add(run, "run the bot until it is stopped")
    demoing = add(demo, "play in your browser, without a token")
    demoing.add_argument("--port", type=int, default=0, help="the port to serve on (default: any free one)")
    demoing.add_argument("--language", choices=LANGUAGES, default="en", help="the game's language")
    verifying = add(verify, "check the dice and markers of a finished game")
    verifying.epilog = "Exit code 0: the record holds. 1: it does not. 2: it can't be read."
    verifying.add_argument("file", type=Path, metavar="FILE", help="the record, from the game's last message")
    verifying.add_argument("--fingerprint", metavar="HEX", help="the fingerprint posted at the start")
    copying = add(backup, "copy the database, also while the bot runs")
    copying.add_argument("file", type=Path, metavar="FILE", help="where to write the copy")
    for subparser in (running, copying):
        subparser.add_argument("--env-file", type=Path, metavar="FILE", help="the settings (default: .env)")
    return parser


def _settings(arguments: argparse.Namespace) -> tuple[Path, Settings]:
    """The environment wins over the file."""
    env_file: Path = arguments.env_file or Path(".env")
    values: dict[str, str] = {}
    if arguments.env_file or os.access(env_file, os.F_OK):
        values = _read_env(env_file)
    return env_file, Settings.from_mapping(values | {name: it for name, it in os.environ.items() if it})


def _read_env(env_file: Path) -> dict[str, str]:
    # Doubled, or dotenv would take the \t and \n of a quoted Windows path for escapes.
    text = re.sub(
        r"""(?m)^.*=\s*["'].*$""", lambda line: line[0].replace("\\", "\\\\"), read_text(env_file, 2**16)
    )
    values = {}
    for binding in dotenv.parser.parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            # Not quoted here, since it may be the token.
            line = binding.original.line + re.split(r"\S", binding.original.string)[0].count("\n")
            raise ComplaintError(f"Line {line} of {env_file} is not of the form NAME=value.")
        if binding.key and binding.value:
            values[binding.key.upper()] = binding.value
    # A misspelt DIAMANTEN_DB would quietly start on an empty database.
    for name in values:
        if name.startswith("DIAMANTEN_") and name not in SETTING_NAMES:
            raise ComplaintError(f"{name!a} is not a setting. The settings are {', '.join(SETTING_NAMES)}.")
    return values


def _ask_for_token(env_file: Path, problem: str) -> str:
    advice = f"{problem}\n{HOW_TO_GET_A_TOKEN.format(env_file=env_file.absolute())}"
    if not sys.stdin or not sys.stdin.isatty():
        raise ComplaintError(advice)
    print(advice)
    try:
        token = Settings.clean_token(getpass.getpass("\nOr paste the token here (it won't show): "))
    except EOFError:
        token = None
    if token is None:
        raise ComplaintError("No token was given.")
    lines = read_text(env_file, 2**16).splitlines() if env_file.exists() else []
    kept = [line for line in lines if not re.match(r"\s*(export\s+)?DISCORD_TOKEN\b", line, re.IGNORECASE)]
    try:
        env_file.touch(mode=0o600)
        env_file.chmod(0o600)
        env_file.write_text("\n".join([*kept, f"DISCORD_TOKEN={token}", ""]), encoding="utf-8")
    except OSError as error:
        raise ComplaintError(f"The token could not be saved in {env_file}: {error.strerror}.") from None
    print(f"Saved in {env_file.absolute()}.")
    return token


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


class _Formatter(logging.Formatter):
    """Keeps the token out of the log, whoever logs it."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._token, "[token]") if self._token else line


def _set_up_logging(level: str, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # At DEBUG these log whole payloads and SQL values: interaction tokens, and the secrets of games.
    for name in ("aiosqlite", "discord", "PIL", "filelock", "asyncio"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.getLogger().level))
