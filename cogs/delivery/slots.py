"""The slots: each is the place for one message of a game's, and knows what that should show.

The plan opens a slot, and the reconciler fills it, keeps it true and retires it. Nothing here does I/O.
A slot's fields are its *wish*, which is stored as JSON, so a new one needs a default.
"""

import logging
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, field

from cogs.screens import board, dms, lobby, panels
from cogs.screens import custom_ids as ids
from cogs.screens.screen import Screen, map_of
from cogs.screens.text import TableText
from cogs.transport.message import Message
from engine.rules.reveals import Reveal
from engine.table.change import MessageRow
from engine.table.happenings import Answer
from engine.table.log import Entry
from engine.table.model import Ending
from engine.table.view import TableView
from engine.timings import MINUTE, Seconds

log = logging.getLogger(__name__)

S = TypeVar("S", bound="Slot")
Marks = tuple[type[ids.AtTable], ...]

CATCH_UP_AFTER = MINUTE
"""A player who has begun their turn in the channel will probably end it there, and never see the DM."""


class Scene(NamedTuple):
    """All that a screen is made from."""

    table: TableView
    log: Sequence[Entry] = ()
    slots: Sequence["Slot"] = ()
    venue: dms.Venue = dms.Venue(None, None)
    has_next_game: bool = False
    """Whether another game is waiting for the table's viewer."""


class Slot(Struct, kw_only=True):
    """The place for one message."""

    kind: ClassVar[str]
    marks: ClassVar[Marks] = ()
    """The buttons by which its message is known, if Discord never said that it arrived."""

    row: MessageRow = field(default_factory=MessageRow)

    @property
    def is_sent(self) -> bool:
        """Whether its message is known to be there."""
        return self.row.message_id is not None

    def screen(self, scene: Scene) -> Screen | None:
        """What its message should show, or None if there should be none."""
        raise NotImplementedError

    def is_moot(self, scene: Scene) -> bool:
        """Whether there is no longer any point in sending it."""
        return False

    def recognises(self, button: ids.AtTable, scene: Scene) -> bool:
        """Whether a message with this button of its game's is its own."""
        return isinstance(button, self.marks)

    def wish(self) -> str:
        """Its fields, as they are stored."""
        fields = {it: getattr(self, it) for it in self.__struct_fields__ if it != "row"}
        return msgspec.json.encode(fields).decode()


# In the server


class Card(Slot, kw_only=True):
    """A game's one message outside its thread. In a forum, it is the post's first message."""

    kind: ClassVar[str] = "card"
    marks: ClassVar[Marks] = (ids.Join,)

    def screen(self, scene: Scene) -> Screen:
        """The seats, then that the game is on, then how it ended."""
        return Screen(lobby.card(TableText(scene.table)))

    def is_moot(self, scene: Scene) -> bool:
        """If the lobby was closed before it had a thread."""
        return not scene.table.awaits_thread


