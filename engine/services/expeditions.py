"""Playing the daily expedition, and practice ones. Each tap is saved before it returns."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from engine import record
from engine.daily import days
from engine.daily.attempt import Attempt
from engine.daily.days import Key
from engine.daily.results import DailyTotals, Result
from engine.daily.review import Review, review
from engine.locks import Locks
from engine.rules.actions import Action
from engine.rules.play import abandon
from engine.rules.state import Phase
from engine.rules.view import PublicView, public_view
from engine.services.repository import Repository, Service
from engine.table.actor import Actor
from engine.table.intents import HeadFor
from engine.table.log import Entry
from engine.table.refusals import IllegalIntentError, Reason, RefusalError


class Expedition(NamedTuple):
    """An attempt as its player may see it. It has no secret."""

    key: Key
    day: date
    is_practice: bool
    par: float
    step: int
    """Rises with every action and every undo, so that a button works once."""
    view: PublicView
    latest: list[Entry]
    """The turns that the last tap has played a part of."""
    turn: int
    is_over: bool
    can_undo: bool
    result: Result | None
    review: Review | None
    """Once the diamond is home, on a day that has points."""


class Expeditions(Service):
    """Begins, resumes and plays attempts, one request at a time for each account."""

    def __init__(self, repository: Repository, new_secret: Callable[[], bytes]) -> None:
        super().__init__(repository)
        self._saved, self._new_secret = self._store.expeditions, new_secret
        self._locks = Locks()

    async def current(self, user_id: int) -> Expedition | None:
        """Yesterday's attempt while it is under way and can be finished, or else today's, if it is begun."""
        today = days.day_at(self._now())
        if self._now() < days.closes_at(yesterday := today - timedelta(days=1)):
            late = await self.find(user_id, str(yesterday))
            if late and late.step and not late.is_over:
                return late
        return await self.find(user_id, str(today))

    async def under_way(self, user_id: int) -> Expedition | None:
        """The `current` attempt, or if that is over a practice, as long as it has a move to make."""
        found = await self.current(user_id)
        if (not found or found.is_over) and (key := await self._saved.practice(user_id)):
            found = await self.find(user_id, key)
        return found if found and not found.is_over else None

    async def find(self, user_id: int, key: Key) -> Expedition | None:
        """A person's attempt at a deal, if they made one and it is still kept."""
        if (found := await self._saved.attempt(user_id, key)) is None:
            return None
        seen = self._seen(*found)
        stored = await self._saved.result(user_id, key) if seen.result else None
        return seen._replace(result=stored) if stored else seen

    async def begin(self, actor: Actor) -> Key:
        """Begin today's attempt, unless there is a `current` one, and list the actor in their server."""
        async with self._locks[actor.user_id]:
            if begun := await self.current(actor.user_id):
                day = begun.day
            else:
                day = days.day_at(self._now())
                await self._begin(actor, await self._deal(day))
            if actor.guild_id:
                await self._store.listings.add(actor, day)
            return str(day)

    async def practise(self, actor: Actor) -> Key:
        """Deal a practice, unless the last one is still under way."""
        async with self._locks[actor.user_id]:
            key = await self._saved.practice(actor.user_id)
            if key and (last := await self.find(actor.user_id, key)) and not last.is_over:
                return key
            key = f"{days.day_at(self._now())}p{self._new_secret().hex()[:12]}"
            return await self._begin(actor, days.deal(key, self._new_secret()))

    async def act(
        self, actor: Actor, key: Key, step: int, intent: Action | HeadFor | None
    ) -> Expedition | None:
        """Make a move, or with None take the last one back. Returns None if that can't be done now."""
        async with self._locks[actor.user_id]:
            attempt, saved = await self._saved.attempt(actor.user_id, key) or (None, None)
            if attempt is None or step != saved or self._is_over(attempt) or not (intent or attempt.can_undo):
                return None
            before = len(attempt.steps)
            if intent is None:
                attempt = attempt.undone()
            else:
                try:
                    attempt.tap(intent)
                except IllegalIntentError:
                    return None
            seen = self._seen(attempt, step + abs(len(attempt.steps) - before))
            await self._saved.save(actor, attempt, seen.step, None if seen.is_practice else seen.result)
            return seen

    async def totals(self, user_id: int, asker: Actor) -> DailyTotals | None:
        """A person's totals. Another `asker` gets them only in a server whose tables they are on."""
        may_see = asker.user_id == user_id or await self._store.listings.is_listed(asker.guild_id, user_id)
        return await self._saved.totals(user_id) if may_see else None

    async def guides_way(self, day: date) -> tuple[PublicView, int | None]:
        """A day that has closed, face up and with the guide's route. Also the turns that the guide took."""
        assert self._now() >= days.closes_at(day)
        attempt = Attempt(await self._deal(day))
        attempt.follow_guide()
        return replace(public_view(abandon(attempt.game)), route=attempt.route, last_turn=()), attempt.score

    async def record(self, user_id: int, key: Key) -> bytes:
        """The record of a person's attempt, which has the secret, once the day has closed."""
        if (found := await self._saved.attempt(user_id, key)) is None:
            raise RefusalError(Reason.NO_EXPEDITION)
        attempt, deal = found[0], found[0].deal
        if self._now() < days.closes_at(deal.day):
            raise RefusalError(Reason.NOT_OVER)
        return record.write(attempt.game, [deal.start], [it.entry for it in attempt.steps], deal.purse)

    async def _deal(self, day: date) -> days.Deal:
        return await self._saved.deal(str(day)) or days.deal(str(day), await self._saved.root_secret())

    async def _begin(self, actor: Actor, deal: days.Deal) -> Key:
        await self._saved.begin(actor, deal)
        await self._store.outbox.purge_by(days.ends_at(deal.day))
        return deal.key

    def _is_over(self, attempt: Attempt) -> bool:
        deal = attempt.deal
        return attempt.is_spent or (not deal.is_practice and self._now() >= days.closes_at(deal.day))

    def _seen(self, attempt: Attempt, step: int) -> Expedition:
        deal, view, is_over = attempt.deal, attempt.view, self._is_over(attempt)
        if is_over:
            view = replace(view, phase=Phase.OVER, legal_actions=(), route=attempt.route)
        judged = review(attempt) if attempt.score and deal.has_points else None
        result = Result(deal.day, deal.par, attempt.score)
        if judged:
            result = replace(result, lost=judged.lost, points=judged.points)
        since = attempt.taps[-1][0].turn if attempt.steps else 0
        return Expedition(
            key=deal.key,
            day=deal.day,
            is_practice=deal.is_practice,
            par=deal.par,
            step=step,
            view=view,
            latest=[it.entry for it in attempt.steps if it.turn >= since],
            turn=attempt.turn,
            is_over=is_over,
            can_undo=attempt.can_undo and not is_over,
            result=result if attempt.is_spent else None,
            review=judged,
        )
