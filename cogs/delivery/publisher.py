"""The one routine that makes a channel show what is saved. Running it again is harmless."""

import asyncio
import logging
from typing import NamedTuple

import discord

from cogs.delivery import tidying
from cogs.delivery.channel import Channel, with_footnote
from cogs.delivery.errors import DeliveryError
from cogs.delivery.rate_limit import RateLimiter
from cogs.delivery.renderer import DRAWN_AT_ONCE, Picture, Renderer
from cogs.delivery.threads import Threads
from cogs.delivery.uploads import Priority, Slot, UploadQueue
from cogs.messages import board
from cogs.messages.message import Message
from engine.errors import StoreError
from engine.locks import Locks
from engine.services.outbox import Outbox, needs_new_message
from engine.table.board_sync import Fault, Posted
from engine.table.log import Entry
from engine.table.model import Table
from engine.timings import Timings
from locales import text

log = logging.getLogger(__name__)


class _Draft(NamedTuple):
    """All that one try at posting needs."""

    table: Table
    is_repeat: bool
    entries: list[Entry]
    picture: Picture | None

    @property
    def story_from(self) -> int:
        return self.table.post.story_from(self.table.chapter)

    def message(self) -> Message:
        message = board.board(self.table, self.entries, self.story_from)
        if self.table.view and not self.picture:
            return with_footnote(message, text(self.table.language, "picture-not-drawn"))
        return message


class Publisher:
    """Posts and edits boards. It keeps no state: each step starts from the saved `Post`, and saves it."""

    def __init__(
        self,
        client: discord.Client,
        outbox: Outbox,
        renderer: Renderer,
        uploads: UploadQueue,
        threads: Threads,
        rate_limiter: RateLimiter,
        timings: Timings,
    ) -> None:
        self._client = client
        self._outbox = outbox
        self._renderer = renderer
        self._uploads = uploads
        self._threads = threads
        self._rate_limiter = rate_limiter
        self._timings = timings
        self.locks = Locks()
        """A game's lock is held while its messages are being changed."""
        self._in_line = {priority: Locks() for priority in Priority}
        self._drawing_slots = asyncio.Semaphore(DRAWN_AT_ONCE)

    async def publish(
        self, game_id: int, click: discord.Interaction | None = None, priority: Priority = Priority.MOVE
    ) -> DeliveryError | None:
        """Bring a game's channel up to date. If that fails, plan the next try and return the error."""
        # A game waits once for each priority, and outside its lock, so a move can overtake its own backlog.
        async with self._in_line[priority][game_id]:
            try:
                is_done = False
                while not is_done:
                    async with self._uploads.slot(priority) as slot, self.locks[game_id]:
                        is_done = await self._take_step(game_id, click, slot)
            except DeliveryError as error:
                return error
            except Exception:
                self._outbox.dropped()
                raise
        return None

    async def try_to_publish(
        self, game_id: int, click: discord.Interaction | None = None, priority: Priority = Priority.MOVE
    ) -> DeliveryError | None:
        """Like `publish`, but a failing database counts as a passing fault instead of being raised."""
        try:
            return await self.publish(game_id, click, priority)
        except StoreError as error:
            log.warning("Game %d: its board must wait for the database (%s)", game_id, error)
            return DeliveryError(error)

    async def _take_step(self, game_id: int, click: discord.Interaction | None, slot: Slot) -> bool:
        """Send or edit the board once, and say whether that was enough."""
        if (draft := await self._draft(game_id)) is None:
            return True
        table = draft.table
        channel = Channel(self._client, table.channel_id, table.language, self._timings.request, click)
        try:
            if table.needs_thread:
                await self._threads.open(game_id)
                return False
            if needs_new_message(draft.table):
                return await self._send(channel, draft, slot)
            return await self._edit(channel, draft, slot)
        except DeliveryError as error:
            log.warning("Game %d: its board could not be posted (%s)", game_id, error)
            if table.card and table.is_unseen_lobby and error.fault is Fault.REFUSED:
                await self._threads.abandon(game_id)
                raise
            await self._outbox.failed(
                game_id, error.fault, is_repeat=draft.is_repeat, retry_after=error.retry_after
            )
            raise

    async def _draft(self, game_id: int) -> _Draft | None:
        # The game is read only once it can be drawn, so a bot that is behind skips the stale pictures.
        async with self._drawing_slots:
            await self._rate_limiter.caught_up()
            table, is_repeat = await self._outbox.begin(game_id)
            post = table.post
            if post.is_settled:
                return None
            entries = await self._outbox.log(table)
            whole = post.whole_map_step == (table.view and table.view.step)
            picture = None if post.is_current else await self._renderer.board(table, whole=whole)
        return _Draft(table, is_repeat, entries, picture)

    async def _send(self, channel: Channel, draft: _Draft, slot: Slot) -> bool:
        """Post the board anew. A repeat may get the first try's message back, so an edit must follow."""
        table, post = draft.table, draft.table.post
        message, nonce = draft.message(), f"{table.id}:{post.number}"
        pings = post.should_ping(table.chapter) and bool(message.mentions) and not table.is_solo
        with slot.sending(draft.picture):
            message_id = await channel.send(message, draft.picture, nonce, notify=pings)
        # Tidied before the post is saved: after a crash in between, all of it is simply done again.
        old = [post.live, *post.leftovers] if post.live else post.leftovers
        tidied = await tidying.tidy(channel, table, draft.entries, old)
        live = Posted(message_id, draft.story_from, table.chapter)
        await self._outbox.sent(table, live, tidied, is_repeat=draft.is_repeat)
        return not draft.is_repeat

    async def _edit(self, channel: Channel, draft: _Draft, slot: Slot) -> bool:
        """Edit the live board if it is behind. If that is refused, it is due as a new message."""
        table = draft.table
        try:
            with slot.sending(draft.picture):
                if table.post.live and not table.post.is_current:
                    await channel.edit(table.post.live.message_id, draft.message(), draft.picture)
        except DeliveryError as error:
            if error.fault in (Fault.PASSING, Fault.NO_CHANNEL):
                raise
            await self._outbox.post_anew(table.id)
            return False
        await self._outbox.edited(
            table, await tidying.tidy(channel, table, draft.entries, table.post.leftovers)
        )
        return True
