"""How a picture names places: as printed, with a large tag, or with a signpost to one out of sight."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import atan2, degrees
from operator import itemgetter

from engine.computer.destinations import Destination
from engine.rules.arrival import steals_at
from engine.rules.board import Spot
from engine.rules.view import PublicView
from locales import text
from render.canvas.fonts import Face
from render.canvas.geometry import Box, Point, polar
from render.canvas.palette import DARK_RED, GOLD, INK, NAVY, RED, SEPIA, WHITE, Colour
from render.canvas.pen import Pen
from render.canvas.sprites import SPRITES, Sprite, Stamp, kept_in
from render.map.labels import Label, Line, labels_of
from render.map.layout import Step, layout_of
from render.pieces.letters import LETTER_RADIUS, letter_radius
from render.scenes.label_placer import LabelPlacer, Wording, Wordings

TAG_SIZE = 36
"""Ten pixels on a phone that shows the picture 350 wide."""
PLAIN_TAG_SIZE = 32
"""For a place that the player is not looking for, so that the others stand out."""
HOME_TAG_SIZE = 44
CROWDED = 0.82
"""How much smaller a name is set where it would otherwise cover something."""
POINTER = 13


class Namer(LabelPlacer):
    """Names the places of one picture, each where there is still room."""

    def __init__(
        self, view: PublicView, language: str, bounds: Box, solid: list[Box], routes: list[Step]
    ) -> None:
        super().__init__(view.edition, bounds, solid, routes)
        self._view, self._language, self._layout = view, language, layout_of(view.edition)
        self._printed = labels_of(view.edition, language, prize_taken=view.prize_taken)

    def tags(self, places: Iterable[Spot]) -> dict[Spot, Label]:
        """Large names that point at `places`: red for a face-down marker, and gold for a home that wins."""
        view, board, labels = self._view, self._view.edition.board, dict[Spot, Label]()
        for place in places:
            plate, ink = (RED, WHITE) if place in view.sought else (WHITE, INK)
            size = TAG_SIZE if place in view.sought and not view.player.carries else PLAIN_TAG_SIZE
            if view.player.carries and place in board.homes:
                plate, size = GOLD, HOME_TAG_SIZE
            # The notes of the Gold Coast and the Slave Coast are about their markers, and end with them.
            has_note = place in view.face_down or place == view.edition.cape_town
            notes = [it._replace(size=21) for it in self._printed[place].lines if it.ribbon and has_note]
            if steals_at(view, place):
                notes = [Line(text(self._language, "picture-steals"), Face.SANS, 30, WHITE, NAVY)]
            wordings = _wordings(Line(board.name(place, self._language), Face.SANS, size, ink), notes, plate)
            labels |= self.place(place, wordings, self._layout.radii[place] + POINTER)
        return labels

    def flags(self, choices: Iterable[Destination], size: float) -> dict[Spot, Label]:
        """A tag on the destination that takes the diamond from its carrier, if one does."""
        for choice in (it for it in choices if it.steals):
            line = Line(text(self._language, "picture-steals"), Face.SANS, size, WHITE)
            return self.place(choice.spot, _wordings(line, plate=NAVY), letter_radius(choice) + POINTER)
        return {}

    def printed(self, spots: list[Spot], *, needed: bool, shun: Sequence[Box] = ()) -> dict[Spot, Label]:
        """The printed labels of `spots`, moved where something is in the way or they would touch `shun`.

        One that finds no room is left out, unless they are `needed`.
        """
        clear = (it for it in spots if not self._printed[it].box.overlaps_any(shun))
        placed = {it: self._printed[it] for it in clear if self.claim(self._printed[it])}
        for spot in (it for it in spots if it not in placed):
            gap = max(self._layout.radii[spot], LETTER_RADIUS) + 4
            placed |= self.place(spot, (Wording(self._printed[spot].lines),), gap, needed=needed, shun=shun)
        return placed

    def signposts(self, choices: Iterable[Destination], named: set[Spot]) -> Iterator[Label]:
        """For a destination on a dot, an arrow and the name of the next place, unless that is `named`."""
        view, board, points = self._view, self._view.edition.board, self._layout.points
        on_dots = (it for it in choices if it.spot not in board.places)
        ahead = [(*min(board.places_ahead(it.path, view.way), key=itemgetter(1)), it) for it in on_dots]
        # Of two destinations on the way to one place, the nearer gets the signpost.
        for place, _, choice in sorted(ahead, key=lambda it: (it[1], it[2].spot)):
            if place not in named:
                named.add(place)
                arrow = round(_bearing(points[choice.spot], points[place]) / 45) % 8 * 45
                ink = DARK_RED if place in view.face_down else SEPIA
                wordings = _wordings(Line(board.name(place, self._language), Face.SANS, 19, ink, arrow=arrow))
                wordings += (wordings[-1]._replace(distance=16, penalty=2 * wordings[-1].penalty),)
                yield from self.place(choice.spot, wordings, letter_radius(choice) + 3).values()


def tag_stamps(view: PublicView, labels: Mapping[Spot, Label], zoom: float) -> Iterator[Stamp]:
    """Each tag with a pointer to its spot, whose rim goes under it and fill over, to make one shape."""
    for spot, label in labels.items():
        root = label.box.grown(-13).nearest(target := layout_of(view.edition).points[spot])
        bearing = round(_bearing(root, target) / 10) * 10 % 360
        yield _pointer(bearing, 5, zoom).at(root, INK if label.plate in (WHITE, GOLD) else WHITE)
        yield label.stamp(zoom)
        yield _pointer(bearing, 0, zoom).at(root, label.plate)


def _wordings(name: Line, notes: Sequence[Line] = (), plate: Colour | None = None) -> Wordings:
    """The ways to set a name above its notes: on one line or two, and at full size or smaller."""
    wordings = []
    for *upper, last in _line_breaks(name.words):
        lines = (*(name._replace(words=it, arrow=None) for it in upper), name._replace(words=last), *notes)
        smaller = tuple(line._replace(size=round(line.size * CROWDED)) for line in lines)
        wordings += [Wording(lines, plate), Wording(smaller, plate, penalty=6 * name.size**2)]
    return tuple(sorted(wordings, key=lambda it: it.penalty))


def _line_breaks(name: str) -> list[list[str]]:
    """The name on one line, and on two of about equal length if it is long and has a space."""
    spaces = [index for index, letter in enumerate(name) if letter == " "]
    if len(name) < 11 or not spaces:
        return [[name]]
    middle = min(spaces, key=lambda index: abs(index - len(name) / 2))
    return [[name], [name[:middle], name[middle + 1 :]]]


def _bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[0] - start[0], start[1] - end[1]))


@kept_in(SPRITES)
def _pointer(bearing: int, rim: float, zoom: float) -> Sprite:
    pen = Pen.over(Box.square((0, 0), 40), zoom, "L")
    base = polar(9, bearing)
    corners = [polar(9, bearing - 90, base), polar(POINTER + 16, bearing), polar(9, bearing + 90, base)]
    pen.polygon(corners, WHITE)
    if rim:
        pen.outline(corners, rim, WHITE)
    return pen.sprite()
