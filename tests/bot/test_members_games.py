"""A server's tables: members start their own games, each in a thread."""

import re

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.backend.serializers import channel_payload

from tests.bot.room import DAY, HOUR, MINUTE, actions, buttons, mentions


@pytest.fixture
async def hall(room):
    """Members may start games. `room.hall` is the channel that gets the cards."""
    await room.admin.say("game setup", members=True)
    room.hall = room.channel
    return room


async def play(room, host, *others, **options):
    """Open a game from the hall, and make its thread the room's channel."""
    reply = await host.say("play", channel=room.hall, **options)
    if reply.messages and "open-table" in buttons(reply.message):
        reply = await host.press("open-table", reply.message)
    room.channel = next(it for it in room.hall.threads if reply.text.endswith(f"/{it.id}"))
    for person in others:
        await person.press("join", card(room))
    return room.channel


def card(room):
    return next(it for it in room.hall.history() if it.id == room.channel.id)


def is_archived(room):
    """Whether the bot asked for it last of all. simcord doesn't let a thread's creator archive it."""
    last = [it for it in room.requests() if it.path.startswith(f"/channels/{room.channel.id}")][-1]
    return (last.method, last.json) == ("PATCH", {"archived": True})


def cards(room):
    """The hall's messages, but for Discord's own lines about new threads."""
    return [it for it in room.hall.history() if it.type is discord.MessageType.default]


async def test_until_an_admin_lets_them_members_are_told_who_can_start_a_game(room):
    reply = await room.ada.say("play")
    assert "only admins" in reply and "`/solo`" in reply and room.messages == []
    assert "**only admins**" in await room.admin.say("game setup")
    game = next(it for it in await room.env.bot.tree.fetch_commands() if it.name == "game")
    room.server.set_command_permissions(game.id, {room.ada.member: True})
    for command in ("game setup", "game list"):
        assert "Manage Server" in await room.ada.say(command)


async def test_twelve_members_play_four_games_at_once_and_leave_four_cards(hall):
    people = [hall.add(f"Member{number}") for number in range(12)]
    threads = [await play(hall, *people[first : first + 3]) for first in range(0, 12, 3)]
    assert "Players: 3" in card(hall).content
    for hall.channel, host in zip(threads, people[::3], strict=True):
        await host.press("start")
        assert "Under way" in card(hall).content and not card(hall).components
    mark = hall.mark
    for hall.channel in threads * 3:
        await hall.finish_turn()
    assert [it for it in hall.requests(mark) if f"/{hall.hall.id}/" in it.path] == []
    for hall.channel in threads:
        winner = await hall.win()
        assert f"**{winner.name}** won!" in card(hall).content and is_archived(hall)
        assert hall.messages[-1].attachments[0].filename == "replay.gif"
    assert [it.id for it in cards(hall)] == [it.id for it in threads]


async def test_a_rematch_from_the_card_of_an_archived_thread_gets_a_new_thread_once(hall):
    await play(hall, hall.ada, hall.bo)
    await hall.ada.press("start")
    await hall.win()
    link = (await hall.bo.press("rematch", card(hall))).text.split()[-1]
    assert link in await hall.ada.press("rematch", card(hall))
    assert len(hall.hall.threads) == len(cards(hall)) == 2 and is_archived(hall)


async def test_a_thread_is_archived_only_once_its_old_boards_have_lost_their_buttons(hall):
    await play(hall, hall.ada, hall.bo)
    await hall.ada.press("start")
    hall.env.inject_error("DELETE", f"{hall.path}/*", status=503, times=4)
    await hall.win()
    assert hall.live_boards and not is_archived(hall)
    await hall.wait(HOUR)
    assert not hall.live_boards and is_archived(hall)


async def test_chosen_defaults_win_and_a_members_game_changes_neither_them_nor_the_last_games(hall):
    await hall.admin.say("game new", edition="swedish", language="sv")
    await play(hall, hall.ada, edition="finnish")
    await hall.ada.choose("house-rules", await hall.ada.open_more(), "stealing")
    await play(hall, hall.bo)
    assert "Svenska utgåvan · Svenska" in hall.board.content and "Husregler" not in hall.board.content
    shown = await hall.admin.say("game setup", edition="finnish", language="en", pace="live")
    await play(hall, hall.cy)
    assert "Finnish edition · English\n⏳ Tonight, or over several days? **Tonight**" in hall.board.content
    assert "as in the admins' last game" in await hall.admin.press("reset-setup", shown.message)


