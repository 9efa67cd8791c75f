"""A server's leaderboards and champions."""

import asyncio
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from engine.services.repository import Service
from engine.standings import Champion, Contest, Span, Standing, is_day, last_closed_month, ranked

LEADERS = 10
_MOST_LOOK_UPS = 60

LookUp = Callable[[Standing], Awaitable[str | None]]
"""Finds what a row's person is called now, or None if they have left the server."""


class Leaderboards(Service):
    """Ranks a server's members, and crowns the first of each month."""

    async def table(
        self, guild_id: int, contest: Contest, span: Span, look_up: LookUp | None, *, for_crown: bool = False
    ) -> list[Standing]:
        """Everyone who has played, the best first. The leaders are looked up, and drop off if gone."""
        rows = ranked(await self._store.statistics.standings(guild_id, contest, span), contest, span)
        names: dict[int, str | None] = {}
        while look_up:
            leaders = (it for line, it in enumerate(rows) if line < LEADERS or (for_crown and it.rank == 1))
            unknown = [it for it in leaders if it.user_id not in names][: _MOST_LOOK_UPS - len(names)]
            if not unknown:
                break
            for it, name in zip(unknown, await asyncio.gather(*map(look_up, unknown)), strict=True):
                if names.setdefault(it.user_id, name) is None:
                    await self._store.listings.remove(guild_id, it.user_id)
            known = ((it, names.get(it.user_id, it.name)) for it in rows)
            rows = ranked((replace(it, name=name) for it, name in known if name is not None), contest, span)
        return rows

    async def reigning(self, guild_id: int | None) -> list[Champion]:
        """Those of the last month that has closed."""
        month = last_closed_month(self._now())
        return await self._store.statistics.champions(guild_id, month) if guild_id else []

    async def crown(self, guild_id: int, look_up: LookUp) -> None:
        """Crown the first of each month that has closed since this was last done."""
        done, up_to = (await self._store.servers.get(guild_id)).crowned_month, last_closed_month(self._now())
        if done < up_to:
            champions = [
                Champion(month, contest, it.user_id, it.name, it.score)
                for month in await self._store.statistics.months(guild_id, done, up_to)
                for contest in Contest
                for it in await self.table(guild_id, contest, month, look_up, for_crown=True)
                if it.rank == 1 and it.score is not None
            ]
            await self._store.statistics.crown(guild_id, up_to, champions)

    async def servers_to_close(self) -> list[int]:
        """Those that may have something to crown or to post, now that a day has closed."""
        return await self._store.servers.with_day_to_close(last_closed_month(self._now()))

    async def note_posted(self, guild_id: int, span: Span) -> None:
        """Note that a day's or a month's results are dealt with."""
        await self._store.servers.update(guild_id, {"posted_day" if is_day(span) else "posted_month": span})
