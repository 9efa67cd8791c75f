"""Computer players, solo games, and a person's list of games."""

from tests.bot.room import DAY, buttons, mentions


async def test_computer_turns_share_one_board(room):
    await room.start(room.ada, computers=["easy", "hard", "hard"])
    before = len(room.messages)
    await room.finish_turn()
    assert len(room.messages) == before + 1 and room.current is room.ada
    story = room.board.content.partition("\n\n")[0]
    assert all(f"**{name}** " in story for name in ("Ada", "Okapi", "Impala", "Gorilla"))


async def test_a_whole_solo_game(room):
    assert "Your game has begun" in await room.ada.say("solo", level="hard", edition="finnish")
    assert room.messages == []
    room.channel = room.ada.member.user.dm_channel
    assert "£" in room.board.content and "<t:" not in room.board.content
    mark = room.mark
    await room.wait(40 * DAY)
    assert room.requests(mark) == []
    while not room.is_over:
        assert room.live_boards == [room.board]
        advice = (await room.ada.say_in_dm("hint")).message
        await room.ada.press_id(next(iter(buttons(advice))))
    assert "wins!" in room.board.content and room.pings(room.ada) == 0
    assert not any("It's your turn" in message.content for message in room.messages)
    await room.ada.press("rematch")
    assert mentions(room.board) == [room.ada.id] and "£" in room.board.content


async def test_the_playing_commands_work_in_a_dm_and_leave_ends_the_game(room):
    await room.ada.say_in_dm("solo")
    room.channel = room.ada.member.user.dm_channel
    step = room.step
    await room.ada.say_in_dm("walk")
    assert room.step > step
    assert "already have a solo game" in await room.ada.say_in_dm("solo")
    await room.ada.press("leave", (await room.ada.say_in_dm("leave")).message)
    assert room.is_over and room.live_boards == []


async def test_solo_with_closed_dms_says_so_and_leaves_nothing_behind(room):
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    assert "I can't write to you" in await room.ada.say("solo")
    assert room.sql("SELECT * FROM games") == []
    assert "Your game has begun" in await room.ada.say("solo")


async def test_leave_ends_a_solo_game_that_cannot_be_read(room):
    await room.ada.say_in_dm("solo")
    room.sql("UPDATE games SET state = '{'")
    await room.ada.say_in_dm("leave")
    assert "could not be read" in room.ada.dms[-1].content
    assert (await room.ada.say_in_dm("solo")).text == ""


async def test_games_lists_those_that_wait_for_you_first(table):
    waiting, first = table.other, table.channel
    assert "no unfinished games" in await table.cy.say("games")
    table.channel = table.server.create_text_channel("second")
    await table.start(waiting, computers=["easy"])
    _, mine, theirs = (await waiting.say_in_dm("games")).text.splitlines()
    assert "Your turn" in mine and mine.endswith(f"/{table.channel.id}")
    assert "Waiting for" in theirs and theirs.endswith(f"/{first.id}")


async def test_a_solo_game_does_not_keep_knocking_on_closed_dms(room):
    await room.ada.say("solo")
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=None)
    assert "I can't write to you" in await room.ada.say("solo")
    mark = room.mark
    await room.wait(3 * DAY)
    assert room.requests(mark) == []
