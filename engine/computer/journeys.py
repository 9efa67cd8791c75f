"""The one way to measure: the chain of legs that a pawn would really take, and its expected turns.

`search` goes forwards from a traveller to everywhere, and `turns_to` backwards from some goals.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import takewhile
from math import inf
from typing import NamedTuple

from msgspec import Struct

from engine.computer.legs import TURNS_TO_ESCAPE
from engine.computer.network import Budget, Leg, Network, Traveller, legs_from
from engine.rules.actions import Action, Verb
from engine.rules.board import Board, Path, Spot
from engine.rules.editions import Edition
from engine.rules.state import Player

PLANNED_FLIGHTS = 4
"""The computer plans no journey with more money than this many flights cost."""
THRIFT = 1e-4
"""In turns per sea fare: just enough to prefer the cheaper of two equally quick ways."""


class Journey(Struct, frozen=True, gc=False):
    """A way to the spot `to`: how long it takes, and what its fares add up to."""

    turns: float
    """The expected number of turns, with the turn of arriving."""
    fare: int
    to: Spot
    legs: tuple[Leg, ...] = ()

    @property
    def action(self) -> Action:
        """What it begins with."""
        first = self.legs[0]
        return Action(first.verb, first.to if first.verb is Verb.FLY else "")

    @property
    def flies(self) -> bool:
        """Whether any of it is by air."""
        return any(it.verb is Verb.FLY for it in self.legs)

    @property
    def grounded(self) -> "Journey":
        """As much of it as comes before any flight."""
        if not self.flies:
            return self
        legs = tuple(takewhile(lambda it: it.verb is not Verb.FLY, self.legs))
        turns, fare = sum(it.turns for it in legs), sum(it.fare for it in legs)
        return Journey(turns, fare, self.legs[len(legs)].start, legs)

    def path(self, board: Board) -> Path:
        """The spots that it comes to, one for each step or flight."""
        return tuple(spot for leg in self.legs for spot in leg.path(board)[1:])


class Start(NamedTuple):
    """Where a search may begin: `traveller` sets off after `turns`, having come by any `legs`."""

    turns: float
    traveller: Traveller
    budget: Budget
    legs: tuple[Leg, ...] = ()


def search(network: Network, starts: Iterable[Start]) -> Iterator[Journey]:
    """Every journey worth making, the quickest first. A slower one to a place is cheaper.

    This is Dijkstra's search, except that a place is visited again whenever that leaves more of the budget.
    """
    most_left: dict[tuple[Spot, bool], int] = {}
    queue = [(it.turns, 0, it.traveller, it.budget, it.legs, True) for it in starts]
    heapify(queue)
    while queue:
        turns, fare, traveller, budget, legs, may_walk = heappop(queue)
        if most_left.get((spot := traveller.spot, budget.has_more), -1) >= budget.amount:
            continue
        most_left[spot, budget.has_more] = budget.amount
        if spot in network.edition.board.places or spot in network.dots:
            yield Journey(turns, fare, spot, legs)
        for leg, left in legs_from(network, traveller, budget, walks=may_walk):
            if most_left.get((leg.to, left.has_more), -1) < left.amount:
                # Rounded, so that the fare decides between journeys whose turns differ only by float error.
                total, there = round(turns + leg.turns, 6), Traveller(leg.to, 0)
                # A walk reaches every place on its roads, so two in a row gain nothing.
                may_walk_on = leg.verb is not Verb.WALK
                heappush(queue, (total, fare + leg.fare, there, left, (*legs, leg), may_walk_on))


@lru_cache(maxsize=1024)
def turns_to(network: Network, goals: tuple[Spot, ...], traveller: Traveller, budget: Budget) -> float:
    """The expected turns to the nearest of the places `goals`, or infinity if the budget is too small.

    A trifle is added for each fare, so that the cheaper of two equally quick journeys compares as better.
    """
    if traveller.spot in goals:
        return 0
    legs = legs_from(network, traveller, budget)
    return min((_cost(network, it) + _table(network, goals, left)[it.to] for it, left in legs), default=inf)


def journeys(edition: Edition, traveller: Traveller) -> Iterator[Journey]:
    """What `search` finds under the plain rules, without the legs. It is cached for the computer.

    The place where the traveller stands is there too, at 0 turns.
    """
    if traveller.money < edition.air_fare:
        return map(Journey, *_kept(edition, traveller))
    # One search serves everyone who can afford to fly.
    rich = traveller._replace(money=PLANNED_FLIGHTS * edition.air_fare)
    return (journey for journey in map(Journey, *_kept(edition, rich)) if journey.fare <= traveller.money)


@lru_cache(maxsize=2048)
def turns_home(edition: Edition, traveller: Traveller) -> float:
    """The expected turns to the nearer home under the plain rules, whatever it costs."""
    return next(it.turns for it in journeys(edition, traveller) if it.to in edition.board.homes)


def grounded(edition: Edition, traveller: Traveller) -> Traveller:
    """The traveller with money for ships at most, whose journeys therefore have no flights."""
    return traveller._replace(money=min(traveller.money, edition.air_fare - edition.sea_fare))


def turns_held_up(player: Player) -> int:
    """The turns that pass before the player can move again, on average."""
    return TURNS_TO_ESCAPE if player.held else player.turns_to_miss


@lru_cache(maxsize=2048)
def _kept(edition: Edition, traveller: Traveller) -> "tuple[array[float], array[int], tuple[Spot, ...]]":
    """Journeys field by field, in a fifth of the memory that the objects would take."""
    start = Start(0, traveller, Budget.of(edition, traveller.money))
    found = ((it.turns, it.fare, it.to) for it in search(Network(edition), [start]))
    turns, fares, places = zip(*found, strict=True)
    return array("d", turns), array("i", fares), places


@lru_cache(maxsize=256)
def _table(network: Network, goals: tuple[Spot, ...], budget: Budget) -> Mapping[Spot, float]:
    """`turns_to` from every place. A leg that changes the budget leads into the table for that budget."""
    places = network.edition.board.places
    turns: dict[Spot, float] = {place: 0 if place in goals else inf for place in places}
    legs = defaultdict(list)
    for place in (it for it in places if it not in goals):
        for leg, left in legs_from(network, Traveller(place, 0), budget):
            table = turns if left == budget else _table(network, goals, left)
            legs[place].append((_cost(network, leg), leg.to, table))
    improved = True
    while improved:
        improved = False
        for place, options in legs.items():
            best = min([cost + table[to] for cost, to, table in options])
            if best < turns[place]:
                turns[place], improved = best, True
    return turns


def _cost(network: Network, leg: Leg) -> float:
    return leg.turns + THRIFT * leg.fare / network.edition.sea_fare if leg.fare else leg.turns
