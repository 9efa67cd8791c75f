"""Which games need attention, and when."""

from engine.store.database import Database
from engine.timings import Seconds


class DueGames:
    """Reads and sets the one moment, `due_at`, at which each game next needs attention."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: Seconds, limit: int) -> list[int]:
        """Return the ids of the games that are due, the latest to fall due first."""
        return await self._database.read_ids(
            "SELECT id FROM games WHERE due_at <= ? ORDER BY due_at DESC LIMIT ?", [now, limit]
        )

    async def next_due(self, after: Seconds) -> Seconds | None:
        """Return the first later moment at which a game is due."""
        ((moment,),) = await self._database.read("SELECT min(due_at) FROM games WHERE due_at > ?", [after])
        return None if moment is None else float(moment)

    async def set_due(self, game_id: int, due_at: Seconds | None) -> None:
        """Set when a game is next due, or with None that it never is."""
        await self._database.write("UPDATE games SET due_at = ? WHERE id = ?", [due_at, game_id])

    async def hurry_unsettled(self, now: Seconds, guild_id: int | None) -> bool:
        """Make the games whose channels lag behind due now, in one server or all. Says if there were any."""
        games = "games INDEXED BY games_unsettled"
        removed = "SELECT 1 FROM servers WHERE servers.id = guild_id AND removed_at IS NOT NULL"
        which = f"unsettled AND NOT EXISTS ({removed})" + (" AND guild_id = :guild_id" if guild_id else "")
        values = {"now": now, "guild_id": guild_id}
        found = await self._database.read_ids(f"SELECT id FROM {games} WHERE {which} LIMIT 1", values)
        if found:
            await self._database.write(f"UPDATE {games} SET due_at = :now WHERE {which}", values)
        return bool(found)
