"""Leaderboards of the daily and of games, the month's champions, and the channel for results."""

import random
from datetime import date, timedelta
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from cogs.delivery import access
from tests.bot.room import DAY, HOUR, buttons
from tests.bot.test_daily import play, until


async def rows(room, **options):
    await room.admin.say("leaderboard", **options)
    return room.messages[-1].content.splitlines()[1:-1]


def scored(room, person, day, points, turns=12):
    room.sql("REPLACE INTO results VALUES (?, ?, 11.0, ?, 0, ?)", person.id, str(day), turns, points)


def depart(room, person):
    del room.env.backend.guilds[room.server.id].members[person.id]


@pytest.fixture
async def results(room):
    """The channel for results, in a server where Ada, Bo and Cy have opened the daily of 1 January."""
    channel = room.server.create_text_channel("results")
    await until(room, 12)
    await room.admin.say("game setup", results=channel)
    for person in (room.ada, room.bo, room.cy):
        await person.say("daily")
    return channel


async def test_a_month_with_restarts_crowns_the_champions_that_a_recount_gives(room, results):
    rng, points, people = random.Random(1), {}, (room.ada, room.bo, room.cy)
    await room.start()
    winner = await room.win()
    for number in range(31):
        for person in rng.sample(people, 2):
            points.setdefault(person.name, []).append(rng.randrange(101))
            scored(room, person, date(2026, 1, 1) + timedelta(days=number), points[person.name][-1])
        await (room.restart(down_for=DAY) if number % 10 == 0 else room.wait(DAY))
    await room.restart()

    sums = {name: sum(sorted(each)[-15:]) for name, each in points.items()}
    best = max(sums, key=sums.get)
    *podiums, crowning = results.history()
    assert f"The daily: 👑 **{best}** · {sums[best]:,} points" in crowning.content
    assert f"Games: 👑 **{winner.name}** · 1 win" in crowning.content
    assert [it.content.splitlines()[0][-2:] for it in podiums] == [f"{it:02}" for it in range(1, 32)]
    assert (await rows(room, of="daily", period="last_month"))[0].startswith(
        f"🥇 **{best}** 👑 · {sums[best]:,}"
    )
    assert f"`2026-01` 👑 **{best}** · {sums[best]:,} points" in await rows(room, of="daily")
    await room.open(winner)
    assert f"**{winner.name}** 👑" in room.board.content


async def test_the_podium_has_the_deal_the_guides_route_and_a_button_and_pings_nobody(room, results):
    for person in (room.ada, room.bo):
        await play(room, person)
    await until(room, 0, 59)
    assert not results.history()
    mark = room.mark
    await room.wait(HOUR)

    (post,) = results.history()
    assert post.content.count("🥇") == 2 and "The guide took" in post.content and "💎" in post.content
    assert post.attachments and list(buttons(post)) == ["open-daily"]
    (sent,) = [it.json for it in room.requests(mark) if it.method == "POST"]
    assert not sent["allowed_mentions"].get("users") and not sent["allowed_mentions"].get("parse")


async def test_it_is_posted_once_though_a_crash_lost_word_of_it(room, results):
    for person in (room.ada, room.bo):
        scored(room, person, "2026-01-01", 50)
    await room.wait(DAY)
    room.sql("UPDATE servers SET posted_day = ''")
    room.sql("UPDATE outbox SET due_at = 0.0 WHERE kind = 'close-day'")
    await room.restart()
    assert len(results.history()) == 1


async def test_after_downtime_only_the_latest_day_is_posted_and_one_player_gets_no_post(room, results):
    for day in ("2026-01-01", "2026-01-02", "2026-01-03", "2026-01-04"):
        for person in (room.ada, room.bo)[: 1 if day.endswith("4") else 2]:
            scored(room, person, day, 50)
    await room.restart(down_for=3 * DAY)
    await room.wait(DAY)
    (post,) = results.history()
    assert "2026-01-03" in post.content


async def test_by_default_nothing_is_posted(room):
    for person in (room.ada, room.bo):
        await play(room, person)
    await room.wait(32 * DAY)
    assert room.messages == [] and len(room.sql("SELECT * FROM champions")) == 2


async def test_a_day_is_ranked_by_points_and_then_turns_and_no_diamond_is_no_place(room, results):
    await (di := room.add("Di")).say("daily")
    for person, points, turns in [(room.ada, 80, 14), (room.bo, 80, 12), (room.cy, 80, 12), (di, None, None)]:
        scored(room, person, "2026-01-01", points, turns)
    assert await rows(room, of="daily", period="today") == [
        "🥇 **Bo** · 80 points · 12 turns",
        "🥇 **Cy** · 80 points · 12 turns",
        "🥉 **Ada** · 80 points · 14 turns",
        "`–` **Di** · no points",
    ]


