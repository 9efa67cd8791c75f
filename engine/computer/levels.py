"""Which strategy each level uses, and when."""

from random import Random

import msgspec
from msgspec.structs import replace

from engine.computer.chase import Chase
from engine.computer.diamond_search import DiamondSearch
from engine.computer.headings import favourite
from engine.computer.journeys import Journey
from engine.computer.nearest_marker import NearestMarker
from engine.computer.race_home import RaceHome, WaryRaceHome
from engine.computer.strategy import Strategy
from engine.computer.visa_hunt import VisaHunt
from engine.rules.actions import Action
from engine.rules.arrival import has_valid_visa, steals_at, wins_at
from engine.rules.editions import Marker
from engine.rules.house_rules import HouseRule
from engine.rules.view import PublicView

SLIP_CHANCE = 1 / 3
"""How often `easy` takes its second-best action."""

PATIENCE = 8
"""Turns per marker turned. In a slower game `hard` stops planning and takes the nearest, so games end."""

TRUCE_TURN = 300
"""After this turn no computer steals by choice, or avoids thieves.

This is a last resort, so that a diamond that keeps changing hands can't keep a game going for ever.
"""


def hard(view: PublicView) -> Action:
    """The best action by the strategy that suits the position."""
    return _hard(view).ranked()[0]


def hint(view: PublicView) -> Action | Journey:
    """What `hard` would do. If that is to set off, it is the heading that comes nearest to its plan."""
    action = (strategy := _hard(view)).ranked()[0]
    return favourite(strategy, action) or action


def easy(view: PublicView) -> Action:
    """The way to the nearest marker, or home once it can win, with a slip now and then."""
    strategy = RaceHome if view.player.carries else NearestMarker
    best, *others = strategy(_keeping_truce(view)).ranked()
    # Walking past a win would look like letting the others win, not like a slip.
    wins = wins_at(view.edition, view.player, best.to)
    return others[0] if others and not wins and _slips(view) else best


def _hard(view: PublicView) -> Strategy:
    view = _keeping_truce(view)
    stealing = HouseRule.STEALING in view.house_rules
    if view.player.carries:
        at_risk = stealing and view.player.carries is Marker.DIAMOND and not has_valid_visa(view, view.seat)
        return WaryRaceHome(view) if at_risk else RaceHome(view)
    if not view.diamond_found:
        drags = view.turn > PATIENCE * (len(view.turned) + len(view.players))
        return NearestMarker(view) if drags else DiamondSearch(view)
    if stealing:
        return Chase(view)
    # With no visa left the game is lost, but the turn must still be played.
    return VisaHunt(view) if view.hidden[Marker.VISA] else NearestMarker(view)


def _keeping_truce(view: PublicView) -> PublicView:
    """The view to decide by. After `TRUCE_TURN` it lacks `stealing`, and any theft that can be avoided."""
    if view.turn <= TRUCE_TURN:
        return view
    honest = tuple(it for it in view.legal_actions if not steals_at(view, it.to))
    rules = tuple(rule for rule in view.house_rules if rule is not HouseRule.STEALING)
    return replace(view, legal_actions=honest or view.legal_actions, house_rules=rules)


def _slips(view: PublicView) -> bool:
    """Whether `easy` errs now. Seeded from the view, so a position gets the same action in any process."""
    seed = msgspec.json.encode((view.step, view.players, view.last_turn, view.this_turn))
    return Random(seed).random() < SLIP_CHANCE
