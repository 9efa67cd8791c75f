"""No choice is made blind: the words say where each one leads, and only what is true."""

import pytest
from msgspec.structs import replace

from engine import record
from tests.bot.room import actions, buttons
from tests.rules.positions import with_only


def labels(message):
    return [button.label for button in actions(message).values()]


async def test_the_call_says_where_the_player_stands_and_which_marker_is_on_offer(table):
    await table.arrange("cairo-omdurman-1", die=4)
    assert "it's your turn. 📍 1 step from Cairo · 5000 kr\n" in table.board.content
    assert next(iter(buttons(table.board).values())).label == "Omdurman ❓ 3 steps"
    await table.current.press("walk")
    await table.current.press("move:omdurman")
    assert "do you want to turn the marker at Omdurman?" in table.board.content


async def test_what_a_label_has_no_room_for_stands_above_the_buttons(table):
    await table.arrange("st_helena", money=0)
    assert "\n-# ⚓ Miss a turn, then sail free\n" in table.board.content


async def test_walking_away_from_a_worked_passage_is_warned_of(table):
    await table.arrange("suakin", money=0, has_passage=True)
    assert actions(table.board)["walk"].label.startswith("⚠️ loses passage")
    assert "⚠️" not in actions(table.board)["sail"].label


async def test_a_runner_sees_how_far_home_is_and_the_best_stop_comes_first(table):
    await table.arrange("darfur", carries="diamond", diamond_found=True, die=4, money=0)
    assert "has the diamond: about 3 turns from Cairo\nVisas left: 8" in table.board.content
    await table.current.press("walk")
    assert labels(table.board)[0] == "A · towards Cairo 🏠 3 steps left"


async def test_a_flight_that_wins_comes_first_of_all(table):
    await table.arrange("suakin", carries="diamond", diamond_found=True)
    assert next(iter(buttons(table.board).values())).label == "🏆 Fly to Cairo (3000 kr)"


async def test_where_gives_the_board_in_words_on_or_off_turn_and_the_signs_are_a_tap_away(table):
    player, other = table.current, table.other
    await table.arrange("suakin")
    reply = await player.say("where")
    for words in (
        f"**{player.name}** is at Suakin, with 5000 kr",
        "- Suakin: you stand on it",
        "- Addis Ababa: by road, 3 steps, about 1 turn, free",
        "- Cape Guardafui: by sea, 4 steps, about 2 turns, 1000 kr",
        "- Darfur: by air, about 1 turn, 3000 kr",
        "about 1 turn from Cairo",
        f"- **{other.name}** is at Cairo",
        "the diamond, 2 rubies, 3 emeralds, 6 topazes, 6 blanks, 4 robbers and 8 visas",
    ):
        assert words in reply
    assert "- Omdurman: by road, 4 steps, about 2 turns, free" in await other.press("where")
    assert "The players" in await table.cy.say("where")
    assert "**robber**" in await table.cy.press("signs")


@pytest.mark.parametrize("by_button", [True, False])
async def test_undo_takes_back_a_flight_with_its_fare_and_prize_and_old_buttons_stay_dead(table, by_button):
    player = table.current
    await table.arrange("kabalo")
    before, old_flight = labels(table.board), actions(table.board)["fly:cape_town"].custom_id
    await player.press("fly:cape_town")
    old_pay = actions(table.board)["pay"].custom_id
    await table.restart()
    assert f"Only {player.name} can" in await table.other.say("undo")
    await (player.press("undo") if by_button else player.say("undo"))
    assert labels(table.board) == before and "Kabalo ❓ · 5000 kr" in table.board.content
    assert "flew" not in table.board.content and not any(it.startswith("undo") for it in buttons(table.board))
    for old in (old_flight, old_pay):
        assert "It is your turn" in await player.press_id(old)
    assert "nothing to undo" in await player.say("undo")


