"""Saving what has become of a game's messages and jobs."""

from functools import partial

from cogs.delivery import retries
from cogs.delivery.jobs.board import Board
from cogs.delivery.jobs.job import Job
from cogs.delivery.plan import Amend, plan
from cogs.delivery.state import DeliveryState
from cogs.transport.errors import DeliveryError
from engine.services import Engine
from engine.services.tables import Changed, Unasked, nothing
from engine.table import clock, seats
from engine.table.actor import Actor
from engine.table.change import JobRow
from engine.table.view import TableView
from engine.timings import Seconds, Timings


class Ledger:
    """Changes a game's `DeliveryState`, under the game's lock and through the plan like any other change."""

    def __init__(self, engine: Engine, timings: Timings) -> None:
        self._tables = engine.tables
        self._outbox = engine.outbox
        self._now = engine.now
        self._timings = timings

    async def amend(
        self, game_id: int, amend: Amend, request: Unasked[None] = nothing, *, even_damaged: bool = False
    ) -> TableView:
        """Save an amendment, together with any request that tells the table of it."""
        amending = partial(plan, posting=self._timings.posting, amend=amend)
        changed = await self._tables.change_unasked(
            game_id, request, plan=amending, even_damaged=even_damaged, is_quick=True
        )
        return changed.table

    async def amend_for(self, actor: Actor, amend: Amend) -> Changed[None]:
        """Save an amendment that a person has asked for, of the unfinished game that they mean."""
        return await self._tables.change(
            actor, nothing, plan=partial(plan, posting=self._timings.posting, amend=amend)
        )

    async def owe(self, game_id: int, job: JobRow) -> None:
        """Add a job that follows from another."""
        await self.amend(game_id, lambda state, table: job)

    async def hold(self, game_id: int, look_again_at: Seconds | None) -> None:
        """Stop the clock of a game that players can't reach, and post nothing there unasked."""

        def hold(state: DeliveryState, table: TableView) -> JobRow:
            state.post.hold()
            return Board().at(look_again_at)

        await self.amend(game_id, hold, clock.board_lost)
        self._outbox.wake_at(look_again_at)

    async def channel_gone(self, game_id: int) -> None:
        """End a game whose channel is gone, and owe that channel nothing more."""
        await self.amend(
            game_id, lambda state, _: state.post.lose_channel(), seats.lose_channel, even_damaged=True
        )

    async def failed(self, table: TableView, job: Job, error: DeliveryError | None, tries: int) -> bool:
        """Plan the next try at a job that had failed `tries` times before. Says whether there is one."""
        schedule = retries.schedule(job.urgency, error, self._timings)
        due_at = None
        if goes_on := tries + 1 < job.most_tries(table, error, schedule):
            jitter = self._timings.jitter if job.urgency is retries.Urgency.POST else 0
            pause = retries.pause(schedule.pauses, tries, jitter, table.id)
            due_at = self._now() + max(pause, error.retry_after if error else 0)
        if goes_on or job.stays_owed:
            row = job.at(due_at)._replace(tries=tries + 1)
            await self._outbox.retry(table.id, row, was_struck_off=job.at_most_once)
        return goes_on
