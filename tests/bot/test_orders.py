"""Orders: saying where to go, and having the bot take one's turns."""

import pytest
from msgspec.structs import replace

from engine import record
from tests.bot.room import DAY, actions, buttons, mentions
from tests.rules.positions import with_only


async def saved_order(room, person):
    return next(iter((await room.state(person)).orders.values()), None)


async def put(room, person, **player):
    """Change a player who is not on turn."""
    number = (await room.state()).seat_of(person.id)

    def change(game):
        players = list(game.players)
        players[number] = replace(players[number], **player)
        return replace(game, players=tuple(players))

    await room.rig(change)


async def order(person, to, **options):
    """Type an order, and agree to its fare if it has one."""
    reply = await person.say("goto", to=to, **options)
    return await person.press("goto", reply.message) if "Shall I take you?" in reply else reply


async def test_to_suggests_the_markers_quickest_first_then_any_place_and_for_a_runner_the_homes(table):
    async def suggested(typed=""):
        return [
            it["name"] for it in await table.other.member.autocomplete(table.channel, "goto", "to", typed)
        ]

    names = await suggested()
    assert names[:2] == ["Suakin ❓ · about 1 turn · 3000 kr", "Omdurman ❓ · about 2 turns · free"]
    assert len(names) == 25 and [it.split(" · ")[0] for it in await suggested("tang")] == ["Tangier 🏠"]
    await put(table, table.other, spot="darfur", carries="visa")
    assert [it.split(" · ")[0] for it in await suggested()] == ["Cairo 🏠", "Tangier 🏠"]


async def test_an_order_given_off_turn_is_private_until_played_and_then_pings_nobody(table):
    first, second = table.current, table.other
    board, mark = table.board, table.mark
    assert "I take you to **Cape Town**" in await order(second, "Kapstaden", then="pay")
    assert table.requests(mark) == [] and "Cape Town" not in await first.say("where")
    assert "🎯 Cape Town" in await second.say("games")
    await table.restart()
    await table.finish_turn()
    told = table.board.content.partition("\n\n")[0].splitlines()
    assert not told[0].endswith("🎯") and f"**{second.name}**" in told[-1] and told[-1].endswith("🎯")
    assert table.messages[-2].id == board.id and mentions(table.board) == [first.id]
    assert table.pings(second, mark) == 0 and second.dms == []


async def test_by_default_the_player_is_asked_on_arrival_and_for_the_next_order(table):
    second = table.other
    await second.choose("goto", (await second.press("orders")).message, "suakin")
    await table.finish_turn()
    (dm,) = second.dms
    assert "You have reached Suakin" in dm.content and set(actions(dm)) == {"pay", "try", "pass"}
    assert any(it.startswith("goto") for it in buttons(dm)) and table.current is second


async def test_an_order_can_be_seen_changed_and_cancelled(table):
    second = table.other
    await order(second, "omdurman")
    panel = (await second.press("orders")).message
    panel = (await second.press("then:1:1:try", panel)).message
    assert "I try for it" in panel.content
    panel = (await second.choose("goto", panel, "darfur")).message
    assert ((given := await saved_order(table, second)).to, given.then) == ("darfur", "try")
    await second.press("cancel-order", panel)
    await table.finish_turn()
    assert table.current is second


async def test_a_menu_spends_no_more_than_the_fare_that_it_showed(table):
    second = table.other
    menu = (await second.press("orders")).message
    await put(table, second, spot="st_helena")
    assert "has a fare" in await second.choose("goto", menu, "omdurman/0")
    assert "already there" in await second.say("goto", to="St Helena")
    assert "can't tell which place" in await second.say("goto", to="Cape")
    assert await saved_order(table, second) is None


async def test_an_order_that_is_done_asks_for_the_next_at_once_even_off_turn(table):
    second = table.other
    await order(second, "suakin", then="pay")
    await table.finish_turn()
    assert table.current is not second and "You have reached Suakin" in second.dm.content
    await second.choose("goto", second.dm, "addis_ababa")
    assert (await saved_order(table, second)).to == "addis_ababa"


@pytest.mark.parametrize(
    ("goal", "marker", "reason"),
    [("sahara", "blank", "someone else has turned that marker"), ("kabalo", "diamond", "has been found")],
)
async def test_what_another_player_turns_can_end_an_order(room, goal, marker, reason):
    await room.start(room.ada, room.bo, room.cy)
    first = room.current
    last = next(it for it in (room.ada, room.bo, room.cy) if it is not first)
    await order(last, goal)
    await room.arrange("sahara", marker=marker)
    await first.press("pay")
    assert reason in last.dm.content and await saved_order(room, last) is None


