"""A table as anyone may see it: its settings and seats. A new field needs a default and a column."""

from enum import StrEnum

from msgspec import Struct, field

from engine.computer import Level
from engine.rules.board import Spot
from engine.rules.view import PublicView
from engine.table.account import Notify
from engine.table.agenda import Agenda
from engine.table.board_sync import Post
from engine.timings import Seconds


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    NONE = "none"


class Ending(StrEnum):
    WON = "won"
    STOPPED = "stopped"
    DESERTED = "deserted"
    IDLE = "idle"
    CHANNEL_GONE = "channel-gone"
    DAMAGED = "damaged"


class Seat(Struct, kw_only=True):
    start: Spot
    user_id: int | None = None
    """None for a computer player, and for a person who asked to be forgotten."""
    name: str = ""
    language: str | None = None
    """The person's own language, where we have it."""
    level: Level = Level.HARD
    """How the computer plays whenever it plays this seat."""
    given_up: bool = False
    since_turn: int = 0
    """The turn at which the seat last went from a person to the computer, or back."""
    timeouts: int = 0
    """Turns in a row on which the person ran out of time."""
    turns: int = 0
    called_on_turn: int = 0
    """The latest turn that waited for the person."""
    acted_at: Seconds = 0.0
    notify: Notify = Notify.AWAY
    """The person's setting, which is read with the seat but saved elsewhere."""

    @property
    def is_human(self) -> bool:
        return self.user_id is not None and not self.given_up

    @property
    def began_human(self) -> bool:
        return self.user_id is not None or self.given_up

    @property
    def on_autopilot(self) -> bool:
        return self.is_human and self.timeouts >= 2


class Table(Struct, kw_only=True):
    """A game from its lobby to its end, as anyone may see it."""

    id: int = 0
    guild_id: int | None
    """None for a solo game, whose channel is a DM."""
    channel_id: int
    host_id: int | None
    edition: str
    language: str
    pace: Pace
    opened_by: int = 0
    """The id of the request that opened it. Ids rise with time, so its messages have higher ones."""
    ending: Ending | None = None
    seats: list[Seat] = field(default_factory=list)
    post: Post = field(default_factory=Post)
    agenda: Agenda = field(default_factory=Agenda)
    view: PublicView | None = None
    """None until the game starts."""
    can_undo: bool = False
    fingerprint: str = ""
    published_secret: str | None = None

    @property
    def is_solo(self) -> bool:
        return self.guild_id is None

    @property
    def is_running(self) -> bool:
        return self.view is not None and self.ending is None

    @property
    def is_unseen_lobby(self) -> bool:
        """Whether it is a lobby that has never been posted."""
        return self.view is None and self.post.live is None

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_human]

    @property
    def is_paused(self) -> bool:
        return self.is_running and all(seat.timeouts for seat in self.humans)

    @property
    def on_turn(self) -> Seat | None:
        return self.seats[self.view.seat] if self.view and self.ending is None else None

    @property
    def chapter(self) -> int:
        """Each chapter gets a message of its own: the lobby (0), every turn, and the end."""
        return (self.view.turn if self.view else 0) + (self.ending is not None)

    def seat_of(self, user_id: int) -> int | None:
        return next(
            (n for n, seat in enumerate(self.seats) if seat.is_human and seat.user_id == user_id), None
        )
