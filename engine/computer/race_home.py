"""How a computer plays with the diamond or a visa. A score is minus the turns home."""

from math import prod

from engine.computer.journeys import THRIFT, turns_held_up
from engine.computer.network import Traveller
from engine.computer.odds import Odds
from engine.computer.strategy import Strategy, landing_chances
from engine.rules.arrival import wins_at
from engine.rules.board import Spot
from engine.rules.editions import Marker
from engine.rules.view import PublicView

THEFT_COSTS = 5.0
"""In turns: a detour this long is as bad as being robbed of the diamond."""


class RaceHome(Strategy):
    """Takes the quickest way home, whatever it costs."""

    def __init__(self, view: PublicView) -> None:
        super().__init__(view)
        self._odds = Odds(view, Marker.DIAMOND)

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """Minus the turns home. Of two equally quick ways, the cheaper scores a trifle more."""
        savings = THRIFT * traveller.money / self.edition.sea_fare
        return savings - delay - self.turns_home(traveller)

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """The mean score over what the marker may hold: a gem may buy a flight, a robber take the fare."""
        lost = self._odds.turns_lost(place)
        purses = self._odds.purses(place, money)
        return sum(chance * self.score_ending_turn(Traveller(place, purse), lost) for chance, purse in purses)


class WaryRaceHome(RaceHome):
    """Runs home with the diamond under `stealing`, by the spots that thieves are least likely to reach."""

    def __init__(self, view: PublicView) -> None:
        super().__init__(view)
        thieves = [player for player in view.players if not player.carries and not turns_held_up(player)]
        self._reaches = [landing_chances(view, Traveller.of(thief)) for thief in thieves]
        self._turns_now = self.turns_home(Traveller.of(view.player))

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """Minus the turns home, and minus the risk that a rival lands here before our next turn."""
        score = super().score_ending_turn(traveller, delay)
        if wins_at(self.edition, self.view.player, traveller.spot):
            return score
        if self.turns_home(traveller) >= self._turns_now:
            # Retreating counts as no safer. Otherwise the carrier and the thieves could wait for ever.
            return score - THEFT_COSTS
        safe = prod(1 - reach.get(traveller.spot, 0) for reach in self._reaches)
        return score - THEFT_COSTS * (1 - safe)
