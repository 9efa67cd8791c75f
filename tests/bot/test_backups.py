"""The backups that the bot makes by itself."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from bot import Settings, SettingsError, create_bot
from cli.checks import machine
from tests.bot.room import DAY, HOUR


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "drive" / "backups"


@pytest.fixture
def new_bot(new_bot, folder):
    folder.parent.mkdir()
    return partial(create_bot, Settings(new_bot.args[0].database, backups=folder), **new_bot.keywords)


def names(folder):
    return sorted(it.name for it in folder.iterdir())


async def test_one_is_made_each_day_seven_are_kept_and_no_other_file_is_touched(table, folder):
    others = ["diamanten.db.daily-2025-01-01.backup.txt", "mine.db", "other.db.daily-2025-01-01.backup"]
    for name in others:
        (folder / name).touch()
    await table.wait(4 * HOUR)
    for _ in range(9):
        await table.wait(DAY)
    await table.restart()

    own = [f"diamanten.db.daily-2026-01-{it:02}.backup" for it in range(4, 11)]
    assert names(folder) == sorted([*own, *others])
    with closing(sqlite3.connect(folder / own[-1])) as copy:
        assert copy.execute("SELECT count(*) FROM games").fetchall() == [(1,)]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX locks")
async def test_the_bot_keeps_its_locks_on_the_database(table, folder):
    await table.wait(DAY + 4 * HOUR)
    probe = "import fcntl, sys; fcntl.lockf(open(sys.argv[1], 'r+b'), fcntl.LOCK_EX | fcntl.LOCK_NB)"
    assert len(names(folder)) == 2
    assert subprocess.run([sys.executable, "-c", probe, table.database], capture_output=True).returncode


@pytest.mark.logs_errors
async def test_a_failure_is_logged_and_tried_again_and_play_goes_on(table, folder, caplog):
    away = folder.parent.rename(folder.parent.with_name("unmounted"))
    await table.wait(DAY + 3 * HOUR + 60)
    assert "The daily backup" in caplog.text and not folder.parent.exists()
    await table.finish_turn()
    away.rename(folder.parent)
    await table.wait(HOUR)
    assert len(names(folder)) == 2


def test_the_doctor_says_how_old_the_newest_is(tmp_path):
    database = tmp_path / "diamanten.db"
    assert "DIAMANTEN_BACKUPS" in machine.backups(database, None).text
    assert "none yet" in machine.backups(database, tmp_path).text
    assert machine.backups(database, tmp_path / "no" / "such").is_problem
    (copy := tmp_path / "diamanten.db.daily-2026-01-01.backup").touch()
    for hours in (5, 50):
        os.utime(copy, (time.time() - hours * HOUR,) * 2)
        finding = machine.backups(database, tmp_path)
        assert f"{hours} hours old" in finding.text and finding.is_problem == (hours == 50)


def test_the_setting_is_a_folder(tmp_path):
    assert Settings.from_mapping({}).backups is None
    assert (
        Settings.from_mapping({"DIAMANTEN_BACKUPS": '"$A/b/"', "A": str(tmp_path)}).backups == tmp_path / "b"
    )
    with pytest.raises(SettingsError, match="DIAMANTEN_BACKUPS names a file"):
        Settings.from_mapping({"DIAMANTEN_BACKUPS": __file__})
