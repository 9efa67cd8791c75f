"""What is saved about a game besides its rules state. Much of it is JSON, so a new field needs a default."""

from enum import StrEnum

from msgspec import Struct, field

from engine.computer import Level
from engine.rules import chance
from engine.rules.board import Spot
from engine.rules.events import Event
from engine.rules.play import RULES_VERSION
from engine.rules.state import Game
from engine.rules.view import PublicView, public_view

Seconds = float
"""A span of time, or a moment counted from the Unix epoch."""

MINUTE, HOUR, DAY = 60, 3600, 86400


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


class Notify(StrEnum):
    ALWAYS = "always"
    AWAY = "away"
    OFF = "off"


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


class Note(StrEnum):
    """Something that happened at the table rather than on the board."""

    LEFT = "left"
    KICKED = "kicked"
    TIMED_OUT = "timed-out"
    SKIPPED = "skipped"


class Entry(Struct, frozen=True, omit_defaults=True):
    """One line of a game's log. Turn 0 is the opening."""

    turn: int
    seat: int
    action: str | None = None
    events: tuple[Event, ...] = ()
    towards: Spot | None = None
    """The place that a move between places was heading for, as its button said."""
    note: Note | None = None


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


class Posted(Struct, frozen=True):
    """A board message, which tells the turns from `story_from` up to its `chapter`."""

    message_id: int
    story_from: int
    chapter: int


class Post(Struct, kw_only=True):
    """What the channel should show, and what it does show. The publisher closes the gap."""

    revision: int = 1
    """Counts the changes that players should see. The next four fields are revisions too."""
    move_at: int = 0
    ping_at: int = 0
    sent: int = 0
    shown: int = 0
    whole_map_step: int = -1
    """The step at which someone asked for the whole map instead of the close-up."""
    live: Posted | None = None
    leftovers: list[Posted] = field(default_factory=list)
    """Earlier boards that still have their buttons."""
    number: int = 0
    """Rises with each new message, and is its nonce."""
    in_doubt: bool = False
    """Message `number` may or may not have reached the channel."""
    doubt_chapter: int = 0
    """The chapter that message `number` was first tried for."""
    held: bool = False
    """Players can't reach the channel, so nothing is posted until they can."""
    failures: int = 0
    retry_at: Seconds | None = None

    def revise(self, *, move: bool = False, ping: bool = False) -> None:
        """Have the board shown anew: in place, or moved to the bottom, and then perhaps with a ping."""
        self.revision += 1
        if move:
            self.move_at = self.revision
        if ping:
            self.ping_at = self.revision

    @property
    def is_current(self) -> bool:
        return self.shown == self.revision

    @property
    def is_settled(self) -> bool:
        return self.is_current and not self.leftovers


class Agenda(Struct, kw_only=True):
    """The moments from which all of a table's deadlines follow."""

    active_at: Seconds = 0.0
    """When a person last did something here."""
    stepped_at: Seconds = 0.0
    clock_started_at: Seconds | None = None
    """None until the board for this turn is posted, and whenever players can't see it."""
    reminded: bool = False
    notices: list[Notice] = field(default_factory=list)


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
    ending: Ending | None = None
    seats: list[Seat] = field(default_factory=list)
    post: Post = field(default_factory=Post)
    agenda: Agenda = field(default_factory=Agenda)
    view: PublicView | None = None
    """None until the game starts."""
    fingerprint: str = ""
    published_secret: str | None = None

    @property
    def is_solo(self) -> bool:
        return self.guild_id is None

    @property
    def is_running(self) -> bool:
        return self.view is not None and self.ending is None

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


class Result(Struct, frozen=True, kw_only=True):
    """What one game adds to one person's statistics."""

    user_id: int
    name: str
    ranked: bool
    won_in_turns: int | None
    diamonds: int
    robbed: int


class PrivateTable(Table, kw_only=True):
    """A table with its hidden things, and what is yet to be saved. It never leaves the engine."""

    secret: bytes
    rules_version: int = RULES_VERSION
    game: Game | None = None
    new_entries: list[Entry] = field(default_factory=list)
    new_results: list[Result] = field(default_factory=list)

    def advance_to(self, game: Game) -> None:
        self.game, self.view = game, public_view(game)

    def public(self) -> Table:
        fields = {name: getattr(self, name) for name in Table.__struct_fields__}
        fields["fingerprint"] = chance.fingerprint(self.secret)
        fields["published_secret"] = self.secret.hex() if self.ending else None
        return Table(**fields)

    def __repr__(self) -> str:
        # A table may end up in a log line, and its secret must not.
        return f"<PrivateTable {self.id}>"
