"""The daily expedition."""

import asyncio
import re
from datetime import UTC, datetime

import pytest

from cogs.interactions.responder import Responder
from engine import record
from engine.daily import attempt
from tests.bot.room import DAY, HOUR, MINUTE, buttons
from tests.bot.test_moments import written


def moves(message):
    found = {it: button for it, button in buttons(message).items() if it.startswith("daily:")}
    for custom_id, menu in buttons(message).items():
        found |= {it.value: menu for it in menu.options} if custom_id.startswith("daily-actions") else {}
    return {it.split(":", 3)[3]: it for it in found if it.startswith("daily:")}


def screen(room, person, channel=None):
    return [it for it in (channel or room.channel).history(viewer=person.member) if it.flags.ephemeral][-1]


async def tap(room, person, action=None):
    """Take an action, by default that of the first button."""
    message = screen(room, person)
    await person.press_id(moves(message)[action] if action else next(iter(buttons(message))), message)
    return screen(room, person)


async def finish(room, person):
    while moves(screen(room, person)):
        await tap(room, person)
    return screen(room, person)


async def play(room, person):
    await person.say("daily")
    return await finish(room, person)


async def from_cairo(room, person):
    """Begin the day, with its opening changed to the usual one."""
    await person.say("daily")
    room.sql("UPDATE days SET start = 'cairo', purse = 5000, par = 12.29")
    room.sql("UPDATE attempts SET home = 'cairo'")
    return (await person.say("daily")).message


def has(message, start):
    return any(it.startswith(start) for it in buttons(message))


def score(message):
    return int(re.search(r"Home in (\d+) turns", message.content)[1])


async def until(room, hour, minute=0):
    now = datetime.fromtimestamp(room.engine.now(), UTC)
    await room.wait((hour * HOUR + minute * MINUTE - now.hour * HOUR - now.minute * MINUTE) % DAY)


async def test_two_players_get_one_deal_and_an_ending_that_adds_up(room):
    first = (await room.ada.say("daily")).message
    assert "on this server's tables" in first.content and first.attachments and moves(first)
    mark = room.mark
    ada, bo = await finish(room, room.ada), await play(room, room.bo)

    found = re.search(
        r"(\d+) turns = par (\S+) \+ (\S+) lost by choices (. \S+) \w+ luck. \*\*(\d+) p", bo.content
    )
    turns, par, lost, luck, points = (float(it.replace("−", "-").replace(" ", "")) for it in found.groups())
    assert turns == score(ada) == pytest.approx(par + lost + luck) and 10 <= par <= 14
    assert points == pytest.approx(max(0, 100 - 10 * lost), abs=1)
    assert re.findall(r"(\S+) \*\*(\w+)\*\* · \d+ points", bo.content) == [("🥇", "Ada"), ("🥇", "Bo")]
    assert "💎" in ada.content.splitlines()[3] and "your streak: **1**" in ada.content
    assert any("turns the marker" in it for it in written(room, mark))
    assert room.requests(mark) == [] and room.messages == []


async def test_only_the_first_day_tells_the_idea(room):
    assert "not under a grey one" in await room.ada.say("daily")
    assert "grey" not in (await tap(room, room.ada)).content
    await finish(room, room.ada)
    await room.wait(DAY)
    assert "grey" not in await room.ada.say("daily")


async def test_why_steps_through_the_costliest_choices_and_ends_with_the_luck(room):
    await from_cairo(room, room.ada)
    await tap(room, room.ada, "fly:suakin")
    await tap(room, room.ada, "pass")
    end = await finish(room, room.ada)
    page, costs = (await room.ada.press("daily-why", end)).message, []
    for number in (2, 3, 4):
        assert "You: **" in page.content and "The guide: **" in page.content and page.attachments
        costs.append(float(re.search(r"cost (\S+) turns", page.content)[1]))
        if not has(page, f"daily-why:2026-01-01:{number}"):
            break
        page = (await room.ada.press(f"daily-why:2026-01-01:{number}", page)).message
    assert costs == sorted(costs, reverse=True) and costs[-1] >= 0.3 and "stroke of luck" in page.content
    assert (await room.ada.press("daily-show", page)).text == end.content


async def test_a_practice_has_a_review_and_counts_for_nothing(room):
    end = await play(room, room.ada)
    kept = room.sql("SELECT * FROM results"), room.sql("SELECT * FROM listings")
    first = (await room.ada.press("practise", end)).message
    await room.restart()
    assert "Practice" in first.content and moves(
        (await room.ada.press_id("practise", first)).message
    ) == moves(first)

    practice = await finish(room, room.ada)

    assert has(practice, "daily-why") and not has(practice, "daily-share") and "points" in practice.content
    assert (room.sql("SELECT * FROM results"), room.sql("SELECT * FROM listings")) == kept
    await room.ada.press("practise", practice)
    assert room.sql("SELECT count(*) FROM days") == [(2,)]


