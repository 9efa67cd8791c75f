"""Turning a marker is a moment of its own, and each person is told things once."""

import re

import pytest
from msgspec.structs import replace

from cli.demo.workarounds import show_edits_at_once
from tests.bot.room import DAY, HOUR, MINUTE, actions, buttons
from tests.bot.test_calls_and_answers import dm_path
from tests.bot.test_orders import order, put
from tests.bot.test_the_clock_and_a_life import sleep_from_now


def written(room, since):
    """The text of each message that was posted or edited."""
    made = [it.json for it in room.env.http_requests[since:] if isinstance(it.json, dict)]
    return [it["content"] for it in made if it.get("content")]


def finds(messages):
    return [
        it.description for message in messages for it in message.attachments if it.filename == "marker.jpg"
    ]


@pytest.mark.parametrize(
    ("verb", "first"), [("pay", "Ada turns the marker…"), ("try", "🎲 Ada threw 5, and turns the marker…")]
)
async def test_the_tapped_board_shows_the_suspense_then_the_marker_and_then_comes_the_next(room, verb, first):
    await room.start(room.ada, computers=["easy"])
    await room.arrange("sahara", marker="diamond", die=5)
    tapped, mark = room.board, room.mark
    await room.ada.press(verb)
    suspense, found, board, *_ = written(room, mark)
    assert suspense == first and found.endswith("\nAda found the diamond!") and "your turn" in board
    assert finds(it for it in room.messages if it.id == tapped.id) == ["Ada found the diamond!"]


async def test_a_throw_that_fails_is_shown_and_leaves_no_picture(table):
    await table.arrange("sahara", die=2)
    player, mark = table.current, table.mark
    await player.press("try")
    assert written(table, mark)[0] == f"{player.name} threw 2: no luck this time." and not finds(
        table.messages
    )


@pytest.mark.parametrize(("marker", "is_news"), [("ruby", False), ("diamond", True)])
async def test_a_find_in_a_dm_stays_there_and_only_news_reaches_the_channel(table, marker, is_news):
    player = table.current
    await table.arrange("sahara", marker=marker)
    await player.say_in_dm("board")
    await player.press("pay", player.dm)
    await table.wait(HOUR)
    (found,) = finds(player.dms)
    assert marker in found and finds(table.messages) == ([found] if is_news else [])


async def test_a_typed_find_is_shown_in_the_channel_or_in_the_dm(table):
    await table.arrange("sahara", marker="ruby")
    await table.current.say("flip", by="pay")
    assert "a ruby" in finds(table.messages)[0] and table.messages[-1] == table.board
    await table.arrange("darfur", marker="robber")
    assert "robber took" in finds([(await table.current.say_in_dm("flip", by="pay")).message])[0]


async def test_a_computers_diamond_comes_after_the_persons_own_find_and_both_stay(room):
    await room.start(room.ada, computers=["hard"])
    await room.rig(lambda it: replace(it, players=(it.players[0], replace(it.players[1], spot="sahara"))))
    await room.arrange("darfur", marker="diamond", marker_at="sahara")
    await room.ada.press("pay")
    own, other = finds(room.messages)
    assert "Ada" in own and other == "Okapi found the diamond!" and room.messages[-1] == room.board


async def test_a_theft_keeps_its_picture_though_the_turn_goes_on(room):
    await room.open(room.ada, room.bo)
    await room.admin.say("game rules", stealing=True)
    await room.admin.say("game start")
    thief, carrier = room.current, room.other
    await put(room, carrier, spot="suakin", carries="diamond")
    await room.arrange("cairo", marker="blank", marker_at="suakin", diamond_found=True)
    await thief.press("fly:suakin")
    await thief.press("pass")
    assert finds(room.messages) == [f"{thief.name} stole the diamond from {carrier.name}!"]


async def test_news_that_could_not_be_posted_comes_after_a_restart_without_its_suspense(table):
    await table.arrange("sahara", marker="diamond")
    table.env.inject_error("POST", table.path, status=503)
    await table.current.say("flip", by="pay")
    mark = table.mark
    await table.restart()
    await table.wait(MINUTE)
    assert len(finds(table.messages)) == 1 and not any(
        "turns the marker" in it for it in written(table, mark)
    )
    assert len(table.live_boards) == 1


