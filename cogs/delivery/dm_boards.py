"""The DMs on which turns are played: sending one, editing it in place, and shrinking it afterwards."""

import asyncio
import logging
from functools import partial

import discord

from cogs.delivery import dm_state
from cogs.delivery.access import venue
from cogs.delivery.beats import Beats
from cogs.delivery.dm_state import DmBoard
from cogs.delivery.ledger import Ledger
from cogs.delivery.renderer import Renderer
from cogs.delivery.state import DeliveryState
from cogs.screens import dms
from cogs.screens.text import TableText
from cogs.transport.channel import Channel
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.message import Attachment, Message
from cogs.transport.uploads import Priority, UploadQueue
from engine.locks import Locks
from engine.services import Engine
from engine.table.view import TableView
from engine.timings import Timings

log = logging.getLogger(__name__)


class DmBoards:
    """Makes the DMs of a game show what is saved. Running it again is harmless."""

    def __init__(
        self,
        client: discord.Client,
        engine: Engine,
        ledger: Ledger,
        renderer: Renderer,
        uploads: UploadQueue,
        beats: Beats,
        timings: Timings,
    ) -> None:
        self._client = client
        self._engine = engine
        self._ledger = ledger
        self._renderer = renderer
        self._uploads = uploads
        self._beats = beats
        self._timeout = timings.request
        self._locks = Locks()

    async def send(self, say: TableText, channel: Channel, title: str, nonce: str) -> None:
        """Offer the current turn in a new DM to the table's viewer. Raises `DeliveryError`."""
        table, view = say.table, say.view
        assert table.viewer
        is_told = dm_state.live(DeliveryState.of(table).dms, table) is not None
        story_from = view.turn if is_told else min(table.attendance[table.viewer].story_from, view.turn)
        # Drawn only when its turn has come, so that DMs which wait hold no pictures.
        async with self._uploads.slot(Priority.DM) as slot:
            message, picture = await self._draft(say, story_from, title)
            with slot.sending(picture):
                message_id = await channel.send(message, picture, nonce, notify=True)
        dm = DmBoard(
            user_id=table.viewer,
            channel_id=channel.id,
            message_id=message_id,
            seat=view.seat,
            story_from=story_from,
            turn=view.turn,
            shows=dm_state.summary(table),
            title=title,
            sent_at=self._engine.now(),
        )
        await self._ledger.amend(table.id, lambda state, _: dm_state.add(state.dms, dm))

    async def update(
        self, game_id: int, user_id: int, message_id: int, click: discord.Interaction | None = None
    ) -> None:
        """Edit or shrink a DM, if it is behind. Raises `DeliveryError` if that is worth another try."""
        async with self._locks[game_id]:
            table = await self._engine.tables.view(game_id, user_id)
            known = DeliveryState.of(table).dms
            if (dm := dm_state.find(known, message_id)) is None or dm_state.due_at(known, dm, table) is None:
                return
            say = TableText.for_viewer(table)
            channel = Channel(self._client, dm.channel_id, say.language, self._timeout, click)
            priority, is_live = Priority.MOVE if click else Priority.DM, dm is dm_state.live(known, table)
            try:
                if dm.reveal:
                    await self._show_moment(say, channel, dm, priority, is_last=not is_live)
                if is_live:
                    return await self._edit(say, channel, dm, priority)
                if dm.turn > table.chapter:  # The turn before it has been taken back.
                    await channel.delete(message_id)
                elif await self._shrink(say, channel, known, dm):
                    return await self._note(table.id, dm, dm_state.SHRUNK_WITH_UNDO)
            except DeliveryError as error:
                if error.fault in (Fault.PASSING, Fault.REFUSED):
                    raise
            await self.drop(game_id, message_id)

    async def follow_click(self, table: TableView, click: discord.Interaction) -> None:
        """Bring the clicked DM up to date at once. If that fails, it stays owed."""
        try:
            if click.message:
                await self.update(table.id, click.user.id, click.message.id, click)
        except DeliveryError as error:
            log.info("Game %d: a DM could not be edited (%s)", table.id, error)

    async def drop(self, game_id: int, message_id: int) -> None:
        """Forget a DM that has been shrunk, or can't be edited."""

        def drop(state: DeliveryState, table: TableView) -> None:
            state.dms = [it for it in state.dms if it.message_id != message_id]

        await self._ledger.amend(game_id, drop, even_damaged=True)

    async def _edit(self, say: TableText, channel: Channel, dm: DmBoard, priority: Priority) -> None:
        async with self._uploads.slot(priority) as slot:
            message, picture = await self._draft(say, dm.story_from, dm.title)
            with slot.sending(picture):
                await channel.edit(dm.message_id, message, picture)
        await self._note(say.table.id, dm, dm_state.summary(say.table))

    async def _note(self, game_id: int, dm: DmBoard, shows: str) -> None:
        def confirm(state: DeliveryState, table: TableView) -> None:
            if known := dm_state.find(state.dms, dm.message_id):
                known.shows, known.reveal = shows, None if known.reveal == dm.reveal else known.reveal

        await self._ledger.amend(game_id, confirm)

    async def _show_moment(
        self, say: TableText, channel: Channel, dm: DmBoard, priority: Priority, *, is_last: bool
    ) -> None:
        """Show the beats if there is time. Otherwise a find is still shown, if it is to stay."""
        assert dm.reveal
        with_beats = self._beats.has_time(priority)
        if with_beats or (is_last and dm.reveal.is_find):
            show = partial(channel.edit, dm.message_id)
            await self._beats.perform(say, dm.reveal, show, priority, with_beats=with_beats)

    async def _draft(self, say: TableText, story_from: int, title: str) -> tuple[Message, Attachment | None]:
        """The turn's DM. Its picture is the channel's, which the renderer has or is drawing."""
        table = say.table
        picture = self._renderer.start_drawing(table)
        entries = await self._engine.history.log(table.id, story_from)
        journeys = await self._engine.tables.suggestions(table, say.view.seat)
        message = dms.board(say, venue(self._client, table), entries, story_from, journeys, title)
        return message, await asyncio.shield(picture)

    async def _shrink(self, say: TableText, channel: Channel, known: list[DmBoard], dm: DmBoard) -> bool:
        """Leave a DM its story, and any find that it shows. Says whether it got a button for Undo."""
        table, where = say.table, venue(self._client, say.table)
        entries = await self._engine.history.log(table.id, dm.story_from)
        is_told_again = any(it.turn == dm.turn and it.message_id > dm.message_id for it in known)
        if is_told_again:
            if earlier := range(dm.story_from, dm.turn):
                await channel.edit(dm.message_id, dms.shrunk(say, where, entries, earlier))
            else:
                await channel.delete(dm.message_id)
            return False
        others = [it for it in await self._engine.accounts.games_of(dm.user_id) if it.id != table.id]
        has_next = any(it.waits_for(dm.user_id) and not it.is_solo for it in others)
        find = dm.reveal if dm.reveal and dm.reveal.is_find else None
        turns = range(dm.story_from, dm.turn + 1)
        message = dms.shrunk(say, where, entries, turns, dm.seat, has_next=has_next, find=find)
        await channel.edit(dm.message_id, message, keeps_picture=find is not None)
        return dm_state.offers_undo(dm, table)
