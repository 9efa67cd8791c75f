"""A table to and from its row.

Each stored field of `Table` has a column of its name, so a new field is saved or fails at once.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar, get_type_hints

import msgspec
from msgspec import json

from engine.errors import DamagedGameError
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.rules.state import Game
from engine.table.account import Account
from engine.table.model import Ending, Pace, Table
from engine.table.private import PrivateTable

S = TypeVar("S", bound=msgspec.Struct)

_DERIVED = ("view", "undoer", "fingerprint", "published_secret")
TABLE_COLUMNS = tuple(name for name in Table.__struct_fields__ if name not in _DERIVED)
_PRIVATE_JSON = ("orders", "order_ends", "clock")
_PEOPLE = ("seats", "attendance", "invited", "kicked", "seat_requests")
_JSON = frozenset({*_PEOPLE, *_PRIVATE_JSON, "state", "before_move", "house_rules", "sleeping_hours"})
_GAME_COLUMNS = (*TABLE_COLUMNS, *_PRIVATE_JSON, "secret", "step", "state", "before_move")
_ACCOUNT_COLUMNS = ("id", *Account.__struct_fields__)
_TYPES = get_type_hints(Table) | get_type_hints(PrivateTable)
_DECODERS = {name: json.Decoder(_TYPES[name]) for name in (*_PEOPLE, *_PRIVATE_JSON, "house_rules")}
_SPOTS = {name: frozenset(edition.board.spots) for name, edition in EDITIONS.items()}
_UNREADABLE = (msgspec.MsgspecError, ValueError, TypeError, LookupError)


def _selected(table: str, columns: Sequence[str]) -> str:
    # As bytes, so that text which is no longer UTF-8 counts as damage to that one game.
    blobs = (*_JSON, "secret")
    return ", ".join(f"CAST({table}.{it} AS BLOB)" if it in blobs else f"{table}.{it}" for it in columns)


_LOAD = f"""
    SELECT {_selected("games", _GAME_COLUMNS)}, {_selected("users", _ACCOUNT_COLUMNS)}
    FROM games LEFT JOIN users
    ON users.id IN (SELECT user_id FROM players WHERE game_id = :game_id UNION ALL SELECT :asker)
    WHERE games.id = :game_id
"""


def loading(game_id: int, asker: int | None) -> tuple[str, dict[str, object]]:
    """The query whose rows `table_from` takes, one for each account."""
    return _LOAD, {"game_id": game_id, "asker": asker}


def game_values(private: PrivateTable) -> dict[str, Any]:
    """The table's row in `games`, by column, before `stored_values` has encoded it."""
    return {
        **{name: getattr(private.table, name) for name in TABLE_COLUMNS if name != "id"},
        **{name: getattr(private, name) for name in (*_PRIVATE_JSON, "secret", "before_move")},
        "step": private.table.step,
        "state": private.game,
    }


def as_json(value: object) -> str:
    """A value as it is stored in a JSON column."""
    return json.encode(value).decode()


def table_from(rows: Sequence[sqlite3.Row], *, even_damaged: bool = False) -> PrivateTable:
    """The table that some rows hold. Raises `DamagedGameError`, or if `even_damaged` salvages what it can."""
    # By position, since a row would search for each name, which is slow.
    game = dict(zip(_GAME_COLUMNS, rows[0], strict=False))
    try:
        private = _salvage(game) if game["ending"] == Ending.DAMAGED else _read(game)
        for row in rows:
            account = dict(zip(_ACCOUNT_COLUMNS, row[len(_GAME_COLUMNS) :], strict=True))
            if account["id"] is not None:
                private.accounts[account["id"]] = _struct(account, Account)
    except _UNREADABLE as error:
        if even_damaged:
            return _salvage(game)
        # Only the kind of error: its text might quote the secret.
        raise DamagedGameError(f"game {game['id']} can't be read ({type(error).__name__})") from None
    return private


def struct_from(row: sqlite3.Row, kind: type[S]) -> S:
    """The struct whose fields are a row's columns."""
    return _struct({it: row[it] for it in kind.__struct_fields__}, kind)


def stored_values(values: Mapping[str, object]) -> dict[str, object]:
    """Values as their columns hold them."""
    return {name: as_json(it) if name in _JSON and it is not None else it for name, it in values.items()}


def _struct(values: dict[str, Any], kind: type[S]) -> S:
    decoded = {name: json.decode(it) for name, it in values.items() if name in _JSON and it is not None}
    return msgspec.convert(values | decoded, kind, strict=False)


def _read(row: Mapping[str, Any]) -> PrivateTable:
    table = _struct({name: row[name] for name in TABLE_COLUMNS if name not in _DECODERS}, Table)
    private, spots = _with_secret(table, row), _SPOTS[table.edition]
    for name, decoder in _DECODERS.items():
        setattr(private if name in _PRIVATE_JSON else table, name, decoder.decode(row[name]))
    if row["state"] is not None:
        game = json.decode(row["state"], type=Game)
        used = {*game.face_down, *game.turned, *(player.spot for player in game.players)}
        if len(game.players) != len(table.seats) or game.step != row["step"] or used - spots:
            raise ValueError("the state does not fit its table")
        private.advance_to(game, row["before_move"] and json.decode(row["before_move"], type=Game))
    return private


def _salvage(row: Mapping[str, Any]) -> PrivateTable:
    kept = {name: row[name] for name in ("id", "guild_id", "channel_id", "parent_id", "host_id", "language")}
    table = Table(**kept, edition=DEFAULT_EDITION, pace=Pace.NONE, ending=row["ending"] and Ending.DAMAGED)
    for name in _PEOPLE:  # So that they can be told, and forgotten.
        with suppress(*_UNREADABLE):
            setattr(table, name, _DECODERS[name].decode(row[name]))
    private = _with_secret(table, row)
    private.is_damaged = True
    return private


def _with_secret(table: Table, row: Mapping[str, Any]) -> PrivateTable:
    private = PrivateTable(table=table, secret=row["secret"])
    private.set_ending(table.ending)
    return private
