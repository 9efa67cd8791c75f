"""Where every command and button is received: acknowledged, carried out, and answered if refused."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.commands.call import Call, actor_of
from cogs.commands.cool_down import CoolDown
from cogs.messages.refusal import refusal
from cogs.parts import Parts
from engine.store.database import StoreError
from engine.store.rows import DamagedGameError
from engine.table.model import Seconds
from engine.table.refusals import Reason, RefusalError

log = logging.getLogger(__name__)

Handler = Callable[[Call], Awaitable[None]]


class Desk:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self._requests = CoolDown(25, 10)
        self._pictures = CoolDown(5, 30)
        self._delays: deque[tuple[Seconds, Seconds]] = deque(maxlen=50)

    async def serve(
        self, interaction: discord.Interaction, handler: Handler, *, public: bool = False, draws: bool = False
    ) -> None:
        """`draws` marks a request that costs a picture without being a move."""
        self.parts.work.add(asyncio.current_task())
        call = Call(interaction, self.parts, actor_of(interaction, self._sent_at(interaction)))
        obstacle = self._obstacle(call, draws)
        await call.acknowledge(public=public and not obstacle)
        try:
            await self._answer(call, handler, obstacle)
        except Exception:
            game = await self._game_of(call)
            log.exception("Game %s in channel %d: a request failed", game, call.actor.channel_id)
            await call.reply(call.text("reply-error"))
        if call.made_a_move:
            self._requests.forgive(call.actor)
            self._pictures.forgive(call.actor)
        await self._tell_of_closed_dms(call)
        await call.finish()

    async def _answer(self, call: Call, handler: Handler, obstacle: RefusalError | None) -> None:
        try:
            if obstacle:
                raise obstacle
            return await handler(call)
        except RefusalError as error:
            refused = error
        except StoreError as error:
            log.warning("A request in channel %d was not saved (%s)", call.actor.channel_id, error)
            refused = RefusalError(Reason.NOT_SAVED)
        except DamagedGameError as error:
            log.error("%s. /game end frees its channel.", error)
            refused = RefusalError(Reason.DAMAGED)
        call.table = table = refused.table
        await call.reply(refusal(refused, call.language, in_dm=call.actor.guild_id is None))
        if table and (table.post.failures or not table.post.is_current):
            await call.publish(table.id)  # Somebody is there, so whatever held the board up may be over.

    def _obstacle(self, call: Call, draws: bool) -> RefusalError | None:
        if self.parts.work.is_closing:
            return RefusalError(Reason.RESTARTING)
        now = self.parts.clocks.now()
        wait = self._requests.wait(call.actor, now) or (
            self._pictures.wait(call.actor, now) if draws else None
        )
        return RefusalError(Reason.TOO_FAST, seconds=math.ceil(wait)) if wait else None

    def _sent_at(self, interaction: discord.Interaction) -> Seconds | None:
        """When a command was sent, by our clock. That may be off, so the shortest recent delay sets it."""
        now, created_at = self.parts.clocks.now(), interaction.created_at.timestamp()
        self._delays.append((now, now - created_at))
        if interaction.message is not None:
            return None
        return created_at + min(delay for moment, delay in self._delays if abs(now - moment) < 600)

    async def _game_of(self, call: Call) -> int | None:
        with suppress(StoreError):
            return call.actor.game_id or await self.parts.store.games.open_in_channel(call.actor.channel_id)
        return None

    async def _tell_of_closed_dms(self, call: Call) -> None:
        users, user_id = self.parts.store.users, call.actor.user_id
        with suppress(StoreError):
            if call.can_reply and (await users.get(user_id)).must_be_told and await users.set_told(user_id):
                await call.reply(call.text("reply-dms-closed"))
