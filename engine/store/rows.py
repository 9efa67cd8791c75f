"""A table to and from its rows.

Each stored field of `Table` and `Seat` has a column of its name, so a new field is saved or fails at once.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec import json
from msgspec.structs import fields

from engine.errors import DamagedGameError
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.rules.state import Game
from engine.table.account import Account
from engine.table.board_sync import Post
from engine.table.model import Ending, Pace, Seat, Table
from engine.table.private import PrivateTable

S = TypeVar("S", bound=msgspec.Struct)

_DERIVED = ("seats", "view", "can_undo", "fingerprint", "published_secret", "account")
_JSON = (
    *("state", "before_move", "post", "agenda", "house_rules", "card"),
    *("standing_order", "order_end", "sleeping_hours"),
)
_TABLE_TYPES = {it.name: it.type for it in fields(Table) if it.name not in _DERIVED}
SEAT_COLUMNS = tuple(name for name in Seat.__struct_fields__ if name not in _DERIVED)

_SPOTS = {name: frozenset(edition.board.spots) for name, edition in EDITIONS.items()}


class UnreadableGameError(DamagedGameError):
    """A damaged game, with a `salvage` that has enough of it to end it and to say so in its channel."""

    def __init__(self, salvage: PrivateTable, cause: Exception) -> None:
        # Only the kind of error: its text might quote the secret.
        super().__init__(f"game {salvage.table.id} can't be read ({type(cause).__name__})")
        self.salvage = salvage


def _selected(table: str, column: str, prefix: str = "") -> str:
    # As bytes, so that text which is no longer UTF-8 counts as damage to that one game.
    value = f"CAST({table}.{column} AS BLOB)" if column in (*_JSON, "secret") else f"{table}.{column}"
    return f"{value} AS {prefix}{column}"


_GAME_COLUMNS = (*_TABLE_TYPES, "secret", "rules_version", "step", "state", "before_move")
LOAD = f"""
    SELECT {", ".join(_selected("games", it) for it in _GAME_COLUMNS)},
           {", ".join(_selected("seats", it, "seat_") for it in SEAT_COLUMNS)},
           {", ".join(_selected("users", it, "user_") for it in Account.__struct_fields__)}
    FROM games
    LEFT JOIN seats ON seats.game_id = games.id
    LEFT JOIN users ON users.id = seats.user_id
    WHERE games.id = ? ORDER BY seats.number
"""
"""The query whose rows `table_from` takes, one for each seat."""


def game_values(private: PrivateTable) -> dict[str, Any]:
    """The table's row in `games`, by column."""
    table, game = private.table, private.game
    return {
        **{name: _stored(name, getattr(table, name)) for name in _TABLE_TYPES if name != "id"},
        "secret": private.secret,
        "rules_version": private.rules_version,
        "step": game.step if game else 0,
        "state": _stored("state", game),
        "before_move": _stored("before_move", private.before_move),
        "unsettled": not table.post.is_settled,
    }


def seat_values(table: Table) -> list[tuple[object, ...]]:
    """The table's rows in `seats`: each seat's number, and then its `SEAT_COLUMNS`."""
    return [
        (number, *(_stored(name, getattr(seat, name)) for name in SEAT_COLUMNS))
        for number, seat in enumerate(table.seats)
    ]


def as_json(value: object) -> str:
    """A value as it is stored in a JSON column."""
    return json.encode(value).decode()


def table_from(rows: Sequence[sqlite3.Row]) -> PrivateTable:
    """The table that the rows of `LOAD` hold. Raises `UnreadableGameError`."""
    # Not dict(row), which searches for each column by its name.
    named = [dict(zip(row.keys(), row, strict=True)) for row in rows]
    try:
        return _salvage(named[0]) if named[0]["ending"] == Ending.DAMAGED else _read(named)
    except (msgspec.MsgspecError, ValueError, TypeError, LookupError) as error:
        raise UnreadableGameError(_salvage(named[0]), error) from None


def struct_from(row: sqlite3.Row, kind: type[S]) -> S:
    """The struct whose fields are a row's columns."""
    return msgspec.convert({it: _loaded(it, row[it]) for it in kind.__struct_fields__}, kind, strict=False)


def stored_values(values: Mapping[str, object]) -> dict[str, object]:
    """Values as their columns hold them."""
    return {column: _stored(column, value) for column, value in values.items()}


def _stored(column: str, value: object) -> object:
    return as_json(value) if column in _JSON and value is not None else value


def _loaded(column: str, value: Any) -> Any:
    return json.decode(value) if column in _JSON and value is not None else value


def _read(rows: Sequence[Mapping[str, Any]]) -> PrivateTable:
    row = rows[0]
    table = Table(
        **{
            name: msgspec.convert(_loaded(name, row[name]), kind, strict=False)
            for name, kind in _TABLE_TYPES.items()
        },
        seats=[_seat(it) for it in rows if it["seat_start"] is not None],
    )
    private, spots = _with_secret(table, row), _SPOTS[table.edition]
    if row["state"] is not None:
        game = json.decode(row["state"], type=Game)
        used = {*game.face_down, *game.turned, *(player.spot for player in game.players)}
        if len(game.players) != len(table.seats) or game.step != row["step"] or used - spots:
            raise ValueError("the state does not fit its table")
        private.advance_to(game, row["before_move"] and json.decode(row["before_move"], type=Game))
    return private


def _seat(row: Mapping[str, Any]) -> Seat:
    values = {name: _loaded(name, row[f"seat_{name}"]) for name in SEAT_COLUMNS}
    if row["user_notify"] is not None:
        values["account"] = {name: _loaded(name, row[f"user_{name}"]) for name in Account.__struct_fields__}
    return msgspec.convert(values, Seat, strict=False)


def _salvage(row: Mapping[str, Any]) -> PrivateTable:
    table = Table(
        **{name: row[name] for name in ("id", "guild_id", "channel_id", "host_id", "language")},
        edition=DEFAULT_EDITION,
        pace=Pace.NONE,
        ending=row["ending"] and Ending.DAMAGED,
    )
    with suppress(msgspec.MsgspecError, ValueError, TypeError):
        table.post = json.decode(row["post"], type=Post)
    return _with_secret(table, row)


def _with_secret(table: Table, row: Mapping[str, Any]) -> PrivateTable:
    private = PrivateTable(table=table, secret=row["secret"], rules_version=row["rules_version"])
    private.set_ending(table.ending)
    return private
