"""A turn's moves as they are offered: a few headings, in the order that a sensible player would try."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from engine.computer.destinations import SHOWN, Destination, destinations, reach
from engine.computer.guide import is_guided, turns_left
from engine.computer.journeys import Journey
from engine.computer.network import Traveller
from engine.computer.strategy import Strategy, outcomes
from engine.computer.travel import first_to_each, journeys_of
from engine.rules.actions import PASS, PAY, TRY, Action, Verb
from engine.rules.board import Way
from engine.rules.goals import Aim, goals_of, is_worth_turning
from engine.rules.state import Phase
from engine.rules.view import Heading, PublicView

MOST_BUTTONS = 3
MOST_HEADINGS = 9
MOST_ALONE = 21
"""With those in the menu: at a table, and for one who plays alone and is judged by their choice."""
SLACK = 1.5
"""In turns: a heading that is this much slower than the quickest gets no button."""

Move = Action | Journey | Destination
"""A journey stands for a heading: one turn of it, without a flight."""


class Offer(NamedTuple):
    """Every legal action, and the headings."""

    buttons: list[Move]
    menu: list[Move]


def offer(view: PublicView) -> Offer:
    """The moves of the player on turn, the best first."""
    if view.phase is Phase.MOVING:
        shown, rest = destinations(view)
        return Offer([*shown], [*rest])
    turning = [it for it in view.legal_actions if it in (PAY, TRY)]
    is_wanted = is_worth_turning(view, view.player.spot)
    if view.phase is Phase.ARRIVED:
        return Offer([*turning, PASS] if is_wanted else [PASS, *reversed(turning)], [])
    airports = view.edition.board.neighbours[Way.AIR].get(view.player.spot, ())
    paths = ((view.player.spot, it) for it in airports if Action(Verb.FLY, it) in view.legal_actions)
    flights = sorted((reach(view, Way.AIR, it) for it in paths), key=lambda it: it.rank)
    if is_guided(view) and view.player.carries:
        return Offer([*headings(view)[0]], [*(it for it in view.legal_actions if not it.to), *flights])
    quickest = _quickest_run(view)
    first = [it for it in flights if it.wins or it.steals or (quickest and quickest.action == it.action)]
    near, far = headings(view)
    plain = [it for it in view.legal_actions if not it.to and it not in turning]
    best: list[Move] = [*first, *(turning if is_wanted else ())]
    best += near or ([] if best else plain)
    best += [it for it in flights if it not in first]
    return Offer(best[:SHOWN], [*best[SHOWN:], *(it for it in (*plain, *turning) if it not in best), *far])


def headings(view: PublicView) -> tuple[list[Journey], list[Journey]]:
    """The headings that make sense at the start of a turn, the best first, and some more for the menu."""
    if view.phase is not Phase.BEGINNING or view.player.held:
        return [], []
    board, (aim, goals) = view.edition.board, goals_of(view, view.seat)
    if is_guided(view) and view.player.carries:
        values = turns_left(view)  # The guide runs it home, by air too, so its own way is the one to show.
        return [min(journeys_of(view, view.seat, goals), key=lambda it: (values[it.action], it.turns))], []
    if aim is not Aim.MARKER and view.player.spot in goals:
        return [], []  # It takes an arrival, so any step away is as good as another.
    found: dict[tuple[Action, str], Journey] = {}
    most = MOST_ALONE if is_guided(view) else MOST_HEADINGS
    for it in islice(_sensible(view), 2 * most):
        found.setdefault((it.action, it.to), it)
    every = list(found.values())[:most]
    quickest = min((it.turns for it in every if it.to in goals), default=0)
    close = [it for it in every[1:] if it.turns <= quickest + SLACK]
    # A goal that lies beyond another is no alternative to it.
    alternatives = [it for it in close if set(it.path(board)[:-1]).isdisjoint(goals)]
    near = (every[:1] + alternatives)[:MOST_BUTTONS]
    return near, [it for it in every if it not in near]


def heading_of(view: PublicView, journey: Journey) -> Heading:
    """What is kept of a journey once it is begun."""
    return Heading(journey.to, journey.fare - journey.legs[0].fare, len(journey.path(view.edition.board)))


def heading_after(view: PublicView, action: Action, chosen: Journey | None) -> Heading | None:
    """The heading of the player on turn after an action. Going another way by hand ends it."""
    if chosen:
        return heading_of(view, chosen)
    if action.verb is Verb.MOVE and view.heading:
        path = view.path_to(action.to)
        return view.heading if reach(view, view.way, path).is_on_course else None
    return view.heading if action.verb in (Verb.PAY, Verb.TRY, Verb.PASS, Verb.ESCAPE) else None


def resumed(view: PublicView) -> Journey | None:
    """The rest of last turn's heading, if it is still worth it and within its fare."""
    last = view.heading
    if last is None or last.to == view.player.spot or last.to not in goals_of(view, view.seat).spots:
        return None
    return next(journeys_of(view, view.seat, [last.to], flies=False, max_fare=last.fare), None)


def favourite(strategy: Strategy, action: Action) -> Journey | None:
    """Of the headings that begin with an action, that whose stops a strategy likes best."""
    view = strategy.view
    has_stops = action.verb in (Verb.WALK, Verb.SAIL)
    throws = outcomes(view, Traveller.of(view.player), action) if has_stops else []
    worth = cache(strategy.score_arriving)

    def score(journey: Journey) -> float:
        """The mean, over the throws, of the farthest stop along the journey."""
        along = {spot: steps for steps, spot in enumerate(journey.path(view.edition.board), start=1)}
        stops = [max(it, key=lambda stop: along.get(stop.spot, 0)) for it in throws]
        return fmean(map(worth, stops)) if stops else -journey.turns

    return max((it for some in headings(view) for it in some if it.action == action), key=score, default=None)


def _quickest_run(view: PublicView) -> Journey | None:
    """The quickest way home or to the carrier, even by air, for a player who is after either."""
    aim, goals = goals_of(view, view.seat)
    if aim is Aim.MARKER or view.player.spot in goals or view.player.held:
        return None
    return next(journeys_of(view, view.seat, goals))


def _sensible(view: PublicView) -> Iterator[Journey]:
    """The quickest run as far as its airport, last turn's heading, and the others by their turns."""
    aim, goals = goals_of(view, view.seat)
    goals = tuple(it for it in goals if it != view.player.spot)
    if (run := _quickest_run(view)) and run.grounded.legs:
        yield run.grounded
    if not is_guided(view) and (last := resumed(view)):
        yield last
    others = journeys_of(view, view.seat, goals, flies=False)
    # Money is of no more use to someone who is racing, so a slower way is not worth its saving.
    yield from others if aim is Aim.MARKER else first_to_each(others)
