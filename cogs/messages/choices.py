"""The legal actions as buttons that say where they lead."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.messages import custom_ids as ids
from cogs.messages.message import Button
from cogs.messages.text import TableText, length
from engine.rules.actions import Action, Verb
from engine.rules.board import Way
from engine.rules.destinations import Destination, destinations, reach
from engine.rules.distances import Distance, home_ahead, markers_ahead
from engine.rules.legal import sails_without_die, sea_fare

MAX_LABEL = 34
"""Discord's guideline. A phone cuts a longer label."""
_ONE_THROW = 6

_EMOJI = {
    Verb.WALK: "🥾",
    Verb.SAIL: "⛵",
    Verb.WORK: "⚓",
    Verb.FLY: "✈️",
    Verb.PAY: "💰",
    Verb.TRY: "🎲",
    Verb.ESCAPE: "🎲",
}


class Choice(NamedTuple):
    """One legal action as it is offered."""

    button: Button
    description: str
    """All that there is to say, for autocomplete and hints."""
    note: str
    """What the label had no room for, to be said above the buttons. Mostly empty."""


class _Wording(NamedTuple):
    """The ways to label one action, the longest first. A `warning` goes first, where a phone won't cut it."""

    whole: Sequence[str]
    partial: Sequence[str] = ()
    style: ButtonStyle = ButtonStyle.primary
    letter: str = ""
    warning: str = ""
    leads: Sequence[str] = ()
    """Where a way of travel leads. The whole labels name the first."""


def choices(say: TableText) -> dict[Action, Choice]:
    """The legal actions, in the order in which they are offered."""
    view = say.view
    if found := destinations(view):
        wordings = {Action(Verb.MOVE, it.spot): _destination(say, it) for it in found}
    else:
        flights = {it: reach(view, Way.AIR, (view.player.spot, it.to)) for it in view.legal_actions if it.to}
        order = sorted(flights, key=lambda it: flights[it].rank)
        wins = [it for it in order if flights[it].wins]
        wordings = {
            it: _flight(say, flights[it]) if it.to else _other(say, it.verb)
            for it in (*wins, *(it for it in view.legal_actions if not it.to), *order)
        }
    return {action: _fitted(say, action, wording) for action, wording in wordings.items()}


def rows_of(offered: dict[Action, Choice]) -> list[list[Button]]:
    """The buttons in rows: flights have their own, unless one of them comes first by winning."""
    buttons = [it.button for it in offered.values()]
    first_flight = next(
        (n for n, action in enumerate(offered) if n and action.verb is Verb.FLY), len(buttons)
    )
    return [buttons[:first_flight], buttons[first_flight:]]


def _fitted(say: TableText, action: Action, wording: _Wording) -> Choice:
    letter, emoji = wording.letter and f"{wording.letter} · ", _EMOJI.get(action.verb)
    warnings = [f"{wording.warning} ", f"{wording.warning.split()[0]} "] if wording.warning else [""]
    labels = [f"{letter}{warning}{it}" for warning in warnings for it in (*wording.whole, *wording.partial)]
    label = next((it for it in labels if length(it) <= MAX_LABEL), labels[-1])
    is_whole = labels.index(label) < len(wording.whole)
    leads = " · ".join(wording.leads[is_whole:])
    note = leads and say("leads-road" if action.verb is Verb.WALK else "leads-sea", leads=leads)
    if not is_whole and not note:
        note = labels[0]
    button = Button(ids.Act.of(say.table.id, say.view.step, action), label, wording.style, emoji)
    return Choice(button, labels[0], f"{emoji} {note}" if emoji and note else note)


def _destination(say: TableText, goal: Destination) -> _Wording:
    name, signs, ahead = say.place(goal.place), _signs(say, goal), goal.marker_ahead
    partial = []
    if goal.wins:
        whole = [say("choice-win", place=name)]
    elif goal.home:
        there = "" if goal.steps_left else f"{name}{signs} "
        whole = [f"{there}🏠 {say.distance(goal.home)}", f"{there}🏠 {say.steps(goal.home.steps)}"]
        short = f"{'❓ ' * goal.face_down}🏠 {say.steps(goal.home.steps)}"
        partial = [short] if goal.steps_left else [f"{name} {short}", short]
    elif goal.steps_left:
        sign, steps = " ❓" if ahead else "", say.steps(goal.steps_left)
        towards = say("choice-towards", place=say.to_place(goal.place), sign=sign or ",", steps=steps)
        whole = [towards, f"→ {name}{sign} {say('choice-left', steps=steps)}", f"→ {name}{sign} {steps}"]
        partial = [f"→{sign} {say('choice-left', steps=steps)}", f"→{sign} {steps}"]
    elif ahead:
        whole = [f"{name}{signs} → {_lead(say, ahead)}", f"{name}{signs} → ❓ {say.steps(ahead.steps)}"]
        partial = [name]
    else:
        whole, partial = [f"{name}{signs}"], [f"{name}{' ❓' * goal.face_down}", name]
    return _Wording(whole, partial, _style(goal), goal.letter, _warning(say, goal))


