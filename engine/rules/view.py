"""A game without its hidden parts: all that messages, pictures and computer players are given."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from engine.rules.actions import Action
from engine.rules.board import Path, Spot
from engine.rules.editions import Marker
from engine.rules.events import Moved
from engine.rules.legal import legal_actions, moves
from engine.rules.state import MAX_PLAYERS, Game, Phase, Position


class Heading(Struct, frozen=True):
    """Where a player has said that they are going. It is no part of the rules, and is stored as JSON."""

    to: Spot
    fare: int
    """What later ships may cost."""
    steps: int
    """How far it was when they said so."""


class PublicView(Position, frozen=True, kw_only=True):
    """What everyone at the table can see."""

    legal_actions: tuple[Action, ...]
    face_down: tuple[Spot, ...]
    """Sorted."""
    left_face_down: Mapping[Spot, Marker]
    """What was never turned. Empty until the game is over."""
    pawns: tuple[int, ...] = tuple(range(MAX_PLAYERS))
    """The pawn of each seat, for pictures. No part of the rules."""
    heading: Heading | None = None
    """That of the player on turn."""
    route: tuple[Moved, ...] = ()
    """A journey for the picture to draw, in place of where the buttons lead."""

    @property
    def sought(self) -> tuple[Spot, ...]:
        """The markers that can win: where the diamond can be, or once it is found all that are left."""
        return self.diamond_places or self.face_down

    @property
    def hidden(self) -> dict[Marker, int]:
        """How many of each marker are still face down, as anyone could count."""
        seen = Counter(turned.marker for turned in self.turned.values())
        return {marker: count - seen[marker] for marker, count in self.edition.markers.items()}

    def path_to(self, spot: Spot) -> Path:
        """The way to one of the destinations of the throw that has been made."""
        return moves(self, self.player.spot, self.way, self.steps)[spot]


def public_view(game: Game) -> PublicView:
    """What everyone may see of `game`. Two games that differ only in hidden things give equal views."""
    shared = {name: getattr(game, name) for name in Position.__struct_fields__}
    shared.update(face_down=tuple(sorted(game.face_down)), turned=dict(game.turned), arrows=dict(game.arrows))
    left = dict(game.face_down) if game.phase is Phase.OVER else {}
    return PublicView(**shared, legal_actions=tuple(legal_actions(game)), left_face_down=left)
