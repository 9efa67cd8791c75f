"""What a player is trying to reach. Labels, the picture and `/where` all lead there."""

from enum import StrEnum
from typing import NamedTuple

from engine.rules.board import Spot
from engine.rules.editions import Marker
from engine.rules.house_rules import HouseRule
from engine.rules.view import PublicView


class Aim(StrEnum):
    """The kinds of goal."""

    MARKER = "marker"
    HOME = "home"
    CARRIER = "carrier"
    """Only a theft can still win."""


class Goals(NamedTuple):
    """A player's aim, and the spots that serve it."""

    aim: Aim
    spots: tuple[Spot, ...]


def goals_of(view: PublicView, seat: int) -> Goals:
    """Where a seat has reason to go."""
    if view.players[seat].carries:
        return Goals(Aim.HOME, view.edition.board.homes)
    carriers = tuple(it.spot for it in view.players if it.carries is Marker.DIAMOND)
    if carriers and HouseRule.STEALING in view.house_rules and not view.hidden[Marker.VISA]:
        return Goals(Aim.CARRIER, carriers)
    return Goals(Aim.MARKER, view.diamond_places or view.face_down)