async def test_a_day_that_is_dealt_again_after_a_restore_is_the_same(room):
    await room.ada.say("daily")
    dealt = room.sql("SELECT * FROM days")
    for table in ("attempts", "days"):
        room.sql(f"DELETE FROM {table}")
    await room.restart()
    await room.bo.say("daily")
    assert room.sql("SELECT * FROM days") == dealt


async def test_yesterdays_result_review_and_share_stay_within_reach(room):
    await until(room, 23, 50)
    await room.ada.say("daily")
    await tap(room, room.ada)
    await room.wait(15 * MINUTE)
    end = await finish(room, room.ada)
    again = (await room.ada.press("daily-show", (await room.ada.say("daily")).message)).message
    assert again.content == end.content and has(again, "daily-why") and has(again, "daily-share")


async def test_a_stored_result_keeps_its_points(room):
    await play(room, room.ada)
    room.sql("UPDATE results SET points = 7")
    assert "**7 points**" in await room.ada.say("daily") and "Points: **7**" in await room.ada.say("stats")


async def test_nothing_shown_during_the_day_gives_the_secret_or_the_other_markers_away(room):
    await until(room, 12)
    mark = room.mark
    await play(room, room.ada)
    ((day, secret),) = room.sql("SELECT day, secret FROM days")
    assert not re.search("[0-9a-f]{32}", " ".join(written(room, mark)))
    assert (await room.engine.expeditions.current(room.ada.id)).view.left_face_down == {}
    await until(room, 0, 59)
    assert not (await room.ada.press_id(f"daily-record:{day}", screen(room, room.ada))).message.attachments
    await room.wait(2 * MINUTE)
    end = (await room.ada.press("daily-show", (await room.ada.say("daily")).message)).message
    file = (await room.ada.press("daily-record", end)).message.attachments[0]
    record.verify(played := record.read(room.download(file)))
    assert played.secret == secret.hex()


async def test_it_is_resumed_after_a_restart_and_a_double_tap_moves_once(room):
    before = await from_cairo(room, room.ada)
    after = await tap(room, room.ada, "walk")
    await room.ada.press_id(moves(before)["walk"], before)
    await room.restart()
    resumed = (await room.ada.say("daily")).message
    assert moves(resumed) == moves(after) == moves((await room.ada.say_in_dm("daily")).message)


async def test_a_flight_can_be_taken_back_and_a_throw_or_a_marker_cannot(room):
    start = await from_cairo(room, room.ada)
    await room.ada.press("daily-undo", await tap(room, room.ada, "fly:suakin"))
    assert moves(screen(room, room.ada)).keys() == moves(start).keys()
    await tap(room, room.ada, "fly:suakin")
    turned = await tap(room, room.ada, "pay")
    day, step = next(iter(moves(turned).values())).split(":")[1:3]
    await room.ada.press_id(f"daily-undo:{day}:{step}", turned)
    assert room.sql("SELECT actions FROM attempts") == [("fly:suakin pay",)]


@pytest.mark.parametrize("is_in_time", [True, False])
async def test_one_begun_before_midnight_can_be_finished_until_one(room, is_in_time):
    await until(room, 23, 50)
    await from_cairo(room, room.ada)
    await room.wait(65 * MINUTE if is_in_time else 75 * MINUTE)
    await tap(room, room.ada, "walk")
    end = await finish(room, room.ada)
    assert ("Home in" if is_in_time else "has closed") in end.content
    await room.ada.press("open-daily", end)
    assert "turn 1 " in screen(room, room.ada).content


async def test_there_is_no_second_try_but_for_someone_who_was_forgotten(room):
    done = await play(room, room.ada)
    await room.ada.press("daily-share", done)
    assert score((await room.ada.say("daily")).message) == score(done)
    await room.ada.press("confirm-forget", (await room.ada.say("forgetme")).message)
    for table in ("attempts", "listings", "results", "shares", "users"):
        assert room.sql(f"SELECT * FROM {table}") == []
    assert moves((await room.ada.say("daily")).message)


async def test_after_forty_turns_it_is_over(room, monkeypatch):
    await play(room, room.ada)
    await room.wait(DAY)
    monkeypatch.setattr(attempt, "MOST_TURNS", 1)
    end = await play(room, room.ada)
    assert "didn't get home" in end.content and "adds nothing to your streak of 1" in end.content
    assert "lost by choices" not in end.content and not has(end, "daily-why")


