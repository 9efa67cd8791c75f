"""Which part of the map a close-up shows, and in which corner its inset lies. All in pixels."""

from functools import lru_cache
from itertools import product
from math import dist, inf
from typing import NamedTuple

from engine.rules.board import Spot, Way
from engine.rules.editions import Edition
from render.canvas.geometry import PAGE, Box
from render.map.labels import label_room
from render.map.layout import layout_of
from render.map.ornaments import BORDER

ZOOM = 1.8
"""As close as the longest throw allows."""
WINDOW = Box(0, 0, PAGE, 1136)
"""The part of the picture that shows the map. The rest is the player's strip."""
INSET_SIZE = 384
INSET_FRAME = 9
CLEARANCE = 30
"""In units, around each spot that a throw reaches: room for a letter or a pawn."""
SIGNPOST_ROOM = 56
"""In units, around a destination on a dot: room for the name of the place that it leads to."""

# What a framing loses by hiding each of these, counted in pixels off centre.
REACHED, ITS_NAME, ANY_PLACE = 10_000, 150, 25

_INSETS = [
    Box(left, top, left + INSET_SIZE, top + INSET_SIZE)
    for top in (WINDOW.bottom - INSET_SIZE - 20, 34)
    for left in (34, PAGE - INSET_SIZE - 34)
]


class Framing(NamedTuple):
    """The part of the sheet that a close-up shows, and where in the picture its inset lies."""

    left: int
    top: int
    """The pixel of the sheet that is the picture's first."""
    inset: Box

    @property
    def seen(self) -> Box:
        """The part of the page in the window."""
        return WINDOW.grown(-BORDER).moved((self.left, self.top)).scaled(1 / ZOOM)

    @property
    def covered(self) -> Box:
        """The part of the page behind the inset."""
        return self.inset.grown(INSET_FRAME).moved((self.left, self.top)).scaled(1 / ZOOM)

    def hidden(self, boxes: list[Box]) -> list[Box]:
        """Those of the page's `boxes` that don't show in full."""
        seen, covered = self.seen, self.covered
        return [box for box in boxes if not seen.encloses(box) or covered.overlaps(box)]


@lru_cache(maxsize=4096)
def frame(edition: Edition, start: Spot, way: Way, steps: int) -> Framing:
    """As centred as it can be with the whole throw in sight, and little else behind the inset."""
    board, points, names = edition.board, layout_of(edition).points, label_room(edition)
    # Under the house rule `exact_throw`, a pawn may take a longer way round to the same spot.
    moves = [board.moves(start, way, steps, exact=exact) for exact in (False, True)]
    spots = {spot for paths in moves for path in paths.values() for spot in path}
    reached = [Box.square(points[spot], CLEARANCE) for spot in spots]
    named = [names[spot] for spot in spots if spot in names]
    named += [Box.square(points[spot], SIGNPOST_ROOM) for spot in moves[0] if spot not in names]
    needed = Box.around(corner for box in reached for corner in box.corners).scaled(ZOOM)
    lefts = _starts(needed.left, needed.right, WINDOW.width)
    tops = _starts(needed.top, needed.bottom, WINDOW.height)
    corners = sorted((dist(it, (lefts[0], tops[0])), *it) for it in set(product(lefts, tops)))
    least, best = inf, Framing(lefts[0], tops[0], _INSETS[0])
    for off_centre, left, top in corners:
        if off_centre >= least:
            break
        for framing in (Framing(left, top, inset) for inset in _INSETS):
            covered = framing.covered
            loss = off_centre + REACHED * len(framing.hidden(reached))
            if loss < least:
                loss += ITS_NAME * len(framing.hidden(named))
                loss += ANY_PLACE * sum(covered.holds(points[place]) for place in board.places)
                least, best = min((least, best), (loss, framing))
    return best


def _starts(first: float, last: float, length: float) -> list[int]:
    """Where a window of `length` may start to hold `first` to `last`, with the centred one first."""
    slack = max(0, (length - (last - first)) / 2 - BORDER - 1)
    starts = ((first + last - length) / 2 + slack * share for share in (0, -0.3, 0.3, -0.6, 0.6, -1, 1))
    return [round(min(max(start, 0), PAGE * ZOOM - length)) for start in starts]
