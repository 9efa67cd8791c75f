"""Every use of aiosqlite's private names, each with its reason. Check them when upgrading aiosqlite."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

import aiosqlite

T = TypeVar("T")


async def run_in_thread(connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    """Call `work` with the underlying connection, in one trip to the connection's thread.

    The public methods make a trip for each statement, and each trip waits for a turn of the event loop.
    When the loop is busy, the one writer then stands idle for most of a move while all other games wait.
    """
    result: T = await connection._execute(work, connection._conn)  # type: ignore[no-untyped-call]
    return result


def make_daemon(connection: aiosqlite.Connection) -> None:
    """Let the program exit although the connection is open. Call it before the connection is awaited.

    Otherwise Python waits for the connection's thread, and a script that never closes the bot never ends.
    """
    connection._thread.daemon = True
