"""The board in words, for `/where`, and the key to its signs. Nothing here is said by an emoji alone."""

from collections.abc import Iterator

from cogs.messages.text import TableText, listed, marker_key
from engine.rules.board import Way
from engine.rules.distances import markers_ahead, nearest_home
from engine.rules.legal import sails_without_die, sea_fare
from engine.rules.state import Player


def where(say: TableText, seat: int | None) -> str:
    """How things stand for a seat. An onlooker, who has none, gets the players and what is hidden."""
    view = say.view
    lines = [say("where-title", name=say.name(view.seat))]
    if seat is not None:
        home = nearest_home(say.edition.board, view.players[seat].spot)
        lines.append(_player(say, seat))
        if markers := list(_markers(say, view.players[seat])):
            lines += [say("where-markers"), *markers, ""]
        if home.steps:
            lines.append(say("where-home", distance=say.distance(home)))
    lines.append(say("where-players" if seat is None else "where-rivals"))
    lines += [*(f"- {_player(say, it)}" for it in range(len(view.players)) if it != seat), ""]
    hidden = [
        say(f"count-{marker_key(say.edition, marker)}", count=count)
        for marker, count in view.hidden.items()
        if count
    ]
    lines.append(
        say("where-hidden", markers=listed(say.language, hidden)) if hidden else say("where-none-hidden")
    )
    return "\n".join(lines)


def signs(say: TableText) -> str:
    """What the signs on the buttons and the icons in the picture mean."""
    gems = {str(gem): say.money(value) for gem, value in say.edition.gem_values.items()}
    return f"{say('signs', **gems)}\n{say('signs.map')}"


def _player(say: TableText, seat: int) -> str:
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


def _markers(say: TableText, player: Player) -> Iterator[str]:
    edition, face_down = say.edition, say.view.face_down
    board, spot = edition.board, player.spot
    if spot in face_down:
        yield say("where-marker-here", place=say.place(spot))
    found = [(it, way) for way in (Way.ROAD, Way.SEA) for it in markers_ahead(board, (spot,), way, face_down)]
    for marker, way in sorted(found):
        fare = _sea_fare(say, player) if way is Way.SEA else say("fare-free")
        yield say(
            "where-marker", place=say.place(marker.place), way=way, steps=say.steps(marker.steps), fare=fare
        )
    for place in board.neighbours[Way.AIR].get(spot, ()):
        if place in face_down and player.money >= edition.air_fare:
            yield say("where-flight", place=say.place(place), fare=say.money(edition.air_fare))


def _sea_fare(say: TableText, player: Player) -> str:
    edition = say.edition
    if fare := sea_fare(edition, player):
        return say.money(fare)
    if sails_without_die(edition, player):
        return say("fare-slow", steps=edition.free_voyage_steps)
    return say("fare-work" if edition.board.is_port(player.spot) and not player.has_passage else "fare-free")
