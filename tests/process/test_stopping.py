"""SIGTERM and Ctrl-C."""

import asyncio
import math
import time
from signal import SIGINT, SIGTERM

import psutil
import pytest

from tests.process.dealing import deal_to
from tests.process.host import until
from tests.process.party import Party
from tests.process.stand_in.faults import Hang


async def stop(host, signal):
    sent_at = time.monotonic()
    bot = psutil.Process(host.process.pid)
    for process in [*bot.children(), bot]:  # As systemd does.
        process.send_signal(signal)
    assert await host.exited() == 0
    assert time.monotonic() - sent_at < 5


async def posting_a_board(host):
    """A party whose move is saved, and whose new board Discord is sitting on."""
    await host.start()
    party = await deal_to(Party(host))
    await party.play_until_last_click_of_turn()
    fault = host.discord.inject(party.posting, hang := Hang())
    party.click_move()
    await until(lambda: fault.hits)
    return party, hang


@pytest.mark.parametrize("signal", [SIGTERM, SIGINT])
async def test_the_work_in_hand_is_finished_and_new_work_is_turned_away(host, signal):
    party, hang = await posting_a_board(host)
    stopping = asyncio.create_task(stop(host, signal))
    await host.logged("Stopping")
    late = await party.advance(lambda: party.say(party.people[0], "board"))
    hang.released.set()
    await stopping
    assert party.is_settled
    assert late.reply.startswith("I'm just restarting")


async def test_it_stops_in_time_while_discord_hangs_and_clicks_keep_coming(host):
    party, _ = await posting_a_board(host)
    host.discord.inject(".", Hang(), times=math.inf)
    host.discord.gateway.freeze()
    stopping, saved = asyncio.create_task(stop(host, SIGTERM)), party.saved
    while not stopping.done():
        party.click_move()
        await asyncio.sleep(0.05)
    await stopping
    assert party.saved == saved
    assert host.sql("SELECT unsettled FROM games") == [(1,)]


@pytest.mark.parametrize(
    ("waiting_for", "signal"),
    [("GET /users/@me", SIGINT), ("PUT /applications", SIGTERM), ("GET /socket", SIGTERM)],
)
async def test_it_stops_in_time_during_start_up(host, waiting_for, signal):
    fault = host.discord.inject(waiting_for, Hang())
    await host.launch()
    await until(lambda: fault.hits)
    await stop(host, signal)
