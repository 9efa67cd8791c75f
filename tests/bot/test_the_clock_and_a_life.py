"""Settings, sleeping hours, being away and pausing."""

from datetime import time, timedelta
from zoneinfo import available_timezones

import pytest

from cogs.screens import sleep
from engine.table.account import SleepingHours
from tests.bot.room import DAY, HOUR, MINUTE, actions, buttons
from tests.bot.test_clocks import seconds_left


async def sleep_panel(person):
    return await person.press("sleep", (await person.say("settings")).message)


async def sleep_from_now(room, person, hours):
    """In London, which has UTC in January."""
    now, panel = room.env.now(), await sleep_panel(person)
    for part, value in (
        ("time", "Europe/London"),
        ("start", f"{now:%H}"),
        ("end", f"{now + timedelta(hours=hours):%H}"),
    ):
        panel = await person.choose(f"sleep:{part}", panel.message, value)


def options(reply, part):
    return buttons(reply.message)[f"sleep:{part}"].options


async def test_a_chosen_language_holds_for_replies_and_dms_and_commands_keep_their_names(table):
    second = table.other
    panel = (await second.say("settings")).message
    assert "Dina inställningar" in await second.choose("settings:language", panel, "sv")
    reply = await second.press_id("act:1:99:walk")
    assert "Den knappen är gammal" in reply and "`/board`" in reply
    await table.finish_turn()
    assert "din tur" in second.dm.content and "your turn" in table.board.content
    assert "Your settings" in await second.choose("settings:language", panel, "auto")


async def test_sleeping_hours_are_guessed_from_the_language_and_saved_only_once_they_are_chosen(room):
    await room.ada.choose("settings:language", (await room.ada.say("settings")).message, "sv")
    panel = await sleep_panel(room.ada)
    assert "**01:00**" in panel and room.sql("SELECT sleeping_hours FROM users") == [(None,)]
    done = await room.ada.press("sleep:done", panel.message)
    assert "22:00 till 07:00 (`Europe/Stockholm`)" in done
    assert "ingen sovtid" in await room.ada.press("settings:no-sleep", done.message)


async def test_a_zone_is_chosen_by_its_time_and_no_choice_makes_a_sleep_too_long(room):
    panel = await sleep_panel(room.ada)
    (two,) = [it.value for it in options(panel, "time") if it.label == "It is 02:00 here now"]
    panel = await room.ada.choose("sleep:time", panel.message, two)
    assert "From 22:00 to 07:00 (`Europe/Helsinki`)" in panel
    panel = await room.ada.choose("sleep:start", panel.message, "13")
    assert "From 13:00 to 22:00" in panel and options(panel, "end")[-1].value == "01:00"
    panel = await room.ada.choose("sleep:place", panel.message, "+")
    zone = options(panel, "place")[0].value
    assert f"`{zone}`" in await room.ada.choose("sleep:place", panel.message, zone)


def test_every_zone_can_be_reached_through_the_menus():
    def offered(zone, row, page_name):
        hours, zones = SleepingHours(time(22), time(7), zone), sleep.zones_by_time(0, zone)
        pages = (sleep.panel("en", hours, zones, is_saved=True, **{page_name: it}) for it in range(4))
        return {it.value for page in pages for it in page.rows[row].options if not it.value.startswith("+")}

    reached = set().union(*(offered(it, 3, "places_page") for it in offered("UTC", 2, "times_page")))
    assert reached == available_timezones() - {"localtime", "Factory"}


async def test_during_sleep_the_daily_clock_stands_still_and_dms_wait(table):
    sleeper = table.other
    await table.wait(HOUR)
    await sleep_from_now(table, sleeper, hours=8)
    await table.finish_turn()
    assert sleeper.dms == [] and seconds_left(table) == DAY + 2 * 8 * HOUR
    await table.restart()
    await table.wait(8 * HOUR + MINUTE)
    assert len(sleeper.dms) == 1 and actions(sleeper.dm)
    await table.wait(DAY + 7 * HOUR)
    assert table.current is sleeper
    await table.wait(HOUR)
    assert f"{sleeper.name} ran out of time" in table.board.content


@pytest.mark.parametrize("mode", ["away", "off"])
async def test_a_sleeper_is_called_in_the_morning_and_not_before(table, mode):
    sleeper = table.other
    await sleeper.say("notify", mode=mode)
    await table.wait(HOUR)
    await sleep_from_now(table, sleeper, hours=8)
    mark = table.mark
    await table.finish_turn()
    await table.wait(8 * HOUR - 2 * MINUTE)
    assert table.current is sleeper and (table.pings(sleeper, mark), len(sleeper.dms)) == (0, 0)
    await table.wait(3 * MINUTE)
    assert (table.pings(sleeper, mark), len(sleeper.dms)) == ((1, 0) if mode == "off" else (0, 1))


