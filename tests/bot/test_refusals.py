"""A refusal is private, names its cause and what to do instead, and changes nothing."""

import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from cogs.interactions import arrivals
from engine.table import turns
from tests.bot.room import actions, buttons


async def assert_refused(room, attempt, words):
    saved, channel = room.saved, [message.content for message in room.messages]
    assert words in await attempt
    assert (room.saved, [message.content for message in room.messages]) == (saved, channel)


async def test_there_is_no_game_here(room):
    for command in ("roll", "board", "leave", "hint"):
        await assert_refused(room, room.ada.say(command), "There is no game here")
    await assert_refused(room, room.ada.say_in_dm("walk"), "`/games` has the links")


async def test_it_is_not_your_turn_or_not_your_game(table):
    await assert_refused(table, table.other.press("walk"), f"not your turn: {table.current.name} is playing")
    await assert_refused(table, table.other.say("walk"), "not your turn")
    await assert_refused(table, table.cy.press("walk"), "You are not in this game")
    await assert_refused(table, table.cy.say("join", start="cairo"), "already started")
    await assert_refused(table, table.admin.say("game kick", player=table.cy), "has no seat")


async def test_the_game_has_not_started(room):
    await room.open(room.ada)
    await assert_refused(room, room.ada.say("roll"), "hasn't started yet")
    await assert_refused(room, room.admin.say("game skip"), "hasn't started yet")


async def test_each_action_that_is_not_legal_says_why(table):
    cases = [
        (
            "suakin",
            500,
            "sail",
            {},
            "have 500 kr.\nNow you can use `/flip`, `/walk`, `/passage`",
        ),
        (
            "suakin",
            500,
            "flip",
            {"by": "pay"},
            "marker costs 1000 kr, and you have 500 kr",
        ),
        ("suakin", 500, "fly", {"to": "Cairo"}, "A flight costs 3000 kr"),
        ("suakin", 5000, "fly", {"to": "Cape Town"}, "or there is none to that place"),
        ("suakin", 5000, "fly", {"to": "?"}, "which flight you mean"),
        ("suakin", 5000, "passage", {}, "don't need to work"),
        ("suakin", 5000, "pass", {}, "no standing still"),
        ("suakin", 5000, "move", {"to": "A"}, "Set off first"),
        ("sahara", 5000, "sail", {}, "not in a port"),
        ("sahara", 5000, "fly", {"to": "Cairo"}, "No flight leaves from here"),
        ("st_helena", 5000, "walk", {}, "No road leads from here"),
        ("cairo", 5000, "flip", {"by": "try"}, "no face-down marker here"),
    ]
    for spot, money, command, options, words in cases:
        await table.wait(30)
        await table.arrange(spot, money=money)
        await assert_refused(table, table.current.say(command, **options), words)


async def test_a_turn_must_be_finished_in_order(room):
    await room.start(edition="finnish")
    await room.arrange("sahara-darfur-1", die=1)
    await room.current.say("walk")
    await assert_refused(room, room.current.say("roll"), "already set off")
    await assert_refused(room, room.current.say("move", to="Z"), "can't tell where you mean")
    await room.current.say("move", to="Sahara")
    await assert_refused(room, room.current.say("walk"), "First decide about the marker")
    await assert_refused(room, room.current.say("flip", by="try"), "in the turn you arrive")


async def test_a_command_sent_before_its_turn_began_is_not_played(table, monkeypatch):
    early_id = table.env.backend.snowflake()
    await table.wait(1)
    await table.finish_turn()
    real = table.env.backend.snowflake
    ids = iter([early_id])
    monkeypatch.setattr(table.env.backend, "snowflake", lambda: next(ids, None) or real())
    await assert_refused(table, table.current.say("walk"), "while your command was on its way")
    assert (await table.current.say("walk")).text == ""


async def test_a_malformed_button_changes_nothing(table):
    malformed = [
        "", "act", "act:1", "act:1:0", "act:1:0:", "act:1:x:walk", "act:1:0:jump", "act:1:0:walk:cairo",
        "act:-1:0:walk", "act:١:0:walk", f"act:{'9' * 40}:0:walk", "act:1:0:walk\n", "pace:1:fast",
        "rules:swedish:0", "rules:german:1", "notify:loud", "start:1:now", "'; DROP TABLE games; --",
    ]  # fmt: skip
    saved = table.saved
    for custom_id in malformed:
        await table.wait(10)
        assert "no longer know that button" in await table.current.press_id(custom_id)
    assert table.saved == saved
    await assert_refused(table, table.current.press_id("act:99:0:walk"), "no game here")
    await assert_refused(table, table.current.press_id("act:1:0:fly:atlantis"), "which flight")
    await assert_refused(table, table.current.press_id("record:1"), "only when the game is over")


