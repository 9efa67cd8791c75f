"""What the picture and its alt text say about a game."""

from collections.abc import Sequence

from engine.rules.editions import Edition, Marker
from engine.rules.view import PublicView
from locales import LANGUAGES, text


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
