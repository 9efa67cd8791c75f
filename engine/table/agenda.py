"""What a table has coming. It is stored as JSON, so a new field needs a default."""

from enum import StrEnum

from msgspec import Struct, field

from engine.timings import Seconds


class NoticeKind(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    TIMED_OUT = "timed-out"
    ENDED = "ended"
    REPLAY = "replay"


class Notice(Struct, frozen=True):
    """A message that is owed once the board is up: a DM to `seat`, or the replay."""

    kind: NoticeKind
    seat: int
    due_at: Seconds
    since_turn: int = 0
    tries: int = 0


class Agenda(Struct, kw_only=True):
    """The moments from which all of a table's deadlines follow."""

    active_at: Seconds = 0.0
    """When a person last did something here."""
    stepped_at: Seconds = 0.0
    clock_started_at: Seconds | None = None
    """None until the board for this turn is posted, and whenever players can't see it."""
    reminded: bool = False
    notices: list[Notice] = field(default_factory=list)
