"""Games, with their logs and the index of their players."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import asdict, astuple, replace

from engine.errors import StoreError
from engine.store import outbox, rows, servers, statistics, users
from engine.store.database import Queries, Statement, run_all
from engine.table.change import JobRow, MessageRow, Owner, Planned
from engine.table.log import Entry, finally_played
from engine.table.model import Computer, Person, Seat, Table
from engine.table.private import PrivateTable
from engine.table.results import Result

log = logging.getLogger(__name__)

_ADD_ENTRY = """
    INSERT INTO log (game_id, turn, entry, about_id, about_name, by_id, by_name) VALUES (?, ?, ?, ?, ?, ?, ?)
"""
_LOG = """
    SELECT CAST(entry AS BLOB), about_id, about_name, by_id, by_name FROM log
    WHERE game_id = :id AND turn >= {} ORDER BY turn, id
"""


class Games(Queries):
    """Loads, saves and finds games."""

    async def load(
        self, game_id: int, asker: int | None = None, *, even_damaged: bool = False
    ) -> tuple[PrivateTable, list[MessageRow]] | None:
        """A game with the accounts of its players and of `asker`, and its messages.

        Raises `DamagedGameError`, unless `even_damaged`: then there is enough of it to end it.
        """
        game, messages = await self._db.read_all(rows.loading(game_id, asker), outbox.messages_of(game_id))
        if not game:
            return None
        return rows.table_from(game, even_damaged=even_damaged), outbox.messages_from(messages)

    async def look(
        self, game_id: int, viewer: int | None
    ) -> tuple[PrivateTable, list[MessageRow], list[JobRow], list[Entry]] | None:
        """Like `load`, with its jobs, and the log that the channel's messages or the viewer's DMs tell."""
        # The last board has titles, which are drawn from the whole game.
        told_from = """(
            SELECT min(iif(ending IS NULL, story_from, 0)) FROM messages JOIN games ON games.id = game_id
            WHERE game_id = :id AND user_id IS :viewer
        )"""
        game, messages, jobs, lines = await self._db.read_all(
            rows.loading(game_id, viewer),
            outbox.messages_of(game_id),
            outbox.jobs_of(Owner("game", game_id)),
            (_LOG.format(told_from), {"id": game_id, "viewer": viewer}),
        )
        if not game:
            return None
        private, entries = rows.table_from(game), _entries(game_id, lines)
        return private, outbox.messages_from(messages), outbox.jobs_from(jobs), entries

    async def add(self, before: PrivateTable, private: PrivateTable, planned: Planned) -> None:
        """Save a new table, which was the empty one `before`, and give it its id."""
        table, values = private.table, rows.stored_values(rows.game_values(private))
        insert = f"INSERT INTO games ({', '.join(values)}) VALUES (:{', :'.join(values)}) RETURNING id"

        def add(connection: sqlite3.Connection) -> None:
            if table.guild_id is not None:
                run_all(servers.noting_game(table), connection)
            ((table.id,),) = connection.execute(insert, values).fetchall()
            run_all([*_listing(table), *_other_rows(before, private, planned, ())], connection)

        await self._db.transact(add)

    async def save(
        self, before: PrivateTable, private: PrivateTable, planned: Planned, results: Sequence[Result] = ()
    ) -> None:
        """Save all that has changed since `before`, or raise `StoreError` and save none of it.

        Only changed columns are written, so what can't be read of a damaged game stays for someone to mend.
        """
        table, old, new = private.table, rows.game_values(before), rows.game_values(private)
        changed = {name: it for name, it in new.items() if it is not old[name] and it != old[name]}
        others = list(_other_rows(before, private, planned, results))
        if _named_in(table) != _named_in(before.table):
            others += _listing(table)
        if not others and not changed:
            return
        columns = [f"{name} = :{name}" for name in changed] or ["step = step"]
        if "ending" in changed:
            columns.append("ended_at = strftime('%s')")
        # The lock on the game keeps out this process's other tasks, and the step any other process.
        guard = "" if private.is_damaged else " AND step = :loaded_step"
        update = f"UPDATE games SET {', '.join(columns)} WHERE id = :id{guard}"
        values = rows.stored_values(changed) | {"id": table.id, "loaded_step": old["step"]}

        def save(connection: sqlite3.Connection) -> None:
            if not connection.execute(update, values).rowcount:
                raise StoreError(f"game {table.id} was changed by someone else")
            run_all(others, connection)

        await self._db.transact(save)

    async def delete(self, game_id: int) -> None:
        """Remove a game, with its log and its jobs."""
        await self._db.write("DELETE FROM games WHERE id = ?", [game_id])

    async def log(self, game_id: int, from_turn: int = 0) -> list[Entry]:
        """What was finally played and what happened at the table, from a turn on."""
        lines = await self._db.read(_LOG.format(":turn"), {"id": game_id, "turn": from_turn})
        return _entries(game_id, lines)

    async def open_in_channel(self, channel_id: int) -> int | None:
        """The channel's unfinished game."""
        return await self._first("channel_id = ? AND ending IS NULL", channel_id)

    async def last_won_in_channel(self, channel_id: int) -> int | None:
        """The channel's latest game that had a winner."""
        return await self._first("channel_id = ? AND ending = 'won' ORDER BY id DESC LIMIT 1", channel_id)

    async def won_solo_games(self, user_id: int) -> list[tuple[list[Seat], int]]:
        """The seats and the winner of each of a person's solo games that had one, and can be read."""
        found = await self._db.read(
            "SELECT seats, json_extract(state, '$.winner') FROM players JOIN games ON id = game_id "
            "WHERE user_id = ? AND guild_id IS NULL AND ending = 'won' "
            "AND json_valid(seats) AND json_valid(state)",
            [user_id],
        )
        return [(msgspec.json.decode(seats, type=list[Seat]), winner) for seats, winner in found]

    async def lobbies_in_server(self, guild_id: int, limit: int) -> list[int]:
        """A server's open lobbies, the latest first."""
        lobbies = "guild_id = ? AND ending IS NULL AND state IS NULL"
        return await self._ids(f"{lobbies} ORDER BY id DESC LIMIT ?", guild_id, limit)

    async def open_with_user(self, user_id: int) -> list[int]:
        """The unfinished games that name the user in any way."""
        query = "SELECT id FROM players JOIN games ON id = game_id WHERE user_id = ? AND ending IS NULL"
        return await self._db.read_ids(query, [user_id])

    async def all_with_user(self, user_id: int) -> list[int]:
        """The games that name the user in any way, finished or not."""
        return await self._db.read_ids("SELECT game_id FROM players WHERE user_id = ?", [user_id])

    async def channels_in_server(self, guild_id: int) -> list[tuple[int, int]]:
        """The id of each of a server's unfinished games, with that of its channel, the oldest first."""
        query = "SELECT id, channel_id FROM games WHERE guild_id = ? AND ending IS NULL ORDER BY id"
        return [(game_id, channel_id) for game_id, channel_id in await self._db.read(query, [guild_id])]

    async def hosted_by(self, guild_id: int, user_id: int) -> list[int]:
        """The unfinished games that the user hosts in a server."""
        return await self._ids("host_id = ? AND guild_id = ? AND ending IS NULL", user_id, guild_id)

    async def open_rematch_of(self, guild_id: int, game_id: int) -> int | None:
        """A game's unfinished rematch."""
        return await self._first("guild_id = ? AND ending IS NULL AND rematch_of = ?", guild_id, game_id)

    async def _ids(self, where: str, *values: int) -> list[int]:
        return await self._db.read_ids(f"SELECT id FROM games WHERE {where}", values)

    async def _first(self, where: str, *values: int) -> int | None:
        return next(iter(await self._ids(where, *values)), None)


