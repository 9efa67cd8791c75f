"""Word to someone who has been taken out of a game."""

from typing import ClassVar

from cogs.delivery.jobs.dm import NewsDm
from cogs.screens.text import TableText
from engine.table.view import TableView


class KickedDm(NewsDm, frozen=True):
    """Tells the reader that they are out."""

    kind: ClassVar[str] = "kicked"

    is_loss: bool = False

    def is_needed(self, table: TableView) -> bool:
        """Unless they have been let in again."""
        return self.user_id not in table.attendance

    def instead(self, say: TableText) -> str:
        """That they are out."""
        return say("dm-kicked.loss" if self.is_loss else "dm-kicked")
