"""The days, and what each one is dealt."""

import hmac
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from engine.computer.guide import COIN, EDITION, HOUSE_RULES, turns_left
from engine.rules.board import Spot
from engine.rules.play import new_game
from engine.rules.state import Game
from engine.rules.view import public_view
from engine.timings import HOUR, Seconds

LEAST_PAR, MOST_PAR = 10, 14
OVERTIME = HOUR
"""How long after midnight an attempt can still be finished."""
DAYS_KEPT = 2
"""Today, and the day whose record has just been released."""

Key = Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d(p[0-9a-f]{12})?\Z")]
"""Names a deal: a day, and for a practice something after it, so that it sorts and expires with that day."""


class Deal(Struct, frozen=True):
    """The markers, the dice and the opening. The secret stays in the engine until the day has closed."""

    key: Key
    secret: bytes
    start: Spot
    purse: int
    par: float
    """The turns that the guide expects, from the opening alone."""
    has_points: bool = True
    """False for a day that an earlier release dealt, whose par is not the guide's."""

    @property
    def day(self) -> date:
        """The day on which it was dealt."""
        return date.fromisoformat(self.key[:10])

    @property
    def is_practice(self) -> bool:
        """Whether it is one person's own, and counts for nothing."""
        return self.key != str(self.day)

    def new_game(self) -> Game:
        """The game as it begins."""
        return new_game(EDITION.name, [self.start], self.secret, HOUSE_RULES, purse=self.purse)

    def __repr__(self) -> str:
        return f"<Deal {self.key}>"


def day_at(moment: Seconds) -> date:
    """The day by UTC."""
    return datetime.fromtimestamp(moment, UTC).date()


def ends_at(day: date) -> Seconds:
    """The midnight at which the next day's expedition begins."""
    return datetime.combine(day + timedelta(days=1), time(), UTC).timestamp()


def closes_at(day: date) -> Seconds:
    """When every attempt at a day is over."""
    return ends_at(day) + OVERTIME


def last_closed_day(moment: Seconds) -> date:
    """The latest day at which every attempt is over."""
    return day_at(moment - OVERTIME) - timedelta(days=1)


def deal(key: Key, root_secret: bytes) -> Deal:
    """A deal, which tells nothing of the root secret or of any other deal.

    Openings are drawn until one has a good par. The markers and dice are never looked at, since sifting those
    would make par and luck untrue.
    """
    secret, seed = (hmac.digest(root_secret, f"{it}:{key}".encode(), "sha256") for it in ("deal", "opening"))
    rng, starts = Random(seed), sorted(it for it in EDITION.board.places if it != EDITION.cape_town)
    while True:
        # Only `random` itself gives the same numbers in every version of Python.
        start, purse = starts[int(rng.random() * len(starts))], (1 + int(rng.random() * 9)) * COIN
        par = min(turns_left(public_view(Deal(key, secret, start, purse, 0).new_game())).values())
        if LEAST_PAR <= par <= MOST_PAR:
            return Deal(key, secret, start, purse, par)
