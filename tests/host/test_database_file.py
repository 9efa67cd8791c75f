import asyncio
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import cli
from cli.system import lock
from engine.errors import StoreError
from engine.store import Store, file
from engine.store.database import OWE_REBUILD
from tests.process.host import until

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
        await database.write_all(("INSERT INTO users (id) VALUES (?)", [user_id]), (then, ()))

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
    assert "has SQLite 3.34.1, and Diamanten needs 3.35.5 or later" in capsys.readouterr().err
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
    [(18, b"\3", "readonly database"), (100, b"\xff" * 900, "damaged. Restore a backup")],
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


def with_users(path, *user_ids):
    file.prepare(Path(path))
    for user_id in user_ids:
        sql(f"INSERT INTO users (id) VALUES ({user_id})", path)


def users(path=DATABASE):
    return [user_id for (user_id,) in sql("SELECT id FROM users", path)]


def killed_after(statement):
    """Leave the write-ahead log behind, as a crash does."""
    program = (
        f"import os, sqlite3; (c := sqlite3.connect('games.db')).executescript({statement!r}); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
    assert Path("games.db-wal").stat().st_size


def zero_the_page_of(table, path=DATABASE):
    ((page,),) = sql(f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'", path)
    with Path(path).open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(bytes(4096))


def put_an_index_out_of_step(path):
    """As when a disk drops one write. Each page is sound by itself."""
    ((page,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = 'users_by_activity'", path)
    old = path.read_bytes()[(page - 1) * 4096 : page * 4096]
    sql("UPDATE users SET active_at = 9", path)
    with path.open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(old)


def test_a_database_whose_index_is_out_of_step_is_not_copied(capsys):
    with_users(DATABASE, 1)
    put_an_index_out_of_step(DATABASE)
    assert cli.main(["backup", "copy.db"]) == 2
    assert "is damaged where it keeps its users" in capsys.readouterr().err


def test_an_empty_file_is_not_backed_up(capsys):
    DATABASE.touch()
    assert cli.main(["backup", "copy.db"]) == 2
    assert "There is no database" in capsys.readouterr().err


def test_the_copy_that_an_earlier_releases_killed_restore_left_can_be_restored_and_is_kept():
    with_users("games.db.restoring", 5)
    assert cli.main(["restore", "games.db.restoring"]) == 0
    assert users() == [5] and [it.name for it in Path().glob("*restoring*")] == ["games.db.restoring"]


def test_a_restore_leaves_nothing_beside_a_read_only_backup():
    with_users("copy.db", 5)
    Path("copy.db").chmod(0o400)
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    program = "import cli; raise SystemExit(cli.main(['restore', 'copy.db']))"
    subprocess.run([*as_a_user, sys.executable, "-c", program], check=True)
    assert users() == [5] and list(Path().glob("copy.db*")) == [Path("copy.db")]


def test_a_backup_copied_over_a_killed_bots_database_is_not_undone_by_its_log():
    with_users(DATABASE, 1)
    assert cli.main(["backup", "copy.db"]) == 0
    killed_after("INSERT INTO users (id) VALUES (2)")
    shutil.copy("copy.db", DATABASE)
    assert cli.main(["backup", "again.db"]) == 0 and users("again.db") == [1]
    file.prepare(DATABASE, read_through=True)
    assert users() == [1]


def test_a_killed_bots_own_log_is_kept():
    with_users(DATABASE, 1)
    killed_after("INSERT INTO users (id) VALUES (2)")
    file.prepare(DATABASE, read_through=True)
    assert users() == [1, 2]


async def log_is_emptied():
    await until(lambda: not Path("games.db-wal").stat().st_size)


async def test_soon_after_a_write_the_database_file_alone_has_it(database):
    await database.write("INSERT INTO users (id) VALUES (7)")
    await log_is_emptied()
    subprocess.run(["cp", DATABASE, "alone.db"], check=True)
    assert users("alone.db") == [7]


def files_with(text):
    # By another program, since closing the file in this one would drop SQLite's locks.
    return subprocess.run(["grep", "-rl", text, "."], capture_output=True, text=True).stdout.split()


async def scrub(database):
    await database.write(OWE_REBUILD, [0])
    assert await database.rebuild(0) is None


async def test_what_is_deleted_while_another_program_reads_is_in_no_file_once_that_is_done(database):
    await database.write("INSERT INTO users (id, language) VALUES (7, 'Wilhelmina')")
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM users").fetchall()
        await database.write("DELETE FROM users")
        await scrub(database)
        assert files_with("Wilhelmina")
    await log_is_emptied()
    assert files_with("Wilhelmina") == []


async def test_what_is_deleted_while_the_bot_itself_reads_is_in_no_file_at_once(database):
    await database.write("INSERT INTO users (id, language) VALUES (7, 'Wilhelmina')")
    counting = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)"
    await database.write("DELETE FROM users")
    scrubbing = asyncio.create_task(scrub(database))
    while not scrubbing.done():
        await database.read(f"{counting} SELECT count(*), (SELECT count(*) FROM users) FROM n")
    assert files_with("Wilhelmina") == []


async def test_no_copy_of_a_deleted_row_is_left_where_sqlite_once_moved_it_from(database):
    rng, statements = random.Random(1), [("INSERT INTO users (id) VALUES (0)", ())]
    for count in range(1, 3000):
        user_id = rng.randrange(1, count // 4 + 2)
        values = (user_id, f"Name{user_id % 10}{'.' * rng.randrange(100)}")
        statements.append(("REPLACE INTO users (id, language) VALUES (?, ?)", values))
    await database.write_all(*statements)
    for digit in range(10):
        await database.write("UPDATE users SET language = NULL WHERE id % 10 = ?", [digit])
        await scrub(database)
        assert files_with(f"Name{digit}") == []


@pytest.mark.parametrize("command", [["run"], ["backup", "copy.db"]])
def test_damage_to_one_table_is_named_and_no_copy_is_made(command, capsys):
    with_users(DATABASE, 1)
    zero_the_page_of("players")
    assert cli.main(command) == 2
    assert "games.db is damaged where it keeps its players" in capsys.readouterr().err
    assert not list(Path().glob("copy*"))


def test_an_upgrade_of_a_damaged_database_leaves_the_earlier_copy(monkeypatch):
    with_users(DATABASE, 1)
    copy = Path(f"games.db.v{len(file.MIGRATIONS)}.backup")
    file.back_up(DATABASE, copy)
    zero_the_page_of("users")
    monkeypatch.setattr(file, "MIGRATIONS", [*file.MIGRATIONS, "SELECT 1;"])
    with pytest.raises(file.UnusableFileError, match="damaged"):
        file.prepare(DATABASE)
    assert users(copy) == [1]


def test_an_upgrade_that_is_tried_again_leaves_one_copy(monkeypatch):
    with_users(DATABASE, 1)
    known = file.MIGRATIONS
    copy = Path(f"games.db.v{len(known)}.backup")
    Path(f"{copy}.123.partial").touch()
    monkeypatch.setattr(file, "MIGRATIONS", [*known, "SELECT 1;", "NONSENSE;"])
    with pytest.raises(file.UnusableFileError):
        file.prepare(DATABASE)
    monkeypatch.setattr(file, "MIGRATIONS", [*known, "SELECT 1;", "SELECT 2;"])
    file.prepare(DATABASE)
    assert set(Path().iterdir()) == {DATABASE, copy}


def test_a_backup_cannot_take_a_name_that_the_bot_would_remove(capsys):
    with_users(DATABASE, 1)
    assert cli.main(["backup", "games.db.v1.backup"]) == 2
    assert "that the bot removes" in capsys.readouterr().err


@pytest.mark.parametrize("harm", [lambda: None, lambda: overwrite(0, bytes(200))], ids=["whole", "no header"])
def test_a_restore_sets_the_old_database_aside_and_says_where(harm, capsys):
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    killed_after("INSERT INTO users (id) VALUES (2)")
    harm()
    was_whole = DATABASE.read_bytes().startswith(b"SQLite")
    assert cli.main(["restore", "copy.db"]) == 0
    (aside,) = Path().glob("games.db.replaced-*[0-9]")
    assert f"is now {aside.resolve()}." in capsys.readouterr().out
    file.prepare(DATABASE, read_through=True)
    assert users() == users("copy.db") == [5]
    if was_whole:
        assert cli.main(["restore", str(aside)]) == 0 and users() == [1, 2]


def test_a_restore_on_a_new_machine_makes_the_folder_and_a_private_file(monkeypatch):
    with_users("copy.db", 5)
    monkeypatch.setenv("DIAMANTEN_DB", "new/games.db")
    assert cli.main(["restore", "copy.db"]) == 0
    assert users("new/games.db") == [5] and Path("new/games.db").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "is not there"),
        (lambda it: (it.unlink(), it.mkdir()), "is a folder"),
        (lambda it: it.write_bytes(it.read_bytes()[:-1]), "was cut short"),
        (put_an_index_out_of_step, "is damaged where it keeps its users"),
        (lambda it: it.write_text(""), "is empty"),
        (lambda it: it.write_text("Dear diary"), "is not a Diamanten database"),
        (lambda it: it.write_bytes(it.read_bytes()[:20000]), "damaged"),
        (lambda it: zero_the_page_of("log", it), "is damaged where it keeps its log"),
        (lambda it: sql("PRAGMA user_version = 99", it), "from a newer release"),
        (lambda it: (it.unlink(), it.symlink_to(DATABASE)), "is the database itself"),
    ],
)
def test_a_restore_from_a_file_that_will_not_do_changes_nothing(spoil, cause, capsys):
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    spoil(Path("copy.db"))
    assert cli.main(["restore", "copy.db"]) == 2
    assert cause in capsys.readouterr().err and users() == [1]
    assert not list(Path().glob("games.db.re*"))


def test_a_restore_is_refused_while_the_bot_runs(capsys):
    with_users(DATABASE, 1)
    with_users("copy.db", 5)
    with lock(DATABASE):
        assert cli.main(["restore", "copy.db"]) == 2
    assert "Stop that one first" in capsys.readouterr().err and users() == [1]
