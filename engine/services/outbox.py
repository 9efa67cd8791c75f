"""The saved account of what each channel shows, kept for the publisher."""

from engine.services.repository import Repository
from engine.table import deadlines, notices, turns
from engine.table.agenda import Notice, NoticeKind
from engine.table.board_sync import Fault, Posted
from engine.table.log import Entry
from engine.table.model import Ending, Table
from engine.timings import Seconds

_BACK_OFF = {Fault.NO_MESSAGE: (1, 60), Fault.REFUSED: (60, 600, 3600)}
_LAST_TRY = 30
"""A finished game's last message is then tried only when something changes in its server."""


def needs_new_message(table: Table) -> bool:
    """Whether the table's board is due as a new message, rather than as an edit or not at all."""
    return table.post.needs_new_message(table.chapter)


class Outbox:
    """Saves each step in the delivery of a table's board and notices. `Post` decides what a step means."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._now = repository.now

    async def begin(self, game_id: int) -> tuple[Table, bool]:
        """The table to show, with its clock started and any new message numbered.

        Also says whether that number has been tried before, with an unknown outcome.
        """
        async with self._repository.editing(game_id) as private:
            table = private.table
            post, is_repeat = table.post, table.post.in_doubt
            post.release()
            if not post.is_current:
                if table.agenda.clock_started_at is None and deadlines.has_clock(table):
                    table.agenda.clock_started_at = self._now()
                if needs_new_message(table):
                    post.begin_send(
                        table.chapter, self._now(), self._now() + self._repository.timings.posting
                    )
        return table, is_repeat

    async def log(self, table: Table) -> list[Entry]:
        """The log as far back as any message of the table's that may have to be written."""
        boards = [*table.post.leftovers, table.post.live]
        return await self._repository.store.games.log(
            table.id, min(it.story_from if it else 0 for it in boards)
        )

    async def sent(self, shown: Table, live: Posted, leftovers: list[Posted], *, is_repeat: bool) -> None:
        """Save that `shown` went out as a new message, and which old boards are left to retire."""
        async with self._repository.editing(shown.id) as private:
            private.table.post.confirm_send(live, shown.post.revision, was_repeat=is_repeat)
            private.table.post.confirm_tidying(leftovers, self._now())

    async def edited(self, shown: Table, leftovers: list[Posted]) -> None:
        """Save that the live board now shows `shown`, and which old boards are left to retire."""
        async with self._repository.editing(shown.id) as private:
            if not shown.post.is_current:
                private.table.post.confirm_edit(shown.post.revision)
            private.table.post.confirm_tidying(leftovers, self._now())

    async def post_anew(self, game_id: int) -> None:
        """Have the board sent as a new message."""
        async with self._repository.editing(game_id) as private:
            table = private.table
            table.post.revise(move=True)

    async def failed(self, game_id: int, fault: Fault, *, is_repeat: bool) -> None:
        """Stop the clock, since players can't see the board, and plan the next try."""
        if fault is Fault.NO_CHANNEL:
            return await self.channel_gone(game_id)
        async with self._repository.editing(game_id) as private:
            table = private.table
            post, delays = table.post, _BACK_OFF.get(fault, self._repository.timings.retries)
            post.fail(fault, delays, self._now(), was_repeat=is_repeat)
            # A solo player whose DMs are closed gets the board with their next request.
            if (table.ending and post.failures >= _LAST_TRY) or (table.is_solo and fault is Fault.REFUSED):
                post.stop_retrying()
            if not post.is_current:
                deadlines.restart_clock(table)
        return None

    def dropped(self) -> None:
        """A post broke off without a trace in the database, which has its game down as soon due."""
        self._repository.set_alarm(self._now() + self._repository.timings.posting)

    async def channel_deleted(self, channel_id: int) -> None:
        if (game_id := await self._repository.store.games.open_in_channel(channel_id)) is not None:
            await self.channel_gone(game_id)

    async def channel_gone(self, game_id: int) -> None:
        async with self._repository.salvaging(game_id) as (private, is_damaged):
            table = private.table
            if table.ending is None:
                turns.end(private, Ending.DAMAGED if is_damaged else Ending.CHANNEL_GONE, self._now())
            post, agenda = table.post, table.agenda
            post.lose_channel()
            agenda.notices = [notice for notice in agenda.notices if notice.kind is not NoticeKind.REPLAY]

    async def take_notices(self, game_id: int) -> tuple[Table, list[Notice]]:
        """The notices that are due. They are struck off first, so that a crash never repeats one."""
        async with self._repository.editing(game_id) as private:
            due = notices.take_due(private.table, self._now())
        return private.table, due

    async def put_back(self, shown: Table, notice: Notice, delay: Seconds) -> None:
        assert shown.view
        async with self._repository.editing(shown.id) as private:
            notices.put_back(private.table, notice, shown.view.step, self._now() + delay)
