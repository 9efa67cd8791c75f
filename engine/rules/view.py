"""A game without its hidden parts: all that messages, pictures and computer players are given."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from engine.rules.actions import Action
from engine.rules.board import Path, Spot, Way
from engine.rules.compass import Arrow, places_left
from engine.rules.editions import Edition, Marker
from engine.rules.events import Event, Moved, Turned
from engine.rules.house_rules import HouseRule
from engine.rules.legal import legal_actions, moves
from engine.rules.state import MAX_PLAYERS, Game, Phase, Player


class Heading(Struct, frozen=True):
    """Where a player has said that they are going. It is no part of the rules, and is stored as JSON."""

    to: Spot
    fare: int
    """What later ships may cost."""
    steps: int
    """How far it was when they said so."""


class PublicView(Struct, frozen=True, kw_only=True):
    """What everyone at the table can see. Fields that `Game` also has mean the same here."""

    edition: Edition
    players: tuple[Player, ...]
    seat: int
    phase: Phase
    way: Way
    steps: int
    step: int
    turn: int
    prize_taken: bool
    winner: int | None
    legal_actions: tuple[Action, ...]
    face_down: tuple[Spot, ...]
    """The places whose markers are still to be turned, sorted."""
    turned: Mapping[Spot, Turned]
    last_turn: tuple[Event, ...]
    this_turn: tuple[Event, ...]
    left_face_down: Mapping[Spot, Marker]
    """What was never turned. Empty until the game is over."""
    house_rules: tuple[HouseRule, ...]
    rules_version: int
    arrows: Mapping[Spot, Arrow]
    pawns: tuple[int, ...] = tuple(range(MAX_PLAYERS))
    """The pawn of each seat, for pictures. No part of the rules."""
    heading: Heading | None = None
    """That of the player on turn."""
    route: tuple[Moved, ...] = ()
    """A journey for the picture to draw, in place of where the buttons lead."""

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.seat]

    @property
    def diamond_found(self) -> bool:
        """Whether anyone has turned the diamond."""
        return any(turned.marker is Marker.DIAMOND for turned in self.turned.values())

    @property
    def diamond_places(self) -> tuple[Spot, ...]:
        """Where the diamond can still be, sorted. It is equally likely at each, and once found at none."""
        if self.diamond_found:
            return ()
        return places_left(self.edition, self.house_rules, self.rules_version, self.face_down, self.arrows)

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
    return PublicView(
        edition=game.edition,
        players=game.players,
        seat=game.seat,
        phase=game.phase,
        way=game.way,
        steps=game.steps,
        step=game.step,
        turn=game.turn,
        prize_taken=game.prize_taken,
        winner=game.winner,
        legal_actions=tuple(legal_actions(game)),
        face_down=tuple(sorted(game.face_down)),
        turned=dict(game.turned),
        last_turn=game.last_turn,
        this_turn=game.this_turn,
        left_face_down=dict(game.face_down) if game.phase is Phase.OVER else {},
        house_rules=game.house_rules,
        rules_version=game.rules_version,
        arrows=dict(game.arrows),
    )
