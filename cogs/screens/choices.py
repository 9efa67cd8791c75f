"""The legal actions as buttons, and as a menu for those that get none."""

from typing import NamedTuple

from discord import SelectOption

from cogs.screens import labels
from cogs.screens.labels import Wording
from cogs.screens.text import GameText
from cogs.transport.message import Button, Menu, Row, length
from engine.rules.actions import Action, Verb
from engine.rules.board import Way
from engine.rules.destinations import SHOWN, destinations, reach
from engine.table.intents import throwing_actions

MAX_LABEL = 34
"""Discord's guideline. A phone cuts a longer label."""

_EMOJI = {Verb.WALK: "🥾", Verb.SAIL: "⛵", Verb.WORK: "⚓", Verb.FLY: "✈️", Verb.PAY: "💰"}


class Choice(NamedTuple):
    """One legal action as it is offered."""

    button: Button
    description: str
    """All that there is to say, for a menu, autocomplete and hints."""
    note: str
    """What the label had no room for, to be said above the buttons. Mostly empty."""


def choices(say: GameText) -> dict[Action, Choice]:
    """The legal actions, the best first."""
    view, offered = say.view, dict[Action, Choice]()
    if found := destinations(view):
        taken: set[str] = set()
        for to in found:
            action, letter = Action(Verb.MOVE, to.spot), f"{to.letter} · "
            for wording in labels.of_destination(say, to):
                choice = offered[action] = _fitted(say, action, wording, letter)
                words = {it.removeprefix(letter) for it in (choice.button.label, choice.description)}
                if words.isdisjoint(taken):
                    break
            taken |= words
        return offered
    flights = {it: reach(view, Way.AIR, (view.player.spot, it.to)) for it in view.legal_actions if it.to}
    order = sorted(flights, key=lambda it: flights[it].rank)
    wins = [it for it in order if flights[it].wins or flights[it].steals]
    for action in (*wins, *(it for it in view.legal_actions if not it.to), *order):
        wording = labels.of_flight(say, flights[action]) if action.to else labels.of_verb(say, action.verb)
        offered[action] = _fitted(say, action, wording)
    return offered


def notes_of(offered: dict[Action, Choice]) -> list[str]:
    """The lines that must stand above the buttons."""
    return [it.note for it in list(offered.values())[:SHOWN] if it.note]


def rows_of(say: GameText, offered: dict[Action, Choice]) -> list[Row]:
    """The best actions as buttons, with flights in a row of their own, and one menu for the rest."""
    actions = list(offered)
    buttons, rest = [offered[it].button for it in actions[:SHOWN]], [offered[it] for it in actions[SHOWN:]]
    first_flight = next((n for n, it in enumerate(actions) if n and it.verb is Verb.FLY), SHOWN)
    options = [SelectOption(label=it.description, value=str(it.button.custom_id)) for it in rest]
    prompt = say("choice-more.flights" if actions[-1].verb is Verb.FLY else "choice-more")
    return [buttons[:first_flight], buttons[first_flight:], Menu(say.menu_id(), prompt, options)]


def _fitted(say: GameText, action: Action, wording: Wording, letter: str = "") -> Choice:
    """The longest label that fits. One that throws the die shows one."""
    sign = _EMOJI.get(action.verb)
    emoji = "🎲" if action in throwing_actions(say.view) else sign
    warnings = [f"{wording.warning} ", f"{wording.warning.split()[0]} "] if wording.warning else [""]
    texts = [(warning, it) for warning in warnings for it in (*wording.whole, *wording.partial)]
    warning, text = next((it for it in texts if length(letter + "".join(it)) <= MAX_LABEL), texts[-1])
    description = letter + "".join(texts[0])
    note = "" if text in wording.whole and not wording.needs_note else wording.note or description
    button = Button(say.action_id(action), f"{letter}{warning}{text}", wording.style, emoji)
    return Choice(button, description, f"{sign} {note}" if sign and note else note)
