"""One leg of a journey, a walk or a voyage between two ports: its steps, and its expected turns.

Each table is worked out on first use, by value iteration over the moves that every throw allows. The caches
have room for all of them: two of each kind for each place, in both editions.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from math import ceil, inf

from engine.rules.board import Board, Path, Spot, Way
from engine.rules.chance import DIE
from engine.rules.editions import Edition
from engine.rules.legal import exact_walks

TOLERANCE = 0.002
"""In turns: a table is finished once a pass over it changes no entry by more than this."""
TURNS_TO_ESCAPE = 3
"""On average, since two throws in six succeed."""

Turns = dict[Spot, float]
Choices = Mapping[Spot, Sequence[Collection[Spot]]]
"""For each spot and throw, where to move."""


def ambush_turns(edition: Edition, spot: Spot) -> int:
    """The turns that landing on `spot` costs, on average. Only a ringed dot costs any."""
    if spot not in edition.board.ambushes:
        return 0
    return TURNS_TO_ESCAPE if edition.ambushes_hold else 1


@lru_cache(maxsize=128)
def throws_to_cover(steps: int) -> float:
    """The expected number of throws until they add up to `steps` or more."""
    return 1 + sum(throws_to_cover(steps - die) for die in DIE) / len(DIE) if steps > 0 else 0


@lru_cache(maxsize=160)
def turns_to_walk(edition: Edition, goal: Spot, *, exact: bool) -> Turns:
    """The expected turns to walk to `goal`, from each other spot that has a road to it.

    With `exact`, the pawn can't stop early, as on a turned place or a home under `exact_throw`. A dot is a
    goal only while a rival stands on it, so it is enough to get that far.
    """
    board = edition.board
    # Near the goal, one throw in six is the exact one. A good first guess saves most of the passes.
    wait = len(DIE) if exact else 0
    guess = {spot: wait + throws_to_cover(it - wait) for spot, it in steps_to(board, goal, Way.ROAD).items()}
    if goal not in board.places:
        return guess

    def stops(spot: Spot, die: int) -> Collection[Spot]:
        return exact_walks(board, spot, die, ()) if exact else board.moves(spot, Way.ROAD, die)

    choices = {spot: [stops(spot, die) for die in DIE] for spot in guess}
    return _iterate(edition, goal, choices, guess, barred=())


@lru_cache(maxsize=128)
def turns_to_sail(edition: Edition, goal: Spot, *, free_voyage: bool) -> Turns:
    """The expected turns to sail to `goal` without calling elsewhere, from each spot that allows it."""
    board, speed = edition.board, edition.free_voyage_steps
    guess: Turns = {
        spot: ceil(steps / speed) if free_voyage else throws_to_cover(steps)
        for spot, steps in steps_to(board, goal, Way.SEA).items()
    }
    if goal not in board.places:
        return guess
    throws = [speed] if free_voyage else DIE
    choices = {spot: [board.moves(spot, Way.SEA, steps) for steps in throws] for spot in guess}
    return _iterate(edition, goal, choices, guess, barred=board.places)


@lru_cache(maxsize=192)
def steps_to(board: Board, goal: Spot, way: Way) -> Mapping[Spot, int]:
    """The steps to `goal` from each other spot, nearest first. By sea, the search ends at the next ports."""
    steps, queue = {goal: 0}, [goal]
    for spot in queue:
        for onward in board.neighbours[way].get(spot, ()):
            if onward not in steps:
                steps[onward] = steps[spot] + 1
                if way is Way.ROAD or onward not in board.places:
                    queue.append(onward)
    del steps[goal]
    return steps


def shortest_path(board: Board, start: Spot, goal: Spot, way: Way) -> Path:
    """The spots of a leg, from `start` to `goal`."""
    left, path = steps_to(board, goal, way), [start]
    while goal not in (onward := board.neighbours[way][path[-1]]):
        open_spots = (it for it in onward if way is Way.ROAD or it not in board.places)
        path.append(min(open_spots, key=lambda it: left.get(it, inf)))
    return (*path, goal)


def _iterate(edition: Edition, goal: Spot, choices: Choices, turns: Turns, barred: Iterable[Spot]) -> Turns:
    """Improve the guess `turns` until it settles. No move may end on a `barred` spot."""
    board = edition.board
    delay: dict[Spot, float] = {spot: ambush_turns(edition, spot) for spot in turns}
    delay |= dict.fromkeys(barred, inf)
    after_landing = dict.fromkeys(board.spots, inf) | {it: turns[it] + delay[it] for it in turns}
    after_landing[goal] = 0
    change = inf
    while change > TOLERANCE:
        change = 0
        for spot, throws in choices.items():
            better = 1 + sum([min(map(after_landing.__getitem__, ends)) for ends in throws]) / len(throws)
            change = max(change, abs(better - turns[spot]))
            turns[spot], after_landing[spot] = better, better + delay[spot]
    return turns
