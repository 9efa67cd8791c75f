"""The one message that a server gets when it adds the bot."""

import logging
from collections.abc import Mapping

import discord
from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_chain, wait_fixed

from cogs.screens.text import mention
from cogs.transport.errors import DeliveryError, Fault, delivering
from engine.timings import Timings
from locales import DEFAULT_LANGUAGE, language_of, text

log = logging.getLogger(__name__)

_TRIES = 3


async def welcome(guild: discord.Guild, command_ids: Mapping[str, int], timings: Timings) -> None:
    """Say how to start a game: in the server's channel for such news, or else in one where all may write."""
    language = language_of(guild.preferred_locale.value) or DEFAULT_LANGUAGE
    commands = {
        name.split()[-1]: mention(name, command_ids) for name in ("daily", "game new", "solo", "help")
    }
    if (channel := _choose_channel(guild)) is None:
        return
    tries = AsyncRetrying(
        retry=retry_if_exception(lambda it: isinstance(it, DeliveryError) and it.fault is Fault.PASSING),
        wait=wait_chain(*map(wait_fixed, timings.retries)),
        stop=stop_after_attempt(_TRIES),
        reraise=True,
    )

    async def send() -> None:
        async with delivering(timings.request):
            await channel.send(text(language, "welcome", **commands), nonce=f"w{guild.id}", silent=True)

    try:
        await tries(send)
    except DeliveryError as error:
        log.info("Server %d could not be welcomed (%s)", guild.id, error)


def _choose_channel(guild: discord.Guild) -> discord.TextChannel | None:
    writable = [it for it in guild.text_channels if it.permissions_for(guild.me).send_messages]

    def rank(channel: discord.TextChannel) -> tuple[bool, bool]:
        return channel != guild.system_channel, not channel.permissions_for(guild.default_role).send_messages

    return min(writable, key=rank, default=None)
