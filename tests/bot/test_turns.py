"""What the channel shows as turns are played."""

import discord
import pytest

from tests.bot.room import actions, buttons, mentions
from tests.rules.positions import in_both_editions


def labels(message):
    return [button.label for button in actions(message).values()]


async def test_a_new_board_tells_the_turn_and_the_old_one_shrinks_to_its_story(table):
    player, other = table.current, table.other
    await table.arrange("timbuktu-slave_coast-4", marker="ruby", marker_at="timbuktu", die=4)
    story, mark = table.board.content.partition("\n\n")[0], table.mark
    for action in ("walk", "move:timbuktu", "pay"):
        await player.press(action)
    old, new = table.messages[-2:]
    assert (old.content, old.components) == (f"{story}\n{player.name} found a ruby, worth 5000 kr!", [])
    told = f"**{player.name}** threw 4, walked to Timbuktu and paid 1000 kr: a ruby, +5000 kr!\n\n"
    assert new.content[2:].startswith(told)
    assert "it's your turn. 📍 Cairo · 5000 kr" in new.content
    assert mentions(new) == [other.id]
    assert table.pings(other, mark) == 0 and len(other.dms) == 1
    assert [request.method for request in table.requests(mark) if request.path.startswith(table.path)] == [
        "POST"
    ]


async def test_a_command_moves_the_board_down_without_a_second_ping(table):
    player = table.current
    await table.arrange("darfur", die=3)
    old, mark = table.board, table.mark
    await table.cy.member.send(table.channel, "Good luck!")
    await player.say("walk")
    assert table.messages[-1] == table.board != old and old not in table.messages
    assert table.board.content.startswith(old.content.partition("\n\n")[0])
    assert mentions(table.board) == [player.id] and table.pings(player, mark) == 0


async def test_board_shows_the_whole_map_while_a_destination_is_chosen(table):
    await table.arrange("darfur", die=3)
    await table.current.press("walk")
    close_up = table.download(table.board.attachments[0])
    private = (await table.cy.press("map")).message
    await table.cy.say("board")
    assert table.download(table.board.attachments[0]) == table.download(private.attachments[0]) != close_up


async def test_a_second_click_on_walk_throws_no_second_die(table):
    await table.arrange("darfur")
    walk = actions(table.board)["walk"].custom_id
    await table.current.press_id(walk)
    assert "the game has moved on" in await table.current.press_id(walk)
    assert table.step == 1 and len(table.live_boards) == 1


async def test_buttons_give_their_prices(table):
    await table.arrange("suakin")
    assert [it.label for it in buttons(table.board).values() if hasattr(it, "label")][:6] == [
        "Pay 1000 kr to turn it",
        "Try for it (4, 5 or 6)",
        "Addis Ababa ❓ 3 steps",
        "Darfur ❓ 4 steps",
        "Cape Guardafui ❓ 4 steps · 1000 kr",
        "Fly to Darfur ❓ (3000 kr)",
    ]


async def test_face_down_markers_come_first_and_stand_out(table):
    await table.arrange("sahara-darfur-4", die=4)
    await table.current.press("walk")
    assert labels(table.board) == ["A · Darfur ❓", "B · Sahara ❓"]
    await table.arrange("marrakesh")
    assert labels(table.board) == [
        "A · → Sahara ❓ 1 step left",
        "B · Tangier",
        "C · towards Tunis ❓ 3 steps left",
        "D · towards Dakar ❓ 4 steps left",
    ]


async def test_a_win_a_ringed_dot_and_the_prize_are_flagged(table):
    await table.arrange("atlas_fork", die=6, carries="diamond", diamond_found=True)
    await table.current.press("walk")
    offered = actions(table.board)
    assert offered["move:tangier"].label.endswith("🏆 Tangier wins!")
    assert offered["move:sahara-darfur-2"].label[4:].startswith("⚠️")
    assert offered["move:tangier"].style is discord.ButtonStyle.success
    await table.arrange("walvis_bay", carries=None)
    assert actions(table.board)["move:cape_town"].label[4:] == "Cape Town ❓ 🎁 +5000 kr"


async def test_a_single_destination_is_taken_without_asking(table):
    player = table.current
    await table.arrange("cairo", die=2)
    await player.press("walk")
    assert f"**{player.name}** threw 2 and walked towards Omdurman." in table.board.content
    assert table.current is not player


async def test_roll_asks_privately_which_throw_and_throws_only_then(table):
    player = table.current
    await table.arrange("suakin", die=2)
    question = (await player.say("roll")).message
    assert set(actions(question)) == {"try", "walk", "sail"} and table.step == 0
    await player.press("walk", question)
    assert "threw 🎲 **2**" in table.board.content
    assert table.channel.history(viewer=player.member)[-1] == table.board
    assert question not in table.channel.history(viewer=player.member)


@pytest.mark.parametrize(
    ("edition", "spot", "state", "told"),
    [
        ("swedish", "marrakesh-dakar-4", {}, "threw 🎲 **1**"),
        ("swedish", "dakar~canary_islands~2", {}, "threw 🎲 **1**"),
        ("finnish", "sahara-darfur-2", {"held": True}, "threw 1 to get away: free at last!"),
        ("finnish", "st_helena~gambia_fork~4", {"on_free_voyage": True}, "the free voyage takes you 2 steps"),
    ],
)
async def test_roll_takes_the_one_way_on(room, edition, spot, state, told):
    await room.start(edition=edition)
    await room.arrange(spot, die=1, **state)
    assert (await room.current.say("roll")).text == ""
    assert told in room.board.content


