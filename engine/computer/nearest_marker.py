"""The plain way to play: to the nearest marker, ignoring the rivals. A score is minus the turns to it."""

from collections.abc import Sequence

from engine.computer.network import Traveller
from engine.computer.strategy import Strategy
from engine.rules.actions import PAY, TRY, Action
from engine.rules.arrival import steals_at
from engine.rules.board import Spot
from engine.rules.view import PublicView


class NearestMarker(Strategy):
    """Goes to the nearest face-down marker and turns it, or home if there is none.

    While the diamond is hidden, it goes only where the diamond may lie. It never chases the diamond's
    carrier, but steals when a move happens to allow it.
    """

    def __init__(self, view: PublicView) -> None:
        super().__init__(view)
        self.face_down = frozenset(view.sought)

    def candidates(self, spot: Spot, actions: Sequence[Action]) -> Sequence[Action]:
        """Only `pay` and `try` when standing on a marker, and otherwise every action."""
        return [action for action in actions if action in (PAY, TRY)] or actions

    def score_arriving(self, traveller: Traveller) -> float:
        """Scores a theft above everything else."""
        return 1 if steals_at(self.view, traveller.spot) else super().score_arriving(traveller)

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """Minus the turns to the nearest marker, or home if none is left."""
        if not self.face_down:
            return -delay - self.turns_home(traveller)
        if self.network.exact_places:
            turns = self.turns_to(tuple(sorted(self.face_down)), traveller)
        else:
            turns = next(self.journeys_to_markers(traveller)).turns
        # A marker underfoot still takes a turn to turn.
        return -delay - max(turns, 1)

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """0, which beats every position with a marker still to reach."""
        return 0
