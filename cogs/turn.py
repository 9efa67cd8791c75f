"""The commands of a turn."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.interactions.context import Context, Origin, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option
from cogs.messages import typed
from cogs.messages.choices import choices
from cogs.messages.message import Message
from cogs.messages.where import where
from engine.errors import DamagedGameError, StoreError
from engine.rules.actions import PASS, SAIL, WALK, WORK, Action, Verb
from engine.table.intents import Intent, Roll, Undo
from engine.table.refusals import RefusalError

Choices = list[app_commands.Choice[str]]


class Turn(Cog):
    """Playing by commands. The board's buttons do the same through `play`."""

    @app_commands.command(**named("roll"))
    @handler()
    async def roll(self, context: Context) -> Response:
        """Take the one action that throws the die."""
        return await play(context, Roll())

    @app_commands.command(**named("walk"))
    @handler()
    async def walk(self, context: Context) -> Response:
        """Set off by road."""
        return await play(context, WALK)

    @app_commands.command(**named("sail"))
    @handler()
    async def sail(self, context: Context) -> Response:
        """Set off by sea."""
        return await play(context, SAIL)

    @app_commands.command(**named("passage"))
    @handler()
    async def passage(self, context: Context) -> Response:
        """Work for a free passage."""
        return await play(context, WORK)

    @app_commands.command(**named("fly"))
    @option("to", key="airport")
    @handler()
    async def fly(self, context: Context, to: str) -> Response:
        """Fly to a place."""
        return await play(context, await _typed(context, Verb.FLY, to))

    @app_commands.command(**named("move"))
    @option("to", key="destination")
    @handler()
    async def move(self, context: Context, to: str) -> Response:
        """Choose a throw's destination."""
        return await play(context, await _typed(context, Verb.MOVE, to))

    @app_commands.command(**named("flip"))
    @option("by", (Verb.PAY, Verb.TRY))
    @handler()
    async def flip(self, context: Context, by: str) -> Response:
        """Pay or try for a marker."""
        return await play(context, Action(Verb(by)))

    @app_commands.command(**named("pass"))
    @handler()
    async def pass_(self, context: Context) -> Response:
        """Leave a marker face down."""
        return await play(context, PASS)

    @app_commands.command(**named("undo"))
    @handler()
    async def undo(self, context: Context) -> Response:
        """Take back the destination or flight just chosen."""
        return await play(context, Undo())

    @app_commands.command(**named("where"))
    @handler(needs_channel=False)
    async def where(self, context: Context) -> Response:
        """Give the board in words."""
        return await show_where(context)

    @app_commands.command(**named("hint"))
    @handler(needs_channel=False)
    async def hint(self, context: Context) -> Response:
        """Say what the hard computer would do."""
        table, action = await context.tables.hint(context.actor)
        say = context.say(table)
        choice = choices(say)[action]
        return Response(Message(say("reply-hint", choice=choice.description), [[choice.button]]))

    @app_commands.command(**named("board"))
    @handler(draws=True)
    async def board(self, context: Context) -> Response:
        """Post the board again, at the bottom of the channel."""
        return Response(changed=await context.tables.move_board(context.actor))

    @fly.autocomplete("to")
    async def flights(self, interaction: discord.Interaction, so_far: str) -> Choices:
        """Suggest the legal flights."""
        return await _suggest(Context.of(interaction, self.dispatcher.services), Verb.FLY, so_far)

    @move.autocomplete("to")
    async def destinations(self, interaction: discord.Interaction, so_far: str) -> Choices:
        """Suggest the throw's destinations."""
        return await _suggest(Context.of(interaction, self.dispatcher.services), Verb.MOVE, so_far)


async def play(context: Context, intent: Intent | None) -> Response:
    """Take an action, or with no intent just say "I'm back"."""
    # A button on the board changes the board where it is. Anything else brings it down to the player.
    move_board = context.origin is not Origin.MESSAGE
    table, moved = await context.tables.act(context.actor, intent, move_board=move_board)
    return Response(None if moved else context.say(table)("reply-back"), changed=table, made_a_move=moved)


async def show_map(context: Context) -> Response:
    """Show the whole map privately."""
    table = await context.tables.find(context.actor)
    return Response(context.say(table)("reply-map"), await context.services.renderer.board(table, whole=True))


async def show_where(context: Context) -> Response:
    """Give the board in words, from the asker's seat if they have one."""
    table = await context.tables.find_running(context.actor)
    return Response(where(context.say(table), table.seat_of(context.actor.user_id)))


async def _typed(context: Context, verb: Verb, text: str) -> Action:
    """The flight or move that `text` surely means, or else one with no place, which is refused."""
    return typed.meaning(await context.tables.find(context.actor), verb, text) or Action(verb)


async def _suggest(context: Context, verb: Verb, so_far: str) -> Choices:
    with suppress(RefusalError, StoreError, DamagedGameError):
        table = await context.tables.find(context.actor)
        if table.view and table.seat_of(context.actor.user_id) == table.view.seat:
            offered, found = choices(context.say(table)), typed.suggestions(table, verb, so_far)
            return [app_commands.Choice(name=offered[it].description, value=it.to) for it in found]
    return []