async def test_the_computer_plays_for_someone_who_is_away_in_all_their_games_until_any_move(room):
    channels = [room.channel, room.server.create_text_channel("other")]
    for room.channel in channels:
        await room.start()
    await room.ada.say("away", days=3)
    assert "You are away until" in await room.ada.say("games")
    dms = len(room.ada.dms)
    for room.channel in channels:
        assert room.current is room.bo and "The computer plays for Ada" in room.board.content
        await room.finish_turn()
        assert room.current is room.bo
    assert len(room.ada.dms) == dms and await room.holders() == ["Ada", "Bo"]
    assert not any(it.timeouts for it in (await room.state()).attendance.values())
    assert "Welcome back" in await room.ada.say("roll")
    for room.channel in channels:
        assert "💤" not in room.board.content
    assert "away" not in await room.ada.say("games")


async def test_a_table_where_everyone_is_away_waits_and_calls_the_first_who_is_back(table):
    first = table.other
    await table.current.say("away", days=30)
    await first.say("away", days=2)
    step, dms = table.step, len(first.dms)
    assert "the game waits" in table.board.content
    await table.wait(2 * DAY - HOUR)
    assert table.step == step and len(first.dms) == dms
    await table.wait(2 * HOUR)
    assert table.current is first and len(first.dms) == dms + 1 and seconds_left(table) == DAY - HOUR


async def test_away_0_ends_it(table):
    second = table.other
    await second.say("away")
    await second.say("away", days=0)
    await table.finish_turn()
    assert table.current is second


@pytest.mark.parametrize("by_button", [True, False])
async def test_any_player_can_stop_the_clock_and_start_it_again(room, by_button):
    await room.start(pace="live")
    await room.wait(50)
    assert "not in this game" in await room.cy.say("pause")
    await (room.other.press("pause") if by_button else room.other.say("pause"))
    assert f"{room.other.name} stopped the clock" in room.messages[-1].content
    await room.wait(30 * MINUTE)
    assert "already stopped" in await room.current.say("pause")
    await room.current.press("resume")
    assert room.step == 0 and seconds_left(room) == 130


async def test_a_pause_ends_after_an_hour_also_through_a_restart(room):
    await room.start(pace="live")
    await room.other.say("pause")
    await room.restart()
    mark = room.mark
    await room.wait(HOUR + 10)
    assert "The pause is over" in room.board.content and seconds_left(room) == 170
    assert room.pings(room.current, mark) == 1


async def test_the_channel_is_told_when_the_pace_changes(table):
    await table.admin.say("game pace", pace="none")
    assert "Mum changed the pace: **No time limit**" in table.messages[-1].content
    assert "no clock to stop" in await table.ada.say("pause")


async def test_an_action_leaves_a_minute_for_the_rest_of_the_turn(room):
    await room.start(pace="live")
    await room.arrange("darfur", die=4)
    await room.wait(570)
    await room.current.press("walk")
    assert seconds_left(room) == 60
    await room.wait(55)
    assert room.step == 1


async def test_games_lists_a_lobby_that_one_hosts(room):
    await room.open()
    assert "Your lobby" in await room.admin.say("games")


async def test_one_missed_turn_does_not_stop_a_game_when_the_other_player_goes_away(table):
    late = table.current
    await table.wait(DAY + MINUTE)
    await table.current.say("away", days=14)
    assert table.current is late and seconds_left(table) == DAY and actions(late.dm)


async def test_joining_a_game_ends_being_away(room):
    await room.ada.say("away")
    await room.open()
    assert "Welcome back" in await room.ada.press("join")
    assert "away" not in await room.ada.say("games")


async def test_hours_saved_on_ones_own_turn_cover_it_and_the_panel_says_when_they_do_not(table):
    player = table.current
    await sleep_from_now(table, player, hours=8)
    assert seconds_left(table) == DAY + 16 * HOUR and "⚠️" not in await sleep_panel(player)
    await table.wait(HOUR)
    await sleep_from_now(table, player, hours=12)
    assert seconds_left(table) == DAY + 15 * HOUR and "only once" in await sleep_panel(player)


async def test_a_live_turn_shows_the_first_moment_at_which_it_can_be_lost(room):
    await room.start(pace="live")
    assert seconds_left(room) == 3 * MINUTE
    await room.wait(2 * MINUTE + 1)
    assert f"<t:{int(room.env.now().timestamp()) + 59}:R>" in room.current.dm.content
    await room.wait(MINUTE)
    assert "may now" in room.board.content and seconds_left(room) == 7 * MINUTE - 1


@pytest.mark.parametrize("where", ["on the DM", "in the channel"])
async def test_a_timeouts_dm_loses_its_way_back_once_its_reader_is_back(table, where):
    player = table.current
    await table.wait(DAY + 1)
    assert "back:1" in buttons(player.dm)
    await (player.press("back", player.dm) if where == "on the DM" else player.say("roll"))
    told = next(it for it in player.dms if "Your time ran out" in it.content)
    assert not buttons(told) and "seat is still yours" not in told.content
