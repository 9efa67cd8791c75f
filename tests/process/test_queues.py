"""The upload queue and the rate limiter, each alone."""

import asyncio
import time

import aiohttp

from cogs.transport.rate_limit import RATE, RateLimiter
from cogs.transport.uploads import BACKGROUND_AT_ONCE, KEPT_FOR_MOVES, Priority, UploadQueue
from tests.process.stand_in.faults import rate_limit
from tests.process.stand_in.server import TOKEN


class Uploads:
    """Takers of slots, who keep them until they are told to finish."""

    def __init__(self, window):
        self.queue = UploadQueue()
        self.queue.window = window
        self.going, self.tasks = [], {}

    async def add(self, priority, *names):
        async def upload(name):
            async with self.queue.permit(priority):
                self.going.append(name)
                await asyncio.Event().wait()

        self.tasks |= {name: asyncio.create_task(upload(name)) for name in names}
        await asyncio.sleep(0.001)

    async def finish(self, *names):
        for name in names:
            self.tasks[name].cancel()
        await asyncio.sleep(0.001)


async def test_uploads_go_by_priority_and_then_in_order_and_one_that_gave_up_is_passed_over():
    uploads = Uploads(window=1)
    await uploads.add(Priority.REPLAY, "first", "replay")
    await uploads.add(Priority.BACKLOG, "old 1", "gave up", "old 2")
    await uploads.add(Priority.LOOK, "map")
    await uploads.add(Priority.DM, "dm")
    await uploads.finish("gave up")
    for _ in range(6):
        await uploads.finish(uploads.going[-1])
    assert uploads.going == ["first", "dm", "map", "old 1", "old 2", "replay"]


async def test_a_move_need_not_wait_for_a_full_window_nor_a_dm_for_the_backlog():
    uploads = Uploads(window=BACKGROUND_AT_ONCE + 1)
    await uploads.add(Priority.BACKLOG, *range(10))
    await uploads.add(Priority.DM, "dm", "another dm")
    await uploads.add(Priority.MOVE, *"abcde")
    assert uploads.going == [*range(BACKGROUND_AT_ONCE), "dm", *"abcde"[:KEPT_FOR_MOVES]]
    await uploads.finish(*uploads.tasks)


async def test_the_backlog_slows_down_during_a_move_but_does_not_stop():
    uploads = Uploads(window=4)
    await uploads.add(Priority.MOVE, "move")
    await uploads.add(Priority.BACKLOG, 1, 2, 3)
    assert uploads.going == ["move", 1]
    await uploads.finish("move")
    assert uploads.going == ["move", 1, 2]
    await uploads.finish(*uploads.tasks)


async def test_the_window_widens_while_uploads_are_quick_and_narrows_when_they_have_to_share():
    uploads = Uploads(window=2)
    queue = uploads.queue
    queue.record(1.5, arrived=True)
    assert queue.window == 2  # Nothing has shown that it is too narrow.
    await uploads.add(Priority.MOVE, *range(4))
    queue.record(0.01, arrived=False)
    for _ in range(3):
        queue.record(1.6, arrived=True)
    assert queue.window == 5
    queue.record(3, arrived=True)
    assert queue.window == 3
    for _ in range(3):
        queue.record(40, arrived=False)
    assert queue.window == 1
    await uploads.finish(*uploads.tasks)


async def test_after_a_global_limit_requests_wait_for_its_end_and_then_go_one_by_one(discord):
    trace, ended, sent = aiohttp.TraceConfig(), [], []
    RateLimiter(trace, lambda: ended.append(True))
    discord.inject("GET", rate_limit(1, is_global=True))
    async with aiohttp.ClientSession(discord.url, trace_configs=[trace]) as session:

        async def get():
            async with session.get("/users/@me", headers={"Authorization": f"Bot {TOKEN}"}):
                sent.append(time.monotonic() - began_at)

        began_at = time.monotonic()
        await get()
        await asyncio.gather(*(get() for _ in range(10)))
    assert ended == [True] and len(sent) == 11
    assert all(after >= 1 + number / RATE for number, after in enumerate(sent[1:]))


async def test_a_global_limit_does_not_hold_up_a_request_without_the_bots_token(discord):
    trace, signed = aiohttp.TraceConfig(), {"Authorization": f"Bot {TOKEN}"}
    RateLimiter(trace, lambda: None)
    discord.inject("GET", rate_limit(3000, is_global=True))
    async with aiohttp.ClientSession(discord.url, trace_configs=[trace]) as session:
        (await session.get("/users/@me", headers=signed)).close()
        held = asyncio.ensure_future(session.get("/users/@me", headers=signed))
        (await session.get("/gateway")).close()
        assert held.cancel() and len(discord.requests) == 2
