"""Games for tests to start from."""

import json
import random
from functools import cache
from pathlib import Path

from engine import apply, legal_actions, new_game
from engine.rules.actions import Action


@cache
def reference_games():
    lines = (Path(__file__).parent / "data" / "reference-games.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def states_of(reference):
    """Every state of a reference game, from the set-up to the win."""
    game = new_game(reference["edition"], reference["starts"], bytes.fromhex(reference["secret"]))
    yield game
    for step in reference["steps"]:
        game, _ = apply(game, Action.parse(step[2]))
        yield game


def random_states(edition, players, seed, limit=300):
    """The states of a game played at random, until it ends or has taken `limit` actions."""
    rng = random.Random(seed)
    game = new_game(edition, rng.choices(["cairo", "tangier"], k=players), rng.randbytes(32))
    yield game
    while game.winner is None and game.step < limit:
        game, _ = apply(game, rng.choice(legal_actions(game)))
        yield game