async def test_a_button_cannot_reach_another_channels_game(table):
    other = table.server.create_text_channel("other")
    await table.admin.say("game new", channel=other)
    for custom_id in ("act:1:0:walk", "leave:1", "map:1", "record:1"):
        await assert_refused(table, table.current.press_id(custom_id, other.last_message), "doesn't belong")
    await assert_refused(table, table.admin.press_id("end:1:end", other.last_message), "doesn't belong")
    assert buttons(other.last_message)


@pytest.mark.parametrize("permission", ["View Channel", "Send Messages", "Attach Files"])
async def test_a_missing_permission_is_named_and_play_goes_on_once_it_is_back(room, permission):
    await room.deny(permission.lower().replace(" ", "_"))
    await assert_refused(room, room.admin.say("game new"), f"**{permission}**")
    await room.deny()
    await room.start()
    await room.deny(permission.lower().replace(" ", "_"))
    await assert_refused(room, room.current.press("walk"), f"**{permission}**")
    await room.deny()
    await room.finish_turn()
    assert len(room.live_boards) == 1


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (50013, "may view the channel"),
        (160005, "thread is locked"),
        (200000, "AutoMod blocked"),
        (50035, "error 50035"),
        (10003, "has been deleted, so the game is over"),
    ],
)
async def test_a_refused_board_is_put_down_to_its_own_cause(table, code, words):
    table.env.inject_error("POST", table.path, status=400, code=code)
    reply = await table.ada.say("board")
    assert words in reply and ("may view" in reply) == (code == 50013) and "keep trying" not in reply


@pytest.mark.parametrize(("code", "words"), [(50007, "Allow direct messages"), (50035, "error 50035")])
async def test_only_closed_dms_are_said_to_stop_a_solo_game(room, code, words):
    room.env.inject_error("POST", "/channels/*/messages", status=400, code=code)
    reply = await room.ada.say("solo")
    assert words in reply and ("Allow" in reply) == (code == 50007)
    assert "no unfinished games" in await room.ada.say("games")


async def test_a_flood_cools_down_only_the_one_who_floods(table, monkeypatch):
    with monkeypatch.context() as patch:
        now = int(time.monotonic())
        # Or seconds would pass while a slow machine draws a picture.
        patch.setattr(arrivals, "time", SimpleNamespace(monotonic=lambda: now))
        replies = [await table.cy.say("board") for _ in range(6)]
        assert ["Try again in 30 s" in reply for reply in replies] == [False] * 5 + [True]
        replies = [await table.cy.say("help") for _ in range(20)]
        assert "under way here" in replies[-2] and "Try again in 10 s" in replies[-1]
    await table.finish_turn()
    await table.wait(31)
    assert (await table.cy.say("board")).text == ""


async def test_a_locked_database_refuses_the_move_and_recovers(room):
    await room.start()
    with closing(sqlite3.connect(room.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await assert_refused(room, room.current.press("walk"), "that was not done, and nothing has changed")
    await room.current.press("walk")
    assert room.step > 0


@pytest.mark.logs_errors
async def test_an_unexpected_error_is_logged_with_its_game_and_the_player_is_told(table, monkeypatch, caplog):
    monkeypatch.setattr(turns, "apply", lambda *_: 1 / 0)
    await assert_refused(table, table.current.say("walk"), "Something went wrong")
    assert "Game 1 in channel" in caplog.text and "ZeroDivisionError" in caplog.text


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage",
    [
        "state = '{'",
        "state = CAST(x'ff' AS TEXT)",
        'state = replace(state, \'"spot":"cairo"\', \'"spot":"atlantis"\')',
        "state = json_set(state, '$.seat', 7)",
        "seats = 'null'",
        "edition = 'german'",
    ],
)
async def test_a_damaged_game_affects_only_itself_and_can_be_ended(table, damage, caplog):
    damaged, walk = table.channel, actions(table.board)["walk"].custom_id
    table.sql(f"UPDATE games SET {damage}")
    ((state, secret),) = table.sql("SELECT CAST(state AS BLOB), secret FROM games")
    assert "/game end" in await table.ada.press_id(walk)
    table.channel = table.server.create_text_channel("other")
    await table.start()
    await table.restart()
    await table.wait(13 * 3600)
    await table.finish_turn()
    assert (await table.ada.say("games")).text.count("discord.com") == 1
    assert secret.hex() not in caplog.text
    table.channel = damaged
    await table.admin.press("end", (await table.admin.say("game end")).message)
    assert secret.hex() in table.messages[-1].content
    assert table.sql("SELECT CAST(state AS BLOB) FROM games WHERE id = 1") == [(state,)]
    await table.start()
    assert table.game_id == 3 and actions(table.board)