async def test_a_member_hosts_at_most_three_games(hall):
    for _ in range(3):
        await play(hall, hall.ada)
    assert "already host 3" in await hall.ada.say("play", pace="live")
    await hall.ada.press("leave")
    assert "No person is left" in card(hall).content
    await play(hall, hall.ada)


async def set_channel(room, channel, **options):
    await room.admin.member.slash(room.channel, "game setup", channel=channel, **options)


async def test_with_threads_on_an_admins_game_gets_one_in_the_chosen_channel(room):
    tables = room.server.create_text_channel("tables")
    await set_channel(room, tables, threads=True)
    await room.admin.say("game new")
    assert room.messages == [] and "Players: 0" in tables.threads[0].last_message.content


async def test_a_forum_gets_a_post_for_each_game_and_its_first_message_is_the_card(hall):
    forum = hall.server.create_forum_channel("tables")
    await set_channel(hall, forum)
    await hall.ada.say("play")
    (hall.channel,) = forum.threads
    await hall.bo.press("join", hall.messages[0])
    assert ["Players: 2" in it.content and bool(it.components) for it in hall.messages] == [True, True]
    await hall.ada.press("start")
    await hall.win()
    await hall.wait(DAY)
    assert "won!" in hall.messages[0].content and not is_archived(hall)
    await hall.bo.press("rematch", hall.messages[0])
    (hall.channel,) = [it for it in forum.threads if it.id != hall.channel.id]
    await hall.bo.press("leave")
    assert is_archived(hall)  # A lobby that is closed has no button to lose.


async def test_a_thread_whose_card_is_deleted_stays_open_for_its_rematch(hall):
    await play(hall, hall.ada, hall.bo)
    await hall.ada.press("start")
    hall.env.backend.delete_message(hall.hall.id, hall.channel.id)
    await hall.win()
    assert hall.is_over and not is_archived(hall)


async def test_everyone_who_joins_becomes_a_member_of_the_thread_without_a_ping(hall):
    await play(hall, hall.ada, hall.bo)
    others = [hall.bo, hall.cy, hall.add("Di"), hall.add("Ed")]
    await hall.cy.press("join")
    for person in others[2:]:  # The last fills the table, which posts the lobby anew.
        await person.say("join", start="cairo")
    assert hall.joined_silently() >= {it.id for it in others} and not any(map(hall.pings, others))
    await hall.ada.press("start")
    await hall.cy.press("leave", (await hall.cy.say("leave")).message)
    await hall.add("Flo").press("seat")
    mark = hall.mark
    await hall.ada.press(next(it for it in buttons(hall.board) if it.endswith("yes")))
    assert "Flo" in [hall.people[it].name for it in hall.joined_silently(mark)]
    assert not any("thread-members" in it.path for it in hall.requests())


async def test_a_player_who_cannot_be_added_to_the_thread_still_gets_the_seat_and_the_link(hall):
    thread = await play(hall, hall.ada)
    hall.env.inject_error("PUT", "/channels/*/thread-members/*", status=403, code=50001)
    assert (await hall.bo.press("join", card(hall))).text.endswith(f"/{thread.id}")
    assert "Players: 2" in hall.board.content


async def test_a_server_with_the_old_invite_is_told_the_missing_permission(hall):
    await hall.deny("create_public_threads")
    assert "**Create Public Threads**" in await hall.ada.say("play")
    assert "**Create Public Threads**" in await hall.admin.say("game setup")
    assert hall.messages == [] == hall.sql("SELECT * FROM games")
    await hall.start()
    assert actions(hall.board)


