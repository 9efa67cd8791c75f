import re

import pytest

from tests.bot.room import DAY, HOUR, MINUTE, actions, buttons, mentions


def seconds_left(room):
    found = re.search(r"<t:(\d+):R>", room.board.content)
    return found and pytest.approx(int(found[1]) - room.env.now().timestamp(), abs=1.5)


@pytest.mark.parametrize(("pace", "reminder", "timeout"), [("live", 120, 600), ("daily", 12 * HOUR, DAY)])
async def test_a_reminder_comes_and_then_the_computer_plays_the_turn(room, pace, reminder, timeout):
    await room.start(pace=pace)
    player, mark = room.current, room.mark
    assert seconds_left(room) == (180 if pace == "live" else timeout)
    await room.wait(reminder - 10)
    assert room.requests(mark) == []
    await room.wait(20)
    assert room.pings(player, mark) == 0 and "still your turn" in player.dms[-1].content
    await room.wait(timeout - reminder - 20)
    assert room.step == 0 and seconds_left(room) == 10
    await room.wait(20)
    assert room.current is not player and len(room.live_boards) == 1
    assert f"{player.name} ran out of time" in room.board.content
    assert f"**{player.name}** " in player.dms[-1].content and "still yours" in player.dms[-1].content


async def test_without_a_pace_there_is_one_reminder_and_no_timeout(room):
    await room.start(pace="none")
    player, mark = room.current, room.mark
    await player.say("notify", mode="off")
    assert seconds_left(room) is None
    await room.wait(DAY - MINUTE)
    assert room.pings(player, mark) == 0
    await room.wait(2 * MINUTE)
    assert seconds_left(room) == 2 * DAY - MINUTE
    await room.wait(20 * DAY)
    assert room.pings(player, mark) == 1 and room.step == 0


async def test_pace_none_is_the_pause_for_dinner(room):
    await room.start(pace="live")
    await room.wait(100)
    await room.admin.say("game pace", pace="none")
    await room.wait(2 * HOUR)
    await room.admin.say("game pace", pace="live")
    assert room.step == 0 and seconds_left(room) == 180


async def test_a_deadline_survives_a_restart_that_sends_nothing(room):
    await room.start(pace="live")
    await room.wait(30)
    mark = room.mark
    await room.restart(down_for=30)
    assert [request for request in room.requests(mark) if "/channels/" in request.path] == []
    await room.wait(550)
    assert room.step > 0


async def test_a_deadline_that_passed_while_the_bot_was_down_starts_afresh(room):
    await room.start(pace="live")
    await room.restart(down_for=200)
    assert room.step == 0 and seconds_left(room) == 180
    await room.wait(610)
    assert room.step > 0


async def test_a_click_that_meets_a_timeout_makes_no_second_move(room):
    await room.start(pace="live")
    player = room.current
    await room.wait(590)
    board = room.board
    await room.wait(20)
    saved = room.saved
    assert "the game has moved on" in await player.press_id(actions(board)["walk"].custom_id, board)
    assert room.saved == saved


async def test_the_computer_finishes_a_turn_that_was_left_after_the_throw(room):
    await room.start(pace="live")
    await room.arrange("darfur", die=5)
    player = room.current
    await player.press("walk")
    await room.wait(610)
    assert f"**{player.name}** threw 5" in room.board.content and room.current is not player


async def absent_twice(room):
    await room.start(pace="live")
    absent = room.current
    for _ in range(2):
        await room.wait(610)
        await room.finish_turn()
    return absent


async def test_after_two_timeouts_the_computer_plays_the_seat_at_once(room):
    absent = await absent_twice(room)
    assert room.current is not absent and "💤 The computer plays for" in room.board.content
    assert "I'm back" in absent.dms[-1].content
    dms = len(absent.dms)
    await room.finish_turn()
    assert room.current is not absent and len(absent.dms) == dms


@pytest.mark.parametrize("by_button", [True, False])
async def test_a_player_who_is_back_gets_the_seat_back(room, by_button):
    absent = await absent_twice(room)
    assert "Welcome back" in await (absent.press("back") if by_button else absent.say("roll"))
    assert "💤" not in room.board.content
    await room.finish_turn()
    assert room.current is absent


