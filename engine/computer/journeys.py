"""How many turns it takes to get anywhere, and at what price: quick estimates that ignore the house rules.

Each is worked out on first use and cached. The caches have room for both editions' boards.
"""

from array import array
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import ceil, inf
from typing import NamedTuple, Self

from msgspec import Struct

from engine.rules.board import Spot, Way
from engine.rules.editions import Edition
from engine.rules.state import Player

MOST_FLIGHTS = 4
"""No journey is planned with more money than this many flights cost."""

TURNS_TO_ESCAPE = 3
"""On average, since two throws in six succeed."""

THRIFT = 1e-4
"""In turns per sea fare: just enough to prefer the cheaper of two equally quick ways."""


class Traveller(NamedTuple):
    """All that decides how a player can get about."""

    spot: Spot
    money: int
    has_passage: bool = False
    on_free_voyage: bool = False

    @classmethod
    def of(cls, player: Player) -> Self:
        """The part of `player` that matters for travel."""
        return cls(player.spot, player.money, player.has_passage, player.on_free_voyage)

    def as_player(self) -> Player:
        """A player in this position, for asking the rules what is open to them."""
        return Player(self.spot, self.money, has_passage=self.has_passage, on_free_voyage=self.on_free_voyage)

    def moved(self, edition: Edition, to: Spot) -> "Traveller":
        """The traveller after a move to `to`, which loses a worked passage. A free voyage ends in port."""
        return Traveller(to, self.money, on_free_voyage=self.on_free_voyage and edition.board.is_at_sea(to))


class Journey(Struct, frozen=True, gc=False):
    """A way to the place `to`: how long it takes, and what its fares add up to."""

    turns: float
    """The expected number of turns, with the turn of arriving."""
    fare: int
    to: Spot


class _Columns(NamedTuple):
    """Journeys stored field by field, in a fifth of the memory that the objects would take."""

    turns: "array[float]"
    fares: "array[int]"
    places: tuple[Spot, ...]


def journeys(edition: Edition, traveller: Traveller) -> Iterator[Journey]:
    """The journeys that the traveller can afford, quickest first. A slower one to a place is cheaper.

    The place where the traveller stands is there too, at 0 turns.
    """
    if traveller.money < edition.air_fare:
        return map(Journey, *_search(edition, traveller))
    # One search serves everyone who can afford to fly.
    spot, money, has_passage, on_free_voyage = traveller
    rich = Traveller(spot, MOST_FLIGHTS * edition.air_fare, has_passage, on_free_voyage)
    return (journey for journey in map(Journey, *_search(edition, rich)) if journey.fare <= money)


@lru_cache(maxsize=2048)
def turns_home(edition: Edition, traveller: Traveller) -> float:
    """The expected turns to the nearer home, whatever it costs."""
    return next(it.turns for it in journeys(edition, traveller) if it.to in edition.board.homes)


def grounded(edition: Edition, traveller: Traveller) -> Traveller:
    """The traveller with money for ships at most, whose journeys therefore have no flights."""
    return traveller._replace(money=min(traveller.money, edition.air_fare - edition.sea_fare))


def turns_held_up(player: Player) -> int:
    """The turns that pass before the player can move again, on average."""
    return TURNS_TO_ESCAPE if player.held else player.turns_to_miss


def ambush_turns(edition: Edition, spot: Spot) -> int:
    """The turns that landing on `spot` costs, on average. Only a ringed dot costs any."""
    if not edition.board.ambush_at(spot):
        return 0
    return TURNS_TO_ESCAPE if edition.ambushes_hold else 1


@lru_cache(maxsize=512)
def nearest_place(edition: Edition, spot: Spot) -> Spot:
    """The spot itself if it is a place, and otherwise the place that is the fewest steps from it."""
    if spot in edition.board.places:
        return spot
    steps_to = _steps_to_places(edition, spot, Way.SEA if edition.board.is_at_sea(spot) else Way.ROAD)
    return min(steps_to, key=steps_to.__getitem__)


