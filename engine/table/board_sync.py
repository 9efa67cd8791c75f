"""The delivery state of a table's board. It is stored as JSON, so a new field needs a default."""

from enum import Enum, auto

from msgspec import Struct, field

from engine.timings import Seconds


class Fault(Enum):
    """Why a request to Discord failed."""

    PASSING = auto()
    """It may even have been carried out."""
    REFUSED = auto()
    """It will go on failing until somebody changes something."""
    NO_MESSAGE = auto()
    NO_CHANNEL = auto()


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
