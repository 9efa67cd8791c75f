"""The daily expedition's days, attempts and totals. All of a person's go when their account does."""

from datetime import date

from msgspec.structs import astuple

from engine.daily import Attempt, DailyTotals, Day, Finisher
from engine.store import rows, users
from engine.store.database import Database, Statement
from engine.table.account import THE_DAILY
from engine.table.actor import Actor


class Expeditions:
    """Reads and writes the daily's tables."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def day(self, day: date) -> Day | None:
        """A day's deal, if it has been drawn and is still kept."""
        found = await self._database.read("SELECT secret, par FROM days WHERE day = ?", [str(day)])
        return Day(day, *found[0]) if found else None

    async def add_day(self, day: Day) -> None:
        """Save a day's deal."""
        await self._database.write("INSERT INTO days VALUES (?, ?, ?)", [str(day.day), day.secret, day.par])

    async def attempt(self, user_id: int, day: date) -> Attempt | None:
        """A person's attempt at a day, if they have begun one."""
        query = "SELECT home, actions, step FROM attempts WHERE user_id = ? AND day = ?"
        for home, actions, step in await self._database.read(query, [user_id, str(day)]):
            return Attempt(day, user_id, home, tuple(actions.split()), step)
        return None

    async def save(
        self, attempt: Attempt, actor: Actor, score: int | None, totals: DailyTotals | None
    ) -> None:
        """Save an attempt, the server that it is being played from, and any totals that it has changed."""
        key = [attempt.user_id, str(attempt.day)]
        statements: list[Statement] = [
            users.updating(attempt.user_id, {"last_played": THE_DAILY})
            if attempt.step
            else ("INSERT INTO users (id) VALUES (?) ON CONFLICT DO UPDATE SET id = id", [attempt.user_id]),
            (
                "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
                "SET actions = excluded.actions, step = excluded.step, score = excluded.score",
                [*key, attempt.home, " ".join(attempt.actions), attempt.step, score],
            ),
        ]
        if actor.guild_id:
            statements.append(
                ("REPLACE INTO attempt_servers VALUES (?, ?, ?, ?)", [*key, actor.guild_id, actor.name])
            )
        if totals:
            values = [attempt.user_id, *astuple(totals)[:-1], str(totals.last_day)]
            statements.append(("REPLACE INTO daily_totals VALUES (?, ?, ?, ?, ?, ?)", values))
        await self._database.write_all(statements)

    async def totals(self, user_id: int) -> DailyTotals | None:
        """A person's totals, if they have ever brought the diamond home."""
        found = await self._database.read("SELECT * FROM daily_totals WHERE user_id = ?", [user_id])
        return rows.struct_from(found[0], DailyTotals) if found else None

    async def finishers(self, guild_id: int, day: date) -> list[Finisher]:
        """Those who have played from a server and brought the diamond home, by fewest turns."""
        found = await self._database.read(
            "SELECT rank() OVER (ORDER BY score), user_id, name, score "
            "FROM attempt_servers JOIN attempts USING (user_id, day) "
            "WHERE guild_id = ? AND day = ? AND score IS NOT NULL ORDER BY score, attempts.rowid",
            [guild_id, str(day)],
        )
        return [Finisher(*row) for row in found]

    async def has_played_from(self, guild_id: int, user_id: int) -> bool:
        """Whether any of a person's attempts that are still kept was played from a server."""
        query = "SELECT 1 FROM attempt_servers WHERE user_id = ? AND guild_id = ?"
        return bool(await self._database.read(query, [user_id, guild_id]))

    async def expire(self, before: date) -> bool:
        """Delete the days before one, with their attempts. Says whether any day is left."""
        await self._database.write("DELETE FROM days WHERE day < ?", [str(before)])
        return bool(await self._database.read("SELECT 1 FROM days LIMIT 1"))
