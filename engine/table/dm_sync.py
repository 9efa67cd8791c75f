"""The delivery state of the DMs that offer a turn: which one is live, and which are to be edited or shrunk.

A DM's buttons name a step, so one that is behind can't move. Bringing it up to date is only tidiness.
"""

from msgspec.structs import replace

from engine.table.agenda import DmBoard
from engine.table.board_sync import TIDYING_BACK_OFF
from engine.table.model import Table
from engine.timings import MINUTE, Seconds

CATCH_UP_AFTER = MINUTE
"""A player who has begun their turn in the channel will probably end it there, and never see the DM."""
_OUTDATED = -1


def live(table: Table) -> DmBoard | None:
    """The DM on which the current turn can be played."""
    dms = table.agenda.dms
    return dms[-1] if dms and table.is_running and dms[-1].turn == table.chapter else None


def is_behind(table: Table, dm: DmBoard) -> bool:
    """Whether a DM is to be shrunk, or is live and shows an earlier step."""
    return dm != live(table) or table.view is None or dm.step != table.view.step


def due_at(table: Table, dm: DmBoard) -> Seconds | None:
    """When to edit a DM unasked."""
    if not is_behind(table, dm):
        return None
    return max(dm.retry_at, table.agenda.stepped_at + CATCH_UP_AFTER * (dm == live(table)))


def add(table: Table, dm: DmBoard) -> None:
    """Keep track of a DM, unless that is being done. The latest for the latest turn becomes the live one."""
    if all(it.message_id != dm.message_id for it in table.agenda.dms):
        table.agenda.dms = sorted([*table.agenda.dms, dm], key=lambda it: (it.turn, it.message_id))


def adopt(table: Table, channel_id: int, message_id: int) -> None:
    """Keep track of a DM that offers the current step, in case a crash came between sending and saving it."""
    assert table.view
    turn, seat = table.view.turn, table.view.seat
    dm = DmBoard(
        channel_id=channel_id, message_id=message_id, seat=seat, story_from=turn, turn=turn, step=_OUTDATED
    )
    add(table, dm)


def pass_on(table: Table, dm: DmBoard) -> None:
    """Have a DM whose turn is over offer the current one, which is the same account's."""
    assert table.view
    _put(table, dm, replace(dm, seat=table.view.seat, story_from=dm.turn, turn=table.view.turn))


def outdate(table: Table) -> None:
    """Have the live DM edited although no step was taken, since the clock that it shows has changed."""
    if dm := live(table):
        _put(table, dm, replace(dm, step=_OUTDATED))


def confirm_edit(table: Table, dm: DmBoard, step: int) -> None:
    """Note that a DM now shows `step`."""
    table.agenda.dms = [
        replace(it, step=step, tries=0) if it.message_id == dm.message_id else it for it in table.agenda.dms
    ]


def drop(table: Table, dm: DmBoard) -> None:
    """Forget a DM that has been shrunk, or can't be edited."""
    table.agenda.dms = [it for it in table.agenda.dms if it.message_id != dm.message_id]


def drop_forgotten(table: Table) -> None:
    """Forget the DMs of those who have asked to be forgotten, even if they still have their buttons."""
    table.agenda.dms = [it for it in table.agenda.dms if table.seats[it.seat].user_id is not None]


def fail(table: Table, dm: DmBoard, now: Seconds) -> None:
    """Plan another try at a DM, or give it up."""
    if dm.tries < len(TIDYING_BACK_OFF):
        _put(table, dm, replace(dm, tries=dm.tries + 1, retry_at=now + TIDYING_BACK_OFF[dm.tries]))
    else:
        drop(table, dm)


def _put(table: Table, old: DmBoard, new: DmBoard) -> None:
    table.agenda.dms = [new if it.message_id == old.message_id else it for it in table.agenda.dms]
