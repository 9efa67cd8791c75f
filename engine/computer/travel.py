"""Finding the way for a player who has named a place to go to. Pure, and from the public view alone.

A journey's `turns` are the player's own, on average, with the turn of arriving and any that are missed. A
turn counts if its move is still to be made. No journey costs more than the player has now.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import inf

from engine.computer.journeys import THRIFT, Journey, Traveller, ambush_turns, turns_held_up
from engine.computer.routes import Budget, Network, Start, routes_from, turns_to
from engine.computer.strategy import Strategy
from engine.rules.actions import ESCAPE, PAY, TRY, Action
from engine.rules.arrival import victim_at, wins_at
from engine.rules.board import Spot
from engine.rules.state import Phase
from engine.rules.view import PublicView

__all__ = ["Journey", "journey_to", "quickest", "step_towards"]


def quickest(view: PublicView, seat: int) -> Mapping[Spot, Journey]:
    """The quickest journey that the seat can afford to every place, quickest first.

    The place where the pawn stands takes 0 turns, unless the die is thrown and the pawn must leave it.
    """
    return _journeys(view, seat, view.players[seat].money)


def journey_to(view: PublicView, seat: int, place: Spot, max_fare: int) -> Journey | None:
    """The quickest journey to `place` that the seat can make for at most `max_fare`, if there is one.

    Gaining money can end a cheap journey, since nobody who has the sea fare may work or sail free.
    Raises `ValueError` if `place` is not a place.
    """
    _check_place(view, place)
    return _journeys(view, seat, max_fare).get(place) if max_fare >= 0 else None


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
    scores = {
        action: towards.score(action) for action in towards.candidates(view.player.spot, view.legal_actions)
    }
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
        return score + THRIFT * (victim_at(view, view.seat, spot) is not None)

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


def _journeys(view: PublicView, seat: int, max_fare: int) -> dict[Spot, Journey]:
    player, network = view.players[seat], Network.of(view)
    budget = Budget.of(view.edition, player.money, max_fare)
    if seat == view.seat and view.phase is Phase.MOVING:
        return routes_from(network, _after_each_move(view, network, budget))
    found = routes_from(network, [Start(turns_held_up(player), Traveller.of(player), budget)])
    if player.spot in found:
        # The pawn is there already, even if it has turns to miss.
        found[player.spot] = Journey(0, 0, player.spot)
    return found


def _after_each_move(view: PublicView, network: Network, budget: Budget) -> Iterator[Start]:
    for action in view.legal_actions:
        traveller = Traveller.of(view.player).moved(view.edition, action.to)
        yield Start(
            1 + ambush_turns(view.edition, action.to), traveller, budget.on_arriving(network, action.to)
        )
