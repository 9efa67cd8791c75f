"""Doing a job that has fallen due."""

import asyncio
import hashlib
import logging
import math
from collections.abc import Awaitable
from functools import partial

from cogs.delivery import access, jobs, slots, threads
from cogs.delivery.jobs import Job
from cogs.delivery.monitor import ServerMonitor
from cogs.delivery.news import News
from cogs.delivery.publisher import Publisher
from cogs.delivery.results import close_day
from cogs.delivery.sender import Sender
from cogs.delivery.slots import Scene
from cogs.screens import finding, help
from cogs.screens.text import TableText
from cogs.transport.access import greeting_channel
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.message import Message
from cogs.transport.uploads import Priority
from engine.daily.days import closes_at, last_closed_day
from engine.errors import DamagedGameError, StoreError
from engine.services import Engine
from engine.services.tables import nothing
from engine.table import clock, seats
from engine.table.change import JobRow, Owner
from engine.table.model import Ending
from engine.table.play import bring_board
from engine.table.refusals import RefusalError
from engine.table.view import Duty, TableView
from engine.timings import DAY, Seconds
from locales import DEFAULT_LANGUAGE, language_of

log = logging.getLogger(__name__)


class Worker:
    """Runs each kind of job, and saves what came of it."""

    def __init__(self, engine: Engine, sender: Sender, publisher: Publisher, monitor: ServerMonitor) -> None:
        self._engine = engine
        self._sender = sender
        self._publisher = publisher
        self._monitor = monitor

    async def do_next(self, owner: Owner) -> None:
        """Take the most pressing of an owner's jobs that are due."""
        outbox = self._engine.outbox
        due = [(jobs.job_in(row), row) for row in await outbox.due_in(owner, self._engine.now())]
        try:
            match min(due, key=lambda it: it[0].rank if it[0] else -1, default=None):
                case None, JobRow() as row:
                    log.error("A job of %s %d can't be read, and is dropped", *owner)
                    await outbox.strike_off(owner, row)
                    if owner.scope == "game":  # It may have been the alarm, which the plan then owes again.
                        await self._engine.tables.change_unasked(owner.id, nothing)
                case jobs.ShowBoard() | jobs.Tidy(), _:
                    await self._publisher.show_channel(owner.id, priority=Priority.BACKLOG)
                case jobs.ShowDms(user_id), _:
                    await self._publisher.show_dms(owner.id, user_id)
                case jobs.Purge() | jobs.BackUp() | jobs.CloseDay() as job, row:
                    if again_at := await self._do_for_bot(job):
                        await outbox.note(owner, put_off=[row._replace(due_at=again_at)])
                    else:
                        await outbox.note(owner, done=[row])
                case jobs.Results() as job, row:
                    await self._attempt(owner, job, row, close_day(self._engine, self._sender, owner.id))
                case jobs.Welcome() as job, row:
                    await self._attempt(owner, job, row, self._welcome(owner.id))
                case Job() as job, row:
                    await self._attend_to_game(owner, job, row)
        except DamagedGameError as error:
            log.error("%s. /game end frees its channel.", error)
            await outbox.set_aside(owner)

    async def _do_for_bot(self, job: Job) -> Seconds | None:
        """Do one of the bot's own jobs, and return when it is due again."""
        engine, now = self._engine, self._engine.now()
        if not isinstance(job, jobs.CloseDay):
            return await (engine.retention.purge(now) if isinstance(job, jobs.Purge) else engine.back_up())
        for guild_id in await engine.leaderboards.servers_to_close():
            await engine.outbox.owe(Owner("server", guild_id), jobs.Results().at(now))
        return closes_at(last_closed_day(now)) + DAY

    async def _attend_to_game(self, owner: Owner, job: Job, row: JobRow) -> None:
        """Drop a job, put it off or run it."""
        outbox = self._engine.outbox
        table, messages, *_ = await self._engine.tables.look(owner.id, job.person)
        scene = Scene(table, slots=slots.read(messages), venue=access.venue(self._sender.client, table))
        if not _is_needed(job, scene):
            return await outbox.note(owner, done=[row])
        if job.person and table.wakes_at > self._engine.now():
            return await outbox.note(owner, put_off=[row._replace(due_at=table.wakes_at)])
        if job.at_most_once and not await outbox.strike_off(owner, row):
            return None
        return await self._attempt(owner, job, row, self._run(job, scene))

    async def _attempt(self, owner: Owner, job: Job, row: JobRow, work: Awaitable[None]) -> None:
        """Do a job's work, and strike it off or plan its next try."""
        outbox = self._engine.outbox
        try:
            await work
        except (StoreError, RefusalError, DamagedGameError):
            raise
        except Exception as error:
            failure = error if isinstance(error, DeliveryError) else None
            level = logging.INFO if failure else logging.ERROR
            log.log(level, "The %s job of %s %d failed (%s)", job.kind, *owner, error, exc_info=not failure)
            most = math.inf if isinstance(job, jobs.Alarm) else 0  # Or the game would stand still.
            retry = jobs.next_try(job, row.tries, failure, self._engine.now(), self._sender.timings, most)
            if retry.due_at and not (failure and _is_hopeless(job, failure)):
                return await outbox.note(owner, failed=[retry])
        return await outbox.note(owner, done=[] if job.at_most_once else [row])

    async def _run(self, job: Job, scene: Scene) -> None:
        table, sender = scene.table, self._sender
        # The same for each try, so that a try in doubt is not repeated.
        nonce = hashlib.sha256(repr((table.id, table.fingerprint, table.step, job)).encode()).hexdigest()[:25]
        channel = sender.channel(table.channel_id, table.language)
        match job:
            case jobs.Alarm():
                await self._ring(table)
            case jobs.Ping():
                await self._engine.tables.change_unasked(table.id, partial(bring_board, ping=True))
            case jobs.Invitation(user_ids):
                message = finding.invitation(TableText(table), [it for it in user_ids if it in table.invited])
                await channel.send(message, None, nonce, notify=True)
            case jobs.Replay():
                await sender.replay(table, f"{table.id}:replay")
            case jobs.Archive():
                await threads.archive(sender.client, table.channel_id)
            case News(user_id) if not await self._tell(job, scene, nonce):
                if words := job.fallback_ping(TableText(table)):
                    ping = Message(f"<@{user_id}> {words}", mentions=[user_id])
                    await channel.send(ping, None, nonce, notify=True)

    async def _tell(self, news: News, scene: Scene, nonce: str) -> bool:
        """Send a DM, and say whether its reader takes it."""
        if not news.is_wanted(scene.table):
            return False
        say, entries = TableText.for_viewer(scene.table), await self._engine.history.log(scene.table.id)
        screen = await asyncio.to_thread(news.screen, say, scene._replace(log=entries))
        try:
            async with self._sender.writing_to(news.user_id):
                channel = self._sender.channel(await self._sender.open_dm(news.user_id), say.language)
                send = partial(channel.send, nonce=nonce, notify=True)
                await self._sender.upload(screen, say.language, send, Priority.DM)
        except DeliveryError as error:
            if not error.closes_dms:
                raise
            return False
        return True

    async def _welcome(self, guild_id: int) -> None:
        """Say hello, unless the server has removed the bot again."""
        if (guild := self._sender.client.get_guild(guild_id)) and (channel := greeting_channel(guild)):
            language = language_of(guild.preferred_locale.value) or DEFAULT_LANGUAGE
            message = help.welcome(language, self._sender.command_ids)
            await self._sender.channel(channel.id, language).send(message, None, f"w{guild_id}", notify=False)

    async def _ring(self, table: TableView) -> None:
        """Have the table do what is due, unless its player can't play or has left the server."""
        tables, now = self._engine.tables, self._engine.now()
        duty = next((it for it, moment in table.duties.items() if moment <= now), None)
        is_about_turn = duty in (Duty.REMIND, Duty.TIME_OUT, Duty.MARK_OVERDUE)
        if is_about_turn and await self._monitor.hold_if_unplayable(table):
            return
        suspects = [it.user_id for it in table.seats if it is table.on_turn or table.is_on_autopilot(it)]
        for user_id in table.user_ids if duty is Duty.REMIND else ():
            if user_id in suspects and await access.has_left(self._sender.client, table, user_id):
                await tables.change_unasked(table.id, partial(seats.depart, user_id=user_id))
                return
        await tables.change_unasked(table.id, partial(clock.tick, up_since=self._monitor.up_since))


