"""The computer players, who see only the public view."""

from enum import StrEnum
from itertools import count

from engine.rules.actions import PASS, PAY, TRY, Action, Verb
from engine.rules.board import Spot, Way
from engine.rules.view import PublicView

__all__ = ["choose"]


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"


def choose(view: PublicView, level: Level | str) -> Action:
    """One of the view's legal actions. Raises `ValueError` for an unknown level or a finished game."""
    if level not in tuple(Level):
        raise ValueError(f"the level must be one of {', '.join(Level)}, not {level!r}")
    if not view.legal_actions:
        raise ValueError("the game is over, so there is nothing to choose")
    for action in (PAY, TRY):
        if action in view.legal_actions and not view.player.carries:
            return action
    links = view.edition.board.neighbours
    goals = view.edition.board.homes if view.player.carries else view.face_down or view.edition.board.homes
    steps: dict[Spot, int] = {}
    ring = set(goals)
    for distance in count():
        if not ring:
            break
        steps |= dict.fromkeys(ring, distance)
        ring = {to for spot in ring for way in (Way.ROAD, Way.SEA) for to in links[way].get(spot, ())}
        ring -= steps.keys()

    def steps_left(action: Action) -> int:
        if action.to:
            return steps[action.to] + (3 if action.verb is Verb.FLY else 0)
        if action in (PAY, TRY, PASS, Action(Verb.ESCAPE)):
            return len(steps)
        way = Way.ROAD if action.verb is Verb.WALK else Way.SEA
        return min(steps[to] for to in links[way][view.player.spot])

    return min(view.legal_actions, key=steps_left)
