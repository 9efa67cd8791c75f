"""The numbered steps from one format of the database to the next. A released one is never edited.

A step is an SQL script, or a module with a function `migrate` that uses nothing of today's code.
"""

import re
import sqlite3
from collections.abc import Callable
from importlib import import_module
from importlib.resources import files

Step = str | Callable[[sqlite3.Connection], None]


def load() -> list[Step]:
    """Every step, in order."""
    steps: list[Step] = []
    for file in sorted(files(__package__).iterdir(), key=lambda it: it.name):
        # Not what a system or a sync program leaves beside them, such as "._001_first.sql".
        if re.fullmatch(r"\d{3}_\w+\.sql", file.name):
            steps.append(file.read_text(encoding="utf-8"))
        elif re.fullmatch(r"\d{3}_\w+\.py", file.name):
            steps.append(import_module(f"{__package__}.{file.name.removesuffix('.py')}").migrate)
    return steps


def run(step: Step, connection: sqlite3.Connection) -> None:
    """Take a step within the open transaction, which `executescript` would commit."""
    if not isinstance(step, str):
        return step(connection)
    statement = ""
    for piece in step.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            connection.execute(statement)
            statement = ""
    return None
