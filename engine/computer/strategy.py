"""The base of every strategy: scoring an action by looking ahead to the end of the turn, over every throw."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import exp

from engine.computer.journeys import Journey, journeys, turns_home, turns_to
from engine.computer.legs import ambush_turns
from engine.computer.network import Budget, Network, Traveller
from engine.rules.actions import PASS, PAY, TRY, WORK, Action, Verb
from engine.rules.arrival import prize_at
from engine.rules.board import Spot, Way
from engine.rules.chance import DIE
from engine.rules.legal import moves, sails_without_die, sea_fare, ways_to_travel, ways_to_turn
from engine.rules.play import TURNS_A_MARKER
from engine.rules.view import PublicView

TRY_SUCCEEDS = len(TURNS_A_MARKER) / len(DIE)


Outcomes = list[list[Traveller]]
"""For each equally likely throw, the positions that the player may choose between."""


class Strategy(ABC):
    """One way of scoring the actions of the player on turn. An instance serves one decision.

    A subclass scores the two ways that a turn can end, in any unit where more is better.
    """

    def __init__(self, view: PublicView) -> None:
        self.view = view
        self.edition = view.edition
        self.face_down = frozenset(view.face_down)
        """The markers worth going to. A subclass may narrow them."""
        self.network = Network.of(view)
        # Cached because several throws lead to the same spot.
        self._arriving = cache(self.score_arriving)
        self._exact_turns_home: dict[Traveller, float] = {}

    @abstractmethod
    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """The score of ending the turn in this position, with `delay` turns to miss."""

    @abstractmethod
    def score_turning_marker(self, place: Spot, money: int) -> float:
        """The score of turning the marker at `place` now, with `money` left once it is paid for."""

    def candidates(self, spot: Spot, actions: Sequence[Action]) -> Sequence[Action]:
        """Those of the legal actions on `spot` that this strategy would ever take."""
        return actions

    def ranked(self) -> Sequence[Action]:
        """The candidates among the legal actions, the best first."""
        actions = self.candidates(self.view.player.spot, self.view.legal_actions)
        return sorted(actions, key=self.score, reverse=True) if len(actions) > 1 else actions

    def score(self, action: Action) -> float:
        """The score of a legal action. For one with a throw, the mean of each throw's best move."""
        here = Traveller.of(self.view.player)
        match action.verb:
            case Verb.WALK | Verb.SAIL | Verb.FLY:
                throws = outcomes(self.view, here, action)
                return sum(max(map(self._arriving, choices)) for choices in throws) / len(throws)
            case Verb.MOVE:
                return self._arriving(here.moved(self.edition, action.to))
            case Verb.WORK:
                return self.score_ending_turn(here._replace(has_passage=True))
            case _:
                return self._score_staying(here, action)

    def score_arriving(self, traveller: Traveller) -> float:
        """The score of arriving in this position, and doing the best thing about any marker there."""
        edition, spot = self.edition, traveller.spot
        if spot not in self.face_down:
            return self.score_ending_turn(traveller, ambush_turns(edition, spot))
        arrived = Traveller(spot, traveller.money + self.prize_at(spot))
        actions = [*ways_to_turn(edition, arrived.as_player(), arriving=True), PASS]
        return max(self._score_staying(arrived, action) for action in self.candidates(spot, actions))

    def journeys_to_markers(self, traveller: Traveller, but: Spot | None = None) -> Iterator[Journey]:
        """The journeys to face-down markers, quickest first."""
        return (it for it in journeys(self.edition, traveller) if it.to in self.face_down and it.to != but)

    def turns_home(self, traveller: Traveller) -> float:
        """The expected turns to the nearer home under this game's rules, whatever it costs."""
        if not self.network.exact_places:
            return turns_home(self.edition, traveller)
        if traveller not in self._exact_turns_home:
            self._exact_turns_home[traveller] = self.turns_to(self.edition.board.homes, traveller)
        return self._exact_turns_home[traveller]

    def turns_to(self, places: tuple[Spot, ...], traveller: Traveller) -> float:
        """The expected turns to the nearest of `places`. Slower than `journeys`, but knows `exact_throw`."""
        return turns_to(self.network, places, traveller, Budget.of(self.edition, traveller.money))

    def prize_at(self, spot: Spot) -> int:
        """The money for arriving on `spot` in this game."""
        return prize_at(self.edition, spot, prize_taken=self.view.prize_taken)

    def _score_staying(self, traveller: Traveller, action: Action) -> float:
        if action == PAY:
            return self.score_turning_marker(traveller.spot, traveller.money - self.edition.marker_price)
        if action == TRY:
            success = self.score_turning_marker(traveller.spot, traveller.money)
            return TRY_SUCCEEDS * success + (1 - TRY_SUCCEEDS) * self.score_ending_turn(traveller)
        return self.score_ending_turn(traveller)


def chance_in_time(turns_to_spare: float, spread: float) -> float:
    """The chance of winning a race: a half with no turns to spare. `spread` is how much the dice blur it."""
    return 1 / (1 + exp(-turns_to_spare / spread))


def outcomes(view: PublicView, traveller: Traveller, action: Action) -> Outcomes:
    """What `walk`, `sail`, `fly` or `work` can lead to, with the fare paid."""
    edition, player = view.edition, traveller.as_player()
    if action.verb is Verb.FLY:
        return [[Traveller(action.to, traveller.money - edition.air_fare)]]
    if action.verb is Verb.WORK:
        return [[traveller._replace(has_passage=True)]]
    way, free = Way.ROAD, False
    if action.verb is Verb.SAIL:
        way, free = Way.SEA, sails_without_die(edition, player)
        traveller = Traveller(player.spot, player.money - sea_fare(edition, player), on_free_voyage=free)
    throws = [edition.free_voyage_steps] if free else DIE
    return [[traveller.moved(edition, to) for to in moves(view, player.spot, way, steps)] for steps in throws]


def landing_chances(view: PublicView, traveller: Traveller) -> dict[Spot, float]:
    """For each spot in reach, the chance of arriving there in one turn for a player who wants to."""
    chances: dict[Spot, float] = {}
    for action in ways_to_travel(view.edition, traveller.as_player()):
        throws = [] if action == WORK else outcomes(view, traveller, action)
        for spot, count in Counter(it.spot for choices in throws for it in choices).items():
            chances[spot] = max(count / len(throws), chances.get(spot, 0))
    return chances
