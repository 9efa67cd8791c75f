"""Solves the game for one player, and writes what the guide reads: `python -m tools.solve_guide`.

A table has the expected turns from the start of a turn, by spot, by whether Cape Town's prize is gone, and by
purse. There is one for each set of places where the diamond can be, found by value iteration, smallest first.
"""

import hashlib
import random
import zipfile
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from engine import apply, legal_actions, new_game
from engine.computer import guide
from engine.computer.guide import COIN, EDITION, FAR_PLACES, PURSES, SPOTS, Places, other_markers, split
from engine.computer.legs import ambush_turns
from engine.computer.strategy import TRY_SUCCEEDS
from engine.rules.actions import Action
from engine.rules.board import Spot, Way
from engine.rules.chance import DIE, SECRET_BYTES

Table = NDArray[np.float64]

TARGET = Path(guide.__file__).parent / guide.FILE
TOLERANCE = 1e-4
"""In turns: a table is finished once a pass changes no entry by more than this."""
NEVER = 1e3
BOARD = EDITION.board
AMBUSHES = np.array([ambush_turns(EDITION, it) for it in SPOTS]).reshape(-1, 1, 1)
PORTS = [SPOTS[it] for it in SPOTS if BOARD.is_port(it)]


def gaining(table: Table, amount: int) -> Table:
    """A table as it looks to someone who is about to get so much, or to pay it if they can."""
    after = np.arange(PURSES) + amount // COIN
    return np.where(after < 0, NEVER, table[..., after.clip(0, PURSES - 1)])


@cache
def choices(way: Way) -> tuple[list[int], NDArray[np.intp], NDArray[np.intp]]:
    """The spots with this way of travel; every stop of their every throw; and where each throw's begin."""
    starts = list(BOARD.neighbours[way])
    if way is Way.AIR:
        stops = [list(BOARD.neighbours[way][it]) for it in starts]
    else:
        stops = [list(BOARD.moves(it, way, die)) for it in starts for die in DIE]
    flat = np.array([SPOTS[it] for some in stops for it in some])
    return [SPOTS[it] for it in starts], flat, np.cumsum([0, *map(len, stops[:-1])])


def travelling(arriving: Table, way: Way) -> Table:
    """The turns for someone who takes this way for free, and the best stop of each throw."""
    starts, stops, firsts = choices(way)
    best = np.minimum.reduceat(arriving[stops], firsts)
    turns = np.full_like(arriving, NEVER)
    turns[starts] = 1 + best.reshape(len(starts), -1, 2, PURSES).mean(axis=1)
    return turns


def turning(places: Places, marker: Spot) -> Table:
    """The turns that are left once a marker is turned, by prize and purse."""
    spot, turns = SPOTS[marker], np.zeros((2, PURSES))
    if marker in places:
        turns += solve(())[spot]
    for left in split(places, marker):
        after = solve(left)[spot]
        for chance, gain, missed in other_markers(marker):
            turns += len(left) * chance * (missed + (after[:, :1] if gain is None else gaining(after, gain)))
    turns /= len(places)
    return turns


@cache
def solve(places: Places) -> Table:
    """The table for a set of places. With none, it is that of the run home."""
    turned = np.full((len(SPOTS), 2, PURSES), NEVER)
    for marker in BOARD.marker_places:
        if marker in places or len(split(places, marker)) > 1:
            turned[SPOTS[marker]] = turning(places, marker)
    paying, cape_town = gaining(turned, -EDITION.marker_price), SPOTS[EDITION.cape_town]
    homes = [] if places else [SPOTS[it] for it in BOARD.homes]

    turns = np.zeros_like(turned)
    while True:
        at_marker = np.minimum(paying, TRY_SUCCEEDS * turned + (1 - TRY_SUCCEEDS) * turns)
        arriving = np.minimum(turns, at_marker) + AMBUSHES
        arriving[cape_town, 0] = gaining(arriving[cape_town, 1], EDITION.cape_town_prize)
        sailing = travelling(arriving, Way.SEA)
        with_passage = sailing[PORTS, :, 0]
        sailing[PORTS] = gaining(sailing[PORTS], -EDITION.sea_fare)
        sailing[PORTS, :, 0] = 1 + with_passage
        flying = gaining(travelling(arriving, Way.AIR), -EDITION.air_fare)
        better: Table = np.minimum.reduce([travelling(arriving, Way.ROAD), sailing, flying, 1 + at_marker])
        better[homes] = 0
        if abs(better - turns).max() < TOLERANCE:
            return better
        turns = better


def every_set() -> list[Places]:
    """Each set of places that the arrows can leave, and the empty one."""
    found = {FAR_PLACES: None}
    for places in (queue := [FAR_PLACES]):
        new = {it: None for marker in BOARD.marker_places for it in split(places, marker) if it not in found}
        found |= new
        queue += new
    return [(), *sorted(found)]


def digest_of_rules() -> bytes:
    """Changes with the board, the prices, the deck or the compass, or with how some random games turn out."""
    facts: list[object] = [BOARD.routes, sorted(BOARD.ambushes), EDITION.compass, EDITION.markers, FAR_PLACES]
    rng = random.Random(0)
    for _ in range(20):
        start = rng.choice([it for it in BOARD.places if it != EDITION.cape_town])
        game = new_game(EDITION.name, [start], rng.randbytes(SECRET_BYTES), guide.HOUSE_RULES, purse=9 * COIN)
        while game.winner is None and game.step < 500:
            facts.append(actions := sorted(map(str, legal_actions(game))))
            game, events = apply(game, Action.parse(actions[int(rng.random() * len(actions))]))
            facts.append((game.player.spot, game.player.money, len(events), list(game.arrows.values())))
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest().encode()


def packed(places: Places) -> bytes:
    """A set's member of the file."""
    return np.rint(solve(places) / guide.UNIT).astype("<u2").tobytes()


if __name__ == "__main__":
    with zipfile.ZipFile(TARGET, "w") as archive:
        archive.comment = digest_of_rules()
        for each in every_set():
            # A ZipInfo of our own has a fixed date, so equal rules give an equal file.
            archive.writestr(zipfile.ZipInfo(guide.name_of(each)), packed(each), zipfile.ZIP_DEFLATED, 9)
    print(f"Wrote {len(every_set())} tables, in {TARGET.stat().st_size / 1e6:.1f} MB, to {TARGET}")
