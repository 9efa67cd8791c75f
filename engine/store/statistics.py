"""Each person's running totals in each server: of all time, and for each month."""

from collections.abc import Iterator

from msgspec.structs import asdict

from engine.store import rows
from engine.store.database import Database, Statement
from engine.table.results import Result, Standing, Totals

_ALL_TIME = "statistics WHERE guild_id = :guild_id AND ranked_games > 0"
_MONTH = "monthly_statistics WHERE guild_id = :guild_id AND month = :month"


class Statistics:
    """Reads the totals. They are written with the game that adds to them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int, user_id: int) -> Totals | None:
        """A person's totals, if they have finished a game in the server."""
        found = await self._database.read(
            "SELECT * FROM statistics WHERE guild_id = ? AND user_id = ?", [guild_id, user_id]
        )
        return rows.struct_from(found[0], Totals) if found else None

    async def standings(self, guild_id: int, month: str | None, limit: int, user_id: int) -> list[Standing]:
        """The best, by wins and then by the fewest games that those took, and the user's row in any case."""
        order = "ORDER BY ranked_wins DESC, ranked_games"
        found = await self._database.read(
            f"""
            SELECT rank, ranking.user_id, name, wins_then AS wins, games_then AS games FROM (
                SELECT user_id, ranked_wins AS wins_then, ranked_games AS games_then,
                       rank() OVER ({order}) AS rank, row_number() OVER ({order}) AS line
                FROM {_MONTH if month else _ALL_TIME}
            ) AS ranking
            JOIN statistics ON guild_id = :guild_id AND statistics.user_id = ranking.user_id
            WHERE line <= :limit OR ranking.user_id = :user_id ORDER BY line
            """,
            {"guild_id": guild_id, "month": month, "limit": limit, "user_id": user_id},
        )
        return [rows.struct_from(row, Standing) for row in found]


def counting(guild_id: int, result: Result) -> Iterator[Statement]:
    """The statements that count a result, for the transaction that saves its game."""
    values = asdict(result) | {"guild_id": guild_id, "won": result.won_in_turns is not None}
    yield (
        """
        INSERT INTO statistics VALUES (
            :guild_id, :user_id, :name, 1, :won, :ranked, :ranked AND :won, :diamonds, :robbed, :won_in_turns
        )
        ON CONFLICT DO UPDATE SET
            name = :name, games = games + 1, wins = wins + :won,
            ranked_games = ranked_games + :ranked, ranked_wins = ranked_wins + (:ranked AND :won),
            diamonds = diamonds + :diamonds, robbed = robbed + :robbed,
            fastest_win = coalesce(min(fastest_win, :won_in_turns), fastest_win, :won_in_turns)
        """,
        values,
    )
    if result.ranked:
        yield (
            "INSERT INTO monthly_statistics VALUES (:guild_id, :month, :user_id, 1, :won) "
            "ON CONFLICT DO UPDATE SET ranked_games = ranked_games + 1, ranked_wins = ranked_wins + :won",
            values,
        )
