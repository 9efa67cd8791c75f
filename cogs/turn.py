"""The commands of a turn."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.renderer import attached
from cogs.interactions.context import Context, actor_of
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.translation import named, option
from cogs.messages.choices import choices, suggested
from cogs.messages.message import Message
from cogs.messages.text import TableText
from engine.rules.actions import PASS, SAIL, WALK, WORK, Action, Verb
from engine.store.database import StoreError
from engine.store.rows import DamagedGameError
from engine.table import intents
from engine.table.intents import Intent, exactly, typed
from engine.table.refusals import RefusalError

Choices = list[app_commands.Choice[str]]


class Turn(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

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
        await self._dispatcher.dispatch(interaction, hint)

    @app_commands.command(**named("board"))
    async def board(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, move_board, draws=True)

    @fly.autocomplete("to")
    async def flights(self, interaction: discord.Interaction, so_far: str) -> Choices:
        return await self._suggest(interaction, Verb.FLY, so_far)

    @move.autocomplete("to")
    async def destinations(self, interaction: discord.Interaction, so_far: str) -> Choices:
        return await self._suggest(interaction, Verb.MOVE, so_far)

    async def _play(self, interaction: discord.Interaction, intent: Intent) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: play(context, intent))

    async def _suggest(self, interaction: discord.Interaction, verb: Verb, so_far: str) -> Choices:
        actor = actor_of(interaction)
        with suppress(RefusalError, StoreError, DamagedGameError):
            table = await self._dispatcher.services.tables.find(actor)
            if table.view and table.seat_of(actor.user_id) == table.view.seat:
                labels = suggested(TableText(table, actor.language))
                found = intents.suggestions(table.view, verb, so_far)
                return [app_commands.Choice(name=labels[it], value=it.to) for it in found]
        return []


async def play(context: Context, intent: Intent | None) -> None:
    """Take an action, or with no intent just say "I'm back"."""
    context.require_permissions()
    # A button on the board changes the board where it is. Anything else brings it down to the player.
    table, context.made_a_move = await context.tables.play(
        context.actor, intent, move_board=context.click is None
    )
    await context.show(table)
    if not context.made_a_move:
        await context.reply(context.text("reply-back"))


async def hint(context: Context) -> None:
    context.table, action = await context.tables.hint(context.actor)
    button = choices(TableText(context.table, context.language))[action]
    await context.reply(Message(context.text("reply-hint", choice=button.label), [[button]]))


async def move_board(context: Context) -> None:
    context.require_permissions()
    await context.show(await context.tables.move_board(context.actor))


async def show_map(context: Context) -> None:
    context.require_permissions()
    context.table = await context.tables.find(context.actor)
    with attached(await context.services.renderer.board(context.table, whole=True)) as files:
        await context.reply(context.text("reply-map"), files)
