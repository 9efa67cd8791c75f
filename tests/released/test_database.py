"""A database that a release wrote opens whole, and its games play on."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from engine import record
from engine.computer import choose
from engine.rules.events import Event
from engine.table.actor import Actor
from tests.bot.room import MINUTE, actions
from tests.process.dealing import opened

DATA = Path(__file__).parents[1] / "data"
SCRIPT = (DATA / "database-format-1.sql").read_text(encoding="utf-8")
BOARDS = {
    int(game): it for game, it in json.loads((DATA / "database-format-1-boards.json").read_bytes()).items()
}
WON, STOPPED, LOBBY, OWES_A_DM, SOLO, IN_DOUBT = 1, 2, 4, 12, 13, 14
ARRANGED = (11, 12, 14)

EVENT_TAGS = {
    "ambushed", "detained", "embarked", "escaped", "missed", "moved", "opened",
    "paid", "passed", "rewarded", "threw", "turned", "won", "worked",
}  # fmt: skip


def write(path, script=SCRIPT):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def rows(path, table):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(f"SELECT * FROM {table}")]


def assert_kept(stored, loaded):
    """All that was stored is there, with its value. Newer fields may stand beside it."""
    if isinstance(stored, dict):
        for name, value in stored.items():
            assert_kept(value, loaded[name])
    elif isinstance(stored, list):
        for pair in zip(stored, loaded, strict=True):
            assert_kept(*pair)
    else:
        assert loaded == stored


def as_stored(value):
    return json.loads(msgspec.json.encode(value))


def test_the_fixture_has_every_released_event_and_their_tags_last():
    assert set(re.findall(r'"type":"(\w+)"', SCRIPT)) == EVENT_TAGS
    assert {event.__struct_config__.tag for event in get_args(Event)} >= EVENT_TAGS


async def test_migrating_keeps_every_row_and_column(tmp_path):
    old, new = write(tmp_path / "old.db"), write(tmp_path / "new.db")
    async with opened(new):
        for table in ("servers", "games", "seats", "log", "users", "statistics"):
            assert rows(old, table)
            assert_kept(rows(old, table), rows(new, table))


async def test_every_game_is_read_field_for_field(tmp_path):
    old = write(tmp_path / "old.db")
    async with opened(write(tmp_path / "new.db")) as store:
        for row in rows(old, "games"):
            private = await store.games.load(row["id"])
            table = private.table
            for name in ("guild_id", "channel_id", "host_id", "edition", "language", "pace", "ending"):
                assert getattr(table, name) == row[name]
            assert (private.secret, private.rules_version) == (row["secret"], row["rules_version"])
            for column, value in (("state", private.game), ("post", table.post), ("agenda", table.agenda)):
                assert_kept(json.loads(row[column] or "null"), as_stored(value))
            seats = [it for it in rows(old, "seats") if it.pop("game_id") == table.id]
            assert_kept(seats, [as_stored(it) | {"number": n} for n, it in enumerate(table.seats)])
            log = [json.loads(it["entry"]) for it in rows(old, "log") if it["game_id"] == table.id]
            assert as_stored(await store.games.log(table.id)) == log


@pytest.fixture
async def upgraded(room):
    """The bot starts on the released database, in a server that still has each game's board."""
    old, backend = write(room.database.with_name("old.db")), room.env.backend
    people = {person.name: person for person in room.people.values()}
    ids = {it["user_id"]: people[it["name"]].id for it in rows(old, "seats") if it["user_id"]}
    for user in rows(old, "users"):
        ids[user["dm_channel_id"]] = room.people[ids[user["id"]]].member.user.dm_channel.id
    room.channels = {}
    for game in rows(old, "games"):
        if game["guild_id"]:
            channel = room.server.create_text_channel(f"game-{game['id']}")
            ids |= {game["guild_id"]: room.server.id, game["host_id"]: room.admin.id}
        else:
            channel = room.ada.member.user.dm_channel
        board = BOARDS[game["id"]]
        components = [
            {"type": 1, "components": [{"type": 2, "style": 1, "label": "?", "custom_id": it} for it in row]}
            for row in board["buttons"]
        ]
        message = backend.create_message(
            channel.id, backend.bot_user.id, board["content"], components=components
        )
        ids |= {game["channel_id"]: channel.id, json.loads(game["post"])["live"]["message_id"]: message.id}
        room.channels[game["id"]] = channel
    await room.env.bot.close()
    await room.wait(6 * MINUTE + 30)  # Until just after the fixture was written.
    room.database.unlink()
    write(room.database, re.sub(r"\b\d{19}\b", lambda it: str(ids.get(int(it[0]), it[0])), SCRIPT))
    await room.restart()
    return room


async def play_out(room, game_id):
    """Through the service, since a picture of every step would take minutes."""
    while (table := await room.engine.timeouts.look_at(game_id)).ending is None:
        seat = table.on_turn
        actor = Actor(
            user_id=seat.user_id, name=seat.name, channel_id=table.channel_id, guild_id=table.guild_id
        )
        await room.engine.tables.act(actor, choose(table.view, "easy"), move_board=False)
    return table


async def test_what_was_owed_is_sent_and_each_old_board_plays_on_to_a_win(upgraded):
    room = upgraded
    await room.wait(2 * MINUTE)
    for game_id in (OWES_A_DM, IN_DOUBT):
        assert any(f"/{room.channels[game_id].id}" in dm.content for dm in room.ada.dms)
    room.channel = room.channels[LOBBY]
    old_lobby = room.board
    await room.bo.press("join:4:tangier")
    for button in ("computer:4:easy", "dismiss:4", "pace:4:none", "start:4"):
        await room.admin.press_id(button, old_lobby)
    for game_id in range(3, 15):
        room.channel = room.channels[game_id]
        before = await room.engine.timeouts.look_at(game_id)
        (board,) = [
            it
            for it in room.messages
            if any(b.custom_id.startswith(f"act:{game_id}:") for b in actions(it).values())
        ]
        await room.people[before.on_turn.user_id].press(str(choose(before.view, "easy")), board)
        assert room.step > before.view.step
    for game_id in range(3, 15):
        assert (await play_out(room, game_id)).ending == "won"
        if game_id not in ARRANGED:
            record.verify(record.read((await room.engine.history.record(game_id)).decode()))


async def test_finished_games_keep_their_statistics_record_and_replay(upgraded):
    room = upgraded
    room.channel = room.channels[WON]
    figures = (
        "Games: **2**\nWins: **1**\nDiamonds found: **1**\nTimes robbed: **0**\nFastest win: **7 turns**"
    )
    assert figures in await room.bo.say("stats")
    for game_id in (STOPPED, WON):
        room.channel = room.channels[game_id]
        data = room.download((await room.ada.press("record")).message.attachments[0])
        record.verify(record.read(data.decode()))
    await room.ada.say("replay")
    assert room.messages[-1].attachments[0].filename == "replay.gif"
    await room.admin.press("rematch")
    assert room.game_id == 15


async def test_months_that_were_stored_count_on_the_leaderboard(tmp_path):
    async with opened(path := write(tmp_path / "new.db")):
        ranked = {it["user_id"]: (it["ranked_games"], it["ranked_wins"]) for it in rows(path, "statistics")}
        by_month = rows(path, "monthly_statistics")
    for user_id, totals in ranked.items():
        own = [it for it in by_month if it["user_id"] == user_id]
        assert (sum(it["ranked_games"] for it in own), sum(it["ranked_wins"] for it in own)) == totals
    assert sum(wins for _, wins in ranked.values()) == 1
