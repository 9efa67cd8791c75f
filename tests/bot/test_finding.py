"""Finding a table, invitations, and what is remembered of solo games."""

import discord
from msgspec.structs import replace
from simcord.backend.models import Overwrite

from tests.bot.room import HOUR, MINUTE, Reply, buttons
from tests.bot.test_members_games import hall
from tests.rules.positions import with_diamond_found

__all__ = ["hall"]


async def test_play_offers_an_open_table_before_a_new_one_and_the_host_hears_once(hall):
    await hall.ada.say("play")
    offer = (await hall.bo.say("play")).message
    assert [it.label for it in buttons(offer).values()] == ["1 · Join Ada", "Open a new table"]
    assert "You have a seat" in await hall.bo.press("join-there", offer)
    await hall.cy.press("join-there", (await hall.cy.say("play")).message)
    assert len((await hall.engine.tables.view(1)).seats) == 3
    assert ["Two people" in it.content for it in hall.ada.dms] == [True]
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


async def test_an_invitation_pings_each_person_once(room):
    await room.open(room.ada)
    assert "host" in await room.ada.press("ask-invite")

    async def invite(*people):
        menu = (await room.admin.press("ask-invite")).message
        return Reply(await room.admin.member.select(menu, [it.member for it in people], custom_id="invite:1"))

    await invite(room.ada, room.bo, room.cy)
    assert "Nobody was invited" in await invite(room.bo)
    await room.admin.say("board")
    await room.wait(MINUTE)
    assert [room.pings(it) for it in (room.ada, room.bo, room.cy)] == [0, 1, 1]


async def test_a_solo_win_against_easy_is_remembered_and_hard_is_offered(room):
    assert "no solo game" in await room.ada.say_in_dm("stats")
    await room.ada.say("solo")

    def at_the_gate(private, now):
        game = with_diamond_found(private.game)
        players = (replace(game.players[0], spot="suakin", money=3000, carries="diamond"), *game.players[1:])
        private.advance_to(replace(game, players=players))

    await room.engine.tables.change_unasked(1, at_the_gate)
    await room.ada.say_in_dm("fly", to="home")
    stats = await room.ada.say_in_dm("stats")
    assert "against easy: **1** of 1" in stats and "against hard: **0** of 0" in stats
    await room.ada.press("solo:hard", next(it for it in room.ada.dms if "record:1" in buttons(it)))
    assert {it.holder.level for it in (await room.engine.tables.view(2)).seats[1:]} == {"hard"}
