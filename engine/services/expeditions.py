"""Playing the daily expedition. Each tap is saved before it returns."""

import asyncio
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from engine import daily, record
from engine.daily import Attempt, DailyTotals, Day, Finisher, Progress
from engine.locks import Locks
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.services.repository import Repository
from engine.table.actor import Actor
from engine.table.intents import HeadFor
from engine.table.log import Entry
from engine.table.refusals import IllegalIntentError, Reason, RefusalError


class Expedition(NamedTuple):
    """An attempt as its player may see it. It has no secret."""

    day: date
    par: int
    step: int
    view: PublicView
    log: list[Entry]
    turn: int
    score: int | None
    is_over: bool
    can_undo: bool


class Expeditions:
    """Begins, resumes and plays attempts, one request at a time for each account."""

    def __init__(self, repository: Repository, new_secret: Callable[[], bytes]) -> None:
        self._store = repository.store.expeditions
        self._now = repository.now
        self._outbox = repository.store.outbox
        self._new_secret = new_secret
        self._drawing = asyncio.Lock()
        self._locks = Locks()

    async def today(self) -> tuple[date, int]:
        """Today, and its par."""
        day = await self._today()
        return day.day, day.par

    async def current(self, user_id: int) -> Expedition | None:
        """Yesterday's attempt while it can still be finished, or else today's, if it is begun."""
        today = daily.day_at(self._now())
        late = await self.find(user_id, today - timedelta(days=1))
        return late if late and not late.is_over else await self.find(user_id, today)

    async def find(self, user_id: int, day: date) -> Expedition | None:
        """A person's attempt at a day, if they made one and it is still kept."""
        found = await self._load(user_id, day)
        return self._seen(*found) if found else None

    async def begin(self, actor: Actor, home: Spot) -> Expedition:
        """Begin today's attempt from a home, unless there is a `current` one, which is returned instead."""
        if home not in daily.EDITION.board.homes:
            raise RefusalError(Reason.UNKNOWN_BUTTON)
        async with self._locks[actor.user_id]:
            if begun := await self.current(actor.user_id):
                return begun
            day = await self._today()
            return await self._save(actor, day, Attempt(day.day, actor.user_id, home))

    async def act(
        self, actor: Actor, day: date, step: int, action: Action | HeadFor | None
    ) -> Expedition | None:
        """Take an action, or with None take the last one back. Returns None if that can't be done now."""
        async with self._locks[actor.user_id]:
            if (found := await self._load(actor.user_id, day)) is None:
                return None
            deal, attempt, progress = found
            if step != attempt.step or self._seen(*found).is_over:
                return None
            if action is None and progress.can_undo:
                actions, steps = daily.undone(attempt.actions), 1
            elif action:
                try:
                    taken = daily.steps_for(progress, action)
                except IllegalIntentError:
                    return None
                actions, steps = (*attempt.actions, *taken), len(taken)
            else:
                return None
            return await self._save(actor, deal, replace(attempt, actions=actions, step=step + steps))

    async def totals(self, user_id: int, asker: Actor | None = None) -> DailyTotals | None:
        """A person's totals. Another `asker` gets them only in a server that they lately played from."""
        is_own = asker is None or asker.user_id == user_id
        guild_id = asker.guild_id if asker else None
        may_see = is_own or (guild_id is not None and await self._store.has_played_from(guild_id, user_id))
        return await self._store.totals(user_id) if may_see else None

    async def finishers(self, guild_id: int | None, day: date) -> list[Finisher]:
        """A server's table for a day. A DM has none."""
        return await self._store.finishers(guild_id, day) if guild_id else []

    async def record(self, user_id: int, day: date) -> bytes:
        """The record of a person's attempt, which has the secret, once the day has closed."""
        if self._now() < daily.closes_at(day):
            raise RefusalError(Reason.NOT_OVER)
        if (found := await self._load(user_id, day)) is None:
            raise RefusalError(Reason.NO_EXPEDITION)
        _, attempt, progress = found
        return record.write(progress.game, [attempt.home], progress.log)

    async def _today(self) -> Day:
        async with self._drawing:
            today = daily.day_at(self._now())
            if (day := await self._store.day(today)) is None:
                day = await asyncio.to_thread(daily.draw, today, self._new_secret)
                await self._store.add_day(day)
                await self._outbox.purge_by(daily.ends_at(today))
            return day

    async def _load(self, user_id: int, day: date) -> tuple[Day, Attempt, Progress] | None:
        attempt = await self._store.attempt(user_id, day)
        if attempt is None or (deal := await self._store.day(day)) is None:
            return None
        return deal, attempt, daily.progress(deal.secret, attempt.home, attempt.actions)

    async def _save(self, actor: Actor, day: Day, attempt: Attempt) -> Expedition:
        progress, totals = daily.progress(day.secret, attempt.home, attempt.actions), None
        if progress.score is not None:
            totals = daily.counted(await self._store.totals(actor.user_id), day, progress.score)
        await self._store.save(attempt, actor, progress.score, totals)
        return self._seen(day, attempt, progress)

    def _seen(self, day: Day, attempt: Attempt, progress: Progress) -> Expedition:
        is_over = progress.is_spent or self._now() >= daily.closes_at(day.day)
        view = progress.view
        if is_over and progress.score is None:
            view = replace(view, phase=Phase.OVER, legal_actions=())
        return Expedition(
            day=day.day,
            par=day.par,
            step=attempt.step,
            view=view,
            log=progress.log,
            turn=progress.turn,
            score=progress.score,
            is_over=is_over,
            can_undo=progress.can_undo and not is_over,
        )
