"""How `hard` plays while the diamond is hidden: it plans its next two markers.

A score, or "worth", of 1 is that of turning one marker from which the diamond would surely get home.
The weights were tuned together, so after changing one, run `python -m benchmarks.computer`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from math import exp

from engine.computer.journeys import Journey, journeys, turns_home
from engine.computer.network import Traveller
from engine.computer.odds import Odds, Rivals
from engine.computer.strategy import TRY_SUCCEEDS, Strategy, chance_in_time
from engine.rules.actions import PAY, TRY, Action
from engine.rules.board import Spot
from engine.rules.editions import Marker
from engine.rules.view import PublicView

FIRST_JOURNEYS = 8
SECOND_JOURNEYS = 4
"""How many of the quickest journeys are compared, to the first marker of a plan and to the second."""

HURRY = 0.06
RIVAL_PACE = 0.12
"""The rate at which a plan loses worth each turn: `HURRY`, plus `RIVAL_PACE` times rivals per marker left."""

SAFE_RUN = 7.0
RUN_SPREAD = 3.7
"""In turns: a diamond found `SAFE_RUN` from home is worth half as much as one that is sure to win."""

SNATCH = 0.37
"""The extra worth of a marker that a rival was heading for."""

LATER_MARKERS = 1.9
FULL_PURSE = 5.5
PURSE_SCALE = 4.1
FAR_FROM_HOME = 0.1
"""What follows a plan is worth `LATER_MARKERS`, and up to `FULL_PURSE` more with money.

Money adds less and less past `PURSE_SCALE` marker prices. The sum decays at the rate `FAR_FROM_HOME`
for each turn that the way home takes.
"""

VISA_HUNT = 22.0
VISA_HUNT_FADE = 0.55
JOURNEY_LEFT = 0.75
"""If a rival finds the diamond first, a plan turns into a visa hunt, worth `VISA_HUNT` at best.

That decays at the rate `VISA_HUNT_FADE` for each turn that the hunt takes. It is assumed to begin with the
share `JOURNEY_LEFT` of the journey still to go.
"""

WAITING_AT_MOST = 0.6
"""A hunt counts for at most this share of its marker. Else two players could each wait for the other."""

Turning = Callable[[Spot, int], float]
"""The worth of turning the marker at a place, with so much money left."""


class DiamondSearch(Strategy):
    """Goes for the best pair of markers, by the run home from them, the money left and the rivals.

    Under `far_diamond` it never sets out for a marker near home, but may turn one that it lands on.
    """

    def __init__(self, view: PublicView) -> None:
        super().__init__(view)
        self._odds = Odds(view, Marker.DIAMOND)
        self._diamond_places = frozenset(view.diamond_places)
        self._rivals = Rivals(view)
        self._quiet_turn = exp(-HURRY - RIVAL_PACE * (len(view.players) - 1) / len(view.face_down))
        """The chance that a round passes without a rival finding the diamond, less a little for hurry."""
        # Cached for this decision, because plans from different spots lead to the same markers.
        self._first = cache(self._first_marker)
        self._second = cache(self._second_marker)
        self._onward = cache(self._plan_onward)
        self._turns_home = cache(lambda place, money: turns_home(self.edition, Traveller(place, money)))

    def candidates(self, spot: Spot, actions: Sequence[Action]) -> Sequence[Action]:
        """Only `pay` and `try` where the diamond may lie, and elsewhere every action."""
        # Walking away from where the diamond may be wins no more games, and makes them drag.
        stays = TRY in actions and spot in self._diamond_places
        return [action for action in actions if action in (PAY, TRY)] if stays else actions

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """The worth of the best plan that sets out from here."""
        shortlist = self._shortlist(traveller, FIRST_JOURNEYS)
        return max(self._going(traveller.money, it, delay, self._first) for it in shortlist)

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """The worth of the best plan that begins with this marker."""
        return self._first(place, money)

    def _shortlist(self, traveller: Traveller, count: int, but: Spot | None = None) -> Iterator[Journey]:
        """The `count` quickest journeys to where the diamond may lie, other than the place `but`."""
        found = journeys(self.edition, traveller)
        return islice((it for it in found if it.to in self._diamond_places and it.to != but), count)

    def _going(self, money: int, journey: Journey, delay: float, turning: Turning) -> float:
        """The worth of making the journey, and then paying or trying for the marker at its end."""
        place, price = journey.to, self.edition.marker_price
        turns = delay + max(journey.turns, 1)
        money += self.prize_at(place) - journey.fare
        for_free = turning(place, money)
        hunt = min(self._visa_hunt(place, max(0, money - price), turns), WAITING_AT_MOST * for_free)

        # The chance that try after try succeeds before the diamond turns up elsewhere.
        in_time = TRY_SUCCEEDS / (1 - (1 - TRY_SUCCEEDS) * self._quiet_turn)
        if journey.turns and not self.edition.try_on_arrival:
            in_time *= self._quiet_turn
        there = in_time * for_free + (1 - in_time) * hunt
        if money >= price:
            there = max(there, turning(place, money - price))

        quiet: float = self._quiet_turn**turns
        return (quiet * there + (1 - quiet) * hunt) * self._rivals.chance_still_there(place, turns)

    def _first_marker(self, place: Spot, money: int) -> float:
        """The worth of turning this marker, with the best second marker after it."""
        later = sum(chance * self._onward(place, purse) for chance, purse in self._odds.purses(place, money))
        snatch = SNATCH if place in self._rivals.due else 0
        return self._diamond(place, money) + snatch + later * self._not_detained(place)

    def _plan_onward(self, place: Spot, money: int) -> float:
        shortlist = self._shortlist(Traveller(place, money), SECOND_JOURNEYS, but=place)
        return max((self._going(money, it, 0, self._second) for it in shortlist), default=0)

    def _second_marker(self, place: Spot, money: int) -> float:
        """The worth of turning this marker, with an estimate for the rest of the game."""
        scale = PURSE_SCALE * self.edition.marker_price
        lacking = sum(chance * exp(-purse / scale) for chance, purse in self._odds.purses(place, money))
        later = LATER_MARKERS + FULL_PURSE * (1 - lacking)
        later *= exp(-FAR_FROM_HOME * self._turns_home(place, money))
        return self._diamond(place, money) + later * self._not_detained(place)

    def _diamond(self, place: Spot, money: int) -> float:
        """The worth of the chance to find the diamond here, which must still be carried home."""
        if place not in self._diamond_places:
            return 0
        # Above 1 under `far_diamond`, where fewer places share the chance.
        share = len(self.face_down) / len(self._diamond_places)
        return share * chance_in_time(SAFE_RUN - self._turns_home(place, money), RUN_SPREAD)

    def _visa_hunt(self, place: Spot, money: int, turns: float) -> float:
        """The worth of being on the way to `place` when a rival finds the diamond."""
        hunt_turns = JOURNEY_LEFT * (turns - 1) + self._turns_home(place, money) - 1
        return VISA_HUNT * self._odds.visa * exp(-VISA_HUNT_FADE * hunt_turns)

    def _not_detained(self, place: Spot) -> float:
        """The share of a plan's worth that is left after the risk of missing turns at the Slave Coast."""
        fading: float = self._quiet_turn ** self._odds.turns_lost(place)
        return fading
