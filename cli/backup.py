"""`diamanten backup` and `diamanten restore`: copy the database, and put a copy back."""

import os
import signal
import sys
from pathlib import Path

from cli.env_file import load_settings
from cli.errors import CommandError
from cli.system import lock, on_stop
from engine.store import file
from engine.store.restore import restore as put_back


@on_stop(signal.default_int_handler)  # So that SIGTERM leaves no unfinished copy either.
def backup(copy: Path, env_file: Path | None) -> int:
    """Copy the database that the settings name to the new file `copy`, and return the exit code."""
    database = load_settings(env_file).settings.database
    try:
        file.check(database)
        if not database.exists() or not database.stat().st_size:
            raise CommandError(
                f"There is no database at {database}. Is DIAMANTEN_DB set as it is for the bot?"
            )
        if os.access(copy, os.F_OK):
            raise CommandError(f"{copy} already exists. Choose a new name for the copy.")
        if file.is_upgrade_copy(copy.name, of=database):
            raise CommandError(f"{copy.name} is the name of a copy that the bot removes. Choose another.")
        file.back_up(database, copy)
    except file.UnusableFileError as error:
        raise CommandError(str(error)) from error
    print(f"Copied {database} to {copy}.")
    return 0


@on_stop(signal.default_int_handler)
def restore(copy: Path, env_file: Path | None) -> int:
    """Put `copy` in the place of the database that the settings name, and return the exit code."""
    database = load_settings(env_file).settings.database
    if copy == Path("-") and sys.stdin is None:
        raise CommandError("Standard input is closed. Nothing was restored.")
    try:
        with lock(database):
            aside = put_back(sys.stdin.buffer if copy == Path("-") else copy, database)
    except file.UnusableFileError as error:
        why = str(error).replace(str(file.beside(database, file.RESTORING) / "input"), "Standard input")
        raise CommandError(f"{why} Nothing was restored.") from error
    print(f"Restored {database}.")
    if aside:
        print(f"The database that was there is now {aside}. Delete it once you don't need it.")
    print("Anyone who has used /forgetme since the copy was made is back in it, and must use it again.")
    return 0
