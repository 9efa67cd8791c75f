"""Where every command and button is received: acknowledged, carried out, and answered if refused."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.interactions.context import Context, actor_of
from cogs.interactions.cool_down import CoolDown
from cogs.interactions.services import Services
from cogs.messages.refusal import refusal
from engine.store.database import StoreError
from engine.store.rows import DamagedGameError
from engine.table.model import Seconds
from engine.table.refusals import Reason, RefusalError

log = logging.getLogger(__name__)

Handler = Callable[[Context], Awaitable[None]]


class Dispatcher:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._requests = CoolDown(25, 10)
        self._pictures = CoolDown(5, 30)
        self._delays: deque[tuple[Seconds, Seconds]] = deque(maxlen=50)

    async def dispatch(
        self, interaction: discord.Interaction, handler: Handler, *, public: bool = False, draws: bool = False
    ) -> None:
        """`draws` marks a request that costs a picture without being a move."""
        self.services.tasks.add(asyncio.current_task())
        context = Context(interaction, self.services, actor_of(interaction, self._sent_at(interaction)))
        obstacle = self._obstacle(context, draws)
        await context.acknowledge(public=public and not obstacle)
        try:
            await self._answer(context, handler, obstacle)
        except Exception:
            game = await self._game_of(context)
            log.exception("Game %s in channel %d: a request failed", game, context.actor.channel_id)
            await context.reply(context.text("reply-error"))
        if context.made_a_move:
            self._requests.forgive(context.actor)
            self._pictures.forgive(context.actor)
        await self._tell_of_closed_dms(context)
        await context.finish()

    async def _answer(self, context: Context, handler: Handler, obstacle: RefusalError | None) -> None:
        try:
            if obstacle:
                raise obstacle
            return await handler(context)
        except RefusalError as error:
            refused = error
        except StoreError as error:
            log.warning("A request in channel %d was not saved (%s)", context.actor.channel_id, error)
            refused = RefusalError(Reason.NOT_SAVED)
        except DamagedGameError as error:
            log.error("%s. /game end frees its channel.", error)
            refused = RefusalError(Reason.DAMAGED)
        context.table = table = refused.table
        await context.reply(refusal(refused, context.language, in_dm=context.actor.guild_id is None))
        if table and (table.post.failures or not table.post.is_current):
            await context.publish(table.id)  # Somebody is there, so whatever held the board up may be over.

    def _obstacle(self, context: Context, draws: bool) -> RefusalError | None:
        if self.services.tasks.is_closing:
            return RefusalError(Reason.RESTARTING)
        now = self.services.timeouts.now()
        wait = self._requests.wait(context.actor, now) or (
            self._pictures.wait(context.actor, now) if draws else None
        )
        return RefusalError(Reason.TOO_FAST, seconds=math.ceil(wait)) if wait else None

    def _sent_at(self, interaction: discord.Interaction) -> Seconds | None:
        """When a command was sent, by our clock. That may be off, so the shortest recent delay sets it."""
        now, created_at = self.services.timeouts.now(), interaction.created_at.timestamp()
        self._delays.append((now, now - created_at))
        if interaction.message is not None:
            return None
        return created_at + min(delay for moment, delay in self._delays if abs(now - moment) < 600)

    async def _game_of(self, context: Context) -> int | None:
        with suppress(StoreError):
            return context.actor.game_id or await self.services.store.games.open_in_channel(
                context.actor.channel_id
            )
        return None

    async def _tell_of_closed_dms(self, context: Context) -> None:
        users, user_id = self.services.store.users, context.actor.user_id
        with suppress(StoreError):
            if (
                context.can_reply
                and (await users.get(user_id)).must_be_told
                and await users.set_told(user_id)
            ):
                await context.reply(context.text("reply-dms-closed"))