async def test_a_throw_has_six_buttons_at_most_and_a_menu_that_plays_the_rest(table):
    await table.arrange("darfur-suakin-1", die=6)
    player = table.current
    assert {it.emoji.name for key, it in buttons(table.board).items() if ":walk:" in key} == {"🎲"}
    await player.press("walk")
    assert [it.split(":")[0] for it in buttons(table.board)] == ["act"] * 6 + ["actions", "more"]
    *_, last = offered = list(actions(table.board))
    assert len(offered) == 17
    await player.press(last)
    assert (await table.engine.history.log(1))[-1].action == last


async def test_a_game_without_a_lobby_posts_its_fingerprint_once_before_the_first_board(room):
    await room.ada.say("solo")
    await room.ada.press(next(iter(actions(room.ada.dm))), room.ada.dm)
    first, *others = room.ada.dms
    assert re.search(r"\n-# .*[0-9a-f]{64}$", first.content)
    assert not any(re.search("[0-9a-f]{64}", it.content) for it in others)


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (503, 0)])
async def test_a_player_whose_dm_does_not_arrive_is_pinged_once_in_a_new_message(table, status, code):
    player, mark = table.other, table.mark
    table.env.inject_error("POST", dm_path(player), status=status, code=code, times=None)
    await table.finish_turn()
    await table.wait(HOUR)
    assert table.pings(player, mark) == 1 and len(table.live_boards) == 1


async def test_a_sleeper_whose_dms_turn_out_to_be_closed_is_pinged_in_the_morning(table):
    sleeper = table.other
    await table.wait(HOUR)
    await sleep_from_now(table, sleeper, hours=8)
    table.env.inject_error("POST", dm_path(sleeper), status=403, code=50007, times=None)
    mark = table.mark
    await table.finish_turn()
    await table.wait(9 * HOUR)
    assert table.current is sleeper and table.pings(sleeper, mark) == 1


async def test_a_player_on_orders_hears_of_a_rivals_visa(table):
    finder, carrier = table.current, table.other
    await put(table, carrier, spot="cape_town", carries="diamond", money=0)
    await table.arrange("sahara", marker="visa", diamond_found=True)
    await order(carrier, "cairo")
    await finder.press("pay")
    assert f"{finder.name} can win now" in carrier.dm.content and "orders:1" in buttons(carrier.dm)


async def test_the_order_menu_remembers_the_last_then_and_says_so(table):
    player = table.other
    await player.say("goto", to="Omdurman", then="try")
    await player.press("cancel-order", (await player.press("orders")).message)
    (menu,) = buttons((await player.press("orders")).message).values()
    assert menu.custom_id.endswith(":try") and "tries for each marker" in menu.options[0].description


async def test_the_ending_in_a_dm_has_the_picture_the_last_turn_how_near_and_a_rematch_that_works(table):
    loser = table.other
    await put(table, loser, spot="suakin", carries="visa")
    winner = await table.win()
    for message in (table.board, loser.dm):
        assert message.attachments and f"**{winner.name}** threw 1" in message.content
        assert f"{loser.name} · about 1 turn from home" in message.content
    await loser.press("rematch", loser.dm)
    assert f"**{loser.name}**" in table.board.content and "accept:2" in buttons(table.board)


async def test_someone_who_has_left_the_server_opens_no_rematch_from_a_dm(table):
    loser = table.other
    await table.win()
    table.server.remove_member(loser.member)
    assert "can't open a rematch" in await loser.press("rematch", loser.dm)
    await table.wait(DAY)
    assert table.game_id == 1


async def test_a_typed_throw_that_fails_leaves_no_picture_either(table):
    await table.arrange("sahara", die=2)
    await table.current.say("flip", by="try")
    assert not finds(table.messages)


async def test_the_demos_page_is_sent_both_beats_while_the_bot_is_still_at_work(table, monkeypatch):
    await table.arrange("cairo-omdurman-3", marker="ruby", marker_at="omdurman", die=1)
    for action in ("walk", "move:omdurman"):
        await table.current.press(action)
    preview, sent = table.env.preview(table.channel, viewers=[table.ada.member]), []
    monkeypatch.setattr(preview, "_publish_message_pages", lambda: sent.append(table.messages[-1].content))
    show_edits_at_once(preview)
    await table.current.press("pay")
    assert "turns the marker" in sent[0] and "ruby" in sent[1]
