"""A backup or a restore that meets a full disk, a kill or an odd file never costs the database."""

import errno
import fcntl
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

import cli
from engine.store import file
from tests.host.test_database_file import (
    DATABASE,
    database_setting,  # noqa: F401
    killed_after,
    overwrite,
    sql,
    users,
    with_users,
    zero_the_page_of,
)
from tests.host.test_deploy import ENTRYPOINT
from tests.released.upgrading import Released

MB = 10**6


def pad(path, size):
    sql(f"CREATE TABLE padding AS SELECT zeroblob({size})", path)


def with_room_for(size, *command, is_killed=False):
    """Run a command whose writes fail when a file reaches `size`, or which the system then kills."""
    program = (
        "import cli, resource, signal, sys\n"
        f"signal.signal(signal.SIGXFSZ, signal.{'SIG_DFL' if is_killed else 'SIG_IGN'})\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))\n"
        "sys.exit(cli.main())"
    )
    done = subprocess.run([sys.executable, "-B", "-c", program, *command], capture_output=True, text=True)
    assert done.returncode == (-signal.SIGXFSZ if is_killed else 2), done.stderr
    return done.stderr


def names():
    return {it.name for it in Path().iterdir()} - {"games.db.lock", "games.db.log", "games.db-shm"}


def set_page_size(path, size):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA page_size = {size}; VACUUM")


@pytest.mark.parametrize("is_killed", [False, True], ids=["no room", "killed"])
@pytest.mark.parametrize(
    ("old", "new", "page_size"),
    [(2 * MB, 0, 4096), (0, 5 * MB, 4096), (0, MB, 4096), (0, 2 * MB, 8192)],
    ids=["setting aside", "writing", "committing", "writing a new file"],
)
def test_a_restore_that_is_cut_short_leaves_the_old_database(old, new, page_size, is_killed):
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    pad(DATABASE, old)
    pad("copy.db", new)
    set_page_size("copy.db", page_size)
    before = DATABASE.read_bytes()
    complaint = with_room_for(MB, "restore", "copy.db", is_killed=is_killed)
    assert DATABASE.read_bytes() == before
    if is_killed:
        file.prepare(DATABASE, read_through=True)
    else:
        assert "Nothing was restored" in complaint
    assert users() == [1]
    # The old database is set aside just before the commit, which may be about to succeed.
    asides = {it.name for it in Path().glob("*.replaced-*") if is_killed and new == MB and users(it) == [1]}
    assert names() - asides == {"games.db", "copy.db"}


def test_a_restore_without_room_keeps_the_moves_in_a_killed_bots_log():
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    pad("copy.db", 5 * MB)
    killed_after("INSERT INTO users (id) VALUES (2)")
    with_room_for(MB, "restore", "copy.db")
    assert users() == [1, 2]


@pytest.mark.parametrize(
    ("harm", "is_in_place"),
    [
        (lambda: None, True),
        (lambda: zero_the_page_of("users"), True),
        (lambda: set_page_size(DATABASE, 4096), True),
        (lambda: killed_after("INSERT INTO users (id) VALUES (2)"), True),
        (lambda: set_page_size("copy.db", 65536), False),
        (lambda: set_page_size(DATABASE, 1024), False),
        (lambda: overwrite(0, bytes(200)), False),
        (lambda: overwrite(100, b"\xff" * 900), False),
        (lambda: os.truncate(DATABASE, 20000), False),
        (lambda: os.truncate(DATABASE, 0), False),
    ],
)
def test_a_restore_replaces_any_database_and_keeps_its_owner(harm, is_in_place):
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    harm()
    if os.geteuid() == 0:
        os.chown(DATABASE, 10001, 10001)
    before = DATABASE.stat()
    assert cli.main(["restore", "copy.db"]) == 0
    assert DATABASE.stat().st_uid == before.st_uid
    assert DATABASE.stat().st_ino == before.st_ino or not is_in_place
    assert len(names()) == (3 if before.st_size else 2)
    file.prepare(DATABASE, read_through=True)
    assert users() == [5] and sql("PRAGMA journal_mode") == [("wal",)]


def test_the_log_of_a_database_that_is_gone_is_not_applied_to_the_backup():
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    killed_after("INSERT INTO users (id) VALUES (2)")
    DATABASE.unlink()
    assert cli.main(["restore", "copy.db"]) == 0
    assert names() == {"games.db", "copy.db"} and users() == [5]


def test_a_backup_of_an_older_format_is_upgraded_at_the_next_start():
    with_users(DATABASE, 1)
    Released(6).write("copy.db")
    assert cli.main(["restore", "copy.db"]) == 0
    assert sql("PRAGMA user_version") == [(6,)]
    file.prepare(DATABASE, read_through=True)
    assert users() == users("games.db.v6.backup") == users("copy.db")


def test_a_restore_does_not_wait_for_ever_for_another_program():
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    with closing(sqlite3.connect(DATABASE)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program has it locked" in with_room_for(100 * MB, "restore", "copy.db")
    assert users() == [1] and names() == {"games.db", "copy.db"}


@pytest.mark.parametrize(("missing", "code", "after"), [(0, 0, [5]), (1, 2, [1]), (4096, 2, [1])])
def test_a_backup_goes_into_the_container_on_standard_input(missing, code, after):
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    done = subprocess.run(
        ["sh", ENTRYPOINT, "restore", "-"],
        env=os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"},
        input=Path("copy.db").read_bytes()[: -missing or None],
    )
    assert (done.returncode, users()) == (code, after) and not list(Path().glob("*partial*"))


def test_a_restore_that_is_told_to_stop_leaves_nothing():
    with_users(DATABASE, 1)
    command = [sys.executable, "-c", "import cli; raise SystemExit(cli.main())", "restore", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        process.stdin.write(bytes(MB))  # More than a pipe holds, so it has begun.
        process.terminate()
    assert process.returncode == 130 and names() == {"games.db"}


@pytest.mark.parametrize(
    "tidy", [lambda: file.prepare(DATABASE), lambda: cli.main(["backup", "next.db"])], ids=["start", "backup"]
)
def test_what_a_killed_backup_left_is_removed_once_it_cannot_be_under_way(tidy):
    with_users(DATABASE, 1)
    pad(DATABASE, 2 * MB)
    Path("film.mkv.1.partial").touch()
    with_room_for(MB, "backup", "copy.db")
    assert not list(Path().glob("copy*"))
    with_room_for(MB, "backup", "copy.db", is_killed=True)
    file.prepare(DATABASE)
    assert list(Path().glob("copy*"))
    for path in Path().iterdir():
        os.utime(path, (time.time() - 3700,) * 2)
    tidy()
    assert names() - {"next.db"} == {"games.db", "film.mkv.1.partial"}


def test_an_upgrade_that_is_killed_while_it_copies_leaves_one_whole_copy():
    Released(6).write(DATABASE)
    pad(DATABASE, 2 * MB)
    with_room_for(MB, "run", is_killed=True)
    assert list(Path().glob("*partial"))
    file.prepare(DATABASE, read_through=True)
    assert names() == {"games.db", "games.db.v6.backup"}
    assert users() == users("games.db.v6.backup")


@pytest.mark.parametrize("command", [["run"], ["restore", "copy.db"]])
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP], ids=errno.errorcode.get)
def test_a_disk_that_cannot_lock_files_is_refused(command, code, monkeypatch, capsys):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    with_users("copy.db", 5)
    monkeypatch.setattr(fcntl, "flock", flock)
    assert cli.main(command) == 2
    assert "can't lock files. Use a local disk." in capsys.readouterr().err and not DATABASE.exists()
