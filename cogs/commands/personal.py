"""A person's own affairs, which are the same in every server."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.call import Call
from cogs.commands.desk import Desk
from cogs.commands.naming import named, option
from cogs.messages import dms, lists
from cogs.messages.message import confirmation
from engine.table.model import Notify


class Personal(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @app_commands.command(**named("notify"))
    @option("mode", Notify)
    async def notify(self, interaction: discord.Interaction, mode: str) -> None:
        await self._desk.serve(interaction, lambda call: notify(call, Notify(mode)))

    @app_commands.command(**named("games"))
    async def games(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, games)

    @app_commands.command(**named("forgetme"))
    async def forgetme(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(
            interaction, lambda call: call.reply(confirmation(call.language, "forget", "confirm-forget"))
        )


async def notify(call: Call, mode: Notify) -> None:
    await call.parts.store.users.set_notify(call.actor.user_id, mode)
    await call.reply(dms.mode_changed(call.language, mode))


async def toggle_dms(call: Call) -> None:
    user = await call.parts.store.users.get(call.actor.user_id)
    await notify(call, Notify.AWAY if user.notify is Notify.OFF else Notify.OFF)


async def games(call: Call) -> None:
    user_id = call.actor.user_id
    await call.reply(lists.games(call.language, user_id, await call.tables.people.games_of(user_id)))


async def forget(call: Call) -> None:
    game_ids = await call.tables.people.withdraw(call.actor.user_id)
    # Shown first, since a solo game is about to be deleted and its board would keep its buttons.
    await asyncio.gather(*map(call.publish, game_ids))
    await call.parts.store.users.forget(call.actor.user_id)
    await call.reply(call.text("reply-forgotten"))
