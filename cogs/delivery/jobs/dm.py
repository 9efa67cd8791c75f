"""What every DM job shares. A new kind needs only a `kind` and a `message`."""

import hashlib
from typing import TYPE_CHECKING, ClassVar

from cogs.delivery.access import venue
from cogs.delivery.jobs.job import PersonalJob
from cogs.delivery.retries import Urgency
from cogs.screens.dms import Venue, news
from cogs.screens.text import TableText
from cogs.transport.channel import Channel
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.message import Message
from engine.services import Engine
from engine.table.view import TableView
from engine.timings import Seconds

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class Dm(PersonalJob, frozen=True):
    """A DM about a game. It waits while its reader sleeps."""

    urgency: ClassVar[Urgency] = Urgency.DM
    at_most_once: ClassVar[bool] = True

    async def message(self, say: TableText, where: Venue, engine: Engine) -> Message:
        """Write it, in the reader's language and from their view of the table."""
        raise NotImplementedError

    def instead(self, say: TableText) -> str | None:
        """What to ping the reader with in the channel, if they take no DMs and must hear of it anyway."""
        return None

    def is_wanted(self, table: TableView) -> bool:
        """Whether the reader takes such a DM."""
        return table.account.gets_dms

    def not_before(self, table: TableView) -> Seconds:
        """When the reader is awake."""
        return table.wakes_at

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Send the DM, or else any ping that takes its place."""
        if self.is_wanted(table) and await self._try_dm(courier, table):
            return
        if words := self.instead(TableText(table)):
            ping = Message(f"<@{self.user_id}> {words}", mentions=[self.user_id])
            await courier.channel(table.channel_id, table.language).send(
                ping, None, self.nonce(table), notify=True
            )

    async def send(self, courier: "Courier", say: TableText, channel: Channel) -> None:
        """Post it in the reader's DMs."""
        message = await self.message(say, venue(courier.client, say.table), courier.engine)
        await channel.send(message, None, self.nonce(say.table), notify=True)

    def nonce(self, table: TableView) -> str:
        """The same for each try, so that a try in doubt is not repeated."""
        return hashlib.sha256(repr((table.id, table.step, self)).encode()).hexdigest()[:25]

    async def _try_dm(self, courier: "Courier", table: TableView) -> bool:
        """Says whether the reader's DMs are open."""
        accounts, say = courier.engine.accounts, TableText.for_viewer(table)
        try:
            channel_id = await courier.dm_channels.open(self.user_id)
            await self.send(courier, say, courier.channel(channel_id, say.language))
        except DeliveryError as error:
            if error.closes_dms:
                await accounts.set_dms_closed(self.user_id)
                return False
            if error.fault is Fault.NO_CHANNEL:
                await accounts.set_dm_channel(self.user_id, None)
            raise
        return True


class NewsDm(Dm, frozen=True):
    """One line that must reach its reader: in a DM that names the game, or else in a ping."""

    def instead(self, say: TableText) -> str:
        """The line."""
        raise NotImplementedError

    async def message(self, say: TableText, where: Venue, engine: Engine) -> Message:
        """The line, and which game it is about."""
        return news(say, where, self.instead(say))
