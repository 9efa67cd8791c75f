"""Putting a backup in the database's place. No bot may be using the database meanwhile."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from engine.store import file

_LOGS = (*file.WAL_FILES, "-journal")


def restore(backup: Path, database: Path) -> Path | None:
    """Check `backup`, and make the database a copy of it. Returns where the old one was set aside, if any.

    Raises `file.UnusableFileError`.
    """
    _check_backup(backup)
    if database.exists() and database.samefile(backup):
        raise file.UnusableFileError(f"{backup} is the database itself.")
    staged, aside = _unused_name(database, "restoring"), None
    try:
        file.back_up(backup, staged)
        if database.exists():
            aside = _set_aside(database)
        file.remove_logs(database, _LOGS)
        # In place, since the file may be mounted in a container, and must keep its owner.
        _copy(staged, database)
    except OSError as error:
        what = f"could not be replaced, and is kept as {aside}" if aside else "could not be replaced"
        raise file.explain(error, database, what) from error
    finally:
        staged.unlink(missing_ok=True)
    return aside


def _check_backup(backup: Path) -> None:
    if os.path.isdir(backup):  # noqa: PTH112 (never raises)
        raise file.UnusableFileError(f"{backup} is a folder. Name the backup itself.")
    file.check(backup)
    if not backup.exists() or not backup.stat().st_size:
        raise file.UnusableFileError(f"{backup} is {'empty' if backup.exists() else 'not there'}.")
    with backup.open("rb") as stream:
        page_size = max(int.from_bytes(stream.read(18)[16:]), 1)
    # SQLite reads the missing end of a page as zeros, which can pass for a row. 1 stands for 65536.
    if backup.stat().st_size % (2**16 if page_size == 1 else page_size):
        raise file.UnusableFileError(f"{backup} is damaged: it was cut short. Copy it again.")


def _unused_name(database: Path, ending: str) -> Path:
    name = f"{database.name}.{ending}"
    names = (database.with_name(f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(it for it in names if not it.exists())


def _set_aside(database: Path) -> Path:
    """Copy the database byte for byte, with its logs, since it may be too damaged to be read."""
    aside = _unused_name(database, f"replaced-{datetime.now():%Y%m%d-%H%M%S}")
    _copy(database, aside)
    suffix = "-wal" if file.can_have_wal(database) else "-journal"
    if file.beside(database, suffix).exists():
        _copy(file.beside(database, suffix), file.beside(aside, suffix))
    # Opening and closing it folds a log in, which makes it one file.
    with suppress(sqlite3.Error), closing(sqlite3.connect(aside)) as connection:
        connection.execute("PRAGMA user_version")
    return aside


def _copy(source: Path, target: Path) -> None:
    target.touch(mode=0o600)
    shutil.copyfile(source, target)
    file.sync(target)
