"""A screen: all that one message should show."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from cogs.screens.text import TableText, mentions
from cogs.transport.message import Message, with_footnote
from engine.rules.editions import Edition
from engine.rules.reveals import Reveal
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.table.view import TableView


class MapPicture(NamedTuple):
    """A game's picture: a close-up of a throw or of a marker on offer, unless it is to be the `whole` map."""

    view: PublicView
    names: Sequence[str]
    language: str
    whole: bool = False


class FindPicture(NamedTuple):
    """The picture of a marker that has been turned, or of a theft."""

    edition: Edition
    reveal: Reveal
    language: str
    alt_text: str


@dataclass(frozen=True)
class Screen:
    """Text and buttons, and which picture goes with them."""

    message: Message
    picture: MapPicture | FindPicture | None = None
    notifies: bool = False
    """Whether posting it pings those whom it mentions, or in a DM its reader."""
    is_final: bool = False
    """Whether its message will never have to change again."""
    joins: Sequence[int] = ()
    """Those who are to be members of its thread. A mention that an edit adds does that silently."""

    @property
    def edited(self) -> Message:
        """Its message as an edit leaves it, which is with a mention of those who join."""
        if not self.joins:
            return self.message
        message = with_footnote(self.message, f"👥 {mentions(self.joins)}")
        return replace(message, mentions=[*message.mentions, *self.joins])

    @cached_property
    def digest(self) -> str:
        """Equal for two screens that look the same, also across restarts."""
        return _digest(self.message.content, self.message.rows, self.picture_digest, *self.joins)

    @cached_property
    def picture_digest(self) -> str:
        """The same for the picture alone. Empty if there is none."""
        if isinstance(it := self.picture, MapPicture):
            return _digest(it.view.step, it.view.phase, *it[1:])
        return _digest(it.reveal, it.language) if it else ""


def map_of(table: TableView, *, whole: bool = False) -> MapPicture | None:
    """A table's picture, which is in the table's language wherever it is shown. A lobby has none."""
    if table.view is None:
        return None
    has_close_up = table.view.phase in (Phase.MOVING, Phase.ARRIVED)
    return MapPicture(table.view, TableText(table).names(), table.language, whole and has_close_up)


def _digest(*parts: object) -> str:
    return hashlib.blake2b(ascii(parts).encode(), digest_size=8).hexdigest()
