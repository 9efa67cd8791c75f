"""The outbox: every job that is owed, and when. And the messages that games keep true."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from engine.store.database import Database, Queries, Statement
from engine.table.change import JobRow, MessageRow, Owner, Planned
from engine.timings import Seconds

_OF_OWNER = "scope = :scope AND owner = :id"
_THIS_ROW = f"{_OF_OWNER} AND serial = :serial"
_IS_FREE = """NOT EXISTS (
    SELECT 1 FROM outbox AS first WHERE (first.scope, first.owner) = (outbox.scope, outbox.owner)
    AND first.kind != outbox.kind AND outbox.after IN (first.kind, 'all')
)"""
# Nothing is owed to a game that has just been deleted, or to someone who has just been forgotten.
_OWE = """
    INSERT INTO outbox SELECT :scope, :id, :kind, :key, :due_at, :payload, :after, :user_id, :tries, random()
    WHERE (:scope != 'game' OR EXISTS (SELECT 1 FROM games WHERE id = :id)) AND (
        :user_id IS NULL OR NOT :tries OR EXISTS (SELECT 1 FROM users WHERE id = :user_id)
        OR EXISTS (SELECT 1 FROM players WHERE user_id = :user_id)
    ) ON CONFLICT DO UPDATE SET due_at = :due_at, serial = random()
"""
_NOTE_MESSAGE = """
    UPDATE messages SET channel_id = :channel_id, message_id = :message_id, nonce = :nonce,
    in_doubt = :in_doubt, shown = :shown, picture = :picture WHERE id = :id RETURNING 1
"""


class Outbox(Queries):
    """Reads and writes the `outbox` and `messages` tables. A game's new rows are saved with its change."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.wake_at: Callable[[Seconds | None], None] = lambda moment: None
        """Told of each moment at which something falls due. The outbox's loop puts its own function here."""

    async def due(self, now: Seconds, limit: int) -> tuple[list[Owner], Seconds | None]:
        """Those who have a job due, and the first later moment at which one has.

        The latest to fall due come first, so that a backlog holds up no live game's DM.
        """
        *found, (_, later) = await self._db.read(
            f"""
            SELECT * FROM (
                SELECT DISTINCT scope, owner FROM outbox INDEXED BY outbox_due
                WHERE due_at <= :now AND {_IS_FREE} ORDER BY due_at DESC LIMIT :limit
            ) UNION ALL SELECT NULL, min(due_at) FROM outbox WHERE due_at > :now
            """,
            {"now": now, "limit": limit},
        )
        return [Owner(*it) for it in found], later

    async def due_in(self, owner: Owner, now: Seconds) -> list[JobRow]:
        """An owner's jobs that are due, the oldest first."""
        query, values = jobs_of(owner)
        query += f" AND due_at <= :now AND {_IS_FREE} ORDER BY due_at"
        return jobs_from(await self._db.read(query, {**values, "now": now}))

    async def owe(self, owner: Owner, job: JobRow) -> None:
        """Save a job that goes with no change of a table."""
        await self._db.write_all(*saving(owner, Planned([job])))
        self.wake_at(job.due_at)

    async def strike_off(self, owner: Owner, job: JobRow) -> bool:
        """Remove a job, unless another has replaced it. Says whether it was still there."""
        sql = f"DELETE FROM outbox WHERE {_THIS_ROW} RETURNING 1"
        return bool(await self._db.write(sql, _values(owner, job)))

    async def note(
        self,
        owner: Owner,
        *,
        done: Sequence[JobRow] = (),
        put_off: Sequence[JobRow] = (),
        failed: Sequence[JobRow] = (),
        messages: Sequence[MessageRow] = (),
        finished: Sequence[MessageRow] = (),
    ) -> None:
        """Save what came of some work, in one transaction. Whatever the plan has replaced meanwhile stays.

        Only a `failed` job has its `due_at` and `tries` saved regardless: its replacement would fail alike.
        """
        move = f"UPDATE outbox SET due_at = :due_at, tries = 0 WHERE {_THIS_ROW}"
        statements: list[Statement] = [
            *((f"DELETE FROM outbox WHERE {_THIS_ROW}", _values(owner, it)) for it in done),
            *((move, _values(owner, it)) for it in put_off),
            *((f"{_OWE}, tries = :tries", _values(owner, it)) for it in failed),
            *((_NOTE_MESSAGE, asdict(it)) for it in (*messages, *finished)),
            *(("DELETE FROM messages WHERE id = ? AND CAST(wish AS BLOB) = ?", _wish(it)) for it in finished),
        ]
        if statements:
            await self._db.write_all(*statements)
        for job in (*put_off, *failed):
            self.wake_at(job.due_at)

    async def note_ahead(self, message: MessageRow) -> bool:
        """Save what is known of a message before it is sent. Says False if it has been withdrawn."""
        return bool(await self._db.write(_NOTE_MESSAGE, asdict(message)))

    async def doubt(self, game_id: int | None = None) -> None:
        """Trust nothing of a channel whose board was cut short: that of a game, or with None of any."""
        await self._db.write(
            "UPDATE messages SET in_doubt = message_id IS NULL, shown = '', picture = '' "
            "WHERE user_id IS NULL AND game_id IN (SELECT :id UNION ALL "
            "SELECT owner FROM outbox WHERE :id IS NULL AND scope = 'game' AND kind = 'board')",
            {"id": game_id},
        )

    async def set_aside(self, owner: Owner) -> None:
        """Leave all of an owner's jobs until they are hurried."""
        await self._db.write(f"UPDATE outbox SET due_at = NULL WHERE {_OF_OWNER}", owner._asdict())

    async def hurry(self, now: Seconds, kinds: Sequence[str], guild_id: int | None) -> None:
        """Make some kinds of the games' jobs, and any set aside, due now in one server or in all."""
        which = f"""
            (kind IN ({", ".join(f"'{it}'" for it in kinds)}) OR due_at IS NULL)
            AND scope = 'game' AND EXISTS (
                SELECT 1 FROM games LEFT JOIN servers ON servers.id = guild_id
                WHERE games.id = owner AND removed_at IS NULL AND (:guild_id IS NULL OR guild_id = :guild_id)
            )
        """
        values = {"now": now, "guild_id": guild_id}
        if await self._db.read(f"SELECT 1 FROM outbox WHERE {which} LIMIT 1", values):
            await self._db.write(f"UPDATE outbox SET due_at = :now WHERE {which}", values)
            self.wake_at(now)

    async def purge_by(self, moment: Seconds) -> None:
        """Have the bot's job that deletes what has expired run no later than `moment`."""
        sql = "UPDATE outbox SET due_at = min(ifnull(due_at, ?1), ?1), serial = random()"
        await self._db.write(f"{sql} WHERE scope = 'bot' AND kind = 'purge'", [moment])
        self.wake_at(moment)

    async def hurry_for(self, user_id: int, now: Seconds) -> None:
        """Make the jobs for one person due now."""
        sql = "UPDATE outbox SET due_at = :now WHERE user_id = :user_id AND due_at > :now"
        await self._db.write(sql, {"user_id": user_id, "now": now})
        self.wake_at(now)


