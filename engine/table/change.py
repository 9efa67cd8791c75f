"""One change of a table as the plan gets it, and the rows that the plan hands back to be saved with it.

What a job or a message means is not the engine's business.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.table.account import Account
from engine.table.actor import Actor
from engine.table.happenings import Happening
from engine.table.log import Entry
from engine.table.view import TableView
from engine.timings import Seconds


class Owner(NamedTuple):
    """What a job belongs to, and is deleted with."""

    scope: Literal["game", "server", "bot"]
    id: int = 0


class JobRow(NamedTuple):
    """A job as the outbox keeps it. It replaces its owner's earlier one of the same `kind` and `key`."""

    kind: str
    key: str
    due_at: Seconds | None
    """None while only an event can help it."""
    payload: str = "{}"
    after: str = ""
    """The kind of job that must be done before this one is due, or "all"."""
    user_id: int | None = None
    """Whom it is for. It is deleted if they ask to be forgotten."""
    tries: int = 0
    serial: int = 0
    """Tells a row from the one that has replaced it."""


class MessageRow(Struct, kw_only=True):
    """A message of a game's that is kept true, or is yet to be sent."""

    id: int = 0
    # What it is for. Only the plan writes these.
    kind: str = ""
    wish: str = ""
    user_id: int | None = None
    """Whom it is for or about. It is deleted if they ask to be forgotten."""
    story_from: int | None = None
    """The first turn that it tells of."""
    # What is known of it. Only the reconciler writes these.
    channel_id: int | None = None
    message_id: int | None = None
    nonce: str = ""
    """Discord answers a repeated nonce with the first message, instead of posting another."""
    in_doubt: bool = False
    """It has been sent, and may or may not have arrived."""
    shown: str = ""
    """A digest of all that it shows. Empty if that is not known."""
    picture: str = ""
    """The same for its picture alone."""


class Change(NamedTuple):
    """A table as its channel saw it and sees it now, and what has happened in between."""

    before: TableView
    table: TableView
    happened: Sequence[Happening]
    actor: Actor | None
    """None where nobody asked for it."""
    accounts: Mapping[int, Account]
    messages: Sequence[MessageRow]
    now: Seconds


class Planned(NamedTuple):
    """What is saved along with a change."""

    jobs: Sequence[JobRow] = ()
    messages: Sequence[MessageRow] = ()
    """Those that are new, or have a new wish."""
    withdrawn: Sequence[MessageRow] = ()
    """Those that need never be sent. Any that has been tried meanwhile stays."""
    done: Sequence[str] = ()
    """The kinds of job that are no longer owed."""
    wake_at: Seconds | None = None
    """When the outbox should next look, for the sake of these."""


class Snapshot(NamedTuple):
    """A game with its messages and jobs, and as much of its log as those messages tell."""

    table: TableView
    messages: list[MessageRow]
    jobs: list[JobRow]
    log: list[Entry]


Plan = Callable[[Change], Planned]
"""Works out which messages a change calls for. It must be pure, since the change may yet fail to be saved."""
