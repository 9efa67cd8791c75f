"""The `diamanten` command, for whoever hosts the bot."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from bot import Settings, SettingsError, create_bot
from cli.backup import backup
from cli.demo import demo
from cli.errors import UNUSABLE, ComplaintError
from cli.run import run
from cli.textfile import UnreadableError
from cli.verify import verify
from cogs.client import Diamanten
from engine.store import file
from locales import LANGUAGES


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
