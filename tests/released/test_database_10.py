"""The players of a format 10 database lose nothing by an upgrade, whatever it does to the outbox.

Commit 0a085c9 wrote it. It is as a kill would have left it at 05:50 UTC, while Discord was failing many
requests. What is owed is judged only by what reaches Discord.

Mum is the admin. Di, who takes no DMs, and Ed sleep until 06:00.

 1  Ada is owed a reminder
 2  a thread, just won by Ada; owes the replay, Bo's word of the end, and to be archived
 3  Ada has just ended her turn in a DM and can undo that; Bo's DM has arrived
 4  Ada's diamond is yet to be shown on the board that she tapped; it has ended Cy's order
 5  Bo's visa is yet to be shown, in the channel and on the DM that he tapped; Cy's order goes on
 6  the board of Cy's turn is in doubt, and did arrive
 7  a leftover board; Bo's DM is due to shrink, and Gus is owed a turn
 8  Cy has thrown in the channel, so the DM is due to catch up
 9  a thread of Ed's that Bo and Cy have left; Gus's question is open, Flo's is refused, Hal's not yet put
10  a ranked thread whose host Ada has just kicked Cy, and asked for her turn in a DM
11  Di is owed a ping on waking
12  held, since the bot could not write in the channel, as it now can again
13  a lobby that owes Bo and Cy their invitation
14  Bo's lobby in a thread, which Gus has just joined by the card
15  Cy's solo game
16  live; Cy has just timed out
17  a thread's card is posted
18  a thread's card is in doubt, and did arrive
19  a thread is wanted

Ada has finished the daily yesterday and today. Bo finished yesterday's, and he and Cy are out on today's.
"""

import json
import re

import pytest

from tests.bot.room import MINUTE, actions, buttons, mentions
from tests.bot.test_daily import finish, moves
from tests.released import upgrading
from tests.released.upgrading import FORMAT_10, assert_kept, card, dms_about, new, rows, with_button

REMINDED, WON, UNDO, DIAMOND, VISA, DOUBTED, LEFTOVER, BEHIND, SEATS, KICKED, SLEEPER, HELD = range(1, 13)
INVITES, JOINED, SOLO, TIMED_OUT, CARD_POSTED, CARD_IN_DOUBT, CARD_WANTED = range(13, 20)
RUNNING = (REMINDED, *range(UNDO, INVITES), SOLO, TIMED_OUT)
NEW_THREADS = (CARD_POSTED, CARD_IN_DOUBT, CARD_WANTED)
LOBBIES = (INVITES, JOINED, *NEW_THREADS)

TURN = "It's your turn"
OWED_DMS = {
    ("Ada", REMINDED): "It's still your turn",
    ("Bo", WON): "is over",
    ("Bo", DIAMOND): TURN,
    ("Cy", DIAMOND): "Your order to go to Kabalo has ended",
    ("Ada", VISA): TURN,
    ("Cy", VISA): "Bo can win now",
    ("Cy", DOUBTED): TURN,
    ("Gus", LEFTOVER): TURN,
    ("Flo", SEATS): "said no to your request",
    ("Ada", KICKED): TURN,
    ("Cy", KICKED): "You have been taken out",
    ("Bo", JOINED): "enough players",
    ("Cy", TIMED_OUT): "Your time ran out",
    ("Gus", TIMED_OUT): TURN,
}
SHRUNK_DMS = {
    ("Ada", DIAMOND): "the diamond!",
    ("Bo", VISA): "paid 1000 kr: a visa!",
    ("Bo", DOUBTED): "**Bo** threw 6 and walked",
    ("Bo", LEFTOVER): "**Bo** threw 6 and walked",
    ("Cy", TIMED_OUT): "Cy ran out of time",
}


