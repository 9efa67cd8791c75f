"""From what a player asks for to a legal action, or to the reason why there is none."""

import unicodedata

from msgspec import Struct

from engine.rules.actions import SAIL, Action, Verb
from engine.rules.board import Way
from engine.rules.destinations import destinations
from engine.rules.legal import sails_without_die
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.table.refusals import Reason, RefusalError


class Roll(Struct, frozen=True):
    """Whichever action throws the die."""


class Typed(Struct, frozen=True):
    """A flight or a move to what `text` names."""

    verb: Verb
    text: str


Intent = Action | Roll | Typed
"""What a player asks for."""


def resolve(view: PublicView, intent: Intent) -> Action:
    """The legal action that `intent` means. Raises `RefusalError` with the reason if there is none."""
    match intent:
        case Roll():
            return _roll(view)
        case Typed():
            return _typed(view, intent.verb, intent.text)
    if intent not in view.legal_actions:
        raise RefusalError(_why_not(view, intent.verb))
    return intent


def _roll(view: PublicView) -> Action:
    match throwing_actions(view):
        case [action]:
            return action
        case [_, *_]:
            raise RefusalError(Reason.WHICH_THROW)
    if view.legal_actions == (SAIL,):  # A free voyage has no die, and sails on.
        return SAIL
    raise RefusalError(_busy(view) or Reason.NOTHING_TO_THROW)


def throwing_actions(view: PublicView) -> list[Action]:
    verbs = {Verb.WALK, Verb.TRY, Verb.ESCAPE}
    if not sails_without_die(view.edition, view.player):
        verbs.add(Verb.SAIL)
    return [action for action in view.legal_actions if action.verb in verbs]


def _typed(view: PublicView, verb: Verb, text: str) -> Action:
    ranked = _ranked(view, verb, text) if _plain(text) else []
    found = [action for rank, action in ranked if rank == ranked[0][0]]
    if len(found) == 1:
        return found[0]
    if any(action.verb is verb for action in view.legal_actions):
        raise RefusalError(Reason.NO_FLIGHT if verb is Verb.FLY else Reason.NO_DESTINATION)
    raise RefusalError(_why_not(view, verb))


def suggestions(view: PublicView, verb: Verb, text: str) -> list[Action]:
    """The legal flights or moves that a half-typed `text` may mean, the likeliest first."""
    return [action for _, action in _ranked(view, verb, text)]


def _ranked(view: PublicView, verb: Verb, text: str) -> list[tuple[int, Action]]:
    """What `text` fits, by spot, letter, or place name in any language. A lower rank is a better fit."""
    if verb is Verb.MOVE:
        options = [(it.spot, it.letter, it.place) for it in destinations(view)]
    else:
        options = [(it.to, "", it.to) for it in view.legal_actions if it.verb is verb]
    wanted = _plain(text)
    # A phone may send an autocompleted label as typed text: "B · towards Dakar, 3 left".
    head = _plain(text.partition("·")[0])
    ranked = []
    for spot, letter, place in options:
        names = [_plain(name) for name in view.edition.board.places[place].values()]
        tests = (
            not wanted or text == spot or head == letter.casefold() != "",
            head in names and spot == place,
            head in names,
            any(name.startswith(wanted) for name in names) and (len(wanted) > 1 or not letter),
            any(wanted in name for name in names) and len(wanted) > 2,
        )
        if any(tests):
            ranked.append((tests.index(True), Action(verb, spot)))
    return sorted(ranked, key=lambda it: it[0])


def _plain(text: str) -> str:
    """Letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _busy(view: PublicView) -> Reason | None:
    """What the player has to finish before anything else."""
    if view.player.held:
        return Reason.MUST_ESCAPE
    return {Phase.MOVING: Reason.MUST_MOVE, Phase.ARRIVED: Reason.MUST_DECIDE}.get(view.phase)


def _why_not(view: PublicView, verb: Verb) -> Reason:
    board, spot = view.edition.board, view.player.spot
    if view.phase is Phase.ARRIVED and verb in (Verb.PAY, Verb.TRY):
        return Reason.NO_MONEY_TO_PAY if verb is Verb.PAY else Reason.NO_TRY_YET
    if busy := _busy(view):
        return busy
    match verb:
        case Verb.WALK:
            return Reason.NO_ROAD
        case Verb.SAIL:
            return Reason.NO_MONEY_TO_SAIL if board.is_port(spot) else Reason.NO_PORT
        case Verb.WORK:
            return Reason.NO_NEED_TO_WORK if SAIL in view.legal_actions else Reason.NO_PORT
        case Verb.FLY if spot not in board.neighbours[Way.AIR]:
            return Reason.NO_AIRPORT
        case Verb.FLY:
            return Reason.NO_MONEY_TO_FLY if view.player.money < view.edition.air_fare else Reason.NO_FLIGHT
        case Verb.PAY | Verb.TRY:
            return Reason.NO_MONEY_TO_PAY if spot in view.face_down else Reason.NO_MARKER
        case Verb.MOVE:
            return Reason.MUST_SET_OFF
        case Verb.PASS:
            return Reason.NO_STANDING_STILL
        case Verb.ESCAPE:
            return Reason.NOT_HELD
