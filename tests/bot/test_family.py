"""The family's table: guests, house rules, titles and a rematch."""

import json

import pytest

from engine.computer import choose
from tests.bot.room import MINUTE, actions, buttons, mentions


async def with_guests(room, *names, others=()):
    await room.open(room.ada, *others)
    for name in names:
        await room.ada.say("guest", name=name)
    await room.admin.say("game start")


async def until_turn_of(room, name):
    while (await room.state()).on_turn.holder.name != name:
        await room.finish_turn()


async def test_a_guest_is_seated_by_command_or_by_form_and_only_by_someone_seated(room):
    await room.open(room.ada)
    assert "Take a seat first" in await room.bo.say("guest", name="Pia")
    assert "Take a seat first" in await room.bo.press("guest", await room.bo.open_more())
    await room.ada.say("guest", name="  Lilla \n My ", start="tangier", head_start=True)
    form = await room.ada.press("guest", await room.ada.open_more())
    await room.ada.fill(form, name="@everyone", start=["cairo"], head_start=["no"])
    assert "**Lilla My** · Tangier · guest of Ada" in room.board.content
    assert (
        "**@\u200beveryone** · Cairo" in room.board.content and "Head start: Lilla My\n" in room.board.content
    )


async def test_a_guests_name_must_be_visible_short_and_distinct(room):
    await room.open(room.ada)
    await room.ada.say("guest", name="Åsa")
    saved = room.saved
    for name in (" ", "\u200b", "\u3164", "x" * 33):
        assert "1 to 32 characters" in await room.ada.say("guest", name=name)
    for name in ("ada", "A\u030asa", "Å\u200bSA"):
        assert "already has that name" in await room.ada.say("guest", name=name)
    assert room.saved == saved


async def test_the_keeper_plays_for_a_guest_and_is_not_called_to_a_turn_that_follows_their_own(room):
    await with_guests(room, "Pia", others=[room.bo])
    await room.ada.say("notify", mode="always")
    await until_turn_of(room, "Bo")
    mark = room.mark
    await room.finish_turn()
    assert f"**Pia** (<@{room.ada.id}>), it's your turn" in room.board.content
    assert room.pings(room.ada, mark) == 0 and "**Pia**, it's your turn" in room.ada.dm.content
    assert "not your turn" in await room.bo.press("walk")
    mark, dms = room.mark, len(room.ada.dms)
    await room.finish_turn()
    await room.wait(5 * MINUTE)
    assert room.current is room.ada and room.pings(room.ada, mark) == 0 and len(room.ada.dms) == dms


async def test_a_dm_goes_on_to_the_keepers_next_seat_in_place(room):
    await with_guests(room, "Pia")
    turn = (await room.state()).view.turn
    while (await room.state()).view.turn < turn + 3:
        offered = actions(room.ada.dm)
        await room.ada.press(
            "pass" if "pass" in offered else next(it for it in offered if it not in ("pay", "try")),
            room.ada.dm,
        )
    (dm,) = room.ada.dms
    assert actions(dm).keys() == actions(room.board).keys()


async def test_where_and_orders_ask_which_seat_when_that_is_unclear(room):
    await with_guests(room, "Pia", others=[room.bo])
    await until_turn_of(room, "Bo")
    question = (await room.ada.say("where")).message
    assert [it.label for it in buttons(question).values()] == ["Ada", "Pia"]
    assert "\n**Pia** is " in await room.ada.press("where:1:2", question)
    fare = await room.ada.press("goto:1:2", (await room.ada.say("goto", to="kabalo")).message)
    await room.ada.press("goto:1:2", fare.message)
    assert list((await room.state(room.ada)).orders) == [2]
    assert "not yours" in await room.bo.press_id("cancel-order:1:2")


async def test_one_guest_can_leave_or_the_keeper_with_all_of_them(room):
    await with_guests(room, "Pia", "Pelle", others=[room.bo])
    await room.ada.press("leave:1:2", (await room.ada.say("leave")).message)
    assert await room.holders() == ["Ada", "Bo", "Computer", "Pelle"]
    assert room.sql("SELECT * FROM statistics") == []
    await room.ada.press("leave:1::", (await room.ada.say("leave")).message)
    assert await room.holders() == ["Computer", "Bo", "Computer", "Computer"]


async def test_guests_have_no_statistics_and_make_no_game_ranked(room):
    await with_guests(room, "Pia")
    await until_turn_of(room, "Pia")
    await room.win()
    assert f"Pia (<@{room.ada.id}>) wins!" in room.board.content
    assert room.sql("SELECT name, games, wins, ranked_games FROM statistics") == [("Ada", 1, 0, 0)]


