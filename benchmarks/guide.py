"""How well the guide plays, and whether it tells luck from choices: `python -m benchmarks.guide [DEALS]`.

If it is right, luck averages nothing for every player, good or bad.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from random import Random
from statistics import fmean, stdev

from engine.computer import choose, turns_left
from engine.computer import guide as tables
from engine.computer.guide import Guide
from engine.computer.headings import favourite, offer
from engine.computer.journeys import Journey
from engine.daily import attempt, days
from engine.daily.attempt import Attempt
from engine.daily.review import review
from engine.rules.actions import Action
from engine.rules.view import PublicView
from engine.table.intents import HeadFor

Player = Callable[[PublicView], Action | HeadFor]


def guide(view: PublicView) -> Action:
    values = turns_left(view)
    return min(values, key=values.__getitem__)


def tapped(move) -> Action | HeadFor:
    return HeadFor(move.action.verb, move.to) if isinstance(move, Journey) else getattr(move, "action", move)


def first_button(view: PublicView) -> Action | HeadFor:
    return tapped(offer(view).buttons[0])


def best_heading(view: PublicView) -> Action | HeadFor:
    """Chooses as the guide would, but never throws first."""
    if view.player.carries:
        return first_button(view)
    return tapped(favourite(Guide(view), best := guide(view)) or best)


def measure(name: str, player: Player, deals: list[days.Deal]) -> None:
    rows, seconds = [], []
    for deal in deals:
        it = Attempt(deal)
        while not it.is_spent:
            it.tap(player(it.view))
        began = time.process_time()
        judged = review(it)
        seconds.append(time.process_time() - began)
        rows.append((it.turn, judged.lost, it.turn - deal.par - judged.lost, judged.points, len(it.taps)))
    turns, lost, luck, points, taps = zip(*rows, strict=True)
    print(
        f"{name}: {fmean(turns):.2f} turns, {fmean(lost):.2f} lost,"
        f" luck {fmean(luck):+.2f} ± {1.96 * stdev(luck) / len(luck) ** 0.5:.2f},"
        f" {fmean(points):.1f} points, {fmean(taps):.1f} taps;"
        f" a review takes {1000 * fmean(seconds):.1f} ms, at most {1000 * max(seconds):.0f}"
    )


def main(count: int) -> None:
    attempt.MOST_TURNS = 1000  # Leaving out the longest games would bias the luck.
    rng = Random(1)
    openings = [days.deal("2026-01-01", rng.randbytes(32)) for _ in range(count)]
    par = min(turns_left(Attempt(days.Deal("", bytes(32), "cairo", 5000, 0)).view).values())
    from_cairo = [days.Deal(it.key, it.secret, "cairo", 5000, par) for it in openings]
    print(f"{count} deals from Cairo with 5000 kr, par {par:.2f}")
    measure("the guide", guide, from_cairo)
    for level in ("hard", "easy"):
        measure(level, lambda view, level=level: choose(view, level), from_cairo)
    print(f"{count} daily openings, mean par {fmean(it.par for it in openings):.2f}")
    measure("the best heading", best_heading, openings)
    measure("the first button", first_button, openings)

    for cached in (tables.archive, tables._table):
        cached.cache_clear()
    tracemalloc.start()
    for deal in openings[:200]:
        Attempt(deal).follow_guide()
    print(f"The guide holds {tracemalloc.get_traced_memory()[0] / 1e6:.1f} MB after 200 games")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
