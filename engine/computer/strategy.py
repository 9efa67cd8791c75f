"""Looking ahead to the end of this turn, over every throw. Each way of playing says what it finds there."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from math import exp

from engine.computer.journeys import Journey, Traveller, ambush_turns, journeys
from engine.rules.actions import PASS, PAY, TRY, Action, Verb
from engine.rules.arrival import prize_at
from engine.rules.board import Spot, Way
from engine.rules.chance import DIE
from engine.rules.legal import moves, sails_without_die, sea_fare, ways_to_turn
from engine.rules.play import TURNS_A_MARKER
from engine.rules.state import Player
from engine.rules.view import PublicView

TRY_SUCCEEDS = len(TURNS_A_MARKER) / len(DIE)


class Strategy(ABC):
    """One way of judging the position of the player on turn. It lives for one decision.

    A subclass gives the worth of the two ways a turn can end, in any unit where more is better.
    """

    def __init__(self, view: PublicView) -> None:
        self.view = view
        self.edition = view.edition
        self.face_down = frozenset(view.face_down)
        # Several throws lead to the same spot.
        self._arriving = cache(self.score_arriving)

    @abstractmethod
    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """The worth of ending the turn like this, with `delay` turns to miss."""

    @abstractmethod
    def score_turning_marker(self, place: Spot, money: int) -> float:
        """The worth of turning the marker at `place` now, with `money` left once it is paid for."""

    def candidates(self, actions: Sequence[Action]) -> Sequence[Action]:
        """Those of the legal actions that this way of playing would ever take."""
        return actions

    def ranked(self) -> Sequence[Action]:
        """The actions worth weighing, the best first."""
        actions = self.candidates(self.view.legal_actions)
        return sorted(actions, key=self.score, reverse=True) if len(actions) > 1 else actions

    def journeys_to_markers(self, traveller: Traveller, but: Spot | None = None) -> Iterator[Journey]:
        """The journeys to face-down markers, quickest first."""
        return (it for it in journeys(self.edition, traveller) if it.to in self.face_down and it.to != but)

    def prize_at(self, spot: Spot) -> int:
        """The money for arriving on `spot` in this game."""
        return prize_at(self.edition, spot, prize_taken=self.view.prize_taken)

    def score(self, action: Action) -> float:
        edition, player = self.edition, self.view.player
        here = Traveller.of(player)
        match action.verb:
            case Verb.WALK:
                return self._score_throwing(Way.ROAD, DIE, here)
            case Verb.SAIL:
                free = sails_without_die(edition, player)
                aboard = Traveller(player.spot, player.money - sea_fare(edition, player), on_free_voyage=free)
                return self._score_throwing(Way.SEA, [edition.free_voyage_steps] if free else DIE, aboard)
            case Verb.MOVE:
                return self._score_moving(here, action.to)
            case Verb.FLY:
                return self._arriving(Traveller(action.to, player.money - edition.air_fare))
            case Verb.WORK:
                return self.score_ending_turn(here._replace(has_passage=True))
            case _:
                return self._score_staying(here, action)

    def _score_throwing(self, way: Way, throws: Sequence[int], traveller: Traveller) -> float:
        """The mean over the throws of the best move that each allows."""
        allowed = (moves(self.view, traveller.spot, way, steps) for steps in throws)
        return sum(max(self._score_moving(traveller, to) for to in spots) for spots in allowed) / len(throws)

    def _score_moving(self, traveller: Traveller, to: Spot) -> float:
        return self._arriving(traveller.moved(self.edition, to))

    def score_arriving(self, traveller: Traveller) -> float:
        edition, spot = self.edition, traveller.spot
        if spot not in self.face_down:
            return self.score_ending_turn(traveller, ambush_turns(edition, spot))
        arrived = Traveller(spot, traveller.money + self.prize_at(spot))
        actions = [*ways_to_turn(edition, Player(spot, arrived.money), arriving=True), PASS]
        return max(self._score_staying(arrived, action) for action in self.candidates(actions))

    def _score_staying(self, traveller: Traveller, action: Action) -> float:
        if action == PAY:
            return self.score_turning_marker(traveller.spot, traveller.money - self.edition.marker_price)
        if action == TRY:
            success = self.score_turning_marker(traveller.spot, traveller.money)
            return TRY_SUCCEEDS * success + (1 - TRY_SUCCEEDS) * self.score_ending_turn(traveller)
        return self.score_ending_turn(traveller)


def chance_in_time(turns_to_spare: float, spread: float) -> float:
    """An S-curve that is a half with no turns to spare. `spread` is how much the dice blur the race."""
    return 1 / (1 + exp(-turns_to_spare / spread))
