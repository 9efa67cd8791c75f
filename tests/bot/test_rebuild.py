"""The rebuild that clears out the fragments of what was deleted: at any size, and whatever goes wrong."""

import asyncio
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from engine.store import Store, database
from tests.bot.room import DAY, HOUR
from tests.bot.test_privacy import files_with

MB = 10**6


def leave_a_fragment(path, size=0):
    """Leave a name in unused space, as SQLite can when it moves a row, and add `size` bytes to the file."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            f"PRAGMA secure_delete = OFF; CREATE TABLE padding AS SELECT zeroblob({size});"
            "CREATE TABLE moved (name); INSERT INTO moved VALUES ('Wilhelmina'), ('Bo');"
            "DELETE FROM moved WHERE rowid = 1; PRAGMA wal_checkpoint(TRUNCATE)"
        )


async def forget(person):
    return await person.press("confirm-forget", (await person.say("forgetme")).message)


@contextmanager
def no_file_beyond(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_large_file_is_rebuilt_within_a_day_of_forgetme(room, restarts):
    leave_a_fragment(room.database, 101 * MB)
    await forget(room.ada)
    if restarts:
        await room.restart()
    assert files_with(room, "Wilhelmina")
    await room.wait(DAY)
    assert not files_with(room, "Wilhelmina") and not room.sql("SELECT * FROM owed_rebuild")


async def test_a_rebuild_without_room_is_logged_and_tried_again(room, monkeypatch, caplog):
    leave_a_fragment(room.database)
    with monkeypatch.context() as patch:
        usage = shutil.disk_usage(room.database)._replace(free=MB)
        patch.setattr(shutil, "disk_usage", lambda path: usage)
        assert "Done." in await forget(room.ada)
    assert "can't be rebuilt" in caplog.text and "MiB of free space" in caplog.text
    assert files_with(room, "Wilhelmina")
    await room.wait(HOUR + 1)
    assert not files_with(room, "Wilhelmina")


async def test_an_idle_accounts_deletion_is_followed_by_a_rebuild_and_a_dailys_is_not(room):
    await room.ada.say("daily")
    assert room.sql("SELECT * FROM days")
    await room.ada.say_in_dm("solo")
    leave_a_fragment(room.database)
    await room.wait(3 * DAY)
    assert not room.sql("SELECT * FROM days") and files_with(room, "Wilhelmina")
    await room.wait(367 * DAY)
    assert not files_with(room, "Wilhelmina")


@pytest.fixture
async def store(tmp_path):
    """A database that owes a rebuild, in a folder whose name SQL must quote."""
    store = Store(tmp_path / "Ada's" / "games.db")
    await store.database.open()
    await store.users.forget(1, now=1)
    yield store
    await store.database.close()


async def test_a_rebuild_that_fails_half_way_does_not_fail_the_writes_that_waited(store, caplog):
    leave_a_fragment(store.database.path, 8 * MB)
    with no_file_beyond(4 * MB):
        retry_at, _ = await asyncio.gather(store.database.rebuild(1), store.users.update(7, language="sv"))
    assert retry_at == 1 + HOUR and "can't be rebuilt" in caplog.text
    assert (await store.users.get(7)).language == "sv"
    assert await store.database.rebuild(retry_at) is None


async def test_a_rebuild_keeps_its_temporary_copy_on_the_databases_disk(store):
    await store.database.rebuild(1)
    ((folder,),) = await store.database.read("PRAGMA temp_store_directory")
    assert folder == str(store.database.path.parent.resolve())


async def test_a_stop_does_not_wait_for_a_rebuild_which_stays_owed(store):
    leave_a_fragment(store.database.path)
    await store.database.write(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 900000) "
        "INSERT INTO padding SELECT zeroblob(50) FROM n"
    )
    rebuilding = asyncio.create_task(store.database.rebuild(1))
    await asyncio.sleep(0.03)
    rebuilding.cancel()
    await store.database.close()
    await store.database.open()
    assert await store.database.read("SELECT * FROM owed_rebuild")


async def test_a_clock_that_was_far_ahead_does_not_put_a_rebuild_off(store, monkeypatch):
    monkeypatch.setattr(database, "REBUILT_AT_ONCE", 0)
    assert await store.database.rebuild(1) == 2 * HOUR
    assert await store.database.rebuild(-DAY) is None


async def test_a_servers_deletion_owes_a_rebuild(store):
    await store.database.rebuild(1)
    await store.servers.update(3, {"language": "sv"})
    await store.servers.set_removed(3, 1)
    await store.servers.purge(31 * DAY)
    assert await store.database.read("SELECT * FROM owed_rebuild")
