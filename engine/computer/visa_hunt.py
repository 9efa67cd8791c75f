"""How `hard` plays once a rival can win: it hunts a visa that it could get home first.

A score is the chance of winning that way.
"""

from collections.abc import Iterable
from itertools import islice
from math import inf

from engine.computer.journeys import turns_held_up
from engine.computer.network import Traveller
from engine.computer.odds import Odds, Rivals
from engine.computer.strategy import TRY_SUCCEEDS, Strategy, chance_in_time
from engine.rules.board import Spot
from engine.rules.editions import Marker
from engine.rules.state import Player
from engine.rules.view import PublicView

FIRST_JOURNEYS = 8
SECOND_JOURNEYS = 4
"""How many of the quickest journeys are compared, to the first marker of a hunt and to the second."""

LEAD_NEEDED = 1.0
"""In turns, for an even race home. The rival plays first."""

RACE_SPREAD = 0.8
EXACT_RACE_SPREAD = 2.5
"""In turns: how much the dice blur the race home, and how much when a home takes an exact throw."""


class VisaHunt(Strategy):
    """Goes for the marker with the best chance of a visa that gets home before the leading rival."""

    def __init__(self, view: PublicView) -> None:
        super().__init__(view)
        self._odds = Odds(view, Marker.VISA)
        self._rivals = Rivals(view)
        self._deadline = self.first_home(it for it in view.players if it.carries)

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """The chance of winning by the best marker to go to from here."""
        return self._going(traveller, delay, just_turned=None)

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """The chance of winning by this marker, or by the next if it is no visa."""
        return self._first_marker(place, money, 0)

    def first_home(self, runners: Iterable[Player]) -> float:
        """In how many turns the first of some rivals is expected home."""
        return min((turns_held_up(it) + self.turns_home(Traveller.of(it)) for it in runners), default=inf)

    def chance_home_first(self, turns: float, rivals_turns: float) -> float:
        """The chance that a run home of `turns` beats a rival's."""
        spread = EXACT_RACE_SPREAD if self.network.exact_places else RACE_SPREAD
        return chance_in_time(rivals_turns - turns - LEAD_NEEDED, spread)

    def _going(self, traveller: Traveller, start: float, just_turned: Spot | None) -> float:
        """The best chance for a traveller who sets off `start` turns from now."""
        turning = self._visa if just_turned else self._first_marker
        width = SECOND_JOURNEYS if just_turned else FIRST_JOURNEYS
        price = self.edition.marker_price
        best = 0.0
        for journey in islice(self.journeys_to_markers(traveller, but=just_turned), width):
            place, turns = journey.to, start + max(journey.turns, 1)
            if best and turns > self._deadline:
                break
            money = traveller.money - journey.fare + self.prize_at(place)
            first_try = turns + bool(journey.turns and not self.edition.try_on_arrival)
            second_try = (1 - TRY_SUCCEEDS) * self._visa(place, money, first_try + 1)
            chance = TRY_SUCCEEDS * (turning(place, money, first_try) + second_try)
            if money >= price:
                chance = max(chance, turning(place, money - price, turns))
            best = max(best, chance * self._rivals.chance_still_there(place, turns))
        return best

    def _first_marker(self, place: Spot, money: int, turns: float) -> float:
        """The chance from the marker turned `turns` from now, and from one more if there is time."""
        chance = self._visa(place, money, turns)
        if turns + 1 < self._deadline:
            start = turns + self._odds.turns_lost(place)
            for odds, purse in self._odds.purses(place, money):
                onward = self._going(Traveller(place, purse), start, just_turned=place)
                chance += (1 - self._odds.sought) * odds * onward
        return chance

    def _visa(self, place: Spot, money: int, turns: float) -> float:
        """The chance that the marker turned `turns` from now is a visa, and that it gets home first."""
        home = turns + self.turns_home(Traveller(place, money))
        return self._odds.sought * self.chance_home_first(home, self._deadline)