@pytest.mark.parametrize(
    ("code", "message", "words"),
    [
        (160006, "", "no more threads"),
        (50013, "", "may create public threads"),
        (200001, "", "refused the name “💎 The Lost Diamond 1”"),
        (50035, "Invalid Form Body\nIn name: Not allowed", "refused the name"),
        (50035, "Invalid Form Body\nIn auto_archive_duration: Not allowed", "error 50035"),
        (200000, "", "AutoMod blocked"),
        (40067, "", "must have a tag"),
        (10003, "", "the channel is gone"),
    ],
)
async def test_a_refused_thread_leaves_nothing_and_its_own_cause_is_named(hall, code, message, words):
    path = f"/channels/{hall.hall.id}/messages/*/threads"
    hall.env.inject_error("POST", path, status=400, code=code, message=message)
    reply = await hall.ada.say("play")
    assert words in reply and ("may create" in reply) == (code == 50013)
    assert hall.messages == [] == hall.sql("SELECT * FROM games")


def hide_from_bot(room, channel):
    """Tell the bot of the channel as Discord does when the bot may not view it. People still may."""
    denial = {"id": str(room.server.id), "type": 0, "allow": "0", "deny": str(1 << 10)}
    hidden = {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [denial]}
    backend = room.env.backend
    backend.emit("CHANNEL_UPDATE", {**channel_payload(backend, backend.get_channel(channel.id)), **hidden})


@pytest.mark.parametrize("is_chosen", [False, True])
async def test_a_channel_that_is_hidden_from_the_bot_is_not_blamed_on_the_member(hall, is_chosen):
    channel = hall.server.create_text_channel("tables") if is_chosen else hall.hall
    if is_chosen:
        await set_channel(hall, channel)
    hide_from_bot(hall, channel)
    await hall.env.settle()
    for reply in (await hall.ada.say("play"), await hall.admin.say("game setup")):
        assert f"I need the permission **View Channel** in <#{channel.id}>" in reply


async def test_a_channel_that_is_hidden_from_the_member_gets_no_game_of_theirs(hall):
    tables = hall.server.create_text_channel("tables")
    await set_channel(hall, tables)
    hall.env.backend.set_overwrite(tables.id, Overwrite(target_id=hall.ada.id, type=1, allow=0, deny=1 << 10))
    await hall.env.settle()
    assert "a channel that you can't see" in await hall.ada.say("play")


async def test_a_dm_does_not_call_a_hidden_channel_by_discords_placeholder(table):
    hide_from_bot(table, table.channel)
    await table.env.settle()
    await table.current.say_in_dm("board")
    assert "The Family" in table.current.dm.content and "hidden" not in table.current.dm.content


@pytest.mark.parametrize("permission", ["View Channel", "Send Messages"])
async def test_a_permission_that_only_looks_denied_is_not_named(hall, permission):
    await hall.deny(permission.lower().replace(" ", "_"))
    for reply in (await hall.ada.say("play"), await hall.admin.say("game new")):
        assert re.findall(r"\*\*(.+?)\*\*", reply.text) == [permission]


async def test_a_deleted_card_stops_nothing_and_a_deleted_thread_ends_its_game(hall):
    await play(hall, hall.ada, hall.bo)
    hall.env.backend.delete_message(hall.hall.id, hall.channel.id)
    await hall.ada.press("start")
    await hall.finish_turn()
    await play(hall, hall.cy, hall.bo)
    hall.env.backend.delete_channel(hall.channel.id)
    await hall.wait(MINUTE)
    assert "was deleted" in card(hall).content and "was deleted" in hall.bo.dm.content


@pytest.mark.parametrize("deleted", ["forum", "text channel", "threads"])
async def test_games_whose_place_was_deleted_while_the_bot_was_down_end_at_its_start(hall, deleted):
    create = hall.server.create_forum_channel if deleted == "forum" else hall.server.create_text_channel
    await set_channel(hall, parent := create("tables"))
    for _ in range(3):
        await hall.ada.say("play")
    hall.channel = parent.threads[0]
    await hall.bo.press("join")
    await hall.ada.press("start")
    await hall.env.bot.close()
    backend, guild = hall.env.backend, hall.env.backend.guilds[hall.server.id]
    for channel in parent.threads if deleted == "threads" else [parent]:
        del backend.channels[channel.id]
        (guild.thread_ids if deleted == "threads" else guild.channel_ids).remove(channel.id)
    await hall.restart()
    await hall.wait(MINUTE)
    assert "was deleted" in hall.bo.dm.content
    hall.channel = hall.hall
    assert "no unfinished games" in await hall.ada.say("games")
    await set_channel(hall, hall.hall)
    assert "Your game is open" in await hall.ada.say("play")


