"""The lettered destinations of a throw, alike for the picture and the buttons."""

from math import inf
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.arrival import prize_at, victim_at, wins_at
from engine.rules.board import Path, Spot, Way
from engine.rules.distances import Distance, markers_ahead, nearest_home, nearest_marker
from engine.rules.legal import moves
from engine.rules.state import Phase
from engine.rules.view import PublicView


class Destination(Struct, frozen=True, kw_only=True):
    """Where a move or a flight ends, and what that means for the player on turn."""

    letter: str = ""
    path: Path
    place: Spot
    """The destination itself if it is a place, or else the place that it leads towards."""
    steps_left: int
    """From the destination to `place`."""
    marker_ahead: Distance | None
    """For a player who is searching: the face-down marker that the destination is on the way to."""
    home: Distance | None
    """For a player who can win: the nearer home from the destination."""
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
        goal = self.home or self.marker_ahead
        steps = goal.steps if goal else 0 if self.face_down else inf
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
    edition, spot, is_racing = view.edition, path[-1], view.player.carries is not None
    board = edition.board
    marker = None if is_racing or spot in view.face_down else _marker_ahead(view, way, path)
    if spot in board.places:
        heading = Distance(0, spot)
    else:
        ahead = [Distance(steps, place) for place, steps in board.places_ahead(path, way)]
        heading = marker or min(
            ahead, key=lambda it: nearest_home(board, it.place).steps * is_racing + it.steps
        )
    return Destination(
        path=path,
        place=heading.place,
        steps_left=heading.steps,
        marker_ahead=marker,
        home=nearest_home(board, spot) if is_racing else None,
        face_down=spot in view.face_down,
        wins=wins_at(edition, view.player, spot),
        ambush=board.ambush_at(spot) is not None,
        prize=prize_at(edition, spot, prize_taken=view.prize_taken) > 0,
        steals=victim_at(view, view.seat, spot) is not None,
    )


def _marker_ahead(view: PublicView, way: Way, path: Path) -> Distance | None:
    board = view.edition.board
    if path[-1] in board.places:
        return nearest_marker(board, path[-1], view.face_down)
    return next(iter(markers_ahead(board, path, way, view.face_down)), None)
