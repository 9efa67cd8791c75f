"""How much memory the computer players and the travel planning come to keep, in a process of their own.

Run `python -m benchmarks.computer_memory`. The games mix both editions, both levels and the house rules.
"""

from itertools import count
from random import Random

import psutil

from engine import apply, new_game, public_view
from engine.computer import Level, choose
from engine.computer.travel import quickest, step_towards
from engine.rules.chance import SECRET_BYTES
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.rules.state import Phase

TURNS = 20_000
REPORT_EVERY = 4_000
SEATS = 4


def play(rng: Random) -> int:
    """Play one game, in which seat 0 also plans a journey on each of its turns. Returns the turns."""
    edition = rng.choice(list(EDITIONS.values()))
    rules = [rule for rule in HouseRule if rng.random() < 0.5]
    game = new_game(
        edition.name, rng.choices(edition.board.homes, k=SEATS), rng.randbytes(SECRET_BYTES), rules
    )
    levels = rng.choices(list(Level), k=SEATS)
    while game.winner is None:
        view = public_view(game)
        if game.seat == 0 and game.phase is Phase.BEGINNING:
            journey = rng.choice([it for it in quickest(view, 0).values() if it.turns])
            step_towards(view, journey.to, journey.fare)
        game, _ = apply(game, choose(view, levels[game.seat]))
    return game.turn


def main() -> None:
    """Print how far the process has grown, every `REPORT_EVERY` turns."""
    process = psutil.Process()
    before = process.memory_info().rss
    turns, games = 0, count()
    for goal in range(REPORT_EVERY, TURNS + 1, REPORT_EVERY):
        while turns < goal:
            turns += play(Random(next(games)))
        print(f"After {turns:,} turns: {(process.memory_info().rss - before) / 1e6:.1f} MB more", flush=True)


if __name__ == "__main__":
    main()