@pytest.fixture
async def upgraded(room):
    """The bot has just started on the released database, half a minute after it was written."""
    room.di, room.ed, room.gus, room.flo, room.hal = map(room.add, ("Di", "Ed", "Gus", "Flo", "Hal"))
    await upgrading.start_in_saved_server(room, FORMAT_10, down_for=31)
    upgrading.find_channels(room)
    room.channels[SOLO] = room.cy.member.user.dm_channel
    return room


def named(room, name):
    return getattr(room, name.lower())


def old(room, messages):
    return [it for it in messages if it.id in room.old_ids]


def live_board(room, game_id):
    """The game's board, which must be the only one. Its channel becomes the room's."""
    room.channel = room.channels[game_id]
    return with_button(room.messages, (f"act:{game_id}:", f"start:{game_id}"))


def pinged(room):
    """Each ping that a game's channel has had, as the game and the person's name."""
    games = {f"/channels/{it.id}/messages": game_id for game_id, it in room.channels.items()}
    return sorted(
        (games[it.path], room.people[int(user_id)].name)
        for it in room.requests()
        if it.method == "POST" and it.path in games
        for user_id in it.json["allowed_mentions"].get("users", ())
    )


async def standings(room):
    await room.cy.say("leaderboard", channel=room.hall)
    return re.findall(r"\*\*(\w+)\*\* · (\d) wins? in (\d)", room.hall.last_message.content)


def test_the_fixture_owes_every_released_kind_of_job_and_has_a_thread_in_each_stage():
    script = FORMAT_10.script
    assert set(re.findall(r"""INTO "outbox" VALUES\(\d+,'([\w-]+)'""", script)) == {
        "add-member", "alarm", "archive", "board", "card", "close-question", "company", "edit-dm", "ended",
        "invitation", "kicked", "order-ended", "ping", "replay", "rival", "seat-answer", "seat-wanted",
        "seat-wanted-dm", "tidy", "timed-out", "turn",
    }  # fmt: skip
    assert set(re.findall(r'"stage":"([\w-]+)"', script)) == {"wanted", "in-doubt", "posted", "open"}
    assert {"turn", "reminder", "asked"} <= set(re.findall(r'"why":"(\w+)"', script))
    for part in ('"moments":[{', '"leftovers":[{', '"in_doubt":true', '"held":true', '"has_kicked":true'):
        assert part in script


async def test_migrating_keeps_all_that_is_not_about_delivery(tmp_path):
    def decoded(row):
        return {
            name: json.loads(it) if isinstance(it, str) and it.startswith(("{", "[")) else it
            for name, it in row.items()
            # A game now moves to its thread only once that is there.
            if name not in ("delivery", "score") and (name, row.get("id")) != ("channel_id", CARD_POSTED)
        }

    path = await upgrading.migrated(FORMAT_10, tmp_path / "new.db")
    listed = {(it["guild_id"], it["user_id"], it["name"]) for it in FORMAT_10.rows("attempt_servers")}
    assert listed == {(it["guild_id"], it["user_id"], it["name"]) for it in rows(path, "listings")} != set()
    for table in (it for it in FORMAT_10.tables if it != "attempt_servers"):
        assert FORMAT_10.rows(table)
        assert_kept([*map(decoded, FORMAT_10.rows(table))], [*map(decoded, rows(path, table))])
    scores = {(it["user_id"], it["day"], it["score"]) for it in FORMAT_10.rows("attempts") if it["score"]}
    assert scores == {(it["user_id"], it["day"], it["turns"]) for it in rows(path, "results")} != set()


