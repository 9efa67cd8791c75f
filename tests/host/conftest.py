import logging
import socket
from pathlib import Path

import discord
import pytest

from bot import SETTING_NAMES

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def fresh_host(tmp_path, monkeypatch):
    """An empty folder and no settings, but for an API address of our own at which nothing answers."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    for name in (*SETTING_NAMES, "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DISCORD_API_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10")
        yield


@pytest.fixture(autouse=True)
def restore_globals(monkeypatch):
    """A command sets up the logging and the API address of its whole process, which here is pytest's."""
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    loggers = [logging.root, *map(logging.getLogger, ("aiosqlite", "discord", "PIL", "filelock", "asyncio"))]
    levels, handlers = [it.level for it in loggers], logging.root.handlers[:]
    yield
    for handler in set(logging.root.handlers) - set(handlers):
        logging.root.removeHandler(handler)
        handler.close()
    for logger, level in zip(loggers, levels, strict=True):
        logger.setLevel(level)
