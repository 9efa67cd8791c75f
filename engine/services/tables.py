"""What people can ask of a table. Each request is saved before it returns, or raises `RefusalError`."""

import asyncio
import secrets

from engine.computer import Level, choose
from engine.locks import Locks
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.chance import SECRET_BYTES
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.services.accounts import Accounts
from engine.services.lookup import TableLookup, admitted
from engine.services.repository import Repository, thinking
from engine.table import deadlines, seating, turns
from engine.table.actor import Actor
from engine.table.intents import Intent
from engine.table.model import Ending, Note, Notify, Pace, PrivateTable, Table
from engine.table.refusals import Reason, RefusalError


class Tables:
    def __init__(self, repository: Repository, default_language: str) -> None:
        self._repository = repository
        self._store = repository.store
        self._now = repository.now
        self._default_language = default_language
        self._lookup = TableLookup(repository)
        self._channels = Locks()
        self.accounts = Accounts(repository)

    async def open_lobby(self, actor: Actor, edition: str | None, language: str | None, pace: Pace) -> Table:
        """Settings that are None are those of the server's last game."""
        assert actor.guild_id is not None
        last = await self._store.servers.last_settings(actor.guild_id) or (None, None)
        return await self._add(self._new_table(actor, edition or last[0], language or last[1], pace))

    async def rematch(self, actor: Actor) -> Table:
        async with self._lookup.looking(actor) as table:
            seating.require_host(table, actor)
        if table.is_solo:
            return await self.start_solo(actor, table.seats[-1].level, table.edition)
        return await self.open_lobby(actor, table.edition, table.language, table.pace)

    async def start_solo(self, actor: Actor, level: Level, edition: str | None) -> Table:
        """Start a game against two computers in the actor's channel, which is their DM."""
        table = self._new_table(actor, edition, None, Pace.NONE)
        seating.join(table, actor, secrets.choice(EDITIONS[table.edition].board.homes), self._now())
        seating.add_computer(table, level)
        seating.add_computer(table, level)
        await thinking(table, lambda: turns.start(table, self._now()))
        return await self._add(table)

    async def join(self, actor: Actor, start: Spot, dms: bool | None) -> tuple[Table, Notify]:
        """Joining turns DMs on, unless the player has turned them off, now or earlier."""
        users = self._store.users
        async with self._lookup.editing(actor) as table:
            if not seating.join(table, actor, start, self._now()) and dms is None:
                raise RefusalError(Reason.ALREADY_SEATED)
            mode = Notify.OFF if dms is False else (await users.get(actor.user_id)).notify
            if dms and mode is Notify.OFF:
                mode = Notify.AWAY
            await users.set_notify(actor.user_id, mode)
        return table.public(), mode

    async def add_computer(self, actor: Actor, level: Level) -> Table:
        async with self._lookup.hosting(actor) as table:
            seating.add_computer(table, level)
        return table.public()

    async def remove_computer(self, actor: Actor) -> Table:
        async with self._lookup.hosting(actor) as table:
            seating.remove_computer(table, self._now())
        return table.public()

    async def set_pace(self, actor: Actor, pace: Pace) -> Table:
        async with self._lookup.hosting(actor) as table:
            table.pace = pace
            turns.restart_clock(table)
        return table.public()

    async def start(self, actor: Actor) -> Table:
        async with self._lookup.hosting(actor) as table:
            seating.require_lobby(table)
            seating.require_players(table)
            await thinking(table, lambda: turns.start(table, self._now()))
        return table.public()

    async def play(self, actor: Actor, intent: Intent | None, *, move_board: bool) -> tuple[Table, bool]:
        """Also says whether an action was taken, rather than the actor just being back."""
        async with self._lookup.editing(actor) as table:
            action = seating.action_for(table, actor, intent, self._now())
            await thinking(table, lambda: seating.play(table, actor, action, self._now()))
            if action and move_board:
                table.post.revise(move=True)
        return table.public(), action is not None

    async def hint(self, actor: Actor) -> tuple[Table, Action]:
        async with self._lookup.looking(actor) as table:
            seating.require_turn(table, actor, self._now())
            view = seating.require_started(table)
        return table.public(), await asyncio.to_thread(choose, view, Level.HARD)

    async def move_board(self, actor: Actor) -> Table:
        """Have the board posted again at the bottom of the channel, with the whole map."""
        async with self._lookup.editing(actor) as table:
            table.post.revise(move=True)
            if table.view:
                table.post.whole_map_step = table.view.step
        return table.public()

    async def skip(self, actor: Actor) -> Table:
        async with self._lookup.hosting(actor) as table:
            seating.require_started(table)
            seating.require_timely(table, actor, self._now())
            await thinking(table, lambda: turns.stand_in(table, Note.SKIPPED, self._now()))
        return table.public()

    async def leave(self, actor: Actor, *, confirmed: bool) -> Table:
        """Leave a lobby or, once `confirmed`, a running game. Otherwise the table is returned as it is."""
        async with self._lookup.editing(actor) as table:
            number = seating.require_seat(table, actor)
            if confirmed or table.view is None:
                await thinking(table, lambda: seating.unseat(table, number, Note.LEFT, self._now()))
        return table.public()

    async def kick(self, actor: Actor, user_id: int) -> Table:
        async with self._lookup.hosting(actor) as table:
            number = table.seat_of(user_id)
            if number is None:
                raise RefusalError(Reason.NOT_A_PLAYER)
            await thinking(table, lambda: seating.unseat(table, number, Note.KICKED, self._now()))
        return table.public()

    async def end(self, actor: Actor, *, confirmed: bool) -> Table:
        """End a game, even one that can't be read. Until `confirmed`, only check that the actor may."""
        async with self._repository.salvaging(await self._lookup.game_id(actor)) as (table, is_damaged):
            with admitted(table, actor):
                seating.require_unfinished(table)
                seating.require_host(table, actor)
            if confirmed:
                turns.end(table, Ending.DAMAGED if is_damaged else Ending.STOPPED, self._now())
        return table.public()

    async def find(self, actor: Actor) -> Table:
        """The game that the actor means, which for a button may be over."""
        async with self._lookup.looking(actor) as table:
            return table.public()

    def _new_table(self, actor: Actor, edition: str | None, language: str | None, pace: Pace) -> PrivateTable:
        return PrivateTable(
            guild_id=actor.guild_id,
            channel_id=actor.channel_id,
            host_id=actor.user_id,
            edition=edition or DEFAULT_EDITION,
            language=language or actor.language or self._default_language,
            pace=pace,
            secret=secrets.token_bytes(SECRET_BYTES),
        )

    async def _add(self, table: PrivateTable) -> Table:
        async with self._channels[table.channel_id]:
            if await self._store.games.open_in_channel(table.channel_id) is not None:
                raise RefusalError(Reason.CHANNEL_TAKEN)
            table.agenda.active_at = self._now()
            await self._store.games.add(table, deadlines.due_at(table, self._now()))
        return table.public()
