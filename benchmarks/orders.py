"""How far a slow game gets each time that its players look in, with orders and without.

    python -m benchmarks.orders [GAMES]

In a round, each of four players looks in once, in random order. With orders, one who has none gives one:
to the first place in the menu, paying for markers. Without, one whose turn it is plays that turn.
"""

import random
import sys
from statistics import median

from engine.computer import Level, choose
from engine.rules.editions import EDITIONS
from engine.table import orders
from engine.table.model import Person
from engine.table.play import give_order
from tests.tables import Sitting

PLAYERS = 4


def look_in(sitting: Sitting, number: int, *, gives_orders: bool) -> None:
    """Do all that one player does in one visit."""
    table, turn = sitting.table, sitting.table.chapter
    if not gives_orders:
        while table.chapter == turn and table.view.seat == number:
            sitting.act(choose(table.view, Level.EASY))
    elif number not in sitting.private.orders:
        is_done_at_once = [] if table.view.face_down else [table.view.players[number].spot]
        goal = next(it for it in orders.suggestions(table.view, number) if it.to not in is_done_at_once)
        sitting.ask(
            number + 1, give_order, goal.to, orders.Then.PAY, orders.Shown(goal.fare, has_marker=False)
        )


def play(seed: int, edition: str, *, gives_orders: bool) -> tuple[int, int]:
    """One game. Says how many turns were taken, and in how many rounds."""
    rng, homes = random.Random(seed), EDITIONS[edition].board.homes
    people, starts = [Person(n + 1, "") for n in range(PLAYERS)], [rng.choice(homes) for _ in range(PLAYERS)]
    sitting = Sitting(people, starts, rng.randbytes(32), edition=edition).start()
    table, rounds = sitting.table, 0
    while table.ending is None:
        rounds += 1
        for number in rng.sample(range(PLAYERS), PLAYERS):
            if table.ending is None:
                look_in(sitting, number, gives_orders=gives_orders)
    return sum(seat.turns for seat in table.seats), rounds


def main(games: int) -> None:
    for edition in EDITIONS:
        for gives_orders in (False, True):
            taken, rounds = zip(
                *(play(it, edition, gives_orders=gives_orders) for it in range(games)), strict=True
            )
            print(
                f"{edition}, {'with' if gives_orders else 'without'} orders: "
                f"{sum(taken) / sum(rounds):.1f} turns a round, and a median of {median(rounds):g} rounds "
                f"over {games} games"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
