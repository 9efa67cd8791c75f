"""Play at a table: taking actions, letting the computer play, and ending the game."""

from engine.computer import Level, choose
from engine.rules.actions import Action
from engine.rules.destinations import reach
from engine.rules.editions import Marker
from engine.rules.events import Moved
from engine.rules.play import abandon, apply, new_game
from engine.rules.state import Phase
from engine.table import notices
from engine.table.model import Ending, Entry, Note, PrivateTable, Result, Seconds


def start(table: PrivateTable, now: Seconds) -> None:
    game = new_game(table.edition, [seat.start for seat in table.seats], table.secret)
    table.advance_to(game)
    table.new_entries.append(Entry(0, game.seat, events=game.last_turn))
    table.agenda.stepped_at = now
    carry_on(table, now)


def act(table: PrivateTable, action: Action, now: Seconds) -> None:
    """Take a person's action. A throw with a single destination goes there without asking."""
    _take(table, action, now)
    assert table.view
    if table.view.phase is Phase.MOVING and len(table.view.legal_actions) == 1:
        _take(table, table.view.legal_actions[0], now)
    carry_on(table, now)


def carry_on(table: PrivateTable, now: Seconds) -> None:
    """Let the computer play until the game waits for a person, and call that person."""
    table.post.revise()
    while (seat := table.on_turn) and (not seat.is_human or (seat.on_autopilot and not table.is_paused)):
        _computer_turn(table, now)
    if seat and table.view and seat.called_on_turn != table.view.turn:
        notices.call_to_turn(table, table.view.seat, now)
        seat.called_on_turn = table.view.turn


def stand_in(table: PrivateTable, note: Note, now: Seconds) -> None:
    """Have the computer play this one turn for the person whose turn it is."""
    assert table.view
    number, turn = table.view.seat, table.view.turn
    table.new_entries.append(Entry(turn, number, note=note))
    _computer_turn(table, now)
    if note is Note.TIMED_OUT:
        table.seats[number].timeouts += 1
        notices.tell_of_timeout(table, number, turn, now)
    else:
        table.seats[number].called_on_turn = turn - 1  # So that their next DM tells this turn too.
    carry_on(table, now)
    if note is Note.TIMED_OUT and table.view.seat == number:
        notices.withdraw_call(table)  # The DM about the timeout says it all.


def come_back(table: PrivateTable, number: int, now: Seconds) -> None:
    was_paused, chapter = table.is_paused, table.chapter
    table.seats[number].timeouts = 0
    carry_on(table, now)
    if was_paused and table.view and table.chapter == chapter:
        restart_clock(table)
        if table.view.seat != number:  # Someone else's clock starts, perhaps after days.
            table.post.revise(move=True, ping=True)
            notices.remind(table, table.view.seat, now)


def give_up(table: PrivateTable, number: int, note: Note, now: Seconds) -> None:
    """Hand a person's seat to the computer for good, which is a loss for them."""
    assert table.view
    _count(table, number)
    table.seats[number].given_up, table.seats[number].level = True, Level.HARD
    table.new_entries.append(Entry(table.view.turn, number, note=note))
    if table.humans:
        carry_on(table, now)
    else:
        end(table, Ending.DESERTED, now)


def end(table: PrivateTable, ending: Ending, now: Seconds) -> None:
    table.ending = ending
    table.post.revise()
    if table.game is None:
        return
    if ending is Ending.WON:
        for number, seat in enumerate(table.seats):
            if seat.is_human:
                _count(table, number)
    else:
        table.advance_to(abandon(table.game))
    notices.tell_of_end(table, now)


def restart_clock(table: PrivateTable) -> None:
    """The clock runs again, from nothing, once the board has been brought up to date."""
    table.agenda.clock_started_at, table.agenda.reminded = None, False
    table.post.revise()


def hold(table: PrivateTable, retry_at: Seconds | None) -> None:
    """Players can't see the board: stop the clock, and don't try to post before `retry_at`."""
    restart_clock(table)
    table.post.held, table.post.retry_at = True, retry_at


def _computer_turn(table: PrivateTable, now: Seconds) -> None:
    chapter = table.chapter
    while table.chapter == chapter:
        assert table.view
        _take(table, choose(table.view, table.seats[table.view.seat].level), now)


def _take(table: PrivateTable, action: Action, now: Seconds) -> None:
    assert table.game and table.view
    before = table.view
    game, events = apply(table.game, action)
    table.advance_to(game)
    moved = next((event for event in events if isinstance(event, Moved)), None)
    towards = reach(before, moved.way, moved.path).place if moved else None
    table.new_entries.append(
        Entry(before.turn, before.seat, str(action), events, towards if towards != action.to else None)
    )
    table.agenda.stepped_at = now
    notices.withdraw_call(table)
    if game.phase in (Phase.BEGINNING, Phase.OVER):
        table.seats[before.seat].turns += 1
        restart_clock(table)
    if game.winner is not None:
        end(table, Ending.WON, now)


def _count(table: PrivateTable, number: int) -> None:
    seat = table.seats[number]
    assert table.view and seat.user_id is not None
    found = [turned.marker for turned in table.view.turned.values() if turned.seat == number]
    table.new_results.append(
        Result(
            user_id=seat.user_id,
            name=seat.name,
            ranked=sum(it.began_human for it in table.seats) >= 2,
            won_in_turns=seat.turns if table.view.winner == number else None,
            diamonds=found.count(Marker.DIAMOND),
            robbed=found.count(Marker.ROBBER),
        )
    )
