"""Where a throw or a flight can end, and which of those a heading means, for buttons and picture alike."""

from math import inf
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from engine.computer.guide import is_guided, turns_left
from engine.computer.journeys import Journey
from engine.computer.network import Traveller
from engine.computer.travel import journeys_on
from engine.rules.actions import Action, Verb
from engine.rules.arrival import prize_at, steals_at, wins_at
from engine.rules.board import Board, Path, Spot, Way
from engine.rules.goals import Aim, goals_of
from engine.rules.legal import moves
from engine.rules.state import Phase
from engine.rules.view import Heading, PublicView

SHOWN = 6
"""The most moves that get a button, and so the most letters in the picture."""


class Destination(Struct, frozen=True, kw_only=True):
    """Where a move or a flight ends, and what that means for the player on turn."""

    letter: str = ""
    action: Action
    path: Path
    place: Spot
    """The destination itself if it is a place, or else a place that lies ahead of it."""
    steps_left: int
    """From the destination to `place`."""
    onward: Journey | None
    """The way on to a goal. A marker that the move leads away from is none."""
    is_on_course: bool
    """Whether it brings the pawn nearer to where the player has said that they are going."""
    face_down: bool
    is_sought: bool
    """Whether it has a marker that the player is looking for."""
    wins: bool
    ambush: bool
    prize: bool
    steals: bool

    @property
    def spot(self) -> Spot:
        """Where the pawn would stand."""
        return self.path[-1]

    @property
    def is_choice(self) -> bool:
        """Whether someone who is on their way elsewhere would want to be asked about it."""
        return self.wins or self.steals or self.is_sought

    @property
    def rank(self) -> tuple[bool, bool, bool, float, bool, Spot]:
        """What destinations are sorted by: a win, a theft, a marker, and then the quickest way on."""
        turns = self.onward.turns if self.onward else inf
        return not self.wins, not self.steals, not self.is_sought, turns, not self.face_down, self.place


def destinations(view: PublicView) -> tuple[list[Destination], list[Destination]]:
    """Where the pawn may go now, in the order of their letters: those that get a button, and the rest.

    With a heading, the first are only its own move and the real choices. Both are empty unless it is moving.
    """
    if view.phase is not Phase.MOVING:
        return [], []
    paths, own = moves(view, view.player.spot, view.way, view.steps).values(), own_stop(view)
    found = [reach(view, view.way, path) for path in paths]
    found.sort(key=lambda it: (it.rank[:3], it.spot != own, it.rank))
    if (index := next((n for n, it in enumerate(found) if it.spot == own), 0)) >= SHOWN:
        found.insert(SHOWN - 1, found.pop(index))
    found = [replace(it, letter=letter) for letter, it in zip(ascii_uppercase, found, strict=False)]
    shown = sum(own is None or it.is_choice or it.spot == own for it in found[:SHOWN])
    return found[:shown], found[shown:]


def move_without_asking(view: PublicView) -> Action | None:
    """The move that a throw leaves no real choice about: its only one, or else that of the heading."""
    if view.phase is not Phase.MOVING:
        return None
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    if (own := own_stop(view)) is None:
        return None
    if wins_at(view.edition, view.player, own):
        return Action(Verb.MOVE, own)
    aim, goals = goals_of(view, view.seat)
    others = (it.to for it in view.legal_actions if it.to != own)
    is_open = any((it in goals and aim is not Aim.CARRIER) or steals_at(view, it) for it in others)
    return None if is_open else Action(Verb.MOVE, own)


def own_stop(view: PublicView) -> Spot | None:
    """Where the heading of the player on turn, if they have one, takes the throw that they have made."""
    if view.heading is None:
        return None
    stop = _stop_for(view, view.heading)
    if not is_guided(view) or stop == view.heading.to:
        return stop
    # Another marker is asked about instead, or the choice would tell what the guide thinks of it.
    markers, values = goals_of(view, view.seat).spots, turns_left(view)
    plain = (it for it in view.legal_actions if it.to not in markers)
    on_course = [it for it in plain if reach(view, view.way, view.path_to(it.to)).is_on_course]
    return min(on_course, key=values.__getitem__).to if on_course else stop


def _stop_for(view: PublicView, heading: Heading) -> Spot:
    """Of the stops that lead a heading's way, the quickest that is no ambush. If none does, the quickest."""

    def rank(stop: Spot) -> tuple[bool, bool, bool, float, int]:
        onward = _on_to(view, heading, Traveller.of(view.player).moved(view.edition, stop))
        steps = len(onward.path(view.edition.board)) if onward else heading.steps
        is_on_course, is_ambush = steps < heading.steps, stop in view.edition.board.ambushes
        return steps > 0, not is_on_course, is_on_course and is_ambush, onward.turns if onward else inf, steps

    return min((it.to for it in view.legal_actions), key=rank)


def reach(view: PublicView, way: Way, path: Path) -> Destination:
    """What awaits the player on turn at the end of `path`."""
    edition, board, spot = view.edition, view.edition.board, path[-1]
    arrival, (aim, goals) = Traveller.of(view.player).moved(edition, spot), goals_of(view, view.seat)
    if way is Way.AIR:
        arrival = arrival._replace(money=arrival.money - edition.air_fare)
    onward = _on_to(view, view.heading, arrival) if view.heading and way is not Way.AIR else None
    is_on_course = bool(onward and view.heading and len(onward.path(board)) < view.heading.steps)
    if not is_on_course:
        found = journeys_on(view, arrival, goals, arrival.money, flies=aim is not Aim.MARKER)
        onward = next((it for it in found if aim is not Aim.MARKER or _leads_on(board, path, it)), None)
    steps_left, place = _ahead(board, way, path, onward)
    return Destination(
        action=Action(Verb.FLY if way is Way.AIR else Verb.MOVE, spot),
        path=path,
        place=place,
        steps_left=steps_left,
        onward=onward,
        is_on_course=is_on_course,
        face_down=spot in view.face_down,
        is_sought=aim is Aim.MARKER and spot in goals,
        wins=wins_at(edition, view.player, spot),
        ambush=board.ambush_at(spot) is not None,
        prize=prize_at(edition, spot, prize_taken=view.prize_taken) > 0,
        steals=steals_at(view, spot),
    )


def _on_to(view: PublicView, heading: Heading, arrival: Traveller) -> Journey | None:
    return next(journeys_on(view, arrival, [heading.to], heading.fare, flies=False), None)


def _leads_on(board: Board, path: Path, journey: Journey) -> bool:
    """Whether a journey from the end of a move goes on from there, rather than back."""
    return not journey.legs or journey.legs[0].path(board)[1] != path[-2]


def _ahead(board: Board, way: Way, path: Path, onward: Journey | None) -> tuple[int, Spot]:
    """The place that a move is on its way to, and the steps left. At sea that is a port."""
    if path[-1] in board.places:
        return 0, path[-1]
    if onward and onward.legs and _leads_on(board, path, onward):
        spots = onward.grounded.path(board) if way is Way.ROAD else onward.legs[0].path(board)[1:]
        if spots[-1] in board.places:
            return len(spots), spots[-1]
    return min((steps, place) for place, steps in board.places_ahead(path, way))
