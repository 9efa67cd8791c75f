"""The database as a file: recognising it, checking it, migrating it and copying it. All of this blocks.

Call these only while this process has no connection to the file: on Unix, closing a file that was opened
in any other way drops SQLite's locks on it. Only `write_copy` leaves the opening to SQLite.
"""

import errno
import os
import re
import shutil
import sqlite3
import stat
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path

from engine.store import migrations
from engine.timings import HOUR, Timings

OLDEST_SQLITE = (3, 35, 5)
"""The first with RETURNING, and with a DROP COLUMN that is safe."""
APPLICATION_ID = int.from_bytes(b"DIAM")
MIGRATIONS = migrations.load()
WAL_FILES = ("-wal", "-shm")
LOGS = (*WAL_FILES, "-journal")
RESTORING = ".restore.partial"
"""The ending of the folder beside the database in which a restore keeps its unfinished copies."""
DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
FULL_BELOW = 2**20
"""With fewer free bytes than this, a disk counts as full."""

_RESTORE = "Restore a backup that is whole, with `diamanten restore FILE`."
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_PASSING_ERRNOS = (*_NO_ROOM, errno.EIO, errno.EBUSY, errno.EAGAIN, errno.ENFILE)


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
    for it in (_nearest_folder(path), path, *(beside(path, suffix) for suffix in (*WAL_FILES, ".lock"))):
        if os.access(it, os.F_OK) and not os.access(it, os.W_OK):
            raise UnusableFileError(
                f"{it} is read-only for this user, so no game could be saved. "
                "Make it writable, or set DIAMANTEN_DB to another place."
            )


def check_contents(path: Path) -> None:
    """Read a database through, and refuse it if it is damaged. A bot may be using it meanwhile."""
    try:
        with closing(connect_read_only(path)) as connection:
            _check_pages(connection, path)
    except (OSError, sqlite3.Error) as error:
        raise explain(error, path, "can't be read") from error


def free_space(path: Path) -> int:
    """Return the free bytes on the disk where the database is, or will be."""
    return shutil.disk_usage(_nearest_folder(Path(os.path.realpath(path)))).free


