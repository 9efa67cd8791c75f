"""Calls and answers that must reach their person, and bans that must hold no longer than they say."""

from tests.bot.room import DAY, HOUR, MINUTE
from tests.bot.test_features_together import leave
from tests.bot.test_members_games import hall, is_archived, play
from tests.bot.test_the_clock_and_a_life import sleep_from_now

__all__ = ["hall"]


def dm_path(person):
    return f"/channels/{person.member.user.dm_channel.id}/messages"


async def end(room):
    await room.admin.press("end", (await room.admin.say("game end")).message)


async def test_a_sleeper_without_dms_is_pinged_about_the_end_in_the_morning(table):
    sleeper = table.other
    await sleeper.say("notify", mode="off")
    await table.wait(HOUR)
    await sleep_from_now(table, sleeper, hours=8)
    mark = table.mark
    await table.win()
    await table.wait(DAY)
    assert table.pings(sleeper, mark) == 1


async def test_a_sleeping_host_is_pinged_about_a_seat_request_in_the_morning(room):
    await room.start(room.admin, room.ada, room.bo, pace="none")
    await leave(room.bo)
    while room.current is room.admin:
        await room.finish_turn()
    await room.wait(HOUR)
    await sleep_from_now(room, room.admin, hours=8)
    mark, dms = room.mark, len(room.admin.dms)
    await room.cy.press("seat")
    await room.wait(9 * HOUR)
    assert room.pings(room.admin, mark) + len(room.admin.dms) - dms == 1


async def test_a_second_request_for_a_seat_in_one_step_has_a_nonce_of_its_own(room):
    di, ed = room.add("Di"), room.add("Ed")
    await room.start(room.ada, room.bo, room.cy)
    for person in [it for it in (room.ada, room.bo, room.cy) if it is not room.current]:
        await leave(person)
    board, mark = room.board, room.mark
    for person in (ed, di):
        await person.press("seat", (await person.press("seat", board)).message)
    await room.admin.press(f"consent:1:{di.id}:yes")
    assert "asked the host" in await ed.press("seat", room.live_boards[-1])
    posts = [it.json for it in room.requests(mark) if (it.method, it.path) == ("POST", room.path)]
    first, second = [it["nonce"] for it in posts if f"consent:1:{ed.id}" in str(it)]
    assert first != second


async def test_the_answer_to_a_newcomers_request_for_a_seat_is_tried_again(table):
    await leave(table.ada)
    await table.cy.press("seat")
    table.env.inject_error("POST", dm_path(table.cy), status=503)
    await table.admin.press(f"consent:1:{table.cy.id}:no")
    await table.wait(10 * MINUTE)
    assert any("said no" in it.content for it in table.cy.dms)


async def test_a_kick_does_not_bar_the_rematch_of_a_rematch(room):
    await room.start(room.ada, room.bo, room.cy)
    await room.admin.say("game kick", player=room.cy)
    await room.win()
    await room.admin.press("rematch")
    for person in (room.ada, room.bo):
        await person.press("accept")
    await room.admin.press("start")
    await room.win()
    await room.admin.press("rematch")
    assert "taken out of that game" not in await room.cy.press("join")


async def test_a_lobbys_kick_question_that_is_answered_after_the_start_warns_first(room):
    await room.open(room.admin, room.ada, room.bo)
    question = (await room.admin.press("kick", await room.admin.open_more())).message
    await room.admin.say("game start")
    await room.admin.press(f"kick:1:{room.bo.id}", question)
    assert "Bo" in await room.holders()


async def test_one_failed_post_does_not_give_a_turn_its_whole_time_again(table):
    deadline = (await table.state()).deadline
    await table.wait(11 * HOUR)
    table.env.inject_error("POST", table.path, status=500)
    await table.wait(2 * HOUR)
    assert (await table.state()).deadline < deadline + HOUR


async def test_word_of_the_end_comes_though_the_bot_is_shut_out_of_the_channel(table):
    await table.deny("send_messages")
    await end(table)
    await table.wait(3 * DAY)
    assert all(any("is over" in it.content for it in person.dms) for person in (table.ada, table.bo))


async def test_a_thread_stays_archived_when_a_sleeper_is_told_of_a_kick(hall):
    await play(hall, hall.ada, hall.bo, hall.cy)
    await hall.ada.press("start")
    await hall.cy.say("notify", mode="off")
    await hall.wait(HOUR)
    await sleep_from_now(hall, hall.cy, hours=8)
    await hall.admin.say("game kick", player=hall.cy)
    await hall.win()
    await hall.wait(9 * HOUR)
    assert is_archived(hall)


async def test_a_turns_dm_is_tried_again_with_its_nonce_whatever_others_have_pressed(table):
    player = table.other
    await player.say("notify", mode="always")
    table.env.inject_error("POST", dm_path(player), status=503)
    mark = table.mark
    rival = await table.finish_turn()
    await table.wait(10)
    await rival.say("board")
    await table.wait(MINUTE)
    first, second = [
        it.json["nonce"] for it in table.requests(mark) if (it.method, it.path) == ("POST", dm_path(player))
    ]
    assert first == second


async def test_being_away_is_not_said_to_have_the_computer_play_where_the_game_waits(room):
    await room.start(room.ada, computers=["easy"])
    reply = await room.ada.say("away")
    assert (await room.state()).is_waiting and "wait" in reply
