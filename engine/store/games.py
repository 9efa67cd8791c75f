"""Games, with their seats and logs."""

import logging
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple, replace

from engine.errors import StoreError
from engine.store import rows, servers, statistics
from engine.store.database import Database, Statement
from engine.table.log import Entry, Person, finally_played
from engine.table.model import Seat
from engine.table.private import PrivateTable
from engine.timings import Seconds

log = logging.getLogger(__name__)

_PUT_SEAT = f"""
    REPLACE INTO seats (game_id, number, {", ".join(rows.SEAT_COLUMNS)})
    VALUES (?, ?{", ?" * len(rows.SEAT_COLUMNS)})
"""
_ADD_ENTRY = """
    INSERT INTO log (game_id, turn, entry, about_id, about_name, by_id, by_name) VALUES (?, ?, ?, ?, ?, ?, ?)
"""


class Snapshot(NamedTuple):
    """A table as it was loaded, to tell what must be written."""

    game: dict[str, object]
    seats: list[Seat]

    @classmethod
    def of(cls, private: PrivateTable) -> "Snapshot":
        """The table's row as it is now, and its seats. A shallow copy will do, as their parts are frozen."""
        return cls(rows.game_values(private), [copy(seat) for seat in private.table.seats])


class Games:
    """Loads, saves and finds games."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, game_id: int) -> PrivateTable | None:
        """The game with this id, if there is one. Raises `rows.UnreadableGameError`."""
        found = await self._database.read(rows.LOAD, [game_id])
        return rows.table_from(found) if found else None

    async def add(self, private: PrivateTable, due_at: Seconds | None) -> None:
        """Save a new table, and give it its id."""
        table, values = private.table, rows.game_values(private) | {"due_at": due_at}
        insert = f"INSERT INTO games ({', '.join(values)}) VALUES (:{', :'.join(values)}) RETURNING id"
        async with self._database.transaction() as writer:
            if table.guild_id is not None:
                await writer.execute_fetchall(*servers.noting_game(table))
            else:  # A solo game is deleted with its player's account, so there must be one.
                await writer.execute_fetchall("INSERT OR IGNORE INTO users (id) VALUES (?)", [table.host_id])
            ((table.id,),) = await writer.execute_fetchall(insert, values)
            for statement in _other_rows(private, seats_before=[]):
                await writer.execute_fetchall(*statement)

    async def save(self, private: PrivateTable, before: Snapshot, due_at: Seconds | None) -> None:
        """Save all that has changed since `before`, or raise `StoreError` and save none of it.

        Only changed columns are written, so what can't be read of a damaged game stays for someone to mend.
        """
        game_id, others = private.table.id, list(_other_rows(private, before.seats))
        changed = {name: it for name, it in rows.game_values(private).items() if it != before.game[name]}
        if not others and not changed:
            return
        changed["due_at"] = due_at
        columns = [f"{name} = :{name}" for name in changed]
        if "ending" in changed:
            columns.append("ended_at = strftime('%s')")
        # The lock on the game keeps out this process's other tasks, and the step any other process.
        guard = " AND step = :loaded_step" if before.game["state"] or "state" in changed else ""
        update = f"UPDATE games SET {', '.join(columns)} WHERE id = :id{guard}"
        values = changed | {"id": game_id, "loaded_step": before.game["step"]}
        if not await self._database.write_all([(update, values), *others]):
            raise StoreError(f"game {game_id} was changed by someone else")

    async def delete(self, game_id: int) -> None:
        """Remove a game, with its seats and log."""
        await self._database.write("DELETE FROM games WHERE id = ?", [game_id])

    async def log(self, game_id: int, from_turn: int = 0) -> list[Entry]:
        """What was finally played and what happened at the table, from a turn on."""
        found = await self._database.read(
            "SELECT CAST(entry AS BLOB), about_id, about_name, by_id, by_name FROM log "
            "WHERE game_id = ? AND turn >= ? ORDER BY turn, id",
            [game_id, from_turn],
        )
        entries = []
        for text, about_id, about_name, by_id, by_name in found:
            try:
                entry = msgspec.json.decode(text, type=Entry)
                entries.append(
                    replace(entry, about=_person(about_id, about_name), by=_person(by_id, by_name))
                )
            except (msgspec.MsgspecError, ValueError):
                log.warning("Game %d: a line of its log can't be read, and is left out", game_id)
        return finally_played(entries)

    async def open_in_channel(self, channel_id: int) -> int | None:
        """The channel's unfinished game."""
        ids = await self._database.read_ids(
            "SELECT id FROM games WHERE channel_id = ? AND ending IS NULL", [channel_id]
        )
        return ids[0] if ids else None

    async def last_won_in_channel(self, channel_id: int) -> int | None:
        """The channel's latest game that had a winner."""
        ids = await self._database.read_ids(
            "SELECT id FROM games WHERE channel_id = ? AND ending = 'won' ORDER BY id DESC LIMIT 1",
            [channel_id],
        )
        return ids[0] if ids else None

    async def open_in_server(self, guild_id: int) -> list[int]:
        """A server's unfinished games, the oldest first."""
        return await self._database.read_ids(
            "SELECT id FROM games WHERE guild_id = ? AND ending IS NULL ORDER BY id", [guild_id]
        )

    async def open_with_user(self, user_id: int) -> list[int]:
        """The unfinished games that the user hosts, or in which they have or had a seat."""
        return await self._database.read_ids(
            "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = :id AND ending IS NULL "
            "UNION SELECT id FROM games WHERE host_id = :id AND ending IS NULL",
            {"id": user_id},
        )

    async def owing_to_user(self, user_id: int) -> list[int]:
        """The games whose agendas name the user: as invited, as asking for a seat, or as owed a message."""
        return await self._database.read_ids(
            "SELECT id FROM games WHERE ending IS NULL AND instr(agenda, :id) "
            "UNION SELECT id FROM games WHERE due_at IS NOT NULL AND instr(agenda, :id) "
            "UNION SELECT id FROM seats JOIN games ON id = game_id "
            "WHERE user_id = :id AND instr(agenda, '\"message_id\"')",
            {"id": str(user_id)},
        )

    async def channels_in_server(self, guild_id: int) -> list[tuple[int, int]]:
        """The id of each of a server's unfinished games, with that of its channel."""
        query = "SELECT id, channel_id FROM games WHERE guild_id = ? AND ending IS NULL"
        return [(game_id, channel_id) for game_id, channel_id in await self._database.read(query, [guild_id])]

    async def hosted_by(self, guild_id: int, user_id: int) -> list[int]:
        """The unfinished games that the user hosts in a server."""
        return await self._database.read_ids(
            "SELECT id FROM games WHERE host_id = ? AND guild_id = ? AND ending IS NULL",
            [user_id, guild_id],
        )

    async def open_rematch_of(self, guild_id: int, game_id: int) -> int | None:
        """A game's unfinished rematch."""
        ids = await self._database.read_ids(
            "SELECT id FROM games WHERE guild_id = ? AND ending IS NULL AND rematch_of = ?",
            [guild_id, game_id],
        )
        return ids[0] if ids else None


def _other_rows(private: PrivateTable, seats_before: list[Seat]) -> Iterator[Statement]:
    """What must be written besides the game's own row."""
    table, seats = private.table, private.table.seats
    if len(seats) < len(seats_before):
        yield "DELETE FROM seats WHERE game_id = ? AND number >= ?", [table.id, len(seats)]
    for number, seat in enumerate(seats):
        if number >= len(seats_before) or seat != seats_before[number]:
            yield _PUT_SEAT, [table.id, number, *rows.seat_values(seat)]
    for entry in private.new_entries:
        people = [value for it in (entry.about, entry.by) for value in (astuple(it) if it else (None, None))]
        yield _ADD_ENTRY, [table.id, entry.turn, rows.as_json(replace(entry, about=None, by=None)), *people]
    if table.guild_id is not None:
        for result in private.new_results:
            yield from statistics.counting(table.guild_id, result)


def _person(user_id: int | None, name: str | None) -> Person | None:
    return None if name is None else Person(user_id, name)
