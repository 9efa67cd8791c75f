"""What arriving on a spot brings. The rules, the destinations and the computer all ask here."""

from engine.rules.board import Spot
from engine.rules.editions import Edition, Marker
from engine.rules.house_rules import HouseRule
from engine.rules.state import Player, Position


def wins_at(edition: Edition, player: Player, spot: Spot) -> bool:
    """Whether `player` wins by arriving on `spot`: at a home, with the diamond or a valid visa."""
    return player.carries is not None and spot in edition.board.homes


def victim_at(position: Position, spot: Spot) -> int | None:
    """The seat that the player on turn takes the diamond from by arriving on `spot`, if any."""
    if HouseRule.STEALING not in position.house_rules or position.player.carries:
        return None
    carrier = position.carrier
    return carrier if carrier is not None and position.players[carrier].spot == spot else None


def steals_at(position: Position, spot: Spot) -> bool:
    """Whether the player on turn takes the diamond by arriving on `spot`."""
    return victim_at(position, spot) is not None


def has_valid_visa(position: Position, seat: int) -> bool:
    """Whether the seat has turned a visa after the diamond. `Player.carries` hides it behind the diamond."""
    return any((it.seat, it.marker, it.void) == (seat, Marker.VISA, False) for it in position.turned.values())


def prize_at(edition: Edition, spot: Spot, *, prize_taken: bool) -> int:
    """The money for arriving on `spot`: Cape Town's prize until someone has taken it, and otherwise 0."""
    return edition.cape_town_prize if spot == edition.cape_town and not prize_taken else 0
