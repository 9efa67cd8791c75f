"""A person's own affairs, which are the same in every server."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import Context
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.translation import named, option
from cogs.messages import dms, lists
from cogs.messages.message import confirmation
from engine.table.model import Notify


class Account(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    @app_commands.command(**named("notify"))
    @option("mode", Notify)
    async def notify(self, interaction: discord.Interaction, mode: str) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: notify(context, Notify(mode)))

    @app_commands.command(**named("games"))
    async def games(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, games)

    @app_commands.command(**named("forgetme"))
    async def forgetme(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(
            interaction,
            lambda context: context.reply(confirmation(context.language, "forget", "confirm-forget")),
        )


async def notify(context: Context, mode: Notify) -> None:
    await context.services.store.users.set_notify(context.actor.user_id, mode)
    await context.reply(dms.mode_changed(context.language, mode))


async def toggle_dms(context: Context) -> None:
    user = await context.services.store.users.get(context.actor.user_id)
    await notify(context, Notify.AWAY if user.notify is Notify.OFF else Notify.OFF)


async def games(context: Context) -> None:
    user_id = context.actor.user_id
    await context.reply(
        lists.games(context.language, user_id, await context.tables.accounts.games_of(user_id))
    )


async def forget(context: Context) -> None:
    game_ids = await context.tables.accounts.withdraw(context.actor.user_id)
    # Shown first, since a solo game is about to be deleted and its board would keep its buttons.
    await asyncio.gather(*map(context.publish, game_ids))
    await context.services.store.users.forget(context.actor.user_id)
    await context.reply(context.text("reply-forgotten"))
