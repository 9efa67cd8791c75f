"""What the picture points out: whose turn it is, and what just happened."""

from engine.rules.events import Event, Threw, Turned
from engine.rules.state import Phase
from engine.rules.view import PublicView


def highlighted_seat(view: PublicView) -> int | None:
    """The seat whose turn it is, or that won. None in an abandoned game."""
    return view.winner if view.phase is Phase.OVER else view.seat


def just_thrown(view: PublicView) -> Threw | None:
    return next((event for event in reversed(_latest(view)) if isinstance(event, Threw)), None)


def just_turned(view: PublicView) -> Turned | None:
    return next((event for event in _latest(view) if isinstance(event, Turned)), None)


def _latest(view: PublicView) -> tuple[Event, ...]:
    return view.this_turn or view.last_turn
