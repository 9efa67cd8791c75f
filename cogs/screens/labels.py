"""The words that say where a move leads, in several lengths."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.screens.text import GameText
from cogs.transport.message import primary_if
from engine.computer.destinations import Destination
from engine.computer.guide import is_guided
from engine.computer.journeys import Journey
from engine.rules.actions import Verb
from engine.rules.arrival import prize_at
from engine.rules.board import Spot, Way
from engine.rules.goals import Aim, gives_new_arrow, goals_of
from engine.rules.house_rules import HouseRule
from engine.rules.legal import sails_without_die, sea_fare


class Wording(NamedTuple):
    """The ways to label one move, the longest first. A `warning` goes first, where a phone won't cut it."""

    lengths: Sequence[str]
    style: ButtonStyle = ButtonStyle.primary
    warning: str = ""
    note: str = ""
    """What no label has room for, to be said above the buttons."""
    emoji: str | None = None
    """In place of that of its first action."""


def of_heading(say: GameText, journey: Journey) -> Wording:
    """As in "Suakin ❓ 4 steps · 1000 kr". Every length of it has the fare."""
    if is_guided(say.view) and say.view.player.carries:
        note = say("choice-run-home.note")
        return Wording([say("choice-run-home")], ButtonStyle.success, note=note, emoji="🏠")
    first, *later = journey.legs
    goal, fare = _goal(say, journey.to), say.money(journey.fare) if journey.fare else ""
    ships = [it for it in later if it.way is Way.SEA]
    works_later = any(it.verb is Verb.WORK for it in ships)
    walks_to_ship = bool(ships) and first.way is Way.ROAD
    sign = "⚓" if works_later else "⛵" if walks_to_ship else ""
    cost, way = f"{sign} {fare}".strip(), f"{goal} {say.steps_of(journey)}"
    lengths = [f"{way} · {cost}", f"{way} {sign}{fare}", f"{goal} · {cost}"] if cost else [way]
    lengths.append(f"{goal} {sign}{fare}".strip())
    notes = [f"⚓ {say('choice-work.later')}"] if works_later else []
    if walks_to_ship and _is_home(say, journey.to) and HouseRule.EXACT_THROW in say.view.house_rules:
        notes.append(f"⛵ {say('choice-exact', goal=goal, port=say.place(ships[-1].start))}")
    if first.verb is Verb.WORK:
        notes.append(f"⚓ {say('choice-work')}")
    elif first.verb is Verb.SAIL and sails_without_die(say.edition, say.view.player):
        notes.append(f"⛵ {say('choice-sail-slowly', steps=say.edition.free_voyage_steps)}")
    if first.way is Way.SEA and later:
        notes.append(f"⛵ {say('choice-via', goal=goal, port=say.to_place(first.to))}")
    if journey.to not in goals_of(say.view, say.view.seat).spots:
        notes.append(f"✈️ {say('choice-to-airport', place=say.to_place(journey.to))}")
    warning = _passage_warning(say) if first.way is Way.ROAD else ""
    return Wording(lengths, warning=warning, note="\n".join(notes))


def of_destination(say: GameText, to: Destination, *, is_alike: bool = False) -> Wording:
    """A throw's destination. One that `is_alike` another is told by the place nearest to it."""
    name, onward = say.place(to.place), to.onward
    if to.wins:
        lengths = [say("choice-win", place=name)]
    elif not to.steps_left:
        lengths = [f"{name}{_signs(say, to)}", name]
        if onward and onward.legs and not to.is_sought:
            stage = onward.grounded
            then = f"{_goal(say, stage.to)} {say.steps_of(stage)}" if stage.legs else "✈️"
            lengths.insert(0, say("choice-then", place=lengths[0], then=then))
    else:
        left = say("choice-left", steps=say.steps(to.steps_left))
        home = "🏠" if _is_home(say, to.place) else ""
        sign = _marker(say, to.place) if to.place in say.view.face_down else home
        gap = f" {sign}" if sign else ","
        towards = say("choice-towards", place=say.to_place(to.place), sign=gap, left=left)
        short = " ".join(filter(None, ["→", name, sign]))
        lengths = [towards, f"{short} {left}", f"{short} {say.steps(to.steps_left)}", short]
        if is_alike:
            near = say("choice-near", place=say.place(say.edition.board.nearest_place(to.spot)[1]))
            lengths = [f"{near}, {towards}", f"{near} {short}", near]
    return Wording(lengths, _style(to), _warning(say, to))


