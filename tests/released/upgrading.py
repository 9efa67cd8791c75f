"""Starting today's bot on a released database. Only `read_back` and `play_to_a_win` know today's tables."""

import json
import re
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

import discord
import msgspec

from engine import record
from engine.computer import choose
from engine.table import play
from engine.table.actor import Actor
from engine.table.change import Planned
from engine.table.model import Guest
from tests.bot.room import actions, buttons, mentions
from tests.process.dealing import opened

DATA = Path(__file__).parents[1] / "data"

_JSON = ("state", "before_move", "post", "agenda", "house_rules", "card", "standing_order", "order_end")
_ATTENDANCE = (
    "language",
    "timeouts",
    "called_on_turn",
    "acted_at",
    "acted_in_dm",
    "away_until",
    "since_turn",
)
"""What has left the seat. Like the clock and all that is owed, it has tests of its own."""
_NOT_LOADED = ("opened_at", "ended_at", "step", "due_at", "unsettled", "game_id", "number")


class Released:
    """A database as a release wrote it, and the messages that Discord had at the time."""

    def __init__(self, number, *tables):
        self.script = (DATA / f"database-format-{number}.sql").read_text(encoding="utf-8")
        self.boards = json.loads((DATA / f"database-format-{number}-boards.json").read_bytes())
        self.tables = ("servers", "games", "log", "users", "statistics", *tables)
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.executescript(self.script)
            self._rows = {table: _select(connection, table) for table in self.tables}
        if number == 1:
            self._name_people_in_notes()

    def _name_people_in_notes(self):
        """The first format's notes name only a seat, and the upgrade fills in who had it."""
        for row in self._rows["log"]:
            if "note" in (entry := json.loads(row["entry"])):
                (seat,) = self.rows("seats", game_id=row["game_id"], number=entry["seat"])
                row |= {"about_id": seat["user_id"], "about_name": seat["name"]}

    def rows(self, table, **values):
        return [row for row in self._rows[table] if values.items() <= row.items()]

    def game(self, game_id):
        """All that is stored of a game, with its seats and log."""
        (game,) = self.rows("games", id=game_id)
        seats = [_without(_decoded(it), _ATTENDANCE) for it in self.rows("seats", game_id=game_id)]
        log = []
        for entry in map(_entry, self.rows("log", game_id=game_id)):
            if entry.get("note") == "undone":  # A move that was taken back is stored, but never told.
                log.pop()
            else:
                log.append(entry)
        game = _decoded(game)
        agenda = _without(
            game["agenda"], ("notices", "clock_started_at", "paused_at", "reminded", "grace_until")
        )
        live = None if game["ending"] else game["post"]["live"]
        dms = [] if game["ending"] else [it["message_id"] for it in agenda.get("dms", [])]
        if game.get("card") and game["card"]["stage"] != "open":  # It moves to its thread once that is there.
            game["channel_id"] = game["opened_by"]
        agenda = _without(agenda, ("dms", "quiet_turn"))
        known = {"live": live and live["message_id"], "dms": dms}
        return _without(game, ("post", "card")) | {"seats": seats, "log": log, "agenda": agenda, **known}

    def write(self, path, ids=None):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(with_ids(self.script, ids or {}))
        return path


def _without(values, names):
    return {name: it for name, it in values.items() if name not in names}


def _select(connection, table):
    connection.row_factory = sqlite3.Row
    return [dict(row) for row in connection.execute(f"SELECT * FROM {table}")]


def _decoded(row):
    return {
        name: json.loads(value) if value and name in _JSON else value
        for name, value in row.items()
        if name not in _NOT_LOADED
    }


def _entry(row):
    named = [it for it in ("about", "by") if row.get(f"{it}_name") is not None]
    return json.loads(row["entry"]) | {
        it: {"type": "person", "user_id": row[f"{it}_id"], "name": row[f"{it}_name"]} for it in named
    }


FORMAT_1, FORMAT_6 = Released(1, "seats"), Released(6, "seats", "monthly_statistics")
FORMAT_10 = Released(
    10, "monthly_statistics", "players", "days", "attempts", "attempt_servers", "daily_totals"
)


def with_ids(text, ids):
    return re.sub(r"\b\d{19}\b", lambda it: str(ids.get(int(it[0]), it[0])), text)


def rows(path, table):
    with closing(sqlite3.connect(path)) as connection:
        return _select(connection, table)


def assert_kept(stored, loaded):
    """All that was stored is there, with its value. Newer fields may stand beside it."""
    if isinstance(stored, dict):
        for name, value in stored.items():
            assert_kept(value, loaded[name])
    elif isinstance(stored, list):
        for pair in zip(stored, loaded, strict=True):
            assert_kept(*pair)
    else:
        assert loaded == stored, f"{stored!r} became {loaded!r}"


async def migrated(released, path):
    async with opened(released.write(path)):
        return path


def _as_seat_row(private, number):
    """A seat's facts under the names that the releases gave them."""
    table, seat = private.table, private.table.seats[number]
    human = seat.last_human
    return {
        **msgspec.structs.asdict(seat),
        "user_id": human and human.user_id,
        "name": human.name if human else "",
        "is_guest": isinstance(human, Guest),
        "level": getattr(seat.holder, "level", "hard"),
        "given_up": human is not None and seat.user_id not in table.attendance,
        "kicked": human is not None and human.user_id in table.kicked,
        "changed_hands": len(seat.earlier) > 1,
        "standing_order": private.orders.get(number),
        "order_end": private.order_ends.get(number),
    }


