"""Nobody can stall, and people come before the clock."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from engine.rules.actions import WALK, Action
from engine.table import clock, play
from engine.table.account import SleepingHours
from engine.table.intents import Undo
from engine.table.model import Pace
from engine.table.orders import Shown, Then
from engine.table.refusals import RefusalError
from engine.timings import DAY, HOUR, MINUTE


async def left(club):
    deadline = (await club.table()).deadline
    return deadline and deadline - club.time


async def sleep(club, person, hours, from_in=0):
    start = datetime.fromtimestamp(club.time + from_in, UTC)
    chosen = hours and SleepingHours(start.time(), (start + timedelta(hours=hours)).time(), "UTC")
    await club.engine.accounts.set_sleeping_hours(person.user_id, chosen or None)


async def held_for(club, press):
    """How long a turn lasts in which `press` is tried every 40 seconds."""
    chapter, began = (await club.table()).chapter, club.time
    while (await club.table()).chapter == chapter and club.time - began < 2 * HOUR:
        with suppress(RefusalError):
            await press()
        await club.wait(40)
    return club.time - began


async def test_a_turn_has_one_pause(club):
    await club.start()
    player = await club.current()
    assert (
        HOUR + 10 * MINUTE
        <= await held_for(club, lambda: club.ask(player, clock.pause))
        <= HOUR + 11 * MINUTE
    )
    await club.ask(player, clock.pause)


async def test_a_pause_late_in_a_turn_gives_back_only_the_time_that_was_left(club):
    await club.start()
    await club.wait(9 * MINUTE)
    await club.ask(club.ada, clock.pause)
    await club.wait(HOUR + 2 * MINUTE)
    assert (await club.table()).step > 0


async def test_a_turn_that_began_during_a_pause_has_had_it(club):
    await club.start()
    await club.ask(club.ada, clock.pause)
    await club.finish_turn()
    await club.ask(club.ada, clock.resume)
    with pytest.raises(RefusalError, match="pause_used"):
        await club.ask(club.ada, clock.pause)


@pytest.mark.parametrize("other", list(Pace))
async def test_a_turn_has_one_fresh_start_from_a_new_pace(club, other):
    await club.start()
    await club.wait(9 * MINUTE)

    async def there_and_back():
        await club.ask(club.mum, clock.set_pace, other)
        await club.ask(club.mum, clock.set_pace, Pace.LIVE)

    assert await held_for(club, there_and_back) <= (80 if other is Pace.LIVE else 11 * MINUTE)


async def test_moving_and_undoing_earns_five_minutes_at_most(club):
    await club.start()
    player = await club.current()
    await club.arrange(spot="darfur", die=4)
    await club.ask(player, play.act, WALK)

    async def dither():
        await club.ask(player, play.act, Action.parse("move:omdurman"))
        await club.ask(player, play.act, Undo())

    assert 15 * MINUTE <= await held_for(club, dither) <= 16 * MINUTE


async def test_giving_an_order_over_and_over_earns_no_more(club):
    await club.start()
    player = await club.current()
    await club.ask(player, play.act, Action.parse("fly:suakin"))
    again = partial(club.ask, player, play.give_order, "addis_ababa", Then.ASK, Shown(0, True))
    assert 15 * MINUTE <= await held_for(club, again) <= 16 * MINUTE


async def test_going_away_and_coming_back_starts_a_turn_afresh_only_once(club):
    await club.start()
    player, accounts = await club.current(), club.engine.accounts
    await accounts.go_away((await club.other()).user_id, 7)

    async def there_and_back():
        await accounts.go_away(player.user_id, 1)
        await accounts.come_back(player.user_id)

    assert await held_for(club, there_and_back) <= 11 * MINUTE


async def test_new_sleeping_hours_cover_the_turn_that_is_under_way_but_only_once(club):
    await club.start(pace=Pace.DAILY)
    player = await club.current()
    await club.wait(23 * HOUR)
    await sleep(club, player, hours=1)
    await club.wait(MINUTE)
    await sleep(club, player, hours=8)  # Still the same sitting with the panel.
    assert await left(club) == 9 * HOUR and not (await club.table(player)).keeps_old_hours
    await club.wait(7 * HOUR)
    await sleep(club, player, hours=12)
    assert await left(club) == 2 * HOUR and (await club.table(player)).keeps_old_hours


@pytest.mark.parametrize(("pace", "overdue_after"), [(Pace.LIVE, 3 * MINUTE), (Pace.NONE, 3 * DAY)])
async def test_another_player_may_have_the_computer_take_an_overdue_turn(club, pace, overdue_after):
    await club.start(pace=pace)
    slow, rival = await club.current(), await club.other()
    await club.wait(overdue_after - 1)
    with pytest.raises(RefusalError, match="not_overdue"):
        await club.ask(rival, clock.call_time)
    await club.wait(2)
    for presser, reason in ((slow, "own_turn"), (club.cy, "not_seated")):
        with pytest.raises(RefusalError, match=reason):
            await club.ask(presser, clock.call_time)
    assert (await club.table()).step == 0
    table = (await club.ask(rival, clock.call_time)).table
    assert table.waits_for(rival.user_id) and table.attendance[slow.user_id].timeouts == 1


async def test_a_player_who_has_just_acted_is_not_overdue_for_a_minute(club):
    await club.start()
    await club.arrange(spot="darfur", die=4)
    await club.wait(4 * MINUTE)
    assert not (await club.ask(await club.current(), play.act, WALK)).table.is_overdue
    await club.wait(MINUTE)
    assert (await club.table()).is_overdue


@pytest.mark.parametrize("pace", list(Pace))
async def test_a_sleepers_clock_stands_still_but_a_live_game_need_not_wait(club, pace):
    await club.start(pace=pace)
    await club.ask(club.mum, clock.set_pace, Pace.NONE)
    await club.wait(HOUR)
    await sleep(club, await club.other(), hours=8)
    await club.ask(club.mum, clock.set_pace, pace)
    rival = await club.finish_turn()
    step = (await club.table()).step
    await club.wait(8 * HOUR - 1)
    table = await club.table()
    assert (table.step, table.is_overdue, set(table.asleep)) == (
        step,
        pace is Pace.LIVE,
        {table.on_turn.user_id},
    )
    assert table.duties[clock.Duty.REMIND] - club.time > clock.REMINDER_AFTER[pace]
    if pace is Pace.LIVE:
        await club.ask(rival, clock.call_time)


async def test_someone_who_has_acted_within_half_an_hour_is_awake(club):
    await club.start()
    await sleep(club, await club.other(), hours=8)
    await club.finish_turn()
    assert await left(club) == 10 * MINUTE and not (await club.table()).asleep
    await club.wait(30 * MINUTE)
    assert (await club.table()).asleep


async def test_acting_at_night_keeps_the_clock_running(club):
    await club.start()
    await sleep(club, await club.other(), hours=8)
    await club.finish_turn()
    player = await club.current()
    await club.arrange(spot="darfur", die=4)
    await club.ask(player, play.act, WALK)

    async def dither():
        await club.ask(player, play.act, Action.parse("move:omdurman"))
        await club.ask(player, play.act, Undo())

    assert await held_for(club, dither) <= 16 * MINUTE


async def test_going_back_to_live_the_next_evening_leaves_the_player_time_to_move(club):
    chapter = (await club.start(pace=Pace.LIVE)).chapter
    await club.ask(club.mum, clock.set_pace, Pace.DAILY)
    await club.wait(20 * HOUR)
    await club.ask(club.mum, clock.set_pace, Pace.LIVE)
    await club.wait(30)
    assert (await club.table()).chapter == chapter


async def test_a_second_shorter_pace_gives_no_fresh_start_and_ends_no_turn(club):
    await club.start(club.mum, club.ada, pace=Pace.NONE)
    await club.until_turn_of(club.mum)
    await club.ask(club.mum, clock.set_pace, Pace.DAILY)
    deadline = (await club.table()).deadline
    await club.wait(11 * HOUR)
    with pytest.raises(RefusalError, match="pace_too_short"):
        await club.ask(club.mum, clock.set_pace, Pace.LIVE)
    assert (await club.table()).deadline == deadline
