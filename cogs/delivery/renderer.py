"""Pictures for messages, drawn in the drawing process while the event loop goes on."""

import asyncio
import logging
from collections.abc import Hashable, Mapping
from functools import partial

from cachetools import LRUCache
from msgspec.structs import astuple, replace

from cogs.screens.screen import FindPicture, MapPicture
from cogs.screens.text import TableText
from cogs.transport.message import Attachment
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.services.history import journey
from engine.table.log import Entry
from engine.table.view import TableView
from render import jobs
from render.alt_text import describe
from render.wording import look_of
from render.worker import WORKER, Worker

log = logging.getLogger(__name__)

CACHE_BYTES = 4 * 2**20
"""About twenty-five boards. A picture is asked for again within seconds, or not at all."""
REVEAL_CACHE_BYTES = 3 * 2**20
"""A marker's picture names nobody, so all games share it."""


class Renderer:
    """Has boards and replays drawn. A board that is being drawn, or was lately, is not drawn again."""

    def __init__(self, worker: Worker = WORKER, cache_bytes: int = CACHE_BYTES) -> None:
        self._worker = worker
        self._maps: LRUCache[Hashable, bytes] = LRUCache(cache_bytes, len)
        self._finds: LRUCache[Hashable, bytes] = LRUCache(REVEAL_CACHE_BYTES, len)
        self._in_flight: dict[Hashable, asyncio.Task[bytes | None]] = {}
        self._warmed_up: set[str] = set()

    @property
    def is_idle(self) -> bool:
        """Whether no board is being drawn."""
        return not self._in_flight

    async def draw(self, picture: MapPicture | FindPicture) -> Attachment | None:
        """A picture, or None if it can't be drawn: the buttons are enough to play on."""
        # Shielded, since others may be waiting for the same drawing.
        data = await asyncio.shield(self.start_drawing(picture))
        if not data:
            return None
        if isinstance(picture, FindPicture):
            return Attachment(data, "marker.jpg", picture.alt_text)
        return Attachment(data, "board.jpg", describe(picture.view, picture.names, picture.language))

    def start_drawing(self, picture: MapPicture | FindPicture) -> asyncio.Future[bytes | None]:
        """Begin what `draw` will wait for. Its game need not be saved."""
        key: Hashable
        if isinstance(picture, FindPicture):
            key = (picture.edition.name, picture.language, look_of(picture.edition, picture.reveal))
            cache = self._finds
        else:
            key = (_position(picture.view), *picture.names, picture.language, picture.whole)
            cache = self._maps
        if key in cache:
            (done := asyncio.Future[bytes | None]()).set_result(cache[key])
            return done
        if key not in self._in_flight:
            self._in_flight[key] = asyncio.create_task(self._draw(picture, key, cache))
        return self._in_flight[key]

    async def replay(self, table: TableView, entries: list[Entry]) -> Attachment:
        """The GIF of a whole game. Raises `DrawingError` or `OSError` if it can't be drawn."""
        say = TableText(table)
        # Playing a long game through again, and pickling it, would hold up the event loop.
        views = await asyncio.to_thread(journey, table, entries)
        job = partial(jobs.replay, views, say.names(), table.language)
        data = await asyncio.wrap_future(await asyncio.to_thread(self._worker.submit, job, is_last=True))
        return Attachment(data, "replay.gif", say("replay.alt"))

    def close(self) -> None:
        """Stop waiting for the boards in flight. The drawing process ends with the program."""
        for task in self._in_flight.values():
            task.cancel()

    async def _draw(
        self, picture: MapPicture | FindPicture, key: Hashable, cache: LRUCache[Hashable, bytes]
    ) -> bytes | None:
        if isinstance(picture, FindPicture):
            job = partial(jobs.turned, picture.edition.name, picture.reveal, picture.language)
            edition, is_over = picture.edition, False
        else:
            job = partial(jobs.board, picture.view, picture.names, picture.language, whole=picture.whole)
            edition, is_over = picture.view.edition, picture.view.phase is Phase.OVER
        try:
            data = await asyncio.wrap_future(self._worker.submit(job, is_last=is_over))
        except Exception:
            log.exception("A picture could not be drawn")
            return None
        finally:
            del self._in_flight[key]
        if len(data) <= cache.maxsize:
            cache[key] = data
        if is_over:
            self._warmed_up.clear()  # The drawing process may end now, and its sheets with it.
        else:
            self.warm_up(edition.name, picture.language)
        return data

    def warm_up(self, edition: str, language: str) -> None:
        """Have an edition's sheets drawn at the first sign that it is played, as they take a second."""
        if edition not in self._warmed_up:
            self._warmed_up.add(edition)
            self._worker.submit(partial(jobs.warm_up, edition, language))


def _position(view: PublicView) -> Hashable:
    """Equal for two views of the same position, however many steps led to it."""
    fields = astuple(replace(view, step=0))
    return tuple(frozenset(it.items()) if isinstance(it, Mapping) else it for it in fields)
