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
from engine.table import orders, playing, turns
from engine.table.actor import Actor
from engine.table.model import Pace, Seat, Table
from engine.table.private import PrivateTable

PLAYERS = 4


def look_in(private: PrivateTable, number: int, *, gives_orders: bool) -> None:
    """Do all that one player does in one visit."""
    table, turn = private.table, private.table.chapter
    assert table.view
    if not gives_orders:
        while table.chapter == turn and table.view.seat == number:
            turns.act(private, choose(table.view, Level.EASY), now=0)
    elif table.seats[number].standing_order is None:
        actor = Actor(user_id=number + 1, name="", channel_id=1, guild_id=1)
        is_done_at_once = [table.view.players[number].spot] * (not table.view.face_down)
        goal = next(it for it in orders.suggestions(table.view, number) if it.to not in is_done_at_once)
        playing.give_order(private, actor, number, goal.to, orders.Then.PAY, goal.fare, now=0)


def play(seed: int, edition: str, *, gives_orders: bool) -> tuple[int, int]:
    """One game. Says how many turns were taken, and in how many rounds."""
    rng, homes = random.Random(seed), EDITIONS[edition].board.homes
    seats = [Seat(start=rng.choice(homes), user_id=number + 1) for number in range(PLAYERS)]
    table = Table(
        guild_id=1, channel_id=1, host_id=1, edition=edition, language="en", pace=Pace.DAILY, seats=seats
    )
    private, rounds = PrivateTable(table=table, secret=rng.randbytes(32)), 0
    turns.start(private, now=0)
    while table.ending is None:
        rounds += 1
        for number in rng.sample(range(PLAYERS), PLAYERS):
            if table.ending is None:
                look_in(private, number, gives_orders=gives_orders)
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
