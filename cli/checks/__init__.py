"""The checks of a set-up. `diamanten doctor` makes them all, and `diamanten run` the quick ones."""

from typing import NamedTuple


class Finding(NamedTuple):
    """What one check found. For a problem, `text` ends with the cure."""

    topic: str
    text: str
    is_problem: bool = False
    stops_play: bool = False


def problem(topic: str, text: str, *, stops_play: bool = False) -> Finding:
    """Return a finding that something is wrong."""
    return Finding(topic, text, is_problem=True, stops_play=stops_play)
