"""A result is the person's own, and ranked means fair."""

from contextlib import nullcontext

import pytest

from engine.rules.actions import PAY, WALK, Action
from engine.rules.editions import Marker
from engine.table import clock, lobby, play, seats
from engine.table.model import Ending, Pace
from engine.table.refusals import RefusalError
from engine.table.seats import Stakes
from engine.timings import DAY, MINUTE
from tests.rules.positions import with_diamond_found, with_marker

LOSS, WIN, UNRANKED_WIN = (1, 0, 1, 0), (1, 1, 1, 1), (1, 1, 0, 0)


async def win(club, player):
    await club.until_turn_of(player)
    await club.arrange(with_diamond_found, spot="cairo-omdurman-1", carries=Marker.DIAMOND, die=1)
    await club.ask(player, play.act, WALK)
    await club.ask(player, play.act, Action.parse("move:cairo"))


@pytest.mark.parametrize(
    ("own", "stood_in", "counts"), [(0, 1, False), (1, 2, False), (1, 1, True), (2, 1, True)]
)
async def test_a_seat_counts_only_if_its_person_played_half_of_it(club, own, stood_in, counts):
    await club.start()
    player, rival = await club.current(), await club.other()
    for turn in range(own + stood_in):
        await club.until_turn_of(player)
        await (club.finish_turn() if turn < own else club.wait(10 * MINUTE))
    await win(club, rival)
    assert await club.totals() == ({rival.name: WIN, player.name: LOSS} if counts else {rival.name: WIN})


async def test_the_computers_win_for_someone_who_is_away_is_no_medal_and_still_the_others_loss(club):
    await club.start()
    await club.finish_turn()
    player, rival = await club.current(), await club.other()
    await club.arrange(with_diamond_found, spot="cairo-omdurman-1", carries=Marker.DIAMOND)
    await club.engine.accounts.go_away(player.user_id, 7)
    assert await club.totals() == {rival.name: LOSS}


async def test_leaving_is_a_loss_however_little_one_has_played(club):
    await club.start()
    await club.engine.accounts.go_away(2, 7)
    await club.finish_turn()
    await club.ask(club.ada, seats.leave, Stakes.LOSS)
    assert await club.totals() == {"Ada": LOSS}


async def test_a_guest_makes_a_game_unranked(club):
    await club.open(club.ada, club.bo)
    await club.ask(club.ada, lobby.add_guest, "Pia", None, head_start=False)
    assert not (await club.ask(club.mum, lobby.start)).table.ranked


async def test_kicking_one_of_two_rivals_costs_the_ranked_win_and_changes_nobody_elses_result(club):
    await club.start(club.mum, club.ada, club.bo)
    await club.ask(club.mum, seats.kick, club.ada.user_id, is_warned=True)
    await win(club, club.mum)
    assert await club.totals() == {"Mum": UNRANKED_WIN, "Bo": LOSS}


async def test_an_admin_who_plays_but_is_not_the_host_is_held_to_that_too(club):
    await club.open(club.ada, club.mum, host=club.ada)
    await club.ask(club.ada, lobby.start)
    await club.ask(club.mum, seats.kick, club.ada.user_id, is_warned=True)
    await win(club, club.mum)
    assert await club.totals() == {"Mum": UNRANKED_WIN}


async def test_kicking_someone_who_is_absent_costs_the_same(club):
    await club.start(club.mum, club.ada)
    await club.engine.accounts.go_away(2, 7)
    with pytest.raises(RefusalError, match="unconfirmed"):
        await club.ask(club.mum, seats.kick, club.ada.user_id)
    await club.ask(club.mum, seats.kick, club.ada.user_id, is_warned=True)
    await win(club, club.mum)
    assert await club.totals() == {"Mum": UNRANKED_WIN}


async def test_a_turn_that_someone_else_skips_is_the_players_own(club):
    await club.start()
    player, rival = await club.current(), await club.other()
    for _ in range(3):
        await club.until_turn_of(player)
        await club.ask(club.mum, clock.skip)
    await win(club, rival)
    assert await club.totals() == {rival.name: WIN, player.name: LOSS}


async def test_skipping_ones_own_turns_is_not_playing(club):
    await club.start(club.mum, club.ada)
    await club.until_turn_of(club.mum)
    await club.ask(club.mum, clock.skip)
    await win(club, club.ada)
    assert await club.totals() == {"Ada": WIN}


@pytest.mark.parametrize(
    "power",
    [(clock.skip,), (seats.kick, 3), (seats.stop, Stakes.END_AND_LOSS), (clock.set_pace, Pace.LIVE)],
    ids=["skip", "kick", "end", "shorten"],
)
@pytest.mark.parametrize("is_ranked", [True, False])
async def test_a_ranked_games_host_is_a_player_like_any_other(club, power, is_ranked):
    await club.open(club.ada, club.bo, host=club.ada, pace=Pace.DAILY)
    await club.ask(club.ada, lobby.set_head_starts, {0: not is_ranked})
    await club.ask(club.ada, lobby.start)
    before = await club.table()
    with pytest.raises(RefusalError, match="not_referee") if is_ranked else nullcontext():
        await club.ask(club.ada, *power)
    assert (await club.table() == before) == is_ranked


async def test_a_game_stops_when_all_who_are_there_agree_and_counts_for_nothing(club):
    await club.start(club.ada, club.bo, club.cy)
    await club.engine.accounts.go_away(club.cy.user_id, 7)
    assert (await club.ask(club.ada, seats.agree_to_stop, Stakes.END)).table.yet_to_agree == [club.bo.user_id]
    assert (await club.ask(club.bo, seats.agree_to_stop, Stakes.END)).table.ending is Ending.AGREED
    assert await club.totals() == {}


@pytest.mark.parametrize("how", ["turned down", "two rounds", "the diamond"])
async def test_an_old_yes_stops_no_game(club, how):
    await club.start()
    await club.ask(club.ada, seats.agree_to_stop, Stakes.END)
    if how == "turned down":
        await club.ask(club.bo, seats.play_on)
    elif how == "two rounds":
        for _ in range(5):
            await club.ask(club.mum, clock.skip)
    else:
        await club.arrange(lambda game: with_marker(game, "darfur", "diamond"), spot="darfur")
        await club.ask(await club.current(), play.act, PAY)
    table = (await club.ask(club.bo, seats.agree_to_stop, Stakes.END)).table
    assert (table.ending, table.stoppers) == (None, [club.bo.user_id])


async def test_a_kicker_cannot_stop_for_free(club):
    await club.start(club.mum, club.ada)
    await club.ask(club.mum, seats.kick, club.ada.user_id, is_warned=True)
    with pytest.raises(RefusalError, match="unconfirmed"):
        await club.ask(club.mum, seats.agree_to_stop, Stakes.END)
    await club.ask(club.mum, seats.agree_to_stop, Stakes.END_AND_LOSS)
    assert await club.totals() == {"Mum": LOSS}


@pytest.mark.parametrize("how", ["ended", "idle"])
async def test_a_kicker_whose_game_gets_no_winner_takes_a_loss(club, how):
    await club.start(club.mum, club.ada, pace=Pace.NONE)
    await club.ask(club.mum, seats.kick, club.ada.user_id, is_warned=True)
    if how == "ended":
        with pytest.raises(RefusalError, match="unconfirmed"):
            await club.ask(club.mum, seats.stop, Stakes.END)
        await club.ask(club.mum, seats.stop, Stakes.END_AND_LOSS)
    else:
        await club.wait(31 * DAY)
    assert await club.totals() == {"Mum": LOSS}
