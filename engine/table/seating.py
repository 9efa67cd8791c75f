"""Seats that change hands: leaving, being kicked, and taking over from the computer."""

from msgspec.structs import replace

from engine.computer import Level
from engine.table import attendance, checks, notices, results, turns
from engine.table.actor import Actor
from engine.table.agenda import Notice, NoticeKind, SeatRequest
from engine.table.log import Note
from engine.table.model import Ending, Seat, Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError
from engine.timings import Seconds


def leave(private: PrivateTable, number: int, now: Seconds) -> None:
    """Give up a seat, which in a running game is a loss. A keeper's guests leave with them."""
    private.new_results += results.result_of(private.table, number, now)
    _unseat(private, number, now, kicked_by=None)


def kick(private: PrivateTable, actor: Actor, user_id: int, now: Seconds) -> None:
    """Take a person and their guests out of the game. It counts for nothing in their statistics."""
    number = private.table.seat_of(user_id)
    if number is None:
        raise RefusalError(Reason.NOT_A_PLAYER)
    if user_id == actor.user_id:
        return leave(private, number, now)  # Or a host could get out of a loss.
    notices.tell_of_kick(private.table, private.table.seats[number], now)
    for seat in private.table.seats:  # Also a guest who has left, or the keeper could take that seat back.
        seat.kicked |= seat.user_id == user_id
    return _unseat(private, number, now, kicked_by=actor)


def erase(private: PrivateTable, user_id: int, now: Seconds) -> None:
    """Leave the table, and leave no id or name behind: not the person's, and not their guests'."""
    table, agenda = private.table, private.table.agenda
    if table.ending is None and (number := table.seat_of(user_id)) is not None:
        leave(private, number, now)
    if table.ending is None and table.host_id == user_id:
        _pass_on_host(private, after=0)
    for seat in table.seats:
        if seat.user_id == user_id:
            seat.user_id, seat.name, seat.language, seat.given_up = None, "", None, True
    agenda.invited = [it for it in agenda.invited if it != user_id]
    agenda.seat_requests = [it for it in agenda.seat_requests if it.user_id != user_id]
    agenda.notices = [it for it in agenda.notices if it.user_id != user_id]
    if table.ending is None:
        table.post.revise()
        notices.update_card(table, now)


def ending_is_a_loss(table: Table, user_id: int) -> bool:
    """Whether a person who ended the game now would take a loss: it is ranked, and the race is on."""
    number = table.seat_of(user_id)
    is_decided = table.ranked and table.view is not None and table.view.diamond_found
    return is_decided and number is not None and not table.seats[number].changed_hands


def stop(private: PrivateTable, actor: Actor, ending: Ending, now: Seconds) -> None:
    """End the game without a winner, at the actor's request."""
    table = private.table
    if is_loss := ending_is_a_loss(table, actor.user_id):
        private.new_results += results.result_of(table, checks.require_seat(table, actor), now)
    private.note(Note.CONCEDED if is_loss else Note.ENDED, by=actor)
    turns.end(private, ending, now)


def open_seats(table: Table, user_id: int) -> list[int]:
    """The seats that the computer has taken over, and that this person could have."""
    free = [number for number, seat in enumerate(table.seats) if seat.given_up]
    if table.seat_of(user_id) is not None:
        return [n for n in free if table.seats[n].is_guest and table.seats[n].user_id == user_id]
    return [n for n in free if not table.seats[n].is_guest and table.seats[n].user_id == user_id] or free


