"""The real plan, reconciler and database against a Discord that delays, reorders, fails and loses requests.

Whatever has happened, once it is quiet every slot shows what it should, once.
"""

import asyncio
import os
from collections import Counter
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock, patch

import hypothesis
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from msgspec.structs import replace

from cogs.delivery import access, slots
from cogs.delivery.monitor import ServerMonitor
from cogs.delivery.plan import own_reveal
from cogs.delivery.publisher import Publisher
from cogs.delivery.reconcile import Tap
from cogs.delivery.renderer import Renderer
from cogs.delivery.sender import Sender
from cogs.delivery.worker import Worker
from cogs.screens import custom_ids as ids
from engine.rules.actions import PAY
from engine.rules.state import Phase
from engine.store import database
from engine.table import attendance, lobby, play, seats
from engine.table.account import Notify
from engine.table.change import Owner
from engine.table.happenings import Revealed
from engine.table.intents import Undo
from engine.table.model import Pace
from engine.table.play import bring_board
from engine.table.refusals import RefusalError
from engine.table.seats import Stakes
from engine.timings import DAY, MINUTE, Timings
from tests.delivery.slow_discord import BOT, SlowDiscord
from tests.rules.positions import with_marker
from tests.table.club import Club

CHANNEL, GAME = 10, Owner("game", 1)
a_number = st.integers(0, 5)
how_many = st.sampled_from([0, 0, 1, 2, 3, 99])
"""The requests that are answered before the next thing happens."""


class NoDrawing:
    def submit(self, job, is_last=False):
        (done := Future()).set_result(b"a picture")
        return done


