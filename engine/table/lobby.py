"""Setting a table: who has joined, their guests, the computers, and the rules."""

import unicodedata
from collections.abc import Collection

from msgspec.structs import replace

from engine.computer import Level
from engine.rules.board import Spot
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule, parse_house_rules
from engine.rules.state import MIN_PLAYERS
from engine.table import attendance, checks
from engine.table.actor import Actor
from engine.table.model import Seat, Table
from engine.table.refusals import Reason, RefusalError
from engine.timings import Seconds

MAX_NAME = 32


def join(table: Table, actor: Actor, start: Spot | None, now: Seconds) -> bool:
    """Take the next seat, or change the start of the actor's seat. Says whether anything changed."""
    checks.require_lobby(table)
    start, number = _start(table, start), table.seat_of(actor.user_id)
    if number is None:
        _seat(table, Seat(start=start, user_id=actor.user_id), actor)
    elif table.seats[number].start == start:
        return False
    else:
        table.seats[number].start = start
        table.post.revise()
    attendance.mark(table, actor, now)
    return True


def join_again(table: Table, earlier: Table, actor: Actor, now: Seconds) -> None:
    """Take the seat that the actor had in an earlier game, and seat the guests that they had there."""
    checks.require_lobby(table)
    if (number := table.seat_of(actor.user_id)) is not None:
        raise RefusalError(Reason.ALREADY_SEATED, place=table.seats[number].start)
    own = [seat for seat in earlier.seats if seat.user_id == actor.user_id]
    first = next((seat for seat in own if not seat.is_guest), Seat(start=_start(table, None)))
    _seat(table, Seat(start=first.start, user_id=actor.user_id, head_start=first.head_start), actor)
    attendance.mark(table, actor, now)
    for guest in own:
        if guest.is_guest and not table.is_full and not _is_taken(table, guest.name):
            add_guest(table, actor, guest.name, guest.start, now, head_start=guest.head_start)


def add_guest(
    table: Table, actor: Actor, name: str, start: Spot | None, now: Seconds, *, head_start: bool
) -> None:
    """Seat someone without an account, whom the actor keeps."""
    checks.require_lobby(table)
    checks.require_seat(table, actor)
    if _is_taken(table, name := checked_name(name)):
        raise RefusalError(Reason.NAME_TAKEN)
    guest = Seat(start=_start(table, start), user_id=actor.user_id, is_guest=True, name=name)
    _seat(table, replace(guest, head_start=head_start), actor)
    attendance.mark(table, actor, now)


def checked_name(name: str) -> str:
    """A guest's name, on one line and with single spaces. Raises `RefusalError` if it won't do."""
    storable = (it for it in name if it.isspace() or unicodedata.category(it) not in ("Cc", "Cs"))
    name = unicodedata.normalize("NFC", " ".join("".join(storable).split()))
    if len(name) > MAX_NAME or not any(unicodedata.category(it)[0] in "LNPS" for it in _key(name)):
        raise RefusalError(Reason.BAD_NAME, longest=MAX_NAME)
    return name


def add_computer(table: Table, actor: Actor, level: Level) -> None:
    """Seat a computer player at the home where the fewest start."""
    checks.require_lobby(table)
    _seat(table, Seat(start=_start(table, None), level=level), actor)


def remove_computer(table: Table) -> None:
    """Free the seat of the computer player that was added last."""
    checks.require_lobby(table)
    computers = [number for number, seat in enumerate(table.seats) if not seat.is_human]
    if not computers:
        raise RefusalError(Reason.NO_COMPUTER)
    del table.seats[computers[-1]]
    table.post.revise()


def set_house_rules(table: Table, rules: Collection[HouseRule]) -> None:
    """Play with exactly these house rules."""
    checks.require_lobby(table)
    table.house_rules = parse_house_rules(rules)
    table.post.revise()


def set_head_starts(table: Table, numbers: Collection[int]) -> None:
    """Give exactly these seats a head start."""
    checks.require_lobby(table)
    for number, seat in enumerate(table.seats):
        seat.head_start = number in numbers
    table.post.revise()


def require_ready(table: Table, actor: Actor) -> None:
    """The lobby must have enough players, and the actor be its host. A member's full one needs no host."""
    if not (table.by_member and table.is_full and table.seats_of(actor.user_id)):
        checks.require_host(table, actor)
    checks.require_lobby(table)
    if len(table.seats) < MIN_PLAYERS:
        raise RefusalError(Reason.TOO_FEW)
    if not table.humans:
        raise RefusalError(Reason.NO_HUMAN)


def _seat(table: Table, seat: Seat, actor: Actor) -> None:
    if table.is_full:
        raise RefusalError(Reason.TABLE_FULL)
    table.seats.append(seat)
    table.agenda.invited = [it for it in table.agenda.invited if it != seat.user_id and not table.is_full]
    calls_host = table.by_member and table.is_full and actor.user_id != table.host_id
    table.post.revise(move=calls_host, ping=calls_host)


def _start(table: Table, start: Spot | None) -> Spot:
    """`start` if it is a home, or with None the home where the fewest start."""
    homes = EDITIONS[table.edition].board.homes
    if start is not None and start not in homes:
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return start or min(homes, key=[seat.start for seat in table.seats].count)


def _key(name: str) -> str:
    """What is left of a name when differences that nobody would notice are taken away."""
    # The Hangul fillers count as letters, and the empty Braille cell as a symbol, but they show nothing.
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(it for it in plain if unicodedata.category(it) != "Cf" and it not in "\u115f\u1160\u2800")


def _is_taken(table: Table, name: str) -> bool:
    return any(_key(seat.name) == _key(name) for seat in table.humans)
