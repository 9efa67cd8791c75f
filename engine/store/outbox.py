"""The outbox: every job that a game is owed, and when. What a job means is not the store's business."""

from collections.abc import Iterator, Sequence

from engine.store.database import Database, Statement
from engine.table.change import JobRow, Planned
from engine.timings import Seconds

_IS_FREE = """NOT EXISTS (
    SELECT 1 FROM outbox AS first WHERE first.game_id = outbox.game_id
    AND instr(' ' || outbox.after || ' ', ' ' || first.kind || ' ')
)"""
_INSERT = """
    INSERT INTO outbox (game_id, kind, key, due_at, payload, after, user_id, tries, serial)
    SELECT id, :kind, :key, :due_at, :payload, :after, :user_id, :tries, random()
    FROM games WHERE id = :game_id
"""
_THIS_ROW = "game_id = :game_id AND kind = :kind AND key = :key"


class Outbox:
    """Reads and writes the `outbox` table. New jobs are saved with the change that causes them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: Seconds, limit: int) -> tuple[list[int], Seconds | None]:
        """The games that have a job due, and the first later moment at which one has.

        The latest to fall due come first, so that a backlog holds up no live game's DM.
        """
        found = await self._database.read(
            f"""
            SELECT game_id, NULL FROM (
                SELECT DISTINCT game_id FROM outbox INDEXED BY outbox_due
                WHERE due_at <= :now AND {_IS_FREE} ORDER BY due_at DESC LIMIT :limit
            ) UNION ALL SELECT NULL, min(due_at) FROM outbox WHERE due_at > :now
            """,
            {"now": now, "limit": limit},
        )
        return [game_id for game_id, _ in found[:-1]], found[-1][1]

    async def due_in(self, game_id: int, now: Seconds) -> list[JobRow]:
        """A game's jobs that are due, the oldest first."""
        found = await self._database.read(
            f"SELECT {', '.join(JobRow._fields)} FROM outbox "
            f"WHERE game_id = ? AND due_at <= ? AND {_IS_FREE} ORDER BY due_at",
            [game_id, now],
        )
        return [JobRow(*row) for row in found]

    async def tries(self, game_id: int, job: JobRow) -> int:
        """How often in a row the saved job of this kind and key has failed."""
        found = await self._database.read_ids(
            f"SELECT tries FROM outbox WHERE {_THIS_ROW}", _values(game_id, job)
        )
        return found[0] if found else 0

    async def remove(self, game_id: int, job: JobRow) -> bool:
        """Strike off a job, unless another has replaced it. Says whether it was still there."""
        sql = f"DELETE FROM outbox WHERE {_THIS_ROW} AND serial = :serial RETURNING 1"
        return bool(await self._database.write(sql, _values(game_id, job)))

    async def put_off(self, game_id: int, job: JobRow) -> None:
        """Save a job's `due_at` and `tries`, unless another has replaced it."""
        sql = f"UPDATE outbox SET due_at = :due_at, tries = :tries WHERE {_THIS_ROW} AND serial = :serial"
        await self._database.write(sql, _values(game_id, job))

    async def retry(self, game_id: int, job: JobRow) -> None:
        """Save a failed job's `due_at` and `tries`. One that has replaced it would fail alike."""
        sql = f"UPDATE outbox SET due_at = :due_at, tries = :tries, serial = random() WHERE {_THIS_ROW}"
        await self._database.write(sql, _values(game_id, job))

    async def put_back(self, game_id: int, job: JobRow) -> None:
        """Owe a job that was struck off, unless another has taken its place or its person is forgotten."""
        is_known = """(
            :user_id IS NULL OR EXISTS (SELECT 1 FROM users WHERE id = :user_id)
            OR EXISTS (SELECT 1 FROM players WHERE user_id = :user_id)
        )"""
        await self._database.write(f"{_INSERT} AND {is_known} ON CONFLICT DO NOTHING", _values(game_id, job))

    async def set_aside(self, game_id: int) -> None:
        """Leave all of a game's jobs until they are hurried."""
        await self._database.write("UPDATE outbox SET due_at = NULL WHERE game_id = ?", [game_id])

    async def hurry(self, now: Seconds, kinds: Sequence[str], guild_id: int | None) -> bool:
        """Make some kinds of job, and any set aside, due now in one server or all. Says if any were."""
        named = ", ".join(f"'{it}'" for it in kinds)
        which = f"""
            (kind IN ({named}) OR due_at IS NULL) AND EXISTS (
                SELECT 1 FROM games LEFT JOIN servers ON servers.id = guild_id
                WHERE games.id = game_id AND removed_at IS NULL
                AND (:guild_id IS NULL OR guild_id = :guild_id)
            )
        """
        values = {"now": now, "guild_id": guild_id}
        if found := bool(await self._database.read(f"SELECT 1 FROM outbox WHERE {which} LIMIT 1", values)):
            await self._database.write(f"UPDATE outbox SET due_at = :now WHERE {which}", values)
        return found

    async def hurry_for(self, user_id: int, now: Seconds) -> None:
        """Make the jobs for one person due now."""
        sql = "UPDATE outbox SET due_at = :now WHERE user_id = :user_id AND due_at > :now"
        await self._database.write(sql, {"user_id": user_id, "now": now})


def saving(game_id: int, planned: Planned) -> Iterator[Statement]:
    """The statements that save a plan. A job keeps the count of tries of the one that it replaces."""
    for kind in planned.done:
        yield "DELETE FROM outbox WHERE game_id = ? AND kind = ?", [game_id, kind]
    replacing = "due_at = :due_at, payload = :payload, after = :after, user_id = :user_id, serial = random()"
    for job in planned.jobs:
        yield f"{_INSERT} ON CONFLICT DO UPDATE SET {replacing}", _values(game_id, job)


def _values(game_id: int, job: JobRow) -> dict[str, object]:
    return job._asdict() | {"game_id": game_id}
