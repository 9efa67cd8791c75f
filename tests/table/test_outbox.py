"""The outbox's rows, and when a job that has failed is tried again."""

import pytest
from msgspec.structs import replace

from cogs.delivery.jobs.board import Board, Tidy
from cogs.delivery.jobs.ended_dm import EndedDm
from cogs.delivery.jobs.job import job_in
from cogs.delivery.jobs.kicked_dm import KickedDm
from cogs.delivery.retries import LAST_TRY
from cogs.transport.errors import DeliveryError
from engine.table.model import Pace

PASSING = DeliveryError(TimeoutError())


async def delay_of(club, kind, game_id=1):
    ((due_at,),) = await club.sql(f"SELECT due_at FROM outbox WHERE game_id = {game_id} AND kind = '{kind}'")
    return due_at and due_at - club.time


async def due(club):
    return [job_in(it) for it in await club.engine.outbox.due_in(1, club.time)]


async def test_posts_that_failed_together_are_not_tried_again_together(club):
    pauses = []
    for channel_id in range(12):
        table = (
            await club.engine.lobbies.open(replace(club.mum, channel_id=channel_id), pace=Pace.LIVE)
        ).table
        await club.ledger.failed(table, Board(), PASSING, tries=0)
        pauses.append(await delay_of(club, "board", table.id))
    assert len(set(pauses)) == 12 and 0.75 <= min(pauses) < 0.9 and 1.1 < max(pauses) <= 1.25


async def test_tidying_is_tried_ever_more_seldom_and_then_at_each_start(club):
    await club.open()
    await club.ledger.owe(1, Tidy().at(club.time))
    pauses = []
    for tries in range(LAST_TRY):
        await club.ledger.failed(await club.table(), Tidy(), PASSING, tries)
        pauses.append(await delay_of(club, "tidy"))
    assert pauses[:3] == [10, 60, 600] and pauses[-2:] == [86400, None]
    await club.engine.outbox.hurry((), None)
    assert await delay_of(club, "tidy") == 0


async def test_a_job_waits_for_the_kinds_that_it_comes_after(club):
    await club.open()
    await club.ledger.owe(1, KickedDm(2).at(club.time))
    assert await due(club) == [] and (await club.engine.outbox.due(club.time, 9))[0] == []
    await club.post_board()
    assert await due(club) == [KickedDm(2)] and (await club.engine.outbox.due(club.time, 9))[0] == [1]


@pytest.mark.parametrize("is_replaced", [False, True])
async def test_a_job_that_was_replaced_while_it_ran_stays_owed(club, is_replaced):
    await club.open(club.ada)
    await club.ledger.owe(1, EndedDm(2).at(club.time))
    (running,) = await club.engine.outbox.due_in(1, club.time)
    if is_replaced:
        await club.ledger.owe(1, EndedDm(2).at(club.time))
    await club.engine.outbox.remove(1, running)
    assert await due(club) == ([EndedDm(2)] if is_replaced else [])
