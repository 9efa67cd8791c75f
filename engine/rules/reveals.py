"""What makes everyone lean in: a marker is turned, the diamond is stolen, or a die decides."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.actions import Verb
from engine.rules.editions import Marker
from engine.rules.events import Escaped, Event, Pointed, Stole, Threw, Turned


class Reveal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One such reveal. It is stored as JSON."""

    turn: int
    seat: int
    throw: Threw | None = None
    outcome: Turned | Stole | Escaped | None = None
    """None for a throw that failed."""
    pointed: Pointed | None = None
    is_spare: bool = False
    """A valid visa was turned by someone who could already win."""

    @property
    def is_find(self) -> bool:
        """Whether a marker was turned or the diamond stolen."""
        return isinstance(self.outcome, Turned | Stole)

    @property
    def starts_a_run(self) -> bool:
        """Whether it has given its player something that wins at home."""
        if not isinstance(it := self.outcome, Turned):
            return isinstance(it, Stole)
        return it.marker in (Marker.DIAMOND, Marker.VISA) and not it.void and not self.is_spare

    @property
    def is_news(self) -> bool:
        """Whether the whole table must see it, whoever made it."""
        return self.starts_a_run or self.is_spare


def reveal_in(turn: int, events: Sequence[Event], *, is_spare: bool = False) -> Reveal | None:
    """The reveal that one step's events make, if they make one."""
    deciding = (it for it in events if isinstance(it, Threw) and it.purpose in (Verb.TRY, Verb.ESCAPE))
    outcome = next((it for it in events if isinstance(it, Turned | Stole | Escaped)), None)
    if not (throw := next(deciding, None)) and not outcome:
        return None
    seat, pointed = events[0].seat, next((it for it in events if isinstance(it, Pointed)), None)
    return Reveal(turn=turn, seat=seat, throw=throw, outcome=outcome, pointed=pointed, is_spare=is_spare)
