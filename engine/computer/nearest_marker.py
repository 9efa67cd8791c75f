"""The plain way to play: to the nearest marker, heedless of the rivals. Worth is minus the turns to it."""

from collections.abc import Sequence

from engine.computer.journeys import Traveller, turns_home
from engine.computer.strategy import Strategy
from engine.rules.actions import PAY, TRY, Action
from engine.rules.board import Spot


class NearestMarker(Strategy):
    def candidates(self, actions: Sequence[Action]) -> Sequence[Action]:
        return [action for action in actions if action in (PAY, TRY)] or actions

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        nearest = next(self.journeys_to_markers(traveller), None)
        turns = max(nearest.turns, 1) if nearest else turns_home(self.edition, traveller)
        return -delay - turns

    def score_turning_marker(self, place: Spot, money: int) -> float:
        return 0
