"""Keeping other bots off a database."""

from contextlib import AbstractContextManager
from pathlib import Path

import filelock

from cli.errors import CommandError
from engine.store import file


def lock(database: Path) -> AbstractContextManager[object]:
    """Take the database's lock, which the system releases however this process ends."""
    file.check_writable(database)
    try:
        return filelock.FileLock(f"{database.resolve()}.lock").acquire(timeout=0)
    except filelock.Timeout:
        raise CommandError(
            f"Another Diamanten is already running on {database}. Stop that one first."
        ) from None
    except NotImplementedError:
        raise CommandError(f"The disk of {database} can't lock files. Use a local disk.") from None
    except OSError as error:
        raise file.explain(error, database, "can't be used") from error
