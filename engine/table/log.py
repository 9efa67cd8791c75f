"""A game's log: what was played, and what happened at the table. It is stored as JSON."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from engine.computer.destinations import reach
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.editions import Marker
from engine.rules.events import Event, Moved, Turned
from engine.rules.reveals import Reveal, reveal_in
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.table.model import Person


class Note(StrEnum):
    """Something that happened at the table rather than on the board."""

    LEFT = "left"
    KICKED = "kicked"
    TIMED_OUT = "timed-out"
    SKIPPED = "skipped"
    UNDONE = "undone"
    TOOK_SEAT = "took-seat"
    NEW_HOST = "new-host"
    PAUSED = "paused"
    RESUMED = "resumed"
    PACE_CHANGED = "pace-changed"
    WOULD_STOP = "would-stop"
    PLAYS_ON = "plays-on"
    ENDED = "ended"
    CONCEDED = "conceded"
    """The game was ended by a player for whom that is a loss."""


class Remark(StrEnum):
    """What the story should say about an action, and can't tell from its events."""

    CANNOT_PAY = "cannot-pay"
    """The turn ended on a face-down marker, since the player had no way to turn it."""
    SPARE_VISA = "spare-visa"
    """A valid visa was turned by someone who could already win."""


class Entry(Struct, frozen=True, omit_defaults=True):
    """One line of a game's log. Turn 0 is the lobby and the opening."""

    turn: int
    seat: int
    action: str | None = None
    events: tuple[Event, ...] = ()
    towards: Spot | None = None
    """The place that a move between places was heading for, as its button said."""
    note: Note | None = None
    remark: Remark | None = None
    by_order: bool = False
    about: Person | None = None
    """Whom a note is about, as they were called then."""
    by: Person | None = None
    """Who did what a note tells."""
    pace: str | None = None
    """The new pace, in a note of its change."""

    @property
    def reveal(self) -> Reveal | None:
        """What came of any marker, theft or escape in this step."""
        return reveal_in(self.turn, self.events, is_spare=self.remark is Remark.SPARE_VISA)


def entry_for(before: PublicView, action: Action, events: tuple[Event, ...], after: PublicView) -> Entry:
    """The line that tells how an action took the game from one view to the next."""
    towards = remark = None
    for event in events:
        match event:
            case Moved(way=way, path=path) if path[-1] not in before.edition.board.places:
                towards = reach(before, way, path).place
            case Moved(path=path) if path[-1] in after.face_down and after.phase is Phase.BEGINNING:
                remark = None if before.player.carries else Remark.CANNOT_PAY
            case Turned(marker=Marker.VISA, void=False) if before.player.carries:
                remark = Remark.SPARE_VISA
    return Entry(before.turn, before.seat, str(action), events, towards, remark=remark)


def finally_played(entries: Iterable[Entry]) -> list[Entry]:
    """The log without the actions that were taken back. The stored log is only ever added to."""
    kept: list[Entry] = []
    for entry in entries:
        if entry.note is not Note.UNDONE:
            kept.append(entry)
        elif played := [index for index, it in enumerate(kept) if it.action]:
            del kept[played[-1]]
    return kept
