"""The variants that a table may choose. docs/rules.md describes them."""

from collections.abc import Iterable
from enum import StrEnum


class HouseRule(StrEnum):
    """A variant of the rules. They combine freely, in both editions. The values are stored."""

    FAR_DIAMOND = "far_diamond"
    """The diamond never lies near a home."""
    STEALING = "stealing"
    """A player who carries nothing takes the diamond by arriving on its carrier's spot."""
    EXACT_THROW = "exact_throw"
    """By land a pawn may stop early only on a face-down marker, so a home takes an exact throw."""
    COMPASS = "compass"
    """While the diamond is hidden, each other marker that is turned shows which way it lies."""


def parse_house_rules(ids: Iterable[str]) -> tuple[HouseRule, ...]:
    """The rules with these ids, each once and in the enum's order. Raises `ValueError` for any other id."""
    if isinstance(ids, str) or not isinstance(ids, Iterable):
        raise ValueError(f"the house rules must be a list of ids, not {ids!r}")
    chosen = list(ids)
    for rule in chosen:
        if rule not in tuple(HouseRule):
            raise ValueError(f"a house rule must be one of {', '.join(HouseRule)}, not {rule!r}")
    return tuple(rule for rule in HouseRule if rule in chosen)
