"""Pictures for messages, drawn in the drawing process while the event loop goes on."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from cachetools import LRUCache
from msgspec.structs import astuple, replace

from cogs.screens.text import GameText, TableText
from cogs.transport.message import Attachment
from engine.rules.reveals import Reveal
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.services.history import journey
from engine.table.log import Entry
from engine.table.view import TableView
from render import jobs
from render.alt_text import describe
from render.scenes.wording import look_of
from render.worker import WORKER, Worker

log = logging.getLogger(__name__)

DRAWN_AT_ONCE = 4
"""Boards in the making at once: a few more than the worker draws, so that it never waits for a job."""
CACHE_BYTES = 4 * 2**20
"""About twenty-five boards. A picture is asked for again within seconds, or not at all."""
REVEAL_CACHE_BYTES = 3 * 2**20
"""A marker's picture names nobody, so all games share it."""


class Renderer:
    """Has boards and replays drawn. A board that is being drawn, or was lately, is not drawn again."""

    def __init__(self, worker: Worker = WORKER, cache_bytes: int = CACHE_BYTES) -> None:
        self._worker = worker
        self._drawn: LRUCache[Hashable, Attachment] = LRUCache(cache_bytes, lambda picture: len(picture.data))
        self._reveals: LRUCache[Hashable, bytes] = LRUCache(REVEAL_CACHE_BYTES, len)
        self._in_flight: dict[Hashable, asyncio.Task[Attachment | None]] = {}
        self._warmed_up: set[str] = set()
        # One at a time, which leaves the rest of the worker to the boards.
        self._replay_slot = asyncio.Lock()

    @property
    def is_idle(self) -> bool:
        """Whether no board is being drawn."""
        return not self._in_flight

    async def board(self, table: TableView, *, whole: bool = False) -> Attachment | None:
        """The table's picture: a close-up of a throw or of a marker on offer, unless `whole`.

        None where there is no board yet, or it can't be drawn: the buttons are enough to play on.
        """
        # Shielded, since others may be waiting for the same drawing.
        return await asyncio.shield(self.start_drawing(table, whole=whole))

    def start_drawing(self, table: TableView, *, whole: bool = False) -> asyncio.Future[Attachment | None]:
        """Begin what `board` will wait for. The table need not be saved, and may be changed afterwards."""
        if table.view:
            return self._start(table.view, TableText(table).names(), table.language, whole=whole)
        self._warm_up(table.edition, table.language)
        return _done(None)

    async def of_view(
        self, view: PublicView, names: Sequence[str], language: str, *, whole: bool
    ) -> Attachment | None:
        """Like `board`, for a game without a table."""
        return await asyncio.shield(self._start(view, names, language, whole=whole))

    async def turning(self, reveal: Reveal, alt_text: str) -> Attachment | None:
        """The picture of a marker that is being turned, or None if it can't be drawn."""
        throw = reveal.throw.die if reveal.throw else None
        return await self._small(throw, partial(jobs.turning, throw), "turning.jpg", alt_text)

    async def turned(self, say: GameText, reveal: Reveal, alt_text: str) -> Attachment | None:
        """The picture of what came of it, or None if it can't be drawn."""
        key = (say.edition.name, say.language, look_of(say.edition, reveal))
        job = partial(jobs.turned, say.edition, reveal, say.language)
        return await self._small(key, job, "marker.jpg", alt_text)

    async def replay(self, table: TableView, entries: list[Entry]) -> Attachment:
        """The GIF of a whole game. Raises `DrawingError` or `OSError` if it can't be drawn."""
        say = TableText(table)
        async with self._replay_slot:
            # Playing a long game through again, and pickling it, would hold up the event loop.
            views = await asyncio.to_thread(journey, table, entries)
            job = partial(jobs.replay, views, say.names(), table.language)
            data = await asyncio.wrap_future(await asyncio.to_thread(self._worker.submit, job, is_last=True))
        return Attachment(data, "replay.gif", say("replay.alt"))

    def close(self) -> None:
        """Stop waiting for the boards in flight. The drawing process ends with the program."""
        for task in self._in_flight.values():
            task.cancel()

    def _start(
        self, view: PublicView, names: Sequence[str], language: str, *, whole: bool
    ) -> asyncio.Future[Attachment | None]:
        whole = whole and view.phase in (Phase.MOVING, Phase.ARRIVED)
        key = (_position(view), *names, language, whole)
        if picture := self._drawn.get(key):
            return _done(picture)
        if key not in self._in_flight:
            self._in_flight[key] = asyncio.create_task(self._draw(key, view, names, language, whole))
        return self._in_flight[key]

    async def _draw(
        self, key: Hashable, view: PublicView, names: Sequence[str], language: str, whole: bool
    ) -> Attachment | None:
        is_over = view.phase is Phase.OVER
        try:
            data = self._worker.submit(
                partial(jobs.board, view, names, language, whole=whole), is_last=is_over
            )
            alt_text = describe(view, names, language)
            picture = Attachment(await asyncio.wrap_future(data), "board.jpg", alt_text)
        except Exception:
            log.exception("A board could not be drawn")
            return None
        finally:
            del self._in_flight[key]
        if len(picture.data) <= self._drawn.maxsize:
            self._drawn[key] = picture
        if is_over:
            self._warmed_up.clear()  # The drawing process may end now, and its sheets with it.
        else:
            self._warm_up(view.edition.name, language)
        return picture

    async def _small(
        self, key: Hashable, job: Callable[[], bytes], filename: str, alt_text: str
    ) -> Attachment | None:
        if (data := self._reveals.get(key)) is None:
            try:
                data = self._reveals[key] = await asyncio.shield(
                    asyncio.wrap_future(self._worker.submit(job))
                )
            except Exception:
                log.exception("A marker could not be drawn")
                return None
        return Attachment(data, filename, alt_text)

    def _warm_up(self, edition: str, language: str) -> None:
        """Have an edition's sheets drawn at the first sign that it is played, as they take a second."""
        if edition not in self._warmed_up:
            self._warmed_up.add(edition)
            self._worker.submit(partial(jobs.warm_up, edition, language))


def _done(picture: Attachment | None) -> asyncio.Future[Attachment | None]:
    done: asyncio.Future[Attachment | None] = asyncio.Future()
    done.set_result(picture)
    return done


def _position(view: PublicView) -> Hashable:
    """Equal for two views of the same position, however many steps led to it."""
    fields = astuple(replace(view, step=0))
    return tuple(frozenset(it.items()) if isinstance(it, Mapping) else it for it in fields)
