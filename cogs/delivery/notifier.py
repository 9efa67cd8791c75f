"""Sending the DMs that a game owes."""

import asyncio
import logging

import discord

from cogs.delivery.errors import DMS_TOO_FAST, DeliveryError, delivering
from cogs.delivery.renderer import Renderer
from cogs.delivery.uploads import UploadQueue
from cogs.messages.dms import dm
from engine.services import Engine
from engine.table.account import Notify
from engine.table.agenda import Notice
from engine.table.board_sync import Fault
from engine.table.model import Table
from engine.timings import MINUTE

log = logging.getLogger(__name__)

OPENING_PAUSE = 10 * MINUTE
"""How long to open no DMs after Discord has said that we open them too fast."""


class Notifier:
    def __init__(
        self, client: discord.Client, engine: Engine, renderer: Renderer, uploads: UploadQueue
    ) -> None:
        self._client = client
        self._accounts = engine.accounts
        self._history = engine.history
        self._outbox = engine.outbox
        self._now = engine.now
        self._renderer = renderer
        self._uploads = uploads
        self._opening = asyncio.Lock()
        self._too_fast: tuple[float, DeliveryError] | None = None

    async def deliver(self, game_id: int) -> None:
        table, notices = await self._outbox.take_notices(game_id)
        for notice in notices:
            if table.seats[notice.seat].is_human:
                await self._notify(table, notice)

    async def open_dm(self, user_id: int) -> int:
        """Raises `DeliveryError`. DMs are opened one at a time, and a player's channel is remembered."""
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

    async def _notify(self, table: Table, notice: Notice) -> None:
        seat = table.seats[notice.seat]
        assert seat.user_id and table.guild_id and table.view
        if seat.notify is Notify.OFF:
            return
        entries = await self._history.log(table.id, notice.since_turn) if notice.since_turn else []
        guild = self._client.get_guild(table.guild_id)
        channel = guild.get_channel_or_thread(table.channel_id) if guild else None
        message = dm(table, notice, entries, guild.name if guild else None, channel.name if channel else None)
        nonce = f"{table.id}.{table.view.step}.{notice.seat}.{notice.kind}"[:25]
        try:
            inbox = self._client.get_partial_messageable(await self.open_dm(seat.user_id))
            async with delivering():
                await inbox.send(message.content, view=message.view(), nonce=nonce, suppress_embeds=True)
        except DeliveryError as error:
            log.info("Game %d: a DM could not be sent (%s)", table.id, error)
            if error.fault is Fault.NO_CHANNEL:
                await self._accounts.set_dm_channel(seat.user_id, None)
            elif error.closes_dms:
                return await self._accounts.set_dms_closed(seat.user_id)
            await self._outbox.put_back(table, notice, OPENING_PAUSE if error.code == DMS_TOO_FAST else 30)
