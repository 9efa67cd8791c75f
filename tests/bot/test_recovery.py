"""Events that race, a clock that jumps, work that is owed, and a database that is restored."""

import shutil
from functools import partial
from types import SimpleNamespace

import discord
import pytest
from simcord.backend.serializers import guild_create_payload

from cogs.client import Diamanten
from cogs.delivery.plan import plan
from engine.services import Engine
from tests.bot.conftest import TIMINGS
from tests.bot.room import DAY, HOUR, MINUTE, actions, buttons, seeded_secrets
from tests.bot.test_faults import end_turn


@pytest.fixture
def clock():
    """How far the machine's wall clock is ahead of Discord's."""
    return SimpleNamespace(ahead=0)


@pytest.fixture
def new_bot(tmp_path, clock):
    def now():
        return discord.utils.utcnow().timestamp() + clock.ahead

    settings = {"now": now, "timings": TIMINGS, "new_secret": seeded_secrets(1), "default_language": "en"}
    settings["plan"] = partial(plan, posting=TIMINGS.posting)
    return lambda: Diamanten(Engine(tmp_path / "diamanten.db", **settings), TIMINGS)


def tell(room, *events):
    """Send events about the server all at once, so that their handlers run side by side."""
    backend = room.env.backend
    whole = guild_create_payload(backend, backend.guilds[room.server.id])
    frames = {
        "down": ("GUILD_DELETE", {"id": whole["id"], "unavailable": True}),
        "up": ("GUILD_CREATE", whole),
        "removed": ("GUILD_DELETE", {"id": whole["id"]}),
        "added": ("GUILD_CREATE", {key: it for key, it in whole.items() if key != "unavailable"}),
    }
    for event in events:
        backend.emit(*frames[event])


@pytest.mark.parametrize(
    ("events", "plays_on"),
    [("down up", True), ("down down up up", True), ("removed added", True), ("down up down", False)],
)
async def test_only_the_last_of_a_servers_events_counts(room, events, plays_on):
    await room.start(pace="live")
    tell(room, *events.split())
    await room.wait(610)
    assert (room.step > 0) == plays_on and room.sql("SELECT removed_at FROM servers") == [(None,)]


async def test_the_welcome_goes_to_a_channel_where_the_bot_may_write(room):
    second = room.server.create_text_channel("second")
    await room.deny("send_messages")
    tell(room, "removed", "added")
    await room.env.settle()
    (welcome,) = second.history()
    assert (
        room.messages == []
        and f"</help:{room.env.bot.services.sender.command_ids['help']}>" in welcome.content
    )


async def test_a_server_that_used_the_old_invite_still_plays(room):
    await room.deny("create_public_threads")
    await room.start()
    player = await room.finish_turn()
    assert room.current is not player


async def test_the_commands_are_synced_once_discord_is_back(room):
    await room.env.settle()  # Or the events of setting up the room may meet a closed database.
    ids = room.env.bot.services.sender.command_ids
    room.env.inject_error("PUT", "/applications/*", status=503, times=2)
    await room.restart()
    assert room.env.bot.services.sender.command_ids == {}
    await room.wait(15 + 60)
    assert room.env.bot.services.sender.command_ids.keys() == ids.keys() >= {"game", "help"}


@pytest.mark.parametrize("step", [5, -5, HOUR, -HOUR])
async def test_a_step_of_the_clock_refuses_no_command(table, clock, step):
    for _ in range(5):  # As many as the cool-down allows.
        await table.cy.say("board")
    clock.ahead += step
    for _ in range(3):
        await table.wait(1)
        assert (await table.admin.say("game skip")).text == ""
    await table.wait(30)
    assert (await table.cy.say("board")).text == ""


@pytest.mark.parametrize("step", [HOUR, -HOUR])
async def test_a_step_of_the_clock_delays_no_board(table, clock, step):
    player, walking = await end_turn(table)
    table.env.inject_error("POST", table.path, status=500)
    await walking
    clock.ahead += step
    await table.wait(16)
    assert table.current is not player and len(table.live_boards) == 1


async def test_every_old_board_is_retired_however_long_that_has_failed(table):
    table.env.inject_error("PATCH", "*", status=429, code=30046, times=None)
    for _ in range(6):
        await table.admin.say("game skip")
    await table.admin.say("game pace", pace="none")
    await table.wait(10 * HOUR)
    assert len(table.live_boards) >= 7
    table.env.backend.faults.clear()
    await table.wait(DAY + MINUTE)
    assert table.live_boards == table.messages[-1:]


async def test_a_replay_is_owed_until_it_is_posted(table):
    await table.admin.say("game pace", pace="none")
    await table.win()
    table.env.backend.delete_message(table.channel.id, table.messages[-1].id)
    table.sql("INSERT INTO outbox VALUES ('game', 1, 'replay', '', 0, '{}', 'board', NULL, 10, 1)")
    table.env.inject_error("POST", table.path, status=503)
    await table.restart()
    assert table.messages[-1] == table.board
    await table.wait(5 * MINUTE + 1)
    assert table.messages[-1].attachments[0].filename == "replay.gif"
    assert table.sql("SELECT * FROM outbox WHERE scope = 'game'") == []


@pytest.mark.parametrize(("code", "closed"), [(50007, 1), (50278, 1), (50001, 0), (40004, 0), (0, 0)])
async def test_only_a_persons_own_refusal_marks_their_dms_closed(room, code, closed):
    room.env.inject_error("POST", "/users/@me/channels", status=403, code=code, times=None)
    await room.start()
    assert room.sql("SELECT max(dms_closed) FROM users") == [(closed,)]


async def back_up(room):
    """Returns the function that restores the copy."""
    await room.env.settle()  # A new room still has events on their way.
    await room.env.bot.close()
    copy = shutil.copy(room.database, room.database.with_name("copy"))
    await room.restart()

    async def restore():
        await room.env.bot.close()
        shutil.copy(copy, room.database)
        await room.restart()

    return restore


async def test_a_click_on_a_live_board_that_shows_another_step_repairs_it(table):
    await table.arrange("darfur", die=3)
    restore, board = await back_up(table), table.board
    await table.current.press("walk")
    await restore()
    assert "from earlier" in await table.current.press(next(iter(actions(table.board))))
    assert table.board.id == board.id and buttons(table.board).keys() == buttons(board).keys()


async def test_a_double_tap_costs_no_second_picture(table):
    await table.arrange("darfur", die=3)
    walk = actions(table.board)["walk"].custom_id
    await table.current.press_id(walk)
    mark = table.mark
    await table.current.press_id(walk)
    assert "PATCH" not in [it.method for it in table.env.http_requests[mark:]]


@pytest.mark.parametrize("id_is_used_again", [None, "here", "elsewhere"])
async def test_the_board_of_a_game_that_a_backup_lost_does_nothing_and_is_retired(room, id_is_used_again):
    restore, channel = await back_up(room), room.channel
    await room.start()
    lost, player = room.board, room.current
    await restore()
    if id_is_used_again == "elsewhere":
        room.channel = room.server.create_text_channel("other")
    if id_is_used_again:
        await room.start()
    saved = room.saved
    assert (await player.press("walk", lost)).text
    assert room.saved == saved and not buttons(next(it for it in channel.history() if it.id == lost.id))
    assert len(room.live_boards) == bool(id_is_used_again)
