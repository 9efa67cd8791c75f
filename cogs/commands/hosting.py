"""`/game`: what a game's host, or anyone with Manage Server, can do."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.call import Call
from cogs.commands.desk import Desk
from cogs.commands.joining import show_and_say_done
from cogs.commands.naming import SERVERS_ONLY, named, option
from cogs.messages.message import confirmation
from engine.computer import Level
from engine.rules.editions import EDITIONS
from engine.table.model import Pace
from locales import LANGUAGES


class Hosting(commands.Cog):
    game = app_commands.Group(
        **named("game"),
        allowed_contexts=SERVERS_ONLY,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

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
        await self._desk.serve(
            interaction, lambda call: new(call, edition, language, Pace(pace or Pace.DAILY))
        )

    @game.command(**named("game-start"))
    async def start(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, start)

    @game.command(**named("game-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, lambda call: end(call, confirmed=False))

    @game.command(**named("game-computer"))
    @option("level", Level)
    async def computer(self, interaction: discord.Interaction, level: str | None = None) -> None:
        await self._desk.serve(interaction, lambda call: add_computer(call, Level(level or Level.EASY)))

    @game.command(**named("game-pace"))
    @option("pace", Pace)
    async def pace(self, interaction: discord.Interaction, pace: str) -> None:
        await self._desk.serve(interaction, lambda call: set_pace(call, Pace(pace)))

    @game.command(**named("game-kick"))
    @option("player", key="kicked")
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._desk.serve(interaction, lambda call: kick(call, player.id))

    @game.command(**named("game-skip"))
    async def skip(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, skip)


async def new(call: Call, edition: str | None, language: str | None, pace: Pace) -> None:
    call.require_permissions()
    await call.show(await call.tables.open_lobby(call.actor, edition, language, pace))


async def rematch(call: Call) -> None:
    call.require_permissions()
    await call.show(await call.tables.rematch(call.actor))


async def start(call: Call) -> None:
    call.require_permissions()
    await call.show(await call.tables.start(call.actor))


async def end(call: Call, *, confirmed: bool) -> None:
    call.table = table = await call.tables.end(call.actor, confirmed=confirmed)
    if confirmed:
        await call.show(table)
    else:
        await call.reply(confirmation(call.language, "end", f"confirm-end:{table.id}"))


async def add_computer(call: Call, level: Level) -> None:
    call.require_permissions()
    await show_and_say_done(call, await call.tables.add_computer(call.actor, level))


async def remove_computer(call: Call) -> None:
    call.require_permissions()
    await call.show(await call.tables.remove_computer(call.actor))


async def set_pace(call: Call, pace: Pace) -> None:
    call.require_permissions()
    await call.show(await call.tables.set_pace(call.actor, pace))
    if call.click is None:
        await call.reply(call.text("lobby-pace", pace=call.text(f"pace-{pace}.about")))


async def kick(call: Call, user_id: int) -> None:
    call.require_permissions()
    await show_and_say_done(call, await call.tables.kick(call.actor, user_id))


async def skip(call: Call) -> None:
    call.require_permissions()
    await call.show(await call.tables.skip(call.actor))
