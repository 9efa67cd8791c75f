"""A table together with what must stay hidden."""

from copy import copy
from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from engine.rules import chance
from engine.rules.state import Game
from engine.rules.view import public_view
from engine.table.account import Account, SleepingHours
from engine.table.actor import Actor
from engine.table.happenings import BoardWanted
from engine.table.log import Entry, Note
from engine.table.model import Ending, Guest, Person, Table
from engine.table.orders import Order, OrderEnd
from engine.timings import Seconds


class Allowance(StrEnum):
    """A way to hold up a turn. Each turn gets one of each."""

    PAUSE = "pause"
    NEW_PACE = "new-pace"
    RETURN = "return"
    """A fresh start for a game that has been waiting for its players."""


class Clock(Struct, kw_only=True, omit_defaults=True):
    """The time that one turn has taken. It is stored as JSON, and `engine.table.clock` works it."""

    chapter: int = 0
    is_seen: bool = False
    """Whether the turn's board is up, and players can reach it."""
    since: Seconds | None = None
    """When it was last read. None while it stands still."""
    waited: Seconds = 0.0
    """How long it had run by then."""
    awake: Seconds = 0.0
    """The part of `waited` in which the player was not asleep."""
    sleep: SleepingHours | None = None
    """The player's hours. They can be changed once in a turn, or sliding them along would stall it."""
    sleep_changed_at: Seconds | None = None
    awake_until: Seconds = 0.0
    grace_until: Seconds = 0.0
    paused_at: Seconds | None = None
    reminded: bool = False
    is_overdue: bool = False
    """The other players may have the computer take the turn."""
    used: tuple[Allowance, ...] = ()
    earlier: "Clock | None" = None
    """That of the turn before, in case its end is taken back."""


class PrivateTable(Struct, kw_only=True):
    """A table, its secret, its players' own affairs, and what is yet to be saved. It stays in the engine."""

    table: Table
    secret: bytes
    game: Game | None = None
    before_move: Game | None = None
    """The game before its latest step, if that step can be taken back."""
    orders: dict[int, Order] = field(default_factory=dict)
    """By the seat's number."""
    order_ends: dict[int, OrderEnd] = field(default_factory=dict)
    """How a seat's latest order ended, until its player does something."""
    clock: Clock = field(default_factory=Clock)

    accounts: dict[int, Account] = field(default_factory=dict)
    """The settings of the players and of whoever is asking, as far as they have any."""
    is_damaged: bool = False
    """Only enough of it could be read to end it."""
    stand_in_turn: int | None = None
    """A turn that the computer is to play for its holder."""
    skipped_turn: int | None = None
    """Like `stand_in_turn`, but it is someone else's doing, and so counts as the holder's own."""
    new_entries: list[Entry] = field(default_factory=list)
    wants_board: BoardWanted | None = None

    def __post_init__(self) -> None:
        self.table.fingerprint = chance.fingerprint(self.secret)

    def copy(self) -> "PrivateTable":
        """A copy that no request on this one can change."""
        table = copy(self.table)
        table.seats = [copy(it) for it in table.seats]
        table.attendance = {user_id: copy(it) for user_id, it in table.attendance.items()}
        other = copy(self)
        other.table, other.clock, other.new_entries = table, copy(self.clock), list(self.new_entries)
        other.orders, other.order_ends = dict(self.orders), dict(self.order_ends)
        other.accounts = dict(self.accounts)
        return other

    def account(self, user_id: int | None) -> Account:
        """An account's settings."""
        return self.accounts.get(user_id or 0, _DEFAULTS)

    def change_account(self, user_id: int, **changes: object) -> None:
        """Set some of an account's settings, which are saved with the table."""
        self.accounts[user_id] = replace(self.account(user_id), **changes)

    def set_order(self, number: int, order: Order | None) -> None:
        """Give a seat an order, or take it away, and forget how its last one ended."""
        self.order_ends.pop(number, None)
        self.orders.pop(number, None)
        if order:
            self.orders[number] = order

    def advance_to(self, game: Game, before_move: Game | None = None) -> None:
        """Set the game, and the view of it that the public table has."""
        heading = self.table.seats[game.seat].heading
        self.game, self.table.view = game, replace(public_view(game), pawns=self.table.pawns, heading=heading)
        self.before_move, self.table.undoer = before_move, before_move.seat if before_move else None

    def set_ending(self, ending: Ending | None) -> None:
        """Say how the game ended. Only then does the public table get the secret."""
        self.table.ending = Ending.DAMAGED if ending and self.is_damaged else ending
        self.table.published_secret = self.secret.hex() if ending else None

    def note(self, note: Note, number: int | None = None, by: Actor | None = None) -> None:
        """Log something that happened at the table, to the seat with this `number` or to all."""
        table = self.table
        holder = None if number is None else table.seats[number].holder
        about = Person(holder.user_id, holder.name) if isinstance(holder, Person | Guest) else None
        turn, doer = table.view.turn if table.view else 0, Person(by.user_id, by.name) if by else None
        pace = table.pace if note is Note.PACE_CHANGED else None
        self.new_entries.append(Entry(turn, number or 0, note=note, about=about, by=doer, pace=pace))

    def __repr__(self) -> str:
        # A table may end up in a log line, and its secret must not.
        return f"<PrivateTable {self.table.id}>"


_DEFAULTS = Account()
