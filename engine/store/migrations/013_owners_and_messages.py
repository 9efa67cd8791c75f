"""A job gets an owner, and what is known of a game's messages gets a table of its own."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

Json = dict[str, Any]

_SCHEMA = (
    """CREATE TABLE jobs (
        scope   TEXT NOT NULL,     -- 'game', 'server' or 'bot'
        owner   INTEGER NOT NULL,
        kind    TEXT NOT NULL,
        key     TEXT NOT NULL,
        due_at  REAL CHECK (typeof(due_at) IN ('real', 'null')),
        payload TEXT NOT NULL,
        after   TEXT NOT NULL,
        user_id INTEGER,
        tries   INTEGER NOT NULL,
        serial  INTEGER NOT NULL,
        PRIMARY KEY (scope, owner, kind, key)
    ) WITHOUT ROWID""",
    """CREATE TABLE messages (
        game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        kind       TEXT NOT NULL,
        wish       TEXT NOT NULL,
        user_id    INTEGER,
        story_from INTEGER,
        channel_id INTEGER,
        message_id INTEGER,
        nonce      TEXT NOT NULL DEFAULT (hex(randomblob(12))),
        in_doubt   INTEGER NOT NULL DEFAULT 0,
        shown      TEXT NOT NULL DEFAULT '',
        picture    TEXT NOT NULL DEFAULT '',
        id         INTEGER PRIMARY KEY AUTOINCREMENT
    )""",
    # The jobs about one message each become one for the board, one for the rest, and one for a person's DMs.
    """INSERT INTO jobs
    SELECT 'game', game_id, new_kind, iif(new_kind = 'dm', user_id, iif(is_merged, '', key)) AS new_key,
        min(CAST(due_at AS REAL)),
        iif(new_kind = 'dm', json_object('user_id', user_id), iif(is_merged, '{}', payload)),
        iif(kind = 'archive', 'all', iif(new_kind IN ('board', 'alarm', 'ended'), '', 'board')),
        iif(new_kind IN ('board', 'tidy'), NULL, user_id), min(tries), random()
    FROM (SELECT *, new_kind != kind AS is_merged FROM (SELECT *, CASE
        WHEN kind IN ('turn', 'timed-out', 'edit-dm') AND user_id THEN 'dm'
        WHEN kind = 'add-member' THEN 'board'
        WHEN kind IN ('card', 'seat-wanted', 'close-question') THEN 'tidy' ELSE kind
    END AS new_kind FROM outbox)) GROUP BY game_id, new_kind, new_key""",
    """INSERT OR IGNORE INTO jobs SELECT 'game', id, 'archive', '', 0.0, '{}', 'all', NULL, 0, random()
    FROM games JOIN outbox ON game_id = id WHERE kind = 'card' AND ending IS NOT NULL""",
)
_AFTERWARDS = (
    "DROP TABLE outbox",
    "ALTER TABLE jobs RENAME TO outbox",
    "ALTER TABLE games DROP COLUMN delivery",
    "CREATE INDEX outbox_due ON outbox (due_at)",
    "CREATE INDEX outbox_by_user ON outbox (user_id) WHERE user_id IS NOT NULL",
    "CREATE INDEX messages_of_game ON messages (game_id)",
    "CREATE INDEX messages_by_user ON messages (user_id) WHERE user_id IS NOT NULL",
    *(
        f"CREATE TRIGGER {scope}_deleted AFTER DELETE ON {scope}s "
        f"BEGIN DELETE FROM outbox WHERE scope = '{scope}' AND owner = old.id; END"
        for scope in ("game", "server")
    ),
)
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, sqlite3.OperationalError)


def migrate(connection: sqlite3.Connection) -> None:
    """List the messages of each game that is unfinished or is owed anything."""
    for statement in _SCHEMA:
        connection.execute(statement)
    cursor = connection.cursor()
    cursor.row_factory = lambda it, row: dict(zip((name for name, *_ in it.description), row, strict=True))
    wanted = "SELECT id FROM games WHERE ending IS NULL OR id IN (SELECT game_id FROM outbox)"
    for (game_id,) in connection.execute(wanted).fetchall():
        with suppress(*_UNREADABLE):  # A game that knows of no board posts another.
            game = cursor.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
            jobs = cursor.execute(
                "SELECT * FROM outbox WHERE game_id = ? ORDER BY kind", [game_id]
            ).fetchall()
            game |= json.loads(game["delivery"]) | {"state": json.loads(game["state"] or '{"turn": 0}')}
            if game.get("card") and game["card"]["stage"] != "open" and not game["ending"]:
                connection.execute("UPDATE games SET channel_id = opened_by WHERE id = ?", [game_id])
            for kind, wish, known in chain(_card(game), _boards(game), _others(game, jobs)):
                row = {"game_id": game_id, "kind": kind, "wish": json.dumps(wish), **known}
                connection.execute(
                    f"INSERT INTO messages ({', '.join(row)}) VALUES (:{', :'.join(row)})", row
                )
    for statement in _AFTERWARDS:
        connection.execute(statement)


def _card(game: Json) -> Iterator[tuple[str, Json, Json]]:
    if (card := game.get("card")) and card["stage"] in ("posted", "open"):
        channel_id = game["channel_id" if card.get("in_forum") else "parent_id"]
        yield from [("card", {}, _sent(channel_id, card["message_id"]))] if card.get("message_id") else []
    elif card:
        yield "card", {}, {"in_doubt": card["stage"] == "in-doubt", "nonce": str(game["channel_id"])}


def _boards(game: Json) -> Iterator[tuple[str, Json, Json]]:
    post, channel_id = game.get("post", {}), game["channel_id"]
    live, chapter = post.get("live"), game["state"]["turn"] + bool(game["ending"])
    finds = {n: it for n, it in enumerate(post.get("moments", [])) if _is_find(it["reveal"])}
    is_moved = post.get("in_doubt") or post.get("move_at", 0) > post.get("sent", 0)
    is_owed = post.get("shown", 0) != post.get("revision", 1) and (
        is_moved or not live or live["chapter"] != chapter
    )
    old = [*post.get("leftovers", []), *([live] if live else [])]
    story_from = (
        0 if not live else min(live["story_from"], chapter) if live["chapter"] >= chapter else live["chapter"]
    )
    if post.get("sweep_before"):  # A copy that may be above the live board.
        yield "board", {"chapter": 0, "until": 0}, {"story_from": 0, "in_doubt": True}
    if post.get("owes_fingerprint"):
        yield "board", {"chapter": 0, "until": 1}, {"story_from": 0}
    for n, it in enumerate(old):
        wish = {
            "chapter": it["chapter"],
            "find": it.get("reveal"),
            "host_told_at": 0 if game.get("host_knows") else None,
        }
        for key in [key for key, find in finds.items() if find.get("message_id") == it["message_id"]]:
            wish["find"] = finds.pop(key)["reveal"]
        if it is not live or is_owed:
            is_retold = it["chapter"] > chapter or it["chapter"] in (
                chapter,
                *(b["chapter"] for b in old[n + 1 :]),
            )
            wish["until"] = 0 if is_retold else max(it["chapter"], 1)
        yield "board", wish, {"story_from": it["story_from"], **_sent(channel_id, it["message_id"])}
    for it in finds.values():
        yield "find", {"reveal": it["reveal"]}, _sent(channel_id, it.get("message_id"))
    if is_owed:
        is_news = not live or live["chapter"] != chapter or post.get("ping_at", 0) > post.get("sent", 0)
        nonce = {"nonce": f"{game['id']}:{post['number']}", "in_doubt": True} if post.get("in_doubt") else {}
        wish = {"chapter": chapter, "pings": is_news and game.get("quiet_chapter") != chapter}
        yield "board", wish, {"story_from": story_from, **nonce}


def _others(game: Json, jobs: list[Json]) -> Iterator[tuple[str, Json, Json]]:
    state, channel_id = game["state"], game["channel_id"]
    for user_id, message_id in game.get("questions", {}).items():
        yield "question", {}, {"user_id": int(user_id), **_sent(channel_id, message_id)}
    for it in game.get("dms", []):
        wish = {
            "seat": it["seat"],
            "turn": it["turn"],
            "due_at": it.get("sent_at", 0),
            "find": it.get("reveal"),
        }
        known = {"user_id": it["user_id"], "story_from": it["story_from"]}
        yield "turn", wish, known | _sent(it["channel_id"], it["message_id"])
    for job in jobs:
        with suppress(*_UNREADABLE):
            it, known = json.loads(job["payload"]), {"user_id": job["user_id"], "in_doubt": job["tries"] > 0}
            if job["kind"] == "close-question":
                yield "question", {"answer": it["answer"]}, _sent(channel_id, it["message_id"])
            elif job["kind"] == "seat-wanted" and str(job["user_id"]) not in game.get("questions", {}):
                yield "question", {}, known
            elif job["kind"] == "timed-out":
                yield "timeout", {}, known | {"story_from": it["turn"]}
            elif job["kind"] == "turn":
                wish = {"seat": state["seat"], "turn": state["turn"], "step": it["step"], "why": it["why"]}
                is_told = any(dm["turn"] == state["turn"] for dm in game.get("dms", []))
                untold = json.loads(game["attendance"])[str(job["user_id"])].get("story_from", 1)
                known["story_from"] = state["turn"] if is_told else min(untold, state["turn"])
                yield "turn", wish | {"due_at": job["due_at"] or 0}, known


def _is_find(reveal: Json) -> bool:
    return (reveal.get("outcome") or {}).get("type") in ("turned", "stole")


def _sent(channel_id: int, message_id: int | None) -> Json:
    return {"channel_id": channel_id, "message_id": message_id}