class Board(Slot, kw_only=True):
    """The message that a chapter is played on, until a later one takes its place."""

    kind: ClassVar[str] = "board"
    marks: ClassVar[Marks] = (ids.Act, ids.Go, ids.Start, ids.Record)

    chapter: int
    step: int = -1
    """The game's step when it was opened, or -1 in the lobby."""
    pings: bool = False
    whole_map_step: int = -1
    """The step at which someone asked for the whole map instead of the close-up."""
    until: int | None = None
    """The first turn that a later board tells instead. None while this is the live one."""
    find: Reveal | None = None
    """What a tap on it has found, whose picture it keeps."""
    host_told_at: Seconds | None = None
    """When the lobby's host is told that a second person has joined."""

    def screen(self, scene: Scene) -> Screen | None:
        """The live board, or what is left of it: its story, or of a lobby the fingerprint."""
        table, story_from = scene.table, self.row.story_from or 0
        if self.until is None:
            picture = map_of(table, whole=self.whole_map_step == table.step)
            message = board.board(table, scene.log, story_from)
            pings = self.pings and bool(message.mentions) and not table.is_solo
            is_thread_lobby = table.parent_id and table.view is None and table.ending is None
            joins = [it for it in table.user_ids if it != table.host_id] if is_thread_lobby else []
            return Screen(message, picture, notifies=pings, is_final=table.ending is not None, joins=joins)
        if table.ending is Ending.DAMAGED:
            return None
        if self.chapter == 0 < self.until:
            return Screen(Message(lobby.heading(TableText(table))), is_final=True)
        return board.shrunk(TableText(table), scene.log, range(story_from, self.until), self.find)

    def is_moot(self, scene: Scene) -> bool:
        """If it has been replaced, and has nothing to keep."""
        return self.until is not None and self.screen(scene) is None

    def recognises(self, button: ids.AtTable, scene: Scene) -> bool:
        """Not by the buttons of a later board in doubt, which may have arrived although this one did not."""
        later = [it.step for it in of_kind(Board, scene.slots) if it.row.id > self.row.id and it.row.in_doubt]
        last_step = scene.table.step if isinstance(button, ids.Record) else -1
        step = button.step if isinstance(button, ids.AtStep) else last_step
        return super().recognises(button, scene) and all(step < it for it in later)


class Find(Slot, kw_only=True):
    """The picture of a find that was made on no board of the channel's."""

    kind: ClassVar[str] = "find"

    reveal: Reveal

    def screen(self, scene: Scene) -> Screen | None:
        """The picture, and a sentence."""
        return board.shrunk(TableText(scene.table), (), range(0), self.reveal) if scene.table.view else None


class Question(Slot, kw_only=True):
    """The message that asks the host whether its row's person may take over a seat."""

    kind: ClassVar[str] = "question"

    answer: Answer | None = None

    def screen(self, scene: Scene) -> Screen:
        """The question, or what came of it."""
        say, requests = TableText(scene.table), scene.table.seat_requests
        request = next((it for it in requests if it.user_id == self.row.user_id and not it.declined), None)
        if request and self.answer is None:
            return Screen(panels.seat_request(say, request), notifies=True)
        joins = [it for it in say.table.user_ids if it == self.row.user_id and say.table.parent_id]
        message = Message(say(f"seat-question.{self.answer or Answer.LAPSED}"))
        return Screen(message, is_final=True, joins=joins)

    def is_moot(self, scene: Scene) -> bool:
        """If it is no longer open."""
        return self.screen(scene).is_final


# In DMs


class Dm(Slot, kw_only=True):
    """A DM to its row's person that has buttons to keep true."""

    due_at: Seconds = 0

    def is_moot(self, scene: Scene) -> bool:
        """If they are out of the game or take no DMs, or a later one of its kind is on its way."""
        table, user_id = scene.table, self.row.user_id
        return user_id not in table.attendance or user_id in table.without_dms or bool(self._later(scene))

    def not_before(self, scene: Scene) -> Seconds:
        """When to send it or bring it up to date, unless it is tapped. None is sent to a sleeper."""
        if self.is_sent:
            return scene.table.stepped_at + CATCH_UP_AFTER if self._can_wait(scene) else 0
        if self.is_moot(scene):
            return 0
        return max(self.due_at, scene.table.asleep.get(self.row.user_id or 0, 0))

    def _can_wait(self, scene: Scene) -> bool:
        raise NotImplementedError

    def _later(self: S, scene: Scene) -> list[S]:
        same = [it for it in of_kind(type(self), scene.slots) if it.row.user_id == self.row.user_id]
        return same[next(n for n, it in enumerate(same) if it is self) + 1 :]


class Why(StrEnum):
    """What a turn is offered for."""

    TURN = "turn"
    REMINDER = "reminder"
    ASKED = "asked"
    """The player is in the DM and wants their turn there, whatever their settings."""


