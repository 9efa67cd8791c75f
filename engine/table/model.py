"""A table's public facts: its settings, its seats, and who is there.

Each stored field of `Table` is a column. A new field of the other structs, which are JSON, needs a default.
"""

import math
from enum import StrEnum

from msgspec import Struct, field

from engine.computer import Level
from engine.rules.board import Spot
from engine.rules.house_rules import HouseRule
from engine.rules.state import MAX_PLAYERS
from engine.rules.view import Heading, PublicView
from engine.timings import Seconds

TIMEOUTS_TO_BE_ABSENT = 2


class Pace(StrEnum):
    """How long a turn may take."""

    LIVE = "live"
    DAILY = "daily"
    NONE = "none"


class Ending(StrEnum):
    """How a game came to its end."""

    WON = "won"
    STOPPED = "stopped"
    AGREED = "agreed"
    DESERTED = "deserted"
    IDLE = "idle"
    CHANNEL_GONE = "channel-gone"
    DAMAGED = "damaged"


class Person(Struct, frozen=True, tag="person"):
    """Someone with an account. Both fields are emptied if they ask to be forgotten."""

    user_id: int | None
    name: str


class Guest(Struct, frozen=True, tag="guest"):
    """Someone beside a person, who presses their buttons. `user_id` is that keeper's."""

    user_id: int | None
    name: str


class Computer(Struct, frozen=True, tag="computer"):
    """A computer player. Its number, from 1, is its own for the whole game."""

    number: int
    level: Level = Level.HARD


Holder = Person | Guest | Computer
"""Who can hold a seat. They are stored as JSON, so their tags must last."""


class Tenure(Struct, frozen=True):
    """An earlier holder of a seat, and the turn during which it passed on."""

    holder: Holder
    until_turn: int


class Seat(Struct, kw_only=True, omit_defaults=True):
    """One pawn, and whoever plays it. The rules know it by its *number*, which is its place in the list."""

    id: int
    """What buttons know it by, since the numbers shift when someone leaves a lobby."""
    start: Spot
    holder: Holder
    earlier: tuple[Tenure, ...] = ()
    pawn: int = 0
    chose_pawn: bool = False
    """Whether its holder chose the pawn in this lobby, so that nobody else can have it."""
    head_start: bool = False
    plays_out: bool = False
    """The holder can no longer win, and lets the computer take their turns."""
    turns: int = 0
    stand_in_turns: int = 0
    """Those of `turns` that the computer played in place of a holder who was not there."""
    reopened: int = 0
    """The latest turn that it has taken back the end of."""
    heading: Heading | None = None

    @property
    def user_id(self) -> int | None:
        """The account that plays it, which for a guest is their keeper's."""
        return None if isinstance(self.holder, Computer) else self.holder.user_id

    @property
    def is_human(self) -> bool:
        """Whether a person or a guest has it now."""
        return not isinstance(self.holder, Computer)

    @property
    def is_guest(self) -> bool:
        """Whether a guest has it now."""
        return isinstance(self.holder, Guest)

    @property
    def is_open(self) -> bool:
        """Whether the computer has taken it over from someone, so that a person could have it."""
        return not self.is_human and bool(self.earlier)

    @property
    def holders(self) -> list[Holder]:
        """All who have had it, in order."""
        return [*(it.holder for it in self.earlier), self.holder]

    @property
    def last_human(self) -> Person | Guest | None:
        """The person or guest who has it, or who had it last."""
        return next((it for it in reversed(self.holders) if not isinstance(it, Computer)), None)

    def holder_at(self, turn: int) -> Holder:
        """Who had it at the end of a turn."""
        return next((it.holder for it in self.earlier if it.until_turn > turn), self.holder)


class Attendance(Struct, kw_only=True, omit_defaults=True):
    """How one account stands at a table, with all its guests."""

    language: str | None = None
    """That of its latest request."""
    acted_at: Seconds = 0.0
    acted_in_dm: bool = False
    is_champion: bool = False
    """Whether it reigned in the server when it joined."""
    is_away: bool = False
    timeouts: int = 0
    """Turns in a row on which its time ran out."""
    called_on: int = 0
    """The latest turn that has waited for it."""
    story_from: int = 1
    """The first turn that it had not been told of when it was last called."""
    has_kicked: bool = False
    """It has taken out a rival."""
    would_stop_until: int = 0
    """The last turn for which it has agreed to stop the game."""

    @property
    def is_absent(self) -> bool:
        """Whether the computer plays its seats until it is back."""
        return self.is_away or self.timeouts >= TIMEOUTS_TO_BE_ABSENT


class SeatRequest(Struct, frozen=True, kw_only=True):
    """A member's request to take over a seat from the computer, for the host to answer."""

    seat: int
    user_id: int
    name: str
    declined: bool = False


