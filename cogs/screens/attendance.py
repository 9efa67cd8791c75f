"""The word to someone who is back."""

from cogs.screens.text import TableText
from engine.table.view import TableView


def has_come_back(before: TableView, after: TableView) -> bool:
    """Whether a change has ended the viewer's absence: at this table, or at all of them."""
    if before.account.away_until and not after.account.away_until:
        return True
    return (
        before.is_absent(after.viewer)
        and after.viewer in after.attendance
        and not after.is_absent(after.viewer)
        and not after.ending
    )


def welcome_back(say: TableText) -> str:
    """Says no more than is true of the viewer's seats now."""
    table = say.table
    own = [table.seats[it] for it in table.seats_of(table.viewer)]
    plays_by_hand = table.is_running and own and not table.orders and not any(it.plays_out for it in own)
    return say("reply-back" if plays_by_hand else "reply-back.plain")
