"""What `choose` promises at every level."""

import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine import apply, computer, legal_actions, new_game, public_view
from engine.computer import Level, choose
from engine.rules.play import abandon
from engine.rules.state import Player
from tests.games import RULE_SETS, house_rule_games, random_states, states_of
from tests.rules.positions import in_both_editions, position, with_only

at_both_levels = pytest.mark.parametrize("level", Level)


def play_out(game, level, limit=1500):
    """The game after computers have played every seat. `apply` refuses any illegal choice."""
    while game.winner is None and game.step < limit:
        game, _ = apply(game, choose(public_view(game), level))
    return game


@cache
def sample_games():
    """Positions with a choice to make: from plain games, and from every stage of games with house rules."""
    plain = [game for edition in ("swedish", "finnish") for game in random_states(edition, 3, 7, limit=60)]
    varied = [game for reference in house_rule_games() for game in states_of(reference)]
    return [game for game in plain[::3] + varied[::90] if len(legal_actions(game)) > 1]


def sample_choices():
    return [str(choose(public_view(game), level)) for game in sample_games() for level in Level]


def test_choose_and_turns_left_are_the_whole_public_interface():
    assert computer.__all__ == ["choose", "turns_left"]


@at_both_levels
def test_a_level_may_be_given_as_plain_text(level):
    view = public_view(position("cairo"))
    assert choose(view, level.value) == choose(view, level)


def test_an_unknown_level_is_refused_with_those_that_exist():
    with pytest.raises(ValueError, match="easy, hard, not 'expert'"):
        choose(public_view(position("cairo")), "expert")


@at_both_levels
def test_a_finished_game_has_nothing_to_choose(level):
    with pytest.raises(ValueError, match="game is over"):
        choose(public_view(abandon(position("cairo"))), level)


@at_both_levels
def test_what_lies_face_down_makes_no_difference(level):
    for game in sample_games():
        reversed_deal = dict(zip(game.face_down, reversed(game.face_down.values()), strict=True))
        twin = replace(game, secret=bytes(32), face_down=reversed_deal)
        assert choose(public_view(twin), level) == choose(public_view(game), level)


def test_another_process_makes_the_same_choices():
    script = "from tests.computer.test_choose import sample_choices; print(*sample_choices())"
    output = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    assert output.split() == sample_choices()


def test_threads_that_choose_at_once_make_the_same_choices():
    with ThreadPoolExecutor(3) as pool:
        answers = [pool.submit(sample_choices) for _ in range(3)]
    assert [answer.result() for answer in answers] == [sample_choices()] * 3


@in_both_editions
@at_both_levels
def test_a_game_of_computers_alone_ends_under_any_rules(edition, level):
    cases = list(enumerate(RULE_SETS))
    # Hard takes long to think, so the two editions share the sets of rules between them.
    for seed, rules in cases[edition == "finnish" :: 2] if level is Level.HARD else cases:
        rng = random.Random(seed)
        starts = rng.choices(["cairo", "tangier"], k=rng.randint(2, 5))
        game = new_game(edition, starts, rng.randbytes(32), rules, head_starts=[0] * (seed % 3 == 1))
        assert play_out(game, level).winner is not None, seed


@in_both_editions
@at_both_levels
@pytest.mark.parametrize("island", ["canary_islands", "st_helena", "tamatave", "cape_st_marie"])
def test_penniless_computers_fetch_a_diamond_from_an_island(edition, level, island):
    game = position("tangier", edition=edition, money=0, rivals=[Player("cairo", 0)])
    game = with_only(game, **{island: "diamond"})
    for seed in range(3):
        secret = random.Random(seed).randbytes(32)
        assert play_out(replace(game, secret=secret, prize_taken=True), level).winner is not None, seed


@in_both_editions
@at_both_levels
def test_computers_finish_a_game_that_others_left_in_any_state(edition, level):
    for seed in range(4):
        *_, game = random_states(edition, 2 + seed, seed, house_rules=RULE_SETS[2 * seed])
        assert play_out(game, level).winner is not None, seed
