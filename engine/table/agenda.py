"""What a table has coming. It is stored as JSON, so a new field needs a default."""

from enum import StrEnum

from msgspec import Struct, field

from engine.timings import Seconds


class NoticeKind(StrEnum):
    """What a notice is about."""

    TURN = "turn"
    REMINDER = "reminder"
    BOARD = "board"
    """The player is in the DM and wants their turn there, whatever their settings."""
    TIMED_OUT = "timed-out"
    ORDER_ENDED = "order-ended"
    KICKED = "kicked"
    ENDED = "ended"
    # These three go to the channel, or to its parent.
    SEAT_WANTED = "seat-wanted"
    REPLAY = "replay"
    CARD = "card"


class Notice(Struct, frozen=True):
    """A message that is owed once the board is up. Most are DMs to the account of `seat`."""

    kind: NoticeKind
    seat: int
    due_at: Seconds
    since_turn: int = 0
    tries: int = 0
    user_id: int | None = None
    """Who gets it, where they have no seat to be found by."""
    revision: int = 0
    """Tells one change of a card from the next."""


class DmBoard(Struct, frozen=True, kw_only=True):
    """A DM that offers `turn`, with the story from `story_from`, as the game stood at `step`."""

    channel_id: int
    message_id: int
    seat: int
    story_from: int
    turn: int
    step: int
    tries: int = 0
    retry_at: Seconds = 0.0


class SeatRequest(Struct, frozen=True, kw_only=True):
    """A member's request to take over a seat from the computer, for the host to answer."""

    seat: int
    user_id: int
    name: str
    declined: bool = False


class Agenda(Struct, kw_only=True):
    """The moments from which all of a table's deadlines follow, and the messages and answers that it owes."""

    active_at: Seconds = 0.0
    """When a person last did something here."""
    alone_since: Seconds = 0.0
    """When the lobby was opened, or last lost a player."""
    stepped_at: Seconds = 0.0
    clock_started_at: Seconds | None = None
    """None until the board for this turn is posted, and whenever players can't see it."""
    grace_until: Seconds = 0.0
    """The turn's time doesn't run out before this."""
    reminded: bool = False
    paused_at: Seconds | None = None
    quiet_turn: int = 0
    """A turn that follows one by the same account, which needs no ping."""
    notices: list[Notice] = field(default_factory=list)
    dms: list[DmBoard] = field(default_factory=list)
    """The DMs that still have action buttons, the latest last."""
    invited: list[int] = field(default_factory=list)
    """The accounts that are invited to a rematch, and have not joined."""
    seat_requests: list[SeatRequest] = field(default_factory=list)
