"""The legs that are open to a traveller, with a purse and under one game's rules."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from engine.computer.legs import shortest_path, steps_to, turns_to_sail, turns_to_walk
from engine.rules.actions import Verb
from engine.rules.arrival import prize_at
from engine.rules.board import Board, Path, Spot, Way
from engine.rules.editions import Edition
from engine.rules.house_rules import HouseRule
from engine.rules.state import Player
from engine.rules.view import PublicView

MOST_FLIGHTS = 6
"""A budget is cut to the price of this many flights, which is enough for any quickest journey."""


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


class Network(NamedTuple):
    """The facts of a game that decide its journeys. Equal ones share their cached tables."""

    edition: Edition
    exact_places: frozenset[Spot] = frozenset()
    """The places that take an exact throw to walk to."""
    prize_taken: bool = True
    flies: bool = True
    dots: tuple[Spot, ...] = ()
    """Where a leg may end besides the places."""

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
    def of(cls, edition: Edition, money: int, max_fare: int | None = None) -> Self:
        """The budget of a player who has `money`, and will spend at most `max_fare` of it, or else all."""
        amount = min(money, money if max_fare is None else max_fare, MOST_FLIGHTS * edition.air_fare)
        # Every fare is a multiple of the sea fare.
        amount -= amount % edition.sea_fare
        return cls(amount, money - amount >= edition.sea_fare)

    def on_arriving(self, network: Network, spot: Spot, fare: int = 0) -> "Budget":
        """What is left after paying `fare` to get to `spot`. A prize there is money, but not to spend."""
        prize = prize_at(network.edition, spot, prize_taken=network.prize_taken)
        return Budget(self.amount - fare, self.has_more or prize > 0) if fare or prize else self


class Leg(NamedTuple):
    """A walk, a voyage between two ports or a flight."""

    verb: Verb
    """How it begins: a voyage may begin with `work`."""
    start: Spot
    to: Spot
    turns: float
    fare: int = 0

    @property
    def way(self) -> Way:
        """The kind of route that it follows."""
        return Way.ROAD if self.verb is Verb.WALK else Way.AIR if self.verb is Verb.FLY else Way.SEA

    def path(self, board: Board) -> Path:
        """Its spots. A flight has only its two ends."""
        if self.verb is Verb.FLY:
            return self.start, self.to
        return shortest_path(board, self.start, self.to, self.way)


def legs_from(
    network: Network, traveller: Traveller, budget: Budget, *, walks: bool = True
) -> Iterator[tuple[Leg, Budget]]:
    """Each leg that the budget allows, with what is left after it. The traveller's money plays no part."""
    edition, spot = network.edition, traveller.spot
    if walks:
        # Most legs are walks, and those can change the budget only by the prize.
        at_prize = budget.on_arriving(network, edition.cape_town)
        for walk in _walks(edition, network.exact_places, network.dots, spot):
            yield walk, at_prize if walk.to == edition.cape_town else budget
    has_fare = budget.amount > 0 or budget.has_more
    for leg in _rides(edition, network.dots, traveller._replace(money=0), has_fare):
        if leg.fare <= budget.amount and (network.flies or leg.verb is not Verb.FLY):
            yield leg, budget.on_arriving(network, leg.to, leg.fare)


@lru_cache(maxsize=320)
def _walks(edition: Edition, exact: frozenset[Spot], dots: tuple[Spot, ...], spot: Spot) -> tuple[Leg, ...]:
    tables = {to: turns_to_walk(edition, to, exact=to in exact) for to in (*edition.board.places, *dots)}
    return tuple(Leg(Verb.WALK, spot, to, turns[spot]) for to, turns in tables.items() if spot in turns)


@lru_cache(maxsize=1024)
def _rides(edition: Edition, dots: tuple[Spot, ...], traveller: Traveller, has_fare: bool) -> tuple[Leg, ...]:
    """The voyages and the flights from a spot."""
    board, (spot, _, has_passage, on_free_voyage) = edition.board, traveller
    must_pay = board.is_port(spot) and not has_passage
    fare = edition.sea_fare if must_pay and has_fare else 0
    penniless = must_pay and not has_fare
    is_free = on_free_voyage or (penniless and edition.free_voyage_steps > 0)
    verb, wait = (Verb.WORK, 1) if penniless and not is_free else (Verb.SAIL, 0)
    ports = (to for to in (*board.places, *dots) if spot in steps_to(board, to, Way.SEA))
    turns = {to: wait + turns_to_sail(edition, to, free_voyage=is_free)[spot] for to in ports}
    flights = (Leg(Verb.FLY, spot, to, 1, edition.air_fare) for to in board.neighbours[Way.AIR].get(spot, ()))
    return *(Leg(verb, spot, to, turns[to], fare) for to in turns), *flights
