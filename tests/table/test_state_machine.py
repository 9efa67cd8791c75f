"""Every request, mixed at random with the passing of time. `make long-test` makes a long run of it."""

import asyncio
import os
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from engine.computer import Level
from engine.rules import events
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.house_rules import HouseRule
from engine.rules.state import Phase
from engine.services.tables import nothing
from engine.table import attendance, checks, clock, lobby, play, seats
from engine.table.account import SleepingHours
from engine.table.happenings import Called
from engine.table.intents import Undo
from engine.table.log import Entry, Note
from engine.table.model import Computer, Ending, Pace, Person
from engine.table.orders import Shown, Then
from engine.table.refusals import RefusalError
from engine.table.seats import Stakes
from engine.timings import DAY, HOUR, MINUTE
from tests.rules.positions import with_diamond_found, with_only
from tests.table.club import Club

somebody, a_number = st.integers(1, 4), st.integers(0, 5)
LONGEST_LIVE_TURN = HOUR + 2 * 10 * MINUTE + 5 * MINUTE
"""One pause, one fresh start, and all the grace."""


def running(machine):
    return machine.table.is_running


class Evening(RuleBasedStateMachine):
    """One game. Its own books, which use none of the table's bookkeeping, are checked against the table."""

    def __init__(self):
        super().__init__()
        self.runner, self.folder = asyncio.Runner(), TemporaryDirectory()
        self.lines, self.fares, self.pays = 0, {}, {}
        self.turns, self.own_turns, self.kickers, self.totals = Counter(), Counter(), set(), {}
        self.turn_began, self.is_plain_live_turn, self.knows = 0, False, None
        self.agreed, self.hours_set_at = set(), {}

    def teardown(self):
        if hasattr(self, "club"):
            self.run(self.club.engine.close())
        self.runner.close()
        self.folder.cleanup()

    def run(self, work):
        return self.runner.run(work)

    @initialize(
        seed=st.integers(0, 50),
        players=st.lists(somebody, min_size=2, max_size=3, unique=True),
        pace=st.sampled_from([Pace.LIVE, *Pace]),
        extra=st.sampled_from([None, None, "guest", "computer"]),
        stays_in_lobby=st.sampled_from([False, False, False, True]),
        host=st.sampled_from([1, 2]),
    )
    def open(self, seed, players, pace, extra, stays_in_lobby, host):
        self.club = club = Club(Path(self.folder.name) / "diamanten.db", seed)
        self.run(club.engine.open())
        self.run(club.engine.repository.store.database.write("PRAGMA synchronous = OFF"))
        self.run(club.open(*(club.people[it - 1] for it in players), pace=pace, host=club.people[host - 1]))
        self.table = self.run(club.table())
        if extra == "guest":
            self.add_guest(players[0], False)
        if extra == "computer":
            self.ask(1, lobby.add_computer, Level.EASY)
        if not stays_in_lobby:
            self.ask(1, lobby.start)

    # Making a request, and keeping the books

    def dump(self):
        return [
            self.run(self.club.sql(f"SELECT * FROM {it}"))
            for it in ("games", "outbox", "messages", "users", "statistics")
        ]

    def ask(self, user_id, request, *args, seat=None, **options):
        """Returns the change, or None if it was refused."""
        actor, saved = replace(self.club.people[user_id - 1], seat=seat), self.dump()
        try:
            changed = self.run(self.club.ask(actor, request, *args, **options))
        except RefusalError:
            assert self.dump() == saved, "a refusal changed something"
            return None
        is_shorter = request is clock.set_pace and list(Pace).index(args[0]) < list(Pace).index(
            changed.before.pace
        )
        if changed.before.ranked and (is_shorter or request in (clock.skip, seats.kick, seats.stop)):
            assert actor.manages_server, "a ranked game had a boss"
        if request is play.give_order:
            number = checks.meant_seat(changed.before, actor)
            self.fares[number], self.pays[number] = args[2].fare if args[2] else 0, args[1] is Then.PAY
        self.audit(by_hand=user_id if request is play.act and changed.result else None)
        return changed

    def audit(self, by_hand=None):
        """Go through the changes since the last time."""
        changes, self.club.changes = self.club.changes, []
        log = self.run(self.club.sql("SELECT entry FROM log ORDER BY id"))
        entries = [msgspec.json.decode(text, type=Entry) for (text,) in log[self.lines :]]
        self.lines, self.table = len(log), self.run(self.club.table())
        for change in changes:
            moves = []
            for _ in range(change.table.step - change.before.step):
                while not (entries[0].action or entries[0].note is Note.UNDONE):
                    entries.pop(0)
                moves.append(entries.pop(0))
            self.audit_moves(change, [it for it in moves if it.action], by_hand)
            self.recount(change)
            if change.table.chapter < change.before.chapter:
                self.take_turn_back(change)
            for it in change.happened:
                if isinstance(it, Called):
                    self.knows = (it.user_id, change.table.chapter)
            if change.table.chapter != change.before.chapter:
                self.turn_began, self.is_plain_live_turn = change.now, not self.has_sleeper(change)
            if change.table.pace is not Pace.LIVE or change.table.is_waiting or self.has_sleeper(change):
                self.is_plain_live_turn = False

    def take_turn_back(self, change):
        """It no longer counts as played, and whoever took it back needs no call."""
        self.turns[change.table.view.seat] -= 1
        self.own_turns[change.table.view.seat] -= 1
        self.knows = (change.actor.user_id, change.table.chapter)

    def absent(self, change):
        away = {user_id for user_id, it in change.accounts.items() if it.away_until > change.now}
        return away | {user_id for user_id, it in change.table.attendance.items() if it.timeouts > 1}

    def has_sleeper(self, change):
        return any(it.sleeping_hours for it in change.accounts.values())

    def audit_moves(self, change, moves, by_hand):
        before, table = change.before, change.table
        notes = {getattr(it, "note", None) for it in change.happened}
        for turn, group in groupby(moves, key=lambda it: it.turn):
            *_, last = group = list(group)
            seat, is_first = table.seats[last.seat], turn == before.chapter
            is_by_hand = is_first and by_hand is not None
            if is_by_hand:
                assert seat.user_id == by_hand, "someone acted for another's seat"
            elif seat.is_human and not all(it.by_order for it in group):
                ran_out = is_first and not notes.isdisjoint({Note.TIMED_OUT, Note.SKIPPED})
                was_absent = change.accounts[seat.user_id].away_until > change.now or table.is_absent(
                    seat.user_id
                )
                assert ran_out or was_absent or seat.plays_out, (
                    "the computer played for someone who was there"
                )
            for entry in (it for it in group if it.by_order):
                self.charge(entry, table.view.edition)
            if turn < table.chapter:
                self.turns[last.seat] += 1
                is_skipped = is_first and Note.SKIPPED in notes and change.actor.user_id != seat.user_id
                self.own_turns[last.seat] += is_by_hand or last.by_order or seat.plays_out or is_skipped

    def charge(self, entry, edition):
        for event in entry.events:
            if isinstance(event, events.Embarked):
                self.fares[entry.seat] -= event.fare
            elif isinstance(event, events.Moved) and event.way is Way.AIR:
                self.fares[entry.seat] -= edition.air_fare
            assert self.pays[entry.seat] or not isinstance(event, events.Paid), (
                "a marker was paid for unasked"
            )
        assert self.fares[entry.seat] >= 0, "an order spent more than was shown"

    def recount(self, change):
        """Count what a change adds to the statistics, by the words of the manual."""
        before, table, by = change.before, change.table, change.actor and change.actor.user_id
        if before.ending or table.view is None:
            return
        gone = set(before.user_ids) - set(table.user_ids)
        notes = {getattr(it, "note", None) for it in change.happened}
        if Note.KICKED in notes and before.view and by in table.user_ids:
            self.kickers.add(by)
        if Note.WOULD_STOP in notes:
            self.agreed.add(by)
        if Note.PLAYS_ON in notes:
            self.agreed.clear()
        if table.ending is Ending.AGREED:
            there = {it for it in table.user_ids if it not in self.absent(change)}
            assert there and there <= self.agreed, "a game was stopped over someone's head"
        for number, seat in enumerate(before.seats):
            if not isinstance(seat.holder, Person) or seat.earlier:
                continue
            user_id, has_won = seat.user_id, table.view.winner == number
            is_at_fault = user_id in self.kickers and table.ranked
            if user_id in gone:
                counts, has_won = Note.KICKED not in notes or is_at_fault, False
            elif table.ending is Ending.WON:
                counts = 2 * self.own_turns[number] >= self.turns[number]
            else:
                has_conceded = table.ending is Ending.STOPPED and by == user_id and table.view.diamond_found
                counts = table.ending and (is_at_fault or (has_conceded and table.ranked))
            if counts:
                is_ranked = table.ranked and not (has_won and is_at_fault)
                self.totals[seat.holder.name] = (1, int(has_won), int(is_ranked), int(is_ranked and has_won))

    # The lobby

    @precondition(lambda self: self.table.view is None)
    @rule(user_id=somebody, start=st.sampled_from(["cairo", "tangier"]))
    def join(self, user_id, start):
        if changed := self.ask(user_id, lobby.join, start):
            assert changed.table.seats[changed.table.seat_of(user_id)].start == start
            assert changed.table.account.away_until == 0

    @precondition(lambda self: self.table.view is None)
    @rule(user_id=somebody, head_start=st.booleans())
    def add_guest(self, user_id, head_start):
        self.ask(user_id, lobby.add_guest, f"Guest {self.table.seats_made}", None, head_start=head_start)

    @precondition(lambda self: self.table.view is None)
    @rule(
        user_id=somebody,
        what=st.sampled_from(["start", "start", "add", "remove", "head start", "rules"]),
        n=a_number,
    )
    def set_the_table(self, user_id, what, n):
        requests = {
            "start": (lobby.start,),
            "add": (lobby.add_computer, Level.EASY),
            "remove": (lobby.remove_computer,),
            "head start": (lobby.set_head_starts, {n: True}),
            "rules": (lobby.set_house_rules, dict.fromkeys(HouseRule, True)),
        }
        self.ask(user_id, *requests[what])

    # Playing

    @precondition(running)
    @rule(choices=st.lists(a_number, min_size=1, max_size=4))
    def play_on(self, choices):
        for n in choices:
            if self.table.is_running:
                actions = self.table.view.legal_actions
                assert self.ask(self.table.on_turn.user_id, play.act, actions[n % len(actions)])

    @precondition(running)
    @rule(n=a_number)
    def move_and_take_it_back(self, n):
        """Or hardly any move that ends a turn would be undone."""
        user_id, turn = self.table.on_turn.user_id, self.table.chapter
        self.play_on([0])
        if self.table.is_running and self.table.chapter == turn:
            self.play_on([n])
        self.ask(user_id, play.act, Undo())

    @precondition(running)
    @rule(user_id=somebody, undoes=st.booleans())
    def press(self, user_id, undoes):
        changed = self.ask(user_id, play.act, Undo() if undoes else self.table.view.legal_actions[0])
        if changed and not changed.result:
            self.assert_is_back(user_id)

    @precondition(running)
    @rule(
        user_id=somebody,
        seat=st.none() | a_number,
        to=st.sampled_from(["omdurman", "tripoli", "kabalo", "cape_town", "cairo"]),
        then=st.sampled_from(Then),
        shown=st.none() | st.builds(Shown, st.sampled_from([0, 1000, 4000]), st.booleans()),
    )
    def give_order(self, user_id, seat, to, then, shown):
        if (
            (changed := self.ask(user_id, play.give_order, to, then, shown, seat=seat))
            and shown
            and shown.has_marker
        ):
            assert to in changed.before.view.face_down

    @precondition(running)
    @rule(user_id=somebody, then=st.sampled_from([None, Then.ASK, Then.TRY]))
    def change_order(self, user_id, then):
        if then:
            self.ask(user_id, play.set_then, then)
        elif changed := self.ask(user_id, play.cancel_order):
            assert len(changed.table.orders) < len(changed.before.orders)
            if len(changed.before.orders) == 1:
                (number,) = changed.before.orders
                assert changed.table.view.players[number].spot == changed.before.view.players[number].spot

    @precondition(running)
    @rule(user_id=somebody)
    def play_out(self, user_id):
        self.ask(user_id, play.play_out)

    @precondition(
        lambda self: self.table.is_running and self.table.view.phase is Phase.BEGINNING and not self.fares
    )
    @rule(is_hopeless=st.booleans(), spot=st.sampled_from(["cairo-omdurman-1", "darfur"]))
    def find_the_diamond(self, is_hopeless, spot):
        """Or hardly any game would reach its end."""
        if not self.table.view.diamond_found:
            change = (lambda game: with_only(game, tamatave="ruby")) if is_hopeless else with_diamond_found
            self.run(
                self.club.arrange(change, spot=spot, carries=Marker.DIAMOND, held=False, has_passage=False)
            )
            self.audit()

    # The clock, and being there

    @rule(seconds=st.sampled_from([50, 130, 200, 11 * MINUTE, HOUR, 13 * HOUR, 25 * HOUR, 4 * DAY, 31 * DAY]))
    def wait(self, seconds):
        self.run(self.club.wait(seconds))
        self.audit()

    @precondition(running)
    @rule(user_id=somebody, request=st.sampled_from([clock.pause, clock.resume, clock.call_time, clock.skip]))
    def steer(self, user_id, request):
        if changed := self.ask(user_id, request):
            assert request is not clock.pause or changed.table.paused_until
            assert request is not clock.call_time or changed.table.chapter > changed.before.chapter

    @rule(user_id=st.sampled_from([1, 2]), pace=st.sampled_from(Pace))
    def set_pace(self, user_id, pace):
        self.ask(user_id, clock.set_pace, pace)

    @rule(user_id=somebody, days=st.sampled_from([0, 1, 7]))
    def go_away(self, user_id, days):
        accounts = self.club.engine.accounts
        self.run(accounts.go_away(user_id, days) if days else accounts.come_back(user_id))
        self.run(self.club.post_board())
        self.audit()
        if not days:
            self.assert_is_back(user_id)
        elif self.table.is_running:
            assert all(
                self.table.is_on_autopilot(self.table.seats[it]) for it in self.table.seats_of(user_id)
            )

    @precondition(running)
    @rule(user_id=somebody)
    def come_back(self, user_id):
        if self.ask(user_id, attendance.come_back):
            self.assert_is_back(user_id)

    def assert_is_back(self, user_id):
        if self.table.is_running:
            assert not any(
                self.table.is_on_autopilot(self.table.seats[it]) for it in self.table.seats_of(user_id)
            )
        assert self.run(self.club.engine.users.get(user_id)).away_until <= self.club.time

    @rule(user_id=somebody, hours=st.sampled_from([None, 1, 12]))
    def sleep_from_now(self, user_id, hours):
        now, deadline = datetime.fromtimestamp(self.club.time, UTC), self.table.deadline
        turn = (user_id, self.table.chapter)
        chosen = hours and SleepingHours(now.time(), (now + timedelta(hours=hours)).time(), "UTC")
        self.run(self.club.engine.accounts.set_sleeping_hours(user_id, chosen))
        self.run(self.club.post_board())
        self.audit()
        if self.table.deadline != deadline:
            assert self.table.waits_for(user_id)
            assert self.club.time - self.hours_set_at.setdefault(turn, self.club.time) <= 10 * MINUTE

    # Ways out, and back in

    @rule(user_id=somebody, seat=st.none() | a_number, accepted=st.none() | st.sampled_from(Stakes))
    def leave(self, user_id, seat, accepted):
        was_counted = (name := self.club.people[user_id - 1].name) in self.totals
        if changed := self.ask(user_id, seats.leave, accepted, seat=seat):
            is_loss = name in self.totals and not was_counted and user_id not in changed.table.user_ids
            assert is_loss == (
                changed.before.view is not None and accepted in (Stakes.LOSS, Stakes.END_AND_LOSS)
            )
            if changed.before.view:
                assert (changed.table.ending is Ending.DESERTED) == (
                    accepted in (Stakes.END, Stakes.END_AND_LOSS)
                )

    @rule(user_id=somebody, other=somebody, is_warned=st.booleans())
    def kick(self, user_id, other, is_warned):
        kickers = set(self.kickers)
        if changed := self.ask(user_id, seats.kick, other, is_warned=is_warned):
            own = changed.before.seat_of(user_id)
            if changed.table.ranked and self.kickers != kickers and not changed.before.seats[own].earlier:
                assert is_warned
            assert other not in changed.table.user_ids

    @precondition(lambda self: any(it.is_open for it in self.table.seats))
    @rule(user_id=somebody, n=a_number, consents=st.none() | st.booleans())
    def take_seat(self, user_id, n, consents):
        offered = seats.open_seats(self.table, user_id) or [n]
        if changed := self.ask(user_id, seats.ask_for_seat, offered[n % len(offered)]):
            assert changed.result == (
                len(changed.table.seats_of(user_id)) > len(changed.before.seats_of(user_id))
            )
        if consents is not None:
            self.ask(1, seats.answer, user_id, consents=consents)

    @precondition(lambda self: self.table.chapter > 6)
    @rule(user_id=somebody, accepted=st.sampled_from([None, Stakes.END, Stakes.END_AND_LOSS]))
    def stop(self, user_id, accepted):
        self.ask(user_id, seats.stop, accepted)

    @precondition(lambda self: self.table.is_running and self.table.chapter > 3)
    @rule(user_id=somebody, accepted=st.sampled_from([None, Stakes.END, Stakes.END, Stakes.END_AND_LOSS]))
    def propose_to_stop(self, user_id, accepted):
        if accepted is None:
            self.ask(user_id, seats.play_on)
        elif changed := self.ask(user_id, seats.agree_to_stop, accepted):
            assert changed.table.ending or changed.table.yet_to_agree

    # What always holds

    @invariant()
    def a_game_at_rest_waits_for_someone_who_knows_it_or_is_absent(self):
        if seat := self.table.on_turn:
            if self.table.is_absent(seat.user_id):
                assert self.table.is_waiting
            else:
                assert self.knows == (seat.user_id, self.table.chapter) and not seat.plays_out

    @invariant()
    def settling_again_changes_nothing(self):
        saved = self.dump()
        self.run(self.club.tables.change_unasked(1, nothing))
        self.club.changes = []
        assert self.dump()[0] == saved[0]

    @invariant()
    def an_unfinished_game_has_its_alarm_in_the_outbox(self):
        alarms = self.run(self.club.sql("SELECT due_at FROM outbox WHERE kind = 'alarm'"))
        assert alarms == ([] if self.table.ending else [(min(self.table.duties.values()),)])

    @invariant()
    def a_present_player_can_always_be_moved_on_from(self):
        table = self.table
        if table.is_running and not table.is_waiting and not table.paused_until:
            assert table.deadline or table.is_overdue or clock.Duty.MARK_OVERDUE in table.duties

    @invariant()
    def nobody_can_stall(self):
        if self.table.is_running and self.is_plain_live_turn:
            assert self.club.time - self.turn_began <= LONGEST_LIVE_TURN

    @invariant()
    def the_statistics_equal_a_recount(self):
        assert self.run(self.club.totals()) == self.totals

    @invariant()
    def seats_and_computers_keep_their_identities(self):
        table = self.table
        numbers = [it.number for seat in table.seats for it in seat.holders if isinstance(it, Computer)]
        assert len(set(numbers)) == len(numbers) and len({it.id for it in table.seats}) == len(table.seats)
        if table.ending is None:
            assert {it.user_id for it in table.seats if it.is_human} == set(table.user_ids)
            assert all(table.seat_of(it) is not None for it in table.user_ids)
        assert not table.ranked or not any(it.head_start or it.is_guest for it in table.seats)


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=int(os.environ.get("EXAMPLES", "40")),
    stateful_step_count=40,
    derandomize="EXAMPLES" not in os.environ,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
