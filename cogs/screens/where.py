"""The board in words, for `/where`, and the key to its signs. Nothing here is said by an emoji alone."""

from collections.abc import Iterator

from cogs.screens.text import GameText, listed, marker_key
from engine.rules.board import Path, Way
from engine.rules.distances import nearest_home, paths_by, ports_left, ways_along
from engine.rules.goals import Aim, goals_of
from engine.rules.state import Player
from render.wording import compass_reading, is_narrowed, places_to_search


def where(say: GameText, seat: int | None) -> str:
    """How things stand for a seat. An onlooker, who has none, gets the players and what is hidden."""
    view = say.view
    lines = [say("where-title", name=say.name(view.seat))]
    if seat is not None:
        home = nearest_home(say.edition.board, view.players[seat].spot)
        lines.append(_player(say, seat))
        aim = goals_of(view, seat).aim
        if ways := list(_ways(say, seat)):
            heading = "diamond" if aim is Aim.MARKER and is_narrowed(view) else aim
            lines += [say(f"where-goals.{heading}"), *ways, ""]
        if home.steps and aim is Aim.MARKER:
            lines.append(say("where-home", distance=say.distance(home)))
    if others := [f"- {_player(say, it)}" for it in range(len(view.players)) if it != seat]:
        lines += [say("where-players" if seat is None else "where-rivals"), *others, ""]
    lines += [*compass_reading(view, say.language), *places_to_search(view, say.language)]
    hidden = [
        say(f"count-{marker_key(say.edition, marker)}", count=count)
        for marker, count in view.hidden.items()
        if count
    ]
    lines.append(
        say("where-hidden", markers=listed(say.language, hidden)) if hidden else say("where-none-hidden")
    )
    return "\n".join(lines)


def signs(say: GameText) -> str:
    """What the signs on the buttons and the icons in the picture mean."""
    gems = {str(gem): say.money(value) for gem, value in say.edition.gem_values.items()}
    lines = [say("signs", **gems), say("signs.map")]
    return "\n".join([*lines, *compass_signs(say)])


def compass_signs(say: GameText) -> list[str]:
    """The key to what `compass` and `far_diamond` put on the map, while it is there."""
    shown = {"signs.arrow": say.view.arrows, "signs.shining": is_narrowed(say.view)}
    return [say(key) for key, is_shown in shown.items() if is_shown]


def _player(say: GameText, seat: int) -> str:
    player = say.view.players[seat]
    facts = [
        say(
            "where-player",
            name=say.name(seat),
            where=say.whereabouts(player.spot),
            money=say.money(player.money),
        )
    ]
    if player.carries:
        home = say.distance(nearest_home(say.edition.board, player.spot))
        facts.append(say("where-carries", carries=marker_key(say.edition, player.carries), distance=home))
    if player.held:
        facts.append(say("where-held"))
    if player.turns_to_miss:
        facts.append(say("where-misses", turns=player.turns_to_miss))
    if player.has_passage:
        facts.append(say("where-passage"))
    return " ".join(facts)


def _ways(say: GameText, seat: int) -> Iterator[str]:
    """The nearest goals by each way that leaves the player's spot."""
    edition, player, (aim, goals) = say.edition, say.view.players[seat], goals_of(say.view, seat)
    board, spot = edition.board, player.spot
    if aim is Aim.MARKER and spot in (say.view.diamond_places or say.view.face_down):
        yield say("where-marker-here", place=say.place(spot))
    paths = [it for way in (Way.ROAD, Way.SEA) for it in paths_by(board, spot, way, goals)[:2]]
    for path in sorted(paths, key=lambda it: (len(it), it[-1])):
        way, *others = set(ways_along(board, path))
        yield say(
            "where-marker",
            place=say.place(path[-1]) if path[-1] in board.places else say.whereabouts(path[-1]),
            way="both" if others else way,
            steps=say.steps(len(path) - 1),
            fare=_fares(say, player, path),
        )
    for place in board.neighbours[Way.AIR].get(spot, ()):
        if place in goals and player.money >= edition.air_fare:
            yield say("where-flight", place=say.place(place), fare=say.money(edition.air_fare))


def _fares(say: GameText, player: Player, path: Path) -> str:
    edition, ports = say.edition, ports_left(say.edition.board, path)
    if player.has_passage and player.spot in ports:
        ports.remove(player.spot)
    fares = len(ports) * edition.sea_fare
    if not fares or player.money >= edition.sea_fare:
        return say.money(fares) if fares else say("fare-free")
    return (
        say("fare-slow", steps=edition.free_voyage_steps) if edition.free_voyage_steps else say("fare-work")
    )
