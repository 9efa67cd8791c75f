"""The picture in words, for those who can't see it."""

from collections.abc import Sequence

from engine.computer.travel import way_home
from engine.rules.board import Board, Path, Spot, Way
from engine.rules.editions import Marker
from engine.rules.events import Stole, Turned
from engine.rules.state import Phase
from engine.rules.view import PublicView
from locales import money, text
from render import wording
from render.pieces.recent import card_event

MAX_LENGTH = 1024
"""Discord's limit for the description of an attachment."""
MAX_NAME_LENGTH = 32


def describe(view: PublicView, names: Sequence[str], language: str) -> str:
    """Whose turn it is, what the card shows, how the race stands and where everyone is.

    It has at most 1024 characters: where all of it doesn't fit, the last sentences are left out.
    Raises `ValueError` for an unknown language or the wrong number of names.
    """
    wording.check(view, names, language)
    names = [_spoken(name) or wording.nameless(seat, language) for seat, name in enumerate(names)]
    sentences = [_opening(view, names, language), *_card(view, names, language)]
    sentences += [*wording.compass_reading(view, language), _hidden(view, language)]
    # Those who can win matter most, and then the player on turn.
    seats = sorted(range(len(names)), key=lambda it: (not view.players[it].carries, it != view.seat))
    sentences += [_player(view, seat, names[seat], language) for seat in seats]
    sentences += wording.places_to_search(view, language)
    while len(" ".join(sentences)) > MAX_LENGTH:
        sentences.pop()
    return " ".join(sentences)


def whereabouts(board: Board, spot: Spot, language: str) -> str:
    """Where a spot is, as a phrase: "at Cairo", or "on the road between Sahara (2 steps) and Darfur".

    The two places lie in different directions from the spot, and the nearer one comes first.
    """
    if spot in board.places:
        return text(language, "picture-alt-place", id=spot, place=board.name(spot, language))
    way = Way.SEA if board.is_at_sea(spot) else Way.ROAD
    directions = sorted(_places_beyond(board, (spot, it), way) for it in board.neighbours[way][spot])
    steps, nearest = directions[0][0]
    _, other = min(it for places in directions[1:] for it in places if it[1] != nearest)
    names = {"place": board.name(nearest, language), "other": board.name(other, language)}
    return text(language, f"picture-alt-{way}", steps=steps, **names)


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
    if view.phase is Phase.ARRIVED:
        where = whereabouts(view.edition.board, view.player.spot, language)
        return text(language, "picture-alt-offer", name=names[view.seat], where=where)
    return text(language, "picture-alt-turn", name=names[view.seat])


def _card(view: PublicView, names: Sequence[str], language: str) -> list[str]:
    """The sentence for the card, unless that is a win, which the opening has told."""
    match event := card_event(view):
        case Stole():
            return [text(language, "picture-alt-stole", name=names[event.seat], victim=names[event.victim])]
        case Turned():
            where = whereabouts(view.edition.board, event.place, language)
            marker = wording.turned_id(view.edition, event)
            return [text(language, "picture-alt-turned", name=names[event.seat], where=where, marker=marker)]
    return []


def _hidden(view: PublicView, language: str) -> str:
    face_down = text(language, "picture-alt-face-down", count=len(view.face_down))
    if not wording.race_is_on(view):
        return face_down
    visas = text(language, f"picture-alt-{view.edition.visa_name}s", count=view.hidden[Marker.VISA])
    return f"{text(language, 'picture-alt-race')} {face_down} {visas}"


def _player(view: PublicView, seat: int, name: str, language: str) -> str:
    edition, player = view.edition, view.players[seat]
    where = whereabouts(edition.board, player.spot, language)
    cash = money(language, edition.currency, player.money)
    carries = wording.marker_id(edition, player.carries) if player.carries else "nothing"
    sentence = text(language, "picture-alt-player", name=name, where=where, money=cash, carries=carries)
    if player.carries and wording.race_is_on(view):
        way = way_home(view, seat)
        turns, home = wording.whole_turns(way.turns), edition.board.name(way.to, language)
        sentence += " " + text(language, "picture-alt-home", turns=turns, home=home)
    return sentence
