"""Games for tests to start from."""

import json
import random
from functools import cache
from itertools import combinations
from pathlib import Path

from engine import apply, legal_actions, new_game
from engine.rules.actions import Action
from engine.rules.house_rules import HouseRule

RULE_SETS = [rules for size in range(len(HouseRule) + 1) for rules in combinations(HouseRule, size)]
"""Every combination of house rules, the plain game first."""


def reference_games():
    """Whole games by the plain rules."""
    return _games_in("reference-games.jsonl")


def house_rule_games():
    """Whole games with house rules and head starts."""
    return _games_in("house-rule-games.jsonl")


def compass_games():
    """Whole games under `compass`, some of one player."""
    return _games_in("compass-games.jsonl")


@cache
def _games_in(name):
    return [json.loads(line) for line in (Path(__file__).parent / "data" / name).read_text().splitlines()]


def set_up(reference):
    """A reference game before its first action."""
    options = {key: reference.get(key, ()) for key in ("house_rules", "head_starts")}
    return new_game(reference["edition"], reference["starts"], bytes.fromhex(reference["secret"]), **options)


def states_of(reference):
    """Every state of a reference game, from the set-up to the win."""
    game = set_up(reference)
    yield game
    for step in reference["steps"]:
        game, _ = apply(game, Action.parse(step[2]))
        yield game


def random_states(edition, players, seed, limit=300, **options):
    """The states of a game played at random, until it ends or has taken `limit` actions."""
    rng = random.Random(seed)
    game = new_game(edition, rng.choices(["cairo", "tangier"], k=players), rng.randbytes(32), **options)
    yield game
    while game.winner is None and game.step < limit:
        game, _ = apply(game, rng.choice(legal_actions(game)))
        yield game
