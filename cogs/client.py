"""The connection to Discord: how it starts, how it receives a press, and how it stops."""

import asyncio
import logging
import sys
from contextlib import suppress

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from cogs.account import Personal
from cogs.clock import Clock
from cogs.daily import Daily
from cogs.delivery.jobs import BackUp
from cogs.delivery.monitor import ServerMonitor
from cogs.delivery.outbox import OutboxLoop
from cogs.delivery.publisher import Publisher
from cogs.delivery.sender import Sender
from cogs.delivery.worker import Worker
from cogs.gateway_events import GatewayEvents
from cogs.host import Host
from cogs.info import Info
from cogs.interactions.context import Context, Response, Services
from cogs.interactions.dispatcher import Dispatcher, Options
from cogs.interactions.handler import BUTTONS
from cogs.interactions.translation import Translator
from cogs.looking import Looking, answer_old_button
from cogs.opening import Opening
from cogs.orders import Orders
from cogs.screens import custom_ids as ids
from cogs.seats import Seats
from cogs.transport import workarounds
from cogs.transport.access import invite_link
from cogs.transport.command_sync import keep_syncing
from cogs.transport.rate_limit import RateLimiter
from cogs.transport.tasks import BackgroundTasks
from cogs.transport.uploads import time_uploads
from cogs.turn import Turn
from engine.errors import StoreError
from engine.services import Engine
from engine.table.change import Owner
from engine.timings import Timings

log = logging.getLogger(__name__)

COGS = (Host, Opening, Daily, Seats, Turn, Looking, Orders, Clock, Info, Personal)
TIME_TO_HANG_UP = 0.7
TOKEN_REJECTED = 4004


class Diamanten(commands.AutoShardedBot):
    """The bot. It opens the engine and adds the cogs when it logs in."""

    def __init__(self, engine: Engine, timings: Timings) -> None:
        trace = aiohttp.TraceConfig()
        rate_limiter = RateLimiter(trace, lambda: workarounds.end_global_pause(self))
        time_uploads(trace)
        workarounds.silence_voice_warnings()
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            guild_ready_timeout=timings.servers_arriving,
            max_ratelimit_timeout=30,
            shard_count=1,  # Until `connect` has asked Discord.
            http_trace=trace,
        )
        workarounds.patch(self, trace)
        sender, self._timings = Sender(self, engine, timings), timings
        publisher, self._monitor = Publisher(engine, sender, rate_limiter), ServerMonitor(self, engine)
        self.services = Services(engine, sender, publisher, BackgroundTasks())
        worker = Worker(engine, sender, publisher, self._monitor)
        self._outbox = OutboxLoop(engine, worker.do_next, self.services.tasks, timings)
        self._syncing: asyncio.Task[None] | None = None
        self._catching_up: asyncio.TimerHandle | None = None

    async def setup_hook(self) -> None:
        """Open the database, add the cogs, and start syncing their commands."""
        await (engine := self.services.engine).open()
        if engine.backup_folder:
            await engine.outbox.owe(Owner("bot"), BackUp().at(engine.now()))
        self._dispatcher = Dispatcher(self.services)
        for cog in COGS:
            await self.add_cog(cog(self._dispatcher))
        await self.add_cog(GatewayEvents(self, engine, self._monitor, self._outbox))

        @self.tree.error
        async def on_error(interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
            """Hand the dispatcher what went wrong before a command got there."""

            async def fail(context: Context) -> Response:
                raise error

            await self._dispatcher.dispatch(interaction, fail, Options(needs_channel=False))

        await self.tree.set_translator(Translator())
        command_ids = self.services.sender.command_ids
        self._syncing = asyncio.create_task(keep_syncing(self.tree, command_ids, self._timings))
        log.info("Invite the bot: %s", invite_link(self.application_id or 0))

    async def connect(self, *, reconnect: bool = True) -> None:
        """Stay on the gateway until closed. Raises `discord.LoginFailure` if the token is reset meanwhile."""
        await workarounds.use_advised_gateway(self)
        try:
            await super().connect(reconnect=reconnect)
        except discord.ConnectionClosed as error:
            if error.code == TOKEN_REJECTED:
                raise discord.LoginFailure from error
            raise

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Dispatch a press of a button, a menu or a form, to the handler that `button` has registered."""
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        if pressed := ids.parse(interaction.custom_id or ""):
            press, options = BUTTONS[type(pressed)]
            await self._dispatcher.dispatch(interaction, lambda context: press(context, pressed), options)
        else:
            options = Options(needs_channel=False, draws=True)
            await self._dispatcher.dispatch(interaction, answer_old_button, options)

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        """If an event could not be saved, catch up later in the same way as after being away."""
        if not isinstance(error := sys.exception(), StoreError):
            return await super().on_error(event_method, *args, **kwargs)
        log.warning("The database can't be used just now (%s)", error)
        if self._catching_up:
            self._catching_up.cancel()
        if self.is_ready():
            self._catching_up = self.loop.call_later(self._timings.database_retry, self.dispatch, "ready")
        return None

    async def close(self) -> None:
        """Give the work in hand a moment to finish, and then close everything, whatever hangs."""
        if self._syncing:
            self._syncing.cancel()
        await self.services.tasks.finish(self._timings.finishing)
        self.services.sender.renderer.close()
        await asyncio.gather(self.services.engine.close(), self._hang_up())

    async def _hang_up(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(super().close(), TIME_TO_HANG_UP)
        await self.http.close()  # Which a gateway that hangs would leave open.
