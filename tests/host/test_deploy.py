"""The container's entry point, run without a container."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

ENTRYPOINT = Path(__file__).parents[2] / "deploy" / "entrypoint.sh"
STAMP = Path("games.db.started")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the container is Linux")


def enter(*arguments):
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    return subprocess.Popen(
        ["sh", ENTRYPOINT, *arguments],
        env=os.environ | {"PATH": path, "DIAMANTEN_DB": "games.db"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_a_second_start_within_two_minutes_waits_and_can_be_stopped():
    with enter("run") as first:
        assert "There is no DISCORD_TOKEN" in first.stdout.read()
    with enter("run") as second:
        assert second.stdout.readline().startswith("Waiting 1")
        second.terminate()
    assert (first.returncode, second.returncode) == (2, 0)


def test_a_later_start_and_other_commands_do_not_wait():
    STAMP.touch()
    with enter("--version") as other:
        assert other.stdout.read().startswith("diamanten ")
    os.utime(STAMP, (time.time() - 121,) * 2)
    with enter("run") as later:
        assert later.stdout.read().startswith("There is no DISCORD_TOKEN")
