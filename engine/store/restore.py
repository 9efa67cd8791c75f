"""Putting a backup in the database's place. No bot may be using the database meanwhile.

Only one step changes the database, and it is taken whole or not at all: a commit, or else a renaming.
"""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import BinaryIO

from engine.store import file


def restore(backup: Path | BinaryIO, database: Path) -> Path | None:
    """Check `backup`, and make the database a copy of it. Returns where the old one was set aside, if any.

    Raises `file.UnusableFileError`.
    """
    scratch, aside = file.beside(database, file.RESTORING), _name_for_old(database)

    def keep_old() -> None:
        """Called at the last moment, so that a restore that is killed before it leaves no copy."""
        for it in scratch.glob("old*"):
            it.rename(file.beside(aside, it.name.removeprefix("old")))

    shutil.rmtree(scratch, ignore_errors=True)
    try:
        scratch.mkdir(mode=0o700)
        if not isinstance(backup, Path):
            with (scratch / "input").open("wb") as received:
                shutil.copyfileobj(backup, received)
            backup = scratch / "input"
        _check_backup(backup, database)
        if database.exists() and database.stat().st_size:
            _copy_with_log(database, scratch / "old")
            if _write_into(database, backup, before_commit=keep_old):
                return aside
        file.back_up(backup, scratch / "new")
        with suppress(OSError, AttributeError):  # Only root may give a file away, and not on Windows.
            os.chown(scratch / "new", database.stat().st_uid, database.stat().st_gid)
        keep_old()
        (scratch / "new").replace(database.resolve())
    except (OSError, sqlite3.Error) as error:
        for suffix in ("", *file.LOGS):
            file.beside(aside, suffix).unlink(missing_ok=True)
        raise file.explain(error, database, "could not be replaced") from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    file.remove_logs(database, file.LOGS)
    return aside if aside.exists() else None


def _check_backup(backup: Path, database: Path) -> None:
    if os.path.isdir(backup):  # noqa: PTH112 (never raises)
        raise file.UnusableFileError(f"{backup} is a folder. Name the backup itself.")
    file.check(backup)
    if not backup.exists() or not backup.stat().st_size:
        raise file.UnusableFileError(f"{backup} is {'empty' if backup.exists() else 'not there'}.")
    if database.exists() and database.samefile(backup):
        raise file.UnusableFileError(f"{backup} is the database itself.")
    with backup.open("rb") as stream:
        page_size = max(int.from_bytes(stream.read(18)[16:]), 1)
    # SQLite reads the missing end of a page as zeros, which can pass for a row. 1 stands for 65536.
    if backup.stat().st_size % (2**16 if page_size == 1 else page_size):
        raise file.UnusableFileError(f"{backup} is damaged: it was cut short. Copy it again.")
    file.check_contents(backup)


def _name_for_old(database: Path) -> Path:
    name = f".replaced-{datetime.now():%Y%m%d-%H%M%S}"
    names = (file.beside(database, f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(it for it in names if not it.exists())


def _copy_with_log(database: Path, copy: Path) -> None:
    """Copy the database byte for byte, since it may be too damaged to be read."""
    for suffix in ("", "-wal" if file.can_have_wal(database) else "-journal"):
        if file.beside(database, suffix).exists():
            file.beside(copy, suffix).touch(mode=0o600)
            file.sync(shutil.copyfile(file.beside(database, suffix), file.beside(copy, suffix)))
    # Opening and closing it folds a log in, which makes it one file.
    with suppress(sqlite3.Error), closing(sqlite3.connect(copy)) as connection:
        connection.execute("PRAGMA user_version")


def _write_into(database: Path, backup: Path, before_commit: Callable[[], None]) -> bool:
    """Overwrite the database in place, since the file may be mounted in a container.

    Returns False if there is no room for that, if the file is too damaged, or if its pages have another size.
    """
    # It goes to the log first. If the file then had no room to grow, the log would keep the disk full.
    if file.free_space(database) < 2 * backup.stat().st_size - database.stat().st_size + file.FULL_BELOW:
        return False
    try:
        with (
            closing(file.connect_read_only(backup)) as source,
            closing(file.connect_alone(database)) as target,
        ):
            # The lock is taken first and kept, since `backup` would wait for it for ever.
            target.execute("PRAGMA locking_mode = EXCLUSIVE")
            target.executescript("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; COMMIT")
            source.backup(
                target, pages=1, progress=lambda _, left, __: before_commit() if left == 1 else None
            )
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in (*file.DAMAGED, sqlite3.SQLITE_READONLY):
            return False
        raise
    return True
