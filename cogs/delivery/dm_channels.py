"""Opening people's DMs, at a pace that Discord allows."""

import asyncio

import discord

from cogs.delivery.retries import OPENING_PAUSE
from cogs.transport.errors import DMS_TOO_FAST, DeliveryError, delivering
from engine.services import Engine


class DmChannels:
    """Opens one DM at a time, and remembers its channel."""

    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._accounts = engine.accounts
        self._now = engine.now
        self._opening = asyncio.Lock()
        self._too_fast: tuple[float, DeliveryError] | None = None

    async def open(self, user_id: int) -> int:
        """Return the id of a person's DM channel. Raises `DeliveryError`."""
        if channel_id := (await self._accounts.get(user_id)).dm_channel_id:
            return channel_id
        async with self._opening:
            if self._too_fast and self._now() < self._too_fast[0]:
                raise self._too_fast[1].with_traceback(None)
            try:
                async with delivering():
                    channel = await self._client.create_dm(discord.Object(user_id))
            except DeliveryError as error:
                if error.code == DMS_TOO_FAST:
                    self._too_fast = (self._now() + OPENING_PAUSE, error)
                raise
        await self._accounts.set_dm_channel(user_id, channel.id)
        return channel.id
