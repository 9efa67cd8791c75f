"""The words that say where an action leads, in several lengths."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.screens.text import GameText
from engine.rules.actions import Verb
from engine.rules.board import Path, Way
from engine.rules.chance import DIE
from engine.rules.destinations import Destination
from engine.rules.distances import paths_by, ports_left, steps_between
from engine.rules.goals import Aim, goals_of
from engine.rules.legal import sails_without_die, sea_fare

_SIGNS = {Aim.MARKER: "❓", Aim.HOME: "🏠", Aim.CARRIER: "💎"}


class Wording(NamedTuple):
    """The ways to label one action, the longest first. A `warning` goes first, where a phone won't cut it."""

    whole: Sequence[str]
    partial: Sequence[str] = ()
    style: ButtonStyle = ButtonStyle.primary
    warning: str = ""
    note: str = ""
    """What to say above the buttons if no whole label fits. By default it is the longest of those."""
    needs_note: bool = False
    """Whether even a whole label leaves something out."""


def of_destination(say: GameText, to: Destination) -> Iterator[Wording]:
    """The best wording for a throw's destination, and then others in case another destination has that."""
    name, signs, aim = say.place(to.place), _signs(say, to), _aim(say)
    style, warning = _style(to), _warning(say, to)
    if to.wins:
        yield Wording([say("choice-win", place=name)], (), style)
    elif not to.steps_left:
        short = [f"{name}{' ❓' if to.face_down else ''}", name]
        if to.goal and to.goal.steps:
            onward, briefly = _onward(say, to)
            short = short if aim is Aim.MARKER else [f"{short[0]} {briefly}", f"{name} {briefly}", *short]
            yield Wording([f"{name}{signs} {it}" for it in (onward, briefly)], short, style, warning)
        else:
            yield Wording([f"{name}{signs}"], short, style, warning)
    else:
        if aim is Aim.MARKER or not to.goal or not to.goal.steps:
            sign, steps = " ❓" if aim is Aim.MARKER and to.goal else "", say.steps(to.steps_left)
            towards = say("choice-towards", place=say.to_place(to.place), sign=sign or ",", steps=steps)
            left = say("choice-left", steps=steps)
            whole = [towards, f"→ {name}{sign} {left}", f"→ {name}{sign} {steps}"]
            yield Wording(whole, [f"→{sign} {left}", f"→{sign} {steps}"], style, warning)
        else:
            yield Wording(_onward(say, to), (), style, warning)
        yield from (it._replace(style=style, warning=warning) for it in _by_neighbours(say, to))


def of_flight(say: GameText, to: Destination) -> Wording:
    """A flight's wording. Every length of it has the fare."""
    fare, name = say.money(say.edition.air_fare), say.place(to.place)
    fly, signs = say("choice-fly", place=say.to_place(to.place)), _signs(say, to)
    if to.wins:
        return Wording([f"🏆 {fly} ({fare})", f"🏆 {name} ({fare})"], style=ButtonStyle.success)
    onward = f" {_onward(say, to)[1]}" if to.goal and to.goal.steps else ""
    whole = [f"{it}{signs} ({fare}){onward}" for it in (fly, name)]
    partial = [f"{name}{' ❓' if to.face_down else ''} ({fare})", f"{name} ({fare})"]
    return Wording(whole, partial, ButtonStyle.secondary, _warning(say, to) or _passage_warning(say))


def of_verb(say: GameText, verb: Verb) -> Wording:
    """The wording of an action that names no spot."""
    match verb:
        case Verb.WALK:
            return _way(say, Way.ROAD, say("choice-walk"))._replace(warning=_passage_warning(say))
        case Verb.SAIL:
            return _way(say, Way.SEA, _sail(say))
        case Verb.WORK:
            return _way(say, Way.SEA, say("choice-work"))
        case Verb.PAY:
            price = say.money(say.edition.marker_price)
            return Wording([say("choice-pay", price=price)], style=ButtonStyle.success)
        case Verb.TRY:
            return Wording([say("choice-try")], style=ButtonStyle.success)
        case Verb.PASS:
            return Wording([say("choice-pass")], style=ButtonStyle.secondary)
    return Wording([say("choice-escape")])


