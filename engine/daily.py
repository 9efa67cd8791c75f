"""The daily expedition: one deal and one run of dice for everyone, played alone against par."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.computer import Level, choose
from engine.computer.destinations import move_without_asking
from engine.computer.headings import heading_after
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.editions import EDITIONS
from engine.rules.events import Missed
from engine.rules.house_rules import HouseRule
from engine.rules.play import apply, new_game
from engine.rules.state import Game
from engine.rules.view import Heading, PublicView, public_view
from engine.table.intents import HeadFor, resolve
from engine.table.log import Entry, entry_for
from engine.timings import HOUR, Seconds

EDITION = EDITIONS["swedish"]
HOUSE_RULES = (HouseRule.FAR_DIAMOND, HouseRule.COMPASS)
MOST_TURNS = 40
GOOD_PARS = range(10, 17)
OVERTIME = HOUR
"""How long after midnight an attempt can still be finished."""
DAYS_KEPT = 2
"""Today, and the day whose record has just been released."""


class Day(Struct, frozen=True):
    """A day's deal. The secret stays in the engine until the day has closed."""

    day: date
    secret: bytes
    par: int

    def __repr__(self) -> str:
        return f"<Day {self.day}>"


class Attempt(Struct, frozen=True):
    """One account's try at a day. Everything else follows from playing its actions again."""

    day: date
    user_id: int
    home: Spot
    actions: tuple[str, ...] = ()
    """One that begins a heading has that after it, as in "walk@darfur/0/7"."""
    step: int = 0
    """Rises with every action and every undo, so that a button works once."""


class Progress(NamedTuple):
    """How an attempt stands."""

    game: Game
    log: list[Entry]
    turn: int
    """The turn that is being played or that won, with the missed ones counted."""
    can_undo: bool
    heading: Heading | None

    @property
    def score(self) -> int | None:
        """The turns that it took to bring the diamond home, if that is done."""
        return None if self.game.winner is None else self.turn

    @property
    def is_spent(self) -> bool:
        """Whether no turn is left to play."""
        return self.score is not None or self.turn > MOST_TURNS

    @property
    def view(self) -> PublicView:
        """What its player may see. The markers that are left stay face down, since others are to play."""
        return replace(public_view(self.game), left_face_down={}, heading=self.heading)


class DailyTotals(Struct, frozen=True):
    """An account's record over all the days on which it brought the diamond home."""

    finished: int
    best: int
    over_par: int
    """The sum of the scores, less that of the pars."""
    streak: int
    """The days in a row up to `last_day`."""
    last_day: date

    def streak_at(self, now: Seconds) -> int:
        """The streak, or 0 once a day has closed without adding to it."""
        return self.streak if now < closes_at(self.last_day + timedelta(days=1)) else 0


class Finisher(NamedTuple):
    """A row of a server's table for a day. Equal scores share a `rank`."""

    rank: int
    user_id: int
    name: str
    score: int


def day_at(moment: Seconds) -> date:
    """The day by UTC."""
    return datetime.fromtimestamp(moment, UTC).date()


def ends_at(day: date) -> Seconds:
    """The midnight at which the next day's expedition begins."""
    return datetime.combine(day + timedelta(days=1), time(), UTC).timestamp()


def closes_at(day: date) -> Seconds:
    """When every attempt at a day is over."""
    return ends_at(day) + OVERTIME


def draw(day: date, new_secret: Callable[[], bytes]) -> Day:
    """Draw secrets until one has a par that is neither trivial nor a slog."""
    while True:
        secret = new_secret()
        if (par := min(_hards_score(secret, home) for home in EDITION.board.homes)) in GOOD_PARS:
            return Day(day, secret, par)


def progress(secret: bytes, home: Spot, actions: Sequence[str]) -> Progress:
    """Play an attempt's actions from the start."""
    game, log, had_choice = new_game(EDITION.name, [home], secret, HOUSE_RULES), [], False
    view = public_view(game)
    for spelt in actions:
        action, heading = _read(spelt)
        had_choice = bool(action.to) and len(view.legal_actions) > 1
        game, events = apply(game, action)
        before, view = view, replace(public_view(game), heading=heading or heading_after(view, action, None))
        log.append(entry_for(before, action, events, view))
    missed = sum(isinstance(it, Missed) for entry in log for it in entry.events)
    # A destination or a flight shows nothing that was hidden, so taking it back gains no knowledge.
    return Progress(game, log, game.turn + missed, had_choice and game.winner is None, view.heading)


def steps_for(progress: Progress, intent: Action | HeadFor) -> list[str]:
    """The actions that a tap stands for, as an attempt has them. Raises `IllegalIntentError`."""
    action, journey = resolve(progress.view, intent)
    heading = heading_after(progress.view, action, journey)
    move = move_without_asking(replace(public_view(apply(progress.game, action)[0]), heading=heading))
    spelt = f"{action}@{heading.to}/{heading.fare}/{heading.steps}" if journey and heading else str(action)
    return [spelt, *([str(move)] if move else ())]


def undone(actions: Sequence[str]) -> tuple[str, ...]:
    """The actions without the last, and without any heading that led to it."""
    *earlier, _ = actions
    return (*earlier[:-1], *(it.partition("@")[0] for it in earlier[-1:]))


def counted(totals: DailyTotals | None, day: Day, score: int) -> DailyTotals:
    """An account's totals with one more score."""
    if totals is None:
        return DailyTotals(1, score, score - day.par, 1, day.day)
    streak = totals.streak + 1 if day.day - totals.last_day == timedelta(days=1) else 1
    return DailyTotals(
        totals.finished + 1, min(totals.best, score), totals.over_par + score - day.par, streak, day.day
    )


def _hards_score(secret: bytes, home: Spot) -> int:
    """Any score above the good pars is as bad as another, so such a game is cut short."""
    game, missed = new_game(EDITION.name, [home], secret, HOUSE_RULES), 0
    while game.winner is None and game.turn + missed <= GOOD_PARS[-1]:
        game, events = apply(game, choose(public_view(game), Level.HARD))
        missed += sum(isinstance(it, Missed) for it in events)
    return game.turn + missed


def _read(spelt: str) -> tuple[Action, Heading | None]:
    action, _, heading = spelt.partition("@")
    to, *numbers = heading.split("/")
    return Action.parse(action), Heading(to, *map(int, numbers)) if heading else None