async def test_a_game_in_an_archived_thread_outlives_a_restart_but_not_the_channel_above(hall):
    thread = await play(hall, hall.ada, hall.bo)
    hall.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    await hall.env.settle()
    await hall.restart()
    assert f"/{thread.id}" in await hall.ada.say_in_dm("games")
    hall.env.backend.delete_channel(hall.hall.id)
    await hall.wait(MINUTE)
    assert "no unfinished games" in await hall.ada.say_in_dm("games")


async def test_a_card_whose_thread_is_gone_promises_no_seat(hall):
    await play(hall, hall.ada)
    hall.env.inject_error("*", f"/channels/{hall.channel.id}/*", status=404, code=10003, times=None)
    reply = await hall.bo.press("join", card(hall))
    assert "the game is over" in reply and "You have a seat" not in reply


async def test_a_full_lobby_pings_its_host_and_any_player_may_start_it(hall):
    await play(hall, hall.ada, hall.bo, hall.cy, hall.add("Di"))
    assert "Only the game's host" in await hall.bo.press("start")
    mark = hall.mark
    await hall.add("Ed").press("join")
    assert hall.pings(hall.ada, mark) == 1 and not card(hall).components
    assert "Only the game's host" in await hall.add("Flo").press("start")
    await hall.bo.press("start")
    assert actions(hall.board)


async def test_a_lobby_that_nobody_else_joins_closes_after_a_day(hall):
    busy = await play(hall, hall.bo, hall.cy)
    await play(hall, hall.ada)
    await hall.wait(DAY - HOUR)
    await hall.ada.say("guest", name="Pia")
    await hall.wait(2 * HOUR)
    assert all("its lobby is closed" in it.content for it in (card(hall), hall.ada.dm)) and is_archived(hall)
    assert buttons(busy.last_message)


async def test_a_host_runs_an_unranked_game_from_the_boards_buttons(hall):
    await play(hall, hall.ada, hall.bo, hall.cy)
    await hall.bo.say("guest", name="Pia")
    await hall.ada.press("start")
    assert not any(it.startswith(("skip", "end", "pace")) for it in buttons(await hall.bo.open_more()))
    panel = await hall.ada.open_more()
    skip = next(it for it in buttons(panel) if it.startswith("skip"))
    await hall.ada.press_id(skip, panel)
    assert "Ada had the computer play this turn" in hall.board.content
    assert "the game has moved on" in await hall.ada.press_id(skip, await hall.ada.open_more())
    await hall.ada.press("pace:1:live", await hall.ada.open_more())
    question = (await hall.ada.press("kick", await hall.ada.open_more())).message
    await hall.ada.press(f"kick:1:{hall.cy.id}", question)
    assert "Ada took Cy out of the game" in hall.board.content
    await hall.ada.press("end", (await hall.ada.press("end", await hall.ada.open_more())).message)
    assert hall.sql("SELECT pace, ending FROM games") == [("live", "stopped")] and mentions(hall.board) == []


async def test_an_admin_gets_the_servers_games_with_links_in_pages(hall):
    hosts = [hall.ada, hall.bo, hall.cy] * 3
    threads = [await play(hall, host) for host in hosts]
    first = await hall.admin.say("game list")
    second = await hall.admin.press("list:2", first.message)
    assert re.findall(r"/(\d+) ·", first.text + second.text) == [str(it.id) for it in threads]
    assert "2/2" in second


async def test_help_is_short_fits_the_moment_and_its_commands_can_be_tapped(hall):
    reply = await hall.ada.say("help")
    assert re.search(r"</play:\d+>", reply.text) and "goto" not in reply and len(reply.text.split()) < 60
    assert re.search(r"</game setup:\d+>", (await hall.ada.press("commands", reply.message)).text)
    await hall.start()
    assert "</goto:" in await hall.ada.say("help") and "</goto:" not in await hall.cy.say("help")
