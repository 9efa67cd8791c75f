"""Making a game's channel show what is saved: the live board, and no other with buttons."""

import math
from typing import TYPE_CHECKING, ClassVar

from cogs.delivery import dm_state
from cogs.delivery.jobs.job import Job, PersonalJob
from cogs.delivery.retries import LAST_TRY, Schedule, Urgency
from cogs.delivery.state import DeliveryState
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.uploads import Priority
from engine.table.view import TableView
from engine.timings import Seconds

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class Board(Job, frozen=True):
    """Posts or edits the board. Whoever changes a table does that at once, so this is mostly a safety net."""

    kind: ClassVar[str] = "board"
    after: ClassVar[tuple[str, ...]] = ()
    rank: ClassVar[int] = 1
    urgency: ClassVar[Urgency] = Urgency.POST
    stays_owed: ClassVar[bool] = True

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Publish, unless players still can't reach the channel. The publisher plans its own next try."""
        if not (DeliveryState.of(table).post.held and await courier.monitor.hold_if_unplayable(table)):
            await courier.publisher.publish(table.id, priority=Priority.BACKLOG)

    def most_tries(self, table: TableView, error: DeliveryError | None, schedule: Schedule) -> float:
        """Any number, while a game waits for it."""
        if table.is_solo and error and error.fault is Fault.REFUSED:
            return 1  # A player whose DMs are closed gets the board with their next request.
        return LAST_TRY if table.ending else math.inf


class Tidy(Job, frozen=True):
    """Retires the old boards that could not be retired when the live one was posted."""

    kind: ClassVar[str] = "tidy"
    rank: ClassVar[int] = 5
    stays_owed: ClassVar[bool] = True

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Publish, which tidies. That counts as a failure unless some of it got done."""
        before = DeliveryState.of(table).post
        await courier.publisher.publish(table.id, priority=Priority.BACKLOG)
        after = DeliveryState.of(await courier.engine.tables.view(table.id)).post
        if not after.is_tidy and len(after.leftovers) >= len(before.leftovers):
            raise DeliveryError(OSError("an old board is still there"))


class Ping(PersonalJob, frozen=True):
    """Calls a player to their turn in the channel, since its board did not, unless a DM has."""

    kind: ClassVar[str] = "ping"
    rank: ClassVar[int] = 4  # After the DM has had its try.
    step: int
    owed_at: Seconds = 0

    def is_needed(self, table: TableView) -> bool:
        """Until the turn has been taken up, or its DM is known to have arrived."""
        dm = dm_state.live(DeliveryState.of(table).dms, table)
        is_told = dm is not None and dm.sent_at >= self.owed_at
        is_waited_for = table.waits_for(self.user_id) and not table.is_absent(self.user_id)
        return is_waited_for and table.step == self.step and not is_told

    def not_before(self, table: TableView) -> Seconds:
        """When the player is awake."""
        return table.wakes_at

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Post the board anew, with a ping."""

        def ping(state: DeliveryState, table: TableView) -> None:
            state.quiet_chapter = None
            state.post.revise(move=True, ping=True)

        await courier.ledger.amend(table.id, ping)
        await courier.publisher.publish(table.id, priority=Priority.BACKLOG)
