"""How a computer plays with the diamond or a visa: it runs home. Worth is minus the turns that takes."""

from engine.computer.journeys import THRIFT, Traveller, turns_home
from engine.computer.odds import Odds
from engine.computer.strategy import Strategy
from engine.rules.board import Spot
from engine.rules.editions import Marker
from engine.rules.view import PublicView


class RaceHome(Strategy):
    def __init__(self, view: PublicView) -> None:
        super().__init__(view)
        self._odds = Odds(view, Marker.DIAMOND)

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        savings = THRIFT * traveller.money / self.edition.sea_fare
        return savings - delay - turns_home(self.edition, traveller)

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """A marker on the way still matters: a gem may buy a flight, and a robber take the fare."""
        lost = self._odds.turns_lost(place)
        purses = self._odds.purses(place, money)
        return sum(chance * self.score_ending_turn(Traveller(place, purse), lost) for chance, purse in purses)
