"""Once a fault has passed, a game has exactly one live board again."""

import pytest
from simcord.backend.serializers import guild_create_payload

from render import jobs
from tests.bot.room import DAY, HOUR, MINUTE, actions, buttons


async def end_turn(room):
    player = room.current
    await room.arrange("cairo", die=1)
    return player, player.press("walk")


@pytest.mark.parametrize("status", [500, 503, 429])
async def test_a_post_that_fails_is_tried_again_with_back_off(table, status):
    player, walking = await end_turn(table)
    table.env.inject_error("POST", table.path, status=status, times=None)
    assert "That is saved" in await walking
    mark = table.mark
    await table.wait(HOUR)
    assert 10 <= sum(it.method == "POST" for it in table.requests(mark)) <= 15
    table.env.backend.faults.clear()
    await table.restart()
    assert table.live_boards == table.messages[-1:] and table.current is not player
    assert "threw 1" in table.board.content and len(table.current.dms) == 1


async def test_the_board_that_a_failed_post_left_cannot_make_a_second_move(table):
    player, walking = await end_turn(table)
    table.env.inject_error("POST", table.path, status=500)
    await walking
    step = table.step
    assert "the game has moved on" in await player.press("walk")
    assert table.step == step and table.live_boards == table.messages[-1:] and table.current is not player


async def test_no_clock_runs_while_the_board_cannot_be_posted(room):
    await room.start(pace="live")
    _, walking = await end_turn(room)
    room.env.inject_error("POST", room.path, status=500, times=4)
    await walking
    step = room.step
    await room.wait(15 + 60 + 300 + 300 + 100)
    assert room.step == step and "<t:" in room.board.content
    await room.wait(520)
    assert room.step > step


async def test_an_expired_interaction_is_played_by_ordinary_messages(table):
    await table.arrange("omdurman-darfur-2", die=3)
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await table.current.member.click(table.board, custom_id=next(iter(buttons(table.board))))
    assert "threw 🎲 **3**" in table.board.content and len(table.live_boards) == 1


async def test_a_dead_token_is_replaced_by_ordinary_messages(table):
    table.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    player = await table.finish_turn()
    assert table.current is not player and len(table.live_boards) == 1


async def test_an_old_board_that_cannot_shrink_now_shrinks_later(table):
    _, walking = await end_turn(table)
    table.env.inject_error("PATCH", "*", status=400, code=30046, times=2)
    await walking
    assert len(table.live_boards) == 2
    await table.wait(MINUTE)
    assert table.live_boards == table.messages[-1:]


async def test_a_click_retires_an_orphan(table):
    _, walking = await end_turn(table)
    orphan = table.board
    table.env.inject_error("PATCH", "*", status=400, code=30046, times=None)
    await walking
    await table.wait(3 * HOUR)
    table.env.backend.faults.clear()
    assert "moved on" in await table.current.press("walk", orphan)
    assert table.live_boards == table.messages[-1:]
    assert table.messages[-2].content == orphan.content.partition("\n\n")[0]


@pytest.mark.parametrize("command", ["board", "walk"])
async def test_a_deleted_board_comes_back(table, command):
    player = table.current
    table.env.backend.delete_message(table.channel.id, table.board.id)
    await player.say(command)
    assert len(table.live_boards) == 1


async def test_a_deleted_lobby_comes_back(room):
    await room.open()
    room.env.backend.delete_message(room.channel.id, room.board.id)
    await room.ada.say("join", start="cairo")
    assert "Ada" in room.board.content


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_channel_ends_its_game_and_the_secret_goes_by_dm(table, while_down):
    if while_down:
        await table.env.bot.close()
        table.env.backend.channels.pop(table.channel.id)
        table.env.backend.guilds[table.server.id].channel_ids.remove(table.channel.id)
        await table.restart()
    else:
        table.env.backend.delete_channel(table.channel.id)
    mark = table.mark
    await table.wait(3 * DAY)
    ((ending, secret, step),) = table.sql("SELECT ending, secret, step FROM games")
    assert (ending, step) == ("channel-gone", 0)
    assert len(table.requests(mark)) <= 5
    for person in (table.ada, table.bo):
        record = (await person.press("record", person.dm)).message.attachments[0]
        assert secret.hex() in table.download(record).decode()


