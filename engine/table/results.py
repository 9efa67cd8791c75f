"""What games add to people's statistics."""

from msgspec import Struct


class Result(Struct, frozen=True, kw_only=True):
    """What one game adds to one person's statistics."""

    user_id: int
    name: str
    ranked: bool
    won_in_turns: int | None
    diamonds: int
    robbed: int


class Totals(Struct, frozen=True, kw_only=True):
    """One person's statistics in one server."""

    user_id: int
    name: str
    games: int
    wins: int
    ranked_games: int
    ranked_wins: int
    diamonds: int
    robbed: int
    fastest_win: int | None
