"""Play at a table: taking actions, letting the computer play, and ending the game."""

from engine.computer import Level, choose
from engine.rules.actions import Action
from engine.rules.editions import Marker
from engine.rules.play import abandon, apply, new_game, take_back
from engine.rules.state import Phase
from engine.table import deadlines, notices
from engine.table.log import Entry, Note, entry_for
from engine.table.model import Ending
from engine.table.private import PrivateTable
from engine.table.results import Result
from engine.timings import Seconds


def start(private: PrivateTable, now: Seconds) -> None:
    table = private.table
    game = new_game(table.edition, [seat.start for seat in table.seats], private.secret)
    private.advance_to(game)
    private.new_entries.append(Entry(0, game.seat, events=game.last_turn))
    table.agenda.stepped_at = now
    carry_on(private, now)


def act(private: PrivateTable, action: Action, now: Seconds) -> None:
    """Take a person's action. A throw with a single destination goes there without asking."""
    table = private.table
    _take(private, action, now)
    assert table.view
    if table.view.phase is Phase.MOVING and len(table.view.legal_actions) == 1:
        _take(private, table.view.legal_actions[0], now)
    carry_on(private, now)


def undo(private: PrivateTable, now: Seconds) -> None:
    """Take back the destination or flight just chosen. The caller has checked `Table.can_undo`."""
    table, game = private.table, private.game
    assert game and private.before_move
    private.advance_to(take_back(private.before_move, game))
    private.new_entries.append(Entry(game.turn, game.seat, note=Note.UNDONE))
    table.agenda.stepped_at = now
    table.post.revise()


def carry_on(private: PrivateTable, now: Seconds) -> None:
    """Let the computer play until the game waits for a person, and call that person."""
    table = private.table
    table.post.revise()
    while (seat := table.on_turn) and (not seat.is_human or (seat.on_autopilot and not table.is_paused)):
        _computer_turn(private, now)
    if seat and table.view and seat.called_on_turn != table.view.turn:
        notices.call_to_turn(table, table.view.seat, now)
        seat.called_on_turn = table.view.turn


def stand_in(private: PrivateTable, note: Note, now: Seconds) -> None:
    """Have the computer play this one turn for the person whose turn it is."""
    table = private.table
    assert table.view
    number, turn = table.view.seat, table.view.turn
    private.new_entries.append(Entry(turn, number, note=note))
    _computer_turn(private, now)
    if note is Note.TIMED_OUT:
        table.seats[number].timeouts += 1
        notices.tell_of_timeout(table, number, turn, now)
    else:
        table.seats[number].called_on_turn = turn - 1  # So that their next DM tells this turn too.
    carry_on(private, now)
    if note is Note.TIMED_OUT and table.view.seat == number:
        notices.withdraw_call(table)  # The DM about the timeout says it all.


def come_back(private: PrivateTable, number: int, now: Seconds) -> None:
    table = private.table
    was_paused, chapter = table.is_paused, table.chapter
    table.seats[number].timeouts = 0
    carry_on(private, now)
    if was_paused and table.view and table.chapter == chapter:
        deadlines.restart_clock(table)
        if table.view.seat != number:  # Someone else's clock starts, perhaps after days.
            table.post.revise(move=True, ping=True)
            notices.remind(table, table.view.seat, now)


def give_up(private: PrivateTable, number: int, note: Note, now: Seconds) -> None:
    """Hand a person's seat to the computer for good, which is a loss for them."""
    table = private.table
    assert table.view
    _count(private, number)
    seat = table.seats[number]
    seat.given_up, seat.level, seat.since_turn = True, Level.HARD, table.view.turn
    private.new_entries.append(Entry(table.view.turn, number, note=note))
    if table.humans:
        carry_on(private, now)
    else:
        end(private, Ending.DESERTED, now)


def end(private: PrivateTable, ending: Ending, now: Seconds) -> None:
    table = private.table
    private.set_ending(ending)
    table.post.revise()
    if private.game is None:
        return
    if ending is Ending.WON:
        for number, seat in enumerate(table.seats):
            if seat.is_human:
                _count(private, number)
    else:
        private.advance_to(abandon(private.game))
    notices.tell_of_end(table, now)


def _computer_turn(private: PrivateTable, now: Seconds) -> None:
    table = private.table
    chapter = table.chapter
    while table.chapter == chapter:
        assert table.view
        _take(private, choose(table.view, table.seats[table.view.seat].level), now)


def _take(private: PrivateTable, action: Action, now: Seconds) -> None:
    table = private.table
    assert private.game and table.view
    before = table.view
    game, events = apply(private.game, action)
    # Only arriving on a marker leaves the turn open, and shows nothing that was hidden.
    can_undo = game.phase is Phase.ARRIVED and len(before.legal_actions) > 1
    private.advance_to(game, private.game if can_undo else None)
    private.new_entries.append(entry_for(before, action, events, table.view))
    table.agenda.stepped_at = now
    notices.withdraw_call(table)
    if game.phase in (Phase.BEGINNING, Phase.OVER):
        table.seats[before.seat].turns += 1
        deadlines.restart_clock(table)
    if game.winner is not None:
        end(private, Ending.WON, now)


def _count(private: PrivateTable, number: int) -> None:
    table = private.table
    seat = table.seats[number]
    assert table.view and seat.user_id is not None
    found = [turned.marker for turned in table.view.turned.values() if turned.seat == number]
    private.new_results.append(
        Result(
            user_id=seat.user_id,
            name=seat.name,
            ranked=sum(it.began_human for it in table.seats) >= 2,
            won_in_turns=seat.turns if table.view.winner == number else None,
            diamonds=found.count(Marker.DIAMOND),
            robbed=found.count(Marker.ROBBER),
        )
    )
