"""Every `custom_id`, built and parsed.

An id is its class's tag and then its fields, joined by colons: `str(Join(7, "cairo"))` is "join:7:cairo".
Only `act`, `daily`, `join`, `start`, `record` and `rematch` are fixed, and that a heading begins with `go`.
Any other may change or go, since a press on an id that is no longer known brings up the board.
An id that gets a new meaning needs a new tag.
"""

from contextlib import suppress
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from engine.computer import Level
from engine.daily.days import Key
from engine.rules.actions import Action, Verb
from engine.rules.board import Spot
from engine.table.account import Notify
from engine.table.intents import HeadFor
from engine.table.model import Pace
from engine.table.orders import Then
from engine.table.seats import Stakes

Number = Annotated[int, Meta(ge=0, lt=10**18)]
UserId = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class CustomId(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """All that a button or a menu needs to know, so that no message has state in the bot."""

    def __str__(self) -> str:
        return ":".join("" if it is None else str(it) for it in msgspec.to_builtins(self)).rstrip(":")


class AtTable(CustomId, frozen=True):
    """Concerns one game."""

    game: Number


class AtSeat(AtTable, frozen=True):
    """May name one of the presser's seats, by its id."""

    seat: Number | None = None


class OnBoard(AtTable, frozen=True):
    """Is found on a message that is kept true, such as the live board, and goes when that is retired."""


class AtStep(OnBoard, frozen=True):
    """Works only while the game is still at `step`."""

    step: Number


class Act(AtStep, frozen=True, tag="act"):
    """Take an action."""

    verb: Verb
    to: Spot = ""

    def __post_init__(self) -> None:
        Action.parse(str(Action(self.verb, self.to)))


class Go(AtStep, frozen=True, tag="go"):
    """Take one turn of a heading."""

    verb: Verb
    to: Spot


class MoreActions(AtStep, frozen=True, tag="actions"):
    """A menu whose values are `Act` and `Go` ids."""


class TakeBack(AtStep, frozen=True, tag="undo"):
    """Take back a destination or a flight."""


class Typed(AtStep, frozen=True, tag="typed"):
    """Carry out a typed command for a turn. With no `verb` it is `/roll`."""

    verb: Verb | None = None
    to: Spot = ""


class Hint(AtTable, frozen=True, tag="hint"):
    """Say what the hard computer would do."""


class Where(AtSeat, frozen=True, tag="where"):
    """Give the board in words."""


class Signs(AtTable, frozen=True, tag="signs"):
    """Explain the signs on the buttons and the map."""


class Back(OnBoard, frozen=True, tag="back"):
    """Play one's own turns again."""


class BackEverywhere(CustomId, frozen=True, tag="back-everywhere"):
    """Play one's own turns again, at every table."""


class Map(OnBoard, frozen=True, tag="map"):
    """Show the whole map privately."""


class Join(OnBoard, frozen=True, tag="join"):
    """Take a seat that starts at a home."""

    start: Spot


class Leave(AtSeat, OnBoard, frozen=True, tag="leave"):
    """Give up a guest's seat, or with none named all of one's own. It asks first, unless `stakes` hold."""

    stakes: Stakes | None = None


class AddComputer(AtTable, frozen=True, tag="computer"):
    """Seat a computer player."""

    level: Level


class RemoveComputer(AtTable, frozen=True, tag="dismiss"):
    """Remove the last computer player."""


class SetPace(AtTable, frozen=True, tag="pace"):
    """Change how long a turn may take."""

    pace: Pace


class Start(OnBoard, frozen=True, tag="start"):
    """Start the game."""


class End(AtTable, frozen=True, tag="end"):
    """End a game without a winner. It asks first, unless `stakes` hold."""

    stakes: Stakes | None = None


class Stop(AtTable, frozen=True, tag="stop"):
    """Propose or agree to stop. It asks first, unless `stakes` hold."""

    stakes: Stakes | None = None


class PlayOn(AtTable, frozen=True, tag="play-on"):
    """Turn down a proposal to stop."""


class Rematch(AtTable, frozen=True, tag="rematch"):
    """Open a new game like a finished one."""


class Record(AtTable, frozen=True, tag="record"):
    """Get a finished game's record."""


class Open(AtTable, frozen=True, tag="open"):
    """Bring a game's board to the bottom of one's DMs."""


class NextGame(CustomId, frozen=True, tag="next"):
    """Open another game than `after` that is waiting for one."""

    after: Number


class Orders(AtSeat, frozen=True, tag="orders"):
    """Show a seat's order, and the places that it could be sent to."""


class GoTo(AtSeat, frozen=True, tag="goto"):
    """Give an order. A menu has no `to`: each of its values is one."""

    then: Then = Then.ASK
    to: str = ""
    """A place, with what was shown of the journey as `cogs.screens.orders.offer` spells it."""


class SetThen(AtSeat, frozen=True, tag="then"):
    """Change what an order does at a marker."""

    then: Then = Then.ASK


class CancelOrder(AtSeat, frozen=True, tag="cancel-order"):
    """Cancel an order."""


class PlayOut(AtSeat, frozen=True, tag="play-out"):
    """Let the computer take the turns of a seat that can't win."""


class Pause(AtTable, frozen=True, tag="pause"):
    """Stop the clock."""


class Resume(AtTable, frozen=True, tag="resume"):
    """End a pause."""


class More(AtTable, frozen=True, tag="more"):
    """Show a lobby's settings, or a running game's other buttons."""


class ChoosePawn(AtTable, frozen=True, tag="pawn"):
    """A menu whose value is a seat's id and a pawn's number, as in "2/4"."""


class AskGuest(AtTable, frozen=True, tag="guest"):
    """Open the form for a guest."""


class AddGuest(AtTable, frozen=True, tag="guest-form"):
    """The form for a guest."""


class SeatGuest(CustomId, frozen=True, tag="seat-guest"):
    """Carry out `/guest` in a game, or with none in this channel. A tab in `name` stands for a colon."""

    game: Number | None
    start: Spot | None
    head_start: Literal["yes", "no"]
    name: str


class SetHouseRules(AtTable, frozen=True, tag="house-rules"):
    """A menu whose values are the house rules to play with."""


class SetHeadStarts(AtTable, frozen=True, tag="head-starts"):
    """A menu whose values are the ids of the seats that get a head start."""

    seats_made: Number
    """A seat that was taken after the menu was made has this id or a higher, and is left alone."""


class Accept(OnBoard, frozen=True, tag="accept"):
    """Join a rematch as one played before."""


class Skip(AtStep, frozen=True, tag="skip"):
    """Have the computer play the current turn."""


class CallTime(AtStep, frozen=True, tag="call-time"):
    """Have the computer play another's turn that is overdue."""


class Kick(AtTable, frozen=True, tag="kick"):
    """Take a person out of the game. It asks whom, and warns of any cost that `warned` doesn't name."""

    user: UserId | None = None
    warned: Literal["ranked"] | None = None


class TakeSeat(AtTable, frozen=True, tag="seat"):
    """Take over a seat from the computer. With none named, it is the only one to be had."""

    wanted: Number | None = None


class Consent(OnBoard, frozen=True, tag="consent"):
    """Answer a person's request for a seat."""

    user: UserId
    answer: Literal["yes", "no"]


class Invite(AtTable, frozen=True, tag="invite"):
    """Ask whom to invite to a lobby. As that question's menu, its values are the members to invite."""


class JoinElsewhere(AtTable, frozen=True, tag="join-there"):
    """Take a seat in a lobby that `/play` has found."""


class OpenTable(CustomId, frozen=True, tag="open-table"):
    """Open a lobby of one's own after all."""


class Solo(CustomId, frozen=True, tag="solo"):
    """Start a solo game with the edition and house rules of the game `like`."""

    level: Level
    like: int


class OpenDaily(CustomId, frozen=True, tag="open-daily"):
    """Begin the daily expedition, or show it."""


class Practise(CustomId, frozen=True, tag="practise"):
    """Deal a practice expedition, or show the one that is under way."""


class OnDay(CustomId, frozen=True):
    """Concerns the presser's attempt at one day, or at a practice."""

    day: Key


class DailyShow(OnDay, frozen=True, tag="daily-show"):
    """Show it as it stands, or its result."""


class DailyWhere(OnDay, frozen=True, tag="daily-where"):
    """Give the board in words, above the same moves."""


class DailyWhy(OnDay, frozen=True, tag="daily-why"):
    """Show a page of its review, counted from 1."""

    page: Number


class DailyAct(OnDay, frozen=True, tag="daily"):
    """Take an action, if the attempt is still at `step`."""

    step: Number
    verb: Verb
    to: Spot = ""


class DailyGo(OnDay, frozen=True, tag="go"):
    """Follow a heading, if the attempt is still at `step`."""

    step: Number
    verb: Verb
    to: Spot


class DailyMenu(OnDay, frozen=True, tag="daily-actions"):
    """A menu whose values are `DailyAct` and `DailyGo` ids."""


class DailyUndo(OnDay, frozen=True, tag="daily-undo"):
    """Take back a destination or a flight."""

    step: Number


class DailyShare(OnDay, frozen=True, tag="daily-share"):
    """Post one's result."""


class DailyRecord(OnDay, frozen=True, tag="daily-record"):
    """Get the record of an attempt whose day has closed."""


class GameList(CustomId, frozen=True, tag="list"):
    """Show a page of a server's games, counted from 1."""

    page: Number


class ResetSetup(CustomId, frozen=True, tag="reset-setup"):
    """Forget a server's chosen channel and defaults, or else only where its results are posted."""

    only: Literal["results"] | None = None


class Settings(CustomId, frozen=True, tag="settings"):
    """Show one's own settings, after any change. The first two are menus."""

    change: Literal["notify", "language", "listed", "unlisted", "no-sleep"] | None = None


class Sleep(CustomId, frozen=True, tag="sleep"):
    """Show the panel for sleeping hours. Its menus and its button each name a part."""

    part: Literal["start", "end", "time", "place", "done"] | None = None


class AllCommands(CustomId, frozen=True, tag="commands"):
    """List every command."""


class Rules(CustomId, frozen=True, tag="rules"):
    """Show a page of the rules, counted from 1."""

    edition: str
    page: Number


class SetNotify(CustomId, frozen=True, tag="notify"):
    """Choose when to get DMs."""

    mode: Notify


class ToggleDms(CustomId, frozen=True, tag="dms"):
    """Turn DMs on or off."""


class ConfirmForget(CustomId, frozen=True, tag="confirm-forget"):
    """Have all that is stored about oneself deleted."""


class Cancel(CustomId, frozen=True, tag="cancel"):
    """Dismiss a private question."""


def intent_of(pressed: Act | Go | DailyAct | DailyGo) -> Action | HeadFor:
    """What a move's button asks for."""
    return (HeadFor if isinstance(pressed, Go | DailyGo) else Action)(pressed.verb, pressed.to)


def parse(text: str) -> CustomId | None:
    """The id that is spelt exactly so, or None."""
    parts = text.split(":")
    for kind in _KINDS.get(parts[0], ()):
        with suppress(msgspec.ValidationError):
            if str(custom_id := msgspec.convert([it or None for it in parts], kind, strict=False)) == text:
                return custom_id
    return None


def _tagged(base: type[CustomId]) -> set[type[CustomId]]:
    below = {it for kind in base.__subclasses__() for it in _tagged(kind)}
    return {base, *below} if base.__struct_config__.tag else below


_TAGS = {it: it.__struct_config__.tag for it in _tagged(CustomId)}
_KINDS = {tag: [it for it in _TAGS if _TAGS[it] == tag] for tag in _TAGS.values()}
"""Only `go` has two, which a game's number or a date tells apart."""
