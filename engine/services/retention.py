"""Deleting what has been kept for as long as the privacy page says."""

import logging
import math
from datetime import timedelta

from engine.daily import days
from engine.services.repository import Service
from engine.store import file
from engine.store.servers import KEPT_AFTER_REMOVAL
from engine.timings import DAY, Seconds

log = logging.getLogger(__name__)

UPGRADE_COPY_KEPT = 7 * DAY


class Retention(Service):
    """Deletes removed servers, idle accounts, past absences, old expeditions and upgrades' copies."""

    _started_at = math.inf

    async def purge(self, now: Seconds) -> Seconds:
        """Delete all whose time is up, and return the moment to call this again."""
        self._started_at = min(self._started_at, now)
        servers = self._store.servers
        while (next_server := await servers.next_purge()) is not None and next_server <= now:
            await servers.purge(now)
        next_account = await self._store.users.expire(now)
        next_copy = self.remove_upgrade_copies(made_before=now - UPGRADE_COPY_KEPT)
        today = days.day_at(now)
        await self._store.statistics.expire(today)
        has_days = await self._store.expeditions.expire(today - timedelta(days=days.DAYS_KEPT - 1))
        next_day = days.ends_at(today) if has_days else None
        next_rebuild = await self._store.database.rebuild(now)
        moments = filter(None, (next_server, next_account, next_copy, next_day, next_rebuild))
        # A server that removes the bot from now on is due later than the first of these.
        return min([now + KEPT_AFTER_REMOVAL, *moments])

    def remove_upgrade_copies(self, made_before: Seconds) -> Seconds | None:
        """Remove the older of the copies that upgrades have made, and say when the next is due."""
        kept = []
        try:
            for copy in file.upgrade_copies(self._store.database.path):
                # A date after our own start comes from a clock that was wrong.
                made_at = min(copy.stat().st_mtime, self._started_at)
                if made_at <= made_before:
                    copy.unlink()
                    log.info("Removed %s, the copy of the database that an upgrade made", copy)
                else:
                    kept.append(made_at + UPGRADE_COPY_KEPT)
        except OSError as error:
            log.warning("The copy of the database that an upgrade made can't be removed (%s)", error)
            return self._now() + DAY
        return min(kept, default=None)
