"""Moments of a game to draw, and ways to compare pictures."""

from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from engine import apply, new_game, public_view
from engine.rules.actions import Action, Verb
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.events import Threw, Turned
from engine.rules.house_rules import HouseRule
from engine.rules.state import Phase

NAMES = ["Ada", "Bo", "Cleo", "Dag", "Eino"]


def table(spots=("cairo", "tangier"), edition="swedish", **changes):
    """A new game with a pawn on each of `spots`, and the first player to move."""
    game = new_game(edition, ["cairo"] * len(spots), bytes(32))
    players = tuple(replace(player, spot=spot) for player, spot in zip(game.players, spots, strict=True))
    return replace(game, **{"players": players, "seat": 0, **changes})


def view_of(*args, **changes):
    return public_view(table(*args, **changes))


def throw(spot, steps, edition="swedish", way=Way.ROAD, rival="cairo"):
    events = (Threw(0, steps, Verb.WALK),)
    return view_of((spot, rival), edition, phase=Phase.MOVING, way=way, steps=steps, this_turn=events)


def with_player(view, seat, **changes):
    players = list(view.players)
    players[seat] = replace(players[seat], **changes)
    return replace(view, players=tuple(players))


def finding(marker, place="darfur", edition="swedish", *, race=False, **player):
    """The view after the first player has paid to turn `marker`. In a `race`, the second has the diamond."""
    game = _racing(table((place, "congo"), edition)) if race else table((place, "congo"), edition)
    return public_view(apply(dealt(with_player(game, 0, **player), marker, place), Action(Verb.PAY))[0])


def dealt(game, marker, place):
    """The game with `marker` face down at `place`."""
    face_down = dict(game.face_down)
    source = next(spot for spot, it in face_down.items() if it is marker)
    face_down[source], face_down[place] = face_down[place], marker
    return replace(game, face_down=face_down)


def before_a_theft(spot="darfur-suakin-2"):
    """The first player has thrown 2 at Darfur, and the second stands at `spot` with the diamond."""
    game = table(("darfur", spot), phase=Phase.MOVING, steps=2, house_rules=(HouseRule.STEALING,))
    return _racing(game)


def _racing(game):
    place = next(spot for spot, it in game.face_down.items() if it is Marker.DIAMOND)
    face_down = {spot: it for spot, it in game.face_down.items() if spot != place}
    game = replace(game, face_down=face_down, turned={place: Turned(1, place, Marker.DIAMOND)})
    return with_player(game, 1, carries=Marker.DIAMOND)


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
