"""Ways out of a game and back in: leaving, being kicked, ending it, and taking over from the computer."""

from enum import StrEnum

from msgspec.structs import replace

from engine.table import attendance, checks, lobby, results, undo
from engine.table.actor import Actor
from engine.table.log import Note
from engine.table.model import Attendance, Computer, Ending, Guest, Holder, Person, SeatRequest, Table, Tenure
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError
from engine.timings import Seconds

ROUNDS_TO_AGREE = 2
"""How long a yes to stopping holds: until everyone has surely had a turn, and so seen the proposal."""


class Stakes(StrEnum):
    """What leaving or ending a game would mean. A yes holds only for the stakes that its question named."""

    LOBBY = "lobby"
    SEAT = "seat"
    """The computer takes over."""
    LOSS = "loss"
    END = "end"
    END_AND_LOSS = "end-loss"


def stakes_of_leaving(table: Table, user_id: int, *, only_guest: bool = False) -> Stakes:
    """What it would mean if an account left now, with all its guests, or if one of those did."""
    if table.view is None:
        return Stakes.LOBBY
    if only_guest:
        return Stakes.SEAT
    is_loss = results.has_own_seat(table, user_id) and not table.is_solo
    if table.user_ids == [user_id]:
        return Stakes.END_AND_LOSS if is_loss else Stakes.END
    return Stakes.LOSS if is_loss else Stakes.SEAT


def stakes_of_ending(table: Table, user_id: int) -> Stakes:
    """Ending a ranked game is a loss for a player, once the race is on or they have kicked a rival."""
    if not (table.ranked and table.view and results.has_own_seat(table, user_id)):
        return Stakes.END
    is_loss = table.view.diamond_found or table.attendance[user_id].has_kicked
    return Stakes.END_AND_LOSS if is_loss else Stakes.END


def stakes_of_stopping(table: Table, user_id: int) -> Stakes:
    """Stopping by agreement costs nothing, except for a player who has kicked a rival."""
    return Stakes.END_AND_LOSS if results.is_at_fault(table, user_id) else Stakes.END


def kicking_costs(table: Table, user_id: int) -> bool:
    """Whether an account has a ranked win to lose by kicking a rival."""
    return table.ranked and results.has_own_seat(table, user_id)


def leave(private: PrivateTable, actor: Actor, now: Seconds, accepted: Stakes | None) -> None:
    """Give up the seat that the actor names, or else their own and their guests'.

    They must have `accepted` what is at stake, unless they leave a lobby alone.
    """
    table = private.table
    own = checks.require_seat(table, actor)
    number = own if actor.seat is None else checks.require_meant_seat(table, actor)
    stakes = stakes_of_leaving(table, actor.user_id, only_guest=number != own)
    if accepted is not stakes and not (stakes is Stakes.LOBBY and table.seats_of(actor.user_id) == [own]):
        raise RefusalError(Reason.UNCONFIRMED)
    _unseat(private, number, now, kicked_by=None)


def kick(private: PrivateTable, actor: Actor, now: Seconds, user_id: int, *, is_warned: bool = False) -> None:
    """Take a person and their guests out of the game. For a referee, who must be warned of any cost."""
    table = private.table
    checks.require_referee(table, actor)
    if (number := table.seat_of(user_id)) is None:
        raise RefusalError(Reason.NOT_A_PLAYER)
    if user_id == actor.user_id:  # Kicking oneself counts as leaving, so it is still a loss.
        return leave(private, actor, now, None)
    if kicking_costs(table, actor.user_id):
        if not is_warned:
            raise RefusalError(Reason.UNCONFIRMED)
        table.attendance[actor.user_id].has_kicked = True
    table.kicked += (user_id,)
    return _unseat(private, number, now, kicked_by=actor)


