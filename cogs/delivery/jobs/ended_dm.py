"""Word of how a game ended."""

from typing import ClassVar

from cogs.delivery.jobs.dm import Dm
from cogs.messages import dms
from cogs.messages.message import Message
from cogs.messages.text import TableText
from engine.services import Engine


class EndedDm(Dm, frozen=True):
    """Tells how the game ended, or that its lobby was closed."""

    kind: ClassVar[str] = "ended"

    async def message(self, say: TableText, where: dms.Venue, engine: Engine) -> Message:
        """The result, and everyone's title."""
        return dms.ended(say, where, await engine.history.log(say.table.id))
