"""What arriving on a spot brings. The rules, the destinations and the computer all ask here."""

from engine.rules.board import Spot
from engine.rules.editions import Edition
from engine.rules.state import Player


def wins_at(edition: Edition, player: Player, spot: Spot) -> bool:
    """Whether `player` wins by arriving on `spot`: at a home, with the diamond or a valid visa."""
    return player.carries is not None and spot in edition.board.homes


def prize_at(edition: Edition, spot: Spot, *, prize_taken: bool) -> int:
    """The money for arriving on `spot`: Cape Town's prize until someone has taken it, and otherwise 0."""
    return edition.cape_town_prize if spot == edition.cape_town and not prize_taken else 0
