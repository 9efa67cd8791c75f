"""The one routine that makes a channel show what is saved. Running it again is harmless."""

import asyncio
import logging
from typing import NamedTuple

import discord

from cogs.delivery import tidying
from cogs.delivery.jobs.board import Board
from cogs.delivery.ledger import Ledger
from cogs.delivery.moments import Moments
from cogs.delivery.post import Post, Posted
from cogs.delivery.renderer import DRAWN_AT_ONCE, Renderer
from cogs.delivery.state import DeliveryState, is_unseen_lobby, needs_thread
from cogs.delivery.threads import Threads
from cogs.screens import board
from cogs.transport.channel import Channel
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.message import Attachment, Message, with_footnote
from cogs.transport.rate_limit import RateLimiter
from cogs.transport.uploads import Priority, Slot, UploadQueue
from engine.errors import StoreError
from engine.locks import Locks
from engine.services import Engine
from engine.table import clock
from engine.table.change import JobRow
from engine.table.log import Entry
from engine.table.view import TableView
from engine.timings import Timings
from locales import text

log = logging.getLogger(__name__)


class _Draft(NamedTuple):
    """All that one try at posting needs."""

    table: TableView
    state: DeliveryState
    is_repeat: bool
    entries: list[Entry]
    picture: Attachment | None

    @property
    def story_from(self) -> int:
        return self.state.post.story_from(self.table.chapter)

    @property
    def keeps_picture(self) -> bool:
        post = self.state.post
        return post.keeps_picture and not post.needs_new_message(self.table.chapter)

    def message(self) -> Message:
        message = board.board(self.table, self.entries, self.story_from)
        if self.table.view and not self.picture and not self.keeps_picture:
            return with_footnote(message, text(self.table.language, "picture-not-drawn"))
        return message


