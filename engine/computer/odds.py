"""The odds of a face-down marker: what it may hold, and whether a rival will get there first."""

from math import inf

from engine.computer.journeys import grounded, journeys, turns_held_up
from engine.computer.network import Traveller
from engine.computer.strategy import chance_in_time
from engine.rules.board import Spot
from engine.rules.editions import Marker, gem_value
from engine.rules.state import Player
from engine.rules.view import PublicView

MARKERS_FORESEEN = 2
"""A rival is expected to take the nearest marker, then the one nearest to that, and so on this many times."""

LEAD_NEEDED = 0.4
"""In turns, for an even race to a marker. A rival plays first, and may throw well."""

RACE_SPREAD = 0.67
"""In turns: how much the dice blur the race to a marker."""

LEFT_ALONE = 0.13
"""The chance that a marker is still there although a rival could have had it long before."""


class Odds:
    """The odds for a player on turn who seeks one kind of marker."""

    def __init__(self, view: PublicView, sought: Marker) -> None:
        self._edition = view.edition
        hidden = view.hidden
        self.sought = hidden[sought] / max(1, len(view.face_down))
        """The chance that a marker is of that kind. All other chances here suppose that it is not."""
        hidden[sought] = 0
        others = max(1, sum(hidden.values()))
        self._gems = {gem: hidden[gem] for gem in self._edition.gem_values if hidden[gem]}
        self.gem = sum(self._gems.values()) / others
        self.robber = 0 if view.player.head_start else hidden[Marker.ROBBER] / others
        """The chance of losing all money, which a player with a head start never does."""
        self.blank = hidden[Marker.BLANK] / others
        self.visa = hidden[Marker.VISA] / others
        self._mean_gems: dict[Spot, int] = {}

    def purses(self, place: Spot, money: int) -> list[tuple[float, int]]:
        """Each (chance, money) that turning the marker at `place` can leave a player with."""
        unchanged = 1 - self.gem - self.robber
        return [(self.gem, money + self._mean_gem(place)), (self.robber, 0), (unchanged, money)]

    def turns_lost(self, place: Spot) -> float:
        """What turning the marker at `place` costs in missed turns, on average."""
        return self.blank * self._edition.slave_coast_turns if place == self._edition.slave_coast else 0

    def _mean_gem(self, place: Spot) -> int:
        """The mean value of the hidden gems at `place`, rounded to a sum that a player can really have."""
        if place not in self._mean_gems:
            price = self._edition.marker_price
            total = sum(gem_value(self._edition, gem, place) * count for gem, count in self._gems.items())
            self._mean_gems[place] = price * round(total / price / max(1, sum(self._gems.values())))
        return self._mean_gems[place]


class Rivals:
    """A forecast of the markers that the rivals will turn. Times are in turns from now: 1 is the next."""

    def __init__(self, view: PublicView) -> None:
        self._view = view
        self.due: dict[Spot, float] = {}
        """When a rival is expected to turn each of the markers that any of them is after."""
        for seat, player in enumerate(view.players):
            if seat != view.seat and not player.carries:
                self._foresee(player)

    def chance_still_there(self, place: Spot, turns: float) -> float:
        """The chance that the marker at `place` is face down for someone who arrives in `turns`."""
        if place not in self.due:
            return 1
        first = chance_in_time(self.due[place] - turns - LEAD_NEEDED, RACE_SPREAD)
        return first + (1 - first) * LEFT_ALONE

    def _foresee(self, player: Player) -> None:
        """Enter in `due` the markers that this rival would reach first without flying."""
        edition = self._view.edition
        traveller = grounded(edition, Traveller.of(player))
        turns: float = turns_held_up(player)
        left = set(self._view.sought)
        for _ in range(min(MARKERS_FORESEEN, len(left))):
            journey = next(it for it in journeys(edition, traveller) if it.to in left)
            traveller = Traveller(journey.to, traveller.money - journey.fare)
            # Trying for a marker takes one turn more than paying, on average.
            turns += max(journey.turns, 1) + (traveller.money < edition.marker_price)
            self.due[journey.to] = min(turns, self.due.get(journey.to, inf))
            left.remove(journey.to)
