"""`diamanten demo`: the real bot on a scratch database, in simcord's browser preview of Discord."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import simcord

from bot import Settings
from cli.errors import CommandError
from cli.logs import set_up_logging
from cli.signals import stop_event
from cogs.client import Diamanten
from cogs.messages import custom_ids as ids
from engine.computer import Level
from engine.table.account import Notify


def demo(create_bot: Callable[[Settings], Diamanten], port: int, language: str) -> int:
    """Serve a game with a guest, two computers and house rules until told to stop. Returns the exit code."""
    if not 0 <= port <= 65535:
        raise CommandError("The port must be between 0 and 65535.")
    set_up_logging("WARNING", token=None)
    try:
        with tempfile.TemporaryDirectory(prefix="diamanten-demo-", ignore_cleanup_errors=True) as folder:
            asyncio.run(_serve(lambda: create_bot(Settings(Path(folder) / "demo.db")), port, language))
    except OSError as error:
        raise CommandError(f"The demo could not start: {error}") from None
    return 0


async def _serve(new_bot: Callable[[], Diamanten], port: int, language: str) -> None:
    async with (
        started_game(new_bot(), language) as (env, channel, viewers),
        env.preview(channel, viewers=viewers, layout="channel", port=port) as preview,
    ):
        with stop_event() as stop:
            print(f"Play at {preview.url}\nPress Ctrl-C to stop. Nothing is kept.", flush=True)
            await stop.wait()


@asynccontextmanager
async def started_game(
    bot: Diamanten, language: str
) -> AsyncIterator[tuple[simcord.Env, simcord.ChannelHandle, list[simcord.MemberActor]]]:
    """Start a game in a simulated server, and give the simulation, the channel and its people."""
    async with simcord.run(bot, settle_timeout=9) as env:
        env.backend.bot_user.name = "Diamanten"
        server = env.create_guild("Diamanten demo")
        channel = server.create_text_channel("diamanten")
        admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        you = server.add_member(env.create_user("Explorer"), roles=[admins])
        friend = server.add_member(env.create_user("Friend"))
        for player in (you, friend):
            # The page shows no DMs, and simcord makes a click wait for one that is due within seconds.
            await bot.services.engine.accounts.set_notify(player.id, Notify.OFF)
            await bot.services.engine.accounts.set_language(player.id, language)
        await you.slash(channel, "game new", language=language, pace="none")
        await you.click(channel.history()[-1], custom_id=str(ids.Join(1, "cairo")))
        await you.slash(channel, "guest", name="Sam", head_start=True)
        for level in Level:
            await you.slash(channel, "game computer", level=level.value)
        await you.slash(channel, "game rules", far_diamond=True, stealing=True)
        await you.slash(channel, "game start")
        # The replies to all that would otherwise be the first thing on the page.
        for message in channel.history(viewer=you):
            if message.flags.ephemeral:
                env.backend.delete_message(channel.id, message.id)
        try:
            yield env, channel, [you, friend]
        finally:
            await bot.close()
