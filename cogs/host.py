"""`/game`: what a game's host, or anyone with Manage Server, can do."""

import discord
from discord import app_commands

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import SERVERS_ONLY, named, option
from cogs.messages import custom_ids as ids
from cogs.messages.message import confirmation
from cogs.seats import done
from engine.computer import Level
from engine.rules.editions import EDITIONS
from engine.table.model import Pace
from locales import LANGUAGES


class Host(Cog):
    """Opening, starting, steering and ending a channel's game."""

    game = app_commands.Group(
        **named("game"),
        allowed_contexts=SERVERS_ONLY,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @game.command(**named("game-new"))
    @option("edition", EDITIONS)
    @option("language", LANGUAGES)
    @option("pace", Pace)
    @handler()
    async def new(
        self,
        context: Context,
        edition: str | None = None,
        language: str | None = None,
        pace: str | None = None,
    ) -> Response:
        """Open a lobby."""
        table = await context.tables.open_lobby(context.actor, edition, language, Pace(pace or Pace.DAILY))
        return Response(changed=table)

    @game.command(**named("game-start"))
    @handler()
    async def start(self, context: Context) -> Response:
        """Start the game with those who have joined."""
        return Response(changed=await context.tables.start(context.actor))

    @game.command(**named("game-end"))
    @handler(needs_channel=False)
    async def end(self, context: Context) -> Response:
        """Ask whether to end the game."""
        table = await context.tables.end(context.actor, confirmed=False)
        return Response(confirmation(context.language(table), "end", ids.ConfirmEnd(table.id)))

    @game.command(**named("game-computer"))
    @option("level", Level)
    @handler()
    async def computer(self, context: Context, level: str | None = None) -> Response:
        """Seat a computer player."""
        return done(context, await context.tables.add_computer(context.actor, Level(level or Level.EASY)))

    @game.command(**named("game-pace"))
    @option("pace", Pace)
    @handler()
    async def pace(self, context: Context, pace: str) -> Response:
        """Change how long a turn may take."""
        table = await context.tables.set_pace(context.actor, Pace(pace))
        say = context.say(table)
        return Response(say("lobby-pace", pace=say(f"pace-{pace}.about")), changed=table)

    @game.command(**named("game-kick"))
    @option("player", key="kicked")
    @handler()
    async def kick(self, context: Context, player: discord.User) -> Response:
        """Hand a player's seat to the computer."""
        return done(context, await context.tables.kick(context.actor, player.id))

    @game.command(**named("game-skip"))
    @handler()
    async def skip(self, context: Context) -> Response:
        """Have the computer play the current turn."""
        return Response(changed=await context.tables.skip(context.actor))
