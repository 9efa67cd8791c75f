"""All that is known of a game's messages. The engine saves it with the table, and never reads it."""

import logging
from typing import Self

import msgspec
from msgspec import Struct, field

from cogs.delivery.card import Card, Stage
from cogs.delivery.dm_state import DmBoard
from cogs.delivery.post import Post
from engine.table.view import TableView
from engine.timings import Seconds

log = logging.getLogger(__name__)


class TimeoutDm(Struct, frozen=True):
    """A DM about a timeout, which still has its button for coming back."""

    user_id: int
    channel_id: int
    message_id: int
    turn: int


class DeliveryState(Struct, kw_only=True):
    """It is stored as JSON, so a new field needs a default."""

    post: Post = field(default_factory=Post)
    card: Card | None = None
    """None unless the game has a thread of its own."""
    dms: list[DmBoard] = field(default_factory=list)
    """The DMs that still have action buttons, the latest last."""
    timeout_dms: list[TimeoutDm] = field(default_factory=list)
    questions: dict[int, int] = field(default_factory=dict)
    """For each member who has asked for a seat, the message that asks the host."""
    quiet_chapter: int | None = None
    """A turn whose board pings nobody, since its player is looking already or gets a DM."""
    host_knows: bool = False
    """Whether the present host has been told that a second person has joined."""
    alarm_at: Seconds | None = None

    @classmethod
    def of(cls, table: TableView) -> Self:
        """Read a table's. One that is damaged starts afresh, which only costs a second board."""
        try:
            return msgspec.json.decode(table.delivery or b"{}", type=cls)
        except (msgspec.MsgspecError, ValueError):
            log.warning("Game %d: what is known of its messages can't be read", table.id)
            return cls()


def needs_thread(table: TableView) -> bool:
    """Whether a game is to be played in a thread that is not there yet."""
    card = DeliveryState.of(table).card if table.parent_id else None
    return card is not None and card.stage is not Stage.OPEN and table.ending is None


def is_unseen_lobby(table: TableView) -> bool:
    """Whether a table is a lobby that has never been posted."""
    return table.view is None and DeliveryState.of(table).post.live is None
