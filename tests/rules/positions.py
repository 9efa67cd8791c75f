"""Positions set up by hand, and a die that shows what the test asks for."""

from itertools import count

import pytest
from msgspec.structs import replace

from engine import apply, legal_actions, new_game
from engine.rules import chance
from engine.rules.actions import Action
from engine.rules.editions import Marker
from engine.rules.events import Turned
from engine.rules.state import Player

SECRET = bytes(range(32))

in_both_editions = pytest.mark.parametrize("edition", ["swedish", "finnish"])


def position(spot, *, edition="swedish", marker=None, rivals=("cairo",), house_rules=(), **player):
    """A game in which seat 0 begins a turn on `spot`, where `marker` lies if one is given.

    A rival is a `Player` or just a spot. Unless told otherwise, everyone has the starting money.
    """
    game = new_game(edition, ["cairo"] * (1 + len(rivals)), SECRET, house_rules)
    money = game.edition.start_money
    others = [Player(rival, money) if isinstance(rival, str) else rival for rival in rivals]
    game = replace(game, seat=0, players=(Player(spot, **{"money": money} | player), *others))
    return with_marker(game, spot, marker) if marker else game


def with_marker(game, place, marker):
    """The game with `marker` face down at `place`. Two markers swap places, so none is lost."""
    source = next(spot for spot, kind in game.face_down.items() if kind == marker)
    return replace(game, face_down={**game.face_down, source: game.face_down[place], place: Marker(marker)})


def with_turned(game, *places):
    """The game after somebody turned the markers at `places`, with no effect on anyone."""
    turned = {it: Turned(1, it, game.face_down[it], void=game.face_down[it] == "visa") for it in places}
    return replace(
        game,
        face_down={spot: kind for spot, kind in game.face_down.items() if spot not in places},
        turned={**game.turned, **turned},
    )


def with_only(game, **markers):
    """The game with these markers still face down, by place, and all the others turned."""
    spare = list(game.face_down.values())
    for marker in markers.values():
        spare.remove(marker)
    others = [place for place in game.face_down if place not in markers]
    dealt = dict(zip(others, spare, strict=True)) | {place: Marker(kind) for place, kind in markers.items()}
    return with_turned(replace(game, face_down=dealt), *others)


def with_diamond_found(game):
    return with_turned(game, next(spot for spot, kind in game.face_down.items() if kind == "diamond"))


def play(game, *actions, die=None):
    """The game after the actions, spelt as in records. The first throw shows `die`."""
    if die:
        skipped = next(n for n in count(game.throws) if chance.throw(game.secret, n + 1) == die)
        game = replace(game, throws=skipped)
    for action in actions:
        game, _ = apply(game, Action.parse(action))
    return game


def rival_walks(game):
    """The game after the rival on turn has taken one step along a road, and left any marker alone."""
    assert game.seat != 0
    game = play(game, "walk", die=1)
    game = play(game, min(choices(game)))
    return play(game, "pass") if "pass" in choices(game) else game


def choices(game):
    return {str(action) for action in legal_actions(game)}


def reachable(game):
    """The spots that the pawn may move to."""
    return {action.to for action in legal_actions(game)}
