"""The saved account of what each channel shows, kept for the publisher."""

from engine.services.repository import Repository
from engine.table import deadlines, turns
from engine.table.agenda import NoticeKind
from engine.table.board_sync import Fault, Posted
from engine.table.model import Ending, Entry, Table

_BACK_OFF = {Fault.NO_MESSAGE: (1, 60), Fault.REFUSED: (60, 600, 3600)}
_LEFTOVER_BACK_OFF = (10, 60, 600, 3600)
_LAST_TRY = 30
"""A finished game's last message is then tried only when something changes in its server."""


def needs_new_message(table: Table) -> bool:
    post = table.post
    if post.is_current:
        return False
    return not post.live or post.in_doubt or post.live.chapter != table.chapter or post.move_at > post.sent


class Outbox:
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
            post.held = False
            if not post.is_current:
                if table.agenda.clock_started_at is None and deadlines.has_clock(table):
                    table.agenda.clock_started_at = self._now()
                if needs_new_message(table):
                    if not is_repeat:
                        # By the clock, so that a restored backup doesn't use its nonces over again.
                        post.number, post.in_doubt = max(post.number + 1, int(self._now() * 1000)), True
                        post.doubt_chapter = table.chapter
                    # So a repeat writes too: while nothing can be saved, nothing is sent.
                    post.retry_at = self._now() + self._repository.timings.posting
        return table, is_repeat

    async def log(self, table: Table) -> list[Entry]:
        """The log as far back as any message of the table's that may have to be written."""
        boards = [*table.post.leftovers, table.post.live]
        return await self._repository.store.games.log(
            table.id, min(it.story_from if it else 0 for it in boards)
        )

    async def sent(self, shown: Table, live: Posted, leftovers: list[Posted], *, is_repeat: bool) -> None:
        """A repeat may have got the first try's message back, so that one is left to be edited."""
        async with self._repository.editing(shown.id) as private:
            table = private.table
            post = table.post
            post.live, post.sent, post.in_doubt, post.failures = live, shown.post.revision, False, 0
            if not is_repeat:
                post.shown = shown.post.revision
            elif post.doubt_chapter != shown.chapter:
                post.revise(move=True, ping=True)  # It is someone else's turn, and an edit pings nobody.
            self._keep(table, leftovers)

    async def edited(self, shown: Table, leftovers: list[Posted]) -> None:
        async with self._repository.editing(shown.id) as private:
            table = private.table
            if not shown.post.is_current:
                table.post.shown, table.post.failures = shown.post.revision, 0
            self._keep(table, leftovers)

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
            post.in_doubt &= fault is Fault.PASSING or (is_repeat and fault is Fault.REFUSED)
            post.retry_at = self._now() + delays[min(post.failures, len(delays) - 1)]
            post.failures += 1
            # A solo player whose DMs are closed gets the board with their next request.
            if (table.ending and post.failures >= _LAST_TRY) or (table.is_solo and fault is Fault.REFUSED):
                post.retry_at = None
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
            post.shown, post.live, post.leftovers, post.in_doubt = post.revision, None, [], False
            agenda.notices = [notice for notice in agenda.notices if notice.kind is not NoticeKind.REPLAY]

    def _keep(self, table: Table, leftovers: list[Posted]) -> None:
        """Old boards that could not be tidied get a few more tries. After that, a click retires them."""
        post = table.post
        if leftovers and post.failures < len(_LEFTOVER_BACK_OFF):
            post.leftovers, post.retry_at = leftovers[-3:], self._now() + _LEFTOVER_BACK_OFF[post.failures]
            post.failures += 1
        else:
            post.leftovers, post.retry_at, post.failures = [], None, 0
