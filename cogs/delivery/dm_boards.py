"""The DMs on which turns are played: sending one, editing it in place, and shrinking it afterwards."""

import asyncio
import logging

import discord

from cogs.delivery.access import venue
from cogs.delivery.channel import Channel
from cogs.delivery.errors import DeliveryError
from cogs.delivery.renderer import Picture, Renderer
from cogs.delivery.uploads import Priority, UploadQueue
from cogs.messages import dms
from cogs.messages.message import Message
from cogs.messages.text import TableText
from engine.locks import Locks
from engine.services import Engine
from engine.table import dm_sync
from engine.table.agenda import DmBoard, Notice
from engine.table.model import Table
from engine.timings import Timings

log = logging.getLogger(__name__)


class DmBoards:
    """Makes the DMs of a game show what is saved. Running it again is harmless."""

    def __init__(
        self,
        client: discord.Client,
        engine: Engine,
        renderer: Renderer,
        uploads: UploadQueue,
        timings: Timings,
    ) -> None:
        self._client = client
        self._engine = engine
        self._outbox = engine.dm_outbox
        self._renderer = renderer
        self._uploads = uploads
        self._timeout = timings.request
        self._locks = Locks()

    async def send(self, table: Table, notice: Notice, channel_id: int, nonce: str) -> None:
        """Offer the current turn in a new DM. Raises `DeliveryError`."""
        assert table.view
        view, say = table.view, words_for(table, table.view.seat)
        story_from = notice.since_turn or view.turn
        message, picture = await self._draft(say, story_from, dms.title_for(notice))
        async with self._uploads.sending(Priority.DM, picture):
            channel = Channel(self._client, channel_id, say.language, self._timeout)
            message_id = await channel.send(message, picture, nonce, notify=True)
        dm = DmBoard(
            channel_id=channel_id,
            message_id=message_id,
            seat=view.seat,
            story_from=story_from,
            turn=view.turn,
            step=view.step,
        )
        await self._outbox.sent(table.id, dm)

    async def refresh(self, game_id: int, click: discord.Interaction | None = None) -> None:
        """Edit or shrink the DMs that are due for it, and the clicked one if it is behind."""
        async with self._locks[game_id]:
            table, now = await self._engine.timeouts.look_at(game_id), self._engine.now()
            clicked = click.message.id if click and click.message else None
            for dm in table.agenda.dms:
                due_at = dm_sync.due_at(table, dm)
                if due_at is not None and (due_at <= now or dm.message_id == clicked):
                    await self._update(table, dm, click)

    async def _update(self, table: Table, dm: DmBoard, click: discord.Interaction | None) -> None:
        assert table.view
        say = words_for(table, dm.seat)
        channel = Channel(self._client, dm.channel_id, say.language, self._timeout, click)
        try:
            if dm == dm_sync.live(table):
                message, picture = await self._draft(say, dm.story_from, "dm-turn")
                async with self._uploads.sending(Priority.MOVE if click else Priority.DM, picture):
                    await channel.edit(dm.message_id, message, picture)
                await self._outbox.edited(table.id, dm, table.view.step)
            else:
                await channel.edit(dm.message_id, await self._shrunk(say, dm))
                await self._outbox.shrunk(table.id, dm)
        except DeliveryError as error:
            log.info("Game %d: a DM could not be edited (%s)", table.id, error)
            await self._outbox.failed(table.id, dm, error.fault)

    async def _draft(self, say: TableText, story_from: int, title: str) -> tuple[Message, Picture | None]:
        """The turn's DM. Its picture is the channel's, which the renderer has or is drawing."""
        table = say.table
        picture = self._renderer.start_drawing(table)
        entries = await self._engine.history.log(table.id, story_from)
        journeys = await self._engine.tables.suggestions(table, say.view.seat)
        message = dms.board(say, venue(self._client, table), entries, story_from, journeys, title)
        return message, await asyncio.shield(picture)

    async def _shrunk(self, say: TableText, dm: DmBoard) -> Message:
        table, user_id = say.table, say.table.seats[dm.seat].user_id or 0
        others = [it for it in await self._engine.accounts.games_of(user_id) if it.id != table.id]
        has_next = any(it.waits_for(user_id) and not it.is_solo for it in others)
        entries = await self._engine.history.log(table.id, dm.story_from)
        return dms.shrunk(say, venue(self._client, table), entries, dm, has_next=has_next)


def words_for(table: Table, number: int) -> TableText:
    """The words for a table, in the language of a seat's account."""
    seat = table.seats[number]
    return TableText(table, seat.account.language or seat.language)
