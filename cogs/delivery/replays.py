"""Posting a won game's replay."""

import asyncio
import logging

import discord

from cogs.delivery.channel import Channel
from cogs.delivery.errors import DeliveryError
from cogs.delivery.renderer import Renderer
from cogs.delivery.uploads import Priority, UploadQueue
from cogs.messages import board
from engine.errors import StoreError
from engine.services import Engine
from engine.table.model import Table
from engine.timings import Timings

log = logging.getLogger(__name__)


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
        self._outbox = engine.outbox
        self._renderer = renderer
        self._uploads = uploads
        self._timings = timings
        self._one_at_a_time = asyncio.Lock()

    async def send(self, table: Table, nonce: str | None = None) -> None:
        """Post the replay in the table's channel. Raises `DeliveryError`."""
        async with self._one_at_a_time:
            picture = await self._renderer.replay(table, await self._history.log(table.id))
            async with self._uploads.sending(Priority.REPLAY, picture):
                channel = Channel(self._client, table.channel_id, table.language, self._timings.request)
                await channel.send(board.replay(table), picture, nonce, notify=False)

    async def deliver(self, table: Table) -> None:
        """Post the replay that a table owes. It stays owed until it is posted, so a stop doesn't lose it."""
        try:
            await self.send(table, nonce=f"{table.id}:replay")
        except DeliveryError as error:
            log.warning("Game %d: its replay could not be posted (%s)", table.id, error)
            await self._outbox.replay_failed(table.id, error.fault, retry_after=error.retry_after)
        except StoreError:
            raise
        except Exception:
            log.exception("Game %d: its replay could not be drawn", table.id)
            await self._outbox.replay_failed(table.id, None)
        else:
            await self._outbox.replay_sent(table.id)