async def test_undo_keeps_the_throw_and_the_record_has_only_what_was_finally_played(table):
    while not any(it.startswith("undo") for it in buttons(table.board)):
        await table.current.press(next(iter(actions(table.board))))
    undone = (await table.engine.history.log(1))[-1].action
    await table.current.press("undo")
    instead = next(it for it in actions(table.board) if it != undone)
    await table.current.press(instead)
    await table.admin.press("end", (await table.admin.say("game end")).message)
    game = record.read((await table.engine.history.record(1)).decode())
    record.verify(game)
    assert game.steps[-1].action == instead and len(game.steps) == table.step - 2


async def test_nothing_is_undone_once_a_die_is_thrown_or_the_turn_is_over(table):
    player = table.current
    await table.arrange("darfur", die=4)
    await player.press("walk")
    assert "nothing to undo" in await player.say("undo")
    await player.press("move:omdurman")
    await player.press("try")
    assert "nothing to undo" in await player.say("undo")


@pytest.mark.parametrize(
    ("spot", "die", "text", "action"),
    [
        ("darfur", 2, "towards Sahara", "move:sahara-darfur-6"),
        ("sahara", 6, "mot Darfur, 2 kvar", "move:sahara-darfur-6"),
        ("omdurman", 5, "Kairoon", "move:cairo"),
        ("omdurman", 5, "kairo", "move:cairo"),
    ],
)
async def test_whatever_a_button_says_can_be_typed(table, spot, die, text, action):
    await table.arrange(spot, die=die)
    await table.current.press("walk")
    await table.current.say("move", to=text)
    assert (await table.engine.history.log(1))[-1].action == action


async def test_a_guess_asks_instead_of_spending(table):
    player = table.current
    await table.arrange("cape_town")
    for text in ("l", "st", "not Kabalo", ""):
        assert "fly:kabalo" in actions((await player.say("fly", to=text)).message)
    await table.arrange("darfur", die=4)
    await player.press("walk")
    for text in ("ä", "1", "Z · Walvis Bay"):
        assert actions((await player.say("move", to=text)).message).keys() == actions(table.board).keys()
    assert table.step == 1


async def test_a_refusal_advises_only_what_is_legal_now(room):
    await room.open(room.ada, room.bo)
    assert "/join" not in await room.ada.say("roll") and "/join" in await room.cy.say("roll")
    await room.admin.say("game start")
    await room.arrange("dakar~canary_islands~2")
    reply = await room.current.say("fly", to="Cairo")
    assert "`/sail`" in reply and "/walk" not in reply and list(actions(reply.message)) == ["sail"]


async def test_with_no_visa_left_the_diamond_promises_none(table):
    def without_visas(game):
        game = with_only(game, sahara="diamond", darfur="ruby")
        return replace(
            game, turned={place: replace(it, void=it.marker == "visa") for place, it in game.turned.items()}
        )

    await table.rig(without_visas)
    await table.arrange("sahara")
    await table.current.press("pay")
    assert "The race home is on." in table.board.content and "can win it too" not in table.board.content


async def test_the_diamonds_carrier_is_not_congratulated_on_a_visa(table):
    await table.arrange("sahara", marker="visa", carries="diamond", diamond_found=True)
    await table.current.press("pay")
    assert "one fewer for the others" in table.board.content and "valid visa" not in table.board.content


async def test_a_finnish_arrival_without_money_is_explained(room):
    await room.start(edition="finnish", language="en")
    await room.arrange("sahara-darfur-1", money=0, die=1)
    await room.current.press("walk")
    await room.current.press("move:sahara")
    assert "no money for the marker, but it can be tried for next turn" in room.board.content


async def test_the_last_person_to_leave_is_warned_of_the_loss_and_nobody_takes_over(room):
    await room.start(room.ada, computers=["easy"])
    question = await room.ada.say("leave")
    assert "counts as a loss" in question
    await room.ada.press("leave", question.message)
    assert "Ada left.\n" in room.board.content and "took over" not in room.board.content


async def test_a_lobby_that_never_began_publishes_no_secret(room):
    await room.open(room.ada)
    await room.admin.press("end", (await room.admin.say("game end")).message)
    assert room.sql("SELECT secret FROM games")[0][0].hex() not in room.messages[-1].content


async def test_a_replay_says_which_game_it_shows(table):
    winner = await table.win()
    assert f"of Ada and Bo, which {winner.name} won · <t:" in table.messages[-1].content
