"""Every `custom_id`, built and parsed. Buttons outlive releases, so an id keeps its meaning for good.

An id is its class's tag and then its fields, joined by colons: `str(Join(7, "cairo"))` is "join:7:cairo".
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Self, Union

import msgspec
from msgspec import Meta, Struct

from engine.computer import Level
from engine.rules.actions import Action, Verb
from engine.rules.board import Spot
from engine.table.account import Notify
from engine.table.model import Pace

Number = Annotated[int, Meta(ge=0, lt=10**18)]


class CustomId(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """All that a button or a menu needs to know, so that no message has state in the bot."""

    def __str__(self) -> str:
        return ":".join(map(str, msgspec.to_builtins(self))).rstrip(":")


class AtTable(CustomId, frozen=True):
    """Concerns one game."""

    game: Number


class OnBoard(AtTable, frozen=True):
    """Is found on a game's live board or lobby, and so tells that the pressed message once was one."""


class AtStep(OnBoard, frozen=True):
    """Works only while the game is still at `step`."""

    step: Number


class Act(AtStep, frozen=True, tag="act"):
    """Take an action."""

    verb: Verb
    to: Spot = ""

    def __post_init__(self) -> None:
        Action.parse(str(self.action))

    @classmethod
    def of(cls, game: int, step: int, action: Action) -> Self:
        """The id of an action's button."""
        return cls(game, step, *action)

    @property
    def action(self) -> Action:
        """The action that the button takes."""
        return Action(self.verb, self.to)


class TakeBack(AtStep, frozen=True, tag="undo"):
    """Take back a destination or a flight."""


class Where(AtTable, frozen=True, tag="where"):
    """Give the board in words."""


class Signs(AtTable, frozen=True, tag="signs"):
    """Explain the signs on the buttons and the map."""


class Back(OnBoard, frozen=True, tag="back"):
    """Play one's own turns again."""


class Map(OnBoard, frozen=True, tag="map"):
    """Show the whole map privately."""


class Join(OnBoard, frozen=True, tag="join"):
    """Take a seat that starts at a home."""

    start: Spot


class Leave(OnBoard, frozen=True, tag="leave"):
    """Leave a lobby, or ask whether to leave a running game."""


class AddComputer(OnBoard, frozen=True, tag="computer"):
    """Seat a computer player."""

    level: Level


class RemoveComputer(OnBoard, frozen=True, tag="dismiss"):
    """Remove the last computer player."""


class SetPace(OnBoard, frozen=True, tag="pace"):
    """Change how long a turn may take."""

    pace: Pace


class Start(OnBoard, frozen=True, tag="start"):
    """Start the game."""


class ConfirmLeave(AtTable, frozen=True, tag="confirm-leave"):
    """Leave a running game."""


class ConfirmEnd(AtTable, frozen=True, tag="confirm-end"):
    """End a game without a winner."""


class Rematch(AtTable, frozen=True, tag="rematch"):
    """Open a new game like a finished one."""


class Record(AtTable, frozen=True, tag="record"):
    """Get a finished game's record."""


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


def parse(text: str) -> CustomId | None:
    """The id that is spelt exactly so, or None."""
    try:
        custom_id: CustomId = msgspec.convert(text.split(":"), _any_id(), strict=False)
    except msgspec.ValidationError:
        return None
    return custom_id if str(custom_id) == text else None


def marks_board_of(game_id: int, text: str) -> bool:
    """Whether a message with this button is one of the game's boards: a lobby, a turn or the end."""
    custom_id = parse(text)
    return isinstance(custom_id, Act | Join | Start | Record) and custom_id.game == game_id


@cache
def _any_id() -> Any:
    return Union[tuple(_tagged(CustomId))]  # noqa: UP007 (the members are found at run time)


def _tagged(base: type[CustomId]) -> Iterator[type[CustomId]]:
    for kind in base.__subclasses__():
        if kind.__struct_config__.tag:
            yield kind
        yield from _tagged(kind)