def prepare(path: Path, *, read_through: bool = False) -> None:
    """Create the database or bring it up to date, and prove that it can be written.

    An older one is first copied to a file beside it. With `read_through`, every page is checked for damage.
    Raises `UnusableFileError`.
    """
    check_sqlite()
    check(path)
    check_writable(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the secrets of running games.
        shutil.rmtree(beside(path, RESTORING), ignore_errors=True)
        _remove_partials(path.parent)
        with closing(connect_alone(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            _check_version(path, version)
            if read_through:
                _check_pages(connection, path, "quick_check")
        if 0 < version < len(MIGRATIONS):
            _copy_for_upgrade(path, version)
        with closing(_connect(path)) as connection:
            _migrate(connection, version)
            # SQLite opens a read-only, locked or full database without a word. Only a write finds out.
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    except (OSError, sqlite3.Error) as error:
        raise explain(error, path, "can't be written") from error


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy, also while another process runs the bot."""
    # A failing SD card turns read-only, and that is when a copy is needed most.
    is_writable = all(os.access(it, os.W_OK) for it in (path, Path(os.path.realpath(path)).parent))
    write_copy(
        path, copy, lambda it: _connect(it) if is_writable and can_have_wal(it) else connect_read_only(it)
    )


def write_copy(path: Path, copy: Path, connect: Callable[[Path], sqlite3.Connection]) -> None:
    """Copy a database through a connection. The copy takes its name only once it is whole and checked.

    It is rebuilt row by row, so it holds nothing that was deleted. A damaged database is refused.
    """
    partial = copy.with_name(f"{copy.name}.{time.time_ns()}.diamanten-partial")
    _remove_partials(copy.parent)
    try:
        partial.touch(mode=0o600)
        with closing(connect(path)) as source:
            _check_pages(source, path)
            source.execute("VACUUM INTO ?", [str(partial.absolute())])
        sync(partial)
        with closing(connect(partial)) as written:
            _check_pages(written, copy, "quick_check")
        partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        raise explain(error, path, f"could not be copied to {copy}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def upgrade_copies(path: Path) -> list[Path]:
    """Find the copies that upgrades have made of a database, whole or cut short."""
    return sorted(it for it in path.parent.iterdir() if is_upgrade_copy(it.name, of=path))


def is_upgrade_copy(name: str, *, of: Path) -> bool:
    """Whether a file beside a database has a name that is kept for an upgrade's copy of it."""
    unfinished = r"(\.\d+\.(diamanten-)?partial(-journal|-wal|-shm)?)?"
    return bool(re.fullmatch(rf"{re.escape(of.name)}\.v\d+\.backup{unfinished}", name))


def beside(path: Path, suffix: str) -> Path:
    """Name one of the files that SQLite keeps with a database, such as its "-wal"."""
    return Path(os.path.realpath(path) + suffix)


def can_have_wal(path: Path) -> bool:
    """Whether the header allows that the database uses a write-ahead log, as a damaged one may.

    A backup's doesn't. So a log beside a backup was left by the database that it was copied over.
    """
    with path.open("rb") as file:
        return file.read(20)[19:] != b"\1"


def remove_logs(path: Path, suffixes: Iterable[str]) -> None:
    """Remove SQLite's logs of a database that has been replaced, which it would apply to the new one."""
    for suffix in suffixes:
        beside(path, suffix).unlink(missing_ok=True)


def sync(path: Path) -> None:
    """Wait until a file is really on the disk."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def explain(error: OSError | sqlite3.Error, path: Path, what: str) -> UnusableFileError:
    """Put an error in words for the host, as a `TemporaryFileError` if it may pass by itself."""
    failure = f"{path} {what}"
    if isinstance(error, OSError):
        kind = TemporaryFileError if error.errno in _PASSING_ERRNOS else UnusableFileError
        return kind(f"{failure}: {error.strerror}.")
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest of the code only gives detail.
    if code in _LOCKED:
        return TemporaryFileError(f"{failure}: another program has it locked.")
    if code in DAMAGED:
        return UnusableFileError(f"{failure}: it is damaged. {_RESTORE}")
    if code == sqlite3.SQLITE_FULL or (code == sqlite3.SQLITE_CANTOPEN and free_space(path) < FULL_BELOW):
        return TemporaryFileError(f"{failure}: the disk is full.")
    if code == sqlite3.SQLITE_IOERR:
        return TemporaryFileError(f"{failure}: the disk is full or failing ({error}).")
    return UnusableFileError(f"{failure}: {error}.")


def connect_alone(path: Path) -> sqlite3.Connection:
    """Open a database that no bot is using, without the log of any that it was copied over."""
    if not can_have_wal(path):
        remove_logs(path, WAL_FILES)
    return _connect(path)


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=Timings.database_busy, isolation_level=None)


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Open a database without creating any file beside it."""
    path = Path(os.path.realpath(path))
    # With no write-ahead log, nobody has it open. Even a reader would create one, unless it is "immutable".
    mode = "mode=ro" if beside(path, "-wal").exists() and can_have_wal(path) else "immutable=1"
    return sqlite3.connect(f"{path.as_uri()}?{mode}", timeout=Timings.database_busy, uri=True)


def _nearest_folder(path: Path) -> Path:
    """Return the folder of an absolute path, or the nearest above it that exists."""
    return next((it for it in path.parents if os.access(it, os.F_OK)), path.parent)


def _check_pages(connection: sqlite3.Connection, path: Path, pragma: str = "integrity_check") -> None:
    """Refuse a damaged database, and name the tables that the damage is in.

    "quick_check" saves time by not comparing the indexes with their tables.
    """
    if _is_sound(connection, f"{pragma}(1)"):
        return
    tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    damaged = [it for it in tables if it.isidentifier() and not _is_sound(connection, f"{pragma}({it})")]
    where = f" where it keeps its {', '.join(damaged)}" if damaged else ""
    raise UnusableFileError(f"{path} is damaged{where}. {_RESTORE}")


def _is_sound(connection: sqlite3.Connection, pragma: str) -> bool:
    try:
        return bool(connection.execute(f"PRAGMA {pragma}").fetchall() == [("ok",)])
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in DAMAGED:
            return False
        raise


def _remove_partials(folder: Path) -> None:
    """Remove what killed backups have left. One that was written to within the hour may be under way."""
    with suppress(OSError):
        for it in folder.glob("*.diamanten-partial*"):
            if it.stat().st_mtime < time.time() - HOUR:
                it.unlink()


def _copy_for_upgrade(path: Path, version: int) -> None:
    for other in upgrade_copies(path):
        if other.suffix != ".backup":  # An earlier try was killed.
            other.unlink()
    back_up(path, path.with_name(f"{path.name}.v{version}.backup"))


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    if steps := MIGRATIONS[version:]:
        connection.execute("PRAGMA secure_delete = ON")
        # In one transaction, so that a try after a crash begins from the same format and makes the same copy.
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for step in steps:
                migrations.run(step, connection)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    # Last, so that a new file's header is complete for `check` even after a crash.
    connection.execute("PRAGMA journal_mode = WAL")


def _check_version(path: Path, version: int) -> None:
    if version > len(MIGRATIONS):
        raise UnusableFileError(
            f"{path} is from a newer release of Diamanten (format {version}; this release knows "
            f"{len(MIGRATIONS)}). It was left as it is. Upgrade Diamanten, or restore a backup."
        )
