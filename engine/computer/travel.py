"""Finding the way for a player who has named a place to go to. Pure, and from the public view alone.

A journey's `turns` are the player's own, on average, with the turn of arriving and any that are missed. A
turn counts if its move is still to be made. No journey costs more than the player has now.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import inf

from engine.computer.journeys import THRIFT, Journey, Start, search, turns_held_up, turns_to
from engine.computer.legs import ambush_turns
from engine.computer.network import Budget, Leg, Network, Traveller
from engine.computer.strategy import TRY_SUCCEEDS, Strategy
from engine.rules.actions import ESCAPE, PAY, TRY, Action, Verb
from engine.rules.arrival import prize_at, steals_at, wins_at
from engine.rules.board import Spot, Way
from engine.rules.legal import moves
from engine.rules.state import Phase
from engine.rules.view import PublicView

_USUAL_THROW = 3


def quickest(view: PublicView, seat: int) -> Mapping[Spot, Journey]:
    """The quickest journey that the seat can afford to every place, quickest first.

    The place where the pawn stands takes 0 turns, unless the die is thrown and the pawn must leave it.
    """
    return {it.to: it for it in first_to_each(journeys_of(view, seat, view.edition.board.places))}


def first_to_each(journeys: Iterable[Journey]) -> Iterator[Journey]:
    """Some journeys, without those to a spot that an earlier one leads to."""
    seen = set()
    for journey in journeys:
        if journey.to not in seen:
            seen.add(journey.to)
            yield journey


def journey_to(view: PublicView, seat: int, place: Spot, max_fare: int) -> Journey | None:
    """The quickest journey to `place` that the seat can make for at most `max_fare`, if there is one.

    Gaining money can end a cheap journey, since nobody who has the sea fare may work or sail free.
    Raises `ValueError` if `place` is not a place.
    """
    _check_place(view, place)
    return next(journeys_of(view, seat, [place], max_fare=max_fare), None) if max_fare >= 0 else None


def journeys_of(
    view: PublicView, seat: int, goals: Collection[Spot], *, flies: bool = True, max_fare: int | None = None
) -> Iterator[Journey]:
    """A seat's journeys to some spots, the quickest first. A slower one to a spot is cheaper."""
    player, network = view.players[seat], _network(view, goals, flies=flies)
    traveller = Traveller.of(player)
    budget = Budget.of(view.edition, player.money, max_fare)
    if seat == view.seat and view.phase is Phase.MOVING:
        starts = _after_moves(view, traveller, budget, view.way, view.steps)
    elif player.carries and player.spot in goals and set(goals) <= set(view.edition.board.homes):
        # A thief who has got the diamond at a home must leave it, and arrive again.
        starts = _after_moves(view, traveller, budget, Way.ROAD, _USUAL_THROW)
    else:
        starts = [Start(turns_held_up(player), traveller, budget)]
    # A pawn that is there already has no turns to wait.
    return (it if it.legs else Journey(0, 0, it.to) for it in search(network, starts) if it.to in goals)


def journeys_on(
    view: PublicView, arrival: Traveller, goals: Collection[Spot], max_fare: int, *, flies: bool
) -> Iterator[Journey]:
    """The same for someone who has just made a move. The turns begin with any that an ambush costs."""
    network = _network(view, goals, flies=flies)
    budget = Budget.of(view.edition, arrival.money, max_fare).on_arriving(network, arrival.spot)
    start = Start(ambush_turns(view.edition, arrival.spot), arrival, budget)
    return (it for it in search(network, [start]) if it.to in goals)


def way_home(view: PublicView, seat: int) -> Journey:
    """A seat's quickest journey to either home, whatever it costs."""
    return next(journeys_of(view, seat, view.edition.board.homes))


