"""The editions, which differ only in the data under `data/`."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files
from typing import Any

from engine.rules.board import Board, Spot


class Marker(StrEnum):
    """The kinds of marker, in the order in which they are dealt."""

    DIAMOND = "diamond"
    RUBY = "ruby"
    EMERALD = "emerald"
    TOPAZ = "topaz"
    BLANK = "blank"
    ROBBER = "robber"
    VISA = "visa"


@dataclass(frozen=True, eq=False, repr=False)
class Edition:
    """The board, prices and rules of one printed edition. `EDITIONS` holds the only instances."""

    name: str
    board: Board
    currency: str
    start_money: int
    marker_price: int
    sea_fare: int
    air_fare: int
    cape_town_prize: int
    slave_coast_turns: int
    """The turns that a blank costs at the Slave Coast."""
    try_on_arrival: bool
    """Whether a player may throw for a marker in the turn of arriving."""
    free_voyage_steps: int
    """Steps a turn for those who sail without the fare. With 0 they must work for a passage instead."""
    ambushes_hold: bool
    """Whether a ringed dot holds a player until they escape, rather than costing one turn."""
    visa_name: str
    """What the `visa` marker shows: "visa" or "horseshoe"."""
    markers: Mapping[Marker, int]
    gem_values: Mapping[Marker, int]
    near_places: frozenset[Spot]
    """The places that count as near a home, where the house rule `far_diamond` never puts the diamond."""
    compass: Mapping[Spot, Sequence[int]]
    """Each marker place's x and y for the house rule `compass`, growing eastwards and southwards."""
    cape_town: Spot = "cape_town"
    gold_coast: Spot = "gold_coast"
    slave_coast: Spot = "slave_coast"

    def __repr__(self) -> str:
        return f"<Edition {self.name}>"


def near_places(edition: Edition, rules_version: int) -> frozenset[Spot]:
    """The places that are near a home. The first version of the rules left the Canary Islands out."""
    return edition.near_places - {"canary_islands"} if rules_version == 1 else edition.near_places


def gem_value(edition: Edition, gem: Marker, place: Spot) -> int:
    """What the bank pays for a gem turned at `place`."""
    return edition.gem_values[gem] * (2 if place == edition.gold_coast else 1)


def _read(path: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(path).read_text(encoding="utf-8"))


def _edition(name: str, data: dict[str, Any]) -> Edition:
    for key in ("markers", "gem_values"):
        data[key] = {marker: data[key][marker] for marker in Marker if marker in data[key]}
    data["near_places"] = frozenset(data["near_places"])
    data["compass"] = _read("data/compass.toml")[name]
    return Edition(name=name, board=Board.from_data(_read(f"data/boards/{name}.toml")), **data)


EDITIONS: Mapping[str, Edition] = {
    name: _edition(name, data) for name, data in _read("data/editions.toml").items()
}
DEFAULT_EDITION = "swedish"
