"""Opening tables. Each is saved before it returns, or raises `RefusalError`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from engine.computer import Level
from engine.locks import Locks
from engine.rules.board import Spot
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.rules.house_rules import HouseRule
from engine.services.repository import Changed, Repository, Service
from engine.services.tables import Request, Tables, nothing
from engine.standings import last_closed_month
from engine.table import lobby
from engine.table.actor import Actor
from engine.table.model import Pace, Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError
from engine.timings import Seconds

T = TypeVar("T")

MEMBERS_GAMES = 3
"""How many unfinished games a member may host in a server."""


class Lobbies(Service):
    """Opens games: in a server, alone, or as a rematch."""

    def __init__(
        self, repository: Repository, tables: Tables, default_language: str, new_secret: Callable[[], bytes]
    ) -> None:
        super().__init__(repository)
        self._tables = tables
        self._default_language = default_language
        self._new_secret = new_secret
        self._openings = Locks()

    async def open(
        self,
        actor: Actor,
        edition: str | None = None,
        language: str | None = None,
        pace: str | None = None,
        parent_id: int | None = None,
        *,
        seats_host: bool = False,
    ) -> Changed[object]:
        """Open a lobby in a server: in the actor's channel, or in one that is to be made under `parent_id`.

        Settings that are None are the server's usual ones.
        """
        assert actor.guild_id is not None
        server = await self._store.servers.get(actor.guild_id)
        edition, language = edition or server.usual_edition, language or server.usual_language
        table = self._new_table(actor, edition, language, parent_id)
        table.pace, table.house_rules = Pace(pace or server.default_pace or Pace.DAILY), server.house_rules
        return await self._add(table, actor, partial(lobby.join, start=None) if seats_host else nothing)

    async def open_solo(
        self, actor: Actor, edition: str | None, computers: Level | None, rules: Sequence[HouseRule] = ()
    ) -> Changed[None]:
        """Open a game in the actor's channel, which is their DM: against two `computers`, or as a lobby."""

        def set_up(private: PrivateTable, actor: Actor, now: Seconds) -> None:
            private.table.house_rules = tuple(rules)
            homes = EDITIONS[private.table.edition].board.homes
            lobby.join(private, actor, now, homes[int(private.table.fingerprint, 16) % len(homes)])
            if computers:
                lobby.add_computer(private, actor, now, computers)
                lobby.add_computer(private, actor, now, computers)
                lobby.start(private, actor, now)

        return await self._add(self._new_table(actor, edition, None, None), actor, set_up)

    async def join(self, actor: Actor, start: Spot | None, dms: bool | None = None) -> Changed[list[str]]:
        """Take a seat in the lobby that the actor means. The result names their guests who got no seat."""
        table = await self._tables.find(actor)
        earlier = await self._repository.views([table.rematch_of] if table.rematch_of else [])
        request = partial(lobby.join, start=start, dms=dms, earlier=next(iter(earlier), None))
        return await self._tables.change(await self._crowned(actor, table), request)

    async def rematch(self, actor: Actor, parent_id: int | None) -> Changed[list[str]]:
        """Open a lobby like a finished game's. The result names the actor's guests who got no seat.

        The actor is its host only if they could have opened a game anyway.
        """
        earlier = await self._tables.find(actor)
        if earlier.ending is None:
            raise RefusalError(Reason.CHANNEL_TAKEN, earlier)
        here = replace(actor, channel_id=earlier.channel_id, guild_id=earlier.guild_id)
        table = self._new_table(here, earlier.edition, earlier.language, parent_id)
        table.rematch_of, table.by_member = earlier.id, table.by_member or earlier.by_member
        is_members_server = earlier.guild_id and (await self._store.servers.get(earlier.guild_id)).members
        if not (is_members_server or earlier.is_solo or actor.manages_server):
            table.host_id = None if earlier.host_id in earlier.kicked else earlier.host_id
            table.by_member, table.anyone_starts = earlier.by_member, True
        return await self._add(table, actor, partial(lobby.set_like, earlier=earlier))

    async def discard(self, game_id: int) -> None:
        """Delete a new game that could never be shown."""
        await self._repository.delete(game_id)

    def _new_table(
        self, actor: Actor, edition: str | None, language: str | None, parent_id: int | None
    ) -> Table:
        now = self._now()
        return Table(
            guild_id=actor.guild_id,
            # Until its own channel is there, the request's id stands in: like a channel's, it is unique.
            channel_id=actor.request_id if parent_id else actor.channel_id,
            parent_id=parent_id,
            host_id=actor.user_id,
            edition=edition or DEFAULT_EDITION,
            language=language or actor.language or self._default_language,
            pace=Pace.NONE,
            opened_by=actor.request_id,
            by_member=not actor.in_dm and not actor.manages_server,
            active_at=now,
            alone_since=now,
        )

    async def _add(self, table: Table, actor: Actor, request: Request[[], T]) -> Changed[T]:
        actor = await self._crowned(actor, table)
        async with self._openings[table.guild_id or table.channel_id]:
            await self._check_room(table)
            private = PrivateTable(table=table, secret=self._new_secret())
            changed = await self._repository.add(private, lambda it, now: request(it, actor, now), actor)
        await self._tables.follow_account(changed)
        return changed

    async def _crowned(self, actor: Actor, table: Table) -> Actor:
        month = last_closed_month(self._now())
        reigning = await self._store.statistics.champions(table.guild_id or 0, month)
        return replace(actor, is_champion=any(it.user_id == actor.user_id for it in reigning))

    async def _check_room(self, table: Table) -> None:
        games, guild_id, earlier = self._store.games, table.guild_id, table.rematch_of
        if guild_id and earlier and (other := await games.open_rematch_of(guild_id, earlier)):
            raise RefusalError(Reason.REMATCH_OPEN, await self._repository.view(other))
        if await games.open_in_channel(table.channel_id) is not None:
            raise RefusalError(Reason.CHANNEL_TAKEN)
        member_id = table.host_id if table.by_member else None
        if guild_id and member_id and len(await games.hosted_by(guild_id, member_id)) >= MEMBERS_GAMES:
            raise RefusalError(Reason.TOO_MANY_GAMES, limit=MEMBERS_GAMES)