def _other_rows(
    before: PrivateTable, private: PrivateTable, planned: Planned, results: Sequence[Result]
) -> Iterator[Statement]:
    """What must be written besides the game's own row."""
    table = private.table
    for entry in private.new_entries:
        people = [value for it in (entry.about, entry.by) for value in (astuple(it) if it else (None, None))]
        yield _ADD_ENTRY, [table.id, entry.turn, rows.as_json(replace(entry, about=None, by=None)), *people]
    for user_id in table.attendance.keys() - before.table.attendance.keys():
        yield "INSERT OR IGNORE INTO users (id) VALUES (?)", [user_id]
    for user_id, account in private.accounts.items():
        if account != (old := before.account(user_id)):
            changes = {name: it for name, it in asdict(account).items() if it != getattr(old, name)}
            yield users.updating(user_id, changes)
    if table.guild_id is not None:
        for result in results:
            yield from statistics.counting(table.guild_id, result)
    yield from outbox.saving(Owner("game", table.id), planned)


def _named_in(table: Table) -> dict[int, bool]:
    """Each account that a table names, and whether it has or had a seat."""
    others = (table.host_id, *table.invited, *table.kicked, *(it.user_id for it in table.seat_requests))
    holders = (it for seat in table.seats for it in seat.holders if not isinstance(it, Computer))
    return {it: False for it in others if it} | {it.user_id: True for it in holders if it.user_id}


def _listing(table: Table) -> Iterator[Statement]:
    yield "DELETE FROM players WHERE game_id = ?", [table.id]
    for user_id, has_seat in _named_in(table).items():
        yield "INSERT INTO players VALUES (?, ?, ?)", [table.id, user_id, has_seat]


def _entries(game_id: int, lines: Sequence[sqlite3.Row]) -> list[Entry]:
    entries = []
    for text, about_id, about_name, by_id, by_name in lines:
        try:
            entry = msgspec.json.decode(text, type=Entry)
            entries.append(replace(entry, about=_person(about_id, about_name), by=_person(by_id, by_name)))
        except (msgspec.MsgspecError, ValueError):
            log.warning("Game %d: a line of its log can't be read, and is left out", game_id)
    return finally_played(entries)


def _person(user_id: int | None, name: str | None) -> Person | None:
    return None if name is None else Person(user_id, name)
