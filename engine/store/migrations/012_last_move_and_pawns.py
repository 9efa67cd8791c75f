"""An account knows where it moved last, every seat has its pawn, and a skipped turn is its holder's own."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

_SKIPPED_BY_OTHERS = """
    SELECT json_extract(entry, '$.seat') FROM log
    WHERE game_id = ? AND instr(entry, '"note":"skipped"') AND json_valid(entry) AND by_id IS NOT about_id
"""


def migrate(connection: sqlite3.Connection) -> None:
    """Rewrite the seats of every game. Those that can't be read stay as they are."""
    connection.execute("ALTER TABLE users ADD COLUMN last_played INTEGER")
    for game_id, is_open in connection.execute("SELECT id, ending IS NULL FROM games").fetchall():
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            query = "SELECT CAST(seats AS BLOB) FROM games WHERE id = ?"
            seats = json.loads(connection.execute(query, [game_id]).fetchone()[0])
            _give_pawns(seats)
            for (number,) in connection.execute(_SKIPPED_BY_OTHERS, [game_id]) if is_open else ():
                seats[number]["stand_in_turns"] = max(seats[number].get("stand_in_turns", 0) - 1, 0)
            text = json.dumps(seats, ensure_ascii=False, separators=(",", ":"))
            connection.execute("UPDATE games SET seats = ? WHERE id = ?", [text, game_id])


def _give_pawns(seats: list[dict[str, Any]]) -> None:
    """A seat that had chosen none showed the pawn of its number, or else the first that was free."""
    chosen = [it.get("pawn") for it in seats]
    usual = [n if it is None and n not in chosen else it for n, it in enumerate(chosen)]
    free = [it for it in range(5) if it not in usual]
    for seat, choice, pawn in zip(seats, chosen, usual, strict=True):
        seat["pawn"], seat["chose_pawn"] = free.pop(0) if pawn is None else pawn, choice is not None
