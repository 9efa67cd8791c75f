"""The database as a file: recognising it, migrating it and copying it. All of this blocks.

Call these only while this process has no connection to the file: on Unix, closing a file that was opened
in any other way drops SQLite's locks on it.
"""

import errno
import os
import re
import shutil
import sqlite3
import stat
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path

from engine.timings import Timings

OLDEST_SQLITE = (3, 35)
"""The first with RETURNING, and with ON CONFLICT that names no column."""
APPLICATION_ID = int.from_bytes(b"DIAM")
MIGRATIONS = [
    script.read_text(encoding="utf-8")
    for script in sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda script: script.name)
    # Not what a system or a sync program leaves beside them, such as "._001_first.sql".
    if re.fullmatch(r"\d{3}_\w+\.sql", script.name)
]
FULL_BELOW = 2**20
"""With fewer free bytes than this, a disk counts as full."""

_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PASSING_ERRNOS = (
    errno.ENOSPC,
    errno.EDQUOT,
    errno.EFBIG,
    errno.EIO,
    errno.EBUSY,
    errno.EAGAIN,
    errno.ENFILE,
)


class UnusableFileError(Exception):
    """The database can't be used. The message says why, in words for whoever hosts the bot."""


class TemporaryFileError(UnusableFileError):
    """The database can't be used just now, as when it is locked or its disk is full. Try again later."""


def check_sqlite() -> None:
    """Refuse an SQLite that is too old. It would create the database, and then fail to save any game."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        found, needed = (".".join(map(str, it)) for it in (sqlite3.sqlite_version_info, OLDEST_SQLITE))
        raise UnusableFileError(
            f"This Python has SQLite {found}, and Diamanten needs {needed} or later. "
            "Use a Python that brings its own, such as uv's or conda-forge's, or the Docker image."
        )


def check(path: Path) -> None:
    """Refuse a file that isn't ours or is from a newer release. One that is missing or empty will do.

    This reads the header itself, since SQLite may write to a database just by opening it.
    """
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise UnusableFileError(f"{path} is not an ordinary file. Set DIAMANTEN_DB to another path.")
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        return
    except OSError as error:
        raise explain(error, path, "can't be read") from error
    if not header:
        return
    if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise UnusableFileError(f"{path} is not a Diamanten database. It was left as it is.")
    _check_version(path, int.from_bytes(header[60:64]))


def check_writable(path: Path) -> None:
    """Refuse a database if it, its folder or one of the files kept beside it is read-only."""
    path = Path(os.path.realpath(path))
    beside = (path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm", ".lock"))
    for it in (_nearest_folder(path), *beside):
        if os.access(it, os.F_OK) and not os.access(it, os.W_OK):
            raise UnusableFileError(
                f"{it} is read-only for this user, so no game could be saved. "
                "Make it writable, or set DIAMANTEN_DB to another place."
            )


def check_contents(path: Path) -> None:
    """Read a database through, and refuse it if it is damaged. A bot may be using it meanwhile."""
    try:
        with closing(_connect_read_only(path)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise explain(error, path, "can't be read") from error
    if verdict != "ok":
        raise UnusableFileError(f"{path} is damaged. Restore a backup.")


def free_space(path: Path) -> int:
    """Return the free bytes on the disk where the database is, or will be."""
    return shutil.disk_usage(_nearest_folder(Path(os.path.realpath(path)))).free


def prepare(path: Path) -> None:
    """Create the database or bring it up to date, and prove that it can be written.

    An older one is first copied to a file beside it. Raises `UnusableFileError`.
    """
    check_sqlite()
    check(path)
    check_writable(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the secrets of running games.
        connection = sqlite3.connect(path, timeout=Timings.database_busy, isolation_level=None)
        with closing(connection):
            _migrate(connection, path)
            # SQLite opens a read-only, locked or full database without a word. Only a write finds out.
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    except (OSError, sqlite3.Error) as error:
        raise explain(error, path, "can't be written") from error


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy, also while the bot runs. It takes the name `copy` only once it is whole."""
    partial = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
    # A failing SD card turns read-only, and that is when a copy is needed most.
    is_writable = os.access(Path(os.path.realpath(path)).parent, os.W_OK)
    connect = sqlite3.connect if is_writable else _connect_read_only
    try:
        partial.touch(mode=0o600)
        with closing(connect(path)) as source, closing(sqlite3.connect(partial)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # One file, with no log beside it.
        partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        raise explain(error, path, f"could not be copied to {copy}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def explain(error: OSError | sqlite3.Error, path: Path, what: str) -> UnusableFileError:
    """Put an error in words for the host, as a `TemporaryFileError` if it may pass by itself."""
    failure = f"{path} {what}"
    if isinstance(error, OSError):
        kind = TemporaryFileError if error.errno in _PASSING_ERRNOS else UnusableFileError
        return kind(f"{failure}: {error.strerror}.")
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest of the code only gives detail.
    if code in _LOCKED:
        return TemporaryFileError(f"{failure}: another program has it locked.")
    if code in _DAMAGED:
        return UnusableFileError(f"{failure}: it is damaged. Restore a backup.")
    if code == sqlite3.SQLITE_FULL or (code == sqlite3.SQLITE_CANTOPEN and free_space(path) < FULL_BELOW):
        return TemporaryFileError(f"{failure}: the disk is full.")
    if code == sqlite3.SQLITE_IOERR:
        return TemporaryFileError(f"{failure}: the disk is full or failing ({error}).")
    return UnusableFileError(f"{failure}: {error}.")


def _connect_read_only(path: Path) -> sqlite3.Connection:
    """Open a database without creating any file beside it."""
    path = Path(os.path.realpath(path))
    # With no write-ahead log, nobody has it open. Even a reader would create one, unless it is "immutable".
    mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    return sqlite3.connect(f"{path.as_uri()}?{mode}", timeout=Timings.database_busy, uri=True)


def _nearest_folder(path: Path) -> Path:
    """Return the folder of an absolute path, or the nearest above it that exists."""
    return next((it for it in path.parents if os.access(it, os.F_OK)), path.parent)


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
