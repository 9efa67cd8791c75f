"""The board as a graph: spots, the routes between them, and where a throw can lead."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise
from typing import Any, Self

Spot = str
"""Anywhere a pawn can stand: a place, a junction, or a dot on a route."""

Path = tuple[Spot, ...]
"""The spots of one move, from where it starts to where it ends."""


class Way(StrEnum):
    """The three kinds of route."""

    ROAD = "road"
    SEA = "sea"
    AIR = "air"


class Ambush(StrEnum):
    """What waits on a ringed dot."""

    SANDSTORM = "sandstorm"
    PIRATES = "pirates"


@dataclass(frozen=True)
class Route:
    """A road, sea lane or flight. `spots` are its two ends with the dots between them."""

    way: Way
    spots: Path


@dataclass(frozen=True, eq=False)
class Board:
    """One edition's map. There is one of each, so boards compare and hash by identity."""

    homes: tuple[Spot, ...]
    places: Mapping[Spot, Mapping[str, str]]
    """Each place's name, by language."""
    coordinates: Mapping[Spot, tuple[float, float]]
    """Longitude and latitude of the places and junctions. No part of the rules."""
    routes: tuple[Route, ...]
    ambushes: frozenset[Spot]
    neighbours: Mapping[Way, Mapping[Spot, tuple[Spot, ...]]]
    """The spots one step away. A spot without that way of travel is absent."""
    _moves: dict[tuple[Spot, Way, int, bool], Mapping[Spot, Path]] = field(default_factory=dict, repr=False)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """The board that a parsed file from `data/boards/` describes."""
        routes = (
            *(Route(Way.ROAD, _dotted("-", *road)) for road in data["roads"]),
            *(Route(Way.SEA, _dotted("~", *lane)) for lane in data["sea_lanes"]),
            *(Route(Way.AIR, tuple(ends)) for ends in data["flights"]),
        )
        neighbours: dict[Way, dict[Spot, tuple[Spot, ...]]] = {way: {} for way in Way}
        for route in routes:
            links = neighbours[route.way]
            for a, b in pairwise(route.spots):
                links[a] = (*links.get(a, ()), b)
                links[b] = (*links.get(b, ()), a)
        names = {place: {key: it[key] for key in it if key != "at"} for place, it in data["places"].items()}
        coordinates = {spot: tuple(it["at"]) for spot, it in (data["places"] | data["junctions"]).items()}
        return cls(tuple(data["homes"]), names, coordinates, routes, frozenset(data["ambushes"]), neighbours)

    @property
    def spots(self) -> list[Spot]:
        """Every place, junction and dot, sorted."""
        return sorted({spot for route in self.routes for spot in route.spots})

    @property
    def marker_places(self) -> list[Spot]:
        """The places that start with a marker, which is all but the homes. Sorted."""
        return sorted(place for place in self.places if place not in self.homes)

    def name(self, place: Spot, language: str) -> str:
        """The place's name in `language`: `en`, `sv` or `fi`."""
        return self.places[place][language]

    def is_port(self, spot: Spot) -> bool:
        """Whether `spot` is a place with a sea lane."""
        return spot in self.places and spot in self.neighbours[Way.SEA]

    def is_at_sea(self, spot: Spot) -> bool:
        """Whether `spot` is a dot or junction on a sea lane."""
        return spot not in self.places and spot in self.neighbours[Way.SEA]

    def ambush_at(self, spot: Spot) -> Ambush | None:
        """Pirates on a ringed dot at sea, a sandstorm on one ashore, and `None` on any other spot."""
        if spot not in self.ambushes:
            return None
        return Ambush.PIRATES if self.is_at_sea(spot) else Ambush.SANDSTORM

    def moves(self, start: Spot, way: Way, steps: int, *, exact: bool = False) -> Mapping[Spot, Path]:
        """Where a move of `steps` by road or sea may end, each with its shortest path.

        With `exact`, only the moves that take every step. `legal.moves` applies a game's house rules.
        """
        key = (start, way, steps, exact)
        if key not in self._moves:
            found: dict[Spot, Path] = {}
            for path in sorted(self._paths((start,), way, steps), key=len):
                if not exact or len(path) > steps:
                    found.setdefault(path[-1], path)
            self._moves[key] = dict(sorted(found.items()))
        return self._moves[key]

    def places_ahead(self, path: Path, way: Way) -> Iterator[tuple[Spot, int]]:
        """The first places that a traveller reaches by going on from `path`, with the steps left."""
        # Only turning back is ruled out: on a short loop, what lies ahead is where the move began.
        for onward in self._onward(path[-2:], way):
            if onward[-1] in self.places:
                yield onward[-1], 1
            else:
                yield from ((place, left + 1) for place, left in self.places_ahead(onward, way))

    def nearest_place(self, spot: Spot) -> tuple[int, Spot]:
        """The steps from a spot to the nearest place along its road or lane, and that place."""
        if spot in self.places:
            return 0, spot
        way = Way.SEA if self.is_at_sea(spot) else Way.ROAD
        return min((steps, place) for place, steps in self.places_ahead((spot,), way))

    def _onward(self, path: Path, way: Way) -> Iterator[Path]:
        return ((*path, spot) for spot in self.neighbours[way][path[-1]] if spot not in path)

    def _paths(self, path: Path, way: Way, steps: int) -> Iterator[Path]:
        for onward in self._onward(path, way):
            at_place = onward[-1] in self.places
            if steps == 1 or at_place:
                yield onward
            if steps > 1 and not (at_place and way is Way.SEA):
                yield from self._paths(onward, way, steps - 1)


def _dotted(joint: str, a: Spot, b: Spot, steps: int) -> Path:
    """The spots of a route of `steps` from `a` to `b`, with dots named like `a-b-1`."""
    return (a, *(joint.join((a, b, str(i))) for i in range(1, steps)), b)
