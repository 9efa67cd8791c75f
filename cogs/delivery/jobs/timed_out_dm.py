"""Word that a turn ran out of time."""

from typing import TYPE_CHECKING, ClassVar

from cogs.delivery.access import venue
from cogs.delivery.jobs.dm import Dm
from cogs.delivery.jobs.job import PersonalJob
from cogs.delivery.state import TimeoutDm
from cogs.screens import dms
from cogs.screens.text import TableText
from cogs.transport.channel import Channel
from cogs.transport.message import Message
from engine.services import Engine
from engine.table.view import TableView

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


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

    async def send(self, courier: "Courier", say: TableText, channel: Channel) -> None:
        """Post it, and keep track of it while it has buttons."""
        message = await self.message(say, venue(courier.client, say.table), courier.engine)
        message_id = await channel.send(message, None, self.nonce(say.table), notify=True)
        if message.buttons:
            sent = TimeoutDm(self.user_id, channel.id, message_id, self.turn)
            await courier.ledger.amend(say.table.id, lambda state, _: state.timeout_dms.append(sent))


class CloseTimeoutDm(PersonalJob, frozen=True):
    """Takes the way back off a timeout's DM, once its reader is back."""

    kind: ClassVar[str] = "close-timeout"

    dm: TimeoutDm

    @property
    def key(self) -> str:
        """The DM's id."""
        return str(self.dm.message_id)

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Edit it."""
        say = TableText.for_viewer(table)
        message = await TimedOutDm(self.user_id, self.dm.turn).message(
            say, venue(courier.client, table), courier.engine
        )
        await courier.channel(self.dm.channel_id, say.language).edit(self.dm.message_id, message)
