"""One person's try at a deal. Only its actions are stored: all else follows from playing them again."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.computer.destinations import move_without_asking
from engine.computer.guide import turns_left
from engine.computer.headings import heading_after, heading_of, resumed
from engine.daily.days import Deal
from engine.rules.actions import Action
from engine.rules.events import Missed, Moved
from engine.rules.play import apply
from engine.rules.state import Phase
from engine.rules.view import Heading, PublicView, public_view
from engine.table.intents import HeadFor, resolve
from engine.table.log import Entry, entry_for

MOST_TURNS = 40


class Step(NamedTuple):
    """One action. It is stored as in "walk@darfur/0/7" or "+move:omdurman"."""

    action: Action
    heading: Heading | None
    """The one that it begins a turn of."""
    goes_on: bool
    """Whether it belongs to the same tap as the step before it."""
    before: PublicView
    turn: int
    """With the missed ones counted."""
    entry: Entry

    def __str__(self) -> str:
        heading = f"@{it.to}/{it.fare}/{it.steps}" if (it := self.heading) else ""
        return f"{'+' * self.goes_on}{self.action}{heading}"


class Attempt:
    """A deal, played as far as some stored steps take it."""

    def __init__(self, deal: Deal, steps: Iterable[str] = ()) -> None:
        self.deal, self.game = deal, deal.new_game()
        self.view = public_view(self.game)
        """What its player may see. The markers that are left stay face down, since others are to play."""
        self.steps: list[Step] = []
        self.turn = 1
        """The turn that is being played or that won, with the missed ones counted."""
        for step in steps:
            action, _, heading = step.removeprefix("+").partition("@")
            to, *numbers = heading.split("/")
            self._take(Action.parse(action), Heading(to, *map(int, numbers)) if to else None, step[0] == "+")

    @property
    def score(self) -> int | None:
        """The turns that it took to bring the diamond home, if that is done."""
        return None if self.game.winner is None else self.turn

    @property
    def is_spent(self) -> bool:
        """Whether no turn is left to play."""
        return self.score is not None or self.turn > MOST_TURNS

    @property
    def can_undo(self) -> bool:
        """Whether the last step was a destination or a flight. Those show nothing that was hidden."""
        last = self.steps[-1] if self.steps else None
        return bool(last and last.action.to and len(last.before.legal_actions) > 1) and not self.is_spent

    @property
    def taps(self) -> list[list[Step]]:
        """The steps of each tap."""
        taps: list[list[Step]] = []
        for step in self.steps:
            if not step.goes_on:
                taps.append([])
            taps[-1].append(step)
        return taps

    @property
    def route(self) -> tuple[Moved, ...]:
        """Every move and flight."""
        return tuple(it for step in self.steps for it in step.entry.events if isinstance(it, Moved))

    def tap(self, intent: Action | HeadFor) -> None:
        """Take an action, or follow a heading until there is something to decide.

        Raises `IllegalIntentError`.
        """
        action, journey = resolve(self.view, intent)
        if journey and self.view.player.carries:
            self.follow_guide()
            return
        self._take(action, heading_of(self.view, journey) if journey else None, goes_on=False)
        while not self.is_spent:
            if move := move_without_asking(self.view):
                self._take(move, None, goes_on=True)
            elif journey and self._has_nothing_to_decide() and (journey := resumed(self.view)):
                self._take(journey.action, heading_of(self.view, journey), goes_on=True)
            else:
                break

    def follow_guide(self) -> None:
        """Play to the end as the guide would, in one tap."""
        first = len(self.steps)
        while not self.is_spent:
            values = turns_left(self.view)
            self._take(min(values, key=values.__getitem__), None, goes_on=len(self.steps) > first)

    def undone(self) -> "Attempt":
        """The attempt without its last step, and with all of that throw's destinations on offer."""
        kept = self.steps[:-1]
        if self.steps[-1].before.phase is Phase.MOVING:
            kept[-1] = kept[-1]._replace(heading=None)
        return Attempt(self.deal, map(str, kept))

    def _has_nothing_to_decide(self) -> bool:
        """Whether a turn begins with no flight to be had."""
        return self.view.phase is Phase.BEGINNING and not any(it.to for it in self.view.legal_actions)

    def _take(self, action: Action, heading: Heading | None, goes_on: bool) -> None:
        before = self.view
        self.game, events = apply(self.game, action)
        after = heading or heading_after(before, action, None)
        self.view = replace(public_view(self.game), left_face_down={}, heading=after)
        entry = entry_for(before, action, events, self.view)
        self.steps.append(Step(action, heading, goes_on, before, self.turn, entry))
        self.turn += self.view.turn - before.turn + sum(isinstance(it, Missed) for it in events)
