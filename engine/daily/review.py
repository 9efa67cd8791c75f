"""Telling luck from choices: the turns taken are par, plus those that choices lost, plus luck."""

from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from engine.computer.guide import Guide, turns_left
from engine.computer.headings import favourite, headings
from engine.computer.journeys import Journey
from engine.daily.attempt import Attempt, Step
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.state import Phase
from engine.rules.view import PublicView

SMALL = 0.3
"""In turns. A smaller loss is within the guide's own error, and so is no mistake."""
POINTS_A_TURN = 10


class Judged(NamedTuple):
    """A step as the guide sees it."""

    step: Step
    best: Action
    loss: float
    luck: float
    """The turns that its die or marker added to those expected. Good luck is negative."""


class Choice(NamedTuple):
    """A tap that had an alternative. A heading loses what its moves lose."""

    steps: list[Judged]

    @property
    def loss(self) -> float:
        """In expected turns."""
        return sum(it.loss for it in self.steps)


class Mistake(NamedTuple):
    """Where a choice parted from the guide's."""

    view: PublicView
    turn: int
    taken: Action | Journey
    better: Action | Journey
    heading: Spot | None = None
    """The heading that took this step for the player, if they didn't choose it themselves."""


class Review(NamedTuple):
    """A finished attempt's choices, in order, and the step with the most luck, good or bad."""

    choices: list[Choice]
    stroke: Judged

    @property
    def lost(self) -> float:
        """The turns lost by choices."""
        return sum(it.loss for it in self.choices)

    @property
    def points(self) -> int:
        """100, less 10 for each turn lost, and never below 0."""
        return max(0, round(100 - POINTS_A_TURN * self.lost))

    @property
    def mistakes(self) -> list[Choice]:
        """The choices that lost more than the guide's own error, the costliest first."""
        return sorted((it for it in self.choices if it.loss >= SMALL), key=lambda it: -it.loss)


def review(attempt: Attempt) -> Review:
    """Judge each step of an attempt that has got home, by what could be seen at the time."""
    values = [turns_left(it.before) for it in attempt.steps]
    # The whole length that was to be expected before each step, and at last the true one.
    lengths = [it.turn - 1 + min(each.values()) for it, each in zip(attempt.steps, values, strict=True)]
    choices: list[Choice] = []
    for step, each, after in zip(attempt.steps, values, [*lengths[1:], attempt.turn], strict=True):
        best, taken = min(each, key=each.__getitem__), each[step.action]
        if not step.goes_on:
            choices.append(Choice([]))
        choices[-1].steps.append(Judged(step, best, taken - each[best], after - (step.turn - 1 + taken)))
    stroke = max((it for choice in choices for it in choice.steps), key=lambda it: abs(it.luck))
    real = [choice for choice in choices if any(len(it.step.before.legal_actions) > 1 for it in choice.steps)]
    return Review(real, stroke)


def explain(choice: Choice) -> Mistake:
    """The tap itself if the guide would have tapped otherwise, or else the costliest step that it led to."""
    first = _compared(choice.steps[0])
    if first.taken != first.better:
        return first
    costliest, heading = max(choice.steps, key=lambda it: it.loss), choice.steps[0].step.heading
    return _compared(costliest)._replace(heading=heading.to if heading and costliest.step.goes_on else None)


def _compared(judged: Judged) -> Mistake:
    step, view = judged.step, replace(judged.step.before, heading=None)
    if view.phase is not Phase.BEGINNING or view.player.carries:
        return Mistake(view, step.turn, step.action, judged.best)
    to = step.heading.to if step.heading else None
    taken = next((it for it in chain(*headings(view)) if (it.action, it.to) == (step.action, to)), None)
    return Mistake(view, step.turn, taken or step.action, favourite(Guide(view), judged.best) or judged.best)
