"""True titles for the players of a finished game. The wording is left to the caller."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple, TypeVar

from engine.rules.actions import Verb
from engine.rules.board import Way
from engine.rules.chance import DIE
from engine.rules.editions import Marker
from engine.rules.events import Event, Missed, Moved, Rewarded, Stole, Threw, Turned
from engine.rules.play import HEAD_START_FACTOR
from engine.rules.view import PublicView

FEWEST_THROWS = 3
"""With fewer throws than this, nobody is called lucky or unlucky."""

_E = TypeVar("_E", bound=Event)


class TitleKind(StrEnum):
    """What a title is for, the most telling first. Each docstring says what the title's value is.

    A title is true of one seat at most, so a tie for a superlative gives it to nobody.
    """

    MOST_THEFTS = "most_thefts"
    """The times that the player stole the diamond."""
    MOST_ROBBED = "most_robbed"
    """The money lost to robbers."""
    FOUND_DIAMOND = "found_diamond"
    """The diamond's number among all the markers turned in the game, from 1."""
    LONGEST_JOURNEY = "longest_journey"
    """The steps by road and sea. Flights have none."""
    UNLUCKIEST_DICE = "unluckiest_dice"
    """The mean of the throws to walk, sail and try, as a float below 3.5."""
    RICHEST = "richest"
    """The money at the end."""
    LUCKIEST_DICE = "luckiest_dice"
    """The mean of the throws to walk, sail and try, as a float above 3.5."""
    MOST_MARKERS = "most_markers"
    """The markers turned."""
    MOST_FLIGHTS = "most_flights"
    """The flights taken."""
    MOST_STEPS_AT_SEA = "most_steps_at_sea"
    """The steps by sea."""
    FIRST_TO_CAPE_TOWN = "first_to_cape_town"
    """The prize, in money."""
    MOST_TURNS_LOST = "most_turns_lost"
    """The turns missed, or spent throwing to escape."""
    MOST_GEMS = "most_gems"
    """The rubies, emeralds and topazes turned."""
    MOST_BLANKS = "most_blanks"
    """The blanks turned."""


_LEAST = {
    TitleKind.LONGEST_JOURNEY: 20,
    TitleKind.MOST_MARKERS: 3,
    TitleKind.MOST_FLIGHTS: 2,
    TitleKind.MOST_STEPS_AT_SEA: 10,
    TitleKind.MOST_TURNS_LOST: 2,
    TitleKind.MOST_GEMS: 2,
    TitleKind.MOST_BLANKS: 2,
}
"""With less than this, a title would be dull."""


class Title(NamedTuple):
    """One seat's title. `TitleKind` says what the value counts. Only the two for dice are floats."""

    kind: TitleKind
    value: int | float


def award(
    view: PublicView, events: Sequence[Event], taken_over: Mapping[int, int] | None = None
) -> dict[int, Title]:
    """The most telling title of each seat that has earned one, from the final view and all the events.

    For a seat that has changed hands, `taken_over` says how many events came before its last holder, who
    gets no credit for them.
    """
    since = taken_over or {}
    seats, held = range(len(view.players)), dict[TitleKind, tuple[int, float]]()
    own = [[it for it in events[since.get(seat, 0) :] if it.seat == seat] for seat in seats]
    counts = [_counts(view, seat, own[seat], events) for seat in seats]
    for kind in counts[0]:
        figures = {seat: count[kind] for seat, count in enumerate(counts)}
        if (seat := _leader(figures)) is not None and figures[seat] >= _LEAST.get(kind, 1):
            held[kind] = seat, figures[seat]

    # An escape wants a low throw, so it says nothing about luck in the usual sense.
    throws = [[it.die for it in _of(Threw, each) if it.purpose is not Verb.ESCAPE] for each in own]
    means = {seat: fmean(throws[seat]) for seat in seats if throws[seat]}
    for kind, sign in ((TitleKind.UNLUCKIEST_DICE, -1), (TitleKind.LUCKIEST_DICE, 1)):
        # Measured from a fair die's mean, since the lowest mean at a lucky table is not unlucky.
        seat = _leader({seat: sign * (mean - fmean(DIE)) for seat, mean in means.items()})
        if seat is not None and len(throws[seat]) >= FEWEST_THROWS:
            held[kind] = seat, means[seat]

    titles: dict[int, Title] = {}
    for kind in (kind for kind in TitleKind if kind in held):
        seat, value = held[kind]
        titles.setdefault(seat, Title(kind, value))
    return titles


def _counts(view: PublicView, seat: int, own: list[Event], events: Sequence[Event]) -> dict[TitleKind, int]:
    """A seat's figure for each title that goes to whoever has the most, from its `own` events."""
    player, turned, moves = view.players[seat], _of(Turned, own), _of(Moved, own)
    start_money = view.edition.start_money * (HEAD_START_FACTOR if player.head_start else 1)
    every_marker = [it.marker for it in _of(Turned, events)]
    found_diamond = any(it.marker is Marker.DIAMOND for it in turned)
    escapes = sum(it.purpose is Verb.ESCAPE for it in _of(Threw, own))
    return {
        TitleKind.MOST_THEFTS: len(_of(Stole, own)),
        TitleKind.MOST_ROBBED: -sum(it.gain for it in turned if it.marker is Marker.ROBBER),
        TitleKind.FOUND_DIAMOND: every_marker.index(Marker.DIAMOND) + 1 if found_diamond else 0,
        TitleKind.LONGEST_JOURNEY: sum(len(it.path) - 1 for it in moves if it.way is not Way.AIR),
        TitleKind.RICHEST: player.money if player.money > start_money else 0,
        TitleKind.MOST_MARKERS: len(turned),
        TitleKind.MOST_FLIGHTS: sum(it.way is Way.AIR for it in moves),
        TitleKind.MOST_STEPS_AT_SEA: sum(len(it.path) - 1 for it in moves if it.way is Way.SEA),
        TitleKind.FIRST_TO_CAPE_TOWN: sum(it.prize for it in _of(Rewarded, own)),
        TitleKind.MOST_TURNS_LOST: len(_of(Missed, own)) + escapes,
        TitleKind.MOST_GEMS: sum(it.marker in view.edition.gem_values for it in turned),
        TitleKind.MOST_BLANKS: sum(it.marker is Marker.BLANK for it in turned),
    }


def _of(kind: type[_E], events: Sequence[Event]) -> list[_E]:
    return [it for it in events if isinstance(it, kind)]


def _leader(figures: Mapping[int, float]) -> int | None:
    """The seat whose figure is above 0 and above all the others, if there are others."""
    if len(figures) < 2:
        return None
    first, second, *_ = sorted(figures, key=figures.__getitem__, reverse=True)
    return first if figures[first] > max(figures[second], 0) else None