def _flight(say: TableText, goal: Destination) -> _Wording:
    fare, name = say.money(say.edition.air_fare), say.place(goal.place)
    fly, signs = say("choice-fly", place=say.to_place(goal.place)), _signs(say, goal)
    if goal.wins:
        return _Wording([f"🏆 {fly} ({fare})", f"🏆 {name} ({fare})"], style=ButtonStyle.success)
    onward = ""
    if goal.home:
        onward = f" 🏠 {say.steps(goal.home.steps)}"
    elif goal.marker_ahead:
        onward = f" → ❓ {say.steps(goal.marker_ahead.steps)}"
    whole = [f"{it}{signs} ({fare}){onward}" for it in (fly, name)]
    sign = " ❓" * goal.face_down
    partial = [f"{name}{sign}{onward}", f"{name}{sign} ({fare})", name]
    warning = _warning(say, goal) or _passage_warning(say)
    return _Wording(whole, partial, ButtonStyle.secondary, warning=warning)


def _other(say: TableText, verb: Verb) -> _Wording:
    match verb:
        case Verb.WALK:
            return _way(say, Way.ROAD, say("choice-walk"))._replace(warning=_passage_warning(say))
        case Verb.SAIL:
            return _way(say, Way.SEA, _sail(say))
        case Verb.WORK:
            return _way(say, Way.SEA, say("choice-work"))
        case Verb.PAY:
            return _Wording(
                [say("choice-pay", price=say.money(say.edition.marker_price))], (), ButtonStyle.success
            )
        case Verb.TRY:
            return _Wording([say("choice-try")], style=ButtonStyle.success)
        case Verb.PASS:
            return _Wording([say("choice-pass")], style=ButtonStyle.secondary)
    return _Wording([say("choice-escape")])


def _way(say: TableText, way: Way, bare: str) -> _Wording:
    """A way of travel, with the nearest markers that it leads to, or for a player who can win the home."""
    board, player = say.edition.board, say.view.player
    if player.carries:
        home = home_ahead(board, player.spot, way)
        leads = [f"{say.place(home.place)} 🏠 {say.steps(home.steps)}"]
    else:
        found = markers_ahead(board, (player.spot,), way, say.view.face_down)
        leads = [_lead(say, it) for n, it in enumerate(found) if n == 0 or it.steps <= _ONE_THROW]
    return _Wording([f"{bare} → {leads[0]}"], [bare], leads=leads) if leads else _Wording([bare])


def _sail(say: TableText) -> str:
    edition, player = say.edition, say.view.player
    if edition.board.is_at_sea(player.spot):
        return say("choice-sail-on")
    if sails_without_die(edition, player):
        return say("choice-sail-slowly", steps=edition.free_voyage_steps)
    fare = sea_fare(edition, player)
    return say("choice-sail", fare=say.money(fare)) if fare else say("choice-sail-free")


def _lead(say: TableText, marker: Distance) -> str:
    return f"{say.place(marker.place)} ❓ {say.steps(marker.steps)}"


def _signs(say: TableText, goal: Destination) -> str:
    prize = f" 🎁 +{say.money(say.edition.cape_town_prize)}"
    return " ❓" * goal.face_down + prize * goal.prize


def _warning(say: TableText, goal: Destination) -> str:
    ambush = say.edition.board.ambush_at(goal.spot)
    warnings = [say(f"flag-{ambush}") if ambush else "", say("flag-steals") * goal.steals]
    return " ".join(filter(None, warnings))


def _passage_warning(say: TableText) -> str:
    return say("flag-loses-passage") if say.view.player.has_passage else ""


def _style(goal: Destination) -> ButtonStyle:
    if goal.wins or goal.steals:
        return ButtonStyle.success
    if goal.ambush:
        return ButtonStyle.danger
    return ButtonStyle.primary if goal.face_down else ButtonStyle.secondary
