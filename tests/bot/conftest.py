import logging

import pytest

from bot import Settings, create_bot
from engine.services.outbox import _BACK_OFF, Fault
from tests.bot.room import Room, seeded_secrets


@pytest.fixture
def simcord_bot(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.services.tables.secrets", seeded_secrets(1))
    return create_bot(Settings(tmp_path / "diamanten.db"))


@pytest.fixture
async def room(simcord_env, simcord_bot, caplog, request):
    # Room for a busy machine, and less than any of the bot's timers, which would be waited out.
    simcord_env.settle_timeout = 9
    yield Room(simcord_env, simcord_bot.services.store.database.path)
    if not request.node.get_closest_marker("logs_errors"):
        assert [it.getMessage() for it in caplog.get_records("call") if it.levelno >= logging.ERROR] == []


@pytest.fixture
async def table(room):
    """Ada and Bo have just started a game in the Swedish edition, in English."""
    await room.start()
    return room


@pytest.fixture
def no_short_pauses(monkeypatch):
    """simcord would wait them out in real time."""
    monkeypatch.setitem(_BACK_OFF, Fault.PASSING, (15, 60, 300))
