"""A database that a release wrote opens whole, and the games of format 1 play on."""

import json
import re
from typing import get_args

import pytest

from engine.rules.events import Event
from tests.bot.room import MINUTE
from tests.process.dealing import opened
from tests.released import upgrading
from tests.released.upgrading import FORMAT_1, FORMAT_6, assert_kept, rows

WON, STOPPED, LOBBY, OWES_A_DM, SOLO, IN_DOUBT = 1, 2, 4, 12, 13, 14
ARRANGED = (11, 12, 14)

EVENT_TAGS = {
    "ambushed", "detained", "embarked", "escaped", "missed", "moved", "opened",
    "paid", "passed", "rewarded", "threw", "turned", "won", "worked",
}  # fmt: skip


each_format = pytest.mark.parametrize("released", [FORMAT_1, FORMAT_6], ids=["format-1", "format-6"])


def test_the_fixture_has_every_released_event_and_their_tags_last():
    assert set(re.findall(r'"type":"(\w+)"', FORMAT_1.script)) == EVENT_TAGS
    assert {event.__struct_config__.tag for event in get_args(Event)} >= EVENT_TAGS


@each_format
async def test_migrating_keeps_every_other_row_and_column(released, tmp_path):
    new = await upgrading.migrated(released, tmp_path / "new.db")
    for table in set(released.tables) - {"games", "seats"}:  # Those two are read field for field.
        assert released.rows(table)
        assert_kept(released.rows(table), rows(new, table))


@each_format
async def test_every_game_is_read_field_for_field(released, tmp_path):
    loaded = await upgrading.read_back(released, tmp_path / "new.db")
    for game in released.rows("games"):
        stored = released.game(game["id"])
        assert_kept(stored, loaded[game["id"]])
        assert loaded[game["id"]]["log"] == stored["log"]


@each_format
async def test_every_players_attendance_and_every_turns_clock_are_kept(released, tmp_path):
    async with opened(released.write(tmp_path / "new.db")) as store:
        for row in released.rows("games", ending=None):
            (private, _), agenda = await store.games.load(row["id"]), json.loads(row["agenda"])
            clock, seats = private.clock, released.rows("seats", game_id=row["id"], given_up=0)
            assert (clock.paused_at, clock.reminded) == (agenda.get("paused_at"), agenda["reminded"])
            assert clock.paused_at or clock.since == agenda["clock_started_at"]
            people = {it["user_id"]: it for it in seats if it["user_id"] and not it.get("is_guest")}
            assert {
                user_id: (it.language, it.timeouts, it.acted_at, it.is_away)
                for user_id, it in private.table.attendance.items()
            } == {
                user_id: (it["language"], it["timeouts"], it["acted_at"], it.get("away_until", 0) > 0)
                for user_id, it in people.items()
            }


@pytest.fixture
async def upgraded(room):
    """The bot starts on the released database, in a server that still has each game's board."""
    await upgrading.stop(room)
    people = {person.name: person for person in room.people.values()}
    ids = {it["user_id"]: people[it["name"]].id for it in FORMAT_1.rows("seats") if it["user_id"]}
    for user in FORMAT_1.rows("users"):
        ids[user["dm_channel_id"]] = room.people[ids[user["id"]]].member.user.dm_channel.id
    room.channels = {}
    for game in FORMAT_1.rows("games"):
        if game["guild_id"]:
            channel = room.server.create_text_channel(f"game-{game['id']}")
            ids |= {game["guild_id"]: room.server.id, game["host_id"]: room.admin.id}
        else:
            channel = room.ada.member.user.dm_channel
        message = upgrading.post(room, channel.id, FORMAT_1.boards[str(game["id"])], ids)
        ids |= {game["channel_id"]: channel.id, json.loads(game["post"])["live"]["message_id"]: message.id}
        room.channels[game["id"]] = channel
    await room.wait(6 * MINUTE + 30)  # Until just after the fixture was written.
    await upgrading.start_on(room, FORMAT_1, ids)
    return room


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
        await upgrading.press_an_action(room, game_id)
    for game_id in range(3, 15):
        record = await upgrading.play_to_a_win(room, game_id)
        if game_id not in ARRANGED:
            upgrading.verify(record)


async def test_finished_games_keep_their_statistics_record_and_replay(upgraded):
    room = upgraded
    room.channel = room.channels[WON]
    figures = (
        "Games: **2**\nWins: **1**\nDiamonds found: **1**\nTimes robbed: **0**\nFastest win: **7 turns**"
    )
    assert figures in await room.bo.say("stats")
    for game_id in (STOPPED, WON):
        upgrading.verify(await upgrading.press_record(room, game_id))
    await room.ada.say("replay")
    assert room.messages[-1].attachments[0].filename == "replay.gif"
    await room.admin.press("rematch")
    assert room.game_id == 15


async def test_months_that_were_stored_count_on_the_leaderboard(tmp_path):
    path = await upgrading.migrated(FORMAT_1, tmp_path / "new.db")
    ranked = {it["user_id"]: (it["ranked_games"], it["ranked_wins"]) for it in rows(path, "statistics")}
    by_month = rows(path, "monthly_statistics")
    for user_id, totals in ranked.items():
        own = [it for it in by_month if it["user_id"] == user_id]
        assert (sum(it["ranked_games"] for it in own), sum(it["ranked_wins"] for it in own)) == totals
    assert sum(wins for _, wins in ranked.values()) == 1
