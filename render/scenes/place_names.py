"""How a picture names places: as printed, with a large tag, or with a signpost to one out of sight."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import atan2, degrees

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
from render.map.layout import layout_of
from render.pieces.letters import LETTER_RADIUS, letter_radius
from render.scenes.label_placer import LabelPlacer, Wording

TAG_SIZE = 36
"""Ten pixels on a phone that shows the picture 350 wide."""
PLAIN_TAG_SIZE = 32
"""For a place that the player is not looking for, so that the others stand out."""
HOME_TAG_SIZE = 44
CROWDED = 0.82
"""How much smaller a name is set where it would otherwise cover something."""
POINTER = 13


def tags(view: PublicView, places: Iterable[Spot], language: str, placer: LabelPlacer) -> dict[Spot, Label]:
    """Large names that point at `places`: red for a face-down marker, and gold for a home that wins."""
    board, layout, labels = view.edition.board, layout_of(view.edition), {}
    printed = labels_of(view.edition, language, prize_taken=view.prize_taken)
    for place in places:
        plate, ink = (RED, WHITE) if place in view.sought else (WHITE, INK)
        size = TAG_SIZE if place in view.sought and not view.player.carries else PLAIN_TAG_SIZE
        if view.player.carries and place in board.homes:
            plate, size = GOLD, HOME_TAG_SIZE
        # The notes of the Gold Coast and the Slave Coast are about their markers, and end with them.
        has_note = place in view.face_down or place == view.edition.cape_town
        notes = [it._replace(size=21) for it in printed[place].lines if it.ribbon and has_note]
        if steals_at(view, place):
            notes = [Line(text(language, "picture-steals"), Face.SANS, 30, WHITE, NAVY)]
        name = board.name(place, language)
        wordings = _wordings(Line(name, Face.SANS, size, ink), notes, plate)
        if label := placer.place(place, wordings, layout.radii[place] + POINTER, needed=True):
            labels[place] = label
    return labels


def flags(
    view: PublicView,
    choices: Iterable[Destination],
    language: str,
    placer: LabelPlacer,
    size: float,
) -> dict[Spot, Label]:
    """A tag on each destination that takes the diamond from its carrier."""
    labels = {}
    for choice in (it for it in choices if it.steals):
        wordings = _wordings(Line(text(language, "picture-steals"), Face.SANS, size, WHITE), plate=NAVY)
        if label := placer.place(choice.spot, wordings, letter_radius(choice) + POINTER, needed=True):
            labels[choice.spot] = label
    return labels


def tag_stamps(view: PublicView, labels: Mapping[Spot, Label], zoom: float) -> list[Stamp]:
    """The tags, each with a pointer to its spot."""
    points = layout_of(view.edition).points
    return [stamp for spot, label in labels.items() for stamp in _pointing(label, points[spot], zoom)]


def printed_names(
    view: PublicView,
    spots: Sequence[Spot],
    language: str,
    placer: LabelPlacer,
    *,
    needed: bool = False,
    shun: Sequence[Box] = (),
) -> dict[Spot, Label]:
    """The printed labels of `spots`, moved where something is in the way or they would touch `shun`.

    One that finds no room is left out, unless they are `needed`.
    """
    radii = layout_of(view.edition).radii
    printed = labels_of(view.edition, language, prize_taken=view.prize_taken)
    placed = {
        it: printed[it]
        for it in spots
        if not printed[it].box.overlaps_any(shun) and placer.claim(printed[it])
    }
    for spot in (it for it in spots if it not in placed):
        wordings, gap = (Wording(printed[spot].lines),), max(radii[spot], LETTER_RADIUS) + 4
        if label := placer.place(spot, wordings, gap, needed=needed, shun=shun):
            placed[spot] = label
    return placed


def signposts(
    view: PublicView,
    choices: Iterable[Destination],
    named: Collection[Spot],
    language: str,
    placer: LabelPlacer,
) -> list[Label]:
    """For a destination on a dot, an arrow and the name of the next place, unless that is among `named`."""
    board, points, labels = view.edition.board, layout_of(view.edition).points, []
    ahead = [
        (*min(board.places_ahead(choice.path, view.way), key=lambda it: it[1]), choice)
        for choice in choices
        if choice.spot not in board.places
    ]
    named = set(named)
    # Of two destinations on the way to one place, the nearer gets the signpost.
    for place, _, choice in sorted(ahead, key=lambda it: (it[1], it[2].spot)):
        if place in named:
            continue
        named.add(place)
        arrow = round(_bearing(points[choice.spot], points[place]) / 45) % 8 * 45
        ink = DARK_RED if place in view.face_down else SEPIA
        wordings = _wordings(Line(board.name(place, language), Face.SANS, 19, ink, arrow=arrow))
        wordings += (wordings[-1]._replace(distance=16, penalty=2 * wordings[-1].penalty),)
        if label := placer.place(choice.spot, wordings, letter_radius(choice) + 3, needed=True):
            labels.append(label)
    return labels


def _wordings(name: Line, notes: Sequence[Line] = (), plate: Colour | None = None) -> tuple[Wording, ...]:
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


def _pointing(label: Label, target: Point, zoom: float) -> list[Stamp]:
    """The tag with a pointer. Its rim goes under the tag and its fill over, so that the two are one shape."""
    assert label.plate
    root = label.box.grown(-13).nearest(target)
    bearing = round(_bearing(root, target) / 10) * 10 % 360
    rim: Colour = INK if label.plate in (WHITE, GOLD) else WHITE
    return [
        _pointer(bearing, 5, zoom).at(root, rim),
        label.stamp(zoom),
        _pointer(bearing, 0, zoom).at(root, label.plate),
    ]


@kept_in(SPRITES)
def _pointer(bearing: int, rim: float, zoom: float) -> Sprite:
    pen = Pen.over(Box.square((0, 0), 40), zoom, "L")
    base = polar(9, bearing)
    corners = [polar(9, bearing - 90, base), polar(POINTER + 16, bearing), polar(9, bearing + 90, base)]
    pen.polygon(corners, WHITE)
    if rim:
        pen.outline(corners, rim, WHITE)
    return pen.sprite()
