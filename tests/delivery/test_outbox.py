"""The outbox's rows, and when a job that has failed is tried again."""

import pytest

from cogs.delivery.jobs import LAST_TRY, Archive, ShowBoard, Tidy, Welcome, job_in, next_try
from cogs.delivery.news import EndedDm
from cogs.transport.errors import DeliveryError
from engine.table.change import Owner
from engine.timings import DAY, Timings

PASSING, GAME = DeliveryError(TimeoutError()), Owner("game", 1)


async def due(club, owner=GAME):
    return [job_in(it) for it in await club.engine.outbox.due_in(owner, club.time)]


def test_posts_that_failed_together_are_not_tried_again_together():
    pauses = [next_try(ShowBoard(), 0, PASSING, 0, Timings()).due_at for _ in range(200)]
    assert len(set(pauses)) == 200 and 0.75 <= min(pauses) < 0.9 and 1.1 < max(pauses) <= 1.25


async def test_tidying_is_tried_ever_more_seldom_and_then_at_each_start(club):
    tries = [next_try(Tidy(), it, PASSING, 0, Timings()) for it in range(LAST_TRY)]
    assert [it.due_at for it in (*tries[:3], *tries[-2:])] == [10, 60, 600, DAY, None]
    await club.open(club.ada)
    await club.engine.outbox.note(GAME, failed=tries[-1:])
    assert await due(club) == []
    await club.engine.outbox.hurry(club.time, (), None)
    assert await due(club) == [Tidy()]


@pytest.mark.parametrize("is_replaced", [False, True])
async def test_a_job_that_was_replaced_while_it_ran_stays_owed(club, is_replaced):
    await club.open(club.ada)
    await club.engine.outbox.owe(GAME, EndedDm(2).at(club.time))
    (running,) = await club.engine.outbox.due_in(GAME, club.time)
    if is_replaced:
        await club.engine.outbox.owe(GAME, EndedDm(2).at(club.time))
    await club.engine.outbox.note(GAME, done=[running])
    assert await due(club) == ([EndedDm(2)] if is_replaced else [])


async def test_archiving_waits_for_all_else(club):
    await club.open(club.ada)
    await club.engine.outbox.owe(GAME, Archive().at(club.time))
    assert await due(club) == []
    await club.engine.repository.store.database.write("DELETE FROM outbox WHERE kind = 'alarm'")
    assert await due(club) == [Archive()]


async def test_a_job_goes_with_its_owner(club):
    await club.open(club.ada)
    await club.engine.outbox.owe(server := Owner("server", 20), Welcome().at(club.time))
    assert await due(club, server) == [Welcome()]
    await club.engine.repository.store.database.write("DELETE FROM servers")
    assert await club.sql("SELECT scope, kind FROM outbox") == [("bot", "close-day"), ("bot", "purge")]


async def test_a_lobby_that_nobody_has_joined_is_owed_its_board_in_case_of_a_crash(club):
    await club.engine.lobbies.open(club.mum)
    assert ("board",) in await club.sql("SELECT kind FROM outbox WHERE scope = 'game'")
