"""The copies that the running bot makes of its own database, one for each day."""

import asyncio
import logging
import re
import sqlite3
import threading
from datetime import date
from pathlib import Path

from engine.store import file
from engine.timings import Timings

log = logging.getLogger(__name__)

KEPT = 7
_STEPS_BETWEEN_LOOKS = 10_000


def copies(database: Path, folder: Path) -> list[Path]:
    """Those of a folder's files that the bot has made of a database, the oldest first. Raises `OSError`."""
    own = re.compile(rf"{re.escape(database.name)}\.daily-\d{{4}}-\d\d-\d\d\.backup")
    return sorted(it for it in folder.iterdir() if own.fullmatch(it.name))


async def make(database: Path, folder: Path, day: date) -> bool:
    """See that a day has its copy, and remove the oldest. A failure is logged, and gives False."""
    stop = threading.Event()
    try:
        await asyncio.to_thread(_make, database, folder / f"{database.name}.daily-{day}.backup", stop)
    except (OSError, file.UnusableFileError) as error:
        log.error("The daily backup to %s failed, and will be tried again (%s)", folder, error)
        return False
    finally:
        stop.set()  # If the bot is stopping, it must not wait for the copy.
    return True


def _make(database: Path, copy: Path, stop: threading.Event) -> None:
    def connect(path: Path) -> sqlite3.Connection:
        connection = sqlite3.connect(path, timeout=Timings.database_busy, isolation_level=None)
        connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
        return connection

    # Without its parents: if those are missing, a drive is probably not mounted.
    copy.parent.mkdir(mode=0o700, exist_ok=True)
    if not copy.exists() or not copy.stat().st_size:
        file.write_copy(database, copy, connect)
        log.info("Made the backup %s", copy)
    for old in [it for it in copies(database, copy.parent) if it != copy][: 1 - KEPT]:
        old.unlink()
