"""From what a player asks for to a legal action, or to the reason why there is none."""

from itertools import chain

from msgspec import Struct

from engine.computer.headings import Move, headings
from engine.computer.journeys import Journey
from engine.rules.actions import SAIL, Action, Verb
from engine.rules.board import Spot, Way
from engine.rules.legal import sails_without_die
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.table.refusals import IllegalIntentError, Reason


class Roll(Struct, frozen=True):
    """Whichever action throws the die."""


class HeadFor(Struct, frozen=True):
    """One of the headings on offer: how to set off, and where for."""

    verb: Verb
    to: Spot


class Undo(Struct, frozen=True):
    """Taking back the destination or flight just chosen."""


Intent = Action | Roll | HeadFor | Undo
"""What a player asks for. A flight or a move with no `to` stands for one that they named unclearly."""


def intent_of(move: Move) -> Action | HeadFor:
    """What the button of a move that is on offer asks for."""
    if isinstance(move, Journey):
        return HeadFor(move.action.verb, move.to)
    return move if isinstance(move, Action) else move.action


def resolve(view: PublicView, intent: Action | Roll | HeadFor) -> tuple[Action, Journey | None]:
    """The legal action that `intent` means, and a heading's journey. Raises `IllegalIntentError` if none."""
    if isinstance(intent, Roll):
        return _roll(view), None
    if isinstance(intent, HeadFor):
        for journey in chain(*headings(view)):
            if intent_of(journey) == intent:
                return journey.action, journey
        raise IllegalIntentError(_busy(view) or Reason.NO_HEADING)
    if intent not in view.legal_actions:
        raise IllegalIntentError(_why_not(view, intent.verb))
    return intent, None


def _roll(view: PublicView) -> Action:
    match throwing_actions(view):
        case [action]:
            return action
        case [_, *_]:
            raise IllegalIntentError(Reason.WHICH_THROW)
    if view.legal_actions == (SAIL,):  # A free voyage has no die, and sails on.
        return SAIL
    raise IllegalIntentError(_busy(view) or Reason.NOTHING_TO_THROW)


def throwing_actions(view: PublicView) -> list[Action]:
    """The legal actions that throw the die."""
    verbs = {Verb.WALK, Verb.TRY, Verb.ESCAPE}
    if not sails_without_die(view.edition, view.player):
        verbs.add(Verb.SAIL)
    return [action for action in view.legal_actions if action.verb in verbs]


def _busy(view: PublicView) -> Reason | None:
    """What the player has to finish before anything else."""
    if view.player.held:
        return Reason.MUST_ESCAPE
    return {Phase.MOVING: Reason.MUST_MOVE, Phase.ARRIVED: Reason.MUST_DECIDE}.get(view.phase)


def _why_not(view: PublicView, verb: Verb) -> Reason:
    board, spot = view.edition.board, view.player.spot
    if view.phase is Phase.ARRIVED and verb in (Verb.PAY, Verb.TRY):
        return Reason.NO_MONEY_TO_PAY if verb is Verb.PAY else Reason.NO_TRY_YET
    if view.phase is Phase.MOVING and verb is Verb.MOVE:
        return Reason.NO_DESTINATION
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
