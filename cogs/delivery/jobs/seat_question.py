"""The message that asks the host whether someone may take over a seat."""

from typing import TYPE_CHECKING, ClassVar

from cogs.delivery.jobs.job import Job, PersonalJob
from cogs.delivery.retries import Urgency
from cogs.delivery.state import DeliveryState
from cogs.screens import panels
from cogs.screens.text import TableText
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.message import Message
from engine.table.change import JobRow
from engine.table.happenings import Answer
from engine.table.model import SeatRequest
from engine.table.view import TableView

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class AskHost(PersonalJob, frozen=True):
    """Posts the question."""

    kind: ClassVar[str] = "seat-wanted"
    urgency: ClassVar[Urgency] = Urgency.POST

    def is_needed(self, table: TableView) -> bool:
        """While the request is open, and has not been put."""
        return self._request(table) is not None and self.user_id not in DeliveryState.of(table).questions

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Post it, and keep track of it so that it can be closed."""
        request = self._request(table)
        assert request
        question = panels.seat_request(TableText(table), request)
        nonce = f"{table.id}:{table.step}:{request.seat}:{(self.user_id + (table.host_id or 0)) % 10**9}"
        message_id = await courier.channel(table.channel_id, table.language).send(
            question, None, nonce[-25:], notify=True
        )

        def keep(state: DeliveryState, table: TableView) -> JobRow | None:
            if self._request(table) is None:  # It was answered while the question was on its way.
                is_seated = self.user_id in table.attendance
                return CloseQuestion(message_id, Answer.GRANTED if is_seated else Answer.LAPSED).at(
                    courier.engine.now()
                )
            state.questions[self.user_id] = message_id
            return None

        await courier.ledger.amend(table.id, keep)

    def _request(self, table: TableView) -> SeatRequest | None:
        return next(
            (it for it in table.seat_requests if it.user_id == self.user_id and not it.declined), None
        )


class CloseQuestion(Job, frozen=True):
    """Takes the buttons off a question that is no longer open, and says what came of it."""

    kind: ClassVar[str] = "close-question"
    message_id: int
    answer: Answer

    @property
    def key(self) -> str:
        """The question's id."""
        return str(self.message_id)

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Edit it, unless it is gone."""
        try:
            outcome = Message(TableText(table)(f"seat-question.{self.answer}"))
            await courier.channel(table.channel_id, table.language).edit(self.message_id, outcome)
        except DeliveryError as error:
            if error.fault not in (Fault.NO_MESSAGE, Fault.NO_CHANNEL):
                raise
