"""Keeping other bots off a database."""

import errno
from contextlib import AbstractContextManager
from pathlib import Path

import filelock

from cli.errors import CommandError
from engine.store import file


def lock(database: Path) -> AbstractContextManager[object]:
    """Take the database's lock, which the system releases however this process ends."""
    file.check_writable(database)
    try:
        # Not a soft lock, which is only a file: it can outlive a crash, and SQLite needs real ones too.
        return filelock.FileLock(f"{database.resolve()}.lock", fallback_to_soft=False).acquire(timeout=0)
    except filelock.Timeout:
        raise CommandError(
            f"Another Diamanten is already running on {database}. Stop that one first."
        ) from None
    except OSError as error:
        if error.errno in (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP):
            raise CommandError(f"The disk of {database} can't lock files. Use a local disk.") from None
        raise file.explain(error, database, "can't be used") from error
