"""Telling a table that time has passed: reminders, timeouts and expiry."""

import math
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from cogs.delivery import access
from cogs.delivery.jobs.job import Job
from cogs.delivery.retries import Schedule
from cogs.delivery.state import DeliveryState
from cogs.transport.errors import DeliveryError
from engine.table import clock, seats
from engine.table.view import Duty, TableView
from engine.timings import Seconds

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class Alarm(Job, frozen=True):
    """Rings at the first of a table's deadlines."""

    kind: ClassVar[str] = "alarm"
    after: ClassVar[tuple[str, ...]] = ()
    rank: ClassVar[int] = 0

    def not_before(self, table: TableView) -> Seconds:
        """The moment that it was set for."""
        return DeliveryState.of(table).alarm_at or 0

    async def run(self, courier: "Courier", table: TableView) -> None:
        """Have the table do what is due, unless its player can't play or has left the server."""
        tables, now = courier.engine.tables, courier.engine.now()
        duty = next((it for it, moment in table.duties.items() if moment <= now), None)
        blames_player = duty in (Duty.REMIND, Duty.TIME_OUT, Duty.MARK_OVERDUE)
        if blames_player and await courier.monitor.hold_if_unplayable(table):
            return
        if duty is Duty.REMIND and (user_id := await _departed(courier, table)):
            await tables.change_unasked(table.id, partial(seats.depart, user_id=user_id))
        else:
            await tables.change_unasked(table.id, partial(clock.tick, up_since=courier.monitor.up_since))

    def most_tries(self, table: TableView, error: DeliveryError | None, schedule: Schedule) -> float:
        """Any number, since the game would stand still without it."""
        return math.inf


async def _departed(courier: "Courier", table: TableView) -> int | None:
    """Find a player who has left the server: the one on turn, or one whom the computer plays for."""
    suspects = {it.user_id for it in table.seats if it is table.on_turn or table.is_on_autopilot(it)}
    for user_id in table.user_ids:
        if user_id in suspects and await access.has_left(courier.client, table, user_id):
            return user_id
    return None