async def test_a_turn_played_in_between_clears_the_count(room):
    await room.start(pace="live")
    player = room.current
    await room.wait(610)
    for _ in range(3):
        await room.finish_turn()
    await room.wait(610)
    await room.finish_turn()
    assert room.current is player


async def test_a_game_never_plays_itself_for_an_empty_room(room):
    await room.start(computers=["hard"], pace="live")
    await room.wait(22 * MINUTE)
    step, mark = room.step, room.mark
    assert "the game waits" in room.board.content and seconds_left(room) is None
    await room.wait(20 * DAY)
    assert room.step == step and room.requests(mark) == []
    await room.other.press("back")
    assert "the game waits" not in room.board.content and seconds_left(room) == 180


async def test_a_lobby_is_closed_after_seven_days(room):
    await room.open(room.ada)
    await room.wait(7 * DAY - HOUR)
    assert len(room.live_boards) == 1
    await room.wait(2 * HOUR)
    assert "its lobby is closed" in room.messages[-1].content and room.live_boards == []
    assert (await room.admin.say("game new")).text == ""


async def test_a_game_is_closed_thirty_days_after_anyone_acted(table):
    await table.wait(10 * DAY)
    await table.ada.press("back")
    await table.wait(29 * DAY)
    assert not table.is_over
    await table.wait(2 * DAY)
    assert "the game is closed" in table.board.content and "record:1" in buttons(table.board)
    assert "is over" in table.ada.dms[-1].content


async def test_skip_has_the_computer_play_one_turn(table):
    player = table.current
    await table.admin.say("game skip")
    assert f"play this turn for {player.name}" in table.board.content
    await table.finish_turn()
    assert table.current is player


async def test_the_diamonds_holder_leaves_and_the_computer_takes_it_home(table):
    holder, rival = table.current, table.other
    await table.arrange("cairo-omdurman-1", carries="diamond", diamond_found=True, money=7000)
    question = (await holder.say("leave")).message
    assert table.step == 0
    await holder.press("leave", question)
    assert f"{holder.name} left" in table.board.content and "Okapi wins!" in table.board.content
    assert mentions(table.board) == []
    assert "Games: **1**\nWins: **0**" in await rival.say("stats", player=holder)


async def test_a_kicked_player_is_out_and_the_last_to_leave_ends_the_game(table):
    kicked, last = table.other, table.current
    await table.admin.say("game kick", player=kicked)
    assert "You are not in this game" in await kicked.say("roll")
    await table.finish_turn()
    assert table.current is last
    await last.press("leave", (await last.say("leave")).message)
    assert "No person is left" in table.board.content and table.live_boards == []


async def test_leaving_the_server_is_noticed_when_the_reminder_is_due(table):
    gone = table.current
    table.server.remove_member(gone.member)
    await table.wait(12 * HOUR + MINUTE)
    assert f"{gone.name} left" in table.board.content and table.current is not gone
    assert not any(it.startswith("back") for it in buttons(table.board))


async def test_a_lone_player_who_times_out_gets_one_dm_that_tells_of_the_pause(room):
    await room.start(room.ada, computers=["easy"], pace="live")
    await room.wait(590)
    before = len(room.ada.dms)
    await room.wait(10 * MINUTE)
    (dm,) = room.ada.dms[before:]
    assert "Your time ran out" in dm.content and "the game waits" in dm.content


async def test_the_player_on_turn_is_called_again_when_another_ends_the_pause(room):
    await room.start(pace="live")
    await room.wait(DAY)
    waiting, mark = room.current, room.mark
    dms = len(waiting.dms)
    await room.other.press("back")
    assert room.pings(waiting, mark) == 0 and len(waiting.dms) == dms + 1 and len(room.live_boards) == 1


async def test_a_skipped_players_next_dm_tells_what_the_computer_did(table):
    player = table.current
    await table.admin.say("game skip")
    await table.finish_turn()
    assert f"play this turn for {player.name}" in player.dms[-1].content


async def test_a_bot_that_is_back_just_before_a_deadline_gives_the_reminder_its_time(table):
    await table.restart(down_for=DAY - MINUTE)
    assert seconds_left(table) == 12 * HOUR and "still your turn" in table.current.dms[-1].content


async def test_someone_whom_the_computer_plays_for_is_noticed_to_have_left_the_server(room):
    absent = await absent_twice(room)
    room.server.remove_member(absent.member)
    await room.wait(130)
    assert f"{absent.name} left" in room.board.content
