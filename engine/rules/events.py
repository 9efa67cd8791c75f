"""What happened, as everyone at the table saw it. Events are stored, so their tags and fields must last."""

from msgspec import Struct

from engine.rules.actions import Verb
from engine.rules.board import Path, Spot, Way
from engine.rules.compass import Arrow
from engine.rules.editions import Marker


class _Event(Struct, frozen=True, tag=str.lower):
    """Something that `seat` did or suffered. The stored tag is the class name in lower case."""

    seat: int


class Opened(_Event, frozen=True):
    """`seat` begins. Each round of the opening holds (seat, die) for those still tied."""

    rounds: tuple[tuple[tuple[int, int], ...], ...]


class Threw(_Event, frozen=True):
    """Threw the die, for the action `purpose`."""

    die: int
    purpose: Verb


class Embarked(_Event, frozen=True):
    """Left port. The fare is 0 on a worked passage or a free voyage."""

    fare: int


class Worked(_Event, frozen=True):
    """Gave up the turn for a free passage from this port."""


class Moved(_Event, frozen=True):
    """Travelled along `path`. A flight's path is its two ends."""

    way: Way
    path: Path


class Stole(_Event, frozen=True):
    """Took the diamond from the seat `victim`, under the house rule `stealing`."""

    victim: int


class Rewarded(_Event, frozen=True):
    """Was the first to reach Cape Town."""

    prize: int


class Ambushed(_Event, frozen=True):
    """Stopped on a ringed dot."""

    spot: Spot


class Escaped(_Event, frozen=True):
    """Threw low enough to leave a ringed dot on the next turn."""


class Paid(_Event, frozen=True):
    """Paid to turn a marker."""

    price: int


class Passed(_Event, frozen=True):
    """Arrived on a face-down marker, and left it alone."""


class Turned(_Event, frozen=True):
    """Turned a marker. `gain` is negative for a robber; `void` marks a visa turned too early."""

    place: Spot
    marker: Marker
    gain: int = 0
    void: bool = False


class Pointed(_Event, frozen=True):
    """The marker just turned has got an arrow, which leaves so many places where the diamond can be."""

    arrow: Arrow
    places_left: int


class Detained(_Event, frozen=True):
    """Turned a blank at the Slave Coast."""

    turns: int


class Missed(_Event, frozen=True):
    """A turn passed by itself."""


class Won(_Event, frozen=True):
    """Reached a home with the diamond or a valid visa."""

    home: Spot


_OnTheWay = Threw | Embarked | Worked | Moved | Stole | Rewarded | Ambushed | Escaped
_AtMarker = Paid | Passed | Turned | Pointed | Detained
Event = Opened | _OnTheWay | _AtMarker | Missed | Won
