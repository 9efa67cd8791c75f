import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import cli
from engine.errors import StoreError
from engine.store import Store, file

DATABASE = Path("games.db")


@pytest.fixture(autouse=True)
def database_setting(fresh_host, monkeypatch):
    monkeypatch.setenv("DIAMANTEN_DB", str(DATABASE))


def sql(script, path=DATABASE):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(script).fetchall()


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.fixture
async def database():
    store = Store(DATABASE)
    await store.database.open()
    yield store.database
    await store.database.close()


async def test_it_is_created_private_with_wal_foreign_keys_and_a_sync_at_every_commit(database):
    pragmas = [await database.write(f"PRAGMA {it}") for it in ("journal_mode", "foreign_keys", "synchronous")]
    assert [rows[0][0] for rows in pragmas] == ["wal", 1, 2]
    assert DATABASE.stat().st_mode & 0o077 == 0


async def test_one_tasks_rollback_does_not_erase_anothers_write(database):
    async def add(user_id, then):
        async with database.transaction() as writer:
            await writer.execute("INSERT INTO users (id) VALUES (?)", [user_id])
            await writer.execute(then)

    outcomes = await asyncio.gather(
        add(1, "SELECT 1"),
        add(2, "INSERT INTO users (id) VALUES (2)"),
        add(3, "SELECT 1"),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), StoreError, type(None)]
    assert sql("SELECT id FROM users") == [(1,), (3,)]


def a_newer_release():
    file.prepare(DATABASE)
    sql("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: DATABASE.write_text("Dear diary"), "is not a Diamanten database"),
        (lambda: sql("CREATE TABLE recipes (name)"), "is not a Diamanten database"),
        (a_newer_release, "from a newer release"),
    ],
)
@pytest.mark.parametrize("command", [["run"], ["backup", "copy.db"]])
def test_a_file_that_we_must_not_use_is_refused_untouched(make, complaint, command, capsys):
    make()
    before = folder()
    assert cli.main(command) == 2
    assert complaint in capsys.readouterr().err and folder() == before


def test_a_folder_in_place_of_the_database_is_refused(capsys):
    DATABASE.mkdir()
    assert cli.main(["run"]) == 2
    assert "DIAMANTEN_DB names a folder" in capsys.readouterr().err


def test_a_pipe_in_place_of_the_database_is_refused(capsys):
    os.mkfifo(DATABASE)
    assert cli.main(["run"]) == 2
    assert "games.db is not an ordinary file" in capsys.readouterr().err


def test_an_old_sqlite_is_refused_before_anything_is_created(monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert cli.main(["run"]) == 2
    assert "has SQLite 3.34.1, and Diamanten needs 3.35 or later" in capsys.readouterr().err
    assert folder() == {}


def test_a_read_only_database_folder_or_write_ahead_log_is_named_and_can_still_be_backed_up():
    for name in ("file", "folder", "wal"):
        file.prepare(Path(name) / DATABASE)
    Path("wal/games.db-wal").touch()
    read_only = [Path(it).absolute() for it in ("file/games.db", "folder", "wal/games.db-wal")]
    for path in read_only:
        path.chmod(0o500)
    program = (
        "import cli, os\n"
        "for name in ('file', 'folder', 'wal'):\n"
        "    os.environ['DIAMANTEN_DB'] = f'{name}/games.db'\n"
        "    assert (cli.main(['run']), cli.main(['backup', f'{name}.db'])) == (2, 0)"
    )
    # Root may write to anything, unless it gives that right up.
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    done = subprocess.run([*as_a_user, sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert sql("PRAGMA user_version", "folder.db") == [(len(file.MIGRATIONS),)]
    assert [line.partition(" is read-only")[0] for line in done.stderr.splitlines()] == [*map(str, read_only)]


def overwrite(offset, data):
    with DATABASE.open("r+b") as stream:
        stream.seek(offset)
        stream.write(data)


@pytest.mark.parametrize(
    ("offset", "data", "cause"),
    [(18, b"\3", "readonly database"), (100, b"\xff" * 900, "it is damaged. Restore a backup")],
    ids=["its header forbids writing", "its schema is damaged"],
)
def test_a_database_that_opens_but_could_save_nothing_is_refused(offset, data, cause, capsys):
    file.prepare(DATABASE)
    overwrite(offset, data)
    assert cli.main(["run"]) == 2
    assert cause in capsys.readouterr().err and cause in Path("games.db.log").read_text()


def test_a_migration_backs_the_database_up_first(monkeypatch):
    file.prepare(DATABASE)
    sql("INSERT INTO users (id) VALUES (7)")
    version = len(file.MIGRATIONS)
    monkeypatch.setattr(file, "MIGRATIONS", [*file.MIGRATIONS, "UPDATE users SET notify = 'off';"])
    file.prepare(DATABASE)
    assert sql("SELECT notify FROM users") == [("off",)] and sql("PRAGMA user_version") == [(version + 1,)]
    assert sql("SELECT notify FROM users", f"games.db.v{version}.backup") == [("away",)]


def test_a_migration_that_fails_changes_nothing(monkeypatch):
    file.prepare(DATABASE)
    sql("INSERT INTO users (id) VALUES (7)")
    monkeypatch.setattr(file, "MIGRATIONS", [*file.MIGRATIONS, "DELETE FROM users; NONSENSE;"])
    with pytest.raises(file.UnusableFileError):
        file.prepare(DATABASE)
    assert sql("SELECT id FROM users") == [(7,)] and sql("PRAGMA user_version") == [
        (len(file.MIGRATIONS) - 1,)
    ]


def test_a_backup_never_overwrites_and_never_invents_a_database(capsys):
    assert cli.main(["backup", "copy.db"]) == 2 and folder() == {}
    file.prepare(DATABASE)
    assert cli.main(["backup", "copy.db"]) == 0
    before = folder()
    assert set(before) == {"games.db", "copy.db"}
    for taken in ("copy.db", "games.db", "nowhere/copy.db"):
        assert cli.main(["backup", taken]) == 2
    assert folder() == before
    assert "already exists" in capsys.readouterr().err
