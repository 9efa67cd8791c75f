"""What the privacy page says is deleted, is."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.bot.room import DAY, HOUR


def files_with(room, text):
    # By another program, since closing the file in this one would drop SQLite's locks.
    # An id may be stored as text or as a number.
    as_number = "".join(f"\\x{it:02x}" for it in text.to_bytes(8)) if isinstance(text, int) else None
    search = (
        "import re, sys, pathlib; print(*(it for it in pathlib.Path(sys.argv[1]).rglob('*') if it.is_file()"
    )
    search += " and re.search(sys.argv[2].encode(), it.read_bytes())))"
    pattern = "|".join(filter(None, [re.escape(str(text)), as_number]))
    command = [sys.executable, "-S", "-c", search, room.database.parent, pattern]
    found = subprocess.run(command, capture_output=True, text=True, check=True)
    return [Path(it).name for it in found.stdout.split()]


@pytest.fixture
async def copies(room):
    """An upgrade's copy with a remnant of a killed one, and files that are the host's."""
    ours = [room.database.with_name(f"diamanten.db.{it}") for it in ("v6.backup", "v1.backup.77.partial")]
    hosts = ["copy.db", "diamanten.db.backup", "diamanten.db.v6.backup.keep", "other.db.v6.backup"]
    theirs = [room.database.with_name(it) for it in [*hosts, "diamanten.db.replaced-20260101-120000"]]
    for path in ours + theirs:
        path.touch()
        os.utime(path, (room.env.backend.clock.now().timestamp() - DAY,) * 2)
    await room.env.settle()
    await room.restart()
    yield ours
    assert all(it.exists() for it in theirs)


async def test_an_upgrades_copy_is_removed_after_seven_days(room, copies, caplog):
    caplog.set_level("INFO")
    await room.wait(6 * DAY - HOUR)
    assert all(it.exists() for it in copies)
    await room.wait(2 * HOUR)
    assert not any(it.exists() for it in copies) and f"Removed {copies[0]}" in caplog.text


async def test_an_upgrades_copy_is_removed_at_the_first_forgetme(room, copies):
    await room.ada.press("confirm-forget", (await room.ada.say("forgetme")).message)
    assert not any(it.exists() for it in copies)


async def test_a_forgotten_name_and_dm_channel_are_in_no_file_even_if_the_dm_could_not_be_shrunk(room):
    players = [room.add("Wilhelmina"), room.add("Wilfred")]
    await room.start(*players)
    player = room.current
    dm_channel = player.dm.channel.id
    assert files_with(room, player.name) and files_with(room, dm_channel)
    room.env.inject_error("PATCH", f"/channels/{dm_channel}/messages/*", status=500, times=None)
    await player.press("confirm-forget", (await player.say("forgetme")).message)
    assert files_with(room, player.name) == files_with(room, dm_channel) == []


async def test_an_account_in_no_server_is_deleted_with_its_solo_game_after_an_idle_year(room):
    await room.start(room.bo, computers=["easy"])
    await room.admin.press("end", (await room.admin.say("game end")).message)
    for person in (room.ada, room.cy):
        await person.say_in_dm("solo")
    await room.wait(200 * DAY)
    await room.cy.say_in_dm("games")
    await room.wait(164 * DAY)
    assert len(room.sql("SELECT id FROM users")) == 3
    await room.wait(3 * DAY)
    assert room.sql("SELECT id FROM users") == [(room.bo.id,), (room.cy.id,)]
    assert room.sql("SELECT host_id FROM games WHERE guild_id IS NULL") == [(room.cy.id,)]


async def test_the_end_of_an_absence_is_not_kept_past_it_or_past_its_game(table):
    await table.ada.say("away", days=2)
    await table.admin.press("end", (await table.admin.say("game end")).message)
    assert not any(it.is_away for it in (await table.state()).attendance.values())
    await table.wait(2 * DAY + 1)
    assert table.sql("SELECT count(*) FROM users WHERE away_until") == [(0,)]


async def test_help_says_whom_to_ask_and_links_to_the_privacy_policy_where_there_is_one(room):
    application = room.env.bot.application
    application.owner.name = "anna.svensson"
    reply = await room.ada.say("help")
    assert "ask **`anna.svensson`**" in reply and "Privacy policy" not in reply
    application.privacy_policy_url = "https://example.com/privacy"
    assert "[Privacy policy](<https://example.com/privacy>)" in await room.ada.say("help")


async def test_a_timeouts_dm_loses_its_buttons_when_its_reader_is_forgotten(table):
    player = table.current
    await table.wait(DAY + 1)
    await player.press("confirm-forget", (await player.say("forgetme")).message)
    assert "time ran out" in player.dm.content and not player.dm.components
    assert files_with(table, player.id) == []
