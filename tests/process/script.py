"""A game whose secret settles every step, since everyone does as the easy computer would.

The first `by_headings` seats press the first button instead.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine import apply, new_game, public_view
from engine.computer import Level, choose
from engine.computer.destinations import move_without_asking
from engine.computer.headings import heading_after, offer
from engine.computer.journeys import Journey
from engine.rules.actions import Action
from engine.table.intents import HeadFor

LONGER_THAN_ANY_GAME = 10**5


class Move(NamedTuple):
    turn: int
    seat: int
    action: Action
    heading: HeadFor | None = None


class Script:
    def __init__(self, edition: str, starts: Sequence[str], secret: bytes, by_headings: int = 0) -> None:
        self._game = new_game(edition, list(starts), secret)
        self._headings = [None] * by_headings
        self._moves: list[Move] = []

    def at(self, step: int) -> Move | None:
        """None if the game is over by then."""
        while len(self._moves) <= step and self._game.winner is None:
            self._moves.append(self._next())
            self._game, _ = apply(self._game, self._moves[-1].action)
        return self._moves[step] if step < len(self._moves) else None

    def actions(self, steps: int = LONGER_THAN_ANY_GAME) -> list[str]:
        """The first so many, as the log spells them."""
        self.at(steps)
        return [str(move.action) for move in self._moves[:steps]]

    def _next(self) -> Move:
        view = public_view(self._game)
        if view.seat >= len(self._headings):
            return Move(view.turn, view.seat, choose(view, Level.EASY))
        view = replace(view, heading=self._headings[view.seat])
        first = move_without_asking(view) or offer(view).buttons[0]
        action, journey = getattr(first, "action", first), first if isinstance(first, Journey) else None
        self._headings[view.seat] = heading_after(view, action, journey)
        return Move(view.turn, view.seat, action, journey and HeadFor(action.verb, journey.to))
