"""How `hard` plays under `stealing` while a rival has the diamond. A score is a chance of winning."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import inf
from statistics import fmean

from engine.computer.journeys import Journey, journeys, turns_held_up
from engine.computer.legs import ambush_turns
from engine.computer.network import Traveller
from engine.computer.strategy import chance_in_time, landing_chances, outcomes
from engine.computer.travel import journeys_on
from engine.computer.visa_hunt import VisaHunt
from engine.rules.actions import Action
from engine.rules.arrival import has_valid_visa, steals_at
from engine.rules.board import Spot
from engine.rules.editions import Marker
from engine.rules.goals import Aim, goals_of
from engine.rules.legal import ways_to_travel
from engine.rules.view import PublicView

TURNS_FORESEEN = 6
UNLIKELY = 0.02
"""The carrier's run home is followed for this many turns, without the positions less likely than this."""

LANDS_ON_PLACE = 0.5
LANDS_ON_DOT = 0.2
"""The chance of landing on the carrier in a later turn, once close by. A dot takes an exact throw."""

CLOSING_SPREAD = 0.7
"""In turns: how much the dice blur getting close to the carrier in time."""

KEPT_A_TURN = 0.88
"""The chance that a thief is not robbed in turn, for each turn of the way home."""

EACH_TURN = 0.07
"""What a turn between a thief and the carrier takes off the score."""

SECOND_PLAN = 0.5
"""Of hunting a visa and chasing the carrier, the worse plan adds this share of its chance to the better."""


class Chase(VisaHunt):
    """Goes after the diamond's carrier or after a visa, whichever gives the better chance."""

    def __init__(self, view: PublicView) -> None:
        super().__init__(view)
        self._goals = goals_of(view, view.seat)
        self._forecast = list(self._follow_carrier())
        seats = enumerate(view.players)
        with_visas = (it for seat, it in seats if it.carries is Marker.VISA or has_valid_visa(view, seat))
        self._visa_deadline = self.first_home(with_visas)
        """In how many turns the first rival with a valid visa is expected home. No theft stops that one."""
        self._wins_after_theft = cache(self._chance_after_theft)
        self._by_theft = cache(self._chance_by_theft)
        self._for_distance = cache(self._cost_of_distance)

    def candidates(self, spot: Spot, actions: Sequence[Action]) -> Sequence[Action]:
        """Only a theft, if one is sure and no rival has a visa. The forecast overrates a later chance."""
        thefts = [it for it in actions if steals_at(self.view, it.to)]
        return thefts if thefts and self._visa_deadline == inf else actions

    def score_arriving(self, traveller: Traveller) -> float:
        """On the carrier's spot, the chance of getting the stolen diamond home first."""
        if not steals_at(self.view, traveller.spot):
            return super().score_arriving(traveller)
        money = traveller.money + self.prize_at(traveller.spot)
        return self._wins_after_theft(traveller.spot, money, ambush_turns(self.edition, traveller.spot))

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """The chance of winning from here by a visa or by a theft."""
        chance = _either(super().score_ending_turn(traveller, delay), self._by_theft(traveller, delay))
        return chance - self._for_distance(traveller.spot)

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """The chance of winning by a visa, or by a theft with the money that the marker leaves."""
        purses = self._odds.purses(place, money)
        theft = sum(chance * self._by_theft(Traveller(place, purse), 0) for chance, purse in purses)
        chance = _either(super().score_turning_marker(place, money), (1 - self._odds.sought) * theft)
        return chance - self._for_distance(place)

    def _cost_of_distance(self, spot: Spot) -> float:
        """When only a theft can win, this has the player close in even where the forecast sees no chance."""
        aim, spots = self._goals
        if aim is not Aim.CARRIER or spot in spots:
            return 0
        thief = Traveller(spot, self.view.player.money)
        return EACH_TURN * next(journeys_on(self.view, thief, spots, thief.money, flies=False)).turns

    def _follow_carrier(self) -> Iterator[Mapping[Spot, float]]:
        """For each of our next turns, the chance that the carrier stands on each spot, short of home."""
        carrier = next(it for it in self.view.players if it.carries is Marker.DIAMOND)
        chances = {Traveller.of(carrier): 1.0}
        for turn in range(TURNS_FORESEEN):
            if turn >= turns_held_up(carrier):
                chances = self._one_turn_later(chances)
            by_spot: dict[Spot, float] = defaultdict(float)
            for traveller, chance in chances.items():
                by_spot[traveller.spot] += chance
            yield by_spot

    def _one_turn_later(self, chances: Mapping[Traveller, float]) -> dict[Traveller, float]:
        """Where the carrier is after one more turn on the quickest way home."""
        later: dict[Traveller, float] = defaultdict(float)
        for traveller, chance in chances.items():
            actions = ways_to_travel(self.edition, traveller.as_player())
            throws = (outcomes(self.view, traveller, action) for action in actions)
            ways = ([min(it, key=self.turns_home) for it in way] for way in throws)
            ends = min(ways, key=lambda ends: fmean(map(self.turns_home, ends)))
            for end in ends:
                later[end] += chance / len(ends)
        homes = self.edition.board.homes
        return {it: chance for it, chance in later.items() if chance >= UNLIKELY and it.spot not in homes}

    def _chance_by_theft(self, traveller: Traveller, delay: float) -> float:
        """The chance of catching the carrier from here, and of then getting the diamond home first."""
        journeys_to = defaultdict(list)
        for journey in journeys(self.edition, traveller):
            journeys_to[journey.to].append(journey)
        missed, reach = 1.0, {} if delay else landing_chances(self.view, traveller)
        for turn, spots in enumerate(self._forecast, start=1):
            wins = 0.0
            for spot, chance in spots.items():
                if turn > 1:
                    wins += chance * self._later_theft(spot, turn, journeys_to, traveller.money, delay)
                elif spot in reach:
                    wins += chance * reach[spot] * self._wins_after_theft(spot, traveller.money, turn)
            missed *= 1 - wins
        return 1 - missed

    def _later_theft(
        self, spot: Spot, turn: int, journeys_to: Mapping[Spot, list[Journey]], money: int, delay: float
    ) -> float:
        """The chance of winning by a theft on `spot` in a later turn, judged by the place nearest to it."""
        _, place = self.edition.board.nearest_place(spot)
        lands = LANDS_ON_PLACE if spot == place else LANDS_ON_DOT
        return lands * max(
            chance_in_time(turn - delay - it.turns, CLOSING_SPREAD)
            * self._wins_after_theft(spot, money - it.fare, turn)
            for it in journeys_to[place]
        )

    def _chance_after_theft(self, spot: Spot, money: int, turns: float) -> float:
        """The chance of winning with a diamond stolen on `spot`, for a thief who sets off after `turns`."""
        run = self.turns_home(Traveller(spot, money))
        kept: float = KEPT_A_TURN**run
        return kept * self.chance_home_first(turns + run, self._visa_deadline)


def _either(first: float, second: float) -> float:
    """The chance of winning by one of two plans that can't both be followed to the end."""
    return max(first, second) + SECOND_PLAN * min(first, second) * (1 - max(first, second))
