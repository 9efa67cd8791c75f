"""The players that the computer is measured against.

A yardstick heads for the nearest face-down marker by expected turns, pays when it can and tries when it
cannot, and runs home by the quickest way once it can win. That leaves open whether "nearest" may be a
flight away, so there are two. The one that saves its flights for the run home is the stronger.

Both know the house rules in the plainest way: they seek only where the diamond can still be, count on the
exact throw home, and steal when a move allows it. They never chase, or avoid a thief.
"""

from collections.abc import Sequence

from engine.computer.journeys import THRIFT, grounded
from engine.computer.network import Traveller
from engine.computer.strategy import Strategy
from engine.rules.actions import PAY, TRY, Action, Verb
from engine.rules.arrival import steals_at
from engine.rules.board import Spot
from engine.rules.view import PublicView


def yardstick(view: PublicView) -> Action:
    """Walks and sails to the markers, and flies only on the run home."""
    return _Nearest(view, flies=view.player.carries is not None).ranked()[0]


def flyer(view: PublicView) -> Action:
    """Also flies to the markers, whenever that is quicker."""
    return _Nearest(view, flies=True).ranked()[0]


class _Nearest(Strategy):
    """Scores a position as minus the turns to the nearest marker, or home once it can win."""

    def __init__(self, view: PublicView, *, flies: bool) -> None:
        super().__init__(view)
        self._flies = flies
        if not view.diamond_found:
            self.face_down = frozenset(view.diamond_places)
        self._running = view.player.carries is not None or not view.face_down

    def candidates(self, spot: Spot, actions: Sequence[Action]) -> Sequence[Action]:
        """Turns the marker underfoot if it is one that it seeks, by paying if it can."""
        if self._running:
            return [action for action in actions if action not in (PAY, TRY)]
        turn_it = [action for action in (PAY, TRY) if action in actions and spot in self.face_down][:1]
        shunned = (Verb.PAY, Verb.TRY) if self._flies else (Verb.PAY, Verb.TRY, Verb.FLY)
        return turn_it or [action for action in actions if action.verb not in shunned]

    def score_arriving(self, traveller: Traveller) -> float:
        """Scores a theft above everything else."""
        steals = steals_at(self.view, traveller.spot)
        return 1 if steals else super().score_arriving(traveller)

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """Minus the turns to go. Of two equally quick ways, the cheaper scores a trifle more."""
        if self._running:
            turns, fare = self.turns_home(traveller), 0
        else:
            journeys = self.journeys_to_markers(
                traveller if self._flies else grounded(self.edition, traveller)
            )
            nearest = next(journeys)
            turns, fare = nearest.turns, nearest.fare
        return -delay - turns + THRIFT * (traveller.money - fare) / self.edition.sea_fare

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """0, which beats every position with a marker still to reach."""
        return self.score_ending_turn(Traveller(place, money))
