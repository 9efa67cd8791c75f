"""The lettered destinations of a throw, alike for the picture and the buttons."""

from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.arrival import prize_at, victim_at, wins_at
from engine.rules.board import Board, Path, Spot, Way
from engine.rules.legal import moves
from engine.rules.state import Phase
from engine.rules.view import PublicView


class Destination(Struct, frozen=True, kw_only=True):
    letter: str = ""
    path: Path
    place: Spot
    """The destination itself if it is a place, or else the place that it leads towards."""
    steps_left: int
    """From the destination to `place`."""
    via: Spot | None = None
    """A place passed on the way. Set only where two destinations would otherwise read the same."""
    face_down: bool
    wins: bool
    ambush: bool
    prize: bool
    steals: bool = False
    """Whether arriving here takes the diamond from its carrier."""

    @property
    def spot(self) -> Spot:
        return self.path[-1]


def destinations(view: PublicView) -> list[Destination]:
    """Where the pawn may go now, in the order of their letters. Empty unless it is moving."""
    if view.phase is not Phase.MOVING:
        return []
    board = view.edition.board
    found = [
        reach(view, view.way, path) for path in moves(view, view.player.spot, view.way, view.steps).values()
    ]
    found.sort(
        key=lambda it: (
            not it.steals,
            not it.face_down,
            not it.wins,
            it.steps_left > 0,
            it.place,
            it.steps_left,
        )
    )
    return [
        replace(it, letter=ascii_uppercase[index], via=_via(board, it, found))
        for index, it in enumerate(found)
    ]


def reach(view: PublicView, way: Way, path: Path) -> Destination:
    """What awaits the player on turn at the end of `path`."""
    edition, spot = view.edition, path[-1]
    board = edition.board
    place, steps_left = spot, 0
    if spot not in board.places:
        # Past a junction several places lie ahead: name one that the player has a reason to go to.
        goals = board.homes if view.player.carries else view.face_down
        place, steps_left = min(board.places_ahead(path, way), key=lambda it: (it[0] not in goals, it[1]))
    return Destination(
        path=path,
        place=place,
        steps_left=steps_left,
        face_down=spot in view.face_down,
        wins=wins_at(edition, view.player, spot),
        ambush=board.ambush_at(spot) is not None,
        prize=prize_at(edition, spot, prize_taken=view.prize_taken) > 0,
        steals=victim_at(view, view.seat, spot) is not None,
    )


def _via(board: Board, destination: Destination, found: list[Destination]) -> Spot | None:
    """The last place passed, if it tells `destination` from another with the same heading."""
    heading = (destination.place, destination.steps_left)
    alike = [it for it in found if it is not destination and (it.place, it.steps_left) == heading]
    passed = [spot for spot in destination.path[1:-1] if spot in board.places]
    if not alike or not passed:
        return None
    via = passed[-1]
    # Both ways round a loop pass the same place. It names the one that passed it later.
    if any(via in it.path[destination.path.index(via) + 1 : -1] for it in alike):
        return None
    return via
