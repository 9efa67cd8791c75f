"""What every job is: a few facts that are saved in the outbox, and what to do about them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

import msgspec
from msgspec import Struct

from cogs.delivery.retries import Schedule, Urgency
from cogs.transport.errors import DeliveryError
from engine.table.change import JobRow
from engine.table.view import TableView
from engine.timings import Seconds

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class Job(Struct, frozen=True):
    """Something that a game is owed. It is stored as JSON, so `kind` and the fields must last.

    Nothing ever withdraws a job. One with the same kind and key replaces it, and when it falls due it is
    asked whether it is still needed.
    """

    kind: ClassVar[str]
    after: ClassVar[tuple[str, ...]] = ("board",)
    """The kinds of job that must be done first."""
    rank: ClassVar[int] = 2
    """Of a game's jobs that are due, the lowest goes first."""
    urgency: ClassVar[Urgency] = Urgency.TIDYING
    at_most_once: ClassVar[bool] = False
    """Whether it is struck off before it runs, so that a crash may drop it but never repeats it."""
    stays_owed: ClassVar[bool] = False
    """Whether, after its last try, it is kept for the next start or event."""

    @property
    def key(self) -> str:
        """Tells it from the game's other jobs of its kind."""
        return ""

    @property
    def person(self) -> int | None:
        """Whom it is for. It runs with their view of the table."""
        return None

    def at(self, due_at: Seconds | None) -> JobRow:
        """The row that has it run at a moment."""
        payload = msgspec.json.encode(self).decode()
        return JobRow(self.kind, self.key, due_at, payload, " ".join(self.after), self.person)

    def is_needed(self, table: TableView) -> bool:
        """Whether there is still any point in it."""
        return True

    def not_before(self, table: TableView) -> Seconds:
        """The moment that it must be put off until, if that is still to come."""
        return 0

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Do it. Raises `DeliveryError` to be tried again."""
        raise NotImplementedError

    def most_tries(self, table: TableView, error: DeliveryError | None, schedule: Schedule) -> float:
        """How many times in a row it may fail."""
        return schedule.most_tries

    async def give_up(self, courier: "Courier", table: TableView) -> None:
        """Clear up after its last try."""


class PersonalJob(Job, frozen=True):
    """A job for one person, of which a game has one of each kind."""

    user_id: int

    @property
    def key(self) -> str:
        """Their id."""
        return str(self.user_id)

    @property
    def person(self) -> int:
        """Their id."""
        return self.user_id


def job_in(row: JobRow) -> Job:
    """The job that a row of the outbox holds."""
    kind = next(it for it in _kinds(Job) if it.__dict__.get("kind") == row.kind)
    return msgspec.json.decode(row.payload, type=kind)


def _kinds(base: type[Job]) -> Iterator[type[Job]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds(kind)