def next_ports(edition: Edition, spot: Spot) -> Iterable[Spot]:
    """The ports that a ship can reach from `spot` without calling at another."""
    return _steps_to_places(edition, spot, Way.SEA)


@lru_cache(maxsize=128)
def throws_to_cover(steps: int) -> float:
    """The expected number of throws until they add up to `steps` or more."""
    return 1 + sum(throws_to_cover(steps - die) for die in range(1, 7)) / 6 if steps > 0 else 0


@lru_cache(maxsize=2048)
def _search(edition: Edition, start: Traveller) -> _Columns:
    """Dijkstra's search, except that a place is reached again whenever that saves money."""
    found = []
    cheapest = dict.fromkeys((start.spot, *edition.board.places), inf)
    queue = [(0.0, 0, start.spot, False)]
    while queue:
        turns, spent, spot, walked = heappop(queue)
        if spent >= cheapest[spot]:
            continue
        cheapest[spot] = spent
        if spot in edition.board.places:
            found.append((turns, spent, spot))
        here = Traveller(spot, start.money - spent) if turns else start
        # A walk reaches every place on its roads, so two in a row gain nothing.
        for leg in () if walked else _walks(edition, spot):
            if spent < cheapest[leg.to]:
                heappush(queue, (turns + leg.turns, spent, leg.to, True))
        for leg in _by_sea_or_air(edition, here):
            if spent + leg.fare < cheapest[leg.to]:
                heappush(queue, (turns + leg.turns, spent + leg.fare, leg.to, False))
    all_turns, fares, places = zip(*found, strict=True)
    return _Columns(array("d", all_turns), array("i", fares), places)


@lru_cache(maxsize=1024)
def _by_sea_or_air(edition: Edition, traveller: Traveller) -> tuple[Journey, ...]:
    flights = edition.board.neighbours[Way.AIR].get(traveller.spot, ())
    return (
        *_voyages(edition, traveller),
        *(Journey(1, edition.air_fare, to) for to in flights if traveller.money >= edition.air_fare),
    )


def _voyages(edition: Edition, traveller: Traveller) -> Iterator[Journey]:
    must_pay = edition.board.is_port(traveller.spot) and not traveller.has_passage
    penniless = must_pay and traveller.money < edition.sea_fare
    for to, steps in _steps_to_places(edition, traveller.spot, Way.SEA).items():
        if traveller.on_free_voyage or (penniless and edition.free_voyage_steps):
            yield Journey(ceil(steps / edition.free_voyage_steps), 0, to)
        elif penniless:
            yield Journey(1 + throws_to_cover(steps), 0, to)
        else:
            yield Journey(throws_to_cover(steps), edition.sea_fare if must_pay else 0, to)


@lru_cache(maxsize=512)
def _walks(edition: Edition, spot: Spot) -> tuple[Journey, ...]:
    steps_to = _steps_to_places(edition, spot, Way.ROAD)
    return tuple(Journey(throws_to_cover(steps), 0, to) for to, steps in steps_to.items())


@lru_cache(maxsize=1024)
def _steps_to_places(edition: Edition, start: Spot, way: Way) -> Mapping[Spot, int]:
    """The steps to each place that can be reached without changing the way of travel or paying again."""
    board = edition.board
    steps_to: dict[Spot, int] = {}
    queue = [(0, start)]
    while queue:
        steps, spot = heappop(queue)
        if spot in steps_to:
            continue
        steps_to[spot] = steps
        if way is Way.SEA and spot in board.places and spot != start:
            continue
        for onward in board.neighbours[way].get(spot, ()):
            if onward not in steps_to:
                # A pawn lands on one dot in 3.5, and a lost turn is 3.5 steps: so one step for each turn.
                heappush(queue, (steps + 1 + ambush_turns(edition, onward), onward))
    return {spot: steps for spot, steps in steps_to.items() if spot in board.places and spot != start}
