"""A table as anyone may see it: its settings and seats. A new field needs a default and a column."""

from enum import Enum, StrEnum, auto

from msgspec import Struct, field

from engine.computer import Level
from engine.rules.board import Spot
from engine.rules.house_rules import HouseRule
from engine.rules.state import MAX_PLAYERS
from engine.rules.view import PublicView
from engine.table.account import Account
from engine.table.agenda import Agenda
from engine.table.board_sync import Post
from engine.table.card import Card, Stage
from engine.table.orders import Order, OrderEnd, must_ask
from engine.timings import Seconds


class Pace(StrEnum):
    """How long a turn may take."""

    LIVE = "live"
    DAILY = "daily"
    NONE = "none"


class Ending(StrEnum):
    """How a game came to its end."""

    WON = "won"
    STOPPED = "stopped"
    DESERTED = "deserted"
    IDLE = "idle"
    CHANNEL_GONE = "channel-gone"
    DAMAGED = "damaged"


class Decider(Enum):
    """Who chooses a step."""

    PERSON = auto()
    ORDER = auto()
    COMPUTER = auto()


class Seat(Struct, kw_only=True):
    """One player: a person with an account, a guest, or the computer."""

    start: Spot
    user_id: int | None = None
    """The account that controls it, which for a guest is their keeper's. None for a computer player, and
    for a person who asked to be forgotten."""
    is_guest: bool = False
    name: str = ""
    language: str | None = None
    """The account's language at its latest request."""
    level: Level = Level.HARD
    """How the computer plays whenever it plays this seat."""
    head_start: bool = False

    given_up: bool = False
    """The computer has taken it over."""
    kicked: bool = False
    changed_hands: bool = False
    """A person has taken it from the computer, so it counts in nobody's statistics."""
    since_turn: int = 0
    """The turn at which the seat last went from a person to the computer, or back."""

    standing_order: Order | None = None
    """Shown to nobody but the seat's account."""
    order_end: OrderEnd | None = None
    """How the latest order ended, until the player does something."""
    plays_out: bool = False
    """The player can no longer win, and lets the computer take their turns."""
    away_until: Seconds = 0.0
    """0 unless the person is away."""
    timeouts: int = 0
    """Turns in a row on which the person ran out of time."""

    turns: int = 0
    called_on_turn: int = 0
    """The latest turn that waited for the person."""
    acted_at: Seconds = 0.0
    acted_in_dm: bool = False
    account: Account = field(default_factory=Account)
    """The account's settings, which are read with the seat but saved elsewhere."""

    @property
    def is_human(self) -> bool:
        """Whether a person or a guest has the seat now."""
        return self.user_id is not None and not self.given_up

    @property
    def began_human(self) -> bool:
        """Whether a person or a guest has or had the seat."""
        return self.user_id is not None or self.given_up

    @property
    def on_autopilot(self) -> bool:
        """Whether the computer plays for a person who keeps the seat: they are absent, or can't win."""
        return self.is_human and (self.timeouts >= 2 or self.away_until > 0 or self.plays_out)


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
    house_rules: tuple[HouseRule, ...] = ()
    opened_by: int = 0
    """The id of the request that opened it. Ids rise with time, so its messages have higher ones."""
    by_member: bool = False
    """It was opened by someone without Manage Server."""
    rematch_of: int | None = None
    card: Card | None = None
    """None unless the game has a thread of its own."""
    ranked: bool = False
    """Whether it counts on the leaderboard, which is settled at its start."""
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
        """Whether it is played in a DM, by one account."""
        return self.guild_id is None

    @property
    def is_running(self) -> bool:
        """Whether it has started and is not over."""
        return self.view is not None and self.ending is None

    @property
    def is_unseen_lobby(self) -> bool:
        """Whether it is a lobby that has never been posted."""
        return self.view is None and self.post.live is None

    @property
    def needs_thread(self) -> bool:
        """Whether it is to be played in a thread that is not there yet."""
        return self.card is not None and self.card.stage is not Stage.OPEN and self.ending is None

    @property
    def is_full(self) -> bool:
        """Whether every seat is taken."""
        return len(self.seats) == MAX_PLAYERS

    @property
    def humans(self) -> list[Seat]:
        """The seats of people and their guests."""
        return [seat for seat in self.seats if seat.is_human]

    @property
    def user_ids(self) -> list[int]:
        """The accounts that have a seat, each once."""
        return list(dict.fromkeys(seat.user_id for seat in self.humans if seat.user_id))

    @property
    def is_waiting(self) -> bool:
        """Whether all who play for the win are absent, so that the game stands still until one is back."""
        seats = [seat for seat in self.humans if not seat.plays_out]
        # Or one missed turn would stop the game without a word, the moment that the others went away.
        limit = 2 if any(seat.away_until for seat in seats) else 1
        absent = [seat.timeouts >= limit or seat.away_until for seat in seats]
        return self.is_running and bool(absent) and all(absent)

    @property
    def on_turn(self) -> Seat | None:
        """The seat whose turn it is, while the game is running."""
        return self.seats[self.view.seat] if self.view and self.ending is None else None

    @property
    def decider(self) -> Decider | None:
        """Who chooses the next step, while the game is running."""
        if (seat := self.on_turn) is None or self.view is None:
            return None
        if not seat.is_human or seat.plays_out:
            return Decider.COMPUTER
        if seat.standing_order and not must_ask(self.view, seat.standing_order):
            return Decider.ORDER
        return Decider.COMPUTER if seat.on_autopilot and not self.is_waiting else Decider.PERSON

    @property
    def chapter(self) -> int:
        """Each chapter gets a message of its own: the lobby (0), every turn, and the end."""
        return (self.view.turn if self.view else 0) + (self.ending is not None)

    def seats_of(self, user_id: int | None) -> list[int]:
        """The seats that an account controls: its own, and those of its guests."""
        return [n for n, seat in enumerate(self.seats) if seat.is_human and seat.user_id == user_id]

    def seat_of(self, user_id: int | None) -> int | None:
        """An account's own seat."""
        return next((n for n in self.seats_of(user_id) if not self.seats[n].is_guest), None)

    def waits_for(self, user_id: int) -> bool:
        """Whether it is the turn of one of the account's seats."""
        return self.on_turn is not None and self.on_turn.user_id == user_id and self.on_turn.is_human
