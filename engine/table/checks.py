"""Who may do what at a table, and when. Each check raises `RefusalError`."""

from engine.rules.view import PublicView
from engine.table.actor import Actor
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError
from engine.timings import Seconds

_ROUNDING = 0.005
"""Discord's timestamps are whole milliseconds."""


def require_lobby(table: Table) -> None:
    """The game must not have started."""
    if table.view:
        raise RefusalError(Reason.ALREADY_STARTED)


def require_started(table: Table) -> PublicView:
    """The game must have started. Returns its view."""
    if table.view is None:
        raise RefusalError(Reason.NOT_STARTED)
    return table.view


def require_unfinished(table: Table) -> None:
    """The game must not be over."""
    if table.ending:
        raise RefusalError(Reason.GAME_OVER)


def require_running(table: Table) -> PublicView:
    """The game must have started, and not be over. Returns its view."""
    require_unfinished(table)
    return require_started(table)


def require_admitted(table: Table, actor: Actor) -> None:
    """The request must come from the table's channel, from the one above it, or from a player's DMs."""
    is_here = actor.channel_id in (table.channel_id, table.parent_id)
    is_player = actor.in_dm and not table.is_solo and table.has_played(actor.user_id)
    # A message from before the game was opened belongs to one that a restored backup lost.
    is_lost = actor.message_id is not None and actor.message_id < table.opened_by
    if is_lost or not (is_here or is_player):
        raise RefusalError(Reason.UNKNOWN_BUTTON)


def is_host(table: Table, actor: Actor) -> bool:
    """Whether the actor may run the table: its host, or someone with Manage Server."""
    return actor.user_id == table.host_id or actor.manages_server


def require_host(table: Table, actor: Actor) -> None:
    """The actor must be allowed to run the table."""
    if not is_host(table, actor):
        raise RefusalError(Reason.NOT_HOST)


def is_referee(table: Table, actor: Actor) -> bool:
    """Whether the actor may skip, kick, end the game or shorten its pace.

    Once a ranked game has begun, its host may not: that takes Manage Server.
    """
    return actor.manages_server or (actor.user_id == table.host_id and not table.ranked)


def require_referee(table: Table, actor: Actor) -> None:
    """The actor must be a referee."""
    if not is_referee(table, actor):
        raise RefusalError(Reason.NOT_REFEREE if table.ranked else Reason.NOT_HOST)


def require_seat(table: Table, actor: Actor) -> int:
    """The actor must have a seat. Returns their own."""
    number = table.seat_of(actor.user_id)
    if number is None:
        raise RefusalError(Reason.NOT_SEATED)
    return number


def meant_seat(table: Table, actor: Actor) -> int | None:
    """The actor's seat that a request means: the one it names, the one on turn, or their only one.

    None if they have several, and it is unclear.
    """
    require_seat(table, actor)
    numbers = table.seats_of(actor.user_id)
    if actor.seat is not None:
        if (number := table.number_of(actor.seat)) is None or number not in numbers:
            raise RefusalError(Reason.NOT_YOUR_SEAT)
        return number
    if table.view and table.view.seat in numbers:
        return table.view.seat
    return numbers[0] if len(numbers) == 1 else None


def require_meant_seat(table: Table, actor: Actor) -> int:
    """It must be clear which of the actor's seats is meant. Returns that one."""
    if (number := meant_seat(table, actor)) is None:
        raise RefusalError(Reason.NOT_YOUR_SEAT)
    return number


def require_turn(table: Table, actor: Actor, now: Seconds) -> None:
    """One of the actor's seats must be on turn, and they must have seen the game as it is now."""
    view = require_started(table)
    require_seat(table, actor)
    if not table.waits_for(actor.user_id) and actor.step in (None, view.step):
        raise RefusalError(Reason.NOT_YOUR_TURN)
    require_current(table, actor, now)


def require_current(table: Table, actor: Actor, now: Seconds) -> None:
    """A button must have been made for the game's latest step, and a command sent after it."""
    if actor.step not in (None, require_started(table).step):
        raise RefusalError(Reason.STALE_BUTTON)
    # A step in the future means that our clock was set back, and says nothing about the command.
    if actor.sent_at is not None and actor.sent_at + _ROUNDING < table.stepped_at <= now:
        raise RefusalError(Reason.TOO_EARLY)
