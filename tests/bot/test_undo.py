"""Taking back a destination or a flight that ended the turn."""

import pytest

from tests.bot.room import HOUR, MINUTE, actions, buttons


def has_undo(message):
    return any(it.startswith("undo") for it in buttons(message))


async def wrong_tap(room, in_dm=False):
    """The player on turn walks to a dot, which ends the turn."""
    player = room.current
    await room.arrange("darfur", die=1)
    if in_dm:
        await player.say_in_dm("board")
    for action in ("walk", "move:sahara-darfur-7"):
        await player.press(action, player.dm if in_dm else None)
    return player


async def test_the_next_players_board_and_dm_are_withdrawn_and_the_log_tells_only_what_was_played(table):
    other = table.other
    player = await wrong_tap(table)
    assert other.dms and f"Only {player.name}" in await other.press("undo")
    await table.restart()
    await player.press("undo")
    assert table.current is player and other.dms == [] and len(table.live_boards) == 1
    assert not any("walked" in it.content for it in table.messages)
    await player.press("move:darfur-suakin-1")
    assert not has_undo(table.board) and "already taken back" in await player.say("undo")
    assert sum(it.content.count("walked") for it in table.messages) == 1 and "your turn" in other.dm.content
    assert [it.turns for it in (await table.state()).seats if it.user_id == player.id] == [1]


async def test_after_a_minute_the_button_goes_and_the_picture_is_not_sent_again(table):
    player = await wrong_tap(table)
    picture = table.board.attachments[0].id
    await table.wait(MINUTE + 1)
    assert not has_undo(table.board) and table.board.attachments[0].id == picture
    assert "for a minute" in await player.say("undo")


async def test_a_refusal_names_who_has_played_since(room):
    await room.start(room.ada, computers=["easy"])
    await wrong_tap(room)
    assert "Okapi has played since" in await room.ada.say("undo")


async def test_it_works_from_the_dm_that_was_played_on(table):
    player = await wrong_tap(table, in_dm=True)
    count = len(player.dms)
    await player.press("undo", player.dm)
    assert len(player.dms) == count and actions(player.dm).keys() == actions(table.board).keys()
    assert "walked" not in player.dm.content and player.dm.attachments


async def test_it_gives_the_turn_no_more_time(room):
    await room.start(pace="daily")
    deadline = (await room.state()).deadline
    await room.wait(20 * HOUR)
    await (await wrong_tap(room)).press("undo")
    assert abs((await room.state()).deadline - deadline) < MINUTE


async def test_the_next_players_dm_has_no_dead_undo_an_hour_later(table):
    other = table.other
    await wrong_tap(table)
    await table.wait(HOUR)
    assert not has_undo(other.dm)


async def test_a_refusal_says_that_an_order_has_played_since(table):
    other = table.other
    player = await wrong_tap(table)
    await other.say("goto", to="Omdurman")
    assert f"{other.name} has played since" in await player.say("undo")


async def test_undo_does_not_hide_that_someone_has_left(room):
    await room.start(room.ada, room.bo, room.cy)
    player = await wrong_tap(room)
    (third,) = {room.ada, room.bo, room.cy} - {player, room.current}
    question = (await third.say("leave")).message
    await third.press_id(next(iter(buttons(question))), question)
    assert f"{third.name} left" in room.board.content
    await player.say("undo")
    assert any(f"{third.name} left" in it.content for it in room.messages)


async def test_undo_does_not_cancel_a_later_order_in_silence(table):
    player = await wrong_tap(table)
    await player.say("goto", to="Congo")
    reply = await player.say("undo")
    assert reply.text == "The order is cancelled. You play your own turns again."
    assert not (await table.state(player)).orders and table.current is player


async def test_a_turn_played_in_the_channel_is_told_in_some_dm_though_it_could_be_undone(table):
    player = await wrong_tap(table)
    await table.wait(HOUR)
    await table.finish_turn()
    await table.wait(HOUR)
    assert any(f"**{player.name}** threw 1" in it.content for it in player.dms)


@pytest.mark.parametrize("in_dm", [True, False])
async def test_a_keepers_dm_goes_back_to_the_seat_whose_move_is_undone(room, in_dm):
    await room.open(room.ada)
    await room.ada.say("guest", name="Pia")
    await room.admin.say("game start")
    await room.arrange("cairo-omdurman-1", die=1)
    await room.ada.say_in_dm("board")
    dm = room.ada.dm
    await room.ada.press("walk", dm)
    await room.ada.press("move:cairo-omdurman-2", room.ada.dm)

    await room.ada.press("undo", room.ada.dm if in_dm else room.board)
    await room.wait(200)

    assert room.ada.dm.id == dm.id and "move:cairo-omdurman-2" in actions(room.ada.dm)
