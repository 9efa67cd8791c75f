"""The one routine that makes a channel show what is saved. Running it again is harmless."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

import discord

from cogs.delivery.channel import Channel
from cogs.delivery.errors import DeliveryError
from cogs.delivery.rate_limit import RateLimiter
from cogs.delivery.renderer import DRAWN_AT_ONCE, Picture, Renderer
from cogs.messages import board
from cogs.messages.custom_ids import marks_board_of
from cogs.messages.message import Message
from engine.errors import StoreError
from engine.locks import Locks
from engine.services.outbox import Outbox, needs_new_message
from engine.table.board_sync import Fault, Posted
from engine.table.log import Entry
from engine.table.model import Ending, Table
from engine.timings import Timings

log = logging.getLogger(__name__)


class _Draft(NamedTuple):
    table: Table
    is_repeat: bool
    entries: list[Entry]
    picture: Picture | None

    @property
    def story_from(self) -> int:
        return self.table.post.story_from(self.table.chapter)

    def message(self) -> Message:
        return board.board(self.table, self.entries, self.story_from)


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        outbox: Outbox,
        renderer: Renderer,
        rate_limiter: RateLimiter,
        timings: Timings,
    ) -> None:
        self._client = client
        self._outbox = outbox
        self._renderer = renderer
        self._rate_limiter = rate_limiter
        self._timings = timings
        self._locks = Locks()
        self._drawing_slots = asyncio.Semaphore(DRAWN_AT_ONCE)

    async def publish(self, game_id: int, click: discord.Interaction | None = None) -> Fault | None:
        """Returns the fault that stopped it, if one did. The next try has then been planned."""
        async with self._locks[game_id]:
            try:
                return await self._catch_up(game_id, click)
            except Exception:
                self._outbox.dropped()
                raise

    async def try_to_publish(self, game_id: int, click: discord.Interaction | None = None) -> Fault | None:
        """Like `publish`, but a failing database counts as a passing fault instead of being raised."""
        try:
            return await self.publish(game_id, click)
        except StoreError as error:
            log.warning("Game %d: its board must wait for the database (%s)", game_id, error)
            return Fault.PASSING

    async def retire_orphan(self, table: Table, click: discord.Interaction) -> None:
        """Shrink the clicked board, unless it is the live one or may be about to become it."""
        message, post = click.message, table.post
        if message and not post.in_doubt and (post.live is None or post.live.message_id != message.id):
            with suppress(DeliveryError):
                story = Message(board.story_in(message.content))
                await Channel(self._client, table, self._timings.request, click).edit(
                    message.id, story, None, None
                )
            # A board that we know nothing of has retired ours, so the database is a restored backup.
            if post.live and post.live.message_id < message.id and table.ending is None:
                await self._outbox.post_anew(table.id)
                await self.publish(table.id)

    async def _catch_up(self, game_id: int, click: discord.Interaction | None) -> Fault | None:
        is_done = False
        while not is_done and (draft := await self._draft(game_id)):
            channel = Channel(self._client, draft.table, self._timings.request, click)
            try:
                if needs_new_message(draft.table):
                    await self._send(channel, draft)
                    is_done = not draft.is_repeat
                else:
                    is_done = await self._edit(channel, draft)
            except DeliveryError as error:
                log.warning("Game %d: its board could not be posted (%s)", game_id, error)
                await self._outbox.failed(game_id, error.fault, is_repeat=draft.is_repeat)
                return error.fault
        return None

    async def _draft(self, game_id: int) -> _Draft | None:
        # The game is read only once an easel is free, so a bot that is behind skips the stale pictures.
        async with self._drawing_slots:
            await self._rate_limiter.caught_up()
            table, is_repeat = await self._outbox.begin(game_id)
            post = table.post
            if post.is_settled:
                return None
            entries = await self._outbox.log(table) if table.view else []
            whole = post.whole_map_step == (table.view and table.view.step)
            picture = None if post.is_current else await self._renderer.board(table, whole=whole)
        return _Draft(table, is_repeat, entries, picture)

    async def _send(self, channel: Channel, draft: _Draft) -> None:
        table, post = draft.table, draft.table.post
        pings = post.should_ping(table.chapter) and not table.is_solo
        ping = board.called_user(table) if pings else None
        message_id = await channel.send(draft.message(), draft.picture, f"{table.id}:{post.number}", ping)
        # Retired before the post is saved: after a crash in between, all of it is simply done again.
        old = [*post.leftovers, *([post.live] if post.live else [])]
        leftovers = await self._retire(channel, draft, old)
        if draft.is_repeat:
            await self._sweep(channel, table, keep={message_id, *(it.message_id for it in old)})
        live = Posted(message_id, draft.story_from, table.chapter)
        await self._outbox.sent(table, live, leftovers, is_repeat=draft.is_repeat)

    async def _edit(self, channel: Channel, draft: _Draft) -> bool:
        """Whether the board could be edited in place. If not, it is now due as a new message."""
        table = draft.table
        try:
            if table.post.live and not table.post.is_current:
                mention = board.called_user(table)
                await channel.edit(table.post.live.message_id, draft.message(), draft.picture, mention)
        except DeliveryError as error:
            if error.fault in (Fault.PASSING, Fault.NO_CHANNEL):
                raise
            await self._outbox.post_anew(table.id)
            return False
        await self._outbox.edited(table, await self._retire(channel, draft, table.post.leftovers))
        return True

    async def _retire(self, channel: Channel, draft: _Draft, boards: list[Posted]) -> list[Posted]:
        """Shrink old boards, or delete those whose story a later one repeats. Returns those that are left."""
        table, left = draft.table, []
        for old in boards:
            try:
                if table.post.is_retold(old, table.chapter) or table.ending is Ending.DAMAGED:
                    await channel.delete(old.message_id)
                else:
                    await channel.edit(
                        old.message_id, Message(board.shrunk(table, draft.entries, old)), None, None
                    )
            except DeliveryError as error:
                if error.fault is not Fault.NO_MESSAGE:
                    log.info("Game %d: an old board could not be retired (%s)", table.id, error)
                    left.append(old)
        return left

    async def _sweep(self, channel: Channel, table: Table, keep: set[int]) -> None:
        """Delete what an earlier try left, if it was so long ago that Discord forgot its nonce."""
        with suppress(DeliveryError):
            for message_id, custom_ids in (await channel.own_buttons(limit=50)).items():
                if message_id not in keep and any(marks_board_of(table.id, it) for it in custom_ids):
                    await channel.delete(message_id)
