"""`diamanten backup`: copy the database."""

import os
from pathlib import Path

from cli.env_file import load_settings
from cli.errors import CommandError
from engine.store import file


def backup(copy: Path, env_file: Path | None) -> int:
    """Copy the database that the settings name to the new file `copy`, and return the exit code."""
    database = load_settings(env_file).settings.database
    try:
        file.check(database)
        if not database.exists():
            raise CommandError(
                f"There is no database at {database}. Is DIAMANTEN_DB set as it is for the bot?"
            )
        if os.access(copy, os.F_OK):
            raise CommandError(f"{copy} already exists. Choose a new name for the copy.")
        file.back_up(database, copy)
    except file.UnusableFileError as error:
        raise CommandError(str(error)) from error
    print(f"Copied {database} to {copy}.")
    return 0
