"""Setting a table: who has joined, their guests, the computers, and the rules."""

import unicodedata
from collections.abc import Mapping, Sequence

from engine.computer import Level
from engine.rules.board import Spot
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.rules.state import MAX_PLAYERS, MIN_PLAYERS
from engine.table import attendance, checks, results, turns
from engine.table.account import Notify
from engine.table.actor import Actor
from engine.table.log import Entry
from engine.table.model import Attendance, Computer, Guest, Holder, Person, Seat, Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError
from engine.timings import Seconds

MAX_NAME = 32
MOST_INVITED = 10


def join(
    private: PrivateTable,
    actor: Actor,
    now: Seconds,
    start: Spot | None,
    dms: bool | None = None,
    earlier: Table | None = None,
) -> list[str]:
    """Take the next seat, or change the start of the actor's. `dms` turns their DMs on or off.

    In a rematch they get what they had in the `earlier` game: their pawn, head start and guests. Returns the
    names of the guests who got no seat, since the table is full or the name is taken.
    """
    table, left_out = private.table, []
    checks.require_lobby(table)
    if (number := table.seat_of(actor.user_id)) is None:
        if actor.user_id in table.kicked and not actor.manages_server:
            raise RefusalError(Reason.WAS_KICKED)
        seats = earlier.seats if earlier else []
        had = [it for it in seats if it.last_human and it.last_human.user_id == actor.user_id]
        own = next((it for it in had if isinstance(it.last_human, Person)), None)
        start = _start(table, start or (own.start if own else None))
        _seat(table, Person(actor.user_id, actor.name), start, like=own)
        left_out = _seat_guests_again(table, had)
        table.attendance[actor.user_id] = Attendance(is_champion=actor.is_champion)
        table.kicked = tuple(it for it in table.kicked if it != actor.user_id)
    elif start in (None, table.seats[number].start) and dms is None:
        raise RefusalError(Reason.ALREADY_SEATED, place=table.seats[number].start)
    else:
        table.seats[number].start = _start(table, start)
    attendance.attend(private, actor, now)
    if not table.is_solo:
        try_dms_again(private, actor.user_id, dms)
    return left_out


def try_dms_again(private: PrivateTable, user_id: int, wanted: bool | None = None) -> None:
    """Give closed DMs a new chance, and turn DMs on as they last were, or off, if that is `wanted`."""
    private.change_account(user_id, dms_closed=False, must_be_told=False)
    if wanted is not None:
        mode = private.account(user_id).notify_when_on if wanted else Notify.OFF
        private.change_account(user_id, notify=mode)


def set_like(private: PrivateTable, actor: Actor, now: Seconds, earlier: Table) -> list[str]:
    """Set a new table like a finished one, seat the actor if they played, and invite the others.

    Returns the names of the actor's guests who got no seat.
    """
    table, has_played = private.table, earlier.has_played(actor.user_id)
    if actor.user_id in earlier.kicked and not actor.manages_server:
        raise RefusalError(Reason.WAS_KICKED)
    if not has_played and not checks.is_host(earlier, actor):
        raise RefusalError(Reason.DID_NOT_PLAY)
    table.pace, table.house_rules = earlier.pace, earlier.house_rules
    table.invited = tuple(earlier.user_ids)
    # A kick holds for one rematch, and is not handed on to the next.
    table.kicked = tuple(it for it in earlier.kicked if earlier.has_played(it) or not earlier.rematch_of)
    left_out = join(private, actor, now, None, earlier=earlier) if has_played else []
    for seat in earlier.seats:
        if isinstance(seat.holders[0], Computer):
            _seat(table, seat.holders[0], seat.start, like=seat)
    if table.is_solo and sum(it.is_human for it in table.seats) == 1 and len(table.seats) > 1:
        start(private, actor, now)  # There is nobody to wait for.
    return left_out


def invite(private: PrivateTable, actor: Actor, now: Seconds, user_ids: Sequence[int]) -> list[int]:
    """Invite those who are not yet seated or invited, and return them. For the host."""
    table = _hosted_lobby(private, actor)
    if table.is_full or table.is_solo:
        raise RefusalError(Reason.TABLE_FULL)
    known = {actor.user_id, *table.attendance, *table.invited, *table.kicked}
    new = [it for it in user_ids if it not in known][: max(MOST_INVITED - len(table.invited), 0)]
    if not new:
        raise RefusalError(Reason.NOBODY_TO_INVITE, limit=MOST_INVITED)
    table.invited += tuple(new)
    return new


def add_guest(
    private: PrivateTable, actor: Actor, now: Seconds, name: str, start: Spot | None, head_start: bool
) -> None:
    """Seat someone beside the actor, who keeps them."""
    table = private.table
    checks.require_lobby(table)
    checks.require_seat(table, actor)
    if _is_taken(table, name := checked_name(name)):
        raise RefusalError(Reason.NAME_TAKEN)
    _seat(table, Guest(actor.user_id, name), _start(table, start))
    table.seats[-1].head_start = head_start
    attendance.see(table, actor, now)


