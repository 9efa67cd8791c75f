"""Word to a player on orders that someone else can win."""

from typing import ClassVar

from cogs.delivery.jobs.dm import Dm
from cogs.screens import dms
from cogs.screens.text import TableText
from cogs.transport.message import Message
from engine.services import Engine
from engine.table.view import TableView


class RivalDm(Dm, frozen=True):
    """Tells that `seat` has the diamond or a valid visa."""

    kind: ClassVar[str] = "rival"
    seat: int

    def is_needed(self, table: TableView) -> bool:
        """While that is so, and the reader's order plays for them."""
        return (
            bool(table.orders)
            and table.view is not None
            and table.view.players[self.seat].carries is not None
        )

    async def message(self, say: TableText, where: dms.Venue, engine: Engine) -> Message:
        """How the race stands."""
        return dms.rival_can_win(say, where, self.seat)

    def instead(self, say: TableText) -> str:
        """Who it is. The channel is not told of anyone's order."""
        return say("dm-rival-can-win.ping", name=say.name(self.seat))
