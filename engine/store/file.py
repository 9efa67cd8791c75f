"""The database as a file: recognising it, migrating it and copying it. All of this blocks."""

import os
import sqlite3
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"DIAM")
MIGRATIONS = [
    script.read_text(encoding="utf-8")
    for script in sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda script: script.name)
    if script.name.endswith(".sql")
]


class UnusableFileError(Exception):
    """The message says why, in words for whoever hosts the bot."""


def check(path: Path) -> None:
    """Refuse a file that isn't ours or is from a newer release. One that is missing or empty will do.

    This reads the header itself, since SQLite may write to a database just by opening it.
    """
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        return
    except OSError as error:
        raise UnusableFileError(f"{path} can't be read: {error.strerror}.") from error
    if not header:
        return
    if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise UnusableFileError(f"{path} is not a Diamanten database. It was left as it is.")
    _check_version(path, int.from_bytes(header[60:64]))


def prepare(path: Path) -> None:
    """Create the database or bring it up to date. An older one is first copied to a file beside it."""
    check(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the secrets of running games.
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            _migrate(connection, path)
    except (OSError, sqlite3.Error) as error:
        raise UnusableFileError(f"{path} can't be opened: {error}.") from error


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy, also while the bot runs. It takes the name `copy` only once it is whole."""
    partial = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # One file, with no log beside it.
        partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        reason = error.strerror if isinstance(error, OSError) else error
        raise UnusableFileError(f"{path} could not be copied to {copy}: {reason}.") from error


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    _check_version(path, version)
    if 0 < version < len(MIGRATIONS):
        back_up(path, path.with_name(f"{path.name}.v{version}.backup"))
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}\n;"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
    # Last, so that a new file's header is complete for `check` even after a crash.
    connection.execute("PRAGMA journal_mode = WAL")


def _check_version(path: Path, version: int) -> None:
    if version > len(MIGRATIONS):
        raise UnusableFileError(
            f"{path} is from a newer release of Diamanten (format {version}; this release knows "
            f"{len(MIGRATIONS)}). It was left as it is. Upgrade Diamanten, or restore a backup."
        )
