"""Moments of a game to draw, and ways to compare pictures."""

from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from engine import new_game, public_view
from engine.rules.actions import Verb
from engine.rules.board import Way
from engine.rules.events import Threw
from engine.rules.state import Phase

NAMES = ["Ada", "Bo", "Cleo", "Dag", "Eino"]


def table(spots=("cairo", "tangier"), edition="swedish", **changes):
    """A new game with a pawn on each of `spots`, and the first player to move."""
    game = new_game(edition, ["cairo"] * len(spots), bytes(32))
    players = tuple(replace(player, spot=spot) for player, spot in zip(game.players, spots, strict=True))
    return replace(game, **{"players": players, "seat": 0, **changes})


def view_of(*args, **changes):
    return public_view(table(*args, **changes))


def throw(spot, steps, edition="swedish", way=Way.ROAD):
    events = (Threw(0, steps, Verb.WALK),)
    return view_of((spot, "cairo"), edition, phase=Phase.MOVING, way=way, steps=steps, this_turn=events)


def with_player(view, seat, **changes):
    players = list(view.players)
    players[seat] = replace(players[seat], **changes)
    return replace(view, players=tuple(players))


def every_throw(edition):
    for way in (Way.ROAD, Way.SEA):
        for spot in edition.board.neighbours[way]:
            for steps in range(1, 7):
                yield spot, way, steps


def opened(picture):
    return Image.open(BytesIO(picture))


def difference(one, other):
    """How much two images differ on average, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other.convert("RGB")).convert("L")).mean[
        0
    ]


def around(image, point, radius=24):
    return image.crop((point[0] - radius, point[1] - radius, point[0] + radius, point[1] + radius))