def of_flight(say: GameText, to: Destination, *, is_first: bool) -> Wording:
    """A flight's wording. Every length of it has the fare."""
    fare, name = say.money(say.edition.air_fare), say.place(to.place)
    fly, signs = say("choice-fly", place=say.to_place(to.place)), _signs(say, to)
    if to.wins:
        return Wording([f"🏆 {fly} ({fare})", f"🏆 {name} ({fare})"], ButtonStyle.success)
    lengths = [f"{fly}{signs} ({fare})", f"{name}{signs} ({fare})", f"{name} ({fare})"]
    is_explained = is_first and not to.steals
    note = f"✈️ {say('choice-to-airport.flight', place=say.to_place(to.place))}" if is_explained else ""
    return Wording(lengths, primary_if(is_first), _warning(say, to) or _passage_warning(say), note)


def of_verb(say: GameText, verb: Verb) -> Wording:
    """The wording of an action that names no spot."""
    edition, player = say.edition, say.view.player
    match verb:
        case Verb.WALK:
            way = say("choice-walk")
            aim, goals = goals_of(say.view, say.view.seat)
            note = say("choice-leave") if aim is not Aim.MARKER and player.spot in goals else ""
            lengths = [say("choice-throw-first", way=way), way]
            return Wording(lengths, warning=_passage_warning(say), note=note)
        case Verb.SAIL if sails_without_die(edition, player):
            slowly = say("choice-sail-slowly", steps=edition.free_voyage_steps)
            return Wording([slowly, say("choice-sail-free")])
        case Verb.SAIL:
            fare = sea_fare(edition, player)
            free = "choice-sail-on" if edition.board.is_at_sea(player.spot) else "choice-sail-free"
            way = say("choice-sail", fare=say.money(fare)) if fare else say(free)
            return Wording([say("choice-throw-first", way=way), way])
        case Verb.PAY:
            return Wording([say("choice-pay", price=say.money(edition.marker_price))], ButtonStyle.success)
        case Verb.TRY:
            return Wording([say("choice-try")], ButtonStyle.success)
        case Verb.PASS:
            return Wording([say("choice-pass")], ButtonStyle.secondary)
    return Wording([say(f"choice-{verb}")])


def _goal(say: GameText, spot: Spot) -> str:
    """What a journey leads to: a marker, a home, the diamond's carrier, or an airport on the way."""
    aim, goals = goals_of(say.view, say.view.seat)
    if spot not in goals:
        return f"{say.place(spot)} ✈️"
    if aim is Aim.CARRIER:
        return f"{say('choice-carrier')} 💎"
    if aim is Aim.HOME:
        return f"{say.place(spot)} 🏠"
    prize = " 🎁" if prize_at(say.edition, spot, prize_taken=say.view.prize_taken) else ""
    return f"{say.place(spot)} {_marker(say, spot)}{prize}"


def _marker(say: GameText, place: Spot) -> str:
    """The sign for a face-down marker. Alone, one that can't hide the diamond may be good for its arrow."""
    places = say.view.diamond_places if is_guided(say.view) else ()
    return "🧭" if place not in places and gives_new_arrow(say.view, place, places) else "❓"


def _is_home(say: GameText, place: Spot) -> bool:
    return say.view.player.carries is not None and place in say.edition.board.homes


def _signs(say: GameText, to: Destination) -> str:
    prize = f" 🎁 +{say.money(say.edition.cape_town_prize)}" if to.prize else ""
    return f" {_marker(say, to.spot)}{prize}" if to.face_down else prize


def _warning(say: GameText, to: Destination) -> str:
    ambush = say.edition.board.ambush_at(to.spot)
    warnings = [say(f"flag-{ambush}") if ambush else "", say("flag-steals") if to.steals else ""]
    return " ".join(filter(None, warnings))


def _passage_warning(say: GameText) -> str:
    return say("flag-loses-passage") if say.view.player.has_passage else ""


def _style(to: Destination) -> ButtonStyle:
    if to.wins or to.steals:
        return ButtonStyle.success
    if to.ambush:
        return ButtonStyle.danger
    return primary_if(to.is_sought or to.is_on_course)
