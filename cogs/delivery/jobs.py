"""The jobs: what can be owed, and how soon and how often it is tried again. Nothing here does I/O.

A job is stored as JSON, so its `kind` and fields must last. One of the same kind and key replaces it.
"""

import math
import random
from enum import Enum, auto
from typing import ClassVar

import msgspec
from msgspec import Struct

from cogs.transport.errors import DMS_TOO_FAST, DeliveryError, Fault, back_off
from engine.table.change import JobRow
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


class Job(Struct, frozen=True):
    """Something that is owed."""

    kind: ClassVar[str]
    after: ClassVar[str] = "board"
    """The kind of job that must be done first, or "all"."""
    rank: ClassVar[int] = 2
    """Of an owner's jobs that are due, the lowest goes first."""
    urgency: ClassVar[Urgency] = Urgency.TIDYING
    at_most_once: ClassVar[bool] = False
    """Whether it is struck off before it runs, so that a crash may drop it but never repeats it."""

    @property
    def key(self) -> str:
        """Tells it from its owner's other jobs of its kind."""
        return str(self.person or "")

    @property
    def person(self) -> int | None:
        """Whom it is for. It runs with their view of the table."""
        return getattr(self, "user_id", None)

    def at(self, due_at: Seconds | None) -> JobRow:
        """The row that has it run at a moment."""
        payload = msgspec.json.encode(self).decode()
        return JobRow(self.kind, self.key, due_at, payload, self.after, self.person)


class ShowBoard(Job, frozen=True):
    """Reconciles the live board and all before it. Whoever asks for a change does that at once."""

    kind: ClassVar[str] = "board"
    after: ClassVar[str] = ""
    rank: ClassVar[int] = 0
    urgency: ClassVar[Urgency] = Urgency.POST


class Alarm(Job, frozen=True):
    """Tells a table's clock that the first of its deadlines has come."""

    kind: ClassVar[str] = "alarm"
    after: ClassVar[str] = ""
    rank: ClassVar[int] = 1


class ShowDms(Job, frozen=True):
    """Reconciles one person's DMs about a game."""

    kind: ClassVar[str] = "dm"
    rank: ClassVar[int] = 3  # After any news, so that the DM with the buttons is the last.
    urgency: ClassVar[Urgency] = Urgency.DM

    user_id: int


class Ping(Job, frozen=True):
    """Calls a player to their turn in the channel, since its board did not, unless a DM has."""

    kind: ClassVar[str] = "ping"
    rank: ClassVar[int] = 4  # After the DM has had its try.

    user_id: int
    step: int
    owed_at: Seconds = 0


class Tidy(Job, frozen=True):
    """Reconciles the rest of a game's messages in its server: old boards, questions and its card."""

    kind: ClassVar[str] = "tidy"
    rank: ClassVar[int] = 5


class Invitation(Job, frozen=True):
    """Pings some people in a lobby's channel, in one message."""

    kind: ClassVar[str] = "invitation"
    urgency: ClassVar[Urgency] = Urgency.DM
    at_most_once: ClassVar[bool] = True

    user_ids: tuple[int, ...]

    @property
    def key(self) -> str:
        """Differs for each round of invitations."""
        return str(hash(self.user_ids))


class Replay(Job, frozen=True):
    """Posts a won game's replay."""

    kind: ClassVar[str] = "replay"
    rank: ClassVar[int] = 6
    urgency: ClassVar[Urgency] = Urgency.POST


class Archive(Job, frozen=True):
    """Archives a finished game's thread, last of all, since nothing in it can be edited afterwards."""

    kind: ClassVar[str] = "archive"
    after: ClassVar[str] = "all"


class Welcome(Job, frozen=True):
    """Tells a server that has just added the bot how to start a game."""

    kind: ClassVar[str] = "welcome"
    urgency: ClassVar[Urgency] = Urgency.DM


class Purge(Job, frozen=True):
    """The bot's own: deletes what has been kept for as long as the privacy page says."""

    kind: ClassVar[str] = "purge"


class BackUp(Job, frozen=True):
    """The bot's own, while the host has set a folder for it: copies the database."""

    kind: ClassVar[str] = "backup"
    rank: ClassVar[int] = 3


class CloseDay(Job, frozen=True):
    """The bot's own: when a daily has closed, owes each server its `Results`."""

    kind: ClassVar[str] = "close-day"


class Results(Job, frozen=True):
    """Crowns a server's champions, and posts its podium."""

    kind: ClassVar[str] = "results"
    urgency: ClassVar[Urgency] = Urgency.POST


def job_in(row: JobRow) -> Job | None:
    """The job that a row of the outbox holds, or None if the row is damaged."""
    kinds = (it for base in Job.__subclasses__() for it in (base, *base.__subclasses__()))
    try:
        kind = next(it for it in kinds if it.__dict__.get("kind") == row.kind)
        return msgspec.json.decode(row.payload, type=kind) if kind.__struct_fields__ else kind()
    except (StopIteration, msgspec.MsgspecError, ValueError):
        return None


def next_try(
    job: Job, tries: int, error: DeliveryError | None, now: Seconds, timings: Timings, most_tries: float = 0
) -> JobRow:
    """The row for a job that has failed, as it had `tries` times before.

    After its last try it has no `due_at`. With no `error`, the fault was our own.
    """
    pauses: tuple[Seconds, ...]
    match job.urgency, error and error.fault:
        case _, None:
            pauses, most = (MINUTE, 5 * MINUTE), 3.0
        case Urgency.POST, Fault.PASSING:
            pauses, most = timings.retries, math.inf
        case Urgency.POST, Fault.NO_MESSAGE:
            pauses, most = (1, MINUTE), LAST_TRY
        case Urgency.POST, _:
            pauses, most = (MINUTE, 10 * MINUTE, HOUR), LAST_TRY
        case Urgency.DM, _ if error and error.code == DMS_TOO_FAST:
            pauses, most = (OPENING_PAUSE,), 4
        case Urgency.DM, _:
            pauses, most = (30, 30, 30, *TIDYING_PAUSES[2:]), 4
        case _:
            pauses, most = TIDYING_PAUSES, LAST_TRY
    # Posts that failed together are not tried again together.
    jitter = random.uniform(-timings.jitter, timings.jitter) if job.urgency is Urgency.POST else 0
    pause = max(back_off(pauses, tries) * (1 + jitter), error.retry_after if error else 0)
    return job.at(now + pause if tries + 1 < (most_tries or most) else None)._replace(tries=tries + 1)
