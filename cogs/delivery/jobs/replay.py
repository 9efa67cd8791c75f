"""Posting a won game's replay."""

from typing import TYPE_CHECKING, ClassVar

from cogs.delivery.jobs.job import Job
from cogs.delivery.retries import Urgency
from cogs.delivery.state import DeliveryState
from cogs.transport.errors import DeliveryError, Fault
from engine.table.view import TableView

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class Replay(Job, frozen=True):
    """Stays owed until it is posted, so a stop doesn't lose it."""

    kind: ClassVar[str] = "replay"
    rank: ClassVar[int] = 6
    urgency: ClassVar[Urgency] = Urgency.POST

    def is_needed(self, table: TableView) -> bool:
        """While the channel is there."""
        return DeliveryState.of(table).post.live is not None

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Draw it and post it."""
        try:
            await courier.replays.send(table, nonce=f"{table.id}:replay")
        except DeliveryError as error:
            if error.fault is not Fault.NO_CHANNEL:
                raise
            await courier.ledger.channel_gone(table.id)
