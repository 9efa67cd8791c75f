"""Pictures for messages, drawn in the drawing process while the event loop goes on."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from io import BytesIO
from typing import NamedTuple

import discord

from cogs.messages.text import TableText
from engine.services.history import journey
from engine.table.log import Entry
from engine.table.model import Table
from render import draw_board
from render.alt_text import describe
from render.replay.animation import draw_replay
from render.worker import WORKER

log = logging.getLogger(__name__)

DRAWN_AT_ONCE = 4
"""Boards in the making at once: a few more than the worker draws, so that it never waits for a job."""


class Picture(NamedTuple):
    data: bytes
    filename: str
    alt_text: str


@contextmanager
def attached(picture: Picture | None) -> Iterator[list[discord.File]]:
    """The files for one request."""
    if picture is None:
        yield []
        return
    # discord.py leaves the buffer in a reference cycle, so unclosed ones pile up between collections.
    with (
        BytesIO(picture.data) as buffer,
        closing(discord.File(buffer, picture.filename, description=picture.alt_text)) as file,
    ):
        yield [file]


class Renderer:
    def __init__(self) -> None:
        self._boards = ThreadPoolExecutor(DRAWN_AT_ONCE, "board")
        # One at a time, which leaves the rest of the worker to the boards.
        self._replays = ThreadPoolExecutor(1, "replay")

    def open(self) -> None:
        WORKER.open()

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
    names = TableText(table).names()
    data = WORKER.draw(partial(draw_board, table.view, names, table.language, whole=whole))
    return Picture(data, "board.jpg", describe(table.view, names, table.language))


def _replay(table: Table, entries: list[Entry]) -> Picture:
    say = TableText(table)
    data = WORKER.draw(partial(draw_replay, journey(table, entries), say.names(), table.language))
    return Picture(data, "replay.gif", say("replay.alt"))
