"""The two connections: one that a single writer at a time holds, and one for everyone's reads."""

import asyncio
import contextvars
import logging
import math
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from threading import Thread
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import aiosqlite

from engine.errors import StoreError
from engine.store import file
from engine.timings import DAY, HOUR, Seconds

log = logging.getLogger(__name__)

T = TypeVar("T")
Values = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Values]

CHECKPOINT_AFTER: Seconds = 1
"""How long a write stays only in the write-ahead log. After that, the database file alone has it."""
REBUILT_AT_ONCE = 100 * 10**6
"""In bytes. Every move waits for a rebuild, so a larger file's is put off until `QUIET_HOUR`, by UTC."""
QUIET_HOUR = 2 * HOUR
OWE_REBUILD = "INSERT INTO owed_rebuild VALUES (?)"
"""Goes in the transaction that deletes someone's data, with the time."""


class Database:
    """Runs SQL off the event loop. Every failure of SQLite's is raised as `StoreError`."""

    _reader: aiosqlite.Connection
    _writer: aiosqlite.Connection

    def __init__(self, path: Path, busy_timeout: Seconds) -> None:
        self.path = path
        self._timeout = busy_timeout
        self._connections: list[aiosqlite.Connection] = []
        self._write_lock = asyncio.Lock()
        self._failures = 0
        self._checkpointing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Create or migrate the file, and connect to it. Raises `file.UnusableFileError` if it won't do."""
        await asyncio.to_thread(file.prepare, self.path)
        self._reader = await self._connect("PRAGMA query_only = ON")
        self._writer = await self._connect("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        self._checkpoint_soon()  # Another program's reading may have kept a crash's log from being emptied.

    async def close(self) -> None:
        """Close both connections, once the write in hand is done."""
        async with self._write_lock:
            if self._checkpointing:
                self._checkpointing.cancel()
            while self._connections:
                await self._connections.pop().close()

    async def read(self, sql: str, values: Values = ()) -> list[sqlite3.Row]:
        """Run a query, and return its rows. It never waits for a write."""
        return (await self.read_all((sql, values)))[0]

    async def read_all(self, *queries: Statement) -> list[list[sqlite3.Row]]:
        """Run some queries on the database as it is at one moment, and return the rows of each."""
        self._require_open()
        try:
            return await _call(self._reader, partial(_in_transaction, "BEGIN", partial(run_all, queries)))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def read_ids(self, sql: str, values: Values = ()) -> list[int]:
        """Run a query of one column, and return its values."""
        return [value for (value,) in await self.read(sql, values)]

    async def read_value(self, sql: str, values: Values = ()) -> Any:
        """Run a query, and return its first value, or None if it has no rows."""
        return next((row[0] for row in await self.read(sql, values)), None)

    async def write(self, sql: str, values: Values = ()) -> list[sqlite3.Row]:
        """Run one statement, which is a transaction by itself."""
        return await self._write(lambda it: it.execute(sql, values).fetchall())

    async def write_all(self, *statements: Statement) -> None:
        """Run statements as one transaction."""
        await self.transact(partial(run_all, statements))

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Call `work` in the writer's thread, and save all that it writes or, if it raises, none of it."""
        return await self._write(partial(_in_transaction, "BEGIN IMMEDIATE", work))

    async def rebuild(self, now: Seconds) -> Seconds | None:
        """Rebuild the file if that is owed and due, and return when to call this again if it is still owed.

        `secure_delete` zeroes a deleted row, but not the copies that SQLite left when it moved the row.
        """
        try:
            # Not through `_write`, where a failure would also fail the moves that are waiting.
            async with self._write_lock:
                self._require_open()
                due_at = await self._rebuild_if_due(now)
        except (sqlite3.Error, OSError) as error:
            log.warning("The database can't be rebuilt to clear deleted data (%s). Next try in 1 h", error)
            due_at = now + HOUR
        # On the reader, or one of our own reads might be under way and hold the log up.
        if not await self._checkpoint(self._reader):
            self._checkpoint_soon()
        return due_at

    async def _rebuild_if_due(self, now: Seconds) -> Seconds | None:
        ((since, size),) = await self._writer.execute_fetchall(
            "SELECT (SELECT min(since) FROM owed_rebuild), page_count * page_size "
            "FROM pragma_page_count, pragma_page_size"
        )
        if since is None:
            return None
        due_at: Seconds = QUIET_HOUR + DAY * math.ceil((since - QUIET_HOUR) / DAY)
        if size > REBUILT_AT_ONCE and now < due_at <= now + DAY:  # Any later, and the clock was wrong.
            return due_at
        # SQLite makes a temporary copy, and writes that to the log.
        if file.free_space(self.path) < (needed := 2 * size + file.FULL_BELOW):
            raise OSError(f"that needs {needed // 2**20 + 1} MiB of free space")
        # The system's temporary folder may be small, held in memory, or not encrypted.
        folder = str(self.path.resolve().parent).replace("'", "''")
        try:
            await self._writer.execute(f"PRAGMA temp_store_directory = '{folder}'")
            await self._writer.executescript("VACUUM; DELETE FROM owed_rebuild")
        except asyncio.CancelledError:
            await self._writer.interrupt()  # Or the bot could not stop until it was done.
            raise
        return None

    def _checkpoint_soon(self) -> None:
        if self._checkpointing is None or self._checkpointing.done():
            # In a context of its own, since it is no part of the request that happened to write first.
            self._checkpointing = contextvars.Context().run(asyncio.create_task, self._keep_checkpointing())

    async def _keep_checkpointing(self) -> None:
        await asyncio.sleep(CHECKPOINT_AFTER)
        while not await self._checkpoint(self._writer):
            await asyncio.sleep(CHECKPOINT_AFTER)

    async def _checkpoint(self, connection: aiosqlite.Connection) -> bool:
        """Move the write-ahead log into the database file, and empty it. Says whether that was done."""
        async with self._write_lock:
            self._require_open()
            try:
                return await _call(connection, _empty_log)
            except sqlite3.Error:
                return False

    async def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        failures = self._failures
        async with self._write_lock:
            self._require_open()
            # A write failed while this one was queued. Fail too, or each in the queue would wait in turn
            # for the same locked database.
            if self._failures != failures:
                raise StoreError("the write before this one failed")
            try:
                result = await _call(self._writer, work)
            except sqlite3.Error as error:
                if isinstance(error, sqlite3.OperationalError):
                    self._failures += 1
                raise StoreError(str(error)) from error
            self._checkpoint_soon()
            return result

    def _require_open(self) -> None:
        if not self._connections:
            raise StoreError("it is closed")

    async def _connect(self, pragmas: str) -> aiosqlite.Connection:
        connect = partial(aiosqlite.connect, isolation_level=None, factory=_Connection)
        # Made by a daemon, its thread is one too. Otherwise a script that never closes the bot never ends.
        made: list[aiosqlite.Connection] = []
        maker = Thread(target=lambda: made.append(connect(self.path, timeout=self._timeout)), daemon=True)
        maker.start()
        maker.join()
        self._connections.append(connection := await made[0])
        connection.row_factory = sqlite3.Row
        # FULL syncs at every commit, so that a power cut loses nothing that was confirmed.
        await connection.executescript(f"PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; {pragmas}")
        return connection


class Queries:
    """The base of the queries on each kind of thing."""

    def __init__(self, database: Database) -> None:
        self._db = database


class _Connection(sqlite3.Connection):
    """Takes a function in place of a statement, so that a whole transaction is one trip to its thread.

    Each trip waits for a turn of the event loop. With one for each statement, the one writer would stand idle
    for most of a move while all other games wait.
    """

    def execute(self, sql: Any, values: Any = (), /) -> Any:
        return SimpleNamespace(fetchall=partial(sql, self)) if callable(sql) else super().execute(sql, values)


async def _call(connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    return cast(T, await connection.execute_fetchall(cast(str, work)))


def run_all(statements: Iterable[Statement], connection: sqlite3.Connection) -> list[list[sqlite3.Row]]:
    """Run statements within a transaction, and return the rows of each."""
    return [connection.execute(*it).fetchall() for it in statements]


def _in_transaction(begin: str, work: Callable[[sqlite3.Connection], T], connection: sqlite3.Connection) -> T:
    with connection:  # Commits, or rolls back.
        connection.execute(begin)
        return work(connection)


def _empty_log(connection: sqlite3.Connection) -> bool:
    """Checkpoint without waiting for a reader, since every move would wait as well."""
    (timeout,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        is_blocked, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        connection.execute(f"PRAGMA busy_timeout = {timeout}")
    return not is_blocked
