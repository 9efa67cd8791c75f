"""How often a computer player beats three yardsticks, and how fast it and the rules are.

Run `python -m benchmarks.computer --help`. Times are CPU time, which still varies on a virtual machine.
"""

import argparse
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, quantiles
from time import thread_time

from rich.console import Console
from rich.progress import track
from rich.table import Table

from benchmarks.yardstick import flyer, yardstick
from engine import apply, legal_actions, new_game, public_view
from engine.computer import Level, choose
from engine.rules.actions import Action
from engine.rules.chance import SECRET_BYTES
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.rules.house_rules import HouseRule
from engine.rules.state import Game
from engine.rules.view import PublicView

Strategy = Callable[[PublicView], Action]

STRATEGIES: dict[str, Strategy] = {
    **{level.value: partial(choose, level=level) for level in Level},
    "yardstick": yardstick,
    "flyer": flyer,
}
SEATS = 4
Z_95 = 1.96


@dataclass
class Tally:
    """What a series of games adds up to. `wins` and `decisions` are those of the player measured."""

    games: int = 0
    wins: int = 0
    turns: int = 0
    actions: int = 0
    rules_seconds: float = 0
    decisions: list[float] = field(default_factory=list)
    """The seconds that each took."""


def measure(
    player: Strategy,
    rivals: Strategy,
    edition: str,
    seed: int,
    numbers: Iterable[int],
    house_rules: Sequence[str] = (),
    *,
    head_start: bool = False,
) -> Tally:
    """Play one game for each number. The number picks the player's seat, and with the seed all else."""
    tally = Tally()
    for number in numbers:
        rng = Random(f"{seed}:{number}")
        starts = rng.choices(EDITIONS[edition].board.homes, k=SEATS)
        seat = number % SEATS
        game = new_game(
            edition, starts, rng.randbytes(SECRET_BYTES), house_rules, [seat] if head_start else []
        )
        _play(game, seat, player, rivals, tally)
    return tally


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of wins."""
    centre = wins + Z_95**2 / 2
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (centre - margin) / (games + Z_95**2), (centre + margin) / (games + Z_95**2)


def main(arguments: list[str] | None = None) -> None:
    """Play the games that the arguments ask for, and print the figures."""
    options = _parser().parse_args(arguments)
    numbers = track(range(options.games), "Playing", console=Console(stderr=True), transient=True)
    player, rivals = STRATEGIES[options.player], STRATEGIES[options.rivals]
    tally = measure(
        player, rivals, options.edition, options.seed, numbers, options.rules, head_start=options.head_start
    )
    console = Console()
    setting = ", ".join([options.edition, *options.rules, *["with a head start"] * options.head_start])
    console.print(f"{options.player} against 3 × {options.rivals}, {setting}, seed {options.seed}")
    console.print(_table(tally))


def _play(opening: Game, seat: int, player: Strategy, rivals: Strategy, tally: Tally) -> None:
    game, actions = opening, []
    while game.winner is None:
        view = public_view(game)
        if game.seat == seat:
            began = thread_time()
            actions.append(player(view))
            tally.decisions.append(thread_time() - began)
        else:
            actions.append(rivals(view))
        game, _ = apply(game, actions[-1])
    tally.games += 1
    tally.wins += game.winner == seat
    tally.turns += game.turn
    tally.actions += len(actions)
    tally.rules_seconds += _seconds_to_replay(opening, actions)


def _seconds_to_replay(game: Game, actions: list[Action]) -> float:
    """The rules' own work in a game: listing the legal actions and applying one, at every step."""
    began = thread_time()
    for action in actions:
        legal_actions(game)
        game, _ = apply(game, action)
    return thread_time() - began


def _table(tally: Tally) -> Table:
    low, high = interval(tally.wins, tally.games)
    times = [1000 * seconds for seconds in tally.decisions]
    slow = quantiles(times, n=100, method="inclusive")[-1]
    table = Table(show_header=False)
    table.add_row("Games won", f"{tally.wins:,} of {tally.games:,}")
    table.add_row("Share", f"{tally.wins / tally.games:.1%} (95% interval {low:.1%} to {high:.1%})")
    table.add_row("A decision", f"mean {fmean(times):.2f} ms, 99% within {slow:.1f} ms")
    table.add_row("", f"first {times[0]:.0f} ms, slowest {max(times):.0f} ms")
    table.add_row("The rules", f"{tally.actions / tally.rules_seconds:,.0f} actions a second")
    table.add_row(
        "A game", f"{tally.turns / tally.games:.1f} turns, {tally.actions / tally.games:.1f} actions"
    )
    return table


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.computer", description="Play one player against three copies of another."
    )
    parser.add_argument("--player", choices=STRATEGIES, default="hard", help="default: %(default)s")
    parser.add_argument("--rivals", choices=STRATEGIES, default="yardstick", help="default: %(default)s")
    parser.add_argument("--edition", choices=EDITIONS, default=DEFAULT_EDITION, help="default: %(default)s")
    parser.add_argument(
        "--rules", nargs="+", choices=[rule.value for rule in HouseRule], default=[], help="house rules"
    )
    parser.add_argument("--head-start", action="store_true", help="give the player measured a head start")
    parser.add_argument("--games", type=_number_of_games, default=10_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="default: a fresh one")
    return parser


def _number_of_games(text: str) -> int:
    if not text.isdecimal() or int(text) < SEATS:
        raise argparse.ArgumentTypeError(f"give a whole number from {SEATS} up, so that every seat is played")
    return int(text)


if __name__ == "__main__":
    main()
