"""Which of a game's slots are reconciled in which order, and what follows when one of them fails."""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import chain
from typing import NamedTuple

from cogs.delivery import access, slots, threads
from cogs.delivery.jobs import LAST_TRY, TIDYING_PAUSES, Job, ShowBoard, ShowDms, Tidy, next_try
from cogs.delivery.reconcile import Round, Tap
from cogs.delivery.sender import Sender
from cogs.delivery.slots import Board, Card, Dm, Find, Slot
from cogs.transport.errors import DMS_TOO_FAST, DeliveryError, Fault
from cogs.transport.rate_limit import RateLimiter
from cogs.transport.uploads import Priority
from engine.errors import StoreError
from engine.locks import Locks
from engine.services import Engine
from engine.table import clock, seats
from engine.table.change import JobRow
from engine.table.model import Ending
from engine.table.play import bring_board

log = logging.getLogger(__name__)

TIDIED_AT_ONCE = 4
"""Requests in one go. More would meet the channel's rate limit, and hold up the next move."""


class Unshown(NamedTuple):
    """Why a board could not be posted."""

    error: DeliveryError
    is_game_gone: bool = False
    """Its channel has been deleted, or it was a lobby that nobody had seen, and has been deleted itself."""


class Publisher:
    """Runs the rounds: for whoever has just changed a game, and for the outbox's loop."""

    def __init__(self, engine: Engine, sender: Sender, rate_limiter: RateLimiter) -> None:
        self._engine = engine
        self._sender = sender
        self._rate_limiter = rate_limiter
        self._locks = Locks()
        self._cut_short: set[int] = set()
        """The games whose latest round in their channel could not save what it had done."""

    async def show_channel(
        self, game_id: int, tap: Tap | None = None, priority: Priority = Priority.MOVE
    ) -> Unshown | None:
        """Bring a game's channel up to date. If its board fails, plan the next try and say why."""
        try:
            async with self._round(game_id, None, tap, priority) as round:
                return await self._show_channel(round)
        except Exception as error:
            # The outbox still has the board as soon due, but no alarm was set for that.
            self._engine.outbox.wake_at(self._engine.now() + self._sender.timings.posting)
            if not isinstance(error, StoreError) or priority >= Priority.BACKLOG:
                raise
            log.warning("Game %d: its board must wait for the database (%s)", game_id, error)
            return Unshown(DeliveryError(error))

    async def show_dms(self, game_id: int, user_id: int, tap: Tap | None = None) -> None:
        """Bring a person's DMs about a game up to date: those that are due, or the one that was tapped."""
        async with self._round(game_id, user_id, tap, Priority.MOVE if tap else Priority.DM) as round:
            await round.build_suspense()
            now, first_error = self._engine.now(), None
            new = [it for it in slots.of_kind(Dm, round.slots) if not it.is_sent]
            old = [it for it in slots.of_kind(Dm, round.slots) if it.is_sent or it.row.in_doubt]
            # An old one is live until its successor has arrived. One in doubt may turn out to be old too.
            for dm in chain(new, (it for it in old if it.is_sent and it in round.slots)):
                if (dm is round.tapped or dm.row.in_doubt) if tap else dm.not_before(round.scene) <= now:
                    error = await self._try(round, dm)
                    first_error = first_error or error
            if tap:
                await round.mend_tapped()
                return await round.save()
            waiting = [it.not_before(round.scene) for it in slots.of_kind(Dm, round.slots)]
            due_at = min((it for it in waiting if it > now), default=None)
            return await self._conclude(round, ShowDms(user_id), first_error, due_at, [])

    async def open_thread(self, game_id: int) -> None:
        """See that a game has its card and its thread. Raises `DeliveryError`."""
        async with self._round(game_id, None, None, Priority.MOVE) as round:
            try:
                await threads.open_thread(round)
            finally:
                await round.save()

    async def abandon(self, game_id: int) -> None:
        """Delete a game that could not be opened, and as far as the bot may all that was made for it."""
        async with self._round(game_id, None, None, Priority.MOVE) as round:
            await self._abandon(round)

    @asynccontextmanager
    async def _round(
        self, game_id: int, reader: int | None, tap: Tap | None, priority: Priority
    ) -> AsyncIterator[Round]:
        # A game waits once for each priority, outside its lock, so that a move can overtake its own backlog.
        # It is read only when the line is free, so that a bot that is behind skips the stale pictures.
        in_line, lock = self._locks[game_id, reader, priority], self._locks[game_id, reader]
        async with in_line, self._sender.uploads.permit(priority) as permit, lock:
            await self._rate_limiter.caught_up()
            if reader is None and game_id in self._cut_short:
                # As a write, this also stops a send that can't be saved.
                await self._engine.outbox.doubt(game_id)
            round = Round(self._sender, game_id, reader, tap, permit)
            await round.load()
            self._cut_short |= {game_id} if reader is None else set()
            yield round
            self._cut_short -= {game_id} if reader is None else set()

    async def _show_channel(self, round: Round) -> Unshown | None:
        owed, unshown = round.owed(ShowBoard()), None
        if owed and not round.is_asked and (owed.due_at is None or owed.due_at > self._engine.now()):
            return None  # Someone else has tried it since it fell due.
        try:
            if (round.is_asked or owed) and round.table.ending is not Ending.CHANNEL_GONE:
                await self._show_board(round)
        except DeliveryError as error:
            log.warning("Game %d: its board could not be posted (%s)", round.table.id, error)
            if error.fault is not Fault.NO_CHANNEL:
                return await self._fail(round, error, owed.tries if owed else 0)
            await round.tell_table(seats.lose_channel)
            unshown = Unshown(error, is_game_gone=True)
        self._sender.uploads.release(round.permit)
        for slot in round.slots:
            if (unshown or round.table.ending is Ending.CHANNEL_GONE) and not isinstance(slot, Card):
                round.finish(slot)
        await self._tidy(round)
        return unshown

    async def _show_board(self, round: Round) -> None:
        """Show the live board, and first all that belongs above it. Raises `DeliveryError`."""
        if not round.is_asked and not await access.is_playable(self._sender.client, round.table):
            raise DeliveryError(PermissionError("its players can't reach the channel"), Fault.REFUSED)
        await threads.open_thread(round)
        boards = slots.of_kind(Board, round.slots)
        is_up = any(it.is_sent and it.chapter == round.table.chapter for it in boards)
        if not round.is_asked and not is_up and clock.has_clock(round.table) and not round.table.awaits_board:
            # Its asker never posted it, so the time since is given back.
            await round.tell_table(clock.board_lost)
        if round.table.awaits_board:
            await round.tell_table(clock.board_seen)
        if round.table.view is None and round.table.ending is None:
            self._sender.renderer.warm_up(round.table.edition, round.table.language)
        await round.build_suspense()
        live = slots.live_board(round.slots)
        for slot in round.slots:
            is_above = isinstance(slot, Board | Find) and (not slot.is_sent or getattr(slot, "find", None))
            if is_above and slot is not live:
                error = await self._try(round, slot)
                if error and not slot.is_sent:  # No board waits for a picture that Discord refuses.
                    raise error
        try:
            if live:
                await round.show(live)
        except DeliveryError as error:
            if not live or not live.is_sent or error.fault in (Fault.PASSING, Fault.NO_CHANNEL):
                raise
            live = None  # It has been deleted, or is too old to edit.
        if live is None and round.table.ending is None:
            await round.tell_table(bring_board)
            if live := slots.live_board(round.slots):
                await round.show(live)

    async def _tidy(self, round: Round) -> None:
        """Show the rest of the channel's slots, the latest first, and save the round."""
        live, owed = slots.live_board(round.scene.slots), round.owed(Tidy())
        rest = [it for it in reversed(round.slots) if it is not live]
        # Each try starts at another slot, so that none blocks the others.
        start = owed.tries % len(rest) if owed and rest and not round.is_asked else 0
        first_error, requests = None, 0
        for slot in [*rest[start:], *rest[:start]]:
            if requests < TIDIED_AT_ONCE:
                shown = slot.row.shown
                error = await self._try(round, slot)
                first_error = first_error or error
                requests += bool(error) or slot.row.shown != shown or slot not in round.slots
        is_orphan = await round.mend_tapped()
        due_at = self._engine.now() + TIDYING_PAUSES[0] if requests >= TIDIED_AT_ONCE else None
        board_job = round.owed(ShowBoard())
        await self._conclude(round, Tidy(), first_error, due_at, [board_job] if board_job else [])
        message = round.tap.click.message if round.tap else None
        is_below_board = live and message and message.id > (live.row.message_id or 0)
        if is_orphan and is_below_board and not round.table.ending:
            await round.tell_table(bring_board)  # A restored backup's board is far up the channel.

    async def _try(self, round: Round, slot: Slot) -> DeliveryError | None:
        """Reconcile a slot that play can do without. Returns the error if it is worth another try."""
        try:
            async with self._sender.writing_to(slot.row.user_id if isinstance(slot, Dm) else None):
                await round.show(slot)
        except DeliveryError as error:
            log.info("Game %d: its %s could not be shown (%s)", round.table.id, slot.kind, error)
            is_gone = slot.is_sent and error.fault in (Fault.NO_MESSAGE, Fault.NO_CHANNEL)
            is_hopeless = error.fault is Fault.REFUSED and error.code != DMS_TOO_FAST
            # An old message must lose its buttons some day, and a fingerprint must be posted.
            must_last = slot.is_sent or slot.row.in_doubt or isinstance(slot, Board)
            is_closed = error.closes_dms and isinstance(slot, Dm)
            is_given_up = is_hopeless and (not must_last or isinstance(slot, Card))
            if not (is_gone or is_closed or is_given_up):
                return error
            round.finish(slot)
        return None

    async def _conclude(
        self, round: Round, job: Job, error: DeliveryError | None, due_at: float | None, done: list[JobRow]
    ) -> None:
        """Save a round, and with it that its job has failed, has more to do at `due_at`, or is done."""
        owed, now = round.owed(job), self._engine.now()
        if error:
            tries = owed.tries if owed and not round.is_asked else 0  # Or play itself would use them up.
            retry = next_try(job, tries, error, now, self._sender.timings, LAST_TRY)
            await round.save(done=done, failed=[retry])
        elif owed and due_at:
            await round.save(done=done, put_off=[owed._replace(due_at=due_at)])
        else:
            await round.save(done=[*done, owed] if owed else done)
        if any(it.after and it is not owed and (it.due_at or math.inf) <= now for it in round.jobs):
            self._engine.outbox.wake_at(now)

    async def _fail(self, round: Round, error: DeliveryError, tries: int) -> Unshown:
        """Stop the clock, since players can't see the board, and plan the next try."""
        table, client = round.table, self._sender.client
        is_seen = any(it.is_sent for it in slots.of_kind(Board, round.slots))
        if error.fault is Fault.REFUSED and error.status and table.view is None and not is_seen:
            await self._abandon(round)  # Which frees its channel.
            return Unshown(error, is_game_gone=True)
        if not table.awaits_board and clock.has_clock(table):
            await round.tell_table(clock.board_late if error.fault is Fault.PASSING else clock.board_lost)
        # A server's return is always told, and a solo player whose DMs are closed asks again.
        waits_for_event = error.fault is Fault.REFUSED and not access.server_of(client, table)
        most_tries = 1 if waits_for_event else LAST_TRY if table.ending else math.inf
        now, timings = self._engine.now(), self._sender.timings
        await round.save(failed=[next_try(ShowBoard(), tries, error, now, timings, most_tries)])
        if waits_for_event and access.server_of(client, table):
            # The server came back just now, and missed this game.
            await self._engine.outbox.hurry(now, [ShowBoard.kind], table.guild_id)
        return Unshown(error)

    async def _abandon(self, round: Round) -> None:
        await self._engine.lobbies.discard(round.table.id)
        await threads.withdraw(round)
