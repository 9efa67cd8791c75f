"""A server's game, played from the DMs that call its players."""

import pytest

from engine.computer import choose
from tests.bot.room import MINUTE, actions, buttons
from tests.bot.test_daily import from_cairo


def playable(person):
    return [dm for dm in person.dms if actions(dm)]


async def test_the_dm_has_the_channels_picture_and_buttons_and_is_edited_in_place(table):
    player = table.current
    await table.arrange("darfur", die=4)
    await table.wait(2 * MINUTE)
    await player.press_id(actions(table.board)["walk"].custom_id, player.dm)
    (dm,) = player.dms
    assert "you threw 🎲 **4**" in dm.content and "you threw 🎲 **4**" in table.board.content
    assert list(actions(dm)) == list(actions(table.board))
    assert table.download(dm.attachments[0]) == table.download(table.board.attachments[0])
    await player.press("move:omdurman", dm)
    await player.press("pass", player.dm)
    (dm,) = player.dms
    assert "walked to Omdurman and left the marker alone" in dm.content
    assert (actions(dm), dm.attachments) == ({}, []) and table.current is not player


@pytest.mark.parametrize("seed", [14])  # A short game.
async def test_a_whole_game_is_played_from_dms_alone_through_restarts(table):
    for step in range(400):
        game = await table.state()
        if game.ending:
            break
        player = table.people[game.on_turn.user_id]
        assert [len(playable(it)) for it in (player, table.other)] == [1, 0]
        if step % 15 == 7:
            await table.restart()
        assert (await player.press(str(choose(game.view, "hard")), player.dm)).text == ""
    assert game.ending == "won" and table.is_over
    assert all("wins!" in it.dm.content and playable(it) == [] for it in (table.ada, table.bo))


async def test_a_turn_played_in_the_channel_leaves_no_dm_that_can_move(table):
    player, walk = table.current, actions(table.board)["walk"].custom_id
    await table.finish_turn()
    assert playable(player) == [] and f"**{player.name}** threw" in player.dm.content
    saved = table.saved
    assert "the game has moved on" in await player.press_id(walk, player.dm)
    assert table.saved == saved


async def test_a_dm_that_lost_a_race_with_the_channel_throws_no_second_die_and_catches_up(table):
    player = table.current
    await table.arrange("darfur", die=4)
    walk = actions(table.board)["walk"].custom_id
    await player.press("walk")
    assert "the game has moved on" in await player.press_id(walk, player.dm)
    assert table.step == 1 and actions(player.dm).keys() == actions(table.board).keys()


async def test_a_turn_left_half_played_in_the_channel_reaches_the_dm_after_a_minute(table):
    player = table.current
    await table.arrange("darfur", die=4)
    await player.press("walk")
    await table.wait(MINUTE + 1)
    assert len(player.dms) == 1 and actions(player.dm).keys() == actions(table.board).keys()


async def second_game(room):
    """Ada plays against the computer in two channels, and both wait for her."""
    first = room.channel
    await room.start(room.ada, computers=["easy"])
    room.channel = room.server.create_text_channel("other")
    await room.start(room.ada, computers=["easy"])
    return first


async def test_a_played_dm_offers_the_next_game_that_is_waiting(room):
    await second_game(room)
    first = room.ada.dms[0]
    while actions(first):
        await room.ada.press(next(iter(actions(first))), first)
        first = room.ada.dms[0]
    await room.ada.press("next", first)
    assert next(iter(actions(room.ada.dm).values())).custom_id.startswith("act:2:")
    assert len(playable(room.ada)) == 2


async def test_a_command_in_a_dm_goes_to_the_one_game_that_is_waiting(table):
    player = table.current
    await table.arrange("darfur", die=4)
    assert "not your turn" in await table.other.say_in_dm("walk")
    await player.say_in_dm("walk")
    assert table.step == 1 and playable(player) == [player.dm] and "move:omdurman" in actions(player.dm)
    await player.say_in_dm("move", to="Omdurman")
    assert "left the marker alone" in await player.say_in_dm("pass")
    assert playable(player) == []


async def test_with_a_solo_game_too_a_command_asks_which_and_so_does_leave(table):
    player = table.current
    await player.say("solo")
    saved = table.saved
    question = (await player.say_in_dm("walk")).message
    assert {it.label for it in buttons(question).values()} == {"The Family › #games", "Your solo game"}
    assert table.saved == saved
    await player.press("typed:1", question)
    assert table.sql("SELECT step > 0 FROM games WHERE id = 1") == [(1,)] and table.saved[0][1] == saved[0][1]
    question = await player.press("leave:2", (await player.say_in_dm("leave")).message)
    assert "Your solo game" in question and "Your solo game" in await player.press("leave", question.message)
    assert table.sql("SELECT ending FROM games ORDER BY id") == [(None,), ("deserted",)]
    assert "The Family" in await player.say_in_dm("leave")


