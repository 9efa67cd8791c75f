"""Which way of playing each level takes to, and when."""

from random import Random

import msgspec

from engine.computer.diamond_search import DiamondSearch
from engine.computer.nearest_marker import NearestMarker
from engine.computer.race_home import RaceHome
from engine.computer.visa_hunt import VisaHunt
from engine.rules.actions import Action
from engine.rules.arrival import wins_at
from engine.rules.editions import Marker
from engine.rules.view import PublicView

SLIP_CHANCE = 1 / 3
"""How often `easy` takes its second-best action."""

PATIENCE = 8
"""Turns per marker turned. In a slower game `hard` goes straight for the markers, so every game ends."""


def hard(view: PublicView) -> Action:
    if view.player.carries:
        return RaceHome(view).ranked()[0]
    if not view.diamond_found:
        drags = view.turn > PATIENCE * (len(view.turned) + len(view.players))
        return (NearestMarker if drags else DiamondSearch)(view).ranked()[0]
    if view.hidden[Marker.VISA]:
        return VisaHunt(view).ranked()[0]
    # With no visa left the game is lost, but the turn must still be played.
    return NearestMarker(view).ranked()[0]


def easy(view: PublicView) -> Action:
    best, *others = (RaceHome if view.player.carries else NearestMarker)(view).ranked()
    # Walking past a win would look like letting the others win, not like a slip.
    wins = wins_at(view.edition, view.player, best.to)
    return others[0] if others and not wins and _slips(view) else best


def _slips(view: PublicView) -> bool:
    """Seeded from the view, so that the same position gets the same action in any process."""
    seed = msgspec.json.encode((view.step, view.players, view.last_turn, view.this_turn))
    return Random(seed).random() < SLIP_CHANCE
