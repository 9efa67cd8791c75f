"""The question of where to go next, when an order has ended between its player's turns."""

from typing import ClassVar

from cogs.delivery.jobs.dm import Dm
from cogs.screens import dms
from cogs.screens.text import TableText
from cogs.transport.message import Message
from engine.services import Engine
from engine.table.view import TableView


class OrderEndedDm(Dm, frozen=True):
    """Tells why the order of `seat` has ended."""

    kind: ClassVar[str] = "order-ended"
    seat: int

    @property
    def key(self) -> str:
        """A keeper may get one for each seat."""
        return f"{self.user_id}:{self.seat}"

    def is_needed(self, table: TableView) -> bool:
        """Until the reader has chosen anew, or the seat's turn has come, whose DM tells it too."""
        is_between_turns = table.view is not None and table.view.seat != self.seat
        return (
            self.seat in table.order_ends and is_between_turns and not table.attendance[self.user_id].is_away
        )

    async def message(self, say: TableText, where: dms.Venue, engine: Engine) -> Message:
        """What has happened since the reader was last called, and the menu for the next order."""
        table = say.table
        since = table.attendance[self.user_id].called_on + 1
        log, journeys = (
            await engine.history.log(table.id, since),
            await engine.tables.suggestions(table, self.seat),
        )
        return dms.order_ended(say, where, log, self.seat, since, journeys)