def _is_needed(job: Job, scene: Scene) -> bool:
    """Whether there is still any point in a job that has fallen due."""
    table = scene.table
    match job:
        case News():
            return job.is_needed(table)
        case jobs.Ping(user_id, step, owed_at):
            dms = slots.of_kind(slots.TurnDm, scene.slots)
            is_told = any(it.is_sent and it.is_live(scene) and it.due_at >= owed_at for it in dms)
            is_awaited = table.waits_for(user_id) and not table.is_absent(user_id)
            return is_awaited and table.step == step and not is_told
        case jobs.Invitation(user_ids):
            return any(it in table.invited for it in user_ids)
        case jobs.Archive():
            # Buttons may fail in an archived thread. One that has the only Rematch is left to go idle.
            cards = slots.of_kind(slots.Card, scene.slots)
            has_card = any(it.row.channel_id == table.parent_id for it in cards)
            return table.ending is not Ending.CHANNEL_GONE and (has_card or table.view is None)
    return True


def _is_hopeless(job: Job, error: DeliveryError) -> bool:
    """Discord archives an idle thread by itself, nobody misses a welcome, and a post needs its channel."""
    if isinstance(job, jobs.Archive | jobs.Welcome):
        return error.fault is not Fault.PASSING
    return isinstance(job, jobs.Replay | jobs.Results) and error.fault is Fault.NO_CHANNEL
