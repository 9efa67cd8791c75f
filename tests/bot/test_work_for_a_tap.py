"""How much work a tap takes: counted, not timed."""

from collections import Counter

import aiosqlite

from engine.computer import choose
from engine.services import repository
from engine.store.database import Database


async def test_a_tap_takes_one_settle_six_trips_to_the_database_and_two_commits(room, monkeypatch):
    await room.start(room.ada, room.bo, room.cy, room.admin)
    for _ in range(5):  # Past the first turns, which bring DMs.
        await room.finish_turn()
    counts, taps = Counter(), 20

    def count(patch, owner, name, what):
        call = getattr(owner, name)
        patch.setattr(owner, name, lambda *given, **options: counts.update([what]) or call(*given, **options))

    for _ in range(taps):
        action = str(choose((await room.state()).view, "easy"))
        with monkeypatch.context() as patch:
            count(patch, repository, "settle", "settles")
            count(patch, aiosqlite.Connection, "execute_fetchall", "trips")
            count(patch, Database, "_write", "commits")
            await room.current.press(action)
    assert (counts["settles"], counts["commits"]) == (taps, 2 * taps) and 5 * taps < counts[
        "trips"
    ] <= 6 * taps
