"""Word to a host who slept through a request for a seat."""

from typing import ClassVar

from cogs.delivery.jobs.dm import NewsDm
from cogs.screens.text import TableText
from engine.table.view import TableView


class SeatWantedDm(NewsDm, frozen=True):
    """Points the host to the question in the channel, which could not ping them."""

    kind: ClassVar[str] = "seat-wanted-dm"

    def is_needed(self, table: TableView) -> bool:
        """While the reader is the host, and a request is open."""
        return table.host_id == self.user_id and any(not it.declined for it in table.seat_requests)

    def instead(self, say: TableText) -> str:
        """That someone is waiting."""
        return say("dm-seat-wanted")
