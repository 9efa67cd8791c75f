"""The saved account of what each channel shows, kept for the publisher."""

import math
import random

from msgspec.structs import replace

from engine.services.repository import Repository
from engine.table import deadlines, notices, turns
from engine.table.agenda import Notice, NoticeKind
from engine.table.board_sync import LAST_TRY, Fault, Posted, Tidied, back_off
from engine.table.log import Entry
from engine.table.model import Ending, Table
from engine.timings import Seconds

_BACK_OFF = {Fault.NO_MESSAGE: (1, 60), Fault.REFUSED: (60, 600, 3600)}
_DRAWING_TRIES = 3


def needs_new_message(table: Table) -> bool:
    """Whether the table's board is due as a new message, rather than as an edit or not at all."""
    return table.post.needs_new_message(table.chapter)


class Outbox:
    """Saves each step in the delivery of a table's board and notices. `Post` decides what a step means."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._now = repository.now

    async def begin(self, game_id: int) -> tuple[Table, bool]:
        """Return the table to show, with its clock started and any new message numbered.

        Also says whether that number has been tried before, with an unknown outcome.
        """
        async with self._repository.editing(game_id) as private:
            table = private.table
            post, is_repeat = table.post, table.post.in_doubt
            post.release()
            if not post.is_current and not table.needs_thread:
                if table.agenda.clock_started_at is None and deadlines.has_clock(table):
                    table.agenda.clock_started_at = self._now()
                if needs_new_message(table):
                    post.begin_send(
                        table.chapter, self._now(), self._now() + self._repository.timings.posting
                    )
        return table, is_repeat

    async def log(self, table: Table) -> list[Entry]:
        """Return the log as far back as any message of the table's that may have to be written."""
        boards = [*table.post.leftovers, table.post.live]
        # The last message has titles, which are drawn from the whole game.
        from_turn = 0 if table.ending else min(it.story_from if it else 0 for it in boards)
        return await self._repository.store.games.log(table.id, from_turn)

    async def sent(self, shown: Table, live: Posted, tidied: Tidied, *, is_repeat: bool) -> None:
        """Save that `shown` went out as a new message, and which old boards are left to retire."""
        async with self._repository.editing(shown.id) as private:
            private.table.post.confirm_tidying(tidied, self._now())
            private.table.post.confirm_send(live, shown.post.revision, was_repeat=is_repeat)

    async def edited(self, shown: Table, tidied: Tidied) -> None:
        """Save that the live board now shows `shown`, and which old boards are left to retire."""
        async with self._repository.editing(shown.id) as private:
            if not shown.post.is_current:
                private.table.post.confirm_edit(shown.post.revision)
            private.table.post.confirm_tidying(tidied, self._now())

    async def show_again(self, game_id: int) -> None:
        """Have the live board edited, though it is on record as current."""
        async with self._repository.editing(game_id) as private:
            private.table.post.revise()

    async def post_anew(self, game_id: int) -> None:
        """Have the board sent as a new message."""
        async with self._repository.editing(game_id) as private:
            private.table.post.revise(move=True)

    async def failed(self, game_id: int, fault: Fault, *, is_repeat: bool, retry_after: Seconds = 0) -> None:
        """Stop the clock, since players can't see the board, and plan the next try.

        A lobby that is refused before anyone has seen it is deleted instead, which frees its channel.
        """
        if fault is Fault.NO_CHANNEL:
            return await self.channel_gone(game_id)
        async with self._repository.editing(game_id) as private:
            table, post = private.table, private.table.post
            post.fail(fault, self._next_try(game_id, fault, post.failures, retry_after), was_repeat=is_repeat)
            # A solo player whose DMs are closed gets the board with their next request.
            if (table.ending and post.failures >= LAST_TRY) or (table.is_solo and fault is Fault.REFUSED):
                post.stop_retrying()
            deadlines.restart_clock(table)
        if fault is Fault.REFUSED and table.is_unseen_lobby:
            await self._repository.delete(game_id)
        return None

    def dropped(self) -> None:
        """Set the alarm for a post that broke off unsaved. The database still has its game as soon due."""
        self._repository.set_alarm(self._now() + self._repository.timings.posting)

    async def channel_deleted(self, channel_id: int) -> None:
        """End the game of a deleted channel, if it has one."""
        if (game_id := await self._repository.store.games.open_in_channel(channel_id)) is not None:
            await self.channel_gone(game_id)

    async def channel_gone(self, game_id: int) -> None:
        """End a game whose channel is gone, and owe that channel nothing more."""
        async with self._repository.salvaging(game_id) as (private, is_damaged):
            table = private.table
            if table.ending is None:
                turns.end(private, Ending.DAMAGED if is_damaged else Ending.CHANNEL_GONE, self._now())
            table.post.lose_channel()
            _take_replay(table)

    async def take_notices(self, game_id: int) -> tuple[Table, list[Notice]]:
        """Return the DMs that are due. They are struck off first, so that a crash never repeats one."""
        async with self._repository.editing(game_id) as private:
            due = notices.take_due(private.table, self._now())
        return private.table, due

    async def put_back(self, shown: Table, notice: Notice, delay: Seconds) -> None:
        """Owe a DM again that could not be sent."""
        async with self._repository.editing(shown.id) as private:
            notices.put_back(private.table, notice, shown.view.step if shown.view else 0, self._now() + delay)

    async def replay_sent(self, game_id: int) -> None:
        """Strike off the replay, now that it is in the channel."""
        async with self._repository.editing(game_id) as private:
            _take_replay(private.table)
            notices.update_card(private.table, self._now())  # Its thread can now be archived.

    async def replay_failed(self, game_id: int, fault: Fault | None, *, retry_after: Seconds = 0) -> None:
        """Plan the next try at a replay. With no `fault`, it was the drawing that failed."""
        if fault is Fault.NO_CHANNEL:
            return await self.channel_gone(game_id)
        async with self._repository.editing(game_id) as private:
            notice = _take_replay(private.table)
            limit = {None: _DRAWING_TRIES, Fault.PASSING: math.inf}.get(fault, LAST_TRY)
            if notice and notice.tries + 1 < limit:
                due_at = self._next_try(game_id, fault or Fault.REFUSED, notice.tries, retry_after)
                private.table.agenda.notices.append(replace(notice, due_at=due_at, tries=notice.tries + 1))
        return None

    def _next_try(self, game_id: int, fault: Fault, failures: int, retry_after: Seconds) -> Seconds:
        timings = self._repository.timings
        pause = back_off(_BACK_OFF.get(fault, timings.retries), failures)
        jitter = random.Random(f"{game_id}:{failures}").uniform(-timings.jitter, timings.jitter)
        return self._now() + max(pause * (1 + jitter), retry_after)


def _take_replay(table: Table) -> Notice | None:
    """Remove and return the notice that a replay is owed, if there is one."""
    replay = next((it for it in table.agenda.notices if it.kind is NoticeKind.REPLAY), None)
    table.agenda.notices = [it for it in table.agenda.notices if it is not replay]
    return replay
