"""What a face-down marker may hold, by counting those already turned."""

from engine.rules.board import Spot
from engine.rules.editions import Marker, gem_value
from engine.rules.view import PublicView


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
