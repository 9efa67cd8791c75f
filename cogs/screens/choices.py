"""A turn's moves as buttons, and as a menu for those that get none."""

from typing import NamedTuple

from discord import SelectOption

from cogs.screens import labels
from cogs.screens.text import GameText
from cogs.transport.message import MAX_OPTIONS, Button, Menu, Row, length, option
from engine.computer.destinations import Destination
from engine.computer.headings import Move, offer
from engine.computer.journeys import Journey
from engine.rules.actions import Action, Verb
from engine.rules.state import Phase
from engine.table.intents import intent_of

MAX_LABEL = 34
"""Discord's guideline. A phone cuts a longer label."""
_EMOJI = {
    **dict.fromkeys((Verb.WALK, Verb.TRY, Verb.ESCAPE), "🎲"),
    **{Verb.SAIL: "⛵", Verb.WORK: "⚓", Verb.FLY: "✈️", Verb.PAY: "💰"},
}


class Choice(NamedTuple):
    """One move as it is offered."""

    move: Move
    button: Button
    description: str
    """All that there is to say, for a menu, autocomplete and hints."""
    note: str
    """What must be said above the button. Mostly empty."""
    in_menu: bool

    @property
    def action(self) -> Action:
        """What it begins with."""
        return self.move if isinstance(self.move, Action) else self.move.action


def choices(say: GameText) -> list[Choice]:
    """Every legal action and heading, the best first."""
    (buttons, menu), offered = offer(say.view), list[Choice]()
    for number, move in enumerate([*buttons, *menu]):
        letter = ""
        if isinstance(move, Journey):
            wording = labels.of_heading(say, move)
        elif isinstance(move, Action):
            wording = labels.of_verb(say, move.verb)
        elif move.action.verb is Verb.FLY:
            wording = labels.of_flight(say, move, is_first=number == 0)
        else:
            letter, earlier = f"{move.letter} · ", (it.move for it in offered)
            ahead = [(it.place, it.steps_left) for it in earlier if isinstance(it, Destination)]
            wording = labels.of_destination(say, move, is_alike=(move.place, move.steps_left) in ahead)
        offered.append(_fitted(say, move, wording, letter, in_menu=number >= len(buttons)))
    return offered


def by_action(offered: list[Choice]) -> dict[Action, Choice]:
    """The legal actions alone, in the same order."""
    return {it.action: it for it in offered if not isinstance(it.move, Journey)}


def choice_of(say: GameText, move: Action | Journey) -> Choice:
    """How a legal action, or one of the headings, is offered."""
    offered = choices(say)
    if isinstance(move, Action):
        return by_action(offered)[move]
    return next(it for it in offered if it.move == move)


def notes_of(offered: list[Choice]) -> list[str]:
    """The small print that must stand above the buttons."""
    lines = (line for it in offered if not it.in_menu for line in it.note.splitlines())
    return [f"-# {line}" for line in dict.fromkeys(lines)]


def rows_of(say: GameText, offered: list[Choice]) -> list[Row]:
    """The best moves as buttons, with the last flights in a row of their own, and one menu for the rest."""
    shown = [it for it in offered if not it.in_menu]
    split = max((n + 1 for n, it in enumerate(shown) if it.action.verb is not Verb.FLY), default=0)
    options = [_option(say, it) for it in offered if it.in_menu]
    buttons = [it.button for it in shown]
    prompt = "choice-more" if say.view.phase is Phase.MOVING else "choice-more.ways"
    # More than five would wrap, and a DM has no row to spare for a third.
    rows = [buttons[:split], buttons[split:]] if split <= 5 else [buttons]
    return [*rows, Menu(say.menu_id(), say(prompt), options[:MAX_OPTIONS])]


def _option(say: GameText, choice: Choice) -> SelectOption:
    """Its second line is a heading's note, or where a dot is, since the picture has no letter on it."""
    button, detail = choice.button, choice.note.replace("\n", " · ")
    if isinstance(choice.move, Destination) and choice.move.steps_left:
        detail = say.whereabouts(choice.move.spot)
    return option(button.custom_id, choice.description, detail[:100], button.emoji)


def _fitted(say: GameText, move: Move, wording: labels.Wording, letter: str, *, in_menu: bool) -> Choice:
    """The longest label that fits."""
    warnings = [f"{wording.warning} ", f"{wording.warning.split()[0]} "] if wording.warning else [""]
    texts = [f"{letter}{warning}{it}" for warning in warnings for it in wording.lengths]
    label = next((it for it in texts if length(it) <= MAX_LABEL), texts[-1])
    intent = intent_of(move)
    button = Button(say.move_id(intent), label, wording.style, wording.emoji or _EMOJI.get(intent.verb))
    note = wording.note if wording.warning in label else f"{texts[0]}\n{wording.note}"
    return Choice(move, button, texts[0], note, in_menu)
