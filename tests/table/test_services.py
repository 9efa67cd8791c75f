"""The guards of the table logic, each tested where it stands."""

import pickle

import pytest
from msgspec.structs import replace

from engine.errors import StoreError
from engine.rules.actions import WALK
from engine.store.games import Snapshot
from engine.table import turns
from engine.table.model import Pace
from engine.table.refusals import RefusalError
from engine.timings import MINUTE
from tests.bot.room import HOUR


async def test_a_public_table_has_the_secret_only_once_the_game_is_over(club):
    running = await club.start()
    secret = (await club.engine.repository.load(1)).secret
    for table in (running, await club.tables.find(club.ada), *await club.engine.accounts.games_of(2)):
        assert table.published_secret is None and table.view.left_face_down == {}
        assert secret not in pickle.dumps(table) and secret.hex().encode() not in pickle.dumps(table)
    assert (await club.engine.seats.end(club.mum, confirmed=True)).published_secret == secret.hex()
    assert (await club.table()).published_secret == secret.hex()


async def test_a_save_is_refused_if_the_game_has_moved_on_since_it_was_loaded(club):
    await club.start()
    repository = club.engine.repository
    stale = await repository.load(1)
    before = Snapshot.of(stale)
    skipped = await club.tables.skip(club.mum)
    turns.act(stale, WALK, club.time)
    with pytest.raises(StoreError, match="changed by someone else"):
        await repository.save(stale, before)
    assert (await club.table()).view == skipped.view
    assert sum(entry.action is not None for entry in await club.engine.history.log(1)) == skipped.view.step


async def test_saving_writes_every_field(club):
    await club.start()
    changes = {"channel_id": 11, "host_id": 3, "language": "fi", "pace": Pace.NONE}
    async with club.engine.repository.editing(1) as private:
        for name, value in changes.items():
            setattr(private.table, name, value)
    assert await club.table() == private.table


async def test_two_skips_that_were_sent_together_skip_one_turn(club):
    await club.start()
    sent = replace(club.mum, sent_at=club.time + 1)
    club.time += 2
    skipped = await club.tables.skip(sent)
    with pytest.raises(RefusalError, match="too_early"):
        await club.tables.skip(sent)
    assert (await club.table()).view == skipped.view


@pytest.mark.parametrize(("late_by", "times_out"), [(1, True), (HOUR, False)])
async def test_a_deadline_that_passed_while_the_machine_slept_starts_afresh(club, late_by, times_out):
    await club.start()
    await club.post_board()
    club.time += 3 * MINUTE + late_by
    await club.engine.timeouts.attend(1, departed_id=None)
    table = await club.table()
    assert (table.view.step > 0) == times_out == any(seat.timeouts for seat in table.seats)
    assert table.agenda.clock_started_at is None


async def test_a_foreseen_action_gives_the_position_that_playing_it_does_and_saves_nothing(club):
    table = await club.start()
    for _ in range(12):
        player, action = (club.ada, club.bo)[table.view.seat], table.view.legal_actions[0]
        foreseen = await club.tables.foresee(player, action)
        assert await club.table() == table
        await club.tables.act(player, action, move_board=False)
        table = await club.table()
        assert foreseen.view == table.view


async def test_only_the_player_on_turn_can_have_an_action_foreseen(club):
    table = await club.start()
    with pytest.raises(RefusalError, match="not_your_turn"):
        await club.tables.foresee((club.bo, club.ada)[table.view.seat], WALK)
