"""Every way in which a request can be turned down. A refused request changes nothing."""

from collections.abc import Sequence
from enum import StrEnum, auto

from engine.computer.journeys import Journey
from engine.table.view import TableView


class Reason(StrEnum):
    """Each has a message in the catalogues: `refusal-no_game` and so on."""

    NO_GAME = auto()
    CHANNEL_TAKEN = auto()
    UNKNOWN_BUTTON = auto()
    OLD_BUTTON = auto()
    DAMAGED = auto()
    NOT_SAVED = auto()
    NOT_HOST = auto()
    NOT_REFEREE = auto()
    NO_PROPOSAL = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    GAME_OVER = auto()
    NOT_OVER = auto()
    TABLE_FULL = auto()
    ALREADY_SEATED = auto()
    TOO_FEW = auto()
    NO_HUMAN = auto()
    NO_COMPUTER = auto()
    NOT_SEATED = auto()
    NOT_A_PLAYER = auto()
    NOT_YOUR_TURN = auto()
    STALE_BUTTON = auto()
    TOO_EARLY = auto()
    WHICH_THROW = auto()
    NOTHING_TO_THROW = auto()
    MUST_MOVE = auto()
    MUST_DECIDE = auto()
    MUST_ESCAPE = auto()
    MUST_SET_OFF = auto()
    NOT_HELD = auto()
    NO_ROAD = auto()
    NO_PORT = auto()
    NO_AIRPORT = auto()
    NO_FLIGHT = auto()
    NO_DESTINATION = auto()
    NO_HEADING = auto()
    NO_MARKER = auto()
    NO_TRY_YET = auto()
    NO_NEED_TO_WORK = auto()
    NO_STANDING_STILL = auto()
    NO_MONEY_TO_PAY = auto()
    NO_MONEY_TO_SAIL = auto()
    NO_MONEY_TO_FLY = auto()
    NO_UNDO = auto()
    UNDO_NOT_YOURS = auto()
    UNDO_OVERTAKEN = auto()
    UNDO_THEFT = auto()
    UNDO_USED = auto()
    UNDO_TOO_LATE = auto()
    NOT_YOUR_SEAT = auto()
    NO_PLACE = auto()
    NO_JOURNEY = auto()
    ALREADY_THERE = auto()
    FARE_NOT_SHOWN = auto()
    MARKER_GONE = auto()
    NO_ORDER = auto()
    CAN_STILL_WIN = auto()
    NO_CLOCK = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    PAUSE_USED = auto()
    PACE_TOO_SHORT = auto()
    NOT_OVERDUE = auto()
    OWN_TURN = auto()
    TOO_MUCH_SLEEP = auto()
    PAWN_TAKEN = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    DID_NOT_PLAY = auto()
    WAS_KICKED = auto()
    UNCONFIRMED = auto()
    ONLY_IN_SERVER = auto()
    REMATCH_OPEN = auto()
    REMATCH_IN_SERVER = auto()
    NO_OPEN_SEAT = auto()
    ALREADY_ASKED = auto()
    DECLINED = auto()
    NO_REQUEST = auto()
    NOT_ADMIN = auto()
    MEMBERS_OFF = auto()
    TOO_MANY_GAMES = auto()
    NO_THREADS_HERE = auto()
    NO_THREAD_PERMISSION = auto()
    TOO_MANY_THREADS = auto()
    NO_FREE_TAG = auto()
    THREAD_REFUSED = auto()
    SOLO_REFUSED = auto()
    HIDDEN_CHANNEL = auto()
    NO_EXPEDITION = auto()
    LOBBY_GONE = auto()
    NOBODY_TO_INVITE = auto()
    NO_REPLAY = auto()
    DMS_CLOSED = auto()
    MISSING_PERMISSIONS = auto()
    NO_BOT = auto()
    TOO_FAST = auto()
    RESTARTING = auto()
    DISCORD_FAILED = auto()


class RefusalError(Exception):
    """A request was turned down.

    `table` is the game as the asker sees it, if the request got as far as one. `values` go into the message.
    """

    def __init__(self, reason: Reason, table: TableView | None = None, **values: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.table = table
        self.values = values


class IllegalIntentError(RefusalError):
    """It is the asker's turn, but what they asked for can't be done now."""


class UnseenError(RefusalError):
    """An order would do what its giver has not been shown. They may choose one of `journeys` for the seat."""

    def __init__(self, reason: Reason, number: int, journeys: Sequence[Journey]) -> None:
        super().__init__(reason, place=journeys[0].to)
        self.number = number
        self.journeys = journeys