def jobs_of(owner: Owner) -> tuple[str, dict[str, object]]:
    """The query whose rows `jobs_from` takes."""
    return f"SELECT {_selected(JobRow._fields)} FROM outbox WHERE {_OF_OWNER}", owner._asdict()


def jobs_from(rows: Sequence[sqlite3.Row]) -> list[JobRow]:
    """The jobs that the rows of `jobs_of` hold."""
    return [JobRow(*_decoded(it)) for it in rows]


def messages_of(game_id: int) -> Statement:
    """The query whose rows `messages_from` takes."""
    columns = _selected(MessageRow.__struct_fields__)
    return f"SELECT {columns} FROM messages WHERE game_id = ? ORDER BY id", [game_id]


def messages_from(rows: Sequence[sqlite3.Row]) -> list[MessageRow]:
    """The messages that the rows of `messages_of` hold, the oldest first."""
    return [MessageRow(**dict(zip(MessageRow.__struct_fields__, _decoded(it), strict=True))) for it in rows]


def saving(owner: Owner, planned: Planned) -> Iterator[Statement]:
    """The statements that save a plan. A job keeps the count of tries of the one that it replaces."""
    for kind in planned.done:
        yield f"DELETE FROM outbox WHERE {_OF_OWNER} AND kind = :kind", {**owner._asdict(), "kind": kind}
    for job in planned.jobs:
        yield f"{_OWE}, payload = :payload", _values(owner, job)
    for it in planned.withdrawn:
        yield "DELETE FROM messages WHERE id = ? AND message_id IS NULL AND NOT in_doubt", [it.id]
    for it in planned.messages:
        if it.id:
            yield "UPDATE messages SET wish = ?, story_from = ? WHERE id = ?", [it.wish, it.story_from, it.id]
        else:
            insert = "INSERT INTO messages (game_id, kind, wish, user_id, story_from) VALUES (?, ?, ?, ?, ?)"
            yield insert, [owner.id, it.kind, it.wish, it.user_id, it.story_from]


def _values(owner: Owner, job: JobRow) -> dict[str, object]:
    return job._asdict() | owner._asdict()


def _wish(message: MessageRow) -> list[object]:
    return [message.id, message.wish.encode(errors="surrogateescape")]


def _selected(columns: Sequence[str]) -> str:
    # As bytes, so that text which is no longer UTF-8 spoils that one row, and not the query.
    texts = ("kind", "key", "payload", "wish")
    return ", ".join(f"CAST({it} AS BLOB)" if it in texts else it for it in columns)


def _decoded(row: sqlite3.Row) -> list[Any]:
    return [it.decode(errors="surrogateescape") if isinstance(it, bytes) else it for it in row]
