"""Servers: their settings, and how long their data outlives the bot's stay."""

from collections.abc import Mapping

from engine.store import rows
from engine.store.database import OWE_REBUILD, Database, Statement
from engine.table.model import Table
from engine.table.server import Server
from engine.timings import DAY, Seconds

KEPT_AFTER_REMOVAL = 30 * DAY

_INSERT = "INSERT INTO servers (id, edition, language) VALUES (:id, :edition, :language)"


class Servers:
    """Reads and writes the `servers` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int) -> Server:
        """A server's settings, or the defaults if it has none."""
        found = await self._database.read("SELECT * FROM servers WHERE id = ?", [guild_id])
        return rows.struct_from(found[0], Server) if found else Server()

    async def update(self, guild_id: int, changes: Mapping[str, object]) -> None:
        """Set some of `Server`'s fields."""
        assert changes.keys() <= set(Server.__struct_fields__)
        columns = ", ".join(f"{name} = :{name}" for name in changes)
        create = f"{_INSERT} ON CONFLICT (id) DO NOTHING", _blank(guild_id)
        update = (
            f"UPDATE servers SET {columns} WHERE id = :id",
            rows.stored_values(changes) | {"id": guild_id},
        )
        await self._database.write_all([create, update])

    async def with_day_to_close(self, month: str) -> list[int]:
        """The servers that post their results, or are yet to crown the champions up to a month."""
        return await self._database.read_ids(
            "SELECT id FROM servers WHERE removed_at IS NULL AND (results_channel_id OR crowned_month < ?)",
            [month],
        )

    async def presence(self) -> dict[int, bool]:
        """For each server that has played, whether the bot was in it when we last knew."""
        found = await self._database.read("SELECT id, removed_at IS NULL FROM servers")
        return {guild_id: bool(present) for guild_id, present in found}

    async def was_present(self, guild_id: int) -> bool | None:
        """Whether the bot was in a server when we last knew, or None if it has never played."""
        found = await self._database.read("SELECT removed_at IS NULL FROM servers WHERE id = ?", [guild_id])
        return bool(found[0][0]) if found else None

    async def set_removed(self, guild_id: int, removed_at: Seconds | None) -> None:
        """Note when the bot was removed from a server, or with None that it is there again."""
        await self._database.write("UPDATE servers SET removed_at = ? WHERE id = ?", [removed_at, guild_id])

    async def next_purge(self) -> Seconds | None:
        """When the next server's data is to be deleted."""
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
        await self._database.write_all(
            [(f"DELETE FROM servers WHERE id IN ({expired})", values), (OWE_REBUILD, [now])]
        )


def noting_game(table: Table) -> Statement:
    """The statement that goes with a new game. Only an admin's game becomes the server's "last game"."""
    statement = f"{_INSERT} ON CONFLICT (id) DO UPDATE SET removed_at = NULL"
    if table.by_member:
        return statement, _blank(table.guild_id)
    return (
        f"{statement}, edition = :edition, language = :language",
        {"id": table.guild_id, "edition": table.edition, "language": table.language},
    )


def _blank(guild_id: int | None) -> dict[str, object]:
    return {"id": guild_id, "edition": "", "language": ""}
