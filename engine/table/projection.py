"""From a private table to what one account may see of it."""

from msgspec.structs import asdict

from engine.table import attendance, clock
from engine.table.private import PrivateTable
from engine.table.view import TableView
from engine.timings import Seconds


def view_for(private: PrivateTable, user_id: int | None, now: Seconds) -> TableView:
    """The table as an account sees it, or with None as the channel does. It shares the table's seats."""
    table = private.table
    viewer = table.host_id if table.is_solo and user_id is None else user_id
    own, account = table.seats_of(viewer), private.account(viewer)
    waking = {it: attendance.wakes_at(private, it, now) for it in table.attendance}
    return TableView(
        **asdict(table),
        viewer=viewer,
        account=account,
        orders={number: it for number, it in private.orders.items() if number in own},
        order_ends={number: it for number, it in private.order_ends.items() if number in own},
        wakes_at=attendance.wakes_at(private, viewer, now),
        asleep={it: moment for it, moment in waking.items() if moment > now},
        without_dms=frozenset(it for it in table.attendance if not private.account(it).gets_dms),
        deadline=clock.deadline(private),
        at_risk_from=clock.at_risk_from(private),
        keeps_old_hours=table.waits_for(viewer) and private.clock.sleep != account.sleeping_hours,
        paused_until=clock.paused_until(private),
        can_pause=clock.can_pause(private),
        is_overdue=private.clock.is_overdue,
        awaits_board=clock.has_clock(table) and not private.clock.is_seen,
        duties=clock.duties(private),
    )
