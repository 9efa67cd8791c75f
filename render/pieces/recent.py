"""What the picture points out: what just happened."""

from engine.rules.editions import Marker
from engine.rules.events import Event, Stole, Threw, Turned, Won
from engine.rules.state import Phase
from engine.rules.view import PublicView

Moment = Turned | Stole | Won
"""An event that gets a card."""


def just_thrown(view: PublicView) -> Threw | None:
    """The latest throw of this turn, or of the last one if nothing has happened since."""
    return next((event for event in reversed(_recent(view)) if isinstance(event, Threw)), None)


def just_turned(view: PublicView) -> list[Turned]:
    """The markers turned since anyone last had to choose. Computers' turns can make them several."""
    return [event for event in _recent(view) if isinstance(event, Turned)]


def biggest_moment(view: PublicView) -> Moment | None:
    """What most deserves the card, of all that just happened. Of equals it is the earliest."""
    if view.phase is Phase.OVER and view.winner is None:
        return None
    moments = [event for event in _recent(view) if isinstance(event, Moment)]
    # The diamond may change hands twice in a row, and only the latest time says who has it now.
    decisive = [moment for moment in moments if is_decisive(moment)]
    return decisive[-1] if decisive else max(moments, key=lambda it: _rank(view, it), default=None)


def is_decisive(moment: Moment | None) -> bool:
    """Whether it is a win, or gives someone the diamond."""
    return moment.marker is Marker.DIAMOND if isinstance(moment, Turned) else moment is not None


def starts_a_run(view: PublicView, moment: Moment | None) -> bool:
    """Whether it is a visa that lets its finder win, which one turned by the diamond's carrier doesn't."""
    if not isinstance(moment, Turned) or moment.marker is not Marker.VISA or moment.void:
        return False
    return view.players[moment.seat].carries is not Marker.DIAMOND


def _rank(view: PublicView, moment: Moment) -> tuple[bool, bool]:
    return starts_a_run(view, moment), isinstance(moment, Turned) and moment.gain != 0


def _recent(view: PublicView) -> tuple[Event, ...]:
    return view.this_turn or view.last_turn
