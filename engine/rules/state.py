"""A game at one moment. It is stored as JSON, so a new field needs a default."""

from collections.abc import Collection, Mapping
from enum import StrEnum

from msgspec import Struct, field

from engine.rules.board import Spot, Way
from engine.rules.compass import Arrow, arrow
from engine.rules.editions import EDITIONS, Edition, Marker, near_places
from engine.rules.events import Event, Moved, Turned
from engine.rules.house_rules import HouseRule

MIN_PLAYERS = 2
"""At a table. The rules also take one player alone."""
MAX_PLAYERS = 5


class Phase(StrEnum):
    """What the player on turn has to decide next."""

    BEGINNING = "beginning"
    """The player chooses how to spend the turn."""
    MOVING = "moving"
    """The player chooses a destination."""
    ARRIVED = "arrived"
    """The player chooses what to do about the marker just reached."""
    OVER = "over"


class Player(Struct, frozen=True, omit_defaults=True):
    """One seat's pawn and possessions, all of which everyone can see."""

    spot: Spot
    money: int
    carries: Marker | None = None
    """The diamond or a valid visa: either wins at home. For a player who has both, the diamond."""
    turns_to_miss: int = 0
    held: bool = False
    """Stands on a ringed dot and must throw to escape. Only in the Finnish edition."""
    has_passage: bool = False
    """Has worked for a free passage from this port. Only in the Swedish edition."""
    on_free_voyage: bool = False
    """Left port without the fare, and so sails without a die. Only in the Finnish edition."""
    last_move: Moved | None = None
    head_start: bool = False
    """Began with three times the money, and loses nothing to a robber."""


class Position(Struct, frozen=True, kw_only=True):
    """The public facts that `Game` and `PublicView` share, so that a rule can be asked about either."""

    edition_name: str
    players: tuple[Player, ...]
    face_down: Collection[Spot]
    """The places whose markers are still to be turned."""
    turned: Mapping[Spot, Turned]
    seat: int
    """Whose turn it is, counted from 0."""
    phase: Phase = Phase.BEGINNING
    way: Way = Way.ROAD
    steps: int = 0
    """How far the pawn goes along `way`. Both matter only while moving."""
    step: int = 0
    """Rises by one with every action and every `take_back`, so no two states of a game share a number."""
    turn: int = 1
    """The number of the turn being played. Missed turns are not counted."""
    prize_taken: bool = False
    winner: int | None = None
    last_turn: tuple[Event, ...] = ()
    this_turn: tuple[Event, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    """In the enum's order."""
    rules_version: int = 1
    """That of its deal. A game that was stored without one has the first."""
    arrows: Mapping[Spot, Arrow] = field(default_factory=dict)
    """Those of the house rule `compass`, the latest last."""

    @property
    def edition(self) -> Edition:
        """The edition that `edition_name` names."""
        return EDITIONS[self.edition_name]

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.seat]

    @property
    def diamond_found(self) -> bool:
        """Whether anyone has turned the diamond."""
        return any(turned.marker is Marker.DIAMOND for turned in self.turned.values())

    @property
    def carrier(self) -> int | None:
        """The seat that has the diamond."""
        return next((seat for seat, it in enumerate(self.players) if it.carries is Marker.DIAMOND), None)

    @property
    def diamond_places(self) -> tuple[Spot, ...]:
        """Where the diamond can still be, sorted. It is equally likely at each, and once found at none."""
        edition, arrows = self.edition, self.arrows.items()
        near = near_places(edition, self.rules_version) if HouseRule.FAR_DIAMOND in self.house_rules else ()
        far = () if self.diamond_found else sorted(it for it in self.face_down if it not in near)
        return tuple(it for it in far if all(arrow(edition, place, it) is way for place, way in arrows))


class Game(Position, frozen=True, kw_only=True):
    """A game with its secret and face-down markers. Everything outside the engine gets a `PublicView`."""

    secret: bytes
    face_down: Mapping[Spot, Marker]
    throws: int
    """How many throws have been made. With the secret, this decides the next."""

    def __repr__(self) -> str:
        # A game may end up in a log line, and its secret must not.
        return f"<Game {self.edition_name} step={self.step} seat={self.seat} {self.phase}>"
