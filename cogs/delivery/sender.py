"""Getting a screen to Discord: drawing its picture, waiting for the line, and opening a DM."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

import discord

from cogs.delivery.jobs import OPENING_PAUSE
from cogs.delivery.renderer import Renderer
from cogs.screens import board
from cogs.screens.screen import Screen
from cogs.transport.channel import Channel
from cogs.transport.errors import DMS_TOO_FAST, DeliveryError, Fault, delivering
from cogs.transport.message import Attachment, Message, with_footnote
from cogs.transport.uploads import Permit, Priority, UploadQueue
from engine.services import Engine
from engine.table.view import TableView
from engine.timings import Seconds, Timings
from locales import text

T = TypeVar("T")
Send = Callable[[Message, Attachment | None], Awaitable[T]]


class Sender:
    """Makes one request at a time for its caller, and remembers nothing of messages."""

    def __init__(self, client: discord.AutoShardedClient, engine: Engine, timings: Timings) -> None:
        self.client = client
        self.timings = timings
        self.renderer = Renderer()
        self.uploads = UploadQueue()
        self.command_ids: dict[str, int] = {}
        """Each top-level command's id, by its English name. It is empty until the commands are synced."""
        self.engine = engine
        self._opening_dm = asyncio.Lock()
        self._too_fast: tuple[Seconds, DeliveryError] | None = None
        self._replaying = asyncio.Lock()

    def channel(self, channel_id: int, language: str, click: discord.Interaction | None = None) -> Channel:
        """A channel to write in."""
        return Channel(self.client, channel_id, language, self.timings.request, click)

    async def upload(
        self, screen: Screen, language: str, request: Send[T], priority: Priority, held: Permit | None = None
    ) -> T:
        """Make a request with a screen. A picture waits for its turn on the line, and is drawn only then."""
        if screen.picture is None:
            return await request(screen.message, None)
        async with self.uploads.permit(priority, held) as permit:
            if (picture := await self.renderer.draw(screen.picture)) is None:
                return await request(with_footnote(screen.message, text(language, "picture-not-drawn")), None)
            with permit.sending():
                return await request(screen.message, picture)

    async def replay(self, table: TableView, nonce: str | None = None) -> None:
        """Post a won game's replay, one at a time since they are large. Raises `DeliveryError`."""
        async with self._replaying:
            picture = await self.renderer.replay(table, await self.engine.history.log(table.id))
            async with self.uploads.permit(Priority.REPLAY) as permit:
                with permit.sending():
                    channel = self.channel(table.channel_id, table.language)
                    await channel.send(board.replay(table), picture, nonce, notify=False)

    async def open_dm(self, user_id: int) -> int:
        """Return the id of a person's DM channel, opened at a pace that Discord allows."""
        if channel_id := (await self.engine.users.get(user_id)).dm_channel_id:
            return channel_id
        async with self._opening_dm:
            if self._too_fast and self.engine.now() < self._too_fast[0]:
                raise self._too_fast[1].with_traceback(None)
            try:
                async with delivering():
                    channel = await self.client.create_dm(discord.Object(user_id))
            except DeliveryError as error:
                if error.code == DMS_TOO_FAST:
                    self._too_fast = (self.engine.now() + OPENING_PAUSE, error)
                raise
        await self.engine.users.set_dm_channel(user_id, channel.id)
        return channel.id

    @asynccontextmanager
    async def writing_to(self, user_id: int | None) -> AsyncIterator[None]:
        """Note what a failure in the block says about a person's DMs: that they are closed, or have moved."""
        try:
            yield
        except DeliveryError as error:
            if user_id and error.closes_dms:
                await self.engine.users.set_dms_closed(user_id)
            elif user_id and error.fault is Fault.NO_CHANNEL:
                await self.engine.users.set_dm_channel(user_id, None)
            raise
