"""The one table of how soon and how often a job that has failed is tried again."""

import math
import random
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cogs.transport.errors import DMS_TOO_FAST, DeliveryError, Fault, back_off
from engine.timings import DAY, HOUR, MINUTE, Seconds, Timings

LAST_TRY = 30
OPENING_PAUSE = 10 * MINUTE
"""How long to open no DMs after Discord has said that we open them too fast."""
TIDYING_PAUSES = (10, MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY)


class Urgency(Enum):
    """How much it matters that a job gets done, and soon."""

    POST = auto()
    DM = auto()
    TIDYING = auto()


class Schedule(NamedTuple):
    """The pauses between tries, of which the last is repeated, and the most tries."""

    pauses: Sequence[Seconds]
    most_tries: float


def schedule(urgency: Urgency, error: DeliveryError | None, timings: Timings) -> Schedule:
    """Look up the schedule for a failure. With no `error`, the fault was our own."""
    match urgency, error and error.fault:
        case _, None:
            return Schedule((MINUTE, 5 * MINUTE), 3)
        case Urgency.POST, Fault.PASSING:
            return Schedule(timings.retries, math.inf)
        case Urgency.POST, Fault.NO_MESSAGE:
            return Schedule((1, MINUTE), LAST_TRY)
        case Urgency.POST, _:
            return Schedule((MINUTE, 10 * MINUTE, HOUR), LAST_TRY)
        case Urgency.DM, _:
            return Schedule((OPENING_PAUSE if error and error.code == DMS_TOO_FAST else 30,), 4)
    return Schedule(TIDYING_PAUSES, LAST_TRY)


def pause(pauses: Sequence[Seconds], failures: int, jitter: float, game_id: int) -> Seconds:
    """The pause after a failure, given how many came before it. It differs a little from game to game."""
    return back_off(pauses, failures) * (1 + random.Random(f"{game_id}:{failures}").uniform(-jitter, jitter))
