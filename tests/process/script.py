"""A game in which everyone does as the easy computer would, so that its secret settles every step."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import apply, new_game, public_view
from engine.computer import Level, choose
from engine.rules.actions import Action

LONGER_THAN_ANY_GAME = 10**5


class Move(NamedTuple):
    turn: int
    seat: int
    action: Action


class Script:
    def __init__(self, edition: str, starts: Sequence[str], secret: bytes) -> None:
        self._game = new_game(edition, list(starts), secret)
        self._moves: list[Move] = []

    def at(self, step: int) -> Move | None:
        """None if the game is over by then."""
        while len(self._moves) <= step and self._game.winner is None:
            view = public_view(self._game)
            self._moves.append(Move(view.turn, view.seat, choose(view, Level.EASY)))
            self._game, _ = apply(self._game, self._moves[-1].action)
        return self._moves[step] if step < len(self._moves) else None

    def actions(self, steps: int = LONGER_THAN_ANY_GAME) -> list[str]:
        """The first so many, as the log spells them."""
        self.at(steps)
        return [str(move.action) for move in self._moves[:steps]]
