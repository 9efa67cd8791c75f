"""The connection to Discord: how it starts and how it stops."""

import asyncio
import logging
from contextlib import suppress

import discord
import yarl
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from cogs.commands.buttons import Buttons
from cogs.commands.call import Call
from cogs.commands.desk import Desk
from cogs.commands.hosting import Hosting
from cogs.commands.joining import Joining
from cogs.commands.naming import Translator
from cogs.commands.personal import Personal
from cogs.commands.playing import Playing
from cogs.commands.reading import Reading
from cogs.delivery.access import NEEDED
from cogs.delivery.faults import DeliveryError, delivering
from cogs.parts import Parts
from cogs.watch import Watch

log = logging.getLogger(__name__)

TIME_TO_FINISH = 2.5
TIME_TO_HANG_UP = 0.7


class Diamanten(commands.AutoShardedBot):
    parts: Parts

    def __init__(self) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=1,
        )

    async def setup_hook(self) -> None:
        await self.parts.store.database.open()
        desk = Desk(self.parts)
        for cog in (Hosting, Joining, Playing, Reading, Personal, Buttons):
            await self.add_cog(cog(desk))
        await self.add_cog(Watch(self, self.parts))

        @self.tree.error
        async def on_error(interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
            """What goes wrong before a command gets to the desk is brought there."""

            async def fail(call: Call) -> None:
                raise error

            await desk.serve(interaction, fail)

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
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        await self.parts.work.finish(TIME_TO_FINISH)
        self.parts.painter.close()
        await self.parts.store.database.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(super().close(), TIME_TO_HANG_UP)
