"""A marker's moment, in two beats on one message: it is being turned, and then it is face up."""

import asyncio
from collections.abc import Awaitable, Callable

from cogs.delivery.renderer import Renderer
from cogs.screens import board
from cogs.screens import reveal as words
from cogs.screens.text import GameText, TableText
from cogs.transport.message import Attachment, Message
from cogs.transport.uploads import Priority, UploadQueue
from engine.rules.events import Turned
from engine.rules.reveals import Reveal
from engine.timings import Timings

Show = Callable[[Message, Attachment | None], Awaitable[object]]
"""Puts a beat on the message. It may raise `DeliveryError`."""


class Beats:
    """Shows moments. The move is saved by then, so a beat that is skipped or lost costs nothing."""

    def __init__(self, renderer: Renderer, uploads: UploadQueue, timings: Timings) -> None:
        self._renderer = renderer
        self._uploads = uploads
        self._beat = timings.beat

    def has_time(self, priority: Priority) -> bool:
        """Whether someone is waiting for this very move, and nothing else is waiting for the line."""
        return priority is Priority.MOVE and self._uploads.is_brisk

    async def build_up(self, say: GameText, reveal: Reveal, name: str, plain_name: str, show: Show) -> None:
        """Show that a marker is being turned, and let that sink in. Other moments have no such beat."""
        if isinstance(reveal.outcome, Turned):
            picture = await self._renderer.turning(reveal, words.suspense(say, reveal, plain_name))
            async with self._uploads.sending(Priority.MOVE, picture):
                await show(Message(words.suspense(say, reveal, name)), picture)
            await self.hold()

    async def picture(self, say: TableText, reveal: Reveal) -> Attachment | None:
        """The picture of what came of a moment at a table."""
        return await self._renderer.turned(say, reveal, board.caption(say, reveal, as_alt_text=True))

    async def perform(
        self, say: TableText, reveal: Reveal, show: Show, priority: Priority, *, with_beats: bool
    ) -> None:
        """Show a moment at a table: with its pauses, or else only what came of it."""
        if with_beats:
            names = say.name(reveal.seat, reveal.turn), say.plain_name(reveal.seat, reveal.turn)
            await self.build_up(say, reveal, *names, show)
        picture = await self.picture(say, reveal)
        async with self._uploads.sending(priority, picture):
            await show(Message(board.caption(say, reveal)), picture)
        if with_beats:
            await self.hold()

    async def hold(self, beats: int = 1) -> None:
        """Leave what is shown on the screen."""
        await asyncio.sleep(beats * self._beat)
