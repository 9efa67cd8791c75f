"""Servers: their settings, and how long their data outlives the bot's stay."""

from collections.abc import Iterator, Mapping

from engine.store import rows
from engine.store.database import OWE_REBUILD, Queries, Statement
from engine.table.model import Table
from engine.table.server import Server
from engine.timings import DAY, Seconds

KEPT_AFTER_REMOVAL = 30 * DAY


class Servers(Queries):
    """Reads and writes the `servers` table."""

    async def get(self, guild_id: int) -> Server:
        """A server's settings, or the defaults if it has none."""
        found = await self._db.read("SELECT * FROM servers WHERE id = ?", [guild_id])
        return rows.struct_from(found[0], Server) if found else Server()

    async def update(self, guild_id: int, changes: Mapping[str, object]) -> None:
        """Set some of `Server`'s fields."""
        assert changes.keys() <= set(Server.__struct_fields__)
        columns = ", ".join(f"{name} = :{name}" for name in changes)
        values = rows.stored_values(changes) | {"id": guild_id}
        await self._db.write_all(creating(guild_id), (f"UPDATE servers SET {columns} WHERE id = :id", values))

    async def with_day_to_close(self, month: str) -> list[int]:
        """The servers that post their results, or are yet to crown the champions up to a month."""
        return await self._db.read_ids(
            "SELECT id FROM servers WHERE removed_at IS NULL AND (results_channel_id OR crowned_month < ?)",
            [month],
        )

    async def presence(self) -> dict[int, bool]:
        """For each server that has played, whether the bot was in it when we last knew."""
        found = await self._db.read("SELECT id, removed_at IS NULL FROM servers")
        return {guild_id: bool(present) for guild_id, present in found}

    async def set_removed(self, guild_id: int, removed_at: Seconds | None) -> None:
        """Note when the bot was removed from a server, unless that is known, or with None its return."""
        which = "id = ?2 AND (removed_at IS NULL) != (?1 IS NULL)"
        if await self._db.read(f"SELECT 1 FROM servers WHERE {which}", [removed_at, guild_id]):
            await self._db.write(f"UPDATE servers SET removed_at = ?1 WHERE {which}", [removed_at, guild_id])

    async def next_purge(self) -> Seconds | None:
        """When the next server's data is to be deleted."""
        removed_at = await self._db.read_value("SELECT min(removed_at) FROM servers WHERE removed_at NOTNULL")
        return None if removed_at is None else float(removed_at) + KEPT_AFTER_REMOVAL

    async def purge(self, now: Seconds) -> None:
        """Delete the servers whose time is up, a few games at a time so that no move has to wait."""
        expired = "SELECT id FROM servers WHERE removed_at IS NOT NULL AND removed_at + ? <= ?"
        values = [KEPT_AFTER_REMOVAL, now]
        some_games = f"SELECT id FROM games WHERE guild_id IN ({expired}) LIMIT 20"
        while await self._db.write(f"DELETE FROM games WHERE id IN ({some_games}) RETURNING id", values):
            pass
        servers = f"DELETE FROM servers WHERE id IN ({expired})", values
        await self._db.write_all(servers, (OWE_REBUILD, [now]))


def creating(guild_id: int | None) -> Statement:
    """The statement that sees that a server has its row."""
    return "INSERT OR IGNORE INTO servers (id, edition, language) VALUES (?, '', '')", [guild_id]


def noting_game(table: Table) -> Iterator[Statement]:
    """The statements that go with a new game. Only an admin's game becomes the server's "last game"."""
    yield creating(table.guild_id)
    yield "UPDATE servers SET removed_at = NULL WHERE id = ?", [table.guild_id]
    if not table.by_member:
        last_game = [table.edition, table.language, table.guild_id]
        yield "UPDATE servers SET edition = ?, language = ? WHERE id = ?", last_game
