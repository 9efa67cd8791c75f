"""Taking back a destination or a flight that ended the turn."""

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