async def test_a_streak_outlives_its_attempts_and_ends_with_two_missed_days(room):
    await until(room, 12)
    for _ in range(2):
        end = await play(room, room.ada)
        await room.wait(DAY)
    assert "your streak: **2**" in end.content
    for reply in (await room.ada.say("stats"), await room.ada.say_in_dm("stats")):
        assert "at a time: **2**" in reply and "over 2 days" in reply
    await room.wait(DAY)
    assert room.sql("SELECT * FROM attempts") == room.sql("SELECT * FROM days") == []
    assert "at a time: **2**" in await room.ada.say("stats")
    await room.wait(DAY)
    assert "at a time: **0**" in await room.ada.say("stats")
    await room.ada.press("settings:unlisted", (await room.ada.say("settings")).message)
    assert "expedition" not in await room.bo.say("stats", player=room.ada)


async def test_share_posts_one_line_without_a_place_and_a_button_that_others_can_play_by(room):
    await room.deny("send_messages")
    end = await play(room, room.ada)
    await room.ada.press("daily-share", end)
    (line,) = room.messages
    assert re.fullmatch(
        rf"🧭 \*\*Ada\*\* · daily expedition [-\d]+: home in \*\*{score(end)}\*\* turns \(par [.\d]+\)"
        r" · \*\*\d+ points\*\* · 🔥 1\n[🟩🟨🟥]+",
        line.content,
    )
    assert "turn 1 " in await room.bo.press("open-daily", line) and room.messages == [line]


async def test_a_double_tap_on_share_posts_one_line(room):
    end = await play(room, room.ada)
    await asyncio.gather(room.ada.press("daily-share", end), room.ada.press("daily-share", end))
    assert len(room.messages) == 1 and not has((await room.ada.say("daily")).message, "daily-share")


async def test_share_in_a_dm_says_how_to_share(room):
    await play(room, room.ada)
    end = (await room.ada.say_in_dm("daily")).message
    assert "in a server's channel" in await room.ada.press("daily-share", end)


async def test_yesterdays_attempt_is_not_passed_off_as_todays(room):
    await until(room, 12)
    await room.bo.say("daily")
    await tap(room, room.bo)
    await until(room, 0, 10)
    reply = await room.bo.say("daily")
    assert all(":2026-01-01:" in it for it in moves(reply.message).values())
    assert "yesterday's expedition, which closes <t:" in reply


async def test_an_old_arrow_says_where_it_stands(room):
    await from_cairo(room, room.ada)
    for action in ("fly:suakin", "pay", "walk"):
        shown = await tap(room, room.ada, action)
    assert "The compass at Suakin points" in shown.content


async def test_the_question_at_a_marker_says_that_the_diamond_is_not_there(room):
    await from_cairo(room, room.ada)
    asked = await tap(room, room.ada, "fly:suakin")
    assert "suakin" not in (await room.engine.expeditions.current(room.ada.id)).view.diamond_places
    assert "The diamond can't be under this marker" in asked.content


async def test_where_in_the_daily_has_no_empty_heading(room):
    board = (await room.ada.say("daily")).message
    assert "The others" not in await room.ada.press("daily-where", board)


async def test_commands_do_not_deny_an_expedition_under_way(room):
    await room.ada.say("daily")
    replies = [await room.ada.say(it) for it in ("games", "board", "walk")]
    assert ["/daily" in it for it in replies] == [True] * 3


async def test_a_shared_result_has_its_own_days_streak(room):
    await until(room, 23, 50)
    first = await play(room, room.ada)
    await room.wait(15 * MINUTE)
    await play(room, room.ada)
    await room.ada.press_id("daily-share:2026-01-01", first)
    assert "🔥 2" not in room.messages[-1].content


async def test_the_suspense_does_not_outlast_a_board_that_could_not_replace_it(room, monkeypatch):
    await room.ada.say("daily")
    while "pay" not in moves(screen(room, room.ada)):
        await tap(room, room.ada)
    interject = Responder.interject

    async def then_fail(self, *words):
        is_shown = await interject(self, *words)
        room.env.backend.faults.append(fault)
        return is_shown

    room.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)
    fault = room.env.backend.faults.pop()
    monkeypatch.setattr(Responder, "interject", then_fail)
    board = screen(room, room.ada)
    await room.ada.press_id(moves(board)["pay"], board)
    await room.wait(5)

    (left,) = room.channel.history(viewer=room.ada.member)
    assert moves(left) and "turns the marker…" not in left.content
