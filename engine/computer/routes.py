"""The quickest chains of legs within a budget, by the rules of one game.

Unlike the estimates in `journeys`, these know `exact_throw`, and that nobody who has the sea fare may work
or sail free. So a route that is found here can really be followed.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple, Self

from engine.computer.journeys import THRIFT, Journey, Traveller, next_ports
from engine.computer.legs import turns_to_sail, turns_to_walk
from engine.rules.arrival import prize_at
from engine.rules.board import Spot, Way
from engine.rules.editions import Edition
from engine.rules.house_rules import HouseRule
from engine.rules.view import PublicView

MOST_FLIGHTS = 6
"""A budget is cut to the price of this many flights, which is enough for any quickest route."""


class Network(NamedTuple):
    """The facts of a game that decide its routes. Equal ones share their cached tables."""

    edition: Edition
    exact_places: frozenset[Spot]
    """The places that take an exact throw to walk to."""
    prize_taken: bool

    @classmethod
    def of(cls, view: PublicView) -> Self:
        """The network as it is now. Under `exact_throw` it changes with each marker that is turned."""
        places = view.edition.board.places if HouseRule.EXACT_THROW in view.house_rules else ()
        return cls(view.edition, frozenset(places).difference(view.face_down), view.prize_taken)


class Budget(NamedTuple):
    """What may be spent on fares."""

    amount: int
    has_more: bool
    """Whether the player still has a sea fare once `amount` is spent, and so can't work or sail free."""

    @classmethod
    def of(cls, edition: Edition, money: int, max_fare: int) -> Self:
        """The budget of a player who has `money`, and will spend at most `max_fare` of it."""
        amount = min(money, max_fare, MOST_FLIGHTS * edition.air_fare)
        # Every fare is a multiple of the sea fare.
        amount -= amount % edition.sea_fare
        return cls(amount, money - amount >= edition.sea_fare)

    def on_arriving(self, network: Network, spot: Spot, fare: int = 0) -> "Budget":
        """What is left after paying `fare` to get to `spot`. A prize there is money, but not to spend."""
        prize = prize_at(network.edition, spot, prize_taken=network.prize_taken)
        return Budget(self.amount - fare, self.has_more or prize > 0) if fare or prize else self


class Start(NamedTuple):
    """Where a search may begin: `traveller` sets off after `turns`."""

    turns: float
    traveller: Traveller
    budget: Budget


def routes_from(network: Network, starts: Iterable[Start]) -> dict[Spot, Journey]:
    """The quickest route to each place that can be reached, quickest first. Of equals, the cheapest.

    This is Dijkstra's search, except that a place is visited again whenever that leaves more of the budget.
    """
    places = network.edition.board.places
    found: dict[Spot, Journey] = {}
    most_left: dict[tuple[Spot, bool], int] = {}
    queued: dict[tuple[Spot, Budget], float] = {}
    queue = [(it.turns, 0, it.traveller.spot, it.budget, it.traveller) for it in starts]
    heapify(queue)
    while queue and len(found) < len(places):
        turns, fare, spot, budget, traveller = heappop(queue)
        if most_left.get((spot, budget.has_more), -1) >= budget.amount:
            continue
        most_left[spot, budget.has_more] = budget.amount
        if spot in places:
            found.setdefault(spot, Journey(turns, fare, spot))
        for leg, left in _legs(network, traveller, budget):
            if turns + leg.turns < queued.get((leg.to, left), inf):
                queued[leg.to, left] = turns + leg.turns
                # Rounded, so that the fare decides between routes whose turns differ only by float error.
                total = round(turns + leg.turns, 6)
                heappush(queue, (total, fare + leg.fare, leg.to, left, Traveller(leg.to, 0)))
    return found


@lru_cache(maxsize=1024)
def turns_to(network: Network, goals: tuple[Spot, ...], traveller: Traveller, budget: Budget) -> float:
    """The expected turns to the nearest of the places `goals`, or infinity if the budget is too small.

    A trifle is added for each fare, so that the cheaper of two equally quick routes compares as better.
    """
    if traveller.spot in goals:
        return 0
    legs = _legs(network, traveller, budget)
    return min(
        (_cost(network, leg) + _table(network, goals, left)[leg.to] for leg, left in legs), default=inf
    )


@lru_cache(maxsize=256)
def _table(network: Network, goals: tuple[Spot, ...], budget: Budget) -> Mapping[Spot, float]:
    """`turns_to` from every place. A leg that changes the budget leads into the table for that budget."""
    places = network.edition.board.places
    turns = {place: 0 if place in goals else inf for place in places}
    legs = {
        place: [
            (_cost(network, leg), leg.to, turns if left == budget else _table(network, goals, left))
            for leg, left in _legs(network, Traveller(place, 0), budget)
        ]
        for place in places
        if place not in goals
    }
    improved = True
    while improved:
        improved = False
        for place, options in legs.items():
            best = min([cost + table[to] for cost, to, table in options], default=inf)
            if best < turns[place]:
                turns[place], improved = best, True
    return turns


def _cost(network: Network, leg: Journey) -> float:
    return leg.turns + THRIFT * leg.fare / network.edition.sea_fare if leg.fare else leg.turns


def _legs(network: Network, traveller: Traveller, budget: Budget) -> Iterator[tuple[Journey, Budget]]:
    """Each leg that the budget allows, with what is left after it. The traveller's money plays no part."""
    edition, spot = network.edition, traveller.spot
    # Most legs are walks, and those can change the budget only by the prize.
    at_prize = budget.on_arriving(network, edition.cape_town)
    for walk in _walks(edition, network.exact_places, spot):
        yield walk, at_prize if walk.to == edition.cape_town else budget
    voyages = _voyages(edition, traveller, has_fare=budget.amount > 0 or budget.has_more)
    flights = (Journey(1, edition.air_fare, to) for to in edition.board.neighbours[Way.AIR].get(spot, ()))
    for leg in (*voyages, *flights):
        if leg.fare <= budget.amount:
            yield leg, budget.on_arriving(network, leg.to, leg.fare)


@lru_cache(maxsize=256)
def _walks(edition: Edition, exact_places: frozenset[Spot], spot: Spot) -> tuple[Journey, ...]:
    tables = {to: turns_to_walk(edition, to, exact=to in exact_places) for to in edition.board.places}
    return tuple(Journey(turns[spot], 0, to) for to, turns in tables.items() if spot in turns)


def _voyages(edition: Edition, traveller: Traveller, *, has_fare: bool) -> Iterator[Journey]:
    board, spot = edition.board, traveller.spot
    must_pay = board.is_port(spot) and not traveller.has_passage
    fare = edition.sea_fare if must_pay and has_fare else 0
    penniless = must_pay and not has_fare
    free_voyage = traveller.on_free_voyage or (penniless and edition.free_voyage_steps > 0)
    turns_working = int(penniless and not free_voyage)
    for to in next_ports(edition, spot):
        yield Journey(turns_working + turns_to_sail(edition, to, free_voyage=free_voyage)[spot], fare, to)
