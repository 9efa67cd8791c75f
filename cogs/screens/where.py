"""The board in words, for `/where`, and the key to its signs. Nothing here is said by an emoji alone."""

from collections.abc import Iterator
from itertools import islice

from cogs.screens.text import GameText, listed
from engine.computer.guide import is_guided
from engine.computer.headings import headings
from engine.computer.journeys import Journey
from engine.computer.travel import first_to_each, journeys_of, way_home
from engine.rules.actions import Verb
from engine.rules.board import Way
from engine.rules.goals import Aim, goals_of
from render.wording import compass_reading, is_narrowed, marker_id, places_to_search

_NAMED = 3
"""How many of the quickest goals are named, with flights and without."""


def where(say: GameText, seat: int | None) -> str:
    """How things stand for a seat. An onlooker, who has none, gets the players and what is hidden."""
    view = say.view
    lines = [say("where-title", name=say.name(view.seat))]
    if seat is not None:
        lines.append(_player(say, seat))
        aim = goals_of(view, seat).aim
        if ways := list(_ways(say, seat)):
            heading = ("useful" if is_guided(view) else "diamond") if is_narrowed(view) else aim
            lines += [say(f"where-goals.{heading}"), *ways, ""]
        if aim is Aim.MARKER and (home := way_home(view, seat)).turns:
            lines.append(say("where-home", distance=say.distance(home)))
    if others := [f"- {_player(say, it)}" for it in range(len(view.players)) if it != seat]:
        lines += [say("where-players" if seat is None else "where-rivals"), *others, ""]
    lines += [*compass_reading(view, say.language), *places_to_search(view, say.language)]
    counts = {marker_id(say.edition, marker): count for marker, count in view.hidden.items() if count}
    hidden = listed(say.language, [say(f"count-{name}", count=count) for name, count in counts.items()])
    lines.append(say("where-hidden", markers=hidden) if counts else say("where-none-hidden"))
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
    spot, money = say.whereabouts(player.spot), say.money(player.money)
    facts = [say("where-player", name=say.name(seat), where=spot, money=money)]
    if player.carries:
        home = say.distance(way_home(say.view, seat))
        facts.append(say("where-carries", carries=marker_id(say.edition, player.carries), distance=home))
    if player.held:
        facts.append(say("where-held"))
    if player.turns_to_miss:
        facts.append(say("where-misses", turns=player.turns_to_miss))
    if player.has_passage:
        facts.append(say("where-passage"))
    return " ".join(facts)


def _ways(say: GameText, seat: int) -> Iterator[str]:
    """The quickest ways to the seat's goals: by any means, without flying, and for a runner for free."""
    view, (aim, goals) = say.view, goals_of(say.view, seat)
    spot = view.players[seat].spot
    if aim is Aim.MARKER and spot in goals:
        yield say("where-marker-here", place=say.place(spot))
    goals = tuple(it for it in goals if it != spot or aim is Aim.HOME)
    found = [
        *islice(first_to_each(journeys_of(view, seat, goals)), _NAMED if aim is Aim.MARKER else 1),
        *islice(first_to_each(journeys_of(view, seat, goals, flies=False)), _NAMED),
        *islice(journeys_of(view, seat, goals, max_fare=0), 0 if aim is Aim.MARKER else 1),
        *(it for it in (headings(view)[0] if seat == view.seat else ()) if it.to in goals),
    ]
    yield from dict.fromkeys(_way(say, it) for it in sorted(found, key=lambda it: it.turns))


def _way(say: GameText, journey: Journey) -> str:
    edition, ways = say.edition, {it.way for it in journey.legs}
    fare = say.money(journey.fare) if journey.fare else say("fare-free")
    if any(it.verb is Verb.WORK for it in journey.legs):
        fare = say("fare-work.too", fare=fare) if journey.fare else say("fare-work")
    place = say.place(journey.to) if journey.to in edition.board.places else say.whereabouts(journey.to)
    way = ways.pop() if len(ways) == 1 else "mixed" if Way.AIR in ways else "both"
    steps, turns = say.steps_of(journey), say.turns(journey.turns)
    return say("where-way", place=place, way=way, steps=steps, turns=turns, fare=fare)
