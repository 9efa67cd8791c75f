"""The two connections: one that a single writer at a time holds, and one for everyone's reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from engine.errors import StoreError
from engine.store import file
from engine.timings import Seconds

Values = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Values]


class Database:
    _reader: aiosqlite.Connection
    _writer: aiosqlite.Connection

    def __init__(self, path: Path, busy_timeout: Seconds) -> None:
        self.path = path
        self._busy_timeout = busy_timeout
        self._connections: list[aiosqlite.Connection] = []
        self._write_lock = asyncio.Lock()
        self._failures = 0

    async def open(self) -> None:
        """Raises `file.UnusableFileError` if the file won't do."""
        await asyncio.to_thread(file.prepare, self.path)
        self._reader = await self._connect("PRAGMA query_only = ON")
        # FULL syncs at every commit, so that a power cut loses nothing that was confirmed.
        self._writer = await self._connect(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )

    async def close(self) -> None:
        async with self._write_lock:
            while self._connections:
                await self._connections.pop().close()

    async def read(self, sql: str, values: Values = ()) -> list[sqlite3.Row]:
        self._require_open()
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def read_ids(self, sql: str, values: Values = ()) -> list[int]:
        """The one column of a query's rows."""
        return [value for (value,) in await self.read(sql, values)]

    async def write(self, sql: str, values: Values = ()) -> list[sqlite3.Row]:
        """Run one statement, which is a transaction by itself."""
        async with self._writing() as writer:
            return list(await writer.execute_fetchall(sql, values))

    async def write_all(self, statements: Sequence[Statement]) -> bool:
        """Run statements as one transaction, but only if the first changes a row. Says whether it did.

        It takes one trip to the writer's thread. With a trip for each statement, a busy event loop would
        keep the writer idle for most of every move, and all other games waiting for it.
        """
        async with self._writing() as writer:
            # aiosqlite has no public way to run a function in its thread.
            return bool(await writer._execute(_run_all, writer._conn, statements))  # type: ignore[no-untyped-call]

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """All that the block writes is saved, or none of it. It must wait for nothing but the database."""
        async with self._writing() as writer:
            try:
                await writer.execute_fetchall("BEGIN IMMEDIATE")
                yield writer
                await writer.commit()
            except BaseException:
                await writer.rollback()
                raise

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[aiosqlite.Connection]:
        """Tasks that share a connection share its transaction, so they take turns with it."""
        failures = self._failures
        async with self._write_lock:
            self._require_open()
            # Or else everyone in line would wait out the same locked database, one after another.
            if self._failures != failures:
                raise StoreError("the write before this one failed")
            try:
                yield self._writer
            except sqlite3.Error as error:
                self._failures += isinstance(error, sqlite3.OperationalError)
                raise StoreError(str(error)) from error

    def _require_open(self) -> None:
        if not self._connections:
            raise StoreError("it is closed")

    async def _connect(self, pragmas: str) -> aiosqlite.Connection:
        connection = aiosqlite.connect(self.path, isolation_level=None, timeout=self._busy_timeout)
        # Its thread would keep a program that never closes the bot from exiting.
        getattr(connection, "_thread", connection).daemon = True  # type: ignore[union-attr]
        self._connections.append(await connection)
        connection.row_factory = sqlite3.Row
        await connection.executescript(pragmas)
        return connection


def _run_all(connection: sqlite3.Connection, statements: Sequence[Statement]) -> bool:
    first, *rest = statements
    with connection:  # Commits, or rolls back.
        connection.execute("BEGIN IMMEDIATE")
        if not connection.execute(*first).rowcount:
            return False
        for statement in rest:
            connection.execute(*statement)
    return True