async def test_each_owed_dm_is_sent_once_and_the_old_ones_are_shrunk_or_brought_up_to_date(upgraded):
    room = upgraded
    await room.wait(MINUTE)
    await room.restart()
    for (name, game_id), words in OWED_DMS.items():
        (dm,) = new(room, dms_about(room, named(room, name), game_id))
        assert words in dm.content.splitlines()[0], (name, game_id)
        assert bool(actions(dm)) == ("your turn" in words), (name, game_id)
    assert sum(len(new(room, it.dms)) for it in room.people.values()) == len(OWED_DMS)
    for (name, game_id), words in SHRUNK_DMS.items():
        (dm,) = old(room, dms_about(room, named(room, name), game_id))
        assert words in dm.content and not actions(dm), (name, game_id)
    assert old(room, dms_about(room, room.ada, REMINDED)) == []  # The reminder has taken its place.
    for person, game_id in [(room.cy, BEHIND), (room.gus, HELD)]:
        (dm,) = dms_about(room, person, game_id)
        assert dm.edited_at and actions(dm).keys() == actions(live_board(room, game_id)).keys()
    (dm,) = dms_about(room, room.ada, UNDO)
    assert not any(it.startswith("undo") for it in (*buttons(dm), *buttons(live_board(room, UNDO))))


async def test_each_channel_gets_what_it_was_owed_once_and_has_one_live_board(upgraded):
    room = upgraded
    assert live_board(room, LEFTOVER)  # At once, since the board's next edit would tidy up anyway.
    await room.wait(MINUTE)
    await room.restart()
    posts = {game_id: new(room, it.history()) for game_id, it in room.channels.items() if game_id != SOLO}
    assert {game_id: len(it) for game_id, it in posts.items() if it} == {
        WON: 1, DIAMOND: 1, VISA: 2, SEATS: 1, INVITES: 1, **dict.fromkeys(NEW_THREADS, 1),
    }  # fmt: skip
    boards = {game_id: live_board(room, game_id) for game_id in (*RUNNING, *LOBBIES)}
    for game_id, person in [(DIAMOND, room.bo), (VISA, room.ada), (DOUBTED, room.cy), (LEFTOVER, room.gus)]:
        assert mentions(boards[game_id]) == [person.id]
    # Whoever has had the turn's DM is not pinged as well, and neither is a sleeper.
    assert pinged(room) == [
        (INVITES, "Bo"), (INVITES, "Cy"), (CARD_POSTED, "Cy"), (CARD_IN_DOUBT, "Gus"), (CARD_WANTED, "Flo"),
    ]  # fmt: skip

    (tapped,) = old(room, room.channels[DIAMOND].history())
    for message, words in [(tapped, "Ada found the diamond!"), (posts[VISA][0], "Bo found a visa")]:
        assert words in message.content and message.attachments and not buttons(message)
    assert "you are invited" in posts[INVITES][0].content

    assert "may **Hal** take over" in posts[SEATS][0].content
    (closed,) = [it for it in room.channels[SEATS].history() if "was declined" in it.content]
    assert closed.id in room.old_ids and not buttons(closed)

    assert posts[WON][0].attachments[0].filename == "replay.gif"
    last = [it for it in room.requests() if it.path.startswith(f"/channels/{room.channels[WON].id}")][-1]
    assert (last.method, last.json) == ("PATCH", {"archived": True})
    assert "Players: 2" in card(room, JOINED).content and "Players: 2" in boards[JOINED].content
    assert room.gus.id in room.joined_silently()

    upgrading.find_channels(room)
    threads = sorted(int(it.name.split()[-1]) for it in room.threads)
    assert threads == [WON, SEATS, KICKED, JOINED, *NEW_THREADS]
    assert new(room, room.hall.history()) == [card(room, CARD_WANTED)]


async def test_sleepers_are_called_when_they_wake_and_the_clocks_run_on(upgraded):
    room = upgraded
    await room.wait(9 * MINUTE)
    assert room.ed.dms == [] and (SLEEPER, "Di") not in pinged(room)
    assert "It's still your turn" in dms_about(room, room.gus, TIMED_OUT)[-1].content
    await room.wait(2 * MINUTE)
    (dm,) = room.ed.dms
    assert "Someone has asked for a seat" in dm.content
    assert pinged(room).count((SLEEPER, "Di")) == 1 and room.di.dms == []
    assert mentions(live_board(room, SLEEPER)) == [room.di.id]
    assert "Gus ran out of time" in live_board(room, TIMED_OUT).content


