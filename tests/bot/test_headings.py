"""A turn in one tap: in the channel, from a DM and in the daily."""

import pytest

from tests.bot.room import actions, buttons, offered
from tests.bot.test_daily import screen


def headings(message):
    return offered(message, "go")


async def head(person, heading, message=None):
    message = message or person.room.board
    return await person.press_id(headings(message)[heading].custom_id, message)


async def test_one_tap_throws_and_moves_and_the_story_tells_the_throw(table):
    player, other = table.current, table.other
    await table.arrange("cairo", die=2)
    assert headings(table.board)["sail:suakin"].label == "Suakin ❓ 4 steps · 1000 kr"
    assert f"Next: {'🟦' if other is table.ada else '🔶'} {other.name}" in table.board.content
    assert {"walk", "sail", "fly:suakin"} == set(actions(table.board))

    await head(player, "sail:suakin")

    assert "bought a ticket for 1000 kr, threw 2 and sailed towards Suakin" in table.board.content
    assert table.current is other and len(table.live_boards) == 1


async def test_a_real_choice_is_asked_about_even_after_a_restart(table):
    await table.arrange("omdurman-darfur-2", die=3)
    await head(table.current, "walk:omdurman")
    await table.restart()
    await table.current.say("board")

    shown = [it.label for custom_id, it in buttons(table.board).items() if custom_id.startswith("act:")]
    assert shown == ["A · Omdurman ❓", "B · Bahr el Ghazal ❓", "C · Darfur ❓"]
    assert len(actions(table.board)) > len(shown)


async def test_undo_offers_all_of_the_throws_destinations(table):
    player = table.current
    await table.arrange("tangier", die=1)
    await head(player, "walk:marrakesh")
    await player.press("undo")

    shown = {it.split(":", 3)[3] for it in buttons(table.board) if it.startswith("act:")}
    assert shown == {"move:atlas_fork", "move:tangier-tunis-1"}


async def test_a_far_heading_from_the_menu_is_first_on_the_next_turn(table):
    player = table.current
    await table.arrange("cairo", die=1)
    await player.choose("actions:", table.board, f"go:{table.game_id}:{table.step}:walk:tripoli")
    await table.finish_turn()

    assert next(iter(buttons(table.board))).endswith(":walk:tripoli")


async def test_a_heading_that_is_not_on_offer_spends_nothing(table):
    saved = table.saved
    assert "not one of the headings" in await table.current.press_id("go:1:0:fly:suakin")
    assert table.saved == saved


async def test_the_hint_names_a_heading_and_its_button_takes_it(table):
    player = table.current
    reply = await player.say("hint")
    assert "head for **Omdurman ❓ 4 steps**" in reply
    await head(player, "walk:omdurman", reply.message)
    assert "threw" in table.board.content


async def test_a_worthless_visa_is_explained_once(table):
    stories = []
    for place in ("tunis", "dakar"):
        await table.arrange(place, marker="visa")
        await table.current.press("pay")
        stories.append(table.board.content)
    assert "worthless" in stories[0] and "a visa, too early." in stories[1] and "worthless" not in stories[1]


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_whole_game_by_the_first_button_alone(room, in_dm):
    await room.start(room.ada, computers=["easy"] * 3)
    await (room.ada.say_in_dm if in_dm else room.ada.say)("board")
    for _ in range(200):
        if room.is_over:
            break
        message = room.ada.dm if in_dm else room.board
        first = next(iter(buttons(message)))
        assert first.startswith(("go:", "act:"))
        await room.ada.press_id(first, message)
        await room.wait(1)
    assert "wins!" in room.board.content


async def test_the_daily_has_headings_and_remembers_the_last(room):
    await room.ada.say("daily")
    await head(room.ada, heading := next(iter(headings(screen(room, room.ada)))), screen(room, room.ada))
    assert "threw" in screen(room, room.ada).content
    assert room.sql("SELECT actions FROM attempts")[0][0].startswith(heading.replace(":", "@"))


async def test_an_unknown_option_of_the_menu_leaves_the_board_alive(table):
    await table.current.press_id("actions:1:0", component_type=3, values=["went:1:0"])
    assert len(table.live_boards) == 1
