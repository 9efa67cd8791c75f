"""Each person's running totals in each server."""

import msgspec

from engine.store.database import Database, Statement
from engine.table.results import Result, Totals


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int, user_id: int) -> Totals | None:
        found = await self._database.read(
            "SELECT * FROM statistics WHERE guild_id = ? AND user_id = ?", [guild_id, user_id]
        )
        return msgspec.convert(dict(found[0]), Totals) if found else None

    async def leaders(self, guild_id: int, limit: int) -> list[Totals]:
        """By wins, and then by the fewest games that those took."""
        found = await self._database.read(
            "SELECT * FROM statistics WHERE guild_id = ? AND ranked_games > 0 "
            "ORDER BY ranked_wins DESC, ranked_games LIMIT ?",
            [guild_id, limit],
        )
        return [msgspec.convert(dict(row), Totals) for row in found]


def counting(guild_id: int, result: Result) -> Statement:
    """The statement that counts a result, for the transaction that saves its game."""
    return (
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
        msgspec.structs.asdict(result) | {"guild_id": guild_id, "won": result.won_in_turns is not None},
    )
