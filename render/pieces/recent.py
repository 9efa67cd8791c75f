"""What the picture points out: what just happened."""

from engine.rules.editions import Marker
from engine.rules.events import Event, Stole, Threw, Turned, Won
from engine.rules.state import Phase
from engine.rules.view import PublicView

CardEvent = Turned | Stole | Won
"""An event that gets a card."""


def just_thrown(view: PublicView) -> Threw | None:
    """The latest throw of this turn, or of the last one if nothing has happened since."""
    return next((event for event in reversed(_recent(view)) if isinstance(event, Threw)), None)


def just_turned(view: PublicView) -> list[Turned]:
    """The markers turned since anyone last had to choose. Computers' turns can make them several."""
    return [event for event in _recent(view) if isinstance(event, Turned)]


def card_event(view: PublicView) -> CardEvent | None:
    """What most deserves the card, of all that just happened. Of equals it is the earliest."""
    if view.phase is Phase.OVER and view.winner is None:
        return None
    events = [event for event in _recent(view) if isinstance(event, CardEvent)]
    # The diamond may change hands twice in a row, and only the latest time says who has it now.
    decisive = [event for event in events if is_decisive(event)]
    return decisive[-1] if decisive else max(events, key=lambda it: _rank(view, it), default=None)


def is_decisive(event: CardEvent | None) -> bool:
    """Whether it is a win, or gives someone the diamond."""
    return event.marker is Marker.DIAMOND if isinstance(event, Turned) else event is not None


def starts_a_run(view: PublicView, event: CardEvent | None) -> bool:
    """Whether it is a visa that lets its finder win, which one turned by the diamond's carrier doesn't."""
    if not isinstance(event, Turned) or event.marker is not Marker.VISA or event.void:
        return False
    return view.players[event.seat].carries is not Marker.DIAMOND


def _rank(view: PublicView, event: CardEvent) -> tuple[bool, bool]:
    return starts_a_run(view, event), isinstance(event, Turned) and event.gain != 0


def _recent(view: PublicView) -> tuple[Event, ...]:
    return view.this_turn or view.last_turn
