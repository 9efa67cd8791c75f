"""What the picture and its alt text say about a game."""

from collections.abc import Hashable, Sequence

from msgspec.structs import astuple

from engine.computer.travel import way_home
from engine.rules.board import Way
from engine.rules.editions import Edition, Marker
from engine.rules.events import Turned
from engine.rules.reveals import Reveal
from engine.rules.state import Phase
from engine.rules.view import PublicView
from locales import LANGUAGES, money, text

EMOJI = ("🟦", "🔶", "🟢", "💜", "⭐")
"""By the pawn's number. Each has the shape and colour of that pawn."""


def check(view: PublicView, names: Sequence[str], language: str) -> None:
    """Raises `ValueError` for an unknown language, or unless there is one name per player."""
    if language not in LANGUAGES:
        raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    if isinstance(names, str):
        raise ValueError("names must be a list with one name per player, not one string")
    if len(names) != len(view.players):
        raise ValueError(f"{len(view.players)} players need {len(view.players)} names, not {len(names)}")


def marker_id(edition: Edition, marker: Marker) -> str:
    """How the catalogues spell a marker: its id, but "horseshoe" in an edition whose visas show one."""
    return edition.visa_name if marker is Marker.VISA else marker.value


def turned_id(edition: Edition, turned: Turned) -> str:
    """The same for a marker that has been turned, with "early-" before a visa that doesn't count."""
    return ("early-" if turned.void else "") + marker_id(edition, turned.marker)


def meaning(edition: Edition, turned: Turned, language: str, *, starts_a_run: bool) -> str:
    """What a marker means for the player who turned it, in a few words."""
    if turned.gain:
        return ("+" if turned.gain > 0 else "−") + money(language, edition.currency, abs(turned.gain))
    if turned.marker is Marker.DIAMOND or starts_a_run:
        return text(language, "picture-card-hurry")
    if turned.marker is Marker.VISA:
        return text(language, "picture-card-early" if turned.void else "picture-card-spare")
    if turned.marker is Marker.ROBBER:  # The player had no money, or has a head start.
        return text(language, "picture-card-nothing-taken")
    if turned.place == edition.slave_coast:
        return text(language, "picture-card-delayed", turns=edition.slave_coast_turns)
    return text(language, "picture-card-nothing")


def look_of(edition: Edition, reveal: Reveal) -> Hashable:
    """Equal for two finds that have the same picture."""
    if not isinstance(it := reveal.outcome, Turned):
        return "theft"
    compass = reveal.pointed and astuple(reveal.pointed)[1:]
    return it.marker, it.gain, it.void, reveal.is_spare, compass, it.place == edition.slave_coast


def is_narrowed(view: PublicView) -> bool:
    """Whether the diamond is hidden, and a house rule has ruled out some of the face-down places."""
    return 0 < len(view.diamond_places) < len(view.face_down)


def compass_reading(view: PublicView, language: str, key: str = "compass-stands") -> list[str]:
    """The latest arrow, where it stands and what it has left, while the diamond is hidden."""
    if view.diamond_found or not view.arrows:
        return []
    *_, (place, arrow) = view.arrows.items()
    where = text(language, "picture-alt-place", id=place, place=view.edition.board.name(place, language))
    return [text(language, key, arrow=arrow, where=where, count=len(view.diamond_places))]


def places_to_search(view: PublicView, language: str) -> list[str]:
    """Where the diamond can still be, in words, if that is not just any face-down place."""
    names = sorted(view.edition.board.name(it, language) for it in view.diamond_places)
    return [text(language, "picture-alt-places", places=", ".join(names))] if is_narrowed(view) else []


def nameless(seat: int, language: str) -> str:
    """What to call a player whose name can't be shown."""
    return text(language, "picture-player", number=seat + 1)


def race_is_on(view: PublicView) -> bool:
    """Whether the diamond is found and the game goes on."""
    return view.diamond_found and view.phase is not Phase.OVER


def whole_turns(expected: float) -> int:
    """Expected turns as they are told. Only someone who is there already has none."""
    return max(round(expected), int(expected > 0))


def turns_home(view: PublicView, seat: int) -> int:
    """About how many turns a player is from home."""
    return whole_turns(way_home(view, seat).turns)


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


def route_in_words(view: PublicView, language: str) -> str:
    """The places that a route stops at, with a sign for each flight and where the diamond was."""
    board, last, stops = view.edition.board, None, list[str]()
    start = view.route[0].path[0] if view.route else view.player.spot
    for spot, way in [(start, None), *((it.path[-1], it.way) for it in view.route)]:
        if spot in board.places and spot != last:
            has_diamond = spot in view.turned and view.turned[spot].marker is Marker.DIAMOND
            has_diamond = has_diamond and not any("💎" in it for it in stops)
            stops.append(f"{'✈️ ' * (way is Way.AIR)}{board.name(spot, language)}{' 💎' * has_diamond}")
            last = spot
    return " → ".join(stops)
