"""The legal actions as buttons, whose labels also serve autocomplete and hints."""

from discord import ButtonStyle

from cogs.messages import custom_ids as ids
from cogs.messages.message import Button
from cogs.messages.text import TableText
from engine.rules.actions import Action, Verb
from engine.rules.board import Way
from engine.rules.destinations import Destination, destinations, reach
from engine.rules.legal import sails_without_die, sea_fare
from engine.rules.view import PublicView

_EMOJI = {
    Verb.WALK: "🥾",
    Verb.SAIL: "⛵",
    Verb.WORK: "⚓",
    Verb.FLY: "✈️",
    Verb.PAY: "💰",
    Verb.TRY: "🎲",
    Verb.ESCAPE: "🎲",
}


def choices(say: TableText) -> dict[Action, Button]:
    """In the order in which they are offered."""
    view = say.table.view
    assert view
    if found := destinations(view):
        looks = {Action(Verb.MOVE, it.spot): (_heading(say, it), _style(it)) for it in found}
    else:
        looks = {action: _look(say, view, action) for action in view.legal_actions}
    return {
        action: Button(ids.Act.of(say.table.id, view.step, action), label, style, _EMOJI.get(action.verb))
        for action, (label, style) in looks.items()
    }


def suggested(say: TableText) -> dict[Action, str]:
    """Labels for autocomplete. A phone may send one as typed text, so each starts with a letter or place."""
    fare = say.money(say.edition.air_fare)
    return {
        action: f"{say.place(action.to)} · {fare}" if action.verb is Verb.FLY else button.label
        for action, button in choices(say).items()
    }


def _look(say: TableText, view: PublicView, action: Action) -> tuple[str, ButtonStyle]:
    edition = view.edition
    match action.verb:
        case Verb.FLY:
            goal = reach(view, Way.AIR, (view.player.spot, action.to))
            label = say("choice-fly", place=say.to_place(action.to), fare=say.money(edition.air_fare))
            return label + _flags(say, goal), ButtonStyle.success if goal.wins else ButtonStyle.secondary
        case Verb.PAY:
            return say("choice-pay", price=say.money(edition.marker_price)), ButtonStyle.success
        case Verb.TRY:
            return say("choice-try"), ButtonStyle.success
        case Verb.PASS:
            return say("choice-pass"), ButtonStyle.secondary
        case Verb.SAIL:
            return _sail(say, view), ButtonStyle.primary
    return say(f"choice-{action.verb}"), ButtonStyle.primary


def _sail(say: TableText, view: PublicView) -> str:
    if view.edition.board.is_at_sea(view.player.spot):
        return say("choice-sail-on")
    if sails_without_die(view.edition, view.player):
        return say("choice-sail-slowly", steps=view.edition.free_voyage_steps)
    fare = sea_fare(view.edition, view.player)
    return say("choice-sail", fare=say.money(fare)) if fare else say("choice-sail-free")


def _heading(say: TableText, goal: Destination) -> str:
    heading = say.place(goal.place)
    if goal.steps_left:
        heading = say("choice-towards", place=heading, left=goal.steps_left)
    if goal.via:
        heading = say("choice-via", heading=heading, place=say.place(goal.via))
    return f"{goal.letter} · {heading}{_flags(say, goal)}"


def _flags(say: TableText, goal: Destination) -> str:
    flags = (
        goal.face_down and "❓",
        goal.wins and say("flag-wins"),
        goal.ambush and say("flag-pirates" if say.edition.board.is_at_sea(goal.spot) else "flag-sandstorm"),
        goal.prize and say("flag-prize", prize=say.money(say.edition.cape_town_prize)),
    )
    return "".join(f" {flag}" for flag in flags if flag)


def _style(goal: Destination) -> ButtonStyle:
    if goal.wins:
        return ButtonStyle.success
    if goal.ambush:
        return ButtonStyle.danger
    return ButtonStyle.primary if goal.face_down else ButtonStyle.secondary
