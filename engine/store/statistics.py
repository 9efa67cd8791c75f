"""Each person's running totals in each server, what the leaderboards are made from, and the champions."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec.structs import asdict

from engine.standings import BEST_DAYS, Champion, Contest, Span, Standing, is_day
from engine.store import rows
from engine.store.database import Queries, Statement
from engine.table.results import Result, Totals

_LISTED = """
    listings JOIN users ON users.id = listings.user_id AND is_listed JOIN results USING (user_id)
    WHERE guild_id = :guild_id AND day >= since AND NOT has_left
"""
_IN_SPAN = "day >= :span AND day < :span || '~'"
_A_DAY = f"SELECT user_id, name, points, turns FROM {_LISTED} AND day = :span"
_SOME_DAYS = f"""
    SELECT user_id, name, sum(points), count(points) FROM (
        SELECT user_id, name, points, row_number() OVER (PARTITION BY user_id ORDER BY points DESC) AS place
        FROM {_LISTED} AND {_IN_SPAN}
    ) WHERE place <= {BEST_DAYS} OR :span = '' GROUP BY user_id
"""
_WINS = """
    SELECT user_id, statistics.name, counts.ranked_wins, counts.ranked_games
    FROM {} AS counts JOIN statistics USING (guild_id, user_id) WHERE guild_id = :guild_id AND {}
"""
_MONTHS = f"""
    SELECT month FROM (
        SELECT month FROM monthly_statistics WHERE guild_id = :guild_id
        UNION SELECT substr(day, 1, 7) FROM {_LISTED} AND day > :after
    ) WHERE month > :after AND month <= :up_to ORDER BY month
"""
_COUNT = """
    INSERT INTO statistics VALUES (
        :guild_id, :user_id, :name, 1, :won, :ranked, :ranked AND :won, :diamonds, :robbed, :won_in_turns
    ) ON CONFLICT DO UPDATE SET
        name = :name, games = games + 1, wins = wins + :won, diamonds = diamonds + :diamonds,
        ranked_games = ranked_games + :ranked, ranked_wins = ranked_wins + (:ranked AND :won),
        robbed = robbed + :robbed,
        fastest_win = coalesce(min(fastest_win, :won_in_turns), fastest_win, :won_in_turns)
"""


class Statistics(Queries):
    """Reads the totals. They are written with the game that adds to them."""

    async def of(self, guild_id: int, user_id: int) -> Totals | None:
        """A person's totals, if they have finished a game in the server."""
        query = "SELECT * FROM statistics WHERE guild_id = ? AND user_id = ?"
        found = await self._db.read(query, [guild_id, user_id])
        return rows.struct_from(found[0], Totals) if found else None

    async def standings(self, guild_id: int, contest: Contest, span: Span) -> list[Standing]:
        """The rows of everyone who has played, without ranks."""
        if contest is Contest.DAILY:
            query = _A_DAY if is_day(span) else _SOME_DAYS
        elif is_day(span):
            query = _WINS.format("todays_statistics", "day = :span")
        elif span:
            query = _WINS.format("monthly_statistics", "month = :span")
        else:
            query = _WINS.format("statistics", "counts.ranked_games > 0")
        found = await self._db.read(query, {"guild_id": guild_id, "span": span})
        return [Standing(user_id=it[0], name=it[1], score=it[2], count=it[3]) for it in found]

    async def months(self, guild_id: int, after: Span, up_to: Span) -> list[Span]:
        """Those of some months in which anything counted was played, in order."""
        found = await self._db.read(_MONTHS, {"guild_id": guild_id, "after": after, "up_to": up_to})
        return [month for (month,) in found]

    async def champions(self, guild_id: int, since: Span = "") -> list[Champion]:
        """A server's champions from a month on, the latest first."""
        found = await self._db.read(
            "SELECT month, contest, user_id, name, score FROM champions "
            "WHERE guild_id = ? AND month >= ? ORDER BY month DESC, contest, name",
            [guild_id, since],
        )
        return [Champion(month, Contest(contest), *rest) for month, contest, *rest in found]

    async def crown(self, guild_id: int, up_to: Span, champions: Sequence[Champion]) -> None:
        """Save the champions of all the months up to one. None is saved who has just been forgotten."""
        crowning = (
            "INSERT OR IGNORE INTO champions SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE EXISTS "
            "(SELECT 1 FROM listings WHERE user_id = ?4 UNION SELECT 1 FROM statistics WHERE user_id = ?4)"
        )
        done = "UPDATE servers SET crowned_month = ? WHERE id = ?", [up_to, guild_id]
        await self._db.write_all(*((crowning, [guild_id, *it]) for it in champions), done)

    async def expire(self, before: date) -> None:
        """Delete the counts of the days before one. Those of their months stay."""
        await self._db.write("DELETE FROM todays_statistics WHERE day < ?", [str(before)])


def counting(guild_id: int, result: Result) -> Iterator[Statement]:
    """The statements that count a result, for the transaction that saves its game."""
    values = asdict(result) | {"guild_id": guild_id, "won": result.won_in_turns is not None}
    yield _COUNT, values
    for table, span in [("todays", ":day"), ("monthly", "substr(:day, 1, 7)")] if result.ranked else ():
        yield (
            f"INSERT INTO {table}_statistics VALUES (:guild_id, {span}, :user_id, 1, :won) "
            "ON CONFLICT DO UPDATE SET ranked_games = ranked_games + 1, ranked_wins = ranked_wins + :won",
            values,
        )
