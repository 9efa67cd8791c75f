import logging
from functools import partial

import pytest

from bot import Settings, create_bot
from engine.timings import Timings
from tests.bot.room import Room, seeded_secrets

# simcord would wait out a short pause in real time.
TIMINGS = Timings(retries=(15, 60, 300), jitter=0, database_busy=0.05)


@pytest.fixture
def new_bot(tmp_path):
    """Makes the bot, again at each restart. Its games follow from one seed."""
    return partial(
        create_bot, Settings(tmp_path / "diamanten.db"), timings=TIMINGS, new_secret=seeded_secrets(1)
    )


@pytest.fixture
def simcord_bot(new_bot):
    return new_bot()


@pytest.fixture
async def room(simcord_env, new_bot, tmp_path, caplog, request):
    # Room for a busy machine, and less than any of the bot's timers, which would be waited out.
    simcord_env.settle_timeout = 9
    yield Room(simcord_env, tmp_path / "diamanten.db", new_bot)
    if not request.node.get_closest_marker("logs_errors"):
        assert [it.getMessage() for it in caplog.get_records("call") if it.levelno >= logging.ERROR] == []


@pytest.fixture
async def table(room):
    """Ada and Bo have just started a game in the Swedish edition, in English."""
    await room.start()
    return room