async def test_someone_elses_dm_reaches_no_game(table):
    await table.cy.say("solo")
    assert "doesn't belong" in await table.cy.press_id("act:1:0:walk", table.cy.dm)


async def test_a_reminder_can_be_played_and_a_timeout_has_the_button_that_it_talks_about(room):
    await room.start(room.ada, computers=["easy"], pace="live")
    await room.wait(130)
    assert "still your turn" in room.ada.dm.content and playable(room.ada) == [room.ada.dm]
    await room.wait(8 * MINUTE)
    assert playable(room.ada) == []
    await room.ada.press("back", room.ada.dm)
    assert playable(room.ada) == [room.ada.dm] and "the game waits" not in room.board.content


async def test_a_dm_that_is_brought_down_leaves_nothing_behind_if_it_told_no_earlier_turn(table):
    player = table.current
    (first,) = player.dms
    await player.say_in_dm("board")
    (second,) = player.dms
    assert second.id != first.id and actions(second)


async def two_games(room):
    """Ada is on turn in two channels. Returns the first, and leaves the room in the second."""
    channels = [room.channel, room.server.create_text_channel("more-games")]
    for room.channel in channels:
        await room.start()
        if room.current is not room.ada:
            await room.finish_turn()
    return channels[0]


def steps(room):
    return [step for (step,) in room.sql("SELECT step FROM games ORDER BY id")]


async def test_undo_in_a_dm_means_the_move_made_last(room):
    first = await two_games(room)
    await room.ada.press("fly:suakin")
    room.channel = first
    await room.finish_turn()
    before = steps(room)
    await room.bo.press("walk")
    assert "too late" in await room.ada.say_in_dm("undo")
    assert steps(room)[1] == before[1]


async def test_undo_in_a_dm_follows_the_player_into_the_daily_and_out_again(room):
    await two_games(room)
    await room.ada.press("fly:suakin")
    await from_cairo(room, room.ada)
    screen = (await room.ada.say_in_dm("daily")).message
    await room.ada.press(next(it for it in buttons(screen) if "fly" in it), screen)
    before = steps(room)
    assert "Cairo" in await room.ada.say_in_dm("undo")
    assert room.sql("SELECT actions FROM attempts") == [("",)] and steps(room) == before
    assert "nothing to undo" in await room.ada.say_in_dm("undo")


@pytest.mark.parametrize("command", ["walk", "roll", "hint", "where", "board", "pause", "leave"])
async def test_a_command_under_the_daily_asks_which_game(table, command):
    player = table.current
    await player.say_in_dm("daily")
    saved = table.saved
    question = await player.say_in_dm(command)
    assert "Which game" in question and table.saved == saved
    assert "turn 1" in await player.press("open-daily", question.message)


async def test_the_answer_carries_the_command_out_or_gives_its_refusal(room):
    await two_games(room)
    before = steps(room)
    assert "no face-down marker" in await room.ada.press(
        "typed:1", (await room.ada.say_in_dm("flip", by="pay")).message
    )
    refusal = await room.ada.press("goto:1", (await room.ada.say_in_dm("goto", to="Kabbalo")).message)
    assert "gave no order" in refusal and "🎯" not in refusal and steps(room) == before
    await room.ada.press("typed:2", (await room.ada.say_in_dm("fly", to="Suakin")).message)
    await room.ada.press("typed:1", (await room.ada.say_in_dm("walk")).message)
    assert [now > then for now, then in zip(steps(room), before, strict=True)] == [True, True]


@pytest.mark.parametrize("waits", [False, True])
async def test_a_playing_command_in_a_dm_brings_an_absent_player_back(room, waits):
    await (room.start() if waits else two_games(room))
    player = room.current
    for person in [room.other, player] if waits else [player]:
        await person.say("away")
    assert "Welcome back" in await player.say_in_dm("roll")
    assert not (await room.state()).is_absent(player.id)


async def test_a_guest_typed_in_a_dm_goes_where_the_keeper_says(room):
    await room.open(room.ada)
    question = (await room.ada.say_in_dm("guest", name="Pia: 8")).message
    assert [it.label for it in buttons(question).values()] == ["A new game here", "The Family › #games"]
    await room.ada.press("seat-guest:1", question)
    assert await room.holders() == ["Ada", "Pia: 8"] and room.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_command_with_only_the_daily_shows_it_and_says_that_it_did_nothing(room):
    await room.ada.say_in_dm("daily")
    reply = await room.ada.say_in_dm("leave")
    assert "turn 1" in reply and "did nothing" in reply