async def in_thread(room, **options):
    room.env.backend.create_thread(room.channel.id, "game", room.admin.id)
    (room.channel,) = room.channel.threads
    await room.start(**options)

    async def change(**metadata):
        room.env.backend.edit_channel(room.channel.id, {}, thread_metadata=metadata)
        await room.env.settle()

    return change


async def test_an_archived_thread_plays_on(room):
    change = await in_thread(room)
    player = room.current
    await change(archived=True)
    await room.wait(DAY + MINUTE)
    assert room.current is not player and len(room.live_boards) == 1


async def test_a_locked_thread_stops_the_clock_until_it_is_opened(room):
    change = await in_thread(room, pace="live")
    await change(locked=True, archived=True)
    mark = room.mark
    await room.wait(6 * HOUR)
    assert room.step == 0 and len(room.requests(mark)) <= 20
    await change(locked=False, archived=False)
    await room.wait(610)
    assert room.step > 0 and len(room.live_boards) == 1


@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "attach_files"])
async def test_a_lost_permission_stops_the_clock_until_it_is_back(room, permission):
    await room.start(pace="live")
    await room.deny(permission)
    mark = room.mark
    await room.wait(6 * HOUR)
    assert room.step == 0 and len(room.requests(mark)) <= 20
    await room.deny()
    await room.wait(610)
    assert room.step > 0 and len(room.live_boards) == 1


async def test_an_outage_stops_the_clock_and_deletes_nothing(room):
    await room.start(pace="live")
    backend, mark = room.env.backend, room.mark
    backend.emit("GUILD_DELETE", {"id": str(room.server.id), "unavailable": True})
    await room.wait(5 * DAY)
    assert room.step == 0 and room.requests(mark) == []
    assert room.sql("SELECT removed_at FROM servers") == [(None,)]
    payload = guild_create_payload(backend, backend.guilds[room.server.id])
    backend.emit("GUILD_CREATE", {**payload, "unavailable": False})
    await room.wait(590)
    assert room.step == 0
    await room.wait(20)
    assert room.step > 0


@pytest.mark.logs_errors
async def test_a_picture_that_cannot_be_drawn_does_not_stop_the_game(table, monkeypatch):
    monkeypatch.setattr(jobs, "board", len)  # It fails on these arguments.
    player = await table.finish_turn()
    assert table.current is not player and actions(table.board)


async def test_a_permission_lost_between_the_reminder_and_the_deadline_stops_the_clock(table):
    await table.wait(13 * HOUR)
    await table.deny("view_channel")
    await table.wait(10 * HOUR)
    await table.deny()
    await table.wait(23 * HOUR)
    assert table.step == 0
    await table.wait(2 * HOUR)
    assert table.step > 0


async def test_a_post_in_doubt_does_not_swallow_the_next_players_ping(room):
    await room.start(room.ada, room.bo, room.cy)
    seated = [room.ada, room.bo, room.cy]
    third = seated[(seated.index(room.current) + 2) % 3]
    await third.say("notify", mode="off")
    _, walking = await end_turn(room)
    room.env.inject_error("POST", room.path, status=500)
    await walking
    mark = room.mark
    await room.admin.say("game skip")
    posts = [
        request.json
        for request in room.requests(mark)
        if (request.method, request.path) == ("POST", room.path)
    ]
    assert [len(post["allowed_mentions"].get("users", ())) for post in posts] == [0, 1]
    assert room.current is third and len(room.live_boards) == 1


async def test_a_damaged_game_ends_with_its_channel(table):
    table.sql("UPDATE games SET state = '{'")
    table.env.backend.delete_channel(table.channel.id)
    await table.wait(3 * MINUTE)
    assert table.sql("SELECT ending, ended_at >= opened_at FROM games") == [("damaged", 1)]
    assert table.sql("SELECT * FROM outbox WHERE scope = 'game'") == []


@pytest.mark.logs_errors
@pytest.mark.parametrize("damage", ["kind = kind || 'x'", "payload = '{'", "payload = CAST(x'ff' AS TEXT)"])
async def test_a_job_that_cannot_be_read_holds_up_no_other(table, damage):
    player = table.current
    table.sql("INSERT INTO outbox VALUES ('game', 1, 'kicked', '', 0, '{}', '', NULL, 0, 1)")
    table.sql(f"UPDATE outbox SET {damage} WHERE kind IN ('kicked', 'alarm')")
    await table.wait(DAY + MINUTE)
    assert table.current is not player and "time ran out" in player.dm.content
