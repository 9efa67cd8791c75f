"""Where one turn's travel can take a player, throw by throw."""

from collections import Counter

from engine.computer.network import Traveller
from engine.rules.actions import WORK, Action, Verb
from engine.rules.board import Spot, Way
from engine.rules.chance import DIE
from engine.rules.legal import moves, sails_without_die, sea_fare, ways_to_travel
from engine.rules.view import PublicView

Outcomes = list[list[Traveller]]
"""For each equally likely throw, the positions that the player may choose between."""


def outcomes(view: PublicView, traveller: Traveller, action: Action) -> Outcomes:
    """What `walk`, `sail`, `fly` or `work` can lead to, with the fare paid."""
    edition, player = view.edition, traveller.as_player()
    if action.verb is Verb.FLY:
        return [[Traveller(action.to, traveller.money - edition.air_fare)]]
    if action.verb is Verb.WORK:
        return [[traveller._replace(has_passage=True)]]
    way, free = Way.ROAD, False
    if action.verb is Verb.SAIL:
        way, free = Way.SEA, sails_without_die(edition, player)
        traveller = Traveller(player.spot, player.money - sea_fare(edition, player), on_free_voyage=free)
    throws = [edition.free_voyage_steps] if free else DIE
    return [[traveller.moved(edition, to) for to in moves(view, player.spot, way, steps)] for steps in throws]


def landing_chances(view: PublicView, traveller: Traveller) -> dict[Spot, float]:
    """For each spot in reach, the chance of arriving there in one turn for a player who wants to."""
    chances: dict[Spot, float] = {}
    for action in ways_to_travel(view.edition, traveller.as_player()):
        throws = [] if action == WORK else outcomes(view, traveller, action)
        for spot, count in Counter(it.spot for choices in throws for it in choices).items():
            chances[spot] = max(count / len(throws), chances.get(spot, 0))
    return chances
