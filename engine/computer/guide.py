"""The guide: for someone who plays alone, the expected turns until the diamond is home after each action.

It looks one turn ahead by the rules, and then reads what `tools/solve_guide.py` has worked out for the
position that the turn ends in. docs/computer.md has the model.
"""

import struct
import zipfile
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from engine.computer.network import Traveller
from engine.computer.strategy import Strategy, outcomes
from engine.rules.actions import SAIL, Action
from engine.rules.board import Spot
from engine.rules.compass import Arrow, arrow
from engine.rules.editions import EDITIONS, Marker, gem_value
from engine.rules.house_rules import HouseRule
from engine.rules.view import PublicView

EDITION = EDITIONS["swedish"]
HOUSE_RULES = (HouseRule.FAR_DIAMOND, HouseRule.COMPASS)
FILE = "data/guide.zip"
"""A member for each set of places: little-endian 16-bit turns, by spot, prize gone or not, and purse."""
UNIT = 0.01
"""In turns."""
COIN = EDITION.sea_fare
PURSES = 13
"""From none to twelve coins. A larger purse counts as the largest."""
SPOTS = {spot: index for index, spot in enumerate(EDITION.board.spots)}
FAR_PLACES = tuple(it for it in EDITION.board.marker_places if it not in EDITION.near_places)

Places = tuple[Spot, ...]
"""Where the diamond can still be, sorted. Once it is found there are none."""


def is_guided(view: PublicView) -> bool:
    """Whether the guide knows this kind of game."""
    return len(view.players) == 1 and (view.edition, view.house_rules) == (EDITION, HOUSE_RULES)


def turns_left(view: PublicView) -> dict[Action, float]:
    """For each legal action, the expected turns until the diamond is home, this turn included.

    Raises `ValueError` unless it is a game alone in the Swedish edition, with `far_diamond` and `compass`.
    """
    guide = Guide(view)
    return {action: 1 - guide.score(action) for action in view.legal_actions}


class Guide(Strategy):
    """Scores a position as minus the turns that are left after this one."""

    def __init__(self, view: PublicView) -> None:
        if not is_guided(view) or not set(view.diamond_places) <= set(FAR_PLACES):
            raise ValueError("the guide is for one player, the Swedish edition, far_diamond and compass")
        super().__init__(view)
        self._places = view.diamond_places

    def score_arriving(self, traveller: Traveller) -> float:
        """As for any strategy, except that Cape Town's prize is there even if its marker is not."""
        if traveller.spot not in self.face_down:
            traveller = traveller._replace(money=traveller.money + self.prize_at(traveller.spot))
        return super().score_arriving(traveller)

    def score_ending_turn(self, traveller: Traveller, delay: float = 0) -> float:
        """Minus what the table says, or less with a worked passage, of which the table knows nothing."""
        turns = self._turns(self._places, traveller.spot, traveller.money)
        if traveller.has_passage:
            throws = outcomes(self.view, traveller, SAIL)
            turns = min(turns, 1 - sum(max(map(self._arriving, it)) for it in throws) / len(throws))
        return -delay - turns

    def score_turning_marker(self, place: Spot, money: int) -> float:
        """The mean over the diamond, each arrow, and what else the marker may be."""
        turns = self._turns((), place, money) / len(self._places) if place in self._places else 0
        for left in split(self._places, place) if self._places else [()]:
            share = len(left) / len(self._places) if left else 1
            turns += share * sum(
                chance * (missed + self._turns(left, place, 0 if gain is None else money + gain))
                for chance, gain, missed in other_markers(place)
            )
        return -turns

    def _turns(self, places: Places, spot: Spot, money: int) -> float:
        is_prize_gone = self.view.prize_taken or spot == EDITION.cape_town
        index = (2 * SPOTS[spot] + is_prize_gone) * PURSES + min(money // COIN, PURSES - 1)
        units: int = struct.unpack_from("<H", _table(places), 2 * index)[0]
        return units * UNIT


@lru_cache(maxsize=512)
def split(places: Places, marker: Spot) -> Sequence[Places]:
    """What each arrow at a marker would leave of some places, if the marker is not the diamond."""
    by_arrow: dict[Arrow, list[Spot]] = defaultdict(list)
    for place in places:
        if place != marker:
            by_arrow[arrow(EDITION, marker, place)].append(place)
    return [tuple(it) for it in by_arrow.values()]


@lru_cache(maxsize=32)
def other_markers(place: Spot) -> Sequence[tuple[float, int | None, int]]:
    """Each (chance, gain, turns missed) of a marker that is not the diamond. A robber's gain is None."""
    deck = {marker: count for marker, count in EDITION.markers.items() if marker is not Marker.DIAMOND}
    gains: dict[Marker, int | None] = {it: gem_value(EDITION, it, place) for it in EDITION.gem_values}
    gains[Marker.ROBBER] = None
    fever = EDITION.slave_coast_turns if place == EDITION.slave_coast else 0
    return [
        (count / sum(deck.values()), gains.get(marker, 0), fever if marker is Marker.BLANK else 0)
        for marker, count in deck.items()
    ]


def name_of(places: Collection[Spot]) -> str:
    """The name of a set's member of the file."""
    return f"{sum(1 << FAR_PLACES.index(it) for it in places):05x}"


@lru_cache(maxsize=128)
def _table(places: Places) -> bytes:
    return archive().read(name_of(places))


@lru_cache(maxsize=1)
def archive() -> zipfile.ZipFile:
    """The solved game. Its comment is a digest of the rules that it was solved for."""
    return zipfile.ZipFile(BytesIO(files(__package__).joinpath(FILE).read_bytes()))