async def read_back(released, path):
    """Each game as today's code loads it, in the shape of `Released.game`."""
    games = {}
    async with opened(released.write(path)) as store:
        for row in released.rows("games"):
            private, messages = await store.games.load(row["id"])
            table, sent = private.table, [it for it in messages if it.message_id and not private.table.ending]
            agenda = {
                **msgspec.structs.asdict(table),
                **msgspec.structs.asdict(private.clock),
                "view": None,
            }
            values = msgspec.structs.asdict(table) | {
                "view": None,
                "rules_version": private.game.rules_version if private.game else 1,
                "state": private.game,
                "before_move": private.before_move,
                "seats": [_as_seat_row(private, number) for number in range(len(table.seats))],
                "live": next((it.message_id for it in reversed(sent) if it.kind == "board"), None),
                "dms": [it.message_id for it in sent if it.kind == "turn"],
                "agenda": agenda,
                "log": await store.games.log(row["id"]),
            }
            games[row["id"]] = json.loads(msgspec.json.encode(values)) | {"secret": private.secret}
    return games


def post(room, channel_id, message, ids):
    """Put one of the old release's messages in a channel."""
    components = [
        {"type": 1, "components": [{"type": 2, "style": 1, "label": "?", "custom_id": it} for it in row]}
        for row in message["buttons"]
    ]
    backend, content = room.env.backend, with_ids(message["content"], ids)
    return backend.create_message(channel_id, backend.bot_user.id, content, components=components)


async def stop(room):
    await room.env.settle()  # The events of setting up the room may still be on their way.
    await room.env.bot.close()


async def start_on(room, released, ids):
    """Start the stopped bot on a released database. `ids` turns its Discord ids into the room's."""
    room.database.unlink()
    released.write(room.database, ids)
    await room.restart()


async def start_in_saved_server(room, released, down_for):
    """Start the bot on a released database, in the server as the release left it. Add its people first."""
    saved, backend = released.boards, room.env.backend
    await stop(room)
    await room.wait(saved["written_at"] + down_for - room.env.now().timestamp())
    ids = {saved["server"]: room.server.id}
    for old in saved["people"]:
        person = next(it for it in room.people.values() if it.name == old["name"])
        ids |= {old["id"]: person.id, old["dm"]: person.member.user.dm_channel.id}
    ids[saved["channels"][0]["id"]], room.hall = room.channel.id, room.channel
    # The rest keep their ids, since the bot goes by their order, and a thread has its card's.
    room.parents = [room.hall]
    for it in saved["channels"][1:]:
        with patch.object(backend, "snowflake", return_value=it["id"]):
            if it["kind"] == "thread":
                backend.create_thread(ids.get(it["parent"], it["parent"]), it["name"], backend.bot_user.id)
            else:
                room.parents.append(getattr(room.server, f"create_{it['kind']}_channel")(it["name"]))
    for it in saved["messages"]:
        with patch.object(backend, "snowflake", return_value=it["id"]):
            post(room, ids.get(it["channel"], it["channel"]), it, ids)
    room.old_ids = {it["id"] for it in saved["messages"]}
    await start_on(room, released, ids)


def find_channels(room):
    """Note the threads that there are now, and each game's channel, whose name ends with its id."""
    room.threads = [thread for it in room.parents for thread in it.threads]
    room.channels = {
        int(re.search(r"\d+$", it.name)[0]): it for it in room.parents + room.threads if it.name[-1].isdigit()
    }


def dms_about(room, person, game_id):
    return [it for it in person.dms if f"/{room.channels[game_id].id})" in it.content]


def new(room, messages):
    return [it for it in messages if it.id not in room.old_ids and it.type is discord.MessageType.default]


def card(room, game_id):
    thread = room.channels[game_id]
    return next((it for it in room.hall.history() if it.id == thread.id), None) or thread.history()[0]


def with_button(messages, start):
    """The one message that has a button whose id starts so. A heading counts as an action."""
    (message,) = [
        it
        for it in messages
        if any(button.replace("go:", "act:").startswith(start) for button in buttons(it))
    ]
    return message


async def press_an_action(room, game_id):
    """Play a step on the board that is in the game's channel, and see that the game moves on."""
    room.channel = room.channels[game_id]
    board = with_button(room.messages, f"act:{game_id}:")
    action, button = next(iter(actions(board).items()))
    await room.people[mentions(board)[-1]].press(action, board)
    after = with_button(room.messages, (f"act:{game_id}:", f"record:{game_id}"))
    assert button.custom_id not in buttons(after), game_id


async def press_record(room, game_id):
    room.channel = room.channels[game_id]
    reply = await room.ada.press("record:", with_button(room.messages, f"record:{game_id}"))
    return room.download(reply.message.attachments[0])


async def play_to_a_win(room, game_id):
    """Return the game's record. It is played through the service, since pictures would take minutes."""
    while (table := await room.engine.tables.view(game_id)).ending is None:
        holder = table.on_turn.holder
        actor = Actor(
            user_id=holder.user_id, name=holder.name, channel_id=table.channel_id, guild_id=table.guild_id
        )
        with patch.object(room.engine.repository, "_plan", lambda change: Planned()):
            await room.engine.tables.change(actor, partial(play.act, intent=choose(table.view, "easy")))
    assert table.ending == "won", game_id
    return await room.engine.history.record(game_id)


def verify(data):
    record.verify(record.read(data.decode()))
