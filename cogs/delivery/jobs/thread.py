"""Keeping a game's own thread in order: its card, its members, and archiving it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, ClassVar

from cogs.delivery.jobs.job import Job, PersonalJob
from cogs.transport.errors import DeliveryError, Fault
from engine.table.model import Ending
from engine.table.view import TableView

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier

log = logging.getLogger(__name__)


class EditCard(Job, frozen=True):
    """Makes the card true again."""

    kind: ClassVar[str] = "card"
    rank: ClassVar[int] = 5

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Edit it, and after the end have the thread archived."""
        has_card_outside = False
        with _unless_hopeless(table):
            has_card_outside = await courier.threads.edit_card(table)
        # Buttons may fail in an archived thread. One that has the only Rematch is left to go idle.
        if table.ending not in (None, Ending.CHANNEL_GONE) and (has_card_outside or table.view is None):
            await courier.ledger.owe(table.id, Archive().at(courier.engine.now()))


class Archive(Job, frozen=True):
    """Archives a finished game's thread, last of all, since nothing in it can be edited afterwards."""

    kind: ClassVar[str] = "archive"
    after: ClassVar[tuple[str, ...]] = (
        *("board", "tidy", "replay", "card", "close-question"),
        *("ended", "kicked", "seat-answer"),  # Without DMs, these are pings in the thread.
    )
    rank: ClassVar[int] = 7

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Archive it."""
        with _unless_hopeless(table):
            await courier.threads.archive(table)


class AddMember(PersonalJob, frozen=True):
    """Puts the thread in a new player's list of channels."""

    kind: ClassVar[str] = "add-member"
    at_most_once: ClassVar[bool] = True

    def is_needed(self, table: TableView) -> bool:
        """While they are in the game."""
        return self.user_id in table.attendance and table.ending is None

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Try once. If that fails, the mention at their first turn does the same."""
        await courier.threads.add_member(table, self.user_id)


@contextmanager
def _unless_hopeless(table: TableView) -> Iterator[None]:
    """Let only a passing fault out. A game does without its card, and Discord archives an idle thread."""
    try:
        yield
    except DeliveryError as error:
        if error.fault is Fault.PASSING:
            raise
        log.info("Game %d: its card or thread could not be brought up to date (%s)", table.id, error)
