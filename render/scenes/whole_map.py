"""The usual framing: the whole map, with its title and panels."""

from collections.abc import Sequence
from functools import cache

from engine.rules.editions import Edition
from engine.rules.view import PublicView
from locales import text
from render.canvas.sprites import Stamp
from render.map.labels import labels_of
from render.map.ornaments import OCEANS, border, ocean_name, title
from render.pieces import stamps
from render.pieces.pawns import halo
from render.pieces.placement import Position
from render.pieces.trails import trails
from render.scenes.panels import hidden_panel, players_panel, winner_ribbon


def whole_map(
    view: PublicView,
    names: Sequence[str],
    language: str,
    positions: Sequence[Position],
    zoom: float,
    focus: int | None,
) -> list[Stamp]:
    """All that goes on the sheet, from the bottom up. The seat in `focus` is highlighted."""
    return [
        *beneath_trails(view, names, language, zoom, focus),
        *([] if focus is None else [halo(focus, zoom).at(positions[focus].point)]),
        *trails(view.edition, stamps.latest_moves(view), zoom),
        *above_trails(view, language, zoom),
        *stamps.pawn_stamps(view, positions, zoom),
    ]


def beneath_trails(
    view: PublicView, names: Sequence[str], language: str, zoom: float, focus: int | None
) -> list[Stamp]:
    return [
        *(ocean_name(text(language, key), zoom).at(point) for key, point in OCEANS.items()),
        title(view.edition, language, zoom).at((0, 0)),
        *hidden_panel(view, language, zoom),
        *players_panel(view, names, language, zoom, focus),
        *winner_ribbon(view, names, language, zoom),
    ]


def above_trails(view: PublicView, language: str, zoom: float) -> list[Stamp]:
    return [
        *stamps.marker_stamps(view, zoom),
        *_place_names(view.edition, language, view.prize_taken, zoom),
        *border(zoom),
    ]


@cache
def _place_names(edition: Edition, language: str, prize_taken: bool, zoom: float) -> list[Stamp]:
    """Kept as a whole, since every picture and every frame of a replay has them all."""
    return [label.stamp(zoom) for label in labels_of(edition, language, prize_taken=prize_taken).values()]