async def test_forgetme_takes_the_guests_names_too(room):
    await with_guests(room, "Quuxina", "Zorblat", others=[room.bo])
    await room.ada.press("leave:1:2", (await room.ada.say("leave")).message)
    await room.ada.press("confirm-forget", (await room.ada.say("forgetme")).message)
    stored = b"".join(path.read_bytes() for path in room.database.parent.iterdir())
    assert not any(trace in stored for trace in (b"Quuxina", b"Zorblat", room.ada.id.to_bytes(8)))
    assert room.current is room.bo


@pytest.mark.parametrize("first", ["solo", "guest"])
async def test_one_phone_goes_round_the_table_without_a_server(room, first):
    ada = room.ada
    if first == "solo":
        await ada.say_in_dm("solo", lobby=True)
    await ada.say_in_dm("guest", name="Pia")
    lobby = ada.dm
    await ada.press("computer:1:easy", (await ada.press("more", lobby)).message)
    await ada.press("start", lobby)
    room.channel = ada.member.user.dm_channel
    assert await room.holders() == ["Ada", "Pia", "Computer"] and (await room.state()).is_solo
    assert (await ada.say_in_dm("walk")).text == "" and actions(ada.dm)


async def test_house_rules_are_shown_and_the_server_remembers_the_admins_choice(room):
    await room.open(room.ada, room.bo)
    await room.admin.choose("house-rules", await room.admin.open_more(), "far_diamond", "stealing")
    await room.admin.say("game rules", exact_throw=True, stealing=False)
    line = "House rules: Far diamond and Exact throw"
    assert line in room.board.content
    await room.admin.choose("head-starts", await room.admin.open_more(), "1")
    await room.admin.say("game start")
    assert f"{line}\n⏩ Head start: Bo" in room.board.content and line in await room.cy.say("rules")
    assert "already started" in await room.admin.say("game rules", stealing=True)
    assert [it.money for it in (await room.state()).view.players] == [5000, 15000]
    await room.win()
    assert room.sql("SELECT sum(ranked_games) FROM statistics") == [(0,)]
    assert json.loads(await room.engine.history.record(1))["format_version"] == 2
    await room.open()
    assert line in room.board.content and "Head start" not in room.board.content


async def test_a_game_that_is_ended_says_who_did_it_and_where_the_diamond_lay(table):
    await table.arrange("cairo", marker="diamond", marker_at="kabalo")
    await table.admin.press("end", (await table.admin.say("game end")).message)
    assert "Mum ended the game" in table.board.content and "The diamond lay at Kabalo" in table.board.content


async def test_a_rematch_seats_its_presser_and_invites_the_others_with_one_ping(room):
    await room.open(room.ada, room.bo, language="sv", pace="live")
    await room.bo.say("guest", name="Pia", head_start=True)
    await room.admin.say("game computer", level="hard")
    await room.admin.say("game start")
    await room.win()
    end, mark = room.board, room.mark
    assert "for those who played" in await room.cy.press("rematch")
    await room.ada.press("rematch")
    assert "Svenska" in room.board.content and "**I kväll**" in room.board.content
    assert mentions(room.board) == [room.bo.id] and room.pings(room.bo, mark) == 1
    assert "already open" in await room.ada.press("rematch", end)
    await room.bo.press("accept")
    seats = (await room.state()).seats
    assert await room.holders() == ["Ada", "Computer", "Bo", "Pia"] and seats[1].holder.level == "hard"
    assert [it.head_start for it in seats] == [False, False, False, True]
    assert mentions(room.board) == [] and room.pings(room.bo, mark) == 1
    await room.bo.press("start")
    assert actions(room.board)


async def test_an_evening_with_two_guests_a_computer_and_every_house_rule(room):
    ada = room.ada
    await room.open(ada)
    for name in ("Pia", "Pelle"):
        await ada.say("guest", name=name)
    await room.admin.say("game computer")
    await room.admin.say("game rules", far_diamond=True, stealing=True, exact_throw=True)
    await room.admin.say("game start")
    while (table := await room.state()).ending is None:
        best, *_ = await ada.member.autocomplete(room.channel, "goto", "to", "")
        if (await ada.say("goto", to=best["value"], then="pay")).text.startswith("You are already"):
            await ada.press(str(choose(table.view, "hard")))
    titles = [line for line in room.board.content.splitlines() if " · **" in line]
    assert len({line.partition(" · ")[2] for line in titles}) == 4
    assert room.messages[-1].attachments[0].filename == "replay.gif"
    await ada.press("rematch")
    assert (
        "Players: 4" in room.board.content and "Far diamond, Stealing and Exact throw" in room.board.content
    )


async def test_a_guest_is_told_apart_from_a_namesake_who_joins_later(room):
    await room.open(room.ada)
    await room.ada.say("guest", name="bo")
    await room.bo.press("join")
    assert "**bo (2)**" in room.board.content and "**Bo**" in room.board.content