def choose_pawn(private: PrivateTable, actor: Actor, now: Seconds, pawn: int) -> None:
    """Give the actor's seat a pawn. Whoever had it without choosing it gets the seat's old one."""
    table = private.table
    checks.require_lobby(table)
    seat = table.seats[checks.require_meant_seat(table, actor)]
    if not _give_pawn(table, seat, pawn):
        raise RefusalError(Reason.PAWN_TAKEN)
    seat.chose_pawn = True
    attendance.see(table, actor, now)


def checked_name(name: str) -> str:
    """A guest's name, on one line and with single spaces. Raises `RefusalError` if it won't do."""
    storable = (it for it in name if it.isspace() or unicodedata.category(it) not in ("Cc", "Cs"))
    name = unicodedata.normalize("NFC", " ".join("".join(storable).split()))
    if len(name) > MAX_NAME or not any(unicodedata.category(it)[0] in "LNPS" for it in _key(name)):
        raise RefusalError(Reason.BAD_NAME, longest=MAX_NAME)
    return name


def add_computer(private: PrivateTable, actor: Actor, now: Seconds, level: Level) -> None:
    """Seat a computer player at the home where the fewest start. For the host."""
    table = _hosted_lobby(private, actor)
    _seat(table, Computer(table.new_computer_number(), level), _start(table, None))


def remove_computer(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Free the seat of the computer player that was added last. For the host."""
    table = _hosted_lobby(private, actor)
    computers = [seat for seat in table.seats if not seat.is_human]
    if not computers:
        raise RefusalError(Reason.NO_COMPUTER)
    table.seats.remove(computers[-1])


def set_house_rules(private: PrivateTable, actor: Actor, now: Seconds, on: Mapping[HouseRule, bool]) -> None:
    """Turn some house rules on or off. For the host."""
    table = _hosted_lobby(private, actor)
    table.house_rules = tuple(it for it in HouseRule if on.get(it, it in table.house_rules))


def set_head_starts(private: PrivateTable, actor: Actor, now: Seconds, choices: Mapping[int, bool]) -> None:
    """Give or take the head starts of some seats, by their ids. For the host."""
    for seat in _hosted_lobby(private, actor).seats:
        seat.head_start = choices.get(seat.id, seat.head_start)


def may_start(table: Table, actor: Actor) -> bool:
    """Whether the actor is the host, or a player at a table that need not wait for its host."""
    needs_no_host = table.anyone_starts or (table.by_member and table.is_full)
    return checks.is_host(table, actor) or (needs_no_host and actor.user_id in table.attendance)


def start(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Deal the markers, and throw for who begins."""
    table = private.table
    if not may_start(table, actor):
        raise RefusalError(Reason.NOT_HOST)
    checks.require_lobby(table)
    if len(table.seats) < MIN_PLAYERS:
        raise RefusalError(Reason.TOO_FEW)
    if not table.attendance:
        raise RefusalError(Reason.NO_HUMAN)
    attendance.attend(private, actor, now)
    game = turns.opening_position(table, private.secret)
    private.advance_to(game)
    private.new_entries.append(Entry(0, game.seat, events=game.last_turn))
    table.ranked, table.stepped_at, table.invited = results.is_ranked(table), now, ()


def move_to(private: PrivateTable, now: Seconds, channel_id: int) -> None:
    """Give a table the channel that has been made for it."""
    private.table.channel_id = channel_id


def _hosted_lobby(private: PrivateTable, actor: Actor) -> Table:
    checks.require_host(private.table, actor)
    checks.require_lobby(private.table)
    return private.table


def _seat(table: Table, holder: Holder, start: Spot, *, like: Seat | None = None) -> None:
    """Add a seat with the first pawn that is free, or with the pawn and head start of an earlier game's."""
    if table.is_full:
        raise RefusalError(Reason.TABLE_FULL)
    free = min(set(range(MAX_PLAYERS)) - set(table.pawns))
    table.seats.append(seat := Seat(id=table.seats_made, start=start, holder=holder, pawn=free))
    table.seats_made += 1
    table.invited = () if table.is_full else tuple(it for it in table.invited if it != seat.user_id)
    if like:
        # A head start was given to a seat's first holder, and is not for whoever took it over.
        first = like.holders[0]
        is_first = type(first) is type(holder) and getattr(first, "user_id", None) == seat.user_id
        seat.head_start = like.head_start and is_first
        _give_pawn(table, seat, like.pawn)


def _seat_guests_again(table: Table, had: Sequence[Seat]) -> list[str]:
    """Seat the guests of an earlier game's seats, and return the names of those who can't be."""
    left_out = []
    for seat in had:
        if isinstance(guest := seat.last_human, Guest):
            if table.is_full or _is_taken(table, guest.name):
                left_out.append(guest.name)
            else:
                _seat(table, guest, seat.start, like=seat)
    return left_out


def _give_pawn(table: Table, seat: Seat, pawn: int) -> bool:
    """Give a seat a pawn, by a swap if another has it. Says False if that other has chosen it."""
    owner = next((it for it in table.seats if it.pawn == pawn), seat)
    if owner is not seat and owner.chose_pawn:
        return False
    owner.pawn = seat.pawn
    seat.pawn = pawn
    return True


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
    return any(_key(it.last_human.name) == _key(name) for it in table.seats if it.last_human)
