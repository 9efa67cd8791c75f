"""The usual framing: the whole map, with its title and panels."""

from collections.abc import Sequence

from engine.rules.view import PublicView
from locales import text
from render import pieces
from render.labels import labels_of
from render.ornaments import OCEANS, border, ocean_name, title
from render.panels import hidden_panel, players_panel, winner_ribbon
from render.pawns import halo
from render.sprites import Stamp
from render.standing import Stance
from render.trails import trails


def whole_map(
    view: PublicView,
    names: Sequence[str],
    language: str,
    stances: Sequence[Stance],
    zoom: float,
    focus: int | None,
) -> list[Stamp]:
    """All that goes on the sheet, from the bottom up. The seat in `focus` is highlighted."""
    labels = labels_of(view.edition, language, prize_taken=view.prize_taken)
    return [
        *(ocean_name(text(language, key), zoom).at(point) for key, point in OCEANS.items()),
        title(view.edition, language, zoom).at((0, 0)),
        *hidden_panel(view, language, zoom),
        *players_panel(view, names, language, zoom, focus),
        *winner_ribbon(view, names, language, zoom),
        *([] if focus is None else [halo(focus, zoom).at(stances[focus].point)]),
        *trails(view.edition, pieces.latest_moves(view), zoom),
        *pieces.marker_stamps(view, zoom),
        *(label.stamp(zoom) for label in labels.values()),
        *border(zoom),
        *pieces.pawn_stamps(view, stances, zoom),
    ]