def _onward(say: GameText, to: Destination) -> tuple[str, str]:
    """How far the player's goal is from a destination: with its name, and without."""
    assert to.goal
    aim, steps = _aim(say), say.steps(to.goal.steps)
    if aim is Aim.MARKER:
        return f"→ {say.place(to.goal.place)} ❓ {steps}", f"→ ❓ {steps}"
    briefly = f"{_SIGNS[aim]} {steps}"
    return f"🏠 {say.distance(to.goal)}" if aim is Aim.HOME else briefly, briefly


def _by_neighbours(say: GameText, to: Destination) -> Iterator[Wording]:
    """Wordings that tell a dot by a place near it, other than the one that it leads to."""
    board = say.edition.board
    others = [it for it in board.places if it != to.place or _aim(say) is not Aim.MARKER]
    for place in sorted(others, key=lambda it: (steps_between(board, to.spot, it), it)):
        name, near = say.place(place), say("choice-near", place=say.place(place))
        if to.goal and to.goal.steps:
            onward, briefly = _onward(say, to)
            yield Wording([f"{near} {onward}", f"{near} {briefly}"], [near, f"≈ {name}"])
        else:
            yield Wording([near], [f"≈ {name}"])


def _way(say: GameText, way: Way, bare: str) -> Wording:
    """A way of travel, with the nearest goal that it leads to. A ship with two lanes names both or none."""
    board, spot, aim = say.edition.board, say.view.player.spot, _aim(say)
    paths = paths_by(board, spot, way, goals_of(say.view, say.view.seat).spots)
    if not paths:
        return Wording([bare])
    # A further ship costs a fare and the rest of a throw, so a goal that needs none may be a little farther.
    first, *others = sorted(
        paths, key=lambda it: len(it) + len(DIE) * len(set(ports_left(board, it)) - {spot})
    )
    if way is Way.SEA:
        others = [it for it in others if _first_place(say, it) != _first_place(say, first)]
    else:
        others = [
            it for it in others if aim is Aim.MARKER and len(it) <= 1 + len(DIE) and not ports_left(board, it)
        ]
    leads = [_lead(say, it) for it in (first, *others[:1])]
    note = say(f"leads-{way}", leads=" · ".join(leads))
    if way is Way.SEA and others:
        return Wording(
            [f"{bare} → {' · '.join(leads)}"], [f"{bare} → {say('choice-two-ways')}", bare], note=note
        )
    briefly = f"{bare} → {_SIGNS[aim]} {say.steps(len(first) - 1)}"
    return Wording([f"{bare} → {leads[0]}"], [briefly, bare], note=note, needs_note=bool(others))


def _first_place(say: GameText, path: Path) -> str:
    return next((it for it in path[1:] if it in say.edition.board.places), path[-1])


def _lead(say: GameText, path: Path) -> str:
    """As in "Tunis ❓ 3 steps", with a ship if one has to be taken on the way."""
    board, aim = say.edition.board, _aim(say)
    name = "" if aim is Aim.CARRIER else f"{say.place(path[-1])} "
    ship = " ⛵" if set(ports_left(board, path)) - {path[0]} else ""
    return f"{name}{_SIGNS[aim]} {say.steps(len(path) - 1)}{ship}"


def _sail(say: GameText) -> str:
    edition, player = say.edition, say.view.player
    if edition.board.is_at_sea(player.spot):
        return say("choice-sail-on")
    if sails_without_die(edition, player):
        return say("choice-sail-slowly", steps=edition.free_voyage_steps)
    fare = sea_fare(edition, player)
    return say("choice-sail", fare=say.money(fare)) if fare else say("choice-sail-free")


def _aim(say: GameText) -> Aim:
    return goals_of(say.view, say.view.seat).aim


def _signs(say: GameText, to: Destination) -> str:
    prize = f" 🎁 +{say.money(say.edition.cape_town_prize)}" if to.prize else ""
    return f" ❓{prize}" if to.face_down else prize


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
    return ButtonStyle.primary if to.face_down and to.goal and not to.goal.steps else ButtonStyle.secondary
