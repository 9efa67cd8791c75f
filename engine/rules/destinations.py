"""The lettered destinations of a throw, alike for the picture and the buttons."""

from collections.abc import Collection, Iterable
from math import inf
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.arrival import prize_at, victim_at, wins_at
from engine.rules.board import Board, Path, Spot, Way
from engine.rules.chance import DIE
from engine.rules.distances import Distance, nearest, steps_between
from engine.rules.goals import Aim, goals_of
from engine.rules.legal import moves
from engine.rules.state import Phase
from engine.rules.view import PublicView

SHOWN = 6
"""How many of the best destinations get a button, and a letter in the picture."""


class Destination(Struct, frozen=True, kw_only=True):
    """Where a move or a flight ends, and what that means for the player on turn."""

    letter: str = ""
    path: Path
    place: Spot
    """The destination itself if it is a place, or else the place that it leads towards."""
    steps_left: int
    """From the destination to `place`."""
    goal: Distance | None
    """The nearest of the player's goals from there. A marker that the move leads away from is none."""
    face_down: bool
    wins: bool
    ambush: bool
    prize: bool
    steals: bool = False
    """Whether arriving here takes the diamond from its carrier."""

    @property
    def spot(self) -> Spot:
        """Where the pawn would stand."""
        return self.path[-1]

    @property
    def rank(self) -> tuple[bool, float, bool, bool]:
        """What destinations are sorted by: a win or a theft, then the nearest to the player's goal."""
        steps = self.goal.steps if self.goal else inf
        return not (self.wins or self.steals), steps, not self.face_down, self.ambush


def destinations(view: PublicView) -> list[Destination]:
    """Where the pawn may go now, in the order of their letters. Empty unless it is moving."""
    if view.phase is not Phase.MOVING:
        return []
    paths = moves(view, view.player.spot, view.way, view.steps).values()
    found = sorted((reach(view, view.way, path) for path in paths), key=lambda it: (it.rank, it.place))
    return [replace(it, letter=letter) for letter, it in zip(ascii_uppercase, found, strict=False)]


def reach(view: PublicView, way: Way, path: Path) -> Destination:
    """What awaits the player on turn at the end of `path`."""
    edition, spot = view.edition, path[-1]
    board, (aim, goals) = edition.board, goals_of(view, view.seat)
    if aim is Aim.MARKER and spot not in board.places:
        goal = heading = _marker_ahead(board, path, goals)
    else:
        goal, heading = nearest(board, spot, goals), None
    heading = heading or _next_place(board, way, path, goal)
    return Destination(
        path=path,
        place=heading.place,
        steps_left=heading.steps,
        goal=goal,
        face_down=spot in view.face_down,
        wins=wins_at(edition, view.player, spot),
        ambush=board.ambush_at(spot) is not None,
        prize=prize_at(edition, spot, prize_taken=view.prize_taken) > 0,
        steals=victim_at(view, view.seat, spot) is not None,
    )


def _marker_ahead(board: Board, path: Path, markers: Collection[Spot]) -> Distance | None:
    """The nearest marker that a move has approached, unless another is more than a throw nearer."""
    ahead, any_way = (nearest(board, path[-1], it) for it in (_approached(board, path, markers), markers))
    return ahead if ahead and any_way and ahead.steps <= any_way.steps + len(DIE) else None


def _approached(board: Board, path: Path, places: Iterable[Spot]) -> list[Spot]:
    """Those of `places` that a move has come nearer to, and has not passed."""
    return [
        it
        for it in places
        if it not in path and steps_between(board, path[-1], it) < steps_between(board, path[0], it)
    ]


def _next_place(board: Board, way: Way, path: Path, goal: Distance | None) -> Distance:
    """The place at which a move ends, or else one that it is on the way to: the best one for `goal`."""
    spot = path[-1]
    if spot in board.places:
        return Distance(0, spot)
    ahead = [place for place, _ in board.places_ahead(path, way)]
    places = _approached(board, path, ahead) or _approached(board, path, board.places) or ahead

    def by_way_of(it: Distance) -> tuple[int, Distance]:
        return it.steps + (steps_between(board, it.place, goal.place) if goal else 0), it

    return min((Distance(steps_between(board, spot, it), it) for it in places), key=by_way_of)
