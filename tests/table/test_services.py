"""The guards of the table logic, each tested where it stands."""

import pickle
from datetime import time

import pytest
from msgspec.structs import replace

from engine.errors import StoreError
from engine.rules.actions import WALK
from engine.rules.house_rules import HouseRule
from engine.store.rows import TABLE_COLUMNS
from engine.table import clock, play, seats
from engine.table.account import SleepingHours
from engine.table.change import Planned
from engine.table.model import Attendance, Ending, Guest, Pace, SeatRequest, Tenure
from engine.table.orders import Order, OrderEnd, Shown, Then, Why
from engine.table.private import Allowance, Clock
from engine.table.refusals import RefusalError
from engine.table.seats import Stakes
from engine.timings import HOUR, MINUTE


async def test_a_view_has_the_secret_only_once_the_game_is_over(club):
    running = await club.start()
    secret = (await club.engine.repository.load(1))[0].secret
    for table in (running, await club.tables.find(club.ada), *await club.engine.accounts.games_of(2)):
        assert table.published_secret is None and table.view.left_face_down == {}
        assert secret not in pickle.dumps(table) and secret.hex().encode() not in pickle.dumps(table)
    assert (await club.ask(club.mum, seats.stop, Stakes.END)).table.published_secret == secret.hex()
    assert (await club.table()).published_secret == secret.hex()


async def test_only_its_own_view_has_an_accounts_order_and_sleeping_hours(club):
    await club.start()
    player, rival = await club.other(), await club.current()
    await club.engine.accounts.set_sleeping_hours(
        player.user_id, SleepingHours(time(1), time(2), "Asia/Tokyo")
    )
    await club.ask(player, play.give_order, "omdurman", Then.TRY, Shown(0, True))
    for viewer in (None, rival, player):
        shown = pickle.dumps(await club.table(viewer))
        assert (b"Tokyo" in shown) == (b"Order" in shown) == (viewer is player)


async def test_a_save_is_refused_if_the_game_has_moved_on_since_it_was_loaded(club):
    await club.start()
    player, stale = await club.current(), (await club.engine.repository.load(1))[0]
    before = stale.copy()
    skipped = (await club.ask(club.mum, clock.skip)).table
    play.act(stale, player, club.time, WALK)
    with pytest.raises(StoreError, match="changed by someone else"):
        await club.engine.repository.store.games.save(before, stale, Planned())
    assert (await club.table()).view == skipped.view
    assert sum(entry.action is not None for entry in await club.engine.history.log(1)) == skipped.step


async def test_saving_writes_every_field(club):
    await club.start()
    await club.engine.repository.store.servers.update(21, {"members": True})
    private, _ = await club.engine.repository.load(1)
    before, seat = private.copy(), private.table.seats[0]
    changes = {
        "guild_id": 21, "channel_id": 11, "parent_id": 12, "host_id": 3, "edition": "finnish",
        "language": "fi",
        "pace": Pace.NONE, "house_rules": (HouseRule.STEALING,), "opened_by": 5, "by_member": True,
        "anyone_starts": True, "rematch_of": 9, "ranked": False, "ending": Ending.IDLE, "seats_made": 7,
        "seats": [replace(seat, holder=Guest(2, "Pia"), earlier=(Tenure(seat.holder, 3),), turns=4)],
        "attendance": {2: Attendance(timeouts=1)}, "invited": (7,), "kicked": (8,),
        "seat_requests": (SeatRequest(seat=0, user_id=9, name="Di"),),
        "active_at": 1.0, "alone_since": 2.0, "stepped_at": 3.0,
    }  # fmt: skip
    assert set(changes) == set(TABLE_COLUMNS) - {"id"}
    for name, value in changes.items():
        assert getattr(private.table, name) != value
        setattr(private.table, name, value)
    private.game, private.clock = None, Clock(waited=5, used=(Allowance.PAUSE,))
    private.orders = {0: Order(to="tunis", then=Then.PAY, fare_left=1, seeks_marker=True, carrier=None)}
    private.order_ends = {0: OrderEnd("tunis", Why.DONE)}
    await club.engine.repository.store.games.save(before, private, Planned())
    loaded, _ = await club.engine.repository.load(1)
    assert {name: getattr(loaded.table, name) for name in changes} == changes
    for name in ("game", "clock", "orders", "order_ends"):
        assert getattr(loaded, name) == getattr(private, name)


async def test_two_skips_that_were_sent_together_skip_one_turn(club):
    await club.start()
    sent = replace(club.mum, sent_at=club.time + 1)
    club.time += 2
    skipped = (await club.ask(sent, clock.skip)).table
    with pytest.raises(RefusalError, match="too_early"):
        await club.ask(sent, clock.skip)
    assert (await club.table()).view == skipped.view


@pytest.mark.parametrize(("late_by", "times_out"), [(1, True), (HOUR, False)])
async def test_a_deadline_that_passed_while_the_machine_slept_starts_afresh(club, late_by, times_out):
    await club.start()
    await club.wait(9 * MINUTE)
    club.time += MINUTE + late_by
    table = (await club.tables.change_unasked(1, lambda it, now: clock.tick(it, now, up_since=0))).table
    assert (table.step > 0) == times_out == any(it.timeouts for it in table.attendance.values())
    assert table.awaits_board


async def test_a_foreseen_action_gives_the_position_that_playing_it_does_and_saves_nothing(club):
    table = await club.start()
    for _ in range(12):
        player, action = await club.current(), table.view.legal_actions[0]
        foreseen = await club.tables.foresee(player, action)
        assert await club.table() == table
        await club.ask(player, play.act, action)
        table = await club.table()
        assert foreseen.view == table.view


async def test_only_the_player_on_turn_can_have_an_action_foreseen(club):
    await club.start()
    with pytest.raises(RefusalError, match="not_your_turn"):
        await club.tables.foresee(await club.other(), WALK)