async def test_move_autocompletes_the_buttons_labels_for_the_player_on_turn(table):
    await table.arrange("darfur", die=4)
    await table.current.press("walk")

    async def offered(person, typed):
        choices = await person.member.autocomplete(table.channel, "move", "to", typed)
        return {choice["name"]: choice["value"] for choice in choices}

    everything = await offered(table.current, "")
    assert list(everything.values()) == [it.removeprefix("move:") for it in actions(table.board)]
    assert "G · towards the Sahara ❓ 4 steps left" in everything
    assert "suakin" in (await offered(table.current, "suak")).values()
    assert await offered(table.other, "") == {}
    await table.current.say("move", to=list(everything.values())[-1])
    assert table.step == 2


@pytest.mark.parametrize(
    "typed", ["Lake Victoria", "VICTORIASJON", " viktoriajärvi ", "lake_victoria", "victoria"]
)
async def test_a_place_can_be_typed_in_any_language_case_or_accent(table, typed):
    await table.arrange("suakin")
    await table.current.say("fly", to=typed)
    assert "flew to Lake Victoria for 3000 kr" in table.board.content


@in_both_editions
async def test_the_diamond_a_valid_visa_and_the_win_are_celebrated(room, edition):
    await room.start(edition=edition)
    finder, rival = room.current, room.other
    await room.arrange("sahara", marker="diamond")
    await finder.press("pay")
    assert f"## 💎 {finder.name} has found the diamond!" in room.board.content
    assert f"**{finder.name}** has the diamond: " in room.board.content
    await room.arrange("darfur", marker="visa")
    await rival.press("pay")
    visa = "valid visa" if edition == "swedish" else "horseshoe"
    assert f"{rival.name} has a {visa}, and can win by getting home first!" in room.board.content
    await room.arrange("tangier~tunis~1", die=1)
    await finder.press("sail")
    mark = room.mark
    await finder.press("move:tangier")
    assert f"## 🏆 <@{finder.id}> wins!\nHome to Tangier with the diamond." in room.board.content
    assert room.pings(finder, mark) == 1


async def test_cape_towns_prize_is_told_before_the_robber_takes_it(table):
    player = table.current
    await table.arrange("kabalo", marker="robber", marker_at="cape_town")
    await player.press("fly:cape_town")
    await player.press("pay")
    told = "for 3000 kr, got 5000 kr 🎁 for being the first there and paid 1000 kr: a robber took all"
    assert told in table.board.content


async def test_a_missed_turn_has_its_line(table):
    player, other = table.current, table.other
    await table.arrange("slave_coast", marker="blank")
    await player.press("pay")
    assert f"A fever keeps {player.name} in bed for one turn." in table.board.content
    await table.arrange("cairo", die=1)
    await other.press("walk")
    assert f"**{player.name}** missed a turn." in table.board.content and table.current is other


async def test_hint_is_private_and_can_be_followed(table):
    await table.arrange("cairo-omdurman-1", carries="diamond", diamond_found=True, die=3)
    await table.current.press("walk")
    assert "not your turn" in await table.other.say("hint")
    reply = await table.current.say("hint")
    assert "🏆 Cairo wins!" in reply and table.step == 1
    await table.current.press("move:cairo", reply.message)
    assert table.is_over


async def test_the_rules_come_in_pages_for_the_edition_being_played(room):
    await room.open(edition="finnish")
    first = (await room.ada.press("rules", await room.ada.open_more())).message
    assert "£300" in first.content and "horseshoe" in first.content
    assert "Our rulings" in [button.label for button in buttons(first).values()]
    await room.ada.press("rules:finnish:3", first)
    assert "12 × **blank**" in room.channel.history(viewer=room.ada.member)[-1].content
    assert "£300" in await room.bo.say("rules")
    assert "5000 kr" in await room.bo.say("rules", edition="swedish")
    assert "/solo" in await room.bo.say_in_dm("help")


async def test_a_nickname_never_pings_formats_or_links(room):
    sly = room.add("Sly", nick="@everyone **x** <@1> [a](http://b.se)")
    await room.start(sly, room.bo)
    await room.finish_turn()
    await room.finish_turn()
    for message in [*room.messages, *room.bo.dms]:
        for danger in ("@everyone", "**x**", "<@1>", "[a]", "http://b", "b.se"):
            assert danger not in message.content
    assert "@\u200beveryone \\*\\*x\\*\\*" in "".join(it.content for it in room.messages)
    for post in (request.json for request in room.requests() if request.method == "POST" and request.json):
        assert not post.get("allowed_mentions", {}).get("parse")


async def test_fly_takes_its_own_suggestion_as_typed_text(table):
    (choice,) = await table.current.member.autocomplete(table.channel, "fly", "to", "s")
    await table.current.say("fly", to=choice["name"])
    assert "flew to Suakin" in table.board.content