def turns_to_fetch(view: PublicView, seat: int, places: Collection[Spot]) -> float:
    """The expected turns for a seat to turn the marker at the best of some places, and then to get home."""
    edition, network, best = view.edition, Network.of(view), inf
    for there in journeys_of(view, seat, places):
        prize = prize_at(edition, there.to, prize_taken=view.prize_taken)
        money = view.players[seat].money - there.fare + prize
        arrives_trying = edition.try_on_arrival and bool(there.legs)
        ways = {money: there.turns + 1 / TRY_SUCCEEDS - arrives_trying}
        if money >= edition.marker_price:
            ways[money - edition.marker_price] = max(there.turns, 1)
        for left, turns in ways.items():
            finder, budget = Traveller(there.to, left), Budget.of(edition, left)
            best = min(best, turns + turns_to(network, edition.board.homes, finder, budget))
    return best


def step_towards(view: PublicView, place: Spot, max_fare: int) -> Action:
    """The legal action that gets the player on turn to `place` soonest, for at most `max_fare` from now on.

    It never turns a marker, and it takes a move that wins the game if there is one. Raises `ValueError`
    unless the player is beginning a turn or moving, and `journey_to` finds a journey.
    """
    _check_place(view, place)
    if view.phase not in (Phase.BEGINNING, Phase.MOVING):
        raise ValueError(f"there is no way of travel to choose in the phase {view.phase}")
    if view.player.held:
        return ESCAPE
    towards = _Towards(view, place, max_fare)
    scores = {it: towards.score(it) for it in towards.candidates(view.player.spot, view.legal_actions)}
    best = max(scores, key=scores.__getitem__)
    if scores[best] == -inf:
        raise ValueError(f"there is no way to {place} for at most {max_fare}")
    return best


class _Towards(Strategy):
    """Scores a position as minus the turns from it to one place."""

    def __init__(self, view: PublicView, place: Spot, max_fare: int) -> None:
        super().__init__(view)
        self._place = place
        self._budget = Budget.of(view.edition, view.player.money, max_fare)

    def candidates(self, spot: Spot, actions: Sequence[Action]) -> Sequence[Action]:
        """Every action but those that turn a marker."""
        return [action for action in actions if action not in (PAY, TRY)]

    def score_arriving(self, traveller: Traveller) -> float:
        """Above 0 for a win that the budget allows, and otherwise as for ending the turn there."""
        view, spot = self.view, traveller.spot
        if wins_at(self.edition, view.player, spot) and self._fare(traveller) <= self._budget.amount:
            return 1 - THRIFT * self._fare(traveller) / self.edition.sea_fare
        score = self.score_ending_turn(traveller, ambush_turns(self.edition, spot))
        # Between two equally good spots, take the one with the diamond on it.
        return score + THRIFT * (steals_at(view, spot))

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """Minus the turns left to the place, or minus infinity if the budget does not get there."""
        fare = self._fare(traveller)
        if fare > self._budget.amount:
            return -inf
        left = self._budget.on_arriving(self.network, traveller.spot, fare)
        turns = turns_to(self.network, (self._place,), traveller, left)
        return -delay - turns - THRIFT * fare / self.edition.sea_fare

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """Minus infinity, since a marker is for the player to decide on."""
        return -inf

    def _fare(self, traveller: Traveller) -> int:
        """What this turn has cost by the time the player is like `traveller`."""
        return self.view.player.money - traveller.money


def _check_place(view: PublicView, place: Spot) -> None:
    if place not in view.edition.board.places:
        raise ValueError(f"{place!r} is not a place in the {view.edition.name} edition")


def _network(view: PublicView, goals: Iterable[Spot], *, flies: bool) -> Network:
    dots = tuple(it for it in goals if it not in view.edition.board.places)
    return Network.of(view)._replace(flies=flies, dots=dots)


def _after_moves(view: PublicView, traveller: Traveller, budget: Budget, way: Way, steps: int) -> list[Start]:
    verb, network, starts = Verb.WALK if way is Way.ROAD else Verb.SAIL, Network.of(view), []
    for spot in moves(view, traveller.spot, way, steps):
        turns, there = 1 + ambush_turns(view.edition, spot), traveller.moved(view.edition, spot)
        move = Leg(verb, traveller.spot, spot, 1)
        starts.append(Start(turns, there, budget.on_arriving(network, spot), (move,)))
    return starts
