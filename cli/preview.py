"""The real bot on a scratch database, in simcord's browser preview of Discord."""

import asyncio
import signal
import tempfile
from collections.abc import Callable
from pathlib import Path

import discord
import simcord

from cogs.client import Diamanten
from cogs.messages import custom_ids as ids
from engine.computer import Level
from engine.table.account import Notify


async def serve_demo(create_bot: Callable[[Path], Diamanten], port: int, language: str) -> None:
    """Serve a game against two computers until the process is told to stop."""
    with tempfile.TemporaryDirectory(prefix="diamanten-demo-", ignore_cleanup_errors=True) as folder:
        bot = create_bot(Path(folder) / "demo.db")
        async with simcord.run(bot, settle_timeout=9) as env:
            env.backend.bot_user.name = "Diamanten"
            server = env.create_guild("Diamanten demo")
            channel = server.create_text_channel("diamanten")
            admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
            you = server.add_member(env.create_user("Explorer"), roles=[admins])
            friend = server.add_member(env.create_user("Friend"))
            # The page shows no DMs, and simcord makes a click wait for one that is due within seconds.
            for player in (you, friend):
                await bot.services.engine.accounts.set_notify(player.id, Notify.OFF)
            await you.slash(channel, "game new", language=language, pace="none")
            for button in (ids.Join(1, "cairo"), *(ids.AddComputer(1, it) for it in Level), ids.Start(1)):
                await you.click(channel.history()[-1], custom_id=str(button))
            async with env.preview(channel, viewers=[you, friend], layout="channel", port=port) as preview:
                print(f"Play at {preview.url}\nPress Ctrl-C to stop. Nothing is kept.", flush=True)
                stop, loop = asyncio.Event(), asyncio.get_running_loop()
                for number in (signal.SIGINT, signal.SIGTERM):
                    signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
                await stop.wait()
            await bot.close()
