"""One person across all tables."""

import math
from contextlib import suppress
from functools import partial

from engine.services.repository import Repository, Service
from engine.services.retention import Retention
from engine.services.tables import Tables
from engine.table import attendance, seats
from engine.table.account import MAX_SLEEP, Account, SleepingHours
from engine.table.refusals import Reason, RefusalError
from engine.table.view import TableView
from engine.timings import DAY, HOUR, Seconds


class Accounts(Service):
    """A person's games, the settings that bear on them, and forgetting the person."""

    def __init__(self, repository: Repository, tables: Tables, retention: Retention) -> None:
        super().__init__(repository)
        self._tables = tables
        self._retention = retention

    async def note_activity(self, user_id: int, account: Account) -> None:
        """Keep an account that is in use from being deleted as idle. It is written once a day at most."""
        if account.active_at is None or self._now() - account.active_at > DAY:
            await self._store.users.set_active(user_id, self._now())

    async def set_sleeping_hours(self, user_id: int, hours: SleepingHours | None) -> None:
        """Set or remove the person's sleeping hours."""
        if hours and not 0 < hours.length <= MAX_SLEEP:
            raise RefusalError(Reason.TOO_MUCH_SLEEP, hours=MAX_SLEEP // HOUR)
        await self._store.users.update(user_id, sleeping_hours=hours)
        await self._tables.settle_games_of(user_id)
        # Some of their jobs may be waiting for the old morning.
        await self._store.outbox.hurry_for(user_id, self._now())

    async def go_away(self, user_id: int, days: int) -> Seconds:
        """Have the computer play for the person in all their servers' games. Returns until when."""
        until = self._now() + days * DAY
        await self._store.users.update(user_id, away_until=until)
        await self._store.outbox.purge_by(until)
        await self._tables.settle_games_of(user_id)
        return until

    async def come_back(self, user_id: int) -> None:
        """Have the person play their own turns again, at every table."""
        await self._store.users.update(user_id, away_until=0)
        await self._tables.settle_games_of(user_id, partial(attendance.be_back, user_id=user_id))

    async def games_of(self, user_id: int) -> list[TableView]:
        """The unfinished games that a person plays in, and the lobbies that they host.

        Those that wait for them come first, and lobbies last.
        """
        tables = await self._repository.views(await self._store.games.open_with_user(user_id), user_id)
        own = [it for it in tables if it.seats_of(user_id) or (it.view is None and it.host_id == user_id)]
        return sorted(own, key=lambda it: (not it.waits_for(user_id), not it.view))

    async def withdraw(self, user_id: int) -> list[TableView]:
        """Take a person's seats, guests and name out of all their games, and return the unfinished ones."""
        # First, since each change posts a board that tells the log.
        await self._store.users.erase_from_logs(user_id)
        tables = []
        for game_id in await self._store.games.all_with_user(user_id):
            with suppress(RefusalError):
                erase = partial(seats.erase, user_id=user_id)
                tables.append((await self._repository.change(game_id, erase, even_damaged=True)).before)
        return [it for it in tables if it.ending is None]

    async def forget(self, user_id: int) -> None:
        """Delete all that is left of a person who has been withdrawn."""
        await self._store.users.erase_from_logs(user_id)  # A turn of theirs may have timed out meanwhile.
        await self._store.users.forget(user_id, self._now())
        if retry_at := self._retention.remove_upgrade_copies(made_before=math.inf):
            await self._store.outbox.purge_by(retry_at)
        if rebuild_at := await self._store.database.rebuild(self._now()):
            await self._store.outbox.purge_by(rebuild_at)
