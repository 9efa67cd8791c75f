"""A table to and from its rows."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import json

from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.rules.state import Game
from engine.table.model import Agenda, Ending, Pace, Post, PrivateTable, Seat

SEAT_COLUMNS = tuple(name for name in Seat.__struct_fields__ if name != "notify")

_SPOTS = {name: frozenset(edition.board.spots) for name, edition in EDITIONS.items()}


class DamagedGameError(Exception):
    """A saved game can't be read. `salvage` has enough of it to end it, and to say so in its channel."""

    def __init__(self, salvage: PrivateTable, cause: Exception) -> None:
        # Only the kind of error: its text might quote the secret.
        super().__init__(f"game {salvage.id} can't be read ({type(cause).__name__})")
        self.salvage = salvage


def game_values(table: PrivateTable) -> dict[str, Any]:
    return {
        "id": table.id,
        "guild_id": table.guild_id,
        "channel_id": table.channel_id,
        "host_id": table.host_id,
        "edition": table.edition,
        "language": table.language,
        "pace": table.pace,
        "ending": table.ending,
        "secret": table.secret,
        "rules_version": table.rules_version,
        "step": table.game and table.game.step,
        "state": table.game and as_json(table.game),
        "post": as_json(table.post),
        "agenda": as_json(table.agenda),
        "unsettled": not table.post.is_settled,
    }


def seat_values(table: PrivateTable) -> list[tuple[object, ...]]:
    return [
        (number, *(getattr(seat, name) for name in SEAT_COLUMNS)) for number, seat in enumerate(table.seats)
    ]


def as_json(value: object) -> str:
    return json.encode(value).decode()


def table_from(rows: Sequence[sqlite3.Row]) -> PrivateTable:
    """The table of one game's rows, which are one per seat. Raises `DamagedGameError`."""
    row = rows[0]
    try:
        if row["ending"] == Ending.DAMAGED:
            return _salvage(row)
        return _read(rows)
    except (msgspec.MsgspecError, ValueError, TypeError, LookupError) as error:
        raise DamagedGameError(_salvage(row), error) from None


def _read(rows: Sequence[sqlite3.Row]) -> PrivateTable:
    row = rows[0]
    table = _outline(row)
    table.edition, table.pace = EDITIONS[row["edition"]].name, Pace(row["pace"])
    table.ending = row["ending"] and Ending(row["ending"])
    table.post = json.decode(row["post"], type=Post)
    table.agenda = json.decode(row["agenda"], type=Agenda)
    # Not dict(row), which searches for each column by its name.
    seats = [dict(zip(it.keys(), it, strict=True)) for it in rows if it["start"] is not None]
    table.seats = msgspec.convert(seats, list[Seat], strict=False)
    if row["state"] is not None:
        game = json.decode(row["state"], type=Game)
        spots = {*game.face_down, *game.turned, *(player.spot for player in game.players)}
        if len(game.players) != len(table.seats) or game.step != row["step"] or spots - _SPOTS[table.edition]:
            raise ValueError("the state does not fit its table")
        table.advance_to(game)
    return table


def _salvage(row: sqlite3.Row) -> PrivateTable:
    table = _outline(row)
    table.ending = row["ending"] and Ending.DAMAGED
    with suppress(msgspec.MsgspecError, ValueError, TypeError):
        table.post = json.decode(row["post"], type=Post)
    return table


def _outline(row: sqlite3.Row) -> PrivateTable:
    return PrivateTable(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        host_id=row["host_id"],
        edition=DEFAULT_EDITION,
        language=row["game_language"],
        pace=Pace.NONE,
        secret=row["secret"],
        rules_version=row["rules_version"],
    )
