"""Games, with their seats and logs."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from engine.store import rows, statistics
from engine.store.database import Database, Statement, StoreError, Values
from engine.table.model import Entry, PrivateTable, Seconds

log = logging.getLogger(__name__)

# JSON is read as bytes, so that text which is no longer UTF-8 counts as damage to that one game.
_LOAD = f"""
    SELECT games.id, guild_id, channel_id, host_id, edition, games.language AS game_language, pace, ending,
           CAST(secret AS BLOB) AS secret, rules_version, step, CAST(state AS BLOB) AS state,
           CAST(post AS BLOB) AS post, CAST(agenda AS BLOB) AS agenda,
           {", ".join(f"seats.{column}" for column in rows.SEAT_COLUMNS)},
           iif(dms_closed, 'off', coalesce(notify, 'away')) AS notify
    FROM games
    LEFT JOIN seats ON seats.game_id = games.id
    LEFT JOIN users ON users.id = seats.user_id
    WHERE games.id = ? ORDER BY seats.number
"""
_INSERT = """
    INSERT INTO games (guild_id, channel_id, host_id, edition, language, pace, secret, rules_version,
                       step, state, post, agenda, due_at)
    VALUES (:guild_id, :channel_id, :host_id, :edition, :language, :pace, :secret, :rules_version,
            coalesce(:step, 0), :state, :post, :agenda, :due_at)
    RETURNING id
"""
# A state that can't be read is kept as it is, in case someone can mend it.
_UPDATE = """
    UPDATE games SET pace = :pace, ending = :ending, step = coalesce(:step, step),
                     state = coalesce(:state, state), post = :post, agenda = :agenda,
                     due_at = :due_at, unsettled = :unsettled,
                     ended_at = coalesce(ended_at, iif(:ending IS NULL, NULL, strftime('%s')))
    WHERE id = :id AND step = coalesce(:loaded_step, step)
"""
_PUT_SEAT = f"""
    REPLACE INTO seats (game_id, number, {", ".join(rows.SEAT_COLUMNS)})
    VALUES (?, ?{", ?" * len(rows.SEAT_COLUMNS)})
"""


class Before(NamedTuple):
    """A table as it was loaded, to tell what must be written."""

    game: dict[str, object]
    seats: list[tuple[object, ...]]

    @classmethod
    def of(cls, table: PrivateTable) -> "Before":
        return cls(rows.game_values(table), rows.seat_values(table))


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, game_id: int) -> PrivateTable | None:
        """Raises `rows.DamagedGameError` if the game can't be read."""
        found = await self._database.read(_LOAD, [game_id])
        return rows.table_from(found) if found else None

    async def add(self, table: PrivateTable, due_at: Seconds | None) -> None:
        """Save a new table, and give it its id. Its settings become the server's defaults."""
        values = rows.game_values(table) | {"due_at": due_at}
        async with self._database.transaction() as writer:
            if table.guild_id is not None:
                await writer.execute_fetchall(
                    "INSERT INTO servers (id, edition, language) VALUES (:guild_id, :edition, :language) "
                    "ON CONFLICT DO UPDATE SET edition = :edition, language = :language, removed_at = NULL",
                    values,
                )
            ((table.id,),) = await writer.execute_fetchall(_INSERT, values)
            for statement in _parts(table, seats_before=[]):
                await writer.execute_fetchall(*statement)

    async def save(self, table: PrivateTable, before: Before, due_at: Seconds | None) -> None:
        """Save all that has changed since `before`, or raise `StoreError` and save none of it."""
        values, parts = rows.game_values(table), list(_parts(table, before.seats))
        if not parts and values == before.game:
            return
        values |= {"due_at": due_at, "loaded_step": before.game["step"]}
        if not await self._database.write_all([(_UPDATE, values), *parts]):
            raise StoreError(f"game {table.id} was changed by someone else")

    async def delete(self, game_id: int) -> None:
        await self._database.write("DELETE FROM games WHERE id = ?", [game_id])

    async def log(self, game_id: int, from_turn: int = 0) -> list[Entry]:
        found = await self._database.read(
            "SELECT CAST(entry AS BLOB) FROM log WHERE game_id = ? AND turn >= ? ORDER BY turn, id",
            [game_id, from_turn],
        )
        entries = []
        for (entry,) in found:
            try:
                entries.append(msgspec.json.decode(entry, type=Entry))
            except (msgspec.MsgspecError, ValueError):
                log.warning("Game %d: a line of its log can't be read, and is left out", game_id)
        return entries

    async def open_in_channel(self, channel_id: int) -> int | None:
        ids = await self._ids("SELECT id FROM games WHERE channel_id = ? AND ending IS NULL", [channel_id])
        return ids[0] if ids else None

    async def last_won_in_channel(self, channel_id: int) -> int | None:
        ids = await self._ids(
            "SELECT id FROM games WHERE channel_id = ? AND ending = 'won' ORDER BY id DESC LIMIT 1",
            [channel_id],
        )
        return ids[0] if ids else None

    async def open_in_server(self, guild_id: int) -> list[int]:
        return await self._ids("SELECT id FROM games WHERE guild_id = ? AND ending IS NULL", [guild_id])

    async def open_with_user(self, user_id: int) -> list[int]:
        """The unfinished games in which the user has or had a seat."""
        return await self._ids(
            "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = ? AND ending IS NULL", [user_id]
        )

    async def due(self, now: Seconds, limit: int) -> list[int]:
        return await self._ids("SELECT id FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?", [now, limit])

    async def next_due(self, after: Seconds) -> Seconds | None:
        ((moment,),) = await self._database.read("SELECT min(due_at) FROM games WHERE due_at > ?", [after])
        return None if moment is None else float(moment)

    async def set_due(self, game_id: int, due_at: Seconds | None) -> None:
        await self._database.write("UPDATE games SET due_at = ? WHERE id = ?", [due_at, game_id])

    async def hurry_unsettled(self, now: Seconds, guild_id: int | None) -> bool:
        """Make the games whose channels lag behind due now, in one server or all. Says if there were any."""
        games = "games INDEXED BY games_unsettled"
        removed = "SELECT 1 FROM servers WHERE servers.id = guild_id AND removed_at IS NOT NULL"
        which = f"unsettled AND NOT EXISTS ({removed})" + (" AND guild_id = :guild_id" if guild_id else "")
        values = {"now": now, "guild_id": guild_id}
        found = await self._ids(f"SELECT id FROM {games} WHERE {which} LIMIT 1", values)
        if found:
            await self._database.write(f"UPDATE {games} SET due_at = :now WHERE {which}", values)
        return bool(found)

    async def _ids(self, sql: str, values: Values) -> list[int]:
        return [game_id for (game_id,) in await self._database.read(sql, values)]


def _parts(table: PrivateTable, seats_before: list[tuple[object, ...]]) -> Iterator[Statement]:
    """What must be written besides the game's own row."""
    seats = rows.seat_values(table)
    if len(seats) < len(seats_before):
        yield "DELETE FROM seats WHERE game_id = ? AND number >= ?", [table.id, len(seats)]
    for seat in seats:
        if seat not in seats_before:
            yield _PUT_SEAT, [table.id, *seat]
    for entry in table.new_entries:
        yield (
            "INSERT INTO log (game_id, turn, entry) VALUES (?, ?, ?)",
            [table.id, entry.turn, rows.as_json(entry)],
        )
    if table.guild_id is not None:
        for result in table.new_results:
            yield statistics.counting(table.guild_id, result)
