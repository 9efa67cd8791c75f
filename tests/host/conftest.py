import socket

import pytest


@pytest.fixture(autouse=True)
def fresh_host(tmp_path, monkeypatch):
    """An empty folder and no settings, but for an API address of our own at which nothing answers."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("DISCORD_TOKEN", "DIAMANTEN_DB", "DIAMANTEN_LOG_LEVEL", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DISCORD_API_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10")
        yield
