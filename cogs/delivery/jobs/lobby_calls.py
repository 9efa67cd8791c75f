"""Calling people to a lobby: those who are invited, and its host once there is someone to play with."""

import hashlib
from typing import TYPE_CHECKING, ClassVar

from cogs.delivery.jobs.dm import NewsDm
from cogs.delivery.jobs.job import Job
from cogs.delivery.retries import Urgency
from cogs.delivery.state import DeliveryState
from cogs.screens import finding
from cogs.screens.text import TableText
from engine.table.view import TableView

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class Invitation(Job, frozen=True):
    """Pings some people in the lobby's channel, in one message."""

    kind: ClassVar[str] = "invitation"
    urgency: ClassVar[Urgency] = Urgency.DM
    at_most_once: ClassVar[bool] = True
    user_ids: tuple[int, ...]

    @property
    def key(self) -> str:
        """Differs for each round of invitations."""
        return hashlib.sha256(repr(self.user_ids).encode()).hexdigest()[:12]

    def is_needed(self, table: TableView) -> bool:
        """While any of them is still invited."""
        return any(it in table.invited for it in self.user_ids)

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Post it."""
        message = finding.invitation(TableText(table), [it for it in self.user_ids if it in table.invited])
        channel = courier.channel(table.channel_id, table.language)
        await channel.send(message, None, f"{table.id}:{self.key}"[-25:], notify=True)


class CompanyDm(NewsDm, frozen=True):
    """Tells a host that a second person has joined."""

    kind: ClassVar[str] = "company"

    def is_needed(self, table: TableView) -> bool:
        """While the reader hosts a lobby with two people. A full one pings its host by itself."""
        is_open = table.view is None and table.ending is None and not (table.by_member and table.is_full)
        return is_open and table.host_id == self.user_id and len(table.attendance) > 1

    def is_wanted(self, table: TableView) -> bool:
        """Only by a host who has agreed to DMs by joining."""
        return self.user_id in table.attendance and table.account.gets_dms

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Send it, and note that, so that people who come and go don't call the host again."""

        def note(state: DeliveryState, table: TableView) -> None:
            state.host_knows = table.host_id == self.user_id

        await super().run(courier, table)
        await courier.ledger.amend(table.id, note)

    def instead(self, say: TableText) -> str:
        """That there is someone to play with."""
        return say("dm-company")
