"""What one account may see of a table. It is all that code outside the engine gets."""

from msgspec.structs import asdict

from engine.table import attendance, clock
from engine.table.account import Account
from engine.table.clock import Duty
from engine.table.model import Table
from engine.table.orders import Order, OrderEnd
from engine.table.private import PrivateTable
from engine.timings import Seconds


class TableView(Table, kw_only=True):
    """A table's public facts, what its clock says, and the viewer's own affairs and nobody else's."""

    viewer: int | None
    """None for the view that the whole channel gets."""
    account: Account
    orders: dict[int, Order]
    """By the seat's number."""
    order_ends: dict[int, OrderEnd]
    wakes_at: Seconds
    """The moment of the view, unless the viewer is asleep."""

    asleep: frozenset[int]
    """The players who are not to be pinged just now."""
    without_dms: frozenset[int]
    """The players who can be reached only by a ping."""

    deadline: Seconds | None
    """When the computer will play this turn."""
    at_risk_from: Seconds | None
    keeps_old_hours: bool
    """Whether it is the viewer's turn, and its clock goes by sleeping hours that they have since changed."""
    paused_until: Seconds | None
    can_pause: bool
    is_overdue: bool
    """Whether another player may have the computer take this turn."""
    awaits_board: bool
    """Whether the clock is waiting to be told that the turn's board is up."""
    duties: dict[Duty, Seconds]

    delivery: bytes


def view_for(private: PrivateTable, user_id: int | None, now: Seconds) -> TableView:
    """The table as an account sees it, or with None as the channel does. It shares the table's seats."""
    table = private.table
    viewer = table.host_id if table.is_solo and user_id is None else user_id
    own = table.seats_of(viewer)
    return TableView(
        **asdict(table),
        viewer=viewer,
        account=private.account(viewer),
        orders={number: it for number, it in private.orders.items() if number in own},
        order_ends={number: it for number, it in private.order_ends.items() if number in own},
        wakes_at=attendance.wakes_at(private, viewer, now),
        asleep=frozenset(it for it in table.attendance if attendance.wakes_at(private, it, now) > now),
        without_dms=frozenset(it for it in table.attendance if not private.account(it).gets_dms),
        deadline=clock.deadline(private),
        at_risk_from=clock.at_risk_from(private),
        keeps_old_hours=table.waits_for(viewer)
        and private.clock.sleep != private.account(viewer).sleeping_hours,
        paused_until=clock.paused_until(private),
        can_pause=clock.can_pause(private),
        is_overdue=private.clock.is_overdue,
        awaits_board=clock.has_clock(table) and not private.clock.is_seen,
        duties=clock.duties(private),
        delivery=private.delivery,
    )
