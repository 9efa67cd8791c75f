"""Posting a won game's replay."""

import asyncio

import discord

from cogs.delivery.renderer import Renderer
from cogs.screens import board
from cogs.transport.channel import Channel
from cogs.transport.uploads import Priority, UploadQueue
from engine.services import Engine
from engine.table.view import TableView
from engine.timings import Timings


class Replays:
    """Draws and uploads replays, one at a time since they are large."""

    def __init__(
        self,
        client: discord.Client,
        engine: Engine,
        renderer: Renderer,
        uploads: UploadQueue,
        timings: Timings,
    ) -> None:
        self._client = client
        self._history = engine.history
        self._renderer = renderer
        self._uploads = uploads
        self._timings = timings
        self._one_at_a_time = asyncio.Lock()

    async def send(self, table: TableView, nonce: str | None = None) -> None:
        """Post the replay in the table's channel. Raises `DeliveryError`."""
        async with self._one_at_a_time:
            picture = await self._renderer.replay(table, await self._history.log(table.id))
            async with self._uploads.sending(Priority.REPLAY, picture):
                channel = Channel(self._client, table.channel_id, table.language, self._timings.request)
                await channel.send(board.replay(table), picture, nonce, notify=False)