async def test_a_person_is_listed_from_their_first_daily_here_until_they_turn_that_off(room):
    await play(room, room.bo)
    await room.bo.press("settings:unlisted", (await room.bo.say("settings")).message)
    await room.ada.say_in_dm("daily")
    for day in ("2026-01-01", "2026-01-02", "2026-01-03"):
        scored(room, room.ada, day, 10)
    assert "Nobody here" in (await rows(room, of="daily", period="month"))[0]
    await room.wait(DAY)
    assert "on this server's tables" in await room.ada.say("daily")
    assert "on this server's tables" not in await room.bo.say("daily")
    assert await rows(room, of="daily", period="month") == ["🥇 **Ada** · 20 points · 2 days"]


async def test_someone_who_leaves_drops_off_but_keeps_a_crown_until_they_are_forgotten(room, results):
    for person, points in [(room.ada, 90), (room.bo, 80), (room.cy, 70)]:
        scored(room, person, "2026-01-01", points)
    depart(room, room.ada)
    await room.wait(32 * DAY)
    depart(room, room.bo)
    assert await rows(room, of="daily") == [
        "🥇 **Cy** · 70 points · 1 day",
        "### Champions",
        "`2026-01` 👑 **Bo** · 80 points",
    ]
    await room.bo.press("confirm-forget", (await room.bo.say_in_dm("forgetme")).message)
    assert room.sql("SELECT * FROM champions") == []


async def test_todays_games_have_a_table_too(table):
    winner = await table.win()
    assert winner.name in (await rows(table, period="today"))[0]
    await table.wait(DAY)
    assert "No game" in (await rows(table, period="today"))[0]


async def test_setup_names_a_channel_that_is_closed_or_lost_and_can_stop_the_posts(room, results):
    assert "⚠️" not in await room.admin.say("game setup")
    await room.deny("send_messages", channel=results)
    assert f"I can't post the results in <#{results.id}>" in await room.admin.say("game setup")
    room.env.backend.delete_channel(results.id)
    await room.env.settle()
    reply = await room.admin.say("game setup")
    assert "is gone" in reply
    assert "not posted" in await room.admin.press("reset-setup:results", reply.message)


async def test_a_newcomer_is_told_of_the_tables_whatever_their_first_screen_here(room):
    await room.ada.say_in_dm("daily")
    room.sql("UPDATE attempts SET step = 2")
    assert "on this server's tables" in await room.ada.say("daily")
    assert "on this server's tables" not in await room.ada.say("daily")


async def test_days_are_not_lost_by_hiding_or_by_leaving_and_coming_back(room):
    await room.ada.press("settings:unlisted", (await room.ada.say("settings")).message)
    await room.ada.say("daily")
    scored(room, room.ada, "2026-01-01", 60)
    await room.ada.press("settings:listed", (await room.ada.say("settings")).message)
    member = (members := room.env.backend.guilds[room.server.id].members).pop(room.ada.id)
    assert "Nobody here" in (await rows(room, of="daily"))[0]
    members[room.ada.id] = member
    await room.wait(DAY)
    await room.ada.say("daily")
    assert await rows(room, of="daily") == ["🥇 **Ada** · 60 points · 1 day"]


async def test_a_podium_comes_within_the_hour_once_its_channel_is_open_again(room, results):
    for person in (room.ada, room.bo):
        scored(room, person, "2026-01-01", None, None)
    room.env.inject_error("POST", f"/channels/{results.id}/messages", status=403, code=50013, times=4)
    await until(room, 5)
    (post,) = results.history()
    assert "Nobody got the diamond home" in post.content


async def test_a_crowd_that_shares_first_place_costs_ten_look_ups(room, results, monkeypatch):
    for user_id in range(1, 201):
        room.sql("INSERT INTO users (id) VALUES (?)", user_id)
        room.sql("INSERT INTO listings VALUES (?, ?, 'Twin', '2026-01-01', 0)", room.server.id, user_id)
        scored(room, SimpleNamespace(id=user_id), date(2026, 1, 1), 100)
    monkeypatch.setattr(
        access, "member", member := AsyncMock(return_value=SimpleNamespace(display_name="Twin"))
    )
    assert [it[:10] for it in await rows(room, of="daily", period="today")] == ["🥇 **Twin**"] * 10
    assert member.await_count == 10