class TurnDm(Dm, kw_only=True):
    """The DM on which a turn can be played. Its buttons name a step, so one that is behind can't move."""

    kind: ClassVar[str] = "turn"
    marks: ClassVar[Marks] = (ids.Act, ids.Go)

    seat: int
    turn: int
    step: int = -1
    why: Why = Why.TURN
    find: Reveal | None = None

    def is_live(self, scene: Scene) -> bool:
        """Whether the current turn is played on it."""
        is_current = self.turn == scene.table.chapter and scene.table.waits_for(self.row.user_id)
        return is_current and not self._is_told_again(scene)

    def screen(self, scene: Scene) -> Screen | None:
        """The turn, and afterwards what happened. It is deleted if the turn before it is taken back."""
        table, story_from = scene.table, self.row.story_from or 0
        say = TableText.for_viewer(table)
        if table.view is None or self.turn > table.chapter:
            return None
        if self.is_live(scene):
            title = "dm-reminder" if self.why is Why.REMINDER and self.step == table.step else "dm-turn"
            return Screen(dms.board(say, scene.venue, scene.log, story_from, title), map_of(table), True)
        picture, is_retold = board.picture_of(say, self.find), self._is_told_again(scene)
        turns = range(story_from, self.turn if is_retold else self.turn + 1)
        story = dms.shrunk(say, scene.venue, scene.log, turns, self.find)
        if is_retold:
            return Screen(Message(story), picture, is_final=True) if turns or picture else None
        can_undo = table.undoer == self.seat and table.chapter == self.turn + 1
        buttons = dms.afterwards(say, self.seat, has_next=scene.has_next_game, can_undo=can_undo)
        return Screen(Message(story, [buttons]), picture, is_final=not can_undo)

    def is_moot(self, scene: Scene) -> bool:
        """Also once the turn has been taken up, or the player has gone."""
        table, user_id = scene.table, self.row.user_id
        if not table.waits_for(user_id) or table.step != self.step:
            return True
        if self.why is Why.ASKED:
            return bool(self._later(scene))
        return table.is_absent(user_id) or super().is_moot(scene)

    def not_before(self, scene: Scene) -> Seconds:
        """Someone who has asked is awake."""
        return 0 if self.why is Why.ASKED and not self.is_sent else super().not_before(scene)

    def _can_wait(self, scene: Scene) -> bool:
        return self.is_live(scene) and bool(self.row.picture)

    def _is_told_again(self, scene: Scene) -> bool:
        return any(it.is_sent and it.turn == self.turn for it in self._later(scene))


class TimeoutDm(Dm, kw_only=True):
    """Word that the turn that its row tells of ran out of time."""

    kind: ClassVar[str] = "timeout"
    marks: ClassVar[Marks] = (ids.Back,)

    def screen(self, scene: Scene) -> Screen | None:
        """The turn's story, and the way back until the player is back."""
        if scene.table.view is None:
            return None
        say = TableText.for_viewer(scene.table)
        message = dms.timed_out(say, scene.venue, scene.log, self.row.story_from or 0)
        return Screen(message, notifies=True, is_final=not self._can_wait(scene))

    def _can_wait(self, scene: Scene) -> bool:
        return scene.table.misses(self.row.user_id)


_KINDS = {it.kind: it for it in (Card, Board, Find, Question, TurnDm, TimeoutDm)}


def read(rows: Iterable[MessageRow]) -> list[Slot]:
    """The slots that some rows hold. A damaged one is left out, which at worst costs a second message."""
    slots: list[Slot] = []
    for row in rows:
        try:
            slots.append(msgspec.json.decode(row.wish, type=_KINDS[row.kind]))
            slots[-1].row = row
        except (msgspec.MsgspecError, ValueError, KeyError):
            log.warning("Message %d of the database can't be read", row.id)
    return slots


def of_kind(kind: type[S], slots: Iterable[Slot]) -> list[S]:
    """Those of some slots that are of one kind, the oldest first."""
    return [it for it in slots if isinstance(it, kind)]


def live_board(slots: Iterable[Slot]) -> Board | None:
    """The board to play on."""
    return next((it for it in reversed(of_kind(Board, slots)) if it.until is None), None)
