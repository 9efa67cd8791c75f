"""Where features meet: old panels, rematches, seat requests, and commands in a DM with several games."""

import pytest

from tests.bot.room import DAY, HOUR, MINUTE, actions, buttons, mentions
from tests.bot.test_members_games import card, hall, play

__all__ = ["hall"]


async def leave(person):
    await person.press("leave", (await person.say("leave")).message)


def labels(message):
    return [it.label for it in buttons(message).values()]


async def test_an_open_panel_still_means_the_same_seats_after_someone_has_left_the_lobby(room):
    await room.open(room.ada, room.bo, room.cy)
    for name in ("Pia", "Pelle"):
        await room.cy.say("guest", name=name)
    panel, who_leaves = await room.admin.open_more(), (await room.cy.say("leave")).message
    await room.ada.say("leave")
    await room.bo.say("guest", name="Newcomer", head_start=True)
    await room.admin.choose("head-starts", panel, "1")
    await room.cy.press_id(
        next(it for it, button in buttons(who_leaves).items() if button.label == "Pia"), who_leaves
    )
    assert await room.holders() == ["Bo", "Cy", "Pelle", "Newcomer"]
    assert "Head start: Bo and Newcomer" in room.board.content


async def test_a_lobbys_leave_question_that_is_answered_after_the_start_asks_again(room):
    await room.open(room.ada, room.bo)
    await room.ada.say("guest", name="Pia")
    question = (await room.ada.say("leave")).message
    await room.admin.say("game start")
    assert "counts as a loss" in await room.ada.press("leave:1::", question)
    assert await room.holders() == ["Ada", "Bo", "Pia"]


async def test_a_family_that_leaves_together_is_told_that_this_ends_the_game_and_keeps_its_names(room):
    await room.open(room.ada)
    await room.ada.say("guest", name="Pia")
    await room.admin.say("game computer")
    await room.admin.say("game start")
    question = await room.ada.say("leave")
    assert "If you all leave, the game ends" in question
    await room.ada.press("leave:1::", question.message)
    assert "Computer 2" not in room.board.content and "took over" not in room.board.content
    assert await room.holders() == ["Ada", "Pia", "Computer"]


async def test_a_computer_keeps_its_number_when_another_takes_over_an_earlier_seat(room):
    await room.start(room.ada, room.bo, room.cy, computers=["easy"])
    await leave(room.bo)
    await leave(room.ada)
    assert [getattr(it.holder, "number", None) for it in (await room.state()).seats] == [3, 2, None, 1]


async def test_a_title_is_not_for_what_an_earlier_holder_did(room):
    await room.start(room.ada, room.bo, room.cy)
    finder = room.current
    await room.arrange("cape_town", marker="diamond")
    await finder.press("pay")
    await leave(finder)
    await room.admin.press("end", (await room.admin.say("game end")).message)
    assert "The finder" not in room.board.content


async def test_a_rematch_gives_no_head_start_to_whoever_took_a_guests_seat_and_names_a_guest_left_out(room):
    await room.open(room.ada, room.bo)
    await room.ada.say("guest", name="Pia", head_start=True)
    await room.bo.say("guest", name="Pelle")
    await room.admin.say("game start")
    await room.ada.press("leave:1:2", (await room.ada.say("leave")).message)
    await room.admin.press("seat")
    await room.admin.press("end", (await room.admin.say("game end")).message)
    await room.admin.press("rematch")
    for name in ("Di", "Ed", "Flo"):
        await room.add(name).press("join")
    assert "No seat for Pelle" in await room.bo.press("accept") and "Head start" not in room.board.content


async def test_where_members_start_no_games_a_rematch_keeps_its_host_and_any_player_starts_it(room):
    await room.start(room.ada, room.bo, room.cy)
    await room.admin.say("game kick", player=room.cy)
    await room.win()
    assert "taken out of that game" in await room.cy.press("rematch")
    await room.ada.press("rematch")
    assert (
        await room.state()
    ).host_id == room.admin.id and "Any player may press Start" in room.board.content
    assert "taken out of that game" in await room.cy.press("join")
    await room.bo.press("accept")
    assert "Only the game's host" in await room.ada.press_id(f"kick:2:{room.bo.id}")
    await room.bo.press("start")
    assert actions(room.board)


async def test_someone_who_is_kicked_from_a_lobby_cannot_join_it_again(room):
    await room.open(room.ada, room.bo)
    await room.admin.say("game kick", player=room.bo)
    assert "taken out of that game" in await room.bo.press("join")


async def test_a_card_lists_those_who_play_now(hall):
    await play(hall, hall.ada, hall.bo, hall.cy)
    await hall.ada.press("start")
    await leave(hall.bo)
    assert "Bo" not in card(hall).content and "Cy" in card(hall).content


async def test_a_lobby_whose_host_has_left_the_server_can_be_started(hall):
    await play(hall, hall.ada, hall.bo, hall.cy)
    hall.server.remove_member(hall.ada.member)
    await hall.cy.press("start")
    assert (
        await hall.holders() == ["Bo", "Cy"]
        and (await hall.state()).host_id == hall.cy.id
        and actions(hall.board)
    )


