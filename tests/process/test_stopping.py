"""SIGTERM and Ctrl-C."""

import asyncio
import math
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from signal import SIGINT, SIGTERM

import psutil
import pytest

from cogs.delivery.jobs import Replay
from tests.process.dealing import deal, deal_to, opened
from tests.process.host import GIVE_UP_AFTER, until
from tests.process.party import Party
from tests.process.script import LONGER_THAN_ANY_GAME
from tests.process.stand_in.faults import Hang, pass_through

QUICK_START = True


async def stop(host, signal):
    bot = psutil.Process(host.process.pid)
    for process in [*bot.children(), bot]:  # As systemd does.
        process.send_signal(signal)
    assert await host.exited() == 0


async def posting_a_board(host):
    """A party whose move is saved, and whose new board Discord is sitting on."""
    await host.start()
    party = await deal_to(Party(host))
    await party.play_until_last_click_of_turn()
    fault = host.discord.inject(party.posting, hang := Hang())
    party.click_move()
    await until(lambda: fault.hits)
    return party, hang


async def test_the_work_in_hand_is_finished_and_new_work_is_turned_away(host):
    host.timings = replace(host.timings, finishing=GIVE_UP_AFTER)
    party, hang = await posting_a_board(host)
    stopping = asyncio.create_task(stop(host, SIGINT))
    await host.logged("Stopping")
    late = await party.advance(lambda: party.say(party.people[0], "board"))
    hang.released.set()
    await stopping
    assert party.is_settled
    assert late.reply.startswith("I'm just restarting")


async def test_it_stops_while_everything_hangs_and_what_was_not_done_stays_owed(host):
    won = [Party(host) for _ in range(3)]
    async with opened(host.database) as store:
        for it in won:
            await deal(store, it, 1, LONGER_THAN_ANY_GAME, owes=[Replay().at(0)])
            host.discord.inject(it.posting, pass_through)  # The last board, which the replay follows.
            host.discord.inject(it.posting, Hang())
    party, _ = await posting_a_board(host)
    await until(lambda: all(it.channel.messages for it in won))
    host.discord.inject(".", Hang(), times=math.inf)
    host.discord.gateway.freeze()
    (drawing,) = psutil.Process(host.process.pid).children()
    drawing.suspend()
    with closing(sqlite3.connect(host.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        stopping, saved = asyncio.create_task(stop(host, SIGTERM)), party.saved
        while not stopping.done():
            party.click_move()
            await asyncio.sleep(0.05)
    with suppress(psutil.NoSuchProcess):
        drawing.kill()
    await stopping
    assert party.saved == saved and not party.is_settled
    assert host.sql("SELECT count(*) FROM outbox WHERE due_at IS NOT NULL AND kind = 'replay'") == [(3,)]


@pytest.mark.parametrize(
    ("waiting_for", "signal"),
    [("GET /users/@me", SIGINT), ("PUT /applications", SIGTERM), ("GET /socket", SIGTERM)],
)
async def test_it_stops_during_start_up(host, waiting_for, signal):
    fault = host.discord.inject(waiting_for, Hang())
    await host.launch()
    await until(lambda: fault.hits)
    await stop(host, signal)
