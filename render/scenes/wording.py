"""What the picture and its alt text say about a game."""

from collections.abc import Sequence

from engine.rules.editions import Edition, Marker
from engine.rules.view import PublicView
from locales import LANGUAGES, text
from render.canvas.fonts import legible


def check(view: PublicView, names: Sequence[str], language: str) -> None:
    """Raises `ValueError` for an unknown language, or unless there is one name per player."""
    if language not in LANGUAGES:
        raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    if isinstance(names, str):
        raise ValueError("names must be a list with one name per player, not one string")
    if len(names) != len(view.players):
        raise ValueError(f"{len(view.players)} players need {len(view.players)} names, not {len(names)}")


def marker_id(edition: Edition, marker: Marker) -> str:
    """The marker's id, but "horseshoe" in an edition whose visas show one."""
    return edition.visa_name if marker is Marker.VISA else marker.value


def nameless(seat: int, language: str) -> str:
    """What to call a player whose name can't be shown."""
    return text(language, "picture-player", number=seat + 1)


def printable(names: Sequence[str], language: str) -> list[str]:
    return [legible(name) or nameless(seat, language) for seat, name in enumerate(names)]


def state_of(view: PublicView, seat: int, language: str) -> str:
    """What is special about a player just now, if anything."""
    player = view.players[seat]
    if seat == view.winner:
        return text(language, "picture-winner")
    if player.held:
        return text(language, "picture-held")
    if player.turns_to_miss:
        return text(language, "picture-misses", turns=player.turns_to_miss)
    if player.has_passage or player.on_free_voyage:
        return text(language, "picture-passage")
    if view.edition.board.is_at_sea(player.spot):
        return text(language, "picture-at-sea")
    return ""