async def test_everyone_who_asks_for_a_seat_hears_the_answer_and_no_question_keeps_its_buttons(table):
    await leave(table.ada)
    board, di, ed = table.board, table.add("Di"), table.add("Ed")
    await ed.say("notify", mode="off")
    questions = []
    for person in (table.cy, di, ed):
        await person.press("seat", board)
        questions.append(table.board)
    mark = table.mark
    await table.admin.press(f"consent:1:{di.id}:no", questions[1])
    await table.admin.press(f"consent:1:{table.cy.id}:yes", questions[0])
    assert "said no" in di.dm.content and any(
        "counts in nobody's statistics" in it.content for it in table.cy.dms
    )
    assert table.pings(ed, mark) == 1 and "no longer to be had" in table.messages[-1].content
    assert [it for it in table.messages if it.components] == table.live_boards


async def test_a_seat_cannot_be_retaken_from_a_dm(table):
    gone = table.current
    table.server.remove_member(gone.member)
    await table.wait(13 * HOUR)
    offer = await gone.press_id("act:1:0:walk", gone.dms[0])
    assert "only at the table" in await gone.press("seat", offer.message)
    assert gone.name not in await table.holders()


async def test_after_downtime_a_dm_has_the_new_deadline(table):
    player = table.current
    await table.restart(down_for=2 * DAY)
    await table.wait(MINUTE)
    (deadline,) = [line for line in table.board.content.splitlines() if "<t:" in line]
    assert deadline in player.dm.content


async def test_an_overdue_turn_has_a_button_for_the_others_and_the_story_says_who_pressed(room):
    await room.start(pace="live")
    slow, rival = room.current, room.other
    await room.wait(170)
    assert not any(it.startswith("call-time") for it in buttons(room.board))
    await room.wait(20)
    await rival.press("call-time")
    assert f"so {rival.name} had the computer play the turn" in room.board.content and mentions(
        room.board
    ) == [rival.id]
    assert "Your time ran out" in slow.dm.content


@pytest.fixture
async def busy(room):
    """Someone whose turn it is in a solo game, and not in either of two servers' games."""
    await room.start(pace="live")
    person, room.first = room.other, room.channel
    room.channel = room.server.create_text_channel("other")
    await room.start(pace="live")
    if room.current is person:
        await room.finish_turn()
    await person.say("solo")
    return person


@pytest.mark.parametrize(
    ("command", "options", "games", "outcome"),
    [
        ("goto", {"to": "omdurman/0"}, 3, "I take you to **Omdurman**"),
        ("where", {}, 3, "Still hidden"),
        ("pause", {}, 2, "The clock is stopped"),
        ("leave", {}, 3, "Leave the game?"),
    ],
)
async def test_a_command_in_a_dm_asks_which_game_and_the_answer_carries_it_out(
    room, busy, command, options, games, outcome
):
    saved = room.saved
    question = (await busy.say_in_dm(command, **options)).message
    assert len(labels(question)) == games and room.saved == saved
    chosen = next(it for it, button in buttons(question).items() if button.label == "The Family › #games")
    reply = await busy.press_id(chosen, question)
    assert outcome in reply and "The Family › \\#games" in reply


async def test_a_typed_order_with_a_fare_asks_first_and_offers_the_free_way_too(table):
    player, saved = table.current, table.saved
    question = await player.say("goto", to="Suakin")
    assert "you have 5000 kr" in question and table.saved == saved
    quickest, free, _ = labels(question.message)
    assert quickest == "about 1 turn · 3000 kr" and free.endswith("free")
    await player.press("goto", question.message)
    assert "flew to Suakin" in table.board.content


@pytest.mark.parametrize("part", ["name", "value"])
async def test_a_suggestion_that_names_its_fare_is_not_asked_about(table, part):
    (suggestion,) = await table.current.member.autocomplete(table.channel, "goto", "to", "suak")
    await table.current.say("goto", to=suggestion[part])
    assert "flew to Suakin" in table.board.content


async def test_an_order_whose_marker_has_gone_since_its_menu_was_made_asks_first(table):
    player = table.other
    menu = (await player.press("orders")).message
    await table.arrange("suakin", marker="blank")
    await table.current.press("pay")
    saved = table.saved
    assert (
        "That marker has been turned" in await player.choose("goto", menu, "suakin") and table.saved == saved
    )


async def test_board_in_a_dm_does_not_overlook_a_solo_lobby(table):
    await table.other.say_in_dm("solo", lobby=True)
    await table.other.say_in_dm("board")
    assert any(it.startswith("start:2") for it in buttons(table.other.dm))


async def test_a_game_whose_record_of_messages_is_damaged_gets_a_new_board(table):
    table.sql("UPDATE messages SET wish = CAST(x'ff' AS TEXT)")
    await table.current.press("walk")
    assert table.step > 0 and table.live_boards == table.messages[-1:]