def agree_to_stop(private: PrivateTable, actor: Actor, now: Seconds, accepted: Stakes | None) -> None:
    """Propose to stop the game, or agree to that. It ends once all who aren't absent have."""
    table = private.table
    view = checks.require_started(table)
    checks.require_seat(table, actor)
    if accepted is not stakes_of_stopping(table, actor.user_id):
        raise RefusalError(Reason.UNCONFIRMED)
    if actor.user_id not in table.stoppers:
        private.note(Note.WOULD_STOP, by=actor)
    attendance.attend(private, actor, now)
    table.attendance[actor.user_id].would_stop_until = view.turn + ROUNDS_TO_AGREE * len(table.seats)


def play_on(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Turn down a proposal to stop, or withdraw it."""
    checks.require_seat(private.table, actor)
    if not private.table.stoppers:
        raise RefusalError(Reason.NO_PROPOSAL)
    attendance.attend(private, actor, now)
    private.table.drop_proposal()
    private.note(Note.PLAYS_ON, by=actor)


def stop(private: PrivateTable, actor: Actor, now: Seconds, accepted: Stakes | None) -> None:
    """End the game without a winner. For a referee, who must have `accepted` any loss that this is."""
    checks.require_referee(private.table, actor)
    is_loss = stakes_of_ending(private.table, actor.user_id) is Stakes.END_AND_LOSS
    if accepted is None or (is_loss and accepted is not Stakes.END_AND_LOSS):
        raise RefusalError(Reason.UNCONFIRMED)
    private.note(Note.CONCEDED if is_loss else Note.ENDED, by=actor)
    private.set_ending(Ending.STOPPED)


def lose_channel(private: PrivateTable, now: Seconds) -> None:
    """End a game whose channel is gone."""
    if private.table.ending is None:
        private.set_ending(Ending.CHANNEL_GONE)


def depart(private: PrivateTable, now: Seconds, user_id: int, heir: int | None = None) -> None:
    """Have someone who is gone for good leave the table. If they were its host, a player `heir` is now."""
    table = private.table
    if table.ending:
        return
    number = table.seat_of(user_id)
    if table.host_id == user_id and (heir or number is None):
        _pass_on_host(private, after=table.seat_of(heir) or 0)
    if number is not None:
        _unseat(private, number, now, kicked_by=None)


def erase(private: PrivateTable, now: Seconds, user_id: int) -> None:
    """Leave the table, and leave no id or name behind: not the person's, and not their guests'."""
    table = private.table
    depart(private, now, user_id)

    def nameless(holder: Holder) -> Holder:
        return holder if isinstance(holder, Computer) or holder.user_id != user_id else type(holder)(None, "")

    for seat in table.seats:
        seat.holder = nameless(seat.holder)
        seat.earlier = tuple(replace(it, holder=nameless(it.holder)) for it in seat.earlier)
    private.new_entries = [
        replace(it, about=Person(None, "")) if it.about and it.about.user_id == user_id else it
        for it in private.new_entries
    ]
    table.attendance.pop(user_id, None)
    if table.host_id == user_id and not table.is_solo:  # A solo game is found by its host, and deleted.
        table.host_id = None
    table.invited = tuple(it for it in table.invited if it != user_id)
    table.kicked = tuple(it for it in table.kicked if it != user_id)
    table.seat_requests = tuple(it for it in table.seat_requests if it.user_id != user_id)


def open_seats(table: Table, user_id: int) -> list[int]:
    """The numbers of the seats that the computer has taken over, and that this person could have."""
    free = {number: it.last_human for number, it in enumerate(table.seats) if it.is_open}
    kind = Guest if user_id in table.attendance else Person
    own = [number for number, it in free.items() if isinstance(it, kind) and it.user_id == user_id]
    return own if own or user_id in table.attendance else list(free)


def ask_for_seat(private: PrivateTable, actor: Actor, now: Seconds, number: int) -> bool:
    """Take a seat back, or ask the host for another. Says whether it is the actor's now."""
    table = private.table
    checks.require_started(table)
    if actor.guild_id != table.guild_id:  # Only the server knows whether they are still welcome in it.
        raise RefusalError(Reason.ONLY_IN_SERVER)
    if number not in open_seats(table, actor.user_id):
        raise RefusalError(Reason.NO_OPEN_SEAT)
    request = SeatRequest(seat=number, user_id=actor.user_id, name=actor.name)
    last = table.seats[number].last_human
    lobby.try_dms_again(private, actor.user_id)
    is_own = last is not None and last.user_id == actor.user_id and actor.user_id not in table.kicked
    if is_own or checks.is_host(table, actor):
        _grant(private, request)
        attendance.attend(private, actor, now)
        return True
    if earlier := next((it for it in table.seat_requests if it.user_id == actor.user_id), None):
        raise RefusalError(Reason.DECLINED if earlier.declined else Reason.ALREADY_ASKED)
    table.seat_requests += (request,)
    private.change_account(actor.user_id, away_until=0.0)
    return False


def answer(private: PrivateTable, actor: Actor, now: Seconds, user_id: int, *, consents: bool) -> None:
    """Grant or decline a person's request for a seat. For the host."""
    table = private.table
    checks.require_host(table, actor)
    request = next((it for it in table.seat_requests if it.user_id == user_id and not it.declined), None)
    if request is None:
        raise RefusalError(Reason.NO_REQUEST)
    if consents:
        _grant(private, request)
    else:
        declined = replace(request, declined=True)
        table.seat_requests = tuple(declined if it == request else it for it in table.seat_requests)


def _grant(private: PrivateTable, request: SeatRequest) -> None:
    table, user_id = private.table, request.user_id
    last = table.seats[request.seat].last_human
    is_own_guest = last is not None and user_id in table.attendance
    _hand_over(private, request.seat, last if last and is_own_guest else Person(user_id, request.name))
    table.attendance.setdefault(user_id, Attendance(called_on=table.chapter - 1))
    table.kicked = tuple(it for it in table.kicked if it != user_id)
    table.seat_requests = tuple(
        it for it in table.seat_requests if it.user_id != user_id and (it.declined or it.seat != request.seat)
    )
    private.note(Note.TOOK_SEAT, request.seat)


def _unseat(private: PrivateTable, number: int, now: Seconds, kicked_by: Actor | None) -> None:
    """In the lobby the seat is freed. During the game the computer takes it over, if anyone plays on."""
    table, seat = private.table, private.table.seats[number]
    numbers = [number] if seat.is_guest else table.seats_of(seat.user_id)
    if table.view or kicked_by:
        for it in numbers:
            private.note(Note.KICKED if kicked_by else Note.LEFT, it, kicked_by)
    if seat.user_id and not seat.is_guest:
        del table.attendance[seat.user_id]
        table.alone_since = now
        if seat.user_id == table.host_id:
            _pass_on_host(private, after=number)
    needs_players = table.view or (seat.user_id == table.host_id and (table.by_member or table.is_solo))
    if needs_players and not table.attendance:
        private.set_ending(Ending.DESERTED)
    if kicked_by and seat.user_id == table.host_id:  # No other player was there to take over.
        table.host_id = kicked_by.user_id
    if table.view is None:
        table.seats = [it for n, it in enumerate(table.seats) if n not in numbers]
    elif table.attendance:
        for it in numbers:
            _hand_over(private, it, Computer(table.new_computer_number()))


def _hand_over(private: PrivateTable, number: int, holder: Holder) -> None:
    seat = private.table.seats[number]
    seat.earlier += (Tenure(seat.holder, private.table.chapter),)
    seat.holder, seat.plays_out = holder, False
    if private.table.undoer == number:
        undo.close(private)
    private.set_order(number, None)


def _pass_on_host(private: PrivateTable, after: int) -> None:
    """Make the next person in the order of play the host, counted from the seat `after`."""
    table = private.table
    in_order = table.seats[after:] + table.seats[:after]
    if heirs := [it.user_id for it in in_order if it.user_id in table.attendance.keys() - {table.host_id}]:
        table.host_id = heirs[0]
        private.note(Note.NEW_HOST, table.seat_of(heirs[0]))
