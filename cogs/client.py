"""The connection to Discord: how it starts and how it stops."""

import asyncio
import logging
import sys
from contextlib import suppress

import discord
import yarl
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from cogs.account import Personal
from cogs.buttons import Buttons
from cogs.delivery.access import NEEDED
from cogs.delivery.errors import DeliveryError, delivering
from cogs.delivery.rate_limit import RateLimiter
from cogs.gateway_events import GatewayEvents
from cogs.host import Host
from cogs.info import Info
from cogs.interactions.context import Context, Response
from cogs.interactions.dispatcher import Dispatcher, Options
from cogs.interactions.services import Services
from cogs.interactions.translation import Translator
from cogs.seats import Seats
from cogs.turn import Turn
from engine.errors import StoreError
from engine.services import Engine
from engine.timings import Timings

log = logging.getLogger(__name__)

TIME_TO_FINISH = 2.5
TIME_TO_HANG_UP = 0.7
TOKEN_REJECTED = 4004


class Diamanten(commands.AutoShardedBot):
    """The bot. It opens the engine and adds the cogs when it logs in."""

    def __init__(self, engine: Engine, timings: Timings) -> None:
        rate_limiter = RateLimiter()
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=1,
            http_trace=rate_limiter.trace,
        )
        # discord.py holds back all requests until the one that hit the global limit has slept it off.
        # If that one is cancelled meanwhile, as a timeout does, it would hold them back for good.
        rate_limiter.on_limit_over = lambda: self.http._global_over.set()
        self.services = Services(self, engine, timings, rate_limiter)
        self._catching_up: asyncio.TimerHandle | None = None

    async def setup_hook(self) -> None:
        await self.services.engine.open()
        dispatcher = Dispatcher(self.services)
        for cog in (Host, Seats, Turn, Info, Personal, Buttons):
            await self.add_cog(cog(dispatcher))
        await self.add_cog(GatewayEvents(self, self.services))

        @self.tree.error
        async def on_error(interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
            """What goes wrong before a command gets to the dispatcher is brought there."""

            async def fail(context: Context) -> Response:
                raise error

            await dispatcher.dispatch(interaction, fail, Options(needs_channel=False))

        await self.tree.set_translator(Translator())
        try:
            async with delivering():
                await self.tree.sync()
        except DeliveryError as error:
            log.error("The commands could not be synced, so they stay as they were (%s)", error)
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=NEEDED))

    async def connect(self, *, reconnect: bool = True) -> None:
        # discord.py falls back on its default gateway, which would pass a proxy by.
        self.shard_count, gateway, _ = await self.http.get_bot_gateway()
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        try:
            await super().connect(reconnect=reconnect)
        except discord.ConnectionClosed as error:
            if error.code == TOKEN_REJECTED:
                raise discord.LoginFailure from error
            raise

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        """If an event could not be saved, catch up later in the same way as after being away."""
        if not isinstance(error := sys.exception(), StoreError):
            return await super().on_error(event_method, *args, **kwargs)
        log.warning("The database can't be used just now (%s)", error)
        if self._catching_up:
            self._catching_up.cancel()
        if self.is_ready():
            self._catching_up = self.loop.call_later(
                self.services.timings.database_retry, self.dispatch, "ready"
            )
        return None

    async def close(self) -> None:
        await self.services.tasks.finish(TIME_TO_FINISH)
        self.services.renderer.close()
        await self.services.engine.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(super().close(), TIME_TO_HANG_UP)
