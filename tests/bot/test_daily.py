"""The daily expedition."""

import asyncio
import re
from datetime import UTC, datetime

import pytest

from cogs.interactions.responder import Responder
from engine import daily, record
from engine.computer import choose
from tests.bot.room import DAY, HOUR, MINUTE, buttons
from tests.bot.test_moments import written


def moves(message):
    found = {it: button for it, button in buttons(message).items() if it.startswith("daily:")}
    for custom_id, menu in buttons(message).items():
        found |= {it.value: menu for it in menu.options} if custom_id.startswith("daily-actions") else {}
    return {it.split(":", 3)[3]: it for it in found}


def screen(room, person, channel=None):
    return [it for it in (channel or room.channel).history(viewer=person.member) if it.flags.ephemeral][-1]


async def tap(room, person, action=None):
    """Take an action, by default that of `hard`."""
    message = screen(room, person)
    day = datetime.fromisoformat(next(iter(moves(message).values())).split(":")[1]).date()
    action = action or str(choose((await room.engine.expeditions.find(person.id, day)).view, "hard"))
    await person.press_id(moves(message)[action], message)
    return screen(room, person)


async def finish(room, person):
    while moves(screen(room, person)):
        await tap(room, person)
    return screen(room, person)


async def play(room, person, start="cairo"):
    await person.say("daily", start=start)
    return await finish(room, person)


def score(message):
    return int(re.search(r"Home in (\d+) turns", message.content)[1])


async def until(room, hour, minute=0):
    now = datetime.fromtimestamp(room.engine.now(), UTC)
    await room.wait((hour * HOUR + minute * MINUTE - now.hour * HOUR - now.minute * MINUTE) % DAY)


async def test_two_players_get_one_deal_and_par_is_hards_better_score(room):
    first = (await room.ada.say("daily")).message
    assert "listed in this server" in first.content and len(buttons(first)) == 2
    mark = room.mark
    await room.ada.press("open-daily:cairo", first)
    ada, bo, cy = (
        await finish(room, room.ada),
        await play(room, room.bo),
        await play(room, room.cy, "tangier"),
    )
    ((par,),) = room.sql("SELECT par FROM days")
    assert score(ada) == score(bo) and min(score(ada), score(cy)) == par in range(10, 17)
    assert re.findall(r"(\w+) · \d+ turns", cy.content) == (
        ["Ada", "Bo", "Cy"] if score(ada) <= score(cy) else ["Cy", "Ada", "Bo"]
    )
    assert "💎" in ada.content.splitlines()[2] and "Days in a row: **1**" in ada.content
    assert any("turns the marker" in it for it in written(room, mark))
    assert room.requests(mark) == [] and room.messages == []


async def test_the_first_screen_explains_the_grey_markers_and_the_second_does_not(room):
    await room.ada.say("daily", start="cairo")
    assert "not under a grey one" in screen(room, room.ada).content
    assert "grey" not in (await tap(room, room.ada)).content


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
    file = (await room.ada.press("daily-record", (await room.ada.say("daily")).message)).message.attachments[
        0
    ]
    record.verify(played := record.read(room.download(file)))
    assert played.secret == secret.hex()


async def test_it_is_resumed_after_a_restart_and_a_double_tap_moves_once(room):
    await room.ada.say("daily", start="tangier")
    before = screen(room, room.ada)
    after = await tap(room, room.ada, "walk")
    await room.ada.press_id(moves(before)["walk"], before)
    await room.restart()
    resumed = (await room.ada.say("daily", start="cairo")).message
    assert moves(resumed) == moves(after) == moves((await room.ada.say_in_dm("daily")).message)


async def test_a_flight_can_be_taken_back_and_a_throw_or_a_marker_cannot(room):
    start = (await room.ada.say("daily", start="cairo")).message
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
    await room.ada.say("daily", start="cairo")
    await room.wait(65 * MINUTE if is_in_time else 75 * MINUTE)
    await tap(room, room.ada, "walk")
    end = await finish(room, room.ada)
    assert ("Home in" if is_in_time else "has closed") in end.content
    await room.ada.press("open-daily", end)
    assert "Par today" in screen(room, room.ada).content


