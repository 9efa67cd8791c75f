"""What comes of always pressing the first button: wins, taps, and how much there is to read.

python -m benchmarks.reading [GAMES]

A word is whatever stands between spaces, so an emoji is one too.
"""

import random
import sys
from statistics import mean, stdev

from msgspec.structs import replace

from benchmarks.computer import interval
from cogs.screens import custom_ids as ids
from cogs.screens.board import board
from engine.computer import Level
from engine.computer.legs import ambush_turns
from engine.computer.network import Traveller
from engine.computer.strategy import outcomes as outcomes_of
from engine.rules.editions import DEFAULT_EDITION, EDITIONS, Marker
from engine.rules.legal import ways_to_travel
from engine.rules.state import Player
from engine.table.model import Computer, Person
from tests.tables import Sitting

RICH = 12
"""In sea fares: the largest purse that a run home begins with."""


def seated(rng: random.Random, people: int, computers: int, edition: str) -> Sitting:
    holders = [
        *(Person(n + 1, name) for n, name in enumerate(["Ada", "Bo", "Cy", "Di"][:people])),
        *(Computer(n + 1, Level.EASY) for n in range(computers)),
    ]
    starts = [rng.choice(EDITIONS[edition].board.homes) for _ in holders]
    return Sitting(holders, starts, rng.randbytes(32), edition=edition).start()


def play(sitting: Sitting) -> list[tuple[int, int, int]]:
    """Press the first button until the game is over. Gives each board's words, labels' words and buttons."""
    table, counts, story_from, chapter = sitting.table, [], 0, 0
    while not table.ending:
        if table.chapter != chapter:
            story_from, chapter = chapter, table.chapter
        message = board(sitting.view(), sitting.log, story_from)
        on_labels = sum(len(it.label.split()) for it in message.buttons)
        counts.append((len(message.content.split()), on_labels, len(message.buttons)))
        sitting.act(ids.intent_of(message.buttons[0].custom_id))
    return counts


def best_runs(view) -> dict[Traveller, float]:
    """The expected turns home with perfect play, by value iteration over the rules' own moves."""
    edition, outcomes = view.edition, {}
    queue = [Traveller(spot, n * edition.sea_fare) for spot in edition.board.spots for n in range(RICH + 1)]
    for it in queue:
        if it not in outcomes:
            actions = [] if it.spot in edition.board.homes else ways_to_travel(edition, it.as_player())
            outcomes[it] = [outcomes_of(view, it, action) for action in actions]
            queue += [end for way in outcomes[it] for ends in way for end in ends if end not in outcomes]
    turns, change = dict.fromkeys(outcomes, 0.0), 1.0
    landing = dict(turns)
    while change > 0.001:
        change = 0
        for it, ways in outcomes.items():
            means = (sum(min(map(landing.__getitem__, ends)) for ends in way) / len(way) for way in ways)
            better = 1 + min(means, default=-1)
            change = max(change, abs(better - turns[it]))
            turns[it], landing[it] = better, better + ambush_turns(edition, it.spot)
    return turns


def wasted_on_runs(edition: str, runs: int) -> list[float]:
    """For runs from random places and purses: the turns taken, less those that perfect play expects."""
    rng, best, wasted = random.Random(1), None, []
    for _ in range(runs):
        sitting = seated(rng, 1, 1, edition)
        game, rules = sitting.private.game, EDITIONS[edition]
        money = rng.randrange(RICH + 1) * rules.sea_fare
        runner = Player(rng.choice(rules.board.marker_places), money, Marker.DIAMOND)
        # Its rival never gets a turn, and Cape Town's prize is gone.
        rival = Player("cairo", 0, turns_to_miss=10**6)
        sitting.private.advance_to(replace(game, players=(runner, rival), seat=0, prize_taken=True, turn=1))
        best = best or best_runs(sitting.table.view)
        sitting.log.clear()
        play(sitting)
        turns = 10**6 - sitting.table.view.players[1].turns_to_miss + 1
        wasted.append(turns - best[Traveller.of(runner)])
    return wasted


def main(games: int) -> None:
    for edition in EDITIONS:
        sittings = [seated(random.Random(seed), 1, 3, edition) for seed in range(games)]
        wins = sum(bool(play(it) and it.table.view.winner == 0) for it in sittings)
        low, high = interval(wins, games)
        print(f"{edition}: {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games} games against three easy")
        wasted = wasted_on_runs(edition, 5 * games)
        error = 1.96 * stdev(wasted) / len(wasted) ** 0.5
        print(f"  {mean(wasted):.2f} ± {error:.2f} turns wasted, over {len(wasted)} runs home")
    sittings = [seated(random.Random(seed), 4, 0, DEFAULT_EDITION) for seed in range(200)]
    boards = [counts for it in sittings for counts in play(it)]
    turns = sum(it.table.view.turn for it in sittings)
    text, labels, buttons = map(mean, zip(*boards, strict=True))
    print(
        f"Over 200 games of four people, a turn takes {len(boards) / turns:.2f} taps\n"
        f"A board has {text:.0f} words of text and {labels:.0f} on its buttons\n"
        f"It has {buttons:.1f} buttons, and at most {max(it[2] for it in boards)}"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
