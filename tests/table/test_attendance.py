"""An account is here or absent, with all its guests, and every way of coming back does the same."""

from functools import partial

import pytest
from msgspec.structs import replace

from engine.rules.editions import Marker
from engine.table import attendance, lobby, play
from engine.table.intents import Roll
from engine.table.model import Pace
from engine.table.orders import Shown, Then
from engine.timings import DAY, MINUTE
from tests.rules.positions import with_only


async def time_out_twice(club, person):
    while not (await club.table()).is_absent(person.user_id):
        if await club.current() == person:
            await club.wait(DAY)
        else:
            await club.finish_turn()


async def test_a_keeper_of_three_is_absent_with_all_of_them_after_two_timeouts(club):
    await club.open(club.ada, club.bo, pace=Pace.DAILY)
    for name in ("Pia", "Pelle", "Per"):
        await club.ask(club.ada, lobby.add_guest, name, None, head_start=False)
    await club.ask(club.mum, lobby.start)
    began = club.time
    await time_out_twice(club, club.ada)
    await club.finish_turn()
    assert club.time - began == 2 * DAY and await club.current() == club.bo


@pytest.mark.parametrize("way", ["button", "command", "order", "away 0"])
@pytest.mark.parametrize("absence", ["timeouts", "away"])
async def test_every_way_of_coming_back_ends_every_absence(club, way, absence):
    await club.start(pace=Pace.DAILY)
    await (time_out_twice(club, club.ada) if absence == "timeouts" else club.engine.accounts.go_away(2, 7))
    if way == "away 0":
        await club.engine.accounts.come_back(2)
    else:
        order = (play.give_order, "cape_town", Then.ASK, Shown(9000, False))
        await club.ask(
            club.ada, *{"button": [attendance.come_back], "command": [play.act, Roll()], "order": order}[way]
        )
    table = await club.table(club.ada)
    assert not table.is_absent(2) and (table.attendance[2].timeouts, table.account.away_until) == (0, 0)


async def test_timeouts_count_at_their_own_table_and_being_away_at_all(club):
    await club.start(pace=Pace.DAILY)
    await time_out_twice(club, club.ada)
    mum, ada, bo = (replace(it, channel_id=11) for it in (club.mum, club.ada, club.bo))
    await club.engine.accounts.go_away(3, 7)
    second = (await club.engine.lobbies.open(mum, pace=Pace.DAILY)).table
    for person in (ada, bo):
        await club.tables.change(person, partial(lobby.join, start="cairo"))
    first = await club.table()
    assert (
        first.is_absent(2) and not first.is_absent(3) and not (await club.tables.view(second.id)).is_absent(2)
    )


async def test_starting_a_game_ends_being_away_but_a_solo_move_does_not(club):
    await club.open(club.mum, club.bo)
    await club.engine.accounts.go_away(1, 7)
    alone = replace(club.mum, guild_id=None, channel_id=99)
    solo = (await club.engine.lobbies.open_solo(alone, None, "easy")).table
    assert (
        await club.tables.change(alone, partial(play.act, intent=solo.view.legal_actions[0]))
    ).table.account.away_until
    assert not (await club.ask(club.mum, lobby.start)).table.is_absent(1)


async def test_a_cancelled_order_is_not_played_though_everyone_was_away(club):
    await club.start()
    player, rival = await club.other(), await club.current()
    await club.ask(player, play.give_order, "cape_town", Then.TRY, Shown(0, True))
    for person in (player, rival):
        await club.engine.accounts.go_away(person.user_id, 7)
    table = (await club.ask(player, play.cancel_order)).table
    assert table.waits_for(player.user_id) and not any(it.by_order for it in await club.engine.history.log(1))


async def test_a_game_goes_on_when_someone_who_played_out_is_back_and_the_other_is_away(club):
    await club.start()
    hopeless, runner = await club.current(), await club.other()
    number = (await club.table()).seat_of(runner.user_id)
    await club.arrange(
        lambda game: with_only(game, darfur="ruby"), number=number, spot="cape_town", carries=Marker.DIAMOND
    )
    await club.ask(hopeless, play.play_out)
    await club.engine.accounts.go_away(runner.user_id, 7)
    assert (await club.table()).is_waiting
    await club.ask(hopeless, attendance.come_back)
    table = await club.table()
    assert table.waits_for(hopeless.user_id) and table.deadline == club.time + 10 * MINUTE


async def test_a_move_from_a_dm_keeps_the_name_that_the_server_knows(club):
    table = await club.start()
    player = await club.current()
    in_dm = replace(player, name="globalname", guild_id=None, channel_id=99)
    after = (await club.ask(in_dm, play.act, table.view.legal_actions[0])).table
    assert after.seats[table.view.seat].holder.name == player.name
