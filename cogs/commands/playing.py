"""The commands of a turn."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.call import Call, actor_of
from cogs.commands.desk import Desk
from cogs.commands.naming import named, option
from cogs.delivery.painter import attached
from cogs.messages.choices import choices, suggested
from cogs.messages.message import Message
from cogs.messages.voice import Voice
from engine.rules.actions import PASS, SAIL, WALK, WORK, Action, Verb
from engine.store.database import StoreError
from engine.store.rows import DamagedGameError
from engine.table import intents
from engine.table.intents import Intent, exactly, typed
from engine.table.refusals import RefusalError

Choices = list[app_commands.Choice[str]]


class Playing(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @app_commands.command(**named("roll"))
    async def roll(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, intents.roll)

    @app_commands.command(**named("walk"))
    async def walk(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, exactly(WALK))

    @app_commands.command(**named("sail"))
    async def sail(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, exactly(SAIL))

    @app_commands.command(**named("passage"))
    async def passage(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, exactly(WORK))

    @app_commands.command(**named("fly"))
    @option("to", key="airport")
    async def fly(self, interaction: discord.Interaction, to: str) -> None:
        await self._play(interaction, typed(Verb.FLY, to))

    @app_commands.command(**named("move"))
    @option("to", key="destination")
    async def move(self, interaction: discord.Interaction, to: str) -> None:
        await self._play(interaction, typed(Verb.MOVE, to))

    @app_commands.command(**named("flip"))
    @option("by", (Verb.PAY, Verb.TRY))
    async def flip(self, interaction: discord.Interaction, by: str) -> None:
        await self._play(interaction, exactly(Action(Verb(by))))

    @app_commands.command(**named("pass"))
    async def pass_(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, exactly(PASS))

    @app_commands.command(**named("hint"))
    async def hint(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, hint)

    @app_commands.command(**named("board"))
    async def board(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, move_board, draws=True)

    @fly.autocomplete("to")
    async def flights(self, interaction: discord.Interaction, so_far: str) -> Choices:
        return await self._suggest(interaction, Verb.FLY, so_far)

    @move.autocomplete("to")
    async def destinations(self, interaction: discord.Interaction, so_far: str) -> Choices:
        return await self._suggest(interaction, Verb.MOVE, so_far)

    async def _play(self, interaction: discord.Interaction, intent: Intent) -> None:
        await self._desk.serve(interaction, lambda call: play(call, intent))

    async def _suggest(self, interaction: discord.Interaction, verb: Verb, so_far: str) -> Choices:
        actor = actor_of(interaction)
        with suppress(RefusalError, StoreError, DamagedGameError):
            table = await self._desk.parts.tables.find(actor)
            if table.view and table.seat_of(actor.user_id) == table.view.seat:
                labels = suggested(Voice(table, actor.language))
                found = intents.suggestions(table.view, verb, so_far)
                return [app_commands.Choice(name=labels[it], value=it.to) for it in found]
        return []


async def play(call: Call, intent: Intent | None) -> None:
    """Take an action, or with no intent just say "I'm back"."""
    call.require_permissions()
    # A button on the board changes the board where it is. Anything else brings it down to the player.
    table, call.made_a_move = await call.tables.play(call.actor, intent, move_board=call.click is None)
    await call.show(table)
    if not call.made_a_move:
        await call.reply(call.text("reply-back"))


async def hint(call: Call) -> None:
    call.table, action = await call.tables.hint(call.actor)
    button = choices(Voice(call.table, call.language))[action]
    await call.reply(Message(call.text("reply-hint", choice=button.label), [[button]]))


async def move_board(call: Call) -> None:
    call.require_permissions()
    await call.show(await call.tables.move_board(call.actor))


async def show_map(call: Call) -> None:
    call.require_permissions()
    call.table = await call.tables.find(call.actor)
    with attached(await call.parts.painter.board(call.table, whole=True)) as files:
        await call.reply(call.text("reply-map"), files)
