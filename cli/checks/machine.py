"""Checks of the host's machine: Python, SQLite, the settings and the database. They change nothing."""

import os
import platform
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from cli.checks import Finding, problem
from cli.env_file import LoadedSettings
from cli.logs import log_file
from cli.version import __version__
from engine.store import Store, file
from engine.store.backups import copies
from engine.table.account import Notify
from engine.timings import HOUR

LOW_SPACE = 100 * 2**20
STALE_BACKUP = 30
"""In hours."""


def python() -> Finding:
    """Name the versions in use. A Python that is too old can't install Diamanten, or get this far."""
    name = f"{platform.python_version()} on {platform.system()}"
    return Finding("Python", f"{name}, with Diamanten {__version__}")


async def sqlite() -> Finding:
    """Create, open and write to a scratch database, with the code that `run` uses."""
    try:
        with TemporaryDirectory(prefix="diamanten-doctor-", ignore_cleanup_errors=True) as folder:
            store = Store(Path(folder) / "scratch.db")
            try:
                await store.database.open()
                await store.users.set_notify(1, Notify.OFF)
            finally:
                await store.database.close()
    except file.UnusableFileError as error:
        return problem("SQLite", str(error), stops_play=True)
    except Exception as error:
        text = f"A scratch database can't be opened ({type(error).__name__}: {error}). Try another Python."
        return problem("SQLite", text, stops_play=True)
    return Finding("SQLite", f"{sqlite3.sqlite_version}, and a scratch database works")


def settings_warnings(loaded: LoadedSettings) -> Iterator[Finding]:
    """Yield what looked like a slip in settings that can still be used."""
    for warning in loaded.warnings:
        yield problem("Settings", warning)


def database(path: Path) -> Finding:
    """Check that the database is ours, whole and writable, or else that it can be created."""
    try:
        file.check(path)
        file.check_writable(path)
        if not path.exists():
            return Finding("Database", f"{path} will be created at the first start")
        file.check_contents(path)
    except file.UnusableFileError as error:
        return problem("Database", str(error), stops_play=True)
    return Finding("Database", f"{path} is readable, writable and undamaged")


def free_space(database: Path) -> Finding:
    """Check that the database's disk has room."""
    try:
        free = file.free_space(database)
    except OSError as error:
        text = f"It can't be measured ({error.strerror}). Check DIAMANTEN_DB."
        return problem("Free space", text)
    if free < LOW_SPACE:
        text = f"Only {free // 2**20} MiB is left, and no move can be made on a full disk. Free some space."
        return problem("Free space", text, stops_play=free < file.FULL_BELOW)
    return Finding("Free space", f"{free / 2**30:.1f} GiB")


def backups(database: Path, folder: Path | None) -> Finding:
    """Say how old the newest of the bot's own backups is."""
    if folder is None:
        return Finding(
            "Backups", "none are made by themselves. Set DIAMANTEN_BACKUPS to a folder for one a day"
        )
    try:
        made = [it.stat().st_mtime for it in copies(database, folder)] if folder.exists() else []
    except OSError as error:
        return problem("Backups", f"{folder} can't be read ({error.strerror}). Check its owner.")
    nearest = folder if folder.exists() or folder.is_symlink() else folder.parent
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        return problem("Backups", f"{folder} can't be written. Make it, or make it writable.")
    if not made:
        return Finding("Backups", f"none yet in {folder}. The bot makes one when it starts")
    hours = (time.time() - max(made)) / HOUR
    text = f"the newest of {len(made)} in {folder} is {hours:.0f} hours old"
    if hours > STALE_BACKUP:
        return problem("Backups", f"{text}. Is the bot running? Its log names any failure.")
    return Finding("Backups", text)


def log(database: Path) -> Finding:
    """Check that the log beside the database can be written."""
    path = log_file(database)
    if os.access(path, os.F_OK) and not (os.access(path, os.W_OK) and path.is_file()):
        return problem("Log", f"{path} can't be written. Remove it, or make it writable.")
    return Finding("Log", str(path))
