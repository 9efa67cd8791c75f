"""The delivery state of a table's board: what its channel should show, and what it is known to show.

Only the methods of `Post` change that state. They read no clock and do no I/O, so each can be tested alone.
A board goes round this loop, and is saved after every step, so a crash can interrupt it anywhere:

    current --revise--> behind --begin_send--> in doubt --confirm_send--> current
                        behind -----------confirm_edit-----------------> current

`fail` and `hold` leave it behind or in doubt, with a moment for the next try. docs/delivery.md has more.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct, field

from engine.timings import DAY, HOUR, Seconds

TIDYING_BACK_OFF = (10, 60, 600, HOUR, 6 * HOUR, DAY)
LAST_TRY = 30
"""After so many failures in a row, what no game waits for is tried only at a request or an event."""


class Fault(Enum):
    """Why a request to Discord failed."""

    PASSING = auto()
    """It is worth trying again soon. It may even have been carried out."""
    REFUSED = auto()
    """It will go on failing until somebody changes something."""
    NO_MESSAGE = auto()
    """The message has been deleted."""
    NO_CHANNEL = auto()
    """The channel has been deleted."""


class Posted(Struct, frozen=True):
    """A board message, which tells the turns from `story_from` up to its `chapter`."""

    message_id: int
    story_from: int
    chapter: int


class Tidied(NamedTuple):
    """What came of a try at tidying a channel."""

    leftovers: Sequence[Posted]
    """The old boards that still have their buttons."""
    is_swept: bool


class Post(Struct, kw_only=True):
    """The gap between a saved table and its channel. It is stored as JSON: a new field needs a default."""

    # What the channel should show.
    revision: int = 1
    """Counts the changes that players should see."""
    move_at: int = 0
    """The latest revision that asked for a new message at the bottom of the channel."""
    ping_at: int = 0
    """The latest revision that asked for a ping."""
    whole_map_step: int = -1
    """The step at which someone asked for the whole map instead of the close-up."""

    # What it is known to show.
    live: Posted | None = None
    """The board to play on."""
    sent: int = 0
    """The revision at which the live board was sent."""
    shown: int = 0
    """The revision that the live board shows."""
    leftovers: list[Posted] = field(default_factory=list)
    """Earlier boards that still have their buttons."""
    sweep_before: int = 0
    """A message that took several tries. The channel must be searched above it for an earlier copy."""

    # The new message that is on its way.
    number: int = 0
    """Its nonce. Discord answers a repeated nonce with the first message, instead of posting another."""
    in_doubt: bool = False
    """It may or may not have reached the channel."""
    doubt_chapter: int = 0
    """The chapter that it was first tried for."""

    # When to try again.
    held: bool = False
    """Players can't reach the channel, so nothing is posted until they can."""
    failures: int = 0
    """Tries in a row that did not show the board."""
    retry_at: Seconds | None = None
    """None while nothing is owed, or while only a request or an event can help."""
    tidy_failures: int = 0
    """Tries in a row that retired no old board, though something was left to tidy."""
    tidy_at: Seconds | None = None
    """Like `retry_at`, for the old boards and the sweep."""

    # Questions

    @property
    def is_current(self) -> bool:
        """Whether the live board shows the latest revision."""
        return self.shown == self.revision

    @property
    def is_settled(self) -> bool:
        """Whether nothing is owed: the live board is current, and no other has buttons."""
        return self.is_current and not self.leftovers and not self.sweep_before

    @property
    def is_waiting(self) -> bool:
        """Whether the next try is left to `retry_at`, rather than to whoever changed the table."""
        return self.failures > 0 or self.held

    def needs_new_message(self, chapter: int) -> bool:
        """Whether showing `chapter` takes a new message, rather than an edit of the live one."""
        if self.is_current:
            return False
        return not self.live or self.in_doubt or self.live.chapter != chapter or self.move_at > self.sent

    def should_ping(self, chapter: int) -> bool:
        """Whether the new message should ping: it begins a chapter, or a ping was asked for.

        A repeat from an earlier chapter never does. It only finds the first try, and is replaced at once.
        """
        is_news = self.live is None or self.live.chapter != chapter or self.ping_at > self.sent
        return is_news and self.doubt_chapter == chapter

    def story_from(self, chapter: int) -> int:
        """The first turn to tell: where the live board left off, or where it began if it is replaced."""
        if self.live is None:
            return 0
        return self.live.story_from if self.live.chapter == chapter else self.live.chapter

    def is_retold(self, old: Posted, chapter: int) -> bool:
        """Whether a later board tells an old one's story, so that it can be deleted instead of shrunk."""
        later = [it for it in (*self.leftovers, self.live) if it and it.message_id > old.message_id]
        return old.chapter in (chapter, *(it.chapter for it in later))

    def due_at(self, post_by: Seconds) -> Seconds | None:
        """When to try unasked. A change that is still not posted at `post_by` was dropped by its maker."""
        if self.is_current:
            return None if self.is_settled else self.tidy_at
        if self.is_waiting:
            return self.retry_at
        return post_by if self.retry_at is None else min(post_by, self.retry_at)

    # Transitions: the game changes

    def revise(self, *, move: bool = False, ping: bool = False) -> None:
        """Have the board shown anew: in place, or moved to the bottom, and then perhaps with a ping."""
        self.revision += 1
        if move:
            self.move_at = self.revision
        if ping:
            self.ping_at = self.revision

    def show_whole_map(self, step: int) -> None:
        """Have the picture be the whole map for as long as the game stays at `step`."""
        self.whole_map_step = step

    # Transitions: the board is posted

    def begin_send(self, chapter: int, now: Seconds, retry_at: Seconds) -> None:
        """Note that a new message is about to go out. One that is already in doubt keeps its nonce."""
        if not self.in_doubt:
            # By the clock, so that a restored backup doesn't use its nonces over again.
            self.number = max(self.number + 1, int(now * 1000))
            self.in_doubt, self.doubt_chapter = True, chapter
        # This makes a repeat write too, so that nothing is sent while nothing can be saved.
        self.retry_at = retry_at

    def confirm_send(self, board: Posted, revision: int, *, was_repeat: bool) -> None:
        """Make the message that Discord confirmed the live board. It was drawn at `revision`."""
        self.live, self.sent, self.in_doubt = board, revision, False
        self._end_retries()
        if not was_repeat:
            self.shown = revision
            return
        # A repeat may have got the first try's message back, so it stays behind until it is edited.
        # Or Discord had forgotten the nonce, and the first try's message is still there.
        self.sweep_before = board.message_id
        if self.doubt_chapter != board.chapter:
            self.revise(move=True, ping=True)  # It is someone else's turn, and an edit pings nobody.

    def confirm_edit(self, revision: int) -> None:
        """Note that the live board now shows `revision`."""
        self.shown = revision
        self._end_retries()

    def confirm_tidying(self, tidied: Tidied, now: Seconds) -> None:
        """Note what is left to tidy, and plan the next try at it. Nothing is forgotten until it is done."""
        if len(tidied.leftovers) < len(self.leftovers):
            self.tidy_failures = 0
        self.leftovers = list(tidied.leftovers)
        if tidied.is_swept:
            self.sweep_before = 0
        if self.leftovers or self.sweep_before:
            delay = back_off(TIDYING_BACK_OFF, self.tidy_failures)
            self.tidy_failures += 1
            self.tidy_at = now + delay if self.tidy_failures < LAST_TRY else None
        else:
            self.tidy_failures, self.tidy_at = 0, None

    # Transitions: it can't be posted

    def fail(self, fault: Fault, retry_at: Seconds, *, was_repeat: bool) -> None:
        """Note a failed request, and when to try next."""
        # A refusal proves that this try posted nothing, but says nothing of an earlier one.
        self.in_doubt &= fault is Fault.PASSING or (was_repeat and fault is Fault.REFUSED)
        self.failures, self.retry_at = self.failures + 1, retry_at

    def stop_retrying(self) -> None:
        """Plan no further try. What is owed stays owed, until a request or an event brings it up."""
        self.retry_at = None

    def hold(self, retry_at: Seconds | None) -> None:
        """Post nothing while players can't reach the channel, and look again at `retry_at`."""
        self.held, self.retry_at = True, retry_at

    def release(self) -> None:
        """End a hold."""
        self.held = False

    def lose_channel(self) -> None:
        """Owe nothing more, since the channel has been deleted with all its messages."""
        self.shown, self.live, self.in_doubt = self.revision, None, False
        self.leftovers, self.sweep_before = [], 0

    def _end_retries(self) -> None:
        self.failures = 0
        if not self.held:  # A hold that began while the post was on its way keeps its moment.
            self.retry_at = None


def back_off(delays: Sequence[Seconds], failures: int) -> Seconds:
    """Return the pause that follows a failure, given how many came before it. The last delay is repeated."""
    return delays[min(failures, len(delays) - 1)]
