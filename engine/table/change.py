"""One change of a table, as it is handed to the plan, and the jobs that the plan hands back."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.table.account import Account
from engine.table.actor import Actor
from engine.table.happenings import Happening
from engine.table.view import TableView
from engine.timings import Seconds


class Change(NamedTuple):
    """A table as its channel saw it and sees it now, and what has happened in between."""

    before: TableView
    table: TableView
    happened: Sequence[Happening]
    actor: Actor | None
    """None where nobody asked for it."""
    accounts: Mapping[int, Account]
    now: Seconds


class JobRow(NamedTuple):
    """A job as the outbox keeps it. It replaces the game's earlier one of the same `kind` and `key`."""

    kind: str
    key: str
    due_at: Seconds | None
    """None while only an event can help it."""
    payload: str
    after: str = ""
    """The kinds of job, with spaces between, that must all be done before this one is due."""
    user_id: int | None = None
    """Whom it is for. It is deleted if they ask to be forgotten."""
    tries: int = 0
    serial: int = 0
    """Tells a row from the one that has replaced it."""


class Planned(NamedTuple):
    """What is saved along with a change."""

    delivery: bytes
    jobs: Sequence[JobRow] = ()
    done: Sequence[str] = ()
    """The kinds of job that are no longer owed."""
    wake_at: Seconds | None = None
    """When the outbox should next look, for the sake of these."""


Plan = Callable[[Change], Planned]
"""Works out which messages a change calls for. It must be pure, since the change may yet fail to be saved."""
