"""The one message that a server gets when it adds the bot."""

import asyncio
import logging
from collections.abc import Mapping

import discord

from cogs.delivery.errors import DeliveryError, delivering
from cogs.messages.text import mention
from engine.table.board_sync import Fault
from engine.timings import Timings
from locales import DEFAULT_LANGUAGE, language_of, text

log = logging.getLogger(__name__)

_RETRIES = 2


async def welcome(guild: discord.Guild, command_ids: Mapping[str, int], timings: Timings) -> None:
    """Say how to start a game: in the server's channel for such news, or else in one where all may write."""
    language = language_of(guild.preferred_locale.value) or DEFAULT_LANGUAGE
    commands = {name.split()[-1]: mention(name, command_ids) for name in ("game new", "solo", "help")}
    if (channel := _choose_channel(guild)) is None:
        return
    for pause in (0, *timings.retries[:_RETRIES]):
        await asyncio.sleep(pause)
        try:
            async with delivering(timings.request):
                await channel.send(text(language, "welcome", **commands), nonce=f"w{guild.id}", silent=True)
            return
        except DeliveryError as error:
            log.info("Server %d could not be welcomed (%s)", guild.id, error)
            if error.fault is not Fault.PASSING:
                return


def _choose_channel(guild: discord.Guild) -> discord.TextChannel | None:
    writable = [it for it in guild.text_channels if it.permissions_for(guild.me).send_messages]

    def rank(channel: discord.TextChannel) -> tuple[bool, bool]:
        return channel != guild.system_channel, not channel.permissions_for(guild.default_role).send_messages

    return min(writable, key=rank, default=None)