async def test_there_is_no_second_try_but_for_someone_who_was_forgotten(room):
    done = await play(room, room.ada)
    assert score((await room.ada.say("daily", start="tangier")).message) == score(done)
    await room.ada.press("confirm-forget", (await room.ada.say("forgetme")).message)
    for table in ("attempts", "attempt_servers", "daily_totals", "users"):
        assert room.sql(f"SELECT * FROM {table}") == []
    assert moves((await room.ada.say("daily", start="tangier")).message)


async def test_after_forty_turns_it_is_over(room, monkeypatch):
    monkeypatch.setattr(daily, "MOST_TURNS", 3)
    end = await play(room, room.ada)
    assert "didn't get home in 3 turns" in end.content and room.sql("SELECT * FROM daily_totals") == []


async def test_a_streak_outlives_its_attempts_and_ends_with_a_missed_day(room):
    await until(room, 12)
    for _ in range(2):
        end = await play(room, room.ada)
        await room.wait(DAY)
    assert "Days in a row: **2**" in end.content
    for reply in (await room.ada.say("stats"), await room.ada.say_in_dm("stats")):
        assert "Days in a row: **2**" in reply and "over 2 days" in reply
    await room.wait(DAY)
    assert room.sql("SELECT * FROM attempts") == room.sql("SELECT * FROM days") == []
    assert "Days in a row: **0**" in await room.ada.say("stats")
    assert "expedition" not in await room.bo.say("stats", player=room.ada)


async def test_share_posts_one_line_without_a_place_and_a_button_that_others_can_play_by(room):
    await room.deny("send_messages")
    end = await play(room, room.ada)
    await room.ada.press("daily-share", end)
    (line,) = room.messages
    assert re.fullmatch(
        rf"🧭 \*\*Ada\*\* · daily expedition [-\d]+: home in \*\*{score(end)}\*\* turns \(par \d+\) · 🔥 1",
        line.content,
    )
    assert "Par today" in await room.bo.press("open-daily", line) and room.messages == [line]


async def test_a_double_tap_on_share_posts_one_line(room):
    end = await play(room, room.ada)
    await asyncio.gather(room.ada.press("daily-share", end), room.ada.press("daily-share", end))
    assert len(room.messages) == 1


async def test_yesterdays_attempt_is_not_passed_off_as_todays(room):
    await until(room, 12)
    await room.bo.say("daily", start="cairo")
    await until(room, 0, 10)
    reply = await room.bo.say("daily", start="tangier")
    assert all(":2026-01-01:" in it for it in moves(reply.message).values())
    assert "yesterday's expedition, which closes <t:" in reply


async def test_an_old_arrow_says_where_it_stands(room):
    await until(room, 12)
    await room.ada.say("daily", start="cairo")
    while "marker at Sierra Leone?" not in screen(room, room.ada).content:
        await tap(room, room.ada)
    assert "The compass at Timbuktu points south" in screen(room, room.ada).content


async def test_the_question_at_a_marker_says_that_the_diamond_is_not_there(room):
    await room.ada.say("daily", start="cairo")
    asked = await tap(room, room.ada, "fly:suakin")
    assert "suakin" not in (await room.engine.expeditions.current(room.ada.id)).view.diamond_places
    assert "The diamond can't be under this marker" in asked.content


async def test_where_in_the_daily_has_no_empty_heading(room):
    board = (await room.ada.say("daily", start="cairo")).message
    assert "The others" not in await room.ada.press("daily-where", board)


async def test_commands_do_not_deny_an_expedition_under_way(room):
    await room.ada.say("daily", start="cairo")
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
    await room.ada.say("daily", start="cairo")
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