class Table(Struct, kw_only=True):
    """A game from its lobby to its end."""

    id: int = 0
    guild_id: int | None
    """None for a solo game, whose channel is a DM."""
    channel_id: int
    parent_id: int | None = None
    """For a game with a channel of its own: the one above it, from which it can also be joined."""
    host_id: int | None
    edition: str
    language: str
    pace: Pace
    house_rules: tuple[HouseRule, ...] = ()
    opened_by: int = 0
    """The id of the request that opened it. Ids rise with time, so its messages have higher ones."""
    by_member: bool = False
    """It was opened by someone without Manage Server."""
    anyone_starts: bool = False
    """Its host didn't open it, and may not be there, so any player may start it."""
    rematch_of: int | None = None
    ranked: bool = False
    """Whether it counts on the leaderboard, which is settled at its start."""
    ending: Ending | None = None

    seats: list[Seat] = field(default_factory=list)
    seats_made: int = 0
    """The id of the next seat."""
    attendance: dict[int, Attendance] = field(default_factory=dict)
    """Of each account that is in the game."""
    invited: tuple[int, ...] = ()
    """The accounts that are invited to the lobby, and have not joined."""
    kicked: tuple[int, ...] = ()
    """The accounts that were taken out of this game, or of the one that it is a rematch of."""
    seat_requests: tuple[SeatRequest, ...] = ()

    active_at: Seconds = 0.0
    """When a person last did something here."""
    alone_since: Seconds = 0.0
    """When the lobby was opened, or last lost a player."""
    stepped_at: Seconds = 0.0

    view: PublicView | None = None
    """None until the game starts."""
    undoer: int | None = None
    """The number of the seat that may take back the latest step."""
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
    def awaits_thread(self) -> bool:
        """Whether it is to be played in a thread that is not there yet."""
        return self.parent_id is not None and self.channel_id == self.opened_by and self.ending is None

    @property
    def is_full(self) -> bool:
        """Whether every seat is taken."""
        return len(self.seats) == MAX_PLAYERS

    @property
    def pawns(self) -> tuple[int, ...]:
        """Each seat's pawn."""
        return tuple(it.pawn for it in self.seats)

    @property
    def user_ids(self) -> list[int]:
        """The accounts that are in the game."""
        return list(self.attendance)

    @property
    def is_waiting(self) -> bool:
        """Whether the game stands still, as all who play for the win are absent or have missed their turn."""
        players = [self.attendance[it.user_id] for it in self.seats if self.is_playing(it) and it.user_id]
        is_empty = all(it.is_absent for it in players) or all(it.timeouts for it in players)
        return self.is_running and bool(players) and is_empty

    @property
    def on_turn(self) -> Seat | None:
        """The seat whose turn it is, while the game is running."""
        return self.seats[self.view.seat] if self.view and self.ending is None else None

    @property
    def mover_id(self) -> int | None:
        """The account whose turn it is. None for a computer's, or unless the game is running."""
        return self.on_turn.user_id if self.on_turn else None

    @property
    def step(self) -> int:
        """How many actions and undos the game has had."""
        return self.view.step if self.view else 0

    @property
    def chapter(self) -> int:
        """Each chapter gets a message of its own: the lobby (0), every turn, and the end."""
        turn = self.view.turn if self.view else 0
        return turn + 1 if self.ending else turn

    @property
    def stoppers(self) -> list[int]:
        """The accounts that have agreed to stop the game, and are still there to mean it."""
        turn = self.view.turn if self.view and self.ending is None else math.inf
        return [n for n, it in self.attendance.items() if it.would_stop_until >= turn and not it.is_absent]

    @property
    def yet_to_agree(self) -> list[int]:
        """The accounts that a proposal to stop would have to wait for."""
        return [it for it in self.attendance if not self.is_absent(it) and it not in self.stoppers]

    def drop_proposal(self) -> None:
        """Forget who has agreed to stop."""
        for it in self.attendance.values():
            it.would_stop_until = 0

    def is_playing(self, seat: Seat) -> bool:
        """Whether a seat has a person or a guest who plays for the win."""
        return seat.user_id in self.attendance and not seat.plays_out

    def is_absent(self, user_id: int | None) -> bool:
        """Whether an account is in the game, but is away or has timed out."""
        return user_id in self.attendance and self.attendance[user_id].is_absent

    def misses(self, user_id: int | None) -> bool:
        """Whether a running game would take it as news that an account is back."""
        it = self.attendance.get(user_id or 0)
        return self.is_running and it is not None and (it.is_away or it.timeouts > 0)

    def is_on_autopilot(self, seat: Seat) -> bool:
        """Whether the computer plays for someone who keeps the seat."""
        return seat.is_human and (seat.plays_out or self.is_absent(seat.user_id))

    def seats_of(self, user_id: int | None) -> list[int]:
        """The numbers of the seats that an account plays: its own, and those of its guests."""
        return [n for n, it in enumerate(self.seats) if it.user_id == user_id and user_id in self.attendance]

    def seat_of(self, user_id: int | None) -> int | None:
        """The number of an account's own seat."""
        return next((n for n in self.seats_of(user_id) if not self.seats[n].is_guest), None)

    def number_of(self, seat_id: int | None) -> int | None:
        """The number of the seat with an id, if it is still there."""
        return next((n for n, it in enumerate(self.seats) if it.id == seat_id), None)

    def has_played(self, user_id: int) -> bool:
        """Whether an account has or had a seat."""
        holders = (it for seat in self.seats for it in seat.holders)
        return any(not isinstance(it, Computer) and it.user_id == user_id for it in holders)

    def waits_for(self, user_id: int | None) -> bool:
        """Whether it is the turn of one of the account's seats."""
        return user_id is not None and user_id == self.mover_id

    def new_computer_number(self) -> int:
        """The lowest number that no computer player has had here."""
        taken = {it.number for seat in self.seats for it in seat.holders if isinstance(it, Computer)}
        return min(set(range(1, len(taken) + 2)) - taken)