def ask_for_seat(private: PrivateTable, actor: Actor, number: int, now: Seconds) -> bool:
    """Take a seat back, or ask the host for another. Says whether it is the actor's now."""
    table = private.table
    checks.require_started(table)
    if number not in open_seats(table, actor.user_id):
        raise RefusalError(Reason.NO_OPEN_SEAT)
    seat, requests = table.seats[number], table.agenda.seat_requests
    if (seat.user_id == actor.user_id and not seat.kicked) or checks.is_host(table, actor):
        _hand_over(private, SeatRequest(seat=number, user_id=actor.user_id, name=actor.name), now)
        attendance.mark(table, actor, now)
        return True
    if earlier := next((it for it in requests if it.user_id == actor.user_id), None):
        raise RefusalError(Reason.DECLINED if earlier.declined else Reason.ALREADY_ASKED)
    requests.append(SeatRequest(seat=number, user_id=actor.user_id, name=actor.name))
    table.agenda.notices.append(Notice(NoticeKind.SEAT_WANTED, number, now, user_id=actor.user_id))
    return False


def answer(private: PrivateTable, user_id: int, now: Seconds, *, consents: bool) -> SeatRequest:
    """Grant or decline a person's request for a seat."""
    agenda = private.table.agenda
    request = next((it for it in agenda.seat_requests if it.user_id == user_id and not it.declined), None)
    if request is None:
        raise RefusalError(Reason.NO_REQUEST)
    if consents:
        _hand_over(private, request, now)
    else:
        agenda.seat_requests[agenda.seat_requests.index(request)] = replace(request, declined=True)
    return request


def _hand_over(private: PrivateTable, request: SeatRequest, now: Seconds) -> None:
    table, number = private.table, request.seat
    assert table.view
    old, turn, was_waiting = table.seats[number], table.view.turn, table.is_waiting
    is_own_guest = old.is_guest and old.user_id == request.user_id and table.seats_of(request.user_id) != []
    table.seats[number] = Seat(
        start=old.start,
        user_id=request.user_id,
        is_guest=is_own_guest,
        name=old.name if is_own_guest else request.name,
        head_start=old.head_start,
        changed_hands=True,
        since_turn=turn,
        turns=old.turns,
        called_on_turn=turn - 1,
    )
    table.agenda.seat_requests = [
        it for it in table.agenda.seat_requests if it.seat != number and it.user_id != request.user_id
    ]
    private.note(Note.TOOK_SEAT, number)
    table.post.revise(move=True)
    attendance.go_on(private, now, was_waiting=was_waiting)


def _unseat(private: PrivateTable, number: int, now: Seconds, kicked_by: Actor | None) -> None:
    """In the lobby the seat is freed. During the game the computer takes it over."""
    table, seat = private.table, private.table.seats[number]
    numbers = [number] if seat.is_guest else table.seats_of(seat.user_id)
    for it in numbers:
        if table.view or kicked_by:
            private.note(Note.KICKED if kicked_by else Note.LEFT, it, kicked_by)
    if seat.user_id == table.host_id and not seat.is_guest:
        _pass_on_host(private, after=number)
    if table.view is None:
        table.seats = [it for n, it in enumerate(table.seats) if n not in numbers]
        table.agenda.alone_since = table.agenda.alone_since if seat.is_guest else now
        table.post.revise()
        if not table.humans and (table.by_member or table.is_solo) and seat.user_id == table.host_id:
            turns.end(private, Ending.DESERTED, now)
        return
    for it in numbers:
        notices.withdraw_from_seat(table, it)
        table.seats[it] = replace(
            table.seats[it],
            given_up=True,
            level=Level.HARD,
            since_turn=table.view.turn,
            standing_order=None,
            order_end=None,
            away_until=0,
        )
    if table.humans:
        table.post.revise(move=True)
        turns.carry_on(private, now)
    else:
        turns.end(private, Ending.DESERTED, now)


def _pass_on_host(private: PrivateTable, after: int) -> None:
    """Make the next person in the order of play the host, counted from the seat `after`."""
    table = private.table
    numbers = sorted(range(len(table.seats)), key=lambda number: number < after)
    heirs = [n for n in numbers if table.seats[n].is_human and table.seats[n].user_id != table.host_id]
    if heirs and (heir := table.seat_of(table.seats[heirs[0]].user_id)) is not None:
        table.host_id = table.seats[heir].user_id
        private.note(Note.NEW_HOST, heir)
