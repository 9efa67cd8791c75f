"""`diamanten demo`: play in a browser, without a token."""

import argparse
import asyncio

from bot import Settings
from cli.errors import ComplaintError
from cli.logs import set_up_logging


def demo(arguments: argparse.Namespace) -> int:
    try:
        from cli.preview import serve_demo
    except ModuleNotFoundError as error:
        raise ComplaintError(
            f"The demo needs {error.name}: install Diamanten with its [demo] extra."
        ) from None
    if not 0 <= arguments.port <= 65535:
        raise ComplaintError("The port must be between 0 and 65535.")
    set_up_logging("WARNING", token=None)
    try:
        asyncio.run(
            serve_demo(lambda path: arguments.create_bot(Settings(path)), arguments.port, arguments.language)
        )
    except OSError as error:
        raise ComplaintError(f"The demo could not start: {error}") from None
    return 0