class Publisher:
    """Posts and edits boards. It keeps no state: each step starts from the saved `Post`, and saves it."""

    def __init__(
        self,
        client: discord.Client,
        engine: Engine,
        ledger: Ledger,
        renderer: Renderer,
        uploads: UploadQueue,
        threads: Threads,
        moments: Moments,
        rate_limiter: RateLimiter,
        timings: Timings,
    ) -> None:
        self._client = client
        self._engine = engine
        self._ledger = ledger
        self._renderer = renderer
        self._uploads = uploads
        self._threads = threads
        self._moments = moments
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
                is_done, step = False, None
                while not is_done:
                    async with self._uploads.slot(priority) as slot, self.locks[game_id]:
                        is_done, step = await self._take_step(game_id, click, slot, step)
            except DeliveryError as error:
                return error
            except Exception:
                # The outbox still has the board as soon due, but no alarm was set for that.
                self._engine.outbox.wake_at(self._engine.now() + self._timings.posting)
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

    async def log_for(self, table: TableView, post: Post) -> list[Entry]:
        """Return the log as far back as any board of the table's that may have to be written."""
        # The last message has titles, which are drawn from the whole game.
        from_turn = (
            0 if table.ending else min(it.story_from if it else 0 for it in (*post.leftovers, post.live))
        )
        return await self._engine.history.log(table.id, from_turn)

    async def _take_step(
        self, game_id: int, click: discord.Interaction | None, slot: Slot, first_step: int | None
    ) -> tuple[bool, int | None]:
        """Show one thing. Says whether that was enough, and at which step of the game this round began."""
        if (draft := await self._draft(game_id)) is None:
            return True, None
        table, post = draft.table, draft.state.post
        first_step = table.step if first_step is None else first_step
        channel = Channel(self._client, table.channel_id, table.language, self._timings.request, click)
        try:
            if needs_thread(table):
                await self._threads.open(game_id)
                return False, first_step
            if post.owes_prelude:
                self._uploads.release(slot)  # A pause must not keep the line from other games.
                asyncio.get_running_loop().call_soon(self._renderer.start_drawing, table)
                await self._moments.show_next(
                    channel, table, slot.priority, is_fresh=table.step == first_step
                )
                return False, first_step
            post_board = self._send if post.needs_new_message(table.chapter) else self._edit
            return await post_board(channel, draft, slot), first_step
        except DeliveryError as error:
            log.warning("Game %d: its board could not be posted (%s)", game_id, error)
            await self._fail(draft, error)
            raise

    async def _draft(self, game_id: int) -> _Draft | None:
        is_repeat = False

        def begin(state: DeliveryState, table: TableView) -> JobRow | None:
            nonlocal is_repeat
            post, is_repeat, now = state.post, state.post.in_doubt, self._engine.now()
            post.release()
            if needs_thread(table) or post.owes_prelude or not post.needs_new_message(table.chapter):
                return None
            post.begin_send(table.chapter, now)
            # This makes a repeat write too, so that nothing is sent while nothing can be saved.
            return Board().at(now + self._timings.posting)

        # The game is read only once it can be drawn, so a bot that is behind skips the stale pictures.
        async with self._drawing_slots:
            await self._rate_limiter.caught_up()
            table = await self._ledger.amend(game_id, begin, clock.board_seen)
            state = DeliveryState.of(table)
            if state.post.is_settled:
                return None
            draft = _Draft(table, state, is_repeat, [], None)
            if state.post.owes_prelude:
                return draft
            entries = await self.log_for(table, state.post)
            whole = state.post.whole_map_step == table.step
            picture = (
                None
                if state.post.is_current or draft.keeps_picture
                else await self._renderer.board(table, whole=whole)
            )
        return draft._replace(entries=entries, picture=picture)

    async def _send(self, channel: Channel, draft: _Draft, slot: Slot) -> bool:
        """Post the board anew. A repeat may get the first try's message back, so an edit must follow."""
        table, post = draft.table, draft.state.post
        message, nonce = draft.message(), f"{table.id}:{post.number}"
        is_quiet = table.is_solo or draft.state.quiet_chapter == table.chapter
        pings = post.should_ping(table.chapter) and bool(message.mentions) and not is_quiet
        with slot.sending(draft.picture):
            message_id = await channel.send(message, draft.picture, nonce, notify=pings)
        # Tidied before the post is saved: after a crash in between, all of it is simply done again.
        old = [post.live, *post.leftovers] if post.live else post.leftovers
        tidied = await tidying.tidy(channel, table, draft.entries, old)
        live = Posted(message_id, draft.story_from, table.chapter)

        def confirm(state: DeliveryState, table: TableView) -> None:
            state.post.confirm_tidying(tidied)
            state.post.confirm_send(live, post.revision, was_repeat=draft.is_repeat)

        await self._ledger.amend(table.id, confirm)
        return not draft.is_repeat

    async def _edit(self, channel: Channel, draft: _Draft, slot: Slot) -> bool:
        """Edit the live board if it is behind. If that is refused, it is due as a new message."""
        table, post = draft.table, draft.state.post
        try:
            with slot.sending(draft.picture):
                if post.live and not post.is_current:
                    await channel.edit(
                        post.live.message_id,
                        draft.message(),
                        draft.picture,
                        keeps_picture=draft.keeps_picture,
                    )
        except DeliveryError as error:
            if error.fault in (Fault.PASSING, Fault.NO_CHANNEL):
                raise
            await self._ledger.amend(table.id, lambda state, _: state.post.revise(move=True))
            return False
        tidied = await tidying.tidy(channel, table, draft.entries, post.leftovers)

        def confirm(state: DeliveryState, table: TableView) -> None:
            if not post.is_current:
                state.post.confirm_edit(post.revision)
            state.post.confirm_tidying(tidied)

        await self._ledger.amend(table.id, confirm)
        return True

    async def _fail(self, draft: _Draft, error: DeliveryError) -> None:
        """Stop the clock, since players can't see the board, and plan the next try.

        A lobby that is refused before anyone has seen it is deleted instead, which frees its channel.
        """
        table = draft.table
        if error.fault is Fault.NO_CHANNEL:
            await self._ledger.channel_gone(table.id)
        elif error.fault is Fault.REFUSED and is_unseen_lobby(table):
            await (self._threads.abandon if table.parent_id else self._engine.lobbies.discard)(table.id)
        else:
            await self._ledger.amend(
                table.id,
                lambda state, _: state.post.fail(error.fault, was_repeat=draft.is_repeat),
                clock.board_late if error.fault is Fault.PASSING else clock.board_lost,
            )
            await self._ledger.failed(
                table, Board(), error, await self._engine.outbox.tries(table.id, Board().at(None))
            )
