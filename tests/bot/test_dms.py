from tests.bot.room import MINUTE, actions, buttons


def close_dms(room, person, code=50007):
    path = f"/channels/{person.member.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=403, code=code, times=None)
    return lambda: sum(request.path == path for request in room.requests())


async def test_a_first_turn_always_brings_a_dm_with_the_place_the_news_and_a_link(table):
    first = await table.finish_turn()
    (dm,) = table.current.dms
    assert "It's your turn" in dm.content and "The Family › \\#games" in dm.content
    assert f"**{first.name}** threw" in dm.content
    assert f"https://discord.com/channels/{table.server.id}/{table.channel.id})" in dm.content
    assert actions(dm).keys() == actions(table.board).keys() and "more:1" in buttons(dm)


async def test_someone_who_is_present_gets_a_dm_only_after_a_minute_without_a_move(table):
    player = await table.finish_turn()
    await table.finish_turn()
    await table.wait(50)
    assert len(player.dms) == 1
    await table.wait(11)
    assert len(player.dms) == 2
    assert f"**{table.other.name}** threw" in player.dms[-1].content
    assert f"**{player.name}** threw" not in player.dms[-1].content


async def test_a_dm_that_waits_survives_a_restart_and_is_sent_once(table):
    player = await table.finish_turn()
    await table.finish_turn()
    await table.restart()
    await table.wait(2 * MINUTE)
    await table.restart()
    await table.wait(2 * MINUTE)
    assert len(player.dms) == 2


async def test_a_dm_leads_to_the_settings_that_turn_dms_off(table):
    player = table.current
    panel = (await player.press("settings", player.dm)).message
    assert "no DMs" in await player.choose("settings:notify", panel, "off")
    await table.finish_turn()
    await table.wait(11 * MINUTE)
    await table.finish_turn()
    assert len(player.dms) == 1


async def test_an_explicit_off_wins_over_joining(room):
    await room.ada.say("notify", mode="off")
    await room.open()
    assert "Your DMs are off" in await room.ada.say("join", start="cairo")
    assert "Your DMs are off" in await room.bo.say("join", start="cairo", dm=False)
    assert "Joining turns on a DM" in await room.cy.say("join", start="cairo")
    assert "no DMs" in await room.cy.press("dms", await room.cy.open_more())
    await room.admin.say("game start")
    for _ in range(3):
        await room.finish_turn()
    assert room.ada.dms == room.bo.dms == room.cy.dms == []


async def test_everyone_hears_how_a_game_ended_by_dm_or_else_by_ping(room):
    await room.cy.say("notify", mode="off")
    await room.start(room.ada, room.bo, room.cy)
    while room.current is not room.ada:
        await room.finish_turn()
    await room.arrange("cairo-omdurman-1", carries="diamond", diamond_found=True)
    await room.ada.press("walk")
    mark = room.mark
    await room.ada.press("move:cairo")
    assert [room.pings(it, mark) for it in (room.ada, room.bo, room.cy)] == [1, 0, 1]
    assert "Ada wins!" in room.bo.dm.content and not any("is over" in dm.content for dm in room.ada.dms)


async def test_the_lobbys_bell_turns_dms_on_again_as_they_were(room):
    await room.ada.say("notify", mode="always")
    await room.open(room.ada)
    assert "no DMs" in await room.ada.press_id("dms")
    assert "whenever your turn begins" in await room.ada.press_id("dms")


async def test_closed_dms_are_tried_once_and_the_player_is_told_once(table):
    player = table.other
    tries = close_dms(table, player)
    await table.finish_turn()
    assert table.current is player and tries() == 1
    assert "couldn't send you a DM" in await player.say("help")
    assert "couldn't send you a DM" not in await player.say("help")
    for _ in range(3):
        await table.wait(11 * MINUTE)
        await table.finish_turn()
    assert tries() == 1
    table.env.backend.faults.clear()
    await player.say("notify", mode="always")
    await table.finish_turn()
    assert len(player.dms) == 1


async def test_dms_opened_too_fast_wait_without_holding_up_the_game(room):
    room.env.inject_error("POST", "/users/@me/channels", status=403, code=40003, times=1)
    await room.start()
    await room.finish_turn()
    assert sum(request.path == "/users/@me/channels" for request in room.requests()) == 1
    await room.wait(11 * MINUTE)
    assert (len(room.current.dms), len(room.other.dms)) == (1, 0)


async def test_a_dm_that_meets_a_server_error_is_tried_again(table):
    player = table.other
    table.env.inject_error(
        "POST", f"/channels/{player.member.user.dm_channel.id}/messages", status=503, times=2
    )
    await table.finish_turn()
    assert player.dms == []
    await table.wait(MINUTE)
    assert len(player.dms) == 1


async def test_a_dm_that_is_refused_for_another_reason_does_not_count_as_closed(table):
    player = table.other
    table.env.inject_error("POST", f"/channels/{player.member.user.dm_channel.id}/messages", status=400)
    await table.finish_turn()
    assert "couldn't send you a DM" not in await player.say("help")
