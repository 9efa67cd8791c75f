"""Sending the notices that a game owes to people: by DM, or where that won't do by a ping."""

import asyncio
import hashlib
import logging

import discord

from cogs.delivery.access import venue
from cogs.delivery.channel import Channel
from cogs.delivery.dm_boards import DmBoards, words_for
from cogs.delivery.errors import DMS_TOO_FAST, DeliveryError, delivering
from cogs.messages import dms, panels
from cogs.messages.message import Message
from cogs.messages.text import TableText, as_text
from engine.services import Engine
from engine.table.agenda import Notice, NoticeKind
from engine.table.board_sync import Fault
from engine.table.model import Table
from engine.table.notices import OFFER_THE_TURN, recipient
from engine.timings import MINUTE, Timings

log = logging.getLogger(__name__)

OPENING_PAUSE = 10 * MINUTE
"""How long to open no DMs after Discord has said that we open them too fast."""
RETRY_AFTER = 30


class Notifier:
    """Opens DMs, and sends each notice at most once."""

    def __init__(self, client: discord.Client, engine: Engine, dm_boards: DmBoards, timings: Timings) -> None:
        self._client = client
        self._engine = engine
        self._accounts = engine.accounts
        self._dm_boards = dm_boards
        self._timeout = timings.request
        self._opening = asyncio.Lock()
        self._too_fast: tuple[float, DeliveryError] | None = None

    async def deliver(self, game_id: int) -> None:
        """Send the notices that are due. One that fails is owed again, a few times."""
        table, notices = await self._engine.outbox.take_notices(game_id)
        for notice in notices:
            try:
                await self._send(table, notice)
            except DeliveryError as error:
                log.info("Game %d: a notice could not be sent (%s)", table.id, error)
                delay = OPENING_PAUSE if error.code == DMS_TOO_FAST else RETRY_AFTER
                await self._engine.outbox.put_back(table, notice, delay)

    async def open_dm(self, user_id: int) -> int:
        """Return a person's DM channel, opening one at a time. Raises `DeliveryError`."""
        if channel_id := (await self._accounts.get(user_id)).dm_channel_id:
            return channel_id
        async with self._opening:
            if self._too_fast and self._engine.now() < self._too_fast[0]:
                raise self._too_fast[1].with_traceback(None)
            try:
                async with delivering():
                    channel = await self._client.create_dm(discord.Object(user_id))
            except DeliveryError as error:
                if error.code == DMS_TOO_FAST:
                    self._too_fast = (self._engine.now() + OPENING_PAUSE, error)
                raise
        await self._accounts.set_dm_channel(user_id, channel.id)
        return channel.id

    async def _send(self, table: Table, notice: Notice) -> None:
        say = TableText(table)
        if notice.kind is NoticeKind.SEAT_WANTED:
            for it in table.agenda.seat_requests:
                if it.user_id == notice.user_id:
                    await self._ping(
                        table, notice, panels.seat_request(say, it.seat, it.user_id, as_text(it.name))
                    )
        elif user_id := recipient(table, notice):
            is_sent = await self._send_dm(table, notice, user_id)
            if not is_sent and notice.kind is NoticeKind.KICKED:
                await self._ping(
                    table, notice, Message(f"<@{user_id}> {say('dm-kicked')}", mentions=[user_id])
                )

    async def _send_dm(self, table: Table, notice: Notice, user_id: int) -> bool:
        """Says whether the person takes DMs."""
        account = await self._accounts.get(user_id)
        if not account.gets_dms and notice.kind is not NoticeKind.BOARD:
            return False
        try:
            channel_id, nonce = await self.open_dm(user_id), _nonce(table, notice)
            if notice.kind in OFFER_THE_TURN:
                await self._dm_boards.send(table, notice, channel_id, nonce)
            else:
                say = TableText(table, account.language) if notice.user_id else words_for(table, notice.seat)
                channel = Channel(self._client, channel_id, say.language, self._timeout)
                await channel.send(await self._news(say, notice), None, nonce, notify=True)
        except DeliveryError as error:
            if error.closes_dms:
                await self._accounts.set_dms_closed(user_id)
                return False
            if error.fault is Fault.NO_CHANNEL:
                await self._accounts.set_dm_channel(user_id, None)
            raise
        return True

    async def _news(self, say: TableText, notice: Notice) -> Message:
        table, where = say.table, venue(self._client, say.table)
        if notice.kind is NoticeKind.KICKED:
            return dms.kicked(say, where)
        entries = await self._engine.history.log(table.id, notice.since_turn)
        if notice.kind is NoticeKind.ORDER_ENDED:
            journeys = await self._engine.tables.suggestions(table, notice.seat)
            return dms.order_ended(say, where, entries, notice, journeys)
        if notice.kind is NoticeKind.TIMED_OUT:
            return dms.timed_out(say, where, entries, notice)
        return dms.ended(say, where, entries)

    async def _ping(self, table: Table, notice: Notice, message: Message) -> None:
        channel = Channel(self._client, table.channel_id, table.language, self._timeout)
        await channel.send(message, None, _nonce(table, notice), notify=True)


def _nonce(table: Table, notice: Notice) -> str:
    """The same for each try at one notice, so that a try in doubt is not repeated."""
    facts = (
        table.id,
        table.agenda.active_at,
        table.view and table.view.step,
        notice.kind,
        notice.seat,
        notice.user_id,
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:25]
