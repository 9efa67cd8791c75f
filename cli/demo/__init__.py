"""`diamanten demo`: the real bot on a scratch database, in simcord's browser preview of Discord."""

import asyncio
import random
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import discord
import simcord

from bot import Settings
from cli.demo import workarounds
from cli.errors import CommandError
from cli.logs import set_up_logging
from cli.system import stop_event
from cogs.client import Diamanten
from cogs.screens import custom_ids as ids
from engine import new_game
from engine.computer import Level
from engine.computer.headings import offer
from engine.rules.chance import SECRET_BYTES
from engine.rules.editions import DEFAULT_EDITION
from engine.table.account import Notify
from engine.table.actor import Actor
from engine.table.intents import intent_of


def demo(create_bot: Callable[..., Diamanten], port: int, language: str, scene: str) -> int:
    """Serve a scene until told to stop. Returns the exit code."""
    if not 0 <= port <= 65535:
        raise CommandError("The port must be between 0 and 65535.")
    set_up_logging("WARNING", token=None)
    try:
        with tempfile.TemporaryDirectory(prefix="diamanten-demo-", ignore_cleanup_errors=True) as folder:
            new_bot = partial(create_bot, Settings(Path(folder) / "demo.db"), new_secret=_secret)
            asyncio.run(_serve(new_bot, port, language, scene))
    except OSError as error:
        raise CommandError(f"The demo could not start: {error}") from None
    return 0


def _secret() -> bytes:
    """One with which the third seat wins the opening throw outright, so that the first board is short."""
    while True:
        game = new_game(DEFAULT_EDITION, ["cairo"] * 3, secret := random.randbytes(SECRET_BYTES))
        if (game.seat, game.throws) == (2, 3):
            return secret


async def _serve(new_bot: Callable[[], Diamanten], port: int, language: str, scene: str) -> None:
    async with simcord.run(bot := new_bot(), settle_timeout=9) as env:
        try:
            channel, viewers = await _set_scene(env, bot, language, scene)
            preview = env.preview(channel, viewers=viewers, layout="channel", port=port)
            workarounds.add_own_style(preview)
            workarounds.show_edits_at_once(preview)
            async with preview:
                with stop_event() as stop:
                    print(f"Play at {preview.url}\nPress Ctrl-C to stop. Nothing is kept.", flush=True)
                    await stop.wait()
        finally:
            await bot.close()


async def _set_scene(
    env: simcord.Env, bot: Diamanten, language: str, scene: str
) -> tuple[simcord.ChannelHandle, list[Any]]:
    """Play up to where a scene begins. Returns the channel to show, and whose view of it is offered."""
    env.backend.bot_user.name = "Diamanten"
    server = env.create_guild("Diamanten demo")
    admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    you = server.add_member(env.create_user("Explorer"), roles=[admins])
    channel = server.create_text_channel("diamanten")
    friend = server.add_member(env.create_user("Friend"))
    if bot.application:
        bot.application.owner.name = you.name  # Whom /help names.
    # The page shows one channel, so DMs are sent only where that is the DM.
    notify = Notify.ALWAYS if scene == "dm" else Notify.OFF
    for player in (you, friend):
        await bot.services.engine.users.set_notify(player.id, notify)
        await bot.services.engine.users.update(player.id, language=language)
    if scene in ("daily", "review"):
        await you.slash(channel, "daily")
        if scene == "review":
            await _play_daily(bot, you.id, you.name)
            env.backend.delete_message(channel.id, channel.history(viewer=you)[-1].id)
            await you.slash(channel, "daily")
        return channel, [you, friend]

    await you.slash(channel, "game new", language=language)
    for level in Level:
        await you.slash(channel, "game computer", level=level.value)
    # The replies to all that would otherwise be the first thing on the page.
    for message in channel.history(viewer=you):
        if message.flags.ephemeral:
            env.backend.delete_message(channel.id, message.id)
    if scene == "lobby":
        return channel, [you, friend]

    # Whoever presses Start gets no DM for the first turn, so here the friend is the one who plays.
    await friend.click(channel.history()[-1], custom_id=str(ids.Join(1, "cairo")))
    await you.slash(channel, "game start")
    return friend.user.dm_channel, [friend.user]


async def _play_daily(bot: Diamanten, user_id: int, name: str) -> None:
    """Play it out by its first buttons, which leaves mistakes for the review to find."""
    expeditions = bot.services.engine.expeditions
    actor = Actor(user_id=user_id, name=name, channel_id=0, guild_id=None)
    it = await expeditions.current(user_id)
    while it and not it.is_over:
        it = await expeditions.act(actor, it.key, it.step, intent_of(offer(it.view).buttons[0]))
