"""What a change of a table can mean to its players. `settle` finds out which of these it does."""

from enum import StrEnum

from msgspec import Struct

from engine.rules.reveals import Reveal
from engine.table.log import Note


class Happening(Struct, frozen=True):
    """Something that players may have to be told of."""


class Called(Happening, frozen=True):
    """The game has begun to wait for an account."""

    user_id: int
    follows_own_turn: bool = False
    """The account has just played another of its seats, and so is looking."""


class Reminded(Happening, frozen=True):
    """An account is slow about its turn."""

    user_id: int


class TimedOut(Happening, frozen=True):
    """The computer has played a turn on which an account's time ran out."""

    user_id: int
    turn: int


class OrderEnded(Happening, frozen=True):
    """A seat's order has ended by itself."""

    user_id: int
    seat: int


class Revealed(Happening, frozen=True):
    """A step has had a reveal: a marker, a theft or a throw that decides."""

    reveal: Reveal
    is_own: bool
    """Whether it was the asker's own move, made by hand."""


class RivalCanWin(Happening, frozen=True):
    """Another's seat has got something that wins at home, while an account's order plays on."""

    user_id: int
    seat: int


class Kicked(Happening, frozen=True):
    """An account has been taken out of the game."""

    user_id: int
    is_loss: bool = False


class SeatWanted(Happening, frozen=True):
    """A member has asked the host for a seat, or their request has passed to a new host."""

    user_id: int


class Answer(StrEnum):
    """What became of a request for a seat."""

    GRANTED = "granted"
    DECLINED = "declined"
    LAPSED = "lapsed"
    """Someone else has got the seat, the game is over, or the asker has been forgotten."""


class SeatAnswered(Happening, frozen=True):
    """A request for a seat is no longer open."""

    user_id: int
    answer: Answer


class Noted(Happening, frozen=True):
    """The log has a new note."""

    note: Note


class Ended(Happening, frozen=True):
    """The game is over, or its lobby is closed."""


class BoardWanted(Happening, frozen=True):
    """The board is to be shown anew, at the bottom of the channel or of the asker's DMs."""

    whole_map: bool = False
    ping: bool = False
