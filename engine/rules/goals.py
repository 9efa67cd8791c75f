"""What a player is trying to reach. Labels, the picture and `/where` all lead there."""

from enum import StrEnum
from typing import NamedTuple

from engine.rules.board import Spot
from engine.rules.compass import arrow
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
    if len(view.players) == 1 and (places := view.diamond_places):
        # With nobody to race, an arrow or the prize can be worth a detour.
        sought = places if view.prize_taken else (*places, view.edition.cape_town)
        useful = (it for it in view.face_down if it in sought or gives_new_arrow(view, it, places))
        return Goals(Aim.MARKER, tuple(useful))
    return Goals(Aim.MARKER, view.sought)


def is_worth_turning(view: PublicView, place: Spot) -> bool:
    """Whether a face-down marker may be what the player on turn is looking for, or tell where that is."""
    aim, goals = goals_of(view, view.seat)
    return aim is Aim.MARKER and (place in goals or gives_new_arrow(view, place, view.diamond_places))


def gives_new_arrow(view: PublicView, place: Spot, places: tuple[Spot, ...]) -> bool:
    """Whether turning the marker at a place would rule out some of the places where the diamond can be."""
    if HouseRule.COMPASS not in view.house_rules or place not in view.face_down:
        return False
    return len({arrow(view.edition, place, it) for it in places if it != place}) > 1
