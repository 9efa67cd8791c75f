"""Servers: their latest settings, and how long their data outlives the bot's stay."""

from engine.store.database import Database
from engine.timings import DAY, Seconds

KEPT_AFTER_REMOVAL = 30 * DAY


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def last_settings(self, guild_id: int) -> tuple[str, str] | None:
        """The edition and language of the server's latest game."""
        found = await self._database.read("SELECT edition, language FROM servers WHERE id = ?", [guild_id])
        return (found[0]["edition"], found[0]["language"]) if found else None

    async def presence(self) -> dict[int, bool]:
        """For each server that has played, whether the bot was in it when we last knew."""
        found = await self._database.read("SELECT id, removed_at IS NULL FROM servers")
        return {guild_id: bool(present) for guild_id, present in found}

    async def was_present(self, guild_id: int) -> bool | None:
        """Whether the bot was in a server when we last knew, or None if it has never played."""
        found = await self._database.read("SELECT removed_at IS NULL FROM servers WHERE id = ?", [guild_id])
        return bool(found[0][0]) if found else None

    async def set_removed(self, guild_id: int, removed_at: Seconds | None) -> None:
        await self._database.write("UPDATE servers SET removed_at = ? WHERE id = ?", [removed_at, guild_id])

    async def next_purge(self) -> Seconds | None:
        ((removed_at,),) = await self._database.read(
            "SELECT min(removed_at) FROM servers WHERE removed_at IS NOT NULL"
        )
        return None if removed_at is None else float(removed_at) + KEPT_AFTER_REMOVAL

    async def purge(self, now: Seconds) -> None:
        """Delete the servers whose time is up, a few games at a time so that no move has to wait."""
        expired = "SELECT id FROM servers WHERE removed_at IS NOT NULL AND removed_at + ? <= ?"
        values = [KEPT_AFTER_REMOVAL, now]
        some_games = f"SELECT id FROM games WHERE guild_id IN ({expired}) LIMIT 20"
        while await self._database.write(
            f"DELETE FROM games WHERE id IN ({some_games}) RETURNING id", values
        ):
            pass
        await self._database.write(f"DELETE FROM servers WHERE id IN ({expired})", values)
