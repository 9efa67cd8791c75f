"""The computer players, who see only the public view. docs/computer.md describes how they play."""

from enum import StrEnum

from engine.computer import levels
from engine.computer.guide import turns_left
from engine.rules.actions import Action
from engine.rules.view import PublicView

__all__ = ["choose", "turns_left"]


class Level(StrEnum):
    """How well a computer plays. The values are stored."""

    EASY = "easy"
    HARD = "hard"


def choose(view: PublicView, level: Level | str) -> Action:
    """One of the view's legal actions. Equal views give the same one, in any thread or process.

    Raises `ValueError` for an unknown level or a finished game.
    """
    if level not in tuple(Level):
        raise ValueError(f"the level must be one of {', '.join(Level)}, not {level!r}")
    if not view.legal_actions:
        raise ValueError("the game is over, so there is no action to choose")
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    return levels.hard(view) if level == Level.HARD else levels.easy(view)
