"""Word to someone who has been taken out of a game."""

from typing import ClassVar

from cogs.delivery.jobs.dm import Dm
from cogs.messages import dms
from cogs.messages.message import Message
from cogs.messages.text import TableText
from engine.services import Engine
from engine.table.view import TableView


class KickedDm(Dm, frozen=True):
    """Tells the reader that they are out."""

    kind: ClassVar[str] = "kicked"

    def is_needed(self, table: TableView) -> bool:
        """Unless they have been let in again."""
        return self.user_id not in table.attendance

    async def message(self, say: TableText, where: dms.Venue, engine: Engine) -> Message:
        """That, and which game it was."""
        return dms.news(say, where, say("dm-kicked"))

    def instead(self, say: TableText) -> str:
        """The same words."""
        return say("dm-kicked")
