"""The DM on which a turn can be played, and the edits that keep it true."""

from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from cogs.delivery import dm_state
from cogs.delivery.jobs.dm import Dm
from cogs.delivery.jobs.job import PersonalJob
from cogs.delivery.state import DeliveryState
from cogs.screens.text import TableText
from cogs.transport.channel import Channel
from engine.table.view import TableView
from engine.timings import Seconds

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class Why(StrEnum):
    """What a turn is offered for."""

    TURN = "turn"
    REMINDER = "reminder"
    ASKED = "asked"
    """The player is in the DM and wants their turn there, whatever their settings."""


class TurnDm(Dm, frozen=True):
    """Offers the turn, if the game is still at `step`."""

    kind: ClassVar[str] = "turn"
    rank: ClassVar[int] = 3  # After any news, so that the DM with the buttons is the last.
    step: int
    why: Why = Why.TURN
    owed_at: Seconds = 0
    """Gives each DM at one step a nonce of its own."""

    def is_needed(self, table: TableView) -> bool:
        """Until the turn has been taken up, or the player has gone."""
        is_there = self.why is Why.ASKED or not table.is_absent(self.user_id)
        return table.waits_for(self.user_id) and table.step == self.step and is_there

    def is_wanted(self, table: TableView) -> bool:
        """Also by someone without DMs who has asked for it."""
        return self.why is Why.ASKED or table.account.gets_dms

    def not_before(self, table: TableView) -> Seconds:
        """Someone who has asked is awake."""
        return 0 if self.why is Why.ASKED else table.wakes_at

    async def send(self, courier: "Courier", say: TableText, channel: Channel) -> None:
        """Post it with its picture, and keep track of it."""
        title = "dm-reminder" if self.why is Why.REMINDER else "dm-turn"
        await courier.dm_boards.send(say, channel, title, self.nonce(say.table))


class EditDm(PersonalJob, frozen=True):
    """Brings a turn's DM up to date, or shrinks it once the turn is over."""

    kind: ClassVar[str] = "edit-dm"
    rank: ClassVar[int] = 4
    message_id: int

    @property
    def key(self) -> str:
        """The DM's id."""
        return str(self.message_id)

    def is_needed(self, table: TableView) -> bool:
        """Unless a click has seen to it."""
        return self._due_at(table) is not None

    def not_before(self, table: TableView) -> Seconds:
        """A while after the latest step, for a DM that is still live."""
        return self._due_at(table) or 0

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Edit it."""
        await courier.dm_boards.update(table.id, self.user_id, self.message_id)

    async def give_up(self, courier: "Courier", table: TableView) -> None:
        """Forget where the DM is."""
        await courier.dm_boards.drop(table.id, self.message_id)

    def _due_at(self, table: TableView) -> Seconds | None:
        dms = DeliveryState.of(table).dms
        dm = dm_state.find(dms, self.message_id)
        return dm_state.due_at(dms, dm, table) if dm else None
