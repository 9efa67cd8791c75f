"""What one account may see of a table. It is all that code outside the engine gets."""

from enum import Enum, auto

from engine.table.account import Account
from engine.table.model import Table
from engine.table.orders import Order, OrderEnd
from engine.timings import Seconds


class Duty(Enum):
    """What the passing of time can call for, the most pressing first."""

    CLOSE_UNDO = auto()
    EXPIRE = auto()
    END_AWAY = auto()
    END_PAUSE = auto()
    REMIND = auto()
    TIME_OUT = auto()
    MARK_OVERDUE = auto()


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

    asleep: dict[int, Seconds]
    """The players who are not to be pinged just now, and when each wakes."""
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
