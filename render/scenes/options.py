"""Where the buttons of the player on turn lead, before the die is thrown."""

from itertools import pairwise
from typing import NamedTuple

from engine.computer.destinations import Destination
from engine.computer.headings import offer
from engine.computer.journeys import Journey
from engine.rules.actions import Verb
from engine.rules.board import Spot, Way
from engine.rules.state import Phase
from engine.rules.view import PublicView
from render.map.layout import Step


class Options(NamedTuple):
    """The routes that a picture highlights, and the places that it names in large letters."""

    now: list[Step]
    """Each flight, and each heading's first walk or voyage."""
    later: list[Step]
    """The rest of the headings, and the lanes that working for a passage opens."""
    places: list[Spot]
    """Where all those lead, in the order of their buttons."""


def options_of(view: PublicView) -> Options:
    """What the player on turn is offered now."""
    board, (now, later, places) = view.edition.board, Options([], [], [])
    for move in offer(view).buttons if view.phase is Phase.BEGINNING else ():
        if isinstance(move, Destination):
            now.append((Way.AIR, view.player.spot, move.spot))
            places.append(move.spot)
        elif isinstance(move, Journey):
            for number, leg in enumerate(move.legs):
                steps = ((leg.way, *it) for it in pairwise(leg.path(board)))
                (later if (number or leg.verb is Verb.WORK) and not move.flies else now).extend(steps)
            places += [move.to] if move.to in board.places else []
    return Options(now, [it for it in later if it not in now], list(dict.fromkeys(places)))
