"""A press on an id that the bot no longer knows brings up the board as it is today."""

import pytest

from tests.bot.room import actions, buttons
from tests.bot.test_members_games import card, play

OLD = "no longer know that button"


async def press_old(room, person, message):
    """Make a message one that an earlier release posted, with a button that has since gone, and press it."""
    button = {"type": 2, "style": 2, "label": "Old", "custom_id": "bygone:1"}
    stored = room.env.backend.get_message(message.channel.id, message.id)
    stored.components = [{"type": 1, "components": [button]}]
    return await person.press_id("bygone:1", message)


@pytest.mark.parametrize("has_started", [False, True])
@pytest.mark.parametrize("place", ["channel", "thread"])
async def test_in_a_server_the_board_or_the_lobby_is_posted_anew(room, place, has_started):
    if place == "thread":
        await room.admin.say("game setup", members=True)
        room.hall = room.channel
        await play(room, room.ada, room.bo)
    else:
        await room.open(room.ada, room.bo)
    if has_started:
        await room.admin.press("start")
    old, saved = room.board, room.saved
    assert OLD in await press_old(room, room.cy, old)
    assert [it for it in room.messages if it.components] == [room.board] != [old]
    assert buttons(room.board).keys() == buttons(old).keys() and room.saved == saved


async def test_a_card_leads_to_its_own_game_and_not_to_the_channels(table):
    await table.admin.say("game setup", members=True)
    table.hall, board = table.channel, table.board
    thread = await play(table, table.cy)
    lobby = table.board
    assert (await press_old(table, table.bo, card(table))).text.endswith(f"/{thread.id}")
    assert table.board.id > lobby.id and board in table.hall.history()


@pytest.mark.parametrize("lobby", [False, True])
async def test_a_solo_game_is_posted_anew(room, lobby):
    await room.ada.say("solo", lobby=lobby)
    old = room.ada.dm
    assert OLD in await press_old(room, room.ada, old)
    assert [it for it in room.ada.dms if it.components] == [room.ada.dm] != [old]
    assert buttons(room.ada.dm).keys() == buttons(old).keys()


async def test_a_dm_brings_up_its_own_game_though_another_is_waiting_too(table):
    player = table.current
    await player.say_in_dm("board")
    turn = player.dm
    await player.say("solo")
    solo = player.dm
    assert OLD in await player.press_id("bygone", solo)
    assert player.dm.id > solo.id and buttons(player.dm).keys() == buttons(solo).keys()
    assert OLD in await press_old(table, player, turn)
    assert player.dm.id > turn.id and actions(player.dm)["walk"].custom_id == "act:1:0:walk"


async def test_a_dm_shows_the_map_when_it_is_someone_elses_turn(table):
    player = table.current
    await player.say_in_dm("board")
    turn = player.dm
    await table.finish_turn()
    reply = await press_old(table, player, turn)
    assert reply.message.attachments and f"/{table.channel.id}" in reply


async def test_without_a_game_no_board_is_promised(table):
    await table.admin.press("end", (await table.admin.say("game end")).message)
    last, count = table.board, len(table.messages)
    reply = await table.ada.press_id("bygone:1", last)
    assert OLD in reply and "board" not in reply
    assert len(table.messages) == count and table.is_over


async def test_it_has_the_cool_down_of_a_picture(table):
    replies = [await table.cy.press_id("bygone") for _ in range(6)]
    assert [OLD in it for it in replies] == [True] * 5 + [False]
