"""Word of how a game ended."""

from typing import TYPE_CHECKING, ClassVar

from cogs.delivery.access import venue
from cogs.delivery.jobs.dm import Dm
from cogs.screens import dms
from cogs.screens.text import TableText
from cogs.transport.channel import Channel
from cogs.transport.message import Message
from cogs.transport.uploads import Priority
from engine.services import Engine
from engine.table.model import Ending

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class EndedDm(Dm, frozen=True):
    """Tells how the game ended, or that its lobby was closed."""

    kind: ClassVar[str] = "ended"
    after: ClassVar[tuple[str, ...]] = ()  # The bot may be shut out of the channel for good.
    was_asleep: bool = False
    """Whether the reader slept at the end, so that the last board did not ping them."""

    async def message(self, say: TableText, where: dms.Venue, engine: Engine) -> Message:
        """The last round, the result, and how near the others came."""
        return dms.ended(say, where, await engine.history.log(say.table.id))

    async def send(self, courier: "Courier", say: TableText, channel: Channel) -> None:
        """Post it with the last picture."""
        message = await self.message(say, venue(courier.client, say.table), courier.engine)
        async with courier.uploads.slot(Priority.DM) as slot:
            with slot.sending(picture := await courier.renderer.board(say.table)):
                await channel.send(message, picture, self.nonce(say.table), notify=True)

    def instead(self, say: TableText) -> str | None:
        """That the game is over, unless the last board has pinged them."""
        return say("dm-ended") if self.was_asleep and say.table.ending is not Ending.CHANNEL_GONE else None
