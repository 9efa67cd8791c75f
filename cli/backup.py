"""`diamanten backup`: copy the database."""

import argparse
import os

from cli.env_file import load_settings
from cli.errors import ComplaintError
from engine.store import file


def backup(arguments: argparse.Namespace) -> int:
    database, copy = load_settings(arguments)[1].database, arguments.file
    file.check(database)
    if not database.exists():
        raise ComplaintError(f"There is no database at {database}. Is DIAMANTEN_DB set as it is for the bot?")
    if os.access(copy, os.F_OK):
        raise ComplaintError(f"{copy} already exists. Choose a new name for the copy.")
    file.back_up(database, copy)
    print(f"Copied {database} to {copy}.")
    return 0
