"""Word that a turn ran out of time."""

from typing import ClassVar

from cogs.delivery.jobs.dm import Dm
from cogs.messages import dms
from cogs.messages.message import Message
from cogs.messages.text import TableText
from engine.services import Engine
from engine.table.view import TableView


class TimedOutDm(Dm, frozen=True):
    """Tells what the computer did with `turn`."""

    kind: ClassVar[str] = "timed-out"
    turn: int

    def is_needed(self, table: TableView) -> bool:
        """While the reader is in the game."""
        return self.user_id in table.attendance

    async def message(self, say: TableText, where: dms.Venue, engine: Engine) -> Message:
        """The turn's story, and the way back."""
        return dms.timed_out(say, where, await engine.history.log(say.table.id, self.turn), self.turn)