async def test_a_theft_ends_an_order(room):
    await room.open(room.ada, room.bo)
    await room.admin.say("game rules", stealing=True)
    await room.admin.say("game start")
    thief, carrier = room.current, room.other
    await put(room, carrier, spot="cairo-omdurman-2", carries="diamond")
    await room.arrange("cairo", diamond_found=True, die=2)
    await order(carrier, "cairo")
    await thief.press("walk")
    assert f"## 💎 {thief.name} has stolen the diamond from {carrier.name}!" in room.board.content
    assert "the diamond has changed hands" in carrier.dm.content


async def test_a_robber_along_the_way_ends_an_order_whose_fare_is_gone(room):
    await room.start()
    player = room.current
    await room.arrange("cairo", marker="robber", marker_at="suakin", money=20000)
    await order(player, "lake_victoria", then="pay")
    assert "a robber took all their money" in room.board.content
    assert "can no longer be made for the fare" in player.dm.content
    assert await saved_order(room, player) is None


async def test_choosing_a_way_by_hand_cancels_an_order_but_answering_about_a_marker_does_not(table):
    player = table.current
    await table.arrange("cairo", money=20000)
    await order(player, "lake_victoria")
    assert "turn the marker at Suakin?" in table.board.content
    await player.press("undo")
    assert await saved_order(table, player) is None
    await order(player, "lake_victoria")
    await player.press("pass")
    assert (await saved_order(table, player)).fare_left == 3000


async def test_a_whole_game_is_played_by_orders_alone_and_its_record_holds_plain_actions(table):
    for round_ in range(200):
        if round_ % 5 == 2:
            await table.restart()
        for person in (table.ada, table.bo):
            if not table.is_over and await saved_order(table, person) is None:
                best, *_ = await person.member.autocomplete(table.channel, "goto", "to", "")
                await person.say_in_dm("goto", to=best["name"], then="pay")
        if table.is_over:
            break
    assert "wins!" in table.board.content
    record.verify(record.read((await table.engine.history.record(1)).decode()))
    assert all(it.by_order and not it.note for it in (await table.engine.history.log(1))[1:])


async def test_a_solo_game_takes_orders_and_its_board_says_why_one_ended(room):
    await room.ada.say("solo")
    await room.ada.say_in_dm("goto", to="omdurman/0", then="try")
    assert "🎯 **You have reached Omdurman.**" in room.ada.dm.content


async def test_a_player_who_cannot_win_is_told_and_one_tap_has_the_computer_play_on(table):
    hopeless, runner = table.current, table.other
    assert "can still win" in await hopeless.press_id("play-out:1")
    await table.rig(lambda game: with_only(game, darfur="ruby"))
    await put(table, runner, spot="cape_town", carries="diamond")
    await table.arrange("sahara")
    assert "You can no longer win" in table.board.content
    await hopeless.press("play-out")
    await table.finish_turn()
    assert table.current is runner and table.sql("SELECT * FROM statistics") == []
    await table.wait(3 * DAY)
    assert "the game waits" in table.board.content
    await table.arrange("cairo-omdurman-1")
    await runner.press("walk")
    await runner.press("move:cairo")
    assert "wins!" in hopeless.dm.content and "Games: **1**" in await hopeless.say("stats")


async def test_a_theft_ends_the_carriers_order_and_cannot_be_undone(room):
    await room.open(room.ada, room.bo)
    await room.admin.say("game rules", stealing=True)
    await room.admin.say("game start")
    thief, carrier = room.current, room.other
    await put(room, carrier, spot="suakin", carries="diamond")
    await room.arrange("cairo", marker="blank", marker_at="suakin", diamond_found=True)
    await order(carrier, "cairo")
    await thief.press("fly:suakin")
    assert "a theft can't be undone" in await thief.say("undo")
    assert f"**{thief.name}** has the diamond" in room.board.content and not await saved_order(room, carrier)


async def test_an_order_that_ends_on_ones_own_turn_brings_a_dm_that_can_be_played(table):
    player = table.current
    await order(player, "suakin")
    assert "You have reached Suakin" in player.dm.content and "pay" in actions(player.dm)


async def test_asked_which_game_an_order_keeps_its_place(table):
    second = table.other
    table.channel = table.server.create_text_channel("other")
    await table.start()
    if table.current is second:
        await table.finish_turn()
    question = await second.press("goto:2", (await second.say_in_dm("goto", to="Kabalo", then="try")).message)
    assert "\\#other" in await second.press("goto:2", question.message)
    assert ((given := await saved_order(table, second)).to, given.then) == ("kabalo", "try")
