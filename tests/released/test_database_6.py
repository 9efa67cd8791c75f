"""The players of a format 6 database lose nothing by an upgrade.

Mum is the admin, Gus reads Swedish, and Flo has used /forgetme. The bot was stopped at 06:50 in Stockholm.

 1  won by Ada                              13  Ada's DM is due to shrink; Cy is owed a turn
 2  far_diamond on the Canaries, won by Bo  14  Bo has timed out twice
 3  Finnish, stopped, with Flo's seat       15  Bo has timed out once, and is owed word of it
 4  Ada is owed a reminder                  16  paused; Gus is owed the board in a DM
 5  a rematch of 1, Bo is invited           17  an open thread; Ada's seat went to Cy
 6  far_diamond on the Canaries; a live DM  18  a thread, just won; owes the end, the replay and the card
 7  Finnish, stealing, exact_throw, a guest 19  a forum post's lobby that owes its card; its far_diamond
    with a head start, a move to take back      will be on the Canaries
 8  Finnish; Ada's seat plays out           20  a thread is wanted
 9  Di is away; Ed sleeps until 07:00       21  a thread's card is in doubt, and did arrive
10  Ada left, Bo was just kicked, Flo is    22  a thread's card is posted
    gone; Di was refused a seat, Ed asks    23  a forum post is in doubt, and did arrive
11  Cy's solo game
12  Ada has an order; Cy's has just ended
"""

import json
import re

import pytest

from tests.bot.room import MINUTE, actions, buttons, mentions
from tests.released import upgrading
from tests.released.upgrading import DATA, FORMAT_6, card, dms_about, new, with_button

WON, FAR_WON, STOPPED, REMINDED, REMATCH, FAR, FAMILY, PLAYS_OUT, ABSENT, SEATS, SOLO, ORDERS = range(1, 13)
SHRINKS, TWO_TIMEOUTS, ONE_TIMEOUT, PAUSED, THREAD, JUST_WON, FORUM = range(13, 20)
WANTED, IN_DOUBT, POSTED, FORUM_IN_DOUBT = range(20, 24)
RUNNING = (REMINDED, *range(FAR, JUST_WON))

FAR_RECORD = (DATA / "record-format-2.json").read_bytes()

TURN = "It's your turn"
OWED_DMS = {
    ("Ada", REMINDED): "It's still your turn",
    ("Bo", SEATS): "You have been taken out",
    ("Bo", ORDERS): TURN,
    ("Cy", ORDERS): "Your journey to Suakin is off",
    ("Cy", SHRINKS): TURN,
    ("Ada", TWO_TIMEOUTS): TURN,
    ("Bo", ONE_TIMEOUT): "Your time ran out",
    ("Cy", ONE_TIMEOUT): TURN,
    ("Gus", PAUSED): "Det är din tur",
    ("Bo", THREAD): TURN,
    ("Cy", JUST_WON): "is over",
}


@pytest.fixture
async def upgraded(room):
    """The bot has run for a minute on the released database, in the server as the release left it."""
    room.di, room.ed, room.gus = map(room.add, ("Di", "Ed", "Gus"))
    await upgrading.start_in_saved_server(room, FORMAT_6, down_for=1)
    await room.wait(MINUTE + 1)
    upgrading.find_channels(room)
    room.channels |= {REMATCH: room.channels[WON], SOLO: room.cy.member.user.dm_channel}
    return room


async def fresh_board(room, game_id, person):
    """The board as today's bot draws it."""
    room.channel = room.channels[game_id]
    await person.say("board")
    assert room.board.id not in room.old_ids
    return room.board


def test_the_fixture_owes_every_released_kind_of_message_and_has_a_thread_in_each_stage():
    assert set(re.findall(r'"kind":"([\w-]+)"', FORMAT_6.script)) == {
        "turn", "reminder", "board", "timed-out", "order-ended", "kicked", "ended",
        "seat-wanted", "replay", "card",
    }  # fmt: skip
    assert set(re.findall(r'"stage":"([\w-]+)"', FORMAT_6.script)) == {"wanted", "in-doubt", "posted", "open"}


def test_a_released_record_with_the_far_diamond_on_the_canary_islands_verifies():
    assert FORMAT_6.game(FAR_WON)["state"]["turned"]["canary_islands"]["marker"] == "diamond"
    assert json.loads(FAR_RECORD)["house_rules"] == ["far_diamond"]
    upgrading.verify(FAR_RECORD)


async def test_all_that_was_owed_is_sent_once(upgraded):
    room = upgraded
    await room.restart()
    people = {it.name: it for it in room.people.values()}
    for (name, game_id), words in OWED_DMS.items():
        (dm,) = new(room, dms_about(room, people[name], game_id))
        assert words in dm.content.splitlines()[0]
    assert sum(len(new(room, it.dms)) for it in people.values()) == len(OWED_DMS)
    for name, game_id in [("Ada", ORDERS), ("Ada", SHRINKS), ("Bo", ONE_TIMEOUT), ("Bo", JUST_WON)]:
        assert not any(map(actions, dms_about(room, people[name], game_id)))
    for name, game_id in [("Ada", REMINDED), ("Ada", FAR), ("Gus", PAUSED)]:
        assert with_button(people[name].dms, f"act:{game_id}:") == dms_about(room, people[name], game_id)[-1]

    (question,) = new(room, room.channels[SEATS].history())
    assert "may **Ed** take over" in question.content and mentions(question) == [room.admin.id]
    (replay,) = new(room, room.channels[JUST_WON].history())
    assert replay.attachments[0].filename == "replay.gif" and "**Bo** won!" in card(room, JUST_WON).content
    assert "Players: 2" in card(room, FORUM).content

    assert sorted(int(it.name.split()[-1]) for it in room.threads) == list(range(THREAD, FORUM_IN_DOUBT + 1))
    assert new(room, room.hall.history()) == [card(room, WANTED)]
    for game_id in (WANTED, IN_DOUBT, POSTED, FORUM_IN_DOUBT):
        (lobby,) = new(room, room.channels[game_id].history())
        assert "Players: 1" in lobby.content and f"start:{game_id}" in buttons(lobby)


