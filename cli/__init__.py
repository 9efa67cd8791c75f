"""The `diamanten` command, for whoever hosts the bot: its arguments, and the file that does each job."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import locales
from cli.errors import INTERRUPTED, UNUSABLE, CommandError, missing_module
from cli.version import __version__
from locales import DEFAULT_LANGUAGE, LANGUAGES

if TYPE_CHECKING:
    from bot import Settings
    from cogs.client import Diamanten

    Factory = Callable[[Settings], Diamanten]

Pauses = Sequence[float]
"""Seconds between the tries of a start that met a passing fault."""


def main(
    argv: list[str] | None = None, create_bot: Factory | None = None, *, start_pauses: Pauses = (1, 2, 4, 8)
) -> int:
    """Run the command line, and return its exit code. Tests hand in their own `create_bot` and pauses."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has an ö.
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.command is None:
        parser.print_help()
        return 0
    try:
        return _run_command(arguments, create_bot, start_pauses)
    except CommandError as error:
        print(error, file=sys.stderr)
    except ImportError as error:
        print(missing_module(error), file=sys.stderr)
    except KeyboardInterrupt:
        return 0 if arguments.command in ("run", "demo") else INTERRUPTED
    return UNUSABLE


def _run_command(arguments: argparse.Namespace, create_bot: Factory | None, start_pauses: Pauses) -> int:
    """Import only the chosen command, since all that `run` imports stays in memory for months."""
    if arguments.command == "verify":
        from cli.verify import verify

        return verify(arguments.file, arguments.fingerprint)
    if arguments.command in ("backup", "restore"):
        from cli.backup import backup, restore

        return (backup if arguments.command == "backup" else restore)(arguments.file, arguments.env_file)
    if arguments.command == "doctor":
        from cli.doctor import doctor

        return doctor(arguments.env_file, fix=arguments.fix)

    locales.load()  # First, so that the imports reuse the megabytes that it needs only for a moment.
    import bot

    if arguments.command == "demo":
        from cli.demo import demo

        return demo(create_bot or bot.create_bot, arguments.port, arguments.language, arguments.scene)

    from cli.run import run

    return run(create_bot or bot.create_bot, arguments.env_file, start_pauses)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="diamanten",
        description="A Discord bot for the board game Den försvunna diamanten.",
        epilog="New here? Try `diamanten demo`, and then `diamanten run`.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def add(name: str, about: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=f"{about.capitalize()}.")

    run = add("run", "run the bot until it is stopped")
    run.epilog = "Exit code 0: it was stopped. 1: start it again later. 2: something must be put right first."

    demo = add("demo", "play in your browser, without a token")
    demo.add_argument("--port", type=int, default=0, help="the port to serve on (default: any free one)")
    demo.add_argument("--language", choices=LANGUAGES, default=DEFAULT_LANGUAGE, help="the game's language")
    about = "a lobby to join (the default), a slow game in a player's DMs, the daily, or a daily's review"
    demo.add_argument("--scene", choices=("lobby", "dm", "daily", "review"), default="lobby", help=about)

    doctor = add("doctor", "check the set-up, and say how to mend what is wrong")
    doctor.epilog = "Exit code 0: nothing stops play. 1: something does."
    doctor.add_argument("--fix", action="store_true", help='make the "Add App" button add the bot')

    verify = add("verify", "check the dice and markers of a finished game")
    verify.epilog = "Exit code 0: the record holds. 1: it does not. 2: it can't be read."
    verify.add_argument("file", type=_path, metavar="FILE", help="the record, from the game's last message")
    verify.add_argument("--fingerprint", metavar="HEX", help="the fingerprint posted at the start")

    backup = add("backup", "copy the database, also while the bot runs")
    backup.add_argument("file", type=_path, metavar="FILE", help="where to write the copy")

    restore = add("restore", "put a backup in the database's place, while the bot is stopped")
    restore.add_argument("file", type=_path, metavar="FILE", help="the backup, or - for standard input")

    for command in (run, doctor, backup, restore):
        command.add_argument("--env-file", type=_path, metavar="FILE", help="the settings (default: .env)")
    return parser


def _path(argument: str) -> Path:
    """Expand `~`, which Windows' shells never do, and others don't after `--env-file=`."""
    return Path(os.path.expanduser(argument))  # noqa: PTH111 (this one never raises)
