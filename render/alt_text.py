"""The picture in words, for those who can't see it."""

from collections.abc import Sequence

from engine.rules.board import Board, Path, Spot, Way
from engine.rules.state import Phase
from engine.rules.view import PublicView
from locales import money, text
from render.scenes.wording import check, marker_id, nameless

MAX_LENGTH = 1024
"""Discord's limit for the description of an attachment."""
MAX_NAME_LENGTH = 32


def describe(view: PublicView, names: Sequence[str], language: str) -> str:
    """Whose turn it is and where everyone stands, in at most 1024 characters.

    Raises `ValueError` for an unknown language or the wrong number of names.
    """
    check(view, names, language)
    names = [_spoken(name) or nameless(seat, language) for seat, name in enumerate(names)]
    sentences = [_opening(view, names, language)]
    for name, player in zip(names, view.players, strict=True):
        values = {
            "name": name,
            "where": whereabouts(view.edition.board, player.spot, language),
            "money": money(language, view.edition.currency, player.money),
            "carries": marker_id(view.edition, player.carries) if player.carries else "nothing",
        }
        sentences.append(text(language, "picture-alt-player", **values))
    sentences.append(text(language, "picture-alt-face-down", count=len(view.face_down)))
    return " ".join(sentences)[:MAX_LENGTH]


def whereabouts(board: Board, spot: Spot, language: str) -> str:
    """Where a spot is, as a phrase: "at Cairo", or "on the road between Sahara (2 steps) and Darfur".

    The two places lie in different directions from the spot, and the nearer one comes first.
    """
    if spot in board.places:
        return text(language, "picture-alt-place", place=board.name(spot, language))
    way = Way.SEA if board.is_at_sea(spot) else Way.ROAD
    directions = sorted(_places_beyond(board, (spot, it), way) for it in board.neighbours[way][spot])
    steps, nearest = directions[0][0]
    _, other = min(it for places in directions[1:] for it in places if it[1] != nearest)
    return text(
        language,
        f"picture-alt-{way}",
        steps=steps,
        place=board.name(nearest, language),
        other=board.name(other, language),
    )


def _places_beyond(board: Board, first_step: Path, way: Way) -> list[tuple[int, Spot]]:
    """The steps to each of the first places in one direction, nearest first."""
    if first_step[-1] in board.places:
        return [(1, first_step[-1])]
    return sorted((steps + 1, place) for place, steps in board.places_ahead(first_step, way))


def _spoken(name: str) -> str:
    name = "".join(filter(str.isprintable, " ".join(name.split()))).strip()
    return name if len(name) <= MAX_NAME_LENGTH else name[: MAX_NAME_LENGTH - 1] + "…"


def _opening(view: PublicView, names: Sequence[str], language: str) -> str:
    if view.winner is not None:
        return text(language, "picture-alt-won", name=names[view.winner])
    if view.phase is Phase.OVER:
        return text(language, "picture-alt-abandoned")
    return text(language, "picture-alt-turn", name=names[view.seat])
