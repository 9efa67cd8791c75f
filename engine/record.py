"""A finished game as a file that anyone can check. docs/rules.md describes the format."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import astuple

from engine.rules import chance
from engine.rules.actions import Action
from engine.rules.editions import Marker
from engine.rules.events import Event, Opened, Threw, Turned
from engine.rules.play import RULES_VERSION, apply, new_game
from engine.rules.state import Game
from engine.table.log import Entry

PLAIN_FORMAT = 1
HOUSE_FORMAT = 2
"""For a game with a house rule or a head start, which a reader of format 1 would replay wrongly."""

PURSE_FORMAT = 3
"""For a game alone, which may begin anywhere and with any money."""
_EXTRA_KEYS = {"house_rules": HOUSE_FORMAT, "head_starts": HOUSE_FORMAT, "purse": PURSE_FORMAT}
"""Each with the first format that has it."""
MAX_BYTES = 8 * 1024 * 1024

_Hex = Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{64}\Z")]
_Word = Annotated[str, Meta(max_length=80)]


class UnusableRecordError(Exception):
    """The text is not a record that this release can check."""


class MismatchError(Exception):
    """The record says something that does not follow from its secret."""


class Step(Struct, frozen=True, omit_defaults=True):
    """One action, with the throw and the marker that the players were told of, if any."""

    seat: int
    action: _Word
    die: int | None = None
    marker: Marker | None = None


class _Versions(Struct, frozen=True):
    """The keys that every format has. They are read first, so that a newer record is named as such."""

    format_version: int
    rules_version: int


class Record(_Versions, frozen=True, kw_only=True):
    """A whole game: how it was set up, every action, and who won."""

    edition: _Word
    starts: list[_Word]
    house_rules: list[_Word] | UnsetType = UNSET
    head_starts: list[int] | UnsetType = UNSET
    purse: int | UnsetType = UNSET
    fingerprint: _Hex
    secret: _Hex
    opening_throws: list[int]
    steps: list[Step]
    winner: int | None


def write(game: Game, starts: list[str], log: Sequence[Entry], purse: int | None = None) -> bytes:
    """The record as JSON. Its throws and markers come from the log: they are what the players were told."""
    head_starts = [seat for seat, player in enumerate(game.players) if player.head_start]
    plain = not game.house_rules and not head_starts and purse is None
    record = Record(
        format_version=PLAIN_FORMAT if plain else HOUSE_FORMAT if purse is None else PURSE_FORMAT,
        rules_version=game.rules_version,
        edition=game.edition_name,
        starts=starts,
        house_rules=UNSET if plain else list(game.house_rules),
        head_starts=UNSET if plain else head_starts,
        purse=UNSET if purse is None else purse,
        fingerprint=chance.fingerprint(game.secret),
        secret=game.secret.hex(),
        opening_throws=_opening_throws(event for entry in log for event in entry.events),
        steps=[_step(entry.seat, entry.action, entry.events) for entry in log if entry.action],
        winner=game.winner,
    )
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def read(text: str | bytes) -> Record:
    """The record that `text` holds, in any format. Raises `UnusableRecordError`."""
    try:
        fields = json.loads(text)  # Unlike msgspec, it takes UTF-16 and a byte-order mark, as editors save.
        format_version, rules_version = astuple(msgspec.convert(fields, _Versions))
        if not PLAIN_FORMAT <= format_version <= PURSE_FORMAT or not 1 <= rules_version <= RULES_VERSION:
            raise UnusableRecordError(
                f"it has format {format_version} and rules {rules_version}, and this release knows "
                f"formats {PLAIN_FORMAT} to {PURSE_FORMAT} with rules 1 to {RULES_VERSION}"
            )
        record = msgspec.convert(fields, Record)
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise UnusableRecordError(f"it is not a game record ({ascii(str(error))[1:-1][:200]})") from None
    for key, first_format in _EXTRA_KEYS.items():
        present = getattr(record, key) is not UNSET
        if present != (record.format_version >= first_format):
            must = "can't" if present else "must"
            raise UnusableRecordError(f"it has format {record.format_version}, which {must} have `{key}`")
    return record


def verify(record: Record) -> None:
    """Play the game again from its secret. Raises `MismatchError`, or `UnusableRecordError`."""
    secret = bytes.fromhex(record.secret)
    set_up = record.edition, record.starts, secret, record.house_rules or (), record.head_starts or ()
    purse = None if record.purse is UNSET else record.purse
    try:
        game = new_game(*set_up, purse=purse, rules_version=record.rules_version)
    except ValueError as error:
        raise UnusableRecordError(str(error)) from None
    if chance.fingerprint(secret) != record.fingerprint.lower():
        raise MismatchError("the secret does not give the record's fingerprint")
    if (throws := _opening_throws(game.last_turn)) != record.opening_throws:
        raise MismatchError(f"at the opening, the secret gives the throws {throws}")
    for number, step in enumerate(record.steps, start=1):
        try:
            after, events = apply(game, Action.parse(step.action))
        except ValueError:
            raise MismatchError(f"at step {number}, {step.action!r} is not a legal action") from None
        true_step = _step(game.seat, step.action, events)
        for field in ("seat", "die", "marker"):
            told, true = getattr(step, field), getattr(true_step, field)
            if told != true:
                raise MismatchError(
                    f"at step {number} ({step.action}), the {field} is {_or_none(told)} in the record, "
                    f"but {_or_none(true)} by the secret"
                )
        game = after
    if game.winner != record.winner:
        raise MismatchError(
            f"after step {len(record.steps)}, the winning seat is {_or_none(record.winner)} in the record, "
            f"but {_or_none(game.winner)} by the rules"
        )


def _opening_throws(events: Iterable[Event]) -> list[int]:
    return [die for it in events if isinstance(it, Opened) for throws in it.rounds for _, die in throws]


def _step(seat: int, action: str, events: Sequence[Event]) -> Step:
    die = next((event.die for event in events if isinstance(event, Threw)), None)
    marker = next((event.marker for event in events if isinstance(event, Turned)), None)
    return Step(seat, action, die, marker)


def _or_none(value: object) -> str:
    return "none" if value is None else str(value)