async def test_each_old_board_plays_on_to_a_win_and_its_record_verifies(upgraded):
    room = upgraded
    for game_id in RUNNING:
        await upgrading.press_an_action(room, game_id)
    hosts = {REMATCH: room.ada, FORUM: room.ada, WANTED: room.ada, IN_DOUBT: room.bo}
    hosts |= {POSTED: room.cy, FORUM_IN_DOUBT: room.cy}
    for game_id, host in hosts.items():
        room.channel = room.channels[game_id]
        lobby = with_button(room.messages, f"start:{game_id}")
        if game_id != FORUM:
            await room.gus.press(
                f"join:{game_id}:tangier", lobby if game_id == REMATCH else card(room, game_id)
            )
        await host.press(f"start:{game_id}", lobby)
        assert actions(room.board)
    for game_id in (*RUNNING, *hosts):
        upgrading.verify(await upgrading.play_to_a_win(room, game_id))


async def test_seats_guests_orders_and_invitations_are_as_they_were(upgraded):
    room = upgraded
    (dm,) = dms_about(room, room.ada, FAR)
    await room.ada.press("sail", dm)
    assert (
        buttons(with_button(room.channels[FAR].history(), "act:"))
        .keys()
        .isdisjoint(it.custom_id for it in actions(dm).values())
    )

    board = await fresh_board(room, FAMILY, room.ada)
    assert f"**Pia** (<@{room.ada.id}>)" in board.content and "900 pund" in board.content
    await room.ada.press("undo")
    assert "move:darfur" in actions(room.board)

    assert "🎯 Cape Town" in await room.ada.say("games")
    room.channel = room.channels[ORDERS]
    await room.finish_turn()
    await room.finish_turn()
    assert re.search(r"\*\*Ada\*\* .*🎯$", room.board.content, re.MULTILINE)

    assert "The computer plays for Ada" in (await fresh_board(room, PLAYS_OUT, room.bo)).content
    assert "Cy took over a seat" in (await fresh_board(room, THREAD, room.bo)).content

    board = await fresh_board(room, SEATS, room.cy)
    assert "said no" in await room.di.press("seat", (await room.di.press("seat", board)).message)
    assert "asked the host" in await room.bo.press("seat", board)
    assert "The seat is yours" in await room.ada.press("seat", board)
    await room.admin.press("consent", next(it for it in room.messages if "may **Ed**" in it.content))
    assert "Ed took over a seat" in room.live_boards[-1].content

    assert mentions(await fresh_board(room, REMATCH, room.ada)) == [room.bo.id]
    await room.bo.press("accept")
    assert "**Bo** · Tangier" in room.board.content and mentions(room.board) == []


async def test_clocks_absences_and_sleep_go_on_from_where_they_stood(upgraded):
    room = upgraded
    assert "You are away until" in await room.di.say("games")
    assert "From 23:00 to 07:00 (`Europe/Stockholm`)" in await room.ed.say("settings")
    assert "The computer plays for Di" in (await fresh_board(room, ABSENT, room.ed)).content
    assert "The computer plays for Bo" in (await fresh_board(room, TWO_TIMEOUTS, room.ada)).content
    assert "The computer plays for" not in (await fresh_board(room, ONE_TIMEOUT, room.cy)).content
    await room.finish_turn()
    await room.wait(4 * MINUTE)
    assert room.ed.dms == []
    await room.wait(6 * MINUTE + 1)
    assert "The computer plays for Bo" in room.board.content and TURN in room.ed.dm.content
    room.channel = room.channels[PAUSED]
    assert "The clock stands still" in room.board.content
    await room.wait(50 * MINUTE)
    assert "The pause is over" in room.board.content


async def test_finished_games_keep_their_statistics_records_and_rematches(upgraded):
    room = upgraded
    assert (
        "Games: **3**\nWins: **2**\nDiamonds found: **2**\nTimes robbed: **1**\nFastest win: **3 turns**"
    ) in await room.bo.say("stats")
    for period in ({}, {"period": "month"}):
        await room.cy.say("leaderboard", **period)
        assert re.findall(r"\*\*(\w+)\*\* · (\d) wins? in (\d)", room.messages[-1].content) == [
            ("Bo", "2", "3"), ("Ada", "1", "4"), ("Cy", "0", "1"),
        ]  # fmt: skip
    for game_id in (WON, STOPPED, JUST_WON):
        upgrading.verify(await upgrading.press_record(room, game_id))
    assert await upgrading.press_record(room, FAR_WON) == FAR_RECORD
    await room.bo.press("rematch:")
    assert "House rules: Far diamond" in room.board.content and mentions(room.board) == [room.ada.id]
