"""A table to and from its rows.

Each stored field of `Table` and `Seat` has a column of its name, so a new field is saved or fails at once.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec import json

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
_TABLE_COLUMNS = tuple(name for name in Table.__struct_fields__ if name not in _DERIVED)
_PRIVATE_COLUMNS = ("secret", "rules_version", "step", "state", "before_move")
SEAT_COLUMNS = tuple(name for name in Seat.__struct_fields__ if name not in _DERIVED)

_SPOTS = {name: frozenset(edition.board.spots) for name, edition in EDITIONS.items()}


class UnreadableGameError(DamagedGameError):
    """A damaged game, with a `salvage` that has enough of it to end it and to say so in its channel."""

    def __init__(self, salvage: PrivateTable, cause: Exception) -> None:
        # Only the kind of error: its text might quote the secret.
        super().__init__(f"game {salvage.table.id} can't be read ({type(cause).__name__})")
        self.salvage = salvage


def _selected(table: str, columns: Sequence[str]) -> str:
    # As bytes, so that text which is no longer UTF-8 counts as damage to that one game.
    return ", ".join(
        f"CAST({table}.{it} AS BLOB)" if it in (*_JSON, "secret") else f"{table}.{it}" for it in columns
    )


_GAME_COLUMNS = (*_TABLE_COLUMNS, *_PRIVATE_COLUMNS)
LOAD = f"""
    SELECT {_selected("games", _GAME_COLUMNS)},
           {_selected("seats", SEAT_COLUMNS)},
           {_selected("users", Account.__struct_fields__)}
    FROM games
    LEFT JOIN seats ON seats.game_id = games.id
    LEFT JOIN users ON users.id = seats.user_id
    WHERE games.id = ? ORDER BY seats.number
"""
"""The query whose rows `table_from` takes, one for each seat."""
_SEAT_BEGINS = len(_GAME_COLUMNS)
_ACCOUNT_BEGINS = _SEAT_BEGINS + len(SEAT_COLUMNS)


def game_values(private: PrivateTable) -> dict[str, Any]:
    """The table's row in `games`, by column."""
    table, game = private.table, private.game
    return stored_values(
        {
            **{name: getattr(table, name) for name in _TABLE_COLUMNS if name != "id"},
            "secret": private.secret,
            "rules_version": private.rules_version,
            "step": game.step if game else 0,
            "state": game,
            "before_move": private.before_move,
            "unsettled": not table.post.is_settled,
        }
    )


def seat_values(seat: Seat) -> list[object]:
    """The values of a seat's `SEAT_COLUMNS`."""
    return list(stored_values({name: getattr(seat, name) for name in SEAT_COLUMNS}).values())


def as_json(value: object) -> str:
    """A value as it is stored in a JSON column."""
    return json.encode(value).decode()


def table_from(rows: Sequence[sqlite3.Row]) -> PrivateTable:
    """The table that the rows of `LOAD` hold. Raises `UnreadableGameError`."""
    game = _named(_GAME_COLUMNS, rows[0])
    try:
        return _salvage(game) if game["ending"] == Ending.DAMAGED else _read(game, rows)
    except (msgspec.MsgspecError, ValueError, TypeError, LookupError) as error:
        raise UnreadableGameError(_salvage(game), error) from None


def struct_from(row: sqlite3.Row, kind: type[S]) -> S:
    """The struct whose fields are a row's columns."""
    return msgspec.convert(_decoded({it: row[it] for it in kind.__struct_fields__}), kind, strict=False)


def stored_values(values: Mapping[str, object]) -> dict[str, object]:
    """Values as their columns hold them."""
    return {**values, **{it: as_json(values[it]) for it in _JSON if values.get(it) is not None}}


def _decoded(values: dict[str, Any]) -> dict[str, Any]:
    return values | {it: json.decode(values[it]) for it in _JSON if values.get(it) is not None}


def _named(columns: Sequence[str], values: Iterable[Any]) -> dict[str, Any]:
    """The first of `values`, by column. A row itself would search for each name, which is slow."""
    return dict(zip(columns, values, strict=False))


def _read(row: Mapping[str, Any], seat_rows: Sequence[sqlite3.Row]) -> PrivateTable:
    values = _decoded({name: row[name] for name in _TABLE_COLUMNS})
    values["seats"] = [seat for seat in map(_seat, seat_rows) if seat["start"] is not None]
    table = msgspec.convert(values, Table, strict=False)
    private, spots = _with_secret(table, row), _SPOTS[table.edition]
    if row["state"] is not None:
        game = json.decode(row["state"], type=Game)
        used = {*game.face_down, *game.turned, *(player.spot for player in game.players)}
        if len(game.players) != len(table.seats) or game.step != row["step"] or used - spots:
            raise ValueError("the state does not fit its table")
        private.advance_to(game, row["before_move"] and json.decode(row["before_move"], type=Game))
    return private


def _seat(row: sqlite3.Row) -> dict[str, Any]:
    seat = _decoded(_named(SEAT_COLUMNS, row[_SEAT_BEGINS:_ACCOUNT_BEGINS]))
    account = _named(Account.__struct_fields__, row[_ACCOUNT_BEGINS:])
    if account["notify"] is not None:
        seat["account"] = _decoded(account)
    return seat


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