class Deliveries(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.stack, self.discord = asyncio.Runner(), ExitStack(), SlowDiscord()
        self.folder = self.stack.enter_context(TemporaryDirectory())
        self.tasks, self.in_threads, self.news, self.loop_task = [], 0, Counter(), None
        for owner, name in ((asyncio, "to_thread"), (database, "_call")):
            self.stack.enter_context(patch.object(owner, name, self.counted(getattr(owner, name))))
        self.stack.enter_context(patch.object(access, "is_playable", AsyncMock(return_value=True)))
        self.stack.enter_context(patch.object(database, "CHECKPOINT_AFTER", 600))

    def counted(self, call):
        async def wait_for_thread(*given, **options):
            self.in_threads += 1
            try:
                return await call(*given, **options)
            finally:
                self.in_threads -= 1

        return wait_for_thread

    @initialize(
        seed=st.integers(0, 20), notify=st.sampled_from([Notify.ALWAYS, *Notify]), has_guest=st.booleans()
    )
    def open(self, seed, notify, has_guest):
        self.club = club = Club(Path(self.folder) / "diamanten.db", seed)
        self.boot()
        for person in (club.ada, club.bo):
            self.run(club.engine.users.set_notify(person.user_id, notify))
        self.run(club.engine.lobbies.open(club.mum, pace=Pace.DAILY))
        for person in (club.ada, club.bo):
            self.ask(person, lobby.join, "cairo", answers=99)
        if has_guest:
            self.ask(
                club.ada, lambda *given: lobby.add_guest(*given, "Pia", None, head_start=False), answers=99
            )
        self.ask(club.mum, lobby.start, answers=99)

    def boot(self):
        engine = self.club.engine
        self.run(engine.open())
        self.run(engine.repository.store.database.write("PRAGMA synchronous = OFF"))
        sender = Sender(self.discord, engine, Timings(beat=0, jitter=0))
        sender.renderer = Renderer(NoDrawing())
        self.publisher = Publisher(engine, sender, AsyncMock())
        monitor = ServerMonitor(self.discord, engine)
        monitor.hold_if_unplayable = AsyncMock(return_value=False)
        self.worker = Worker(engine, sender, self.publisher, monitor)

    def run(self, work):
        return self.runner.run(work)

    @property
    def table(self):
        return self.run(self.club.table())

    def go_on(self, answers=0, work=None):
        """Let the bot and its loop work until they wait for Discord, which answers so many requests."""

        async def run_jobs():
            while await self.club.engine.outbox.due_in(GAME, self.club.time):
                await self.worker.do_next(GAME)

        async def rest():
            idle = 0
            while idle < 12:
                await asyncio.sleep(0.0001 if self.in_threads else 0)
                idle = 0 if self.in_threads else idle + 1

        async def go_on():
            self.tasks += [asyncio.create_task(work)] if work else []
            for left in range(answers, -1, -1):
                await rest()
                if self.loop_task is None or self.loop_task.done():
                    self.tasks.append(task := asyncio.create_task(run_jobs()))
                    self.loop_task = task
                    await rest()
                if not left or not self.discord.requests:
                    break
                self.discord.conclude(self.discord.requests[0], "answered")
            for task in [it for it in self.tasks if it.done()]:
                self.tasks.remove(task)
                task.result()

        self.run(go_on())

    def ask(self, actor, request, *given, answers, click=None):
        """Do what the dispatcher does with a request."""

        async def dispatch():
            try:
                changed = await self.club.tables.change(
                    replace(actor, game_id=1), lambda *usual: request(*usual, *given)
                )
                tap = click and Tap(click, own_reveal(changed.happened))
            except RefusalError:
                tap = click and Tap(click, was_refused=True)
            if tap and actor.in_dm:
                await self.publisher.show_dms(1, actor.user_id, tap)
            await self.publisher.show_channel(1, None if actor.in_dm else tap)

        self.go_on(answers, dispatch())

    def person_on_turn(self, in_dm):
        person = self.club.people[self.table.on_turn.user_id - 1]
        return (
            replace(person, guild_id=None, channel_id=self.discord.inbox_of(person.user_id))
            if in_dm
            else person
        )

    # Players

    @precondition(lambda self: self.table.is_running)
    @rule(
        in_dm=st.booleans(),
        which=st.sampled_from([0, 0, 0, 1]),
        n=a_number,
        twice=st.booleans(),
        answers=how_many,
    )
    def tap(self, in_dm, which, n, twice, answers):
        """On the latest message that has moves or Undo, or on the one before."""
        actor = self.person_on_turn(in_dm)
        found = [
            (message, moves)
            for message in self.discord.read(actor.channel_id)[::-1]
            if (
                moves := [
                    it
                    for it in map(ids.parse, message.buttons)
                    if isinstance(it, ids.Act | ids.Go | ids.TakeBack)
                ]
            )
        ]
        for message, moves in found[which : which + 1] * (1 + twice):
            pressed = moves[n % len(moves)]
            intent = Undo() if isinstance(pressed, ids.TakeBack) else ids.intent_of(pressed)
            tapper = replace(actor, message_id=message.id, step=pressed.step)
            self.ask(
                tapper, play.act, intent, answers=answers, click=self.discord.click(message, str(pressed))
            )

    @precondition(lambda self: self.table.is_running)
    @rule(in_dm=st.booleans(), n=a_number, answers=how_many)
    def type_a_move(self, in_dm, n, answers):
        actions = self.table.view.legal_actions
        self.ask(self.person_on_turn(in_dm), play.act, actions[n % len(actions)], answers=answers)

    @precondition(lambda self: self.table.is_running and self.table.undoer is not None)
    @rule(answers=how_many)
    def undo(self, answers):
        table = self.table
        self.ask(self.club.people[table.seats[table.undoer].user_id - 1], play.act, Undo(), answers=answers)

    @precondition(lambda self: self.table.is_running and self.table.view.phase is Phase.BEGINNING)
    @rule(
        marker=st.sampled_from(["diamond", "ruby", "visa"]),
        in_dm=st.booleans(),
        typed=st.booleans(),
        answers=how_many,
    )
    def turn_a_marker(self, marker, in_dm, typed, answers):
        game = self.run(self.club.engine.repository.load(1))[0].game
        if marker not in game.face_down.values() or game.player.held:
            return
        place = next(it for it in sorted(game.face_down) if it != "slave_coast")
        self.run(self.club.arrange(lambda it: with_marker(it, place, marker), spot=place, money=5000))
        actor = self.person_on_turn(in_dm)
        self.ask(actor, bring_board, answers=99)
        pay = str(ids.Act(1, self.table.step, *PAY))
        message = next((it for it in self.discord.read(actor.channel_id)[::-1] if pay in it.buttons), None)
        if typed or message is None:
            return self.ask(actor, play.act, PAY, answers=answers)
        tapper = replace(actor, message_id=message.id, step=self.table.step)
        return self.ask(tapper, play.act, PAY, answers=answers, click=self.discord.click(message, pay))

    @precondition(lambda self: self.table.is_running)
    @rule(in_dm=st.booleans(), request=st.sampled_from([bring_board, attendance.come_back]), answers=how_many)
    def look_in(self, in_dm, request, answers):
        self.ask(self.person_on_turn(in_dm), request, answers=answers)

    @precondition(lambda self: self.table.is_running and self.table.chapter > 4)
    @rule(answers=how_many)
    def end(self, answers):
        self.ask(self.club.mum, seats.stop, Stakes.END, answers=answers)

    # Discord, the clock and the machine

    @precondition(lambda self: self.discord.requests)
    @rule(n=a_number, how=st.sampled_from(["lands", "answered", "failed", "lost", "lost"]), answers=how_many)
    def request(self, n, how, answers):
        """Any of those that are on their way, so they overtake each other."""
        request = self.discord.requests[n % len(self.discord.requests)]
        request.land() if how == "lands" else self.discord.conclude(request, how)
        self.go_on(answers)

    @rule(seconds=st.sampled_from([1, 20, 70, 10 * MINUTE, DAY / 2, DAY]), answers=how_many)
    def wait(self, seconds, answers):
        self.club.time += seconds
        if seconds > 2 * MINUTE:
            self.discord.nonces.clear()
        self.go_on(answers)

    @rule(is_system=st.booleans())
    def other_message(self, is_system):
        """A system message, such as "started a thread", has the bot as its author."""
        self.discord.add(CHANNEL, BOT if is_system else None, "" if is_system else "hello")

    @rule(how=st.sampled_from(["failed", "lost"]))
    def kill(self, how):
        async def kill():
            for task in self.tasks:
                task.cancel()
            with patch.object(self.club.engine.outbox, "note", AsyncMock()):
                await asyncio.gather(*self.tasks, return_exceptions=True)
            for request in list(self.discord.requests):
                self.discord.conclude(request, how)
            await self.club.engine.close()

        self.run(kill())
        self.tasks = []
        self.boot()

    # What holds once it is quiet

    def teardown(self):
        try:
            if hasattr(self, "publisher"):
                for seconds in (0, 70, 70, 7 * MINUTE, 70, 61 * MINUTE, 70, 70):
                    self.club.time += seconds
                    self.go_on(answers=999)
                self.check()
        finally:
            with suppress(AttributeError):
                self.run(self.club.engine.close())
            self.runner.close()
            self.stack.close()

    def check(self):
        table, everything = self.table, list(self.discord.messages.values())
        assert not self.tasks and not self.discord.requests
        for reader in (None, *table.user_ids):
            view, rows, _, log = self.run(self.club.tables.look(1, reader))
            scene = slots.Scene(view, log, slots.read(rows))
            own = [
                it for it in scene.slots if (it.row.user_id if isinstance(it, slots.Dm) else None) == reader
            ]
            for slot in (
                it for it in own if it.is_sent and (not reader or it.not_before(scene) <= self.club.time)
            ):
                message, screen = self.discord.messages[slot.row.message_id], slot.screen(scene)
                assert (message.content, message.buttons) == (
                    screen.message.content,
                    screen.message.custom_ids,
                )
                assert bool(message.picture) == bool(screen.picture)
            assert not any(it.row.in_doubt for it in own)

        def moves(message):
            return {
                it.step
                for it in map(ids.parse, message.buttons)
                if isinstance(it, ids.Act | ids.Go | ids.TakeBack)
            }

        in_channel = [it for it in everything if it.channel_id == CHANNEL and it.buttons]
        assert [moves(it) for it in in_channel] == [{table.step} if table.is_running else set()]
        in_dms = [(it.channel_id, moves(it)) for it in everything if it.channel_id != CHANNEL and moves(it)]
        assert in_dms in (
            [],
            [(self.discord.inbox_of(table.on_turn.user_id if table.on_turn else 0), {table.step})],
        )
        assert not any(it.content == "…" or "turns the marker…" in it.content for it in everything)
        assert sum(table.fingerprint in it.content for it in everything) == 1

        finds = [
            it.reveal for change in self.club.changes for it in change.happened if isinstance(it, Revealed)
        ]
        pictures = [
            it.picture for it in self.discord.read(CHANNEL) if (it.picture or "").startswith("marker")
        ]
        assert sum(it.is_news for it in finds) <= len(pictures) <= sum(it.is_find for it in finds)
        assert sum("found the diamond" in it for it in pictures) == table.view.diamond_found


TestDeliveries = Deliveries.TestCase
TestDeliveries.settings = settings(
    max_examples=int(os.environ.get("EXAMPLES", "30")),
    stateful_step_count=30,
    derandomize="EXAMPLES" not in os.environ,
    database=None,
    deadline=None,
    phases=[hypothesis.Phase.generate],  # Shrinking would take many minutes.
    suppress_health_check=list(HealthCheck),
)


def test_the_dm_of_an_earlier_turn_gets_no_undo_for_a_later_one():
    state = Deliveries()
    state.open(notify=Notify.ALWAYS, has_guest=False, seed=19)
    for answers, in_dm, n in [(3, 0, 4), (3, 0, 1), (0, 0, 3), (1, 0, 0), (0, 0, 1), (3, 0, 0)]:
        state.type_a_move(answers=answers, in_dm=bool(in_dm), n=n)
    for answers, in_dm, n, twice in [(0, 0, 3, False), (2, 0, 1, True), (0, 0, 5, False), (3, 1, 4, True)]:
        state.tap(answers=answers, in_dm=bool(in_dm), n=n, twice=twice, which=0)
    state.type_a_move(answers=3, in_dm=True, n=3)
    state.type_a_move(answers=99, in_dm=True, n=1)
    state.teardown()


def test_a_board_in_doubt_is_found_above_an_older_slot_that_was_sent_again():
    state = Deliveries()
    state.open(notify=Notify.AWAY, has_guest=False, seed=0)
    state.wait(answers=3, seconds=DAY / 2)
    state.kill(how="lost")
    state.wait(answers=0, seconds=DAY)
    state.wait(answers=1, seconds=20)
    state.request(answers=2, how="lost", n=1)
    state.request(answers=3, how="lost", n=5)
    state.type_a_move(answers=1, in_dm=False, n=1)
    state.type_a_move(answers=0, in_dm=False, n=1)
    state.kill(how="failed")
    state.type_a_move(answers=0, in_dm=True, n=5)
    state.wait(answers=3, seconds=DAY)
    state.kill(how="failed")
    state.wait(answers=2, seconds=10 * MINUTE)
    state.teardown()


def test_a_board_in_doubt_is_retired_when_the_game_is_ended_at_its_step():
    state = Deliveries()
    state.open(notify=Notify.OFF, has_guest=False, seed=14)
    state.turn_a_marker(answers=3, in_dm=True, marker="diamond", typed=False)
    state.request(answers=0, how="lost", n=5)
    state.end(answers=0)
    state.wait(answers=1, seconds=DAY)
    state.teardown()


def test_a_dm_that_is_found_after_a_crash_gives_way_to_its_successor():
    state = Deliveries()
    state.open(notify=Notify.ALWAYS, has_guest=False, seed=5)
    for answers, seconds in [(0, DAY), (1, DAY), (2, DAY / 2)]:
        state.wait(answers=answers, seconds=seconds)
    state.look_in(answers=0, in_dm=True, request=bring_board)
    state.kill(how="lost")
    state.teardown()


def test_two_dms_in_doubt_never_share_one_message():
    state = Deliveries()
    state.open(notify=Notify.OFF, has_guest=False, seed=6)
    state.look_in(answers=1, in_dm=True, request=attendance.come_back)
    state.request(answers=2, how="answered", n=2)
    state.tap(answers=1, in_dm=False, n=4, twice=False, which=0)
    state.look_in(answers=1, in_dm=False, request=bring_board)
    state.look_in(answers=2, in_dm=True, request=bring_board)
    state.kill(how="failed")
    state.look_in(answers=3, in_dm=True, request=attendance.come_back)
    state.kill(how="lost")
    state.teardown()