async def test_a_move_is_undone_a_question_answered_and_a_kick_still_has_its_price(upgraded):
    room = upgraded
    (dm,) = dms_about(room, room.ada, UNDO)
    assert dms_about(room, room.bo, UNDO)
    await room.ada.press("undo", dm)
    board, (restored,) = live_board(room, UNDO), dms_about(room, room.ada, UNDO)
    assert mentions(board) == [room.ada.id] and dms_about(room, room.bo, UNDO) == []
    assert restored.id == dm.id and actions(restored).keys() == actions(board).keys()
    await room.wait(2 * MINUTE)
    await room.ada.press(next(iter(actions(restored))), restored)
    assert buttons(live_board(room, UNDO)).keys() != buttons(board).keys()

    room.channel = room.channels[SEATS]
    question = with_button(room.messages, f"consent:{SEATS}:{room.gus.id}")
    assert question.id in room.old_ids
    await room.admin.press(f"consent:{SEATS}:{room.gus.id}:yes", question)
    assert "Gus took over a seat" in live_board(room, SEATS).content
    assert not buttons(next(it for it in room.messages if it.id == question.id))

    assert await standings(room) == [("Ada", "1", "1"), ("Cy", "0", "1"), ("Bo", "0", "2")]
    room.channel = room.channels[KICKED]
    await room.admin.press("end", (await room.admin.say("game end")).message)
    assert await standings(room) == [("Ada", "1", "2"), ("Cy", "0", "1"), ("Bo", "0", "2")]


async def test_dailies_go_on_and_streaks_and_totals_stand(upgraded):
    room = upgraded
    await room.wait(2 * MINUTE)  # Or simcord would wait for the nearest timers in real time.
    stats = await room.ada.say("stats")
    assert "at a time: **2**\nBest: **14** turns\nAgainst par: **+4.0** on average, over 2 days" in stats
    assert "Games: **1**\nWins: **1**\nDiamonds found: **1**" in stats
    assert "Home in 14 turns" in await room.ada.say("daily")
    assert "at a time: **1**" in await room.bo.say("stats")

    screens = {}
    for saved in FORMAT_10.boards["daily_screens"]:
        upgrading.post(room, room.hall.id, saved, {})
        screens[saved["name"]] = screen = room.messages[-1]
        assert moves((await named(room, saved["name"]).say("daily")).message) == moves(screen)

    await room.cy.press("daily-undo", screens["Cy"])
    assert "fly:suakin" in moves((await room.cy.say("daily")).message)
    end = await finish(room, room.bo)
    assert "Home in" in end.content and "your streak: **2**" in end.content and "no points" in end.content
    assert "**Ada** · 14 turns" in end.content and "over 2 days" in await room.bo.say("stats")


async def test_each_old_board_plays_on_to_a_win_and_its_record_verifies(upgraded):
    room = upgraded
    assert sorted((*RUNNING, *LOBBIES)) == [it["id"] for it in FORMAT_10.rows("games", ending=None)]
    await room.wait(MINUTE)
    for game_id in RUNNING:
        await upgrading.press_an_action(room, game_id)
        await room.wait(20)  # Past each board's safety net, which simcord would wait for in real time.
    for game_id in LOBBIES:
        lobby = live_board(room, game_id)
        if game_id != JOINED:
            await room.bo.press(
                f"join:{game_id}:tangier", lobby if game_id == INVITES else card(room, game_id)
            )
        await room.admin.press(f"start:{game_id}", lobby)
        assert actions(live_board(room, game_id))
        await room.wait(20)
    for game_id in (*RUNNING, *LOBBIES):
        upgrading.verify(await upgrading.play_to_a_win(room, game_id))
    upgrading.verify(await upgrading.press_record(room, WON))
