"""Seats get ids and holders, attendance moves to the account, and all that is owed moves to one outbox."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

_COLUMNS = {
    "parent_id": "INTEGER",
    "anyone_starts": "INTEGER NOT NULL DEFAULT 0",
    "seats_made": "INTEGER NOT NULL DEFAULT 0",
    "active_at": "REAL NOT NULL DEFAULT 0",
    "alone_since": "REAL NOT NULL DEFAULT 0",
    "stepped_at": "REAL NOT NULL DEFAULT 0",
    # JSON
    **dict.fromkeys(["seats", "invited", "kicked", "seat_requests"], "TEXT NOT NULL DEFAULT '[]'"),
    **dict.fromkeys(
        ["attendance", "orders", "order_ends", "clock", "delivery"], "TEXT NOT NULL DEFAULT '{}'"
    ),
}
_NEW_TABLES = (
    # Everyone whom a game's JSON names, so that a person's games can be found.
    """CREATE TABLE players (
        game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        user_id  INTEGER NOT NULL,
        has_seat INTEGER NOT NULL,
        PRIMARY KEY (game_id, user_id)
    ) WITHOUT ROWID""",
    "CREATE INDEX players_by_user ON players (user_id)",
    """CREATE TABLE outbox (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        kind    TEXT NOT NULL,
        key     TEXT NOT NULL,
        due_at  REAL,
        payload TEXT NOT NULL,
        after   TEXT NOT NULL,
        user_id INTEGER,
        tries   INTEGER NOT NULL,
        serial  INTEGER NOT NULL,
        PRIMARY KEY (game_id, kind, key)
    ) WITHOUT ROWID""",
    "CREATE INDEX outbox_due ON outbox (due_at)",
    "CREATE INDEX outbox_by_user ON outbox (user_id) WHERE user_id IS NOT NULL",
)
_OLD_COLUMNS = ("due_at", "unsettled", "post", "agenda", "card", "rules_version")


def migrate(connection: sqlite3.Connection) -> None:
    """Rewrite every game."""
    for name, kind in _COLUMNS.items():
        connection.execute(f"ALTER TABLE games ADD COLUMN {name} {kind}")
    for statement in _NEW_TABLES:
        connection.execute(statement)
    for (game_id,) in connection.execute("SELECT id FROM games").fetchall():
        _Game(connection, game_id).save()
    for statement in ("DROP TABLE seats", "DROP INDEX games_due", "DROP INDEX games_unsettled"):
        connection.execute(statement)
    for name in _OLD_COLUMNS:
        connection.execute(f"ALTER TABLE games DROP COLUMN {name}")


def _object(text: bytes | str | None) -> Json:
    """A JSON column. One that is damaged must not keep the other games from being upgraded."""
    try:
        value = json.loads(text or "{}")
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


class _Game:
    """One game as format 7 has it."""

    def __init__(self, connection: sqlite3.Connection, game_id: int) -> None:
        self._connection = connection
        blobs = ", ".join(f"CAST({it} AS BLOB) AS {it}" for it in ("state", "post", "agenda", "card"))
        (self.row,) = self._select(
            f"SELECT id, guild_id, host_id, ending, step, {blobs} FROM games WHERE id = ?", game_id
        )
        self.state, self.post, self.agenda, self.card = (
            _object(self.row[it]) for it in ("state", "post", "agenda", "card")
        )
        self.seats = self._select(
            "SELECT seats.*, sleeping_hours FROM seats LEFT JOIN users ON users.id = user_id "
            "WHERE game_id = ? ORDER BY number",
            game_id,
        )
        lines = self._select(
            "SELECT turn, CAST(entry AS BLOB) AS entry, about_id, about_name FROM log "
            "WHERE game_id = ? AND turn > 0 AND about_name IS NOT NULL ORDER BY id",
            game_id,
        )
        notes = [_object(it["entry"]) | it for it in lines]
        self.handovers = [it for it in notes if it.get("note") in ("left", "kicked", "took-seat")]
        self.turn: int = self.state.get("turn", 0)
        self.chapter = self.turn + 1 if self.row["ending"] else self.turn
        self.people = [it for it in self.seats if it["user_id"] and not it["given_up"] and not it["is_guest"]]

    def _select(self, sql: str, game_id: int) -> list[Json]:
        cursor = self._connection.execute(sql, [game_id])
        return [dict(zip([it[0] for it in cursor.description], row, strict=True)) for row in cursor]

    def save(self) -> None:
        """Write the game's new columns, its players and its jobs."""
        game_id, agenda, seats = self.row["id"], self.agenda, self._seats()
        playing = [it["user_id"] for it in self.people]
        kicked = [
            it["user_id"] for it in self.seats if it["kicked"] and it["user_id"] not in (None, *playing)
        ]
        as_json = {
            "seats": seats,
            "attendance": {it["user_id"]: self._attendance(it) for it in self.people},
            "invited": agenda.get("invited", []),
            "kicked": list(dict.fromkeys(kicked)),
            "seat_requests": agenda.get("seat_requests", []),
            "orders": {
                it["number"]: _object(it["standing_order"]) for it in self.seats if it["standing_order"]
            },
            "order_ends": {it["number"]: _object(it["order_end"]) for it in self.seats if it["order_end"]},
            "clock": self._clock(),
            "delivery": self._delivery(),
        }
        values = {
            **{
                name: json.dumps(it, ensure_ascii=False, separators=(",", ":"))
                for name, it in as_json.items()
            },
            **{name: agenda.get(name, 0) for name in ("active_at", "alone_since", "stepped_at")},
            "parent_id": self.card.get("parent_id"),
            "seats_made": len(seats),
        }
        columns = ", ".join(f"{name} = :{name}" for name in values)
        self._connection.execute(f"UPDATE games SET {columns} WHERE id = :id", values | {"id": game_id})
        requests = [it["user_id"] for it in agenda.get("seat_requests", [])]
        named = dict.fromkeys([self.row["host_id"], *agenda.get("invited", []), *requests], False)
        holders = [
            it for seat in seats for it in (seat["holder"], *(old["holder"] for old in seat["earlier"]))
        ]
        named |= dict.fromkeys([it.get("user_id") for it in holders], True)
        players = [(game_id, user_id, has_seat) for user_id, has_seat in named.items() if user_id]
        self._connection.executemany("INSERT INTO players VALUES (?, ?, ?)", players)
        for kind, key, due_at, after, payload in self._jobs():
            self._connection.execute(
                "REPLACE INTO outbox VALUES (?, ?, ?, ?, ?, ?, ?, 0, random())",
                [game_id, kind, str(key), due_at, json.dumps(payload), after, payload.get("user_id")],
            )

    def _seats(self) -> list[Json]:
        began_as_computers = [it for it in self.seats if not it["user_id"] and not it["given_up"]]
        numbers = iter(range(len(began_as_computers) + 1, 10**6))
        seats = []
        for seat in self.seats:
            if seat in began_as_computers:
                holders = [
                    (
                        {
                            "type": "computer",
                            "number": began_as_computers.index(seat) + 1,
                            "level": seat["level"],
                        },
                        0,
                    )
                ]
            else:
                holders = list(self._holders(seat, numbers))
            seats.append(
                {
                    "id": seat["number"],
                    "start": seat["start"],
                    "holder": holders[-1][0],
                    "earlier": [{"holder": holder, "until_turn": turn} for holder, turn in holders[:-1]],
                    "head_start": bool(seat["head_start"]),
                    "plays_out": bool(seat["plays_out"] and not seat["given_up"]),
                    "turns": seat["turns"],
                }
            )
        return seats

    def _holders(self, seat: Json, numbers: Iterator[int]) -> Iterator[tuple[Json, int]]:
        """Each holder of a seat that began as a person's, with the turn at which it passed on."""
        notes = [it for it in self.handovers if it.get("seat") == seat["number"]]
        exits = [it for it in notes if it["note"] != "took-seat"]
        returns = [it["turn"] for it in notes if it["note"] == "took-seat"]
        for note, taken_at in zip(exits, returns, strict=False):
            own_seats = [
                it for it in self.seats if it["user_id"] == note["about_id"] and not it["changed_hands"]
            ]
            kind = "guest" if note["about_id"] and any(not it["is_guest"] for it in own_seats) else "person"
            yield {"type": kind, "user_id": note["about_id"], "name": note["about_name"]}, note["turn"]
            yield {"type": "computer", "number": next(numbers)}, taken_at
        if seat["changed_hands"] and not (exits and returns):  # Its notes are damaged, but it must not count.
            yield {"type": "person", "user_id": None, "name": ""}, seat["since_turn"]
        last = {
            "type": "guest" if seat["is_guest"] else "person",
            "user_id": seat["user_id"],
            "name": seat["name"],
        }
        left_at = exits[-1]["turn"] if len(exits) > len(returns) else None
        # Nobody took over from those who left last, or from someone who was forgotten after the end.
        final = self.handovers[-1] if self.handovers and self.row["ending"] == "deserted" else None
        left_last = final and (final["turn"], final["about_id"]) == (left_at, seat["user_id"])
        if not seat["given_up"] or left_last or (left_at is None and self.row["ending"]):
            yield last, 0
        else:
            yield last, left_at or seat["since_turn"]
            yield {"type": "computer", "number": next(numbers)}, 0

    def _attendance(self, own: Json) -> Json:
        user_id = own["user_id"]
        seats = [it for it in self.seats if it["user_id"] == user_id and not it["given_up"]]
        rivals = [
            it
            for it in self.seats
            if it is not own and not it["is_guest"] and (it["user_id"] or it["given_up"])
        ]
        owed = [it for it in self._notices() if it["kind"] in ("turn", "board") and it["user_id"] == user_id]
        return {
            "language": own["language"],
            "acted_at": own["acted_at"],
            "acted_in_dm": bool(own["acted_in_dm"]),
            "is_away": own["away_until"] > 0,
            "timeouts": max(it["timeouts"] for it in seats),
            "called_on": max(it["called_on_turn"] for it in seats),
            "story_from": max(
                min((it.get("since_turn", 0) for it in owed), default=own["called_on_turn"]), 1
            ),
            # As that format judged it: a host who is left alone by kicks gets no ranked win.
            "has_kicked": user_id == self.row["host_id"]
            and bool(rivals)
            and all(it["kicked"] for it in rivals),
        }

    def _clock(self) -> Json:
        agenda, seat = self.agenda, self.state.get("seat")
        started_at, paused_at = agenda.get("clock_started_at"), agenda.get("paused_at")
        waited = max(paused_at - started_at, 0) if paused_at and started_at else 0
        hours = next((it["sleeping_hours"] for it in self.seats if it["number"] == seat), None)
        return (
            {}
            if self.row["ending"]
            else {
                "chapter": self.chapter,
                "is_seen": started_at is not None,
                "since": None if paused_at else started_at,
                "waited": waited,
                "awake": waited,
                "sleep": _object(hours) or None,
                "grace_until": agenda.get("grace_until", 0),
                "paused_at": paused_at,
                "reminded": agenda.get("reminded", False),
                "used": ["pause"] if paused_at else [],
            }
        )

    def _dms(self) -> list[Json]:
        user_ids = {it["number"]: it["user_id"] for it in self.seats}
        kept = ("channel_id", "message_id", "seat", "story_from", "turn")
        return [
            {name: dm[name] for name in kept} | {"user_id": user_ids[dm["seat"]], "shows": ""}
            for dm in self.agenda.get("dms", [])
            if user_ids.get(dm["seat"])
        ]

    def _delivery(self) -> Json:
        retries = ("failures", "retry_at", "tidy_failures", "tidy_at")
        return {
            "post": {name: it for name, it in self.post.items() if name not in retries},
            "card": {name: it for name, it in self.card.items() if name != "parent_id"} or None,
            "dms": self._dms(),
            "quiet_chapter": self.agenda.get("quiet_turn") or None,
        }

    def _notices(self) -> list[Json]:
        user_ids = {it["number"]: it["user_id"] for it in self.seats if not it["given_up"]}
        return [
            it | {"user_id": it.get("user_id") or user_ids.get(it["seat"])}
            for it in self.agenda.get("notices", [])
        ]

    def _jobs(self) -> Iterator[tuple[str, object, float, str, Json]]:
        """Each job's kind, key, moment, what it comes after, and payload."""
        post = self.post
        if post.get("shown", 0) != post.get("revision", 1):
            yield "board", "", 0, "", {}
        if post.get("leftovers") or post.get("sweep_before"):
            yield "tidy", "", 0, "board", {}
        if self.row["guild_id"] and not self.row["ending"]:
            yield "alarm", "", 0, "", {}
        for dm in self._dms():
            yield (
                "edit-dm",
                dm["message_id"],
                0,
                "board",
                {"message_id": dm["message_id"], "user_id": dm["user_id"]},
            )
        for notice in self._notices():
            kind, user_id, due_at = notice["kind"], notice["user_id"], notice["due_at"]
            reasons = {"turn": "turn", "reminder": "reminder", "board": "asked"}
            details = {
                "timed-out": {"turn": notice.get("since_turn", 0)},
                "order-ended": {"seat": notice["seat"]},
            }
            if kind in ("replay", "card"):
                yield kind, "", due_at, "board", {}
            elif user_id and kind in reasons:
                yield (
                    "turn",
                    user_id,
                    due_at,
                    "board",
                    {"user_id": user_id, "step": self.row["step"], "why": reasons[kind]},
                )
            elif user_id:
                key = f"{user_id}:{notice['seat']}" if kind == "order-ended" else user_id
                yield kind, key, due_at, "board", {"user_id": user_id, **details.get(kind, {})}
