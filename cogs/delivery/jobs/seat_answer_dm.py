"""Word to someone who has asked for a seat."""

from typing import ClassVar

from cogs.delivery.jobs.dm import NewsDm
from cogs.screens.text import TableText
from engine.table.happenings import Answer
from engine.table.view import TableView


class SeatAnswerDm(NewsDm, frozen=True):
    """Tells the reader what became of their request."""

    kind: ClassVar[str] = "seat-answer"
    answer: Answer

    def is_needed(self, table: TableView) -> bool:
        """Unless they have left the seat again, or got another."""
        return (self.user_id in table.attendance) == (self.answer is Answer.GRANTED)

    def instead(self, say: TableText) -> str:
        """The answer."""
        return say(f"dm-seat.{self.answer}")
