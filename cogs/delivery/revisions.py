"""When a change of a table shows on its board or its card, and whether the board then moves and pings."""

from cogs.delivery.post import Moment, Post
from cogs.delivery.state import DeliveryState
from engine.rules.reveals import Reveal
from engine.table.change import Change
from engine.table.happenings import Called, Noted, Reminded, Revealed
from engine.table.log import Note
from engine.table.view import TableView

_NEWS = (
    *(Note.LEFT, Note.KICKED, Note.TOOK_SEAT, Note.PAUSED, Note.RESUMED, Note.PACE_CHANGED),
    *(Note.WOULD_STOP, Note.PLAYS_ON),
)
"""Nobody would notice these in an edit."""


def revise_board(change: Change, state: DeliveryState) -> None:
    """Have the board shown anew, if anything on it has changed."""
    before, table, actor = change.before, change.table, change.actor
    if before.ending:
        return
    notes = {it.note for it in change.happened if isinstance(it, Noted)}
    called = next((it for it in change.happened if isinstance(it, Called)), None)
    if (called and called.follows_own_turn) or table.chapter < before.chapter:
        state.quiet_chapter = table.chapter

    is_resumed = Note.RESUMED in notes and not table.waits_for(actor.user_id if actor else None)
    is_called_again = called is not None and table.chapter == before.chapter
    is_reminded = any(isinstance(it, Reminded) for it in change.happened)
    is_filled = table.by_member and table.is_full and not before.is_full and table.view is None
    calls_host = is_filled and actor is not None and actor.user_id != table.host_id
    ping = is_resumed or is_called_again or is_reminded or calls_host
    if ping:
        state.quiet_chapter = None

    # A button on the board changes the board where it is. Anything else brings it down to the player.
    is_typed = actor is not None and actor.channel_id == table.channel_id and not actor.is_on_message
    move = (
        ping or (is_typed and table.step != before.step) or (table.is_running and not notes.isdisjoint(_NEWS))
    )
    move = _owe_prelude(change, state.post) or move
    if (
        move
        or notes
        or _on_board(table) != _on_board(before)
        or (table.awaits_board and state.post.is_current)
    ):
        state.post.revise(move=move, ping=ping)
    elif table.undoer != before.undoer:
        state.post.revise(redraw=False)


def own_reveal(change: Change) -> Reveal | None:
    """The moment that the actor has made with their own tap or command, if they have."""
    found = (it.reveal for it in change.happened if isinstance(it, Revealed) and it.is_first_step)
    is_mover = change.actor is not None and change.before.waits_for(change.actor.user_id)
    return next(found, None) if is_mover else None


def _owe_prelude(change: Change, post: Post) -> bool:
    """Note what must come before the next board, and say whether there is any such thing."""
    before, table, actor = change.before, change.table, change.actor
    owed, own = len(post.moments), own_reveal(change)
    for reveal in (it.reveal for it in change.happened if isinstance(it, Revealed)):
        is_made_here = reveal == own and actor is not None and actor.channel_id == table.channel_id
        if is_made_here and actor and post.live and actor.message_id == post.live.message_id:
            post.moments.append(Moment(reveal, actor.message_id))
        elif reveal.is_news or (is_made_here and reveal.is_find):
            post.moments.append(Moment(reveal))
    if table.view and before.view is None and post.live is None:
        post.owes_fingerprint = True
    return len(post.moments) > owed


def changes_card(change: Change) -> bool:
    """Whether the card of a game's thread would now read otherwise."""
    return change.before.ending is None and _on_card(change.table) != _on_card(change.before)


def _on_card(table: TableView) -> object:
    seats = [(it.holder, it.start, it.pawn, it.head_start) for it in table.seats]
    return seats, table.ending, table.view is not None or (table.pace, table.house_rules)


def _on_board(table: TableView) -> object:
    absent = [table.is_on_autopilot(it) for it in table.seats] if table.view else None
    clock = (
        table.at_risk_from and int(table.at_risk_from),
        table.paused_until,
        table.is_overdue,
        table.is_waiting,
    )
    return (
        _on_card(table),
        table.step,
        table.host_id,
        table.invited,
        table.order_ends,
        absent,
        clock,
        table.stoppers,
    )
