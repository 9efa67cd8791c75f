"""`/game`: what a game's host, or anyone with Manage Server, can do."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs import opening
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import SERVERS_ONLY, named, option
from cogs.messages import custom_ids as ids
from cogs.messages import lists, panels, settings
from cogs.messages.message import confirmation
from cogs.messages.refusal import refusal
from cogs.seats import done
from engine.computer import Level
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.table import checks, seating
from engine.table.model import Pace
from engine.table.refusals import RefusalError
from locales import LANGUAGES


class _TextOrForum(app_commands.Transformer):
    """Offers text channels and forums. `ForumChannel` adds the media type, which Discord's schema lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]

    async def transform(self, interaction: discord.Interaction, value: object, /) -> object:
        return value


class Host(Cog):
    """Opening, starting, steering and ending a channel's game, and setting up a server."""

    game = app_commands.Group(
        **named("game"),
        allowed_contexts=SERVERS_ONLY,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @game.command(**named("game-new"))
    @option("edition", EDITIONS)
    @option("language", LANGUAGES)
    @option("pace", Pace)
    @handler(needs_channel=False)  # The game may go to a thread, so `usual_card` makes the check.
    async def new(
        self,
        context: Context,
        edition: str | None = None,
        language: str | None = None,
        pace: str | None = None,
    ) -> Response:
        """Open a lobby."""
        card = opening.usual_card(context, await context.servers.get(context.actor.guild_id))
        table = await context.lobbies.open(
            context.actor, edition=edition, language=language, pace=Pace(pace) if pace else None, card=card
        )
        return await opening.shown(context, table)

    @game.command(**named("game-start"))
    @handler()
    async def start(self, context: Context) -> Response:
        """Start the game with those who have joined."""
        return Response(changed=await context.lobbies.start(context.actor))

    @game.command(**named("game-end"))
    @handler(needs_channel=False)
    async def end(self, context: Context) -> Response:
        """Ask whether to end the game."""
        return await end(context, confirmed=False)

    @game.command(**named("game-computer"))
    @option("level", Level)
    @handler()
    async def computer(self, context: Context, level: str | None = None) -> Response:
        """Seat a computer player."""
        return done(context, await context.lobbies.add_computer(context.actor, Level(level or Level.EASY)))

    @game.command(**named("game-rules"))
    @option("far_diamond")
    @option("stealing")
    @option("exact_throw")
    @handler()
    async def rules(
        self,
        context: Context,
        far_diamond: bool | None = None,
        stealing: bool | None = None,
        exact_throw: bool | None = None,
    ) -> Response:
        """Turn house rules on or off, and show the lobby's settings."""
        given = zip(HouseRule, (far_diamond, stealing, exact_throw), strict=True)
        table = await context.lobbies.set_house_rules(
            context.actor, {rule: on for rule, on in given if on is not None}
        )
        return Response(panels.lobby_settings(context.say(table), is_host=True), changed=table)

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
        return done(context, await context.seats.kick(context.actor, player.id))

    @game.command(**named("game-skip"))
    @handler()
    async def skip(self, context: Context) -> Response:
        """Have the computer play the current turn."""
        return Response(changed=await context.tables.skip(context.actor))

    @game.command(**named("game-setup"))
    @option("members")
    @option("threads")
    @option("channel")
    @option("edition", EDITIONS)
    @option("language", LANGUAGES)
    @option("pace", Pace)
    @handler(needs_channel=False)
    async def setup(
        self,
        context: Context,
        members: bool | None = None,
        threads: bool | None = None,
        channel: app_commands.Transform[app_commands.AppCommandChannel, _TextOrForum] | None = None,
        edition: str | None = None,
        language: str | None = None,
        pace: str | None = None,
    ) -> Response:
        """Set who may start games, where they go and how they usually are, and show all of that."""
        given = {
            "members": members,
            "threads": threads,
            "channel_id": channel and channel.id,
            "default_edition": edition,
            "default_language": language,
            "default_pace": pace,
        }
        return await set_up(context, **{name: it for name, it in given.items() if it is not None})

    @game.command(**named("game-list"))
    @handler(needs_channel=False)
    async def list(self, context: Context) -> Response:
        """List the server's unfinished games."""
        return await list_games(context, page=1)


async def end(context: Context, *, confirmed: bool, accepts_loss: bool = False) -> Response:
    """End the game, or ask whether to. Someone for whom that is a loss is asked with a warning."""
    table = await context.seats.end(context.actor, confirmed=confirmed, accepts_loss=accepts_loss)
    if table.ending:
        return Response(changed=table)
    if seating.ending_is_a_loss(table, context.actor.user_id):
        return Response(confirmation(context.language(table), "end-loss", ids.ConfirmEnd(table.id, "loss")))
    return Response(confirmation(context.language(table), "end", ids.ConfirmEnd(table.id)))


async def show_more(context: Context) -> Response:
    """Show a lobby's settings, or a running game's other buttons."""
    table = await context.tables.find(context.actor)
    say, is_host = context.say(table), checks.is_host(table, context.actor)
    checks.require_unfinished(table)
    if table.view:
        return Response(panels.more(say, context.actor.user_id, is_host=is_host))
    return Response(panels.lobby_settings(say, is_host=is_host))


async def ask_whom_to_kick(context: Context) -> Response:
    """Offer the host a button for each of the other people."""
    table = await context.tables.find(context.actor)
    checks.require_host(table, context.actor)
    return Response(panels.whom_to_kick(context.say(table), context.actor.user_id))


async def set_up(context: Context, **changes: object) -> Response:
    """Change some of a server's settings, and show them all, with what would keep threads from working."""
    server = await context.servers.set_up(context.actor, **changes)
    message = settings.of_server(context.language(), server)
    try:
        if server.members or server.threads:
            opening.card_in(context, server.channel_id)
    except RefusalError as error:
        warning = refusal(error, context.language(), in_dm=False).content
        message = replace(message, content=f"{message.content}\n⚠️ {warning}")
    return Response(message)


async def list_games(context: Context, page: int) -> Response:
    """Show a page of the server's unfinished games, or the first if there are no longer that many."""
    tables, total = await context.servers.unfinished(context.actor, (page - 1) * lists.PAGE, lists.PAGE)
    if not tables and page != 1:
        return await list_games(context, 1)
    return Response(lists.of_server(context.language(), tables, page, total))
