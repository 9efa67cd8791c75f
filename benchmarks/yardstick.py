"""The players that the computer is measured against.

A yardstick heads for the nearest face-down marker by expected turns, pays when it can and tries when it
cannot, and runs home by the quickest way once it can win. That leaves open whether "nearest" may be a
flight away, so there are two. The one that saves its flights for the run home is the stronger.
"""

from collections.abc import Sequence

from engine.computer.journeys import THRIFT, Traveller, grounded, turns_home
from engine.computer.strategy import Strategy
from engine.rules.actions import PAY, TRY, Action, Verb
from engine.rules.board import Spot
from engine.rules.view import PublicView


def yardstick(view: PublicView) -> Action:
    """Walks and sails to the markers, and flies only on the run home."""
    return _Nearest(view, flies=view.player.carries is not None).ranked()[0]


def flyer(view: PublicView) -> Action:
    """Also flies to the markers, whenever that is quicker."""
    return _Nearest(view, flies=True).ranked()[0]


class _Nearest(Strategy):
    def __init__(self, view: PublicView, *, flies: bool) -> None:
        super().__init__(view)
        self._flies = flies
        self._running = view.player.carries is not None or not view.face_down

    def candidates(self, actions: Sequence[Action]) -> Sequence[Action]:
        if self._running:
            return [action for action in actions if action not in (PAY, TRY)]
        turn_it = [action for action in (PAY, TRY) if action in actions][:1]
        return turn_it or [action for action in actions if self._flies or action.verb is not Verb.FLY]

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        if self._running:
            turns, fare = turns_home(self.edition, traveller), 0
        else:
            journeys = self.journeys_to_markers(
                traveller if self._flies else grounded(self.edition, traveller)
            )
            nearest = next(journeys)
            turns, fare = nearest.turns, nearest.fare
        return -delay - turns + THRIFT * (traveller.money - fare) / self.edition.sea_fare

    def score_turning_marker(self, place: Spot, money: int) -> float:
        return self.score_ending_turn(Traveller(place, money))
