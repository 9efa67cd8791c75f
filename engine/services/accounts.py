"""One person across all tables."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress

from engine.errors import DamagedGameError
from engine.services.repository import Repository
from engine.services.retention import Retention
from engine.table import attendance, dm_sync, seating
from engine.table.account import Account, Notify
from engine.table.model import Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError
from engine.table.sleep import MAX_SLEEP, SleepingHours
from engine.timings import DAY, HOUR, Seconds


class Accounts:
    """A person's settings and games, and forgetting them."""

    def __init__(self, repository: Repository, retention: Retention) -> None:
        self._retention = retention
        self._repository = repository
        self._now = repository.now
        self._games = repository.store.games
        self._users = repository.store.users

    async def get(self, user_id: int) -> Account:
        """The person's settings, or the defaults if they have none."""
        return await self._users.get(user_id)

    async def note_activity(self, user_id: int, account: Account) -> None:
        """Keep an account that is in use from being deleted as idle. It is written once a day at most."""
        if account.active_at is None or self._now() - account.active_at > DAY:
            await self._users.set_active(user_id, self._now())

    async def set_notify(self, user_id: int, mode: Notify) -> None:
        """Set when the person gets DMs. This also gives closed DMs a new chance."""
        await self._users.set_notify(user_id, mode)

    async def set_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        """Remember the person's DM channel, or with None forget it."""
        await self._users.set_dm_channel(user_id, channel_id)

    async def set_dms_closed(self, user_id: int) -> None:
        """Send the person no more DMs, and owe them a word about it."""
        await self._users.set_dms_closed(user_id)

    async def take_closed_dms_warning(self, user_id: int) -> bool:
        """Whether the person must be told that their DMs are closed. It is true only once."""
        return await self._users.set_told(user_id)

    async def set_language(self, user_id: int, language: str | None) -> None:
        """Set the language of the person's replies and DMs. With None, it is that of their Discord."""
        await self._users.update(user_id, {"language": language})

    async def set_sleeping_hours(self, user_id: int, hours: SleepingHours | None) -> list[int]:
        """Set or remove the person's sleeping hours, and return the games whose boards that changes."""
        if hours and not 0 < hours.length <= MAX_SLEEP:
            raise RefusalError(Reason.TOO_MUCH_SLEEP, hours=MAX_SLEEP // HOUR)
        before, game_ids = await self._users.get(user_id), await self._games.open_with_user(user_id)
        await self._users.update(user_id, {"sleeping_hours": hours})
        return await self._change_all(
            game_ids, lambda it: attendance.change_sleep(it.table, user_id, before, self._now())
        )

    async def set_away(self, user_id: int, days: int) -> tuple[Seconds, list[int]]:
        """Have the computer play for the person in all their servers' games. With 0 days, they are back.

        Returns the moment until which it does, and the games that were changed.
        """
        until = self._now() + days * DAY if days else 0
        await self._users.update(user_id, {"away_until": until})
        if until:
            self._retention.expect(until)

        def change(private: PrivateTable) -> None:
            table = private.table
            if not table.is_solo and any(
                table.seats[it].away_until != until for it in table.seats_of(user_id)
            ):
                attendance.set_away(private, user_id, until, self._now())
                table.agenda.active_at = self._now()

        return until, await self._change_all(await self._games.open_with_user(user_id), change)

    async def games_of(self, user_id: int) -> list[Table]:
        """The unfinished games that a person plays in, and the lobbies that they host.

        Those that wait for them come first, and lobbies last.
        """
        tables = await self._repository.readable(await self._games.open_with_user(user_id))
        own = [it for it in tables if it.seats_of(user_id) or (it.view is None and it.host_id == user_id)]
        return sorted(own, key=lambda it: (not it.waits_for(user_id), not it.view))

    async def withdraw(self, user_id: int) -> list[int]:
        """Take a person's seats, guests and name out of their unfinished games, and return those."""
        game_ids = {*await self._games.open_with_user(user_id), *await self._games.owing_to_user(user_id)}
        await self._change_all(sorted(game_ids), lambda it: seating.erase(it, user_id, self._now()))
        await self._users.erase_from_logs(user_id)
        return [it.id for it in await self._repository.readable(sorted(game_ids))]

    async def forget(self, user_id: int, game_ids: list[int]) -> None:
        """Delete all that is left of a person who has been withdrawn from these games."""
        await self._change_all(game_ids, lambda it: dm_sync.drop_forgotten(it.table))
        await self._users.forget(user_id)
        if retry_at := self._retention.remove_upgrade_copies(made_before=math.inf):
            self._retention.expect(retry_at)

    async def _change_all(self, game_ids: list[int], change: Callable[[PrivateTable], None]) -> list[int]:
        """Change each game that can be read, and return those whose boards are now behind."""
        changed = []
        for game_id in game_ids:
            with suppress(DamagedGameError, RefusalError):
                async with self._repository.editing(game_id) as private:
                    await asyncio.to_thread(change, private)
                changed += [] if private.table.post.is_current else [game_id]
        return changed
