"""The delivery state of a table's board: what its channel should show, and what it is known to show.

Only the methods of `Post` change that state. They read no clock and do no I/O, so each can be tested alone.
A board goes round this loop, and is saved after every step, so a crash can interrupt it anywhere:

    current --revise--> behind --begin_send--> in doubt --confirm_send--> current
                        behind -----------confirm_edit-----------------> current

`fail` and `hold` leave it behind or in doubt, for the outbox to try again. docs/delivery.md has more.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from cogs.transport.errors import Fault
from engine.rules.reveals import Reveal
from engine.timings import Seconds


class Posted(Struct, frozen=True):
    """A board message, which tells the turns from `story_from` up to its `chapter`."""

    message_id: int
    story_from: int
    chapter: int
    reveal: Reveal | None = None
    """The find that it has come to show, whose picture it keeps."""


class Moment(Struct, frozen=True):
    """A moment that the channel is yet to see: on the board that was tapped, or else in a new message."""

    reveal: Reveal
    message_id: int | None = None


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
    redraw_at: int = 1
    """The latest revision that may have changed the picture."""
    moments: list[Moment] = field(default_factory=list)
    """They come before the next board."""
    owes_fingerprint: bool = False
    """The game began before any lobby had shown its fingerprint."""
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

    held: bool = False
    """Players can't reach the channel, so nothing is posted unasked until they can."""

    # Questions

    @property
    def is_current(self) -> bool:
        """Whether the live board shows the latest revision."""
        return self.shown == self.revision

    @property
    def is_tidy(self) -> bool:
        """Whether no board but the live one has buttons."""
        return not self.leftovers and not self.sweep_before

    @property
    def is_settled(self) -> bool:
        """Whether nothing is owed."""
        return self.is_current and self.is_tidy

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
        return min(self.live.story_from, chapter) if self.live.chapter >= chapter else self.live.chapter

    def is_retold(self, old: Posted, chapter: int) -> bool:
        """Whether an old board has no story to keep: a later one tells it, or its turn was taken back."""
        if old.chapter > chapter or old.story_from >= old.chapter > 0:
            return True
        later = [it for it in (*self.leftovers, self.live) if it and it.message_id > old.message_id]
        return old.chapter in (chapter, *(it.chapter for it in later))

    @property
    def owes_prelude(self) -> bool:
        """Whether something must be shown before the next board."""
        return self.owes_fingerprint or bool(self.moments)

    @property
    def keeps_picture(self) -> bool:
        """Whether the live board's picture is still the right one."""
        return self.redraw_at <= self.shown

    # Transitions: the game changes

    def revise(self, *, move: bool = False, ping: bool = False, redraw: bool = True) -> None:
        """Have the board shown anew: in place, or moved to the bottom, and then perhaps with a ping."""
        self.revision += 1
        if redraw:
            self.redraw_at = self.revision
        if move:
            self.move_at = self.revision
        if ping:
            self.ping_at = self.revision

    def show_whole_map(self, step: int) -> None:
        """Have the picture be the whole map for as long as the game stays at `step`."""
        self.whole_map_step = step

    # Transitions: the board is posted

    def place_moment(self, moment: Moment, message_id: int) -> None:
        """Note the message that has been posted for a moment."""
        self.moments = [Moment(it.reveal, message_id) if it == moment else it for it in self.moments]

    def confirm_moment(self, reveal: Reveal, shown_on: int | None) -> None:
        """Note that a moment is done with. A board that shows a find keeps it."""
        self.moments = [it for it in self.moments if it.reveal != reveal]
        if self.live and self.live.message_id == shown_on and reveal.is_find:
            self.live = replace(self.live, reveal=reveal)

    def begin_send(self, chapter: int, now: Seconds) -> None:
        """Note that a new message is about to go out. One that is already in doubt keeps its nonce."""
        if not self.in_doubt:
            # By the clock, so that a restored backup doesn't use its nonces over again.
            self.number = max(self.number + 1, int(now * 1000))
            self.in_doubt, self.doubt_chapter = True, chapter

    def confirm_send(self, board: Posted, revision: int, *, was_repeat: bool) -> None:
        """Make the message that Discord confirmed the live board. It was drawn at `revision`."""
        self.live, self.sent, self.in_doubt = board, revision, False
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

    def confirm_tidying(self, tidied: Tidied) -> None:
        """Note what is left to tidy. Nothing is forgotten until it is done."""
        self.leftovers = list(tidied.leftovers)
        if tidied.is_swept:
            self.sweep_before = 0

    # Transitions: it can't be posted

    def fail(self, fault: Fault, *, was_repeat: bool) -> None:
        """Note a failed request."""
        # A refusal proves that this try posted nothing, but says nothing of an earlier one.
        may_be_there = fault is Fault.PASSING or (was_repeat and fault is Fault.REFUSED)
        self.in_doubt = self.in_doubt and may_be_there

    def hold(self) -> None:
        """Post nothing unasked while players can't reach the channel, and then show the board anew."""
        self.held = True
        self.revise()

    def release(self) -> None:
        """End a hold."""
        self.held = False

    def lose_channel(self) -> None:
        """Owe nothing more, since the channel has been deleted with all its messages."""
        self.shown, self.live, self.in_doubt = self.revision, None, False
        self.leftovers, self.sweep_before, self.moments, self.owes_fingerprint = [], 0, [], False
