"""Opening tables and setting them. Each request is saved before it returns, or raises `RefusalError`."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import asynccontextmanager

from msgspec.structs import replace

from engine.computer import Level
from engine.locks import Locks
from engine.rules.board import Spot
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.rules.house_rules import HouseRule
from engine.services.lookup import TableLookup
from engine.services.repository import Repository
from engine.table import checks, lobby, notices, turns
from engine.table.account import Notify
from engine.table.actor import Actor
from engine.table.card import Card
from engine.table.model import Pace, Seat, Table
from engine.table.private import PrivateTable
from engine.table.refusals import Reason, RefusalError

MEMBERS_GAMES = 3
"""How many unfinished games a member may host in a server."""


class Lobbies:
    """Opens games, seats people, guests and computers, and starts play."""

    def __init__(
        self, repository: Repository, default_language: str, new_secret: Callable[[], bytes]
    ) -> None:
        self._repository = repository
        self._store = repository.store
        self._now = repository.now
        self._default_language = default_language
        self._lookup = TableLookup(repository)
        self._openings = Locks()
        self._new_secret = new_secret

    async def open(
        self,
        actor: Actor,
        *,
        edition: str | None = None,
        language: str | None = None,
        pace: Pace | None = None,
        card: Card | None = None,
        seats_host: bool = False,
    ) -> Table:
        """Open a lobby in a server: in the actor's channel, or with a `card` in a thread that is to come.

        Settings that are None are the server's usual ones.
        """
        assert actor.guild_id is not None
        server = await self._store.servers.get(actor.guild_id)
        private = self._new_table(
            actor, edition or server.usual_edition, language or server.usual_language, card
        )
        private.table.pace = pace or server.default_pace or Pace.DAILY
        private.table.house_rules = server.house_rules
        if seats_host:
            lobby.join(private.table, actor, None, self._now())
        return await self._add(private)

    async def open_solo(self, actor: Actor, edition: str | None, computers: Level | None) -> Table:
        """Open a game in the actor's channel, which is their DM: against two `computers`, or as a lobby."""
        private = self._new_table(actor, edition, None, None)
        table = private.table
        homes = EDITIONS[table.edition].board.homes
        lobby.join(table, actor, homes[int(table.fingerprint, 16) % len(homes)], self._now())
        if computers:
            lobby.add_computer(table, actor, computers)
            lobby.add_computer(table, actor, computers)
            await asyncio.to_thread(turns.start, private, self._now())
        return await self._add(private)

    async def rematch(self, actor: Actor, card: Card | None) -> Table:
        """Open a lobby like a finished game's, seat the actor if they played, and invite the others."""
        async with self._lookup.looking(actor) as private:
            earlier = private.table
            has_played = any(seat.user_id == actor.user_id for seat in earlier.seats)
            if not has_played and not checks.is_host(earlier, actor):
                raise RefusalError(Reason.DID_NOT_PLAY)
            if earlier.ending is None:
                raise RefusalError(Reason.CHANNEL_TAKEN)
        here = replace(actor, channel_id=earlier.channel_id, guild_id=earlier.guild_id)
        private = self._new_table(here, earlier.edition, earlier.language, card)
        table = private.table
        table.pace, table.house_rules, table.rematch_of = earlier.pace, earlier.house_rules, earlier.id
        table.by_member |= earlier.by_member
        table.agenda.invited = [it for it in earlier.user_ids if it != actor.user_id]
        if has_played:
            lobby.join_again(table, earlier, actor, self._now())
        table.seats += [
            Seat(start=it.start, level=it.level, head_start=it.head_start)
            for it in earlier.seats
            if not it.began_human
        ]
        if earlier.is_solo and len(table.humans) == 1 and len(table.seats) > 1:
            await asyncio.to_thread(turns.start, private, self._now())  # There is nobody to wait for.
        return await self._add(private)

    async def join(self, actor: Actor, start: Spot, dms: bool | None) -> tuple[Table, Notify]:
        """Take a seat. That turns DMs on, unless the player has turned them off, now or earlier."""
        async with self._editing(actor) as private:
            if not lobby.join(private.table, actor, start, self._now()) and dms is None:
                raise RefusalError(Reason.ALREADY_SEATED, place=start)
            mode = await self._turn_on_dms(actor.user_id, dms)
        return private.table, mode

    async def accept(self, actor: Actor) -> Table:
        """Take the seat that the actor had in the game that this is a rematch of."""
        async with self._editing(actor) as private:
            table = private.table
            earlier = (await self._repository.load(table.rematch_of or table.id)).table
            lobby.join_again(table, earlier, actor, self._now())
            await self._turn_on_dms(actor.user_id, None)
        return table

    async def add_guest(self, actor: Actor, name: str, start: Spot | None, *, head_start: bool) -> Table:
        """Seat a guest, whom the actor keeps."""
        async with self._editing(actor) as private:
            lobby.add_guest(private.table, actor, name, start, self._now(), head_start=head_start)
        return private.table

    async def add_computer(self, actor: Actor, level: Level) -> Table:
        """Seat a computer player. For the host."""
        async with self._hosting(actor) as private:
            lobby.add_computer(private.table, actor, level)
        return private.table

    async def remove_computer(self, actor: Actor) -> Table:
        """Remove the last computer player. For the host."""
        async with self._hosting(actor) as private:
            lobby.remove_computer(private.table)
        return private.table

    async def set_house_rules(self, actor: Actor, choices: Mapping[HouseRule, bool]) -> Table:
        """Turn some house rules on or off. For the host. The server remembers an admin's choice."""
        async with self._hosting(actor) as private:
            table = private.table
            lobby.set_house_rules(table, [it for it in HouseRule if choices.get(it, it in table.house_rules)])
        if table.guild_id and actor.manages_server and not table.by_member:
            await self._store.servers.update(table.guild_id, {"house_rules": table.house_rules})
        return table

    async def set_head_starts(self, actor: Actor, numbers: Collection[int]) -> Table:
        """Give exactly these seats a head start. For the host."""
        async with self._hosting(actor) as private:
            lobby.set_head_starts(private.table, numbers)
        return private.table

    async def start(self, actor: Actor) -> Table:
        """Start the game with those who have joined."""
        async with self._lookup.editing(actor) as private:
            lobby.require_ready(private.table, actor)
            await asyncio.to_thread(turns.start, private, self._now())
        return private.table

    async def discard(self, game_id: int) -> None:
        """Delete a new game that could never be shown."""
        await self._repository.delete(game_id)

    @asynccontextmanager
    async def _editing(self, actor: Actor) -> AsyncIterator[PrivateTable]:
        async with self._lookup.editing(actor) as private:
            yield private
            notices.update_card(private.table, self._now())

    @asynccontextmanager
    async def _hosting(self, actor: Actor) -> AsyncIterator[PrivateTable]:
        async with self._editing(actor) as private:
            checks.require_host(private.table, actor)
            yield private

    async def _turn_on_dms(self, user_id: int, wanted: bool | None) -> Notify:
        account = await self._store.users.get(user_id)
        mode = account.notify if wanted is None else account.notify_when_on if wanted else Notify.OFF
        await self._store.users.set_notify(user_id, mode)
        return mode

    def _new_table(
        self, actor: Actor, edition: str | None, language: str | None, card: Card | None
    ) -> PrivateTable:
        table = Table(
            guild_id=actor.guild_id,
            # Until the thread is there, the request's id stands in: like a channel's, it is unique.
            channel_id=actor.request_id if card else actor.channel_id,
            host_id=actor.user_id,
            edition=edition or DEFAULT_EDITION,
            language=language or actor.language or self._default_language,
            pace=Pace.NONE,
            opened_by=actor.request_id,
            by_member=not actor.in_dm and not actor.manages_server,
            card=card,
        )
        return PrivateTable(table=table, secret=self._new_secret())

    async def _add(self, private: PrivateTable) -> Table:
        table, games = private.table, self._store.games
        async with self._openings[table.guild_id or table.channel_id]:
            if await games.open_in_channel(table.channel_id) is not None:
                raise RefusalError(Reason.CHANNEL_TAKEN)
            if table.guild_id and table.host_id:
                await self._check_limits(table, table.guild_id, table.host_id)
            table.agenda.active_at = table.agenda.alone_since = self._now()
            await games.add(private, self._repository.due_at(table))
        if table.host_id and table.humans and not table.is_solo:
            await self._turn_on_dms(table.host_id, None)
        return table

    async def _check_limits(self, table: Table, guild_id: int, host_id: int) -> None:
        games = self._store.games
        if table.rematch_of and (other := await games.open_rematch_of(guild_id, table.rematch_of)):
            raise RefusalError(Reason.REMATCH_OPEN, (await self._repository.load(other)).table)
        if table.by_member and len(await games.hosted_by(guild_id, host_id)) >= MEMBERS_GAMES:
            raise RefusalError(Reason.TOO_MANY_GAMES, limit=MEMBERS_GAMES)
