import logging
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot import Settings, create_bot
from cogs.delivery import outbox
from engine.store import database, file
from engine.timings import Timings
from tests.bot.room import Room, seeded_secrets
from tests.bot.shortcuts import PatientEnv, share_work_between_bots

# simcord would wait out a short pause in real time.
TIMINGS = Timings(retries=(15, 60, 300), jitter=0, beat=0, database_busy=0.05)


@pytest.fixture
def seed():
    """What a bot's games follow from. A test may be parametrized with another."""
    return 1


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying one is far quicker than running every migration for every test."""
    path = tmp_path_factory.mktemp("empty") / "diamanten.db"
    file.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE root_secret SET secret = zeroblob(32)")
    return path


@pytest.fixture
def new_bot(tmp_path, seed, empty_database):
    """Makes the bot, again at each restart."""
    shutil.copy(empty_database, tmp_path)
    return partial(
        create_bot, Settings(tmp_path / "diamanten.db"), timings=TIMINGS, new_secret=seeded_secrets(seed)
    )


@pytest.fixture
async def simcord_env(new_bot, monkeypatch):
    share_work_between_bots(monkeypatch)
    # A timer that runs out in real time moves simcord's clock, so on a slow machine time would pass unasked.
    monkeypatch.setattr(database, "CHECKPOINT_AFTER", 600)
    monkeypatch.setattr(outbox, "COUNTS_AS_WAITING", 600)
    # Less than any of the bot's timers, which would be waited out.
    env = PatientEnv(new_bot(), settle_timeout=9)
    await env.start()
    yield env
    await env.settle()
    await env.bot.close()
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def room(simcord_env, new_bot, tmp_path, caplog, request):
    yield Room(simcord_env, tmp_path / "diamanten.db", new_bot)
    if not request.node.get_closest_marker("logs_errors"):
        assert [it.getMessage() for it in caplog.get_records("call") if it.levelno >= logging.ERROR] == []


@pytest.fixture
async def table(room):
    """Ada and Bo have just started a game in the Swedish edition, in English."""
    await room.start()
    return room
