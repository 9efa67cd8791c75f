"""Drawing, off the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import NamedTuple

import discord

from cogs.messages.voice import Voice
from engine.saved import Entry, Table
from engine.tables.history import journey
from render import draw_board
from render.alt_text import describe
from render.replay import draw_replay

log = logging.getLogger(__name__)


class Picture(NamedTuple):
    data: bytes
    filename: str
    alt_text: str

    def file(self) -> discord.File:
        """A file can be sent only once, so each try needs a new one."""
        return discord.File(BytesIO(self.data), self.filename, description=self.alt_text)


class Painter:
    def __init__(self) -> None:
        self._boards = ThreadPoolExecutor(2, "board")
        # A thread of their own, so that no board ever waits for a replay.
        self._replays = ThreadPoolExecutor(1, "replay")

    async def board(self, table: Table, *, whole: bool) -> Picture | None:
        """None where there is no board yet, or it can't be drawn: the buttons are enough to play on."""
        if table.view is None:
            return None
        try:
            return await asyncio.get_running_loop().run_in_executor(self._boards, _board, table, whole)
        except Exception:
            log.exception("Game %d: the board could not be drawn", table.id)
            return None

    async def replay(self, table: Table, entries: list[Entry]) -> Picture:
        return await asyncio.get_running_loop().run_in_executor(self._replays, _replay, table, entries)

    def close(self) -> None:
        for pool in (self._boards, self._replays):
            pool.shutdown(wait=False, cancel_futures=True)


def _board(table: Table, whole: bool) -> Picture:
    assert table.view
    names = Voice(table).names()
    data = draw_board(table.view, names, table.language, whole=whole)
    return Picture(data, "board.jpg", describe(table.view, names, table.language))


def _replay(table: Table, entries: list[Entry]) -> Picture:
    say = Voice(table)
    data = draw_replay(journey(table, entries), say.names(), table.language)
    return Picture(data, "replay.gif", say("replay.alt"))
