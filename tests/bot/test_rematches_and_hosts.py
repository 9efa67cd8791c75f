"""A rematch keeps what people had, and a lobby outlives its host."""

import pytest

from engine.table.model import Ending
from tests.bot.room import buttons
from tests.bot.test_members_games import hall

__all__ = ["hall"]


async def choose_pawn(person, seat, pawn):
    return await person.choose("pawn", await person.open_more(), f"{seat}/{pawn}")


async def end(room):
    await room.rig_table(room.game_id, lambda it, now: it.set_ending(Ending.STOPPED))
    return room.board


async def seats(room):
    return {it.holder.name: (it.pawn, it.head_start) for it in (await room.state()).seats}


@pytest.mark.parametrize("how", ["I'm in", "Join at Tangier", "/join", "/play", "Rematch"])
async def test_an_invitee_keeps_pawn_guests_and_head_start_however_they_join(room, how):
    await room.open(room.ada, room.bo)
    await room.bo.say("guest", name="Pia", head_start=True)
    await choose_pawn(room.bo, 1, 4)
    await room.admin.choose("head-starts", await room.admin.open_more(), "1", "2")
    await room.admin.say("game start")
    before, last = await seats(room), await end(room)
    await room.ada.press("rematch", last)
    if how == "/join":
        await room.bo.say("join", start="tangier")
    elif how == "/play":
        await room.bo.press("join-there", (await room.bo.say("play")).message)
    elif how == "Rematch":
        assert "You have a seat" in await room.bo.press_id("rematch:1", last)
    else:
        await room.bo.press("accept" if how == "I'm in" else "join:2:tangier")
    assert await seats(room) == before == {"Ada": (0, False), "Bo": (4, True), "Pia": (2, True)}


async def test_pawns_stay_when_someone_leaves_and_a_full_rematch_can_swap_them(room):
    di, eve = room.add("Di"), room.add("Eve")
    await room.open(room.admin, room.ada, room.bo, room.cy, di)
    await room.ada.press("leave")
    await eve.press("join:")
    pawns = {name: pawn for name, (pawn, _) in (await seats(room)).items()}
    assert pawns == {"Mum": 0, "Bo": 2, "Cy": 3, "Di": 4, "Eve": 1}
    await room.admin.say("game start")
    await room.admin.press("rematch", await end(room))
    for person in (room.bo, room.cy, di, eve):
        await person.press("accept")
    await choose_pawn(room.bo, 1, 4)
    assert (await room.state()).pawns == (0, 4, 3, 2, 1)


async def test_a_kicked_host_hosts_neither_the_game_nor_its_rematch(room):
    dad = room.add("Dad", admin=True)
    await room.open(room.admin)
    await dad.say("game kick", player=room.admin)
    for person in (room.ada, room.bo):
        await person.press("join:")
    await dad.press("start")
    await room.ada.press("rematch", await end(room))
    assert room.sql("SELECT host_id FROM games") == [(dad.id,), (dad.id,)]


@pytest.mark.parametrize("button", ["more", "invite", "pace:1:live"])
async def test_any_of_the_hosts_buttons_passes_on_a_lobby_whose_host_has_left_the_server(room, button):
    await room.open(room.ada, room.bo)
    room.server.remove_member(room.admin.member)
    reply = await room.bo.press(button)
    assert (await room.state()).host_id == room.bo.id and "Only the game's host" not in reply
    assert button != "more" or "computer:1:easy" in buttons(reply.message)


@pytest.mark.parametrize("left", ["the game", "the server"])
async def test_a_request_for_a_seat_passes_to_the_next_host(room, left):
    di = room.add("Di")
    await room.start(room.admin, room.ada, room.bo)
    await room.bo.press("leave", (await room.bo.say("leave")).message)
    await di.press("seat")
    if left == "the game":
        await room.admin.press("leave", (await room.admin.say("leave")).message)
    else:
        room.server.remove_member(room.admin.member)
        await di.press_id("seat:1:2", room.live_boards[0])
    (question,) = [it for it in room.messages if any(b.startswith("consent") for b in buttons(it))]
    assert f"<@{room.ada.id}>" in question.content
    await room.ada.press("consent", question)
    assert "Di" in await room.holders()


async def test_play_reminds_someone_who_is_waiting_at_a_table(hall):
    await hall.ada.say("play")
    again = await hall.ada.say("play")
    assert "already waiting" in again and list(buttons(again.message)) == ["open-table"]
    assert hall.sql("SELECT count(*) FROM games") == [(1,)]
    reply = await hall.ada.say("play", pace="live")
    assert "already waiting" in reply and "Your game is open" in reply
