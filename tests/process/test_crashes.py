"""`kill -9`. KILLS=100 in the environment makes the random test a long one, and KILL_SEED varies it."""

import asyncio
import os
import random
import shutil
import sqlite3
from contextlib import closing
from tempfile import TemporaryDirectory

from tests.process.dealing import deal, deal_to, opened
from tests.process.host import until
from tests.process.ordering import OrderingParty
from tests.process.party import Party
from tests.process.stand_in.faults import Hang, failure

KILLS = int(os.environ.get("KILLS", "3"))
SEED = int(os.environ.get("KILL_SEED", "1"))
QUICK_START = True


def inspect(database):
    """What a crash left, by game: its step and its log. Read from a copy, so that the bot must recover it."""
    with TemporaryDirectory() as directory:
        for file in database.parent.glob(f"{database.name}*"):
            shutil.copy(file, directory)
        with closing(sqlite3.connect(f"{directory}/{database.name}")) as copy:
            assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert copy.execute("PRAGMA foreign_key_check").fetchall() == []
            log = "SELECT entry FROM log WHERE game_id = ? ORDER BY id"
            games = copy.execute("SELECT id, step FROM games").fetchall()
            return {game: (step, copy.execute(log, [game]).fetchall()) for game, step in games}


async def keep_playing(party, rng):
    """Game after game, by buttons and commands, and trying again whenever nothing seems to happen."""
    while True:
        # A command has no step number, so it is typed only at a board that is current.
        act = party.type_move if party.shown and party.is_settled and rng.random() < 0.2 else party.do_next
        if (await party.advance(act)).reply:
            await asyncio.sleep(0.5)  # Or the cool-down would set in.


async def random_moment(host, rng):
    """Counted in requests, so that it falls in the thick of play on a machine of any speed."""
    requests = len(host.discord.requests) + rng.randrange(100)
    await until(lambda: len(host.discord.requests) >= requests)
    await asyncio.sleep(rng.uniform(0, 0.05))


async def test_killed_at_random_moments_it_loses_nothing_and_every_game_is_played_out(host):
    rng = random.Random(SEED)
    parties = [
        Party(host, edition="swedish", language="sv"),
        Party(host, edition="finnish", language="fi", computers=1),
    ]
    async with opened(host.database) as store:
        # The first game ends among the kills, and is followed by a new one. The other has 50 steps left.
        for party, seed, steps in zip(parties, (0, 1), (140, 203), strict=True):
            await deal(store, party, seed, steps)
    ordering = [await OrderingParty.dealt(host, seed=5, steps=100)]
    await host.start()
    for party in parties:
        await party.settled()

    earlier = {}
    for kill in range(KILLS):
        players = [asyncio.create_task(keep_playing(party, random.Random(rng.random()))) for party in parties]
        by_orders = asyncio.create_task(ordering[-1].play())
        await random_moment(host, rng)
        await host.kill()
        if not by_orders.cancel():
            await by_orders
        for player in players:
            assert not player.done(), player.exception()
            player.cancel()
        saved = inspect(host.database)
        for game, step in filter(None, (party.shown for party in [*parties, ordering[-1].party])):
            assert saved[game][0] >= step, f"kill {kill} lost a step that the channel has shown"
        for game, (_, log) in earlier.items():
            assert saved[game][1][: len(log)] == log, f"kill {kill} changed the past"
        earlier = saved
        await host.start()
        assert ordering[-1].confirmed <= ordering[-1].saved <= ordering[-1].sent, f"kill {kill} lost an order"
        if ordering[-1].is_done and kill + 1 < KILLS:
            ordering.append(await OrderingParty.dealt(host, seed=kill, steps=0))

    await until(lambda: not host.unsettled)
    for party in parties:
        is_open = host.sql("SELECT 1 FROM games WHERE channel_id = ? AND ending IS NULL", party.channel.id)
        latest = [(it.id, it.content, it.buttons) for it in party.channel.messages.values()][-5:]
        assert len(party.live_boards) == len(is_open), f"{latest} for {host.sql('SELECT * FROM messages')}"
        assert party.shown in (None, party.saved)
    await asyncio.gather(*(party.play_to_end() for party in parties), ordering[-1].play())
    assert all(party.kept_to_script for party in parties)
    assert all(it.kept_to_plan for it in ordering)
    assert host.sql("SELECT DISTINCT ending FROM games WHERE state IS NOT NULL") == [("won",)]


async def test_boards_that_were_on_their_way_at_a_crash_come_up_once_after_it(host):
    await host.start()
    never_sent, refused, sent, sent_long_ago, untouched = parties = [
        await deal_to(Party(host)) for _ in range(5)
    ]
    await asyncio.gather(*(party.play_until_last_click_of_turn() for party in parties))
    faults = [
        host.discord.inject(never_sent.posting, Hang()),
        host.discord.inject(refused.posting, failure(503), times=100),
        host.discord.inject(sent.posting, Hang(), carried_out=True),
        host.discord.inject(sent_long_ago.posting, Hang(), carried_out=True),
    ]
    for party in parties[:-1]:
        party.click_move()
    await until(lambda: all(fault.hits for fault in faults) and len(sent_long_ago.live_boards) == 2)
    await host.kill()
    host.discord.faults, host.discord.requests = [], []
    sent_long_ago.channel.nonces.clear()
    first_try = sent.board

    await host.start()
    for party in parties:
        await party.settled()
        assert party.kept_to_script
    assert sent.board is first_try
    assert not [it for it in host.discord.requests if str(untouched.channel.id) in it.line]
