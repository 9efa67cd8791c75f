"""`/game`: what a game's host, or anyone with Manage Server, can do."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import Context
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.translation import SERVERS_ONLY, named, option
from cogs.messages.message import confirmation
from cogs.seats import show_and_say_done
from engine.computer import Level
from engine.rules.editions import EDITIONS
from engine.table.model import Pace
from locales import LANGUAGES


class Host(commands.Cog):
    game = app_commands.Group(
        **named("game"),
        allowed_contexts=SERVERS_ONLY,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    @game.command(**named("game-new"))
    @option("edition", EDITIONS)
    @option("language", LANGUAGES)
    @option("pace", Pace)
    async def new(
        self,
        interaction: discord.Interaction,
        edition: str | None = None,
        language: str | None = None,
        pace: str | None = None,
    ) -> None:
        await self._dispatcher.dispatch(
            interaction, lambda context: new(context, edition, language, Pace(pace or Pace.DAILY))
        )

    @game.command(**named("game-start"))
    async def start(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, start)

    @game.command(**named("game-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: end(context, confirmed=False))

    @game.command(**named("game-computer"))
    @option("level", Level)
    async def computer(self, interaction: discord.Interaction, level: str | None = None) -> None:
        await self._dispatcher.dispatch(
            interaction, lambda context: add_computer(context, Level(level or Level.EASY))
        )

    @game.command(**named("game-pace"))
    @option("pace", Pace)
    async def pace(self, interaction: discord.Interaction, pace: str) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: set_pace(context, Pace(pace)))

    @game.command(**named("game-kick"))
    @option("player", key="kicked")
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: kick(context, player.id))

    @game.command(**named("game-skip"))
    async def skip(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, skip)


async def new(context: Context, edition: str | None, language: str | None, pace: Pace) -> None:
    context.require_permissions()
    await context.show(await context.tables.open_lobby(context.actor, edition, language, pace))


async def rematch(context: Context) -> None:
    context.require_permissions()
    await context.show(await context.tables.rematch(context.actor))


async def start(context: Context) -> None:
    context.require_permissions()
    await context.show(await context.tables.start(context.actor))


async def end(context: Context, *, confirmed: bool) -> None:
    context.table = table = await context.tables.end(context.actor, confirmed=confirmed)
    if confirmed:
        await context.show(table)
    else:
        await context.reply(confirmation(context.language, "end", f"confirm-end:{table.id}"))


async def add_computer(context: Context, level: Level) -> None:
    context.require_permissions()
    await show_and_say_done(context, await context.tables.add_computer(context.actor, level))


async def remove_computer(context: Context) -> None:
    context.require_permissions()
    await context.show(await context.tables.remove_computer(context.actor))


async def set_pace(context: Context, pace: Pace) -> None:
    context.require_permissions()
    await context.show(await context.tables.set_pace(context.actor, pace))
    if context.click is None:
        await context.reply(context.text("lobby-pace", pace=context.text(f"pace-{pace}.about")))


async def kick(context: Context, user_id: int) -> None:
    context.require_permissions()
    await show_and_say_done(context, await context.tables.kick(context.actor, user_id))


async def skip(context: Context) -> None:
    context.require_permissions()
    await context.show(await context.tables.skip(context.actor))
