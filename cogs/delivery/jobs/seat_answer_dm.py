"""Word to someone who has asked for a seat."""

from typing import ClassVar

from cogs.delivery.jobs.dm import Dm
from cogs.messages import dms
from cogs.messages.message import Message
from cogs.messages.text import TableText
from engine.services import Engine
from engine.table.happenings import Answer
from engine.table.view import TableView


class SeatAnswerDm(Dm, frozen=True):
    """Tells the reader what became of their request."""

    kind: ClassVar[str] = "seat-answer"
    answer: Answer

    def is_needed(self, table: TableView) -> bool:
        """Unless they have left the seat again, or got another."""
        return (self.user_id in table.attendance) == (self.answer is Answer.GRANTED)

    async def message(self, say: TableText, where: dms.Venue, engine: Engine) -> Message:
        """The answer, and which game it was about."""
        return dms.news(say, where, self.instead(say))

    def instead(self, say: TableText) -> str:
        """The answer."""
        return say(f"dm-seat.{self.answer}")
