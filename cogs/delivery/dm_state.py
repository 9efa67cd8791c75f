"""The delivery state of the DMs that offer a turn: which one is live, and which are to be edited or shrunk.

A DM's buttons name a step, so one that is behind can't move. Bringing it up to date is only tidiness.
"""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.reveals import Reveal
from engine.table.view import TableView
from engine.timings import MINUTE, Seconds

CATCH_UP_AFTER = MINUTE
"""A player who has begun their turn in the channel will probably end it there, and never see the DM."""
SHRUNK_WITH_UNDO = "undo"
"""What a DM `shows` once it has shrunk, while it still has a button to take back its turn's end."""


class DmBoard(Struct, kw_only=True):
    """A DM that offers `turn`, with the story from `story_from`."""

    user_id: int
    channel_id: int
    message_id: int
    seat: int
    story_from: int
    turn: int
    shows: str = ""
    """The `summary` of the table that it was written for."""
    title: str = "dm-turn"
    sent_at: Seconds = 0
    reveal: Reveal | None = None
    """The moment that a tap on it has led to, and that it is yet to show."""


def summary(table: TableView) -> str:
    """Changes whenever a DM that offers the turn would."""
    has_undo = table.undoer is not None and table.waits_for(table.seats[table.undoer].user_id)
    return f"{has_undo} {table.step} {table.at_risk_from} {table.paused_until} {table.is_waiting}" + "".join(
        f" {table.seat_of(it)}" for it in table.stoppers
    )


def live(dms: Sequence[DmBoard], table: TableView) -> DmBoard | None:
    """The DM on which the current turn can be played."""
    latest = next((it for it in reversed(dms) if it.turn == table.chapter), None)
    return latest if latest and table.waits_for(latest.user_id) else None


def offers_undo(dm: DmBoard, table: TableView) -> bool:
    """Whether the end of a DM's turn can still be taken back."""
    return table.undoer == dm.seat and table.chapter == dm.turn + 1


def due_at(dms: Sequence[DmBoard], dm: DmBoard, table: TableView) -> Seconds | None:
    """When to edit or shrink a DM unasked, or None if it is up to date."""
    if dm != live(dms, table):
        return None if dm.shows == SHRUNK_WITH_UNDO and offers_undo(dm, table) else 0
    if dm.shows == SHRUNK_WITH_UNDO or dm.reveal:
        return 0
    return None if dm.shows == summary(table) else table.stepped_at + CATCH_UP_AFTER


def add(dms: list[DmBoard], dm: DmBoard) -> None:
    """Keep track of a DM, unless that is being done. The latest for the latest turn becomes the live one."""
    if find(dms, dm.message_id) is None:
        dms.append(dm)
        dms.sort(key=lambda it: (it.turn, it.message_id))


def find(dms: Sequence[DmBoard], message_id: int) -> DmBoard | None:
    """The DM with an id, if it is kept track of."""
    return next((it for it in dms if it.message_id == message_id), None)
