"""Finding a table, invitations, and what is remembered of solo games."""

import asyncio

import discord
from msgspec.structs import replace
from simcord.backend.models import Overwrite

from engine.rules.house_rules import HouseRule
from tests.bot.room import HOUR, MINUTE, Reply, buttons
from tests.bot.test_members_games import card, hall, play
from tests.rules.positions import with_diamond_found

__all__ = ["hall"]


async def test_play_offers_an_open_table_before_a_new_one_and_the_host_hears_once(hall):
    await hall.ada.say("play")
    offer = (await hall.bo.say("play")).message
    assert [it.label for it in buttons(offer).values()] == ["1 · Join Ada", "Open a new table"]
    assert "You have a seat" in await hall.bo.press("join-there", offer)
    await hall.cy.press("join-there", (await hall.cy.say("play")).message)
    assert len((await hall.engine.tables.view(1)).seats) == 3
    assert ["enough players" in it.content for it in hall.ada.dms] == [True]
    assert "Your game is open" in await hall.admin.press("open-table", (await hall.admin.say("play")).message)
    assert "Your game is open" in await hall.add("Di").say("play", pace="live")


async def test_a_table_that_is_hidden_or_has_begun_is_not_offered_or_joined(room):
    secret = room.server.create_text_channel("secret")
    await room.admin.say("game new", channel=secret)
    offer = (await room.ada.say("play")).message
    assert list(buttons(offer)) == ["join-there:1"]
    room.env.backend.set_overwrite(secret.id, hidden_from(room.ada))
    await room.env.settle()
    assert "no seat for you" in await room.ada.press("join-there", offer)
    assert not buttons((await room.ada.say("play")).message)


def hidden_from(person):
    return Overwrite(target_id=person.id, type=1, allow=0, deny=discord.Permissions(view_channel=True).value)


async def test_an_admin_who_has_not_joined_is_pinged_and_gets_no_dm(room):
    await room.open(room.ada, room.bo)
    await room.wait(HOUR)
    assert room.pings(room.admin) == 1 and room.admin.dms == []


async def invite(room, *people):
    menu = (await room.admin.press("invite")).message
    members = [it.member for it in people]
    return Reply(await room.admin.member.select(menu, members, custom_id=f"invite:{room.game_id}"))


async def test_an_invitation_pings_each_person_once(room):
    await room.open(room.ada)
    assert "host" in await room.ada.press("invite")

    await invite(room, room.ada, room.bo, room.cy)
    assert "Nobody was invited" in await invite(room, room.bo)
    await room.admin.say("board")
    await room.wait(MINUTE)
    assert [room.pings(it) for it in (room.ada, room.bo, room.cy)] == [0, 1, 1]


def at_the_gate(private, now):
    game = with_diamond_found(private.game)
    players = (replace(game.players[0], spot="suakin", money=3000, carries="diamond"), *game.players[1:])
    private.advance_to(replace(game, players=players))


async def test_a_solo_win_against_easy_is_remembered_and_hard_is_offered(room):
    assert "no solo result" in await room.ada.say_in_dm("stats")
    await room.ada.say("solo")

    await room.rig_table(1, at_the_gate)
    await room.ada.say_in_dm("fly", to="home")
    stats = await room.ada.say_in_dm("stats")
    assert "against easy: **1** of 1" in stats and "against hard: **0** of 0" in stats
    await room.ada.press("solo:hard", next(it for it in room.ada.dms if "record:1" in buttons(it)))
    assert {it.holder.level for it in (await room.engine.tables.view(2)).seats[1:]} == {"hard"}


async def test_a_double_tap_on_open_a_new_table_opens_one(hall):
    await hall.ada.say("play")
    offer = (await hall.cy.say("play")).message
    await asyncio.gather(hall.cy.press("open-table", offer), hall.cy.press("open-table", offer))
    assert len(hall.sql("SELECT id FROM games WHERE ending IS NULL")) == 2


async def test_a_second_tap_on_join_does_not_deny_the_seat(hall):
    await hall.ada.say("play")
    offer = (await hall.bo.say("play")).message
    await hall.bo.press("join-there", offer)
    assert "You have a seat" in await hall.bo.press_id("join-there:1", offer)


async def test_a_host_who_was_never_told_hears_of_the_next_second_person(room):
    await room.open(room.ada, room.bo)
    await room.bo.say("leave")
    await room.wait(HOUR)
    await room.cy.say("join", start="cairo")
    await room.wait(HOUR)
    assert room.pings(room.admin) == 1


async def test_a_new_host_hears_of_a_second_person(hall):
    await play(hall, hall.ada, hall.bo)
    await hall.ada.say("leave")
    await hall.cy.press("join", card(hall))
    await hall.wait(HOUR)
    assert (await hall.state()).host_id == hall.bo.id
    assert ["enough players" in it.content for it in hall.bo.dms] == [True]


async def test_people_who_come_and_go_call_the_host_once(room):
    await room.open(room.ada, room.bo)
    for _ in range(2):
        await room.wait(HOUR)
        await room.bo.say("leave")
        await room.bo.say("join", start="cairo")
    await room.wait(HOUR)
    assert room.pings(room.admin) == 1


async def test_a_newcomer_is_not_asked_for_a_rematch(table):
    await table.win()
    await table.admin.press("rematch")
    await invite(table, table.cy)
    await table.wait(MINUTE)
    assert not any(str(table.cy.id) in it and "rematch" in it for it in table.board.content.splitlines())


async def test_try_against_hard_keeps_the_house_rules(room):
    await room.ada.say_in_dm("solo", lobby=True)
    lobby = room.ada.dm
    await room.ada.press("computer:1:easy", (await room.ada.press("more", lobby)).message)

    def with_compass(private, now):
        private.table.house_rules = (HouseRule.COMPASS,)

    await room.rig_table(1, with_compass)
    await room.ada.press("start", lobby)
    assert (await room.engine.tables.view(1)).view.house_rules

    await room.rig_table(1, at_the_gate)
    await room.ada.say_in_dm("fly", to="home")
    await room.ada.press("solo:hard", next(it for it in room.ada.dms if "record:1" in buttons(it)))
    assert HouseRule.COMPASS in (await room.engine.tables.view(2)).view.house_rules


async def test_nobody_is_invited_who_cannot_see_the_channel(room):
    await room.open(room.ada)
    room.env.backend.set_overwrite(room.channel.id, hidden_from(room.cy))
    assert "can't see this channel" in await invite(room, room.cy)
    assert (await invite(room, room.bo, room.cy)).text.split("\n") == [
        f"✉️ Invited: <@{room.bo.id}>",
        f"Not invited, since they can't see this channel: <@{room.cy.id}>",
    ]
    assert (await room.state()).invited == (room.bo.id,)
