"""What a player can do, and how it is spelt in buttons and records."""

from enum import StrEnum
from typing import NamedTuple, Self

from engine.rules.board import Spot


class Verb(StrEnum):
    """The kinds of action. The values are stored, and stand in buttons and records."""

    WALK = "walk"
    SAIL = "sail"
    WORK = "work"
    FLY = "fly"
    MOVE = "move"
    PAY = "pay"
    TRY = "try"
    PASS = "pass"
    ESCAPE = "escape"


class Action(NamedTuple):
    """One step of a turn. `to` is set for `fly` and `move`, and empty otherwise."""

    verb: Verb
    to: Spot = ""

    def __str__(self) -> str:
        return f"{self.verb}:{self.to}" if self.to else str(self.verb)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The action that `str` spells as `text`. Raises `ValueError` for anything else."""
        verb, _, to = text.partition(":")
        action = cls(Verb(verb), to)
        if bool(to) != (action.verb in (Verb.FLY, Verb.MOVE)) or str(action) != text:
            raise ValueError(f"{text!r} is not an action")
        return action


WALK = Action(Verb.WALK)
SAIL = Action(Verb.SAIL)
WORK = Action(Verb.WORK)
PAY = Action(Verb.PAY)
TRY = Action(Verb.TRY)
PASS = Action(Verb.PASS)
ESCAPE = Action(Verb.ESCAPE)


class IllegalActionError(ValueError):
    """The action is not one of the legal actions."""
