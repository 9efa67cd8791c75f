"""`/game`: what a game's host, or anyone with Manage Server, can do."""

from collections.abc import Mapping
from functools import partial

import discord
from discord import app_commands

from cogs import opening
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import SERVERS_ONLY, named, option
from cogs.screens import custom_ids as ids
from cogs.screens import lists, panels, settings
from cogs.screens.refusal import refusal
from cogs.seats import done
from cogs.transport.access import missing_in
from engine.computer import Level
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.services.tables import Changed
from engine.table import checks, clock, lobby, seats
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

    @command("game-new", game, needs_channel=False)  # It may go to a thread, so `usual_parent` checks.
    @option("edition", EDITIONS)
    @option("language", LANGUAGES)
    @option("pace", Pace)
    async def new(
        self,
        context: Context,
        edition: str | None = None,
        language: str | None = None,
        pace: str | None = None,
    ) -> Response:
        """Open a lobby."""
        parent_id = opening.usual_parent(context, await context.server())
        changed = await context.engine.lobbies.open(context.actor, edition, language, pace, parent_id)
        return await opening.shown(context, changed)

    @command("game-start", game)
    async def start(self, context: Context) -> Response:
        """Start the game with those who have joined."""
        return await start(context)

    @command("game-end", game, needs_channel=False)
    async def end(self, context: Context) -> Response:
        """Ask whether to end the game."""
        return await end(context)

    @command("game-computer", game)
    @option("level", Level)
    async def computer(self, context: Context, level: str | None = None) -> Response:
        """Seat a computer player."""
        return await done(context, await context.change(lobby.add_computer, Level(level or Level.EASY)))

    @command("game-rules", game)
    @option("far_diamond")
    @option("stealing")
    @option("exact_throw")
    @option("compass")
    async def rules(
        self,
        context: Context,
        far_diamond: bool | None = None,
        stealing: bool | None = None,
        exact_throw: bool | None = None,
        compass: bool | None = None,
    ) -> Response:
        """Turn house rules on or off, and show the lobby's settings."""
        given = zip(HouseRule, (far_diamond, stealing, exact_throw, compass), strict=True)
        changed = await _set_house_rules(context, {rule: on for rule, on in given if on is not None})
        return Response(panels.lobby_settings(context.say(changed.table), context.actor), changed=changed)

    @command("game-pace", game)
    @option("pace", Pace)
    async def pace(self, context: Context, pace: str) -> Response:
        """Change how long a turn may take."""
        changed = await context.change(clock.set_pace, Pace(pace))
        say = context.say(changed.table)
        return Response(say("lobby-pace", pace=say(f"pace-{pace}.about")), changed=changed)

    @command("game-kick", game)
    @option("player", key="kicked")
    async def kick(self, context: Context, player: discord.User) -> Response:
        """Hand a player's seat to the computer."""
        return await kick(context, ids.Kick(0, player.id))

    @command("game-skip", game)
    async def skip(self, context: Context) -> Response:
        """Have the computer play the current turn."""
        return await skip(context)

    @command("game-setup", game, needs_channel=False)
    @option("members")
    @option("threads")
    @option("channel")
    @option("edition", EDITIONS)
    @option("language", LANGUAGES)
    @option("pace", Pace)
    @option("results")
    async def setup(
        self,
        context: Context,
        members: bool | None = None,
        threads: bool | None = None,
        channel: app_commands.Transform[app_commands.AppCommandChannel, _TextOrForum] | None = None,
        edition: str | None = None,
        language: str | None = None,
        pace: str | None = None,
        results: discord.TextChannel | None = None,
    ) -> Response:
        """Set who may start games, where they go and how they usually are, and show all of that."""
        given = {
            "members": members,
            "threads": threads,
            "channel_id": channel and channel.id,
            "default_edition": edition,
            "default_language": language,
            "default_pace": pace,
            "results_channel_id": results and results.id,
        }
        return await set_up(context, **{name: it for name, it in given.items() if it is not None})

    @command("game-list", game, needs_channel=False)
    async def list(self, context: Context) -> Response:
        """List the server's unfinished games."""
        return await list_games(context, ids.GameList(1))


@button(ids.Start)
async def start(context: Context, pressed: ids.Start | None = None) -> Response:
    """Start the game with those who have joined."""
    return Response(changed=await context.change(lobby.start))


@button(ids.More, needs_channel=False)
async def show_more(context: Context, pressed: ids.More) -> Response:
    """Show a lobby's settings, or a running game's other buttons."""
    table = await context.find(checks.require_unfinished)
    if not table.ranked and not checks.is_host(table, context.actor):
        table = await context.replace_lost_host(table) or table
    panel = panels.more if table.view else panels.lobby_settings
    return Response(panel(context.say(table), context.actor))


@button(ids.AddComputer)
async def add_computer(context: Context, pressed: ids.AddComputer) -> Response:
    """Seat a computer player."""
    return await done(context, await context.change(lobby.add_computer, pressed.level))


@button(ids.RemoveComputer)
async def remove_computer(context: Context, pressed: ids.RemoveComputer) -> Response:
    """Remove the last computer player."""
    return await done(context, await context.change(lobby.remove_computer))


@button(ids.SetPace)
async def set_pace(context: Context, pressed: ids.SetPace) -> Response:
    """Change how long a turn may take."""
    return await done(context, await context.change(clock.set_pace, pressed.pace))


@button(ids.SetHouseRules)
async def set_house_rules(context: Context, pressed: ids.SetHouseRules) -> Response:
    """Play with exactly the house rules that are ticked."""
    changed = await _set_house_rules(context, {it: it in context.values for it in HouseRule})
    return await done(context, changed)


@button(ids.SetHeadStarts)
async def set_head_starts(context: Context, pressed: ids.SetHeadStarts) -> Response:
    """Of the seats that the menu had, give exactly those that are ticked a head start."""
    table = await context.find()
    choices = {it.id: str(it.id) in context.values for it in table.seats if it.id < pressed.seats_made}
    return await done(context, await context.change(lobby.set_head_starts, choices))


@button(ids.Skip)
async def skip(context: Context, pressed: ids.Skip | None = None) -> Response:
    """Have the computer play the current turn."""
    return Response(changed=await context.change(clock.skip))


@button(ids.Kick)
async def kick(context: Context, pressed: ids.Kick) -> Response:
    """Kick, or first ask whom, or warn a referee who plays and has a ranked win to lose by it."""
    if pressed.user is None:
        table = await context.find(checks.require_unfinished, who=checks.require_referee)
        return Response(panels.whom_to_kick(context.say(table), context.actor.user_id))
    is_own = pressed.user == context.actor.user_id
    with context.confirming(panels.leaving if is_own else partial(panels.whom_to_kick, only=pressed.user)):
        changed = await context.change(seats.kick, pressed.user, is_warned=bool(pressed.warned))
    if changed.table.is_running and seats.kicking_costs(changed.table, context.actor.user_id):
        return Response(context.say(changed.table)("reply-kicked-rival"), changed=changed)
    return await done(context, changed)


@button(ids.End, needs_channel=False)
async def end(context: Context, pressed: ids.End | None = None) -> Response:
    """End a game, even an unreadable one, or first ask whether to. It asks again if it has become a loss."""
    stop = partial(seats.stop, accepted=pressed.stakes if pressed else None)
    with context.confirming(panels.ending_it):
        return Response(changed=await context.engine.tables.change(context.actor, stop, even_damaged=True))


@button(ids.ResetSetup)
async def reset_setup(context: Context, pressed: ids.ResetSetup) -> Response:
    """Forget some of a server's settings."""
    usual = ["channel_id", "default_edition", "default_language", "default_pace"]
    return await set_up(context, **dict.fromkeys(["results_channel_id"] if pressed.only else usual))


async def set_up(context: Context, **changes: object) -> Response:
    """Change some of a server's settings, and show them all, with whatever would keep them from working."""
    server, warnings = await context.engine.servers.set_up(context.actor, **changes), []
    if server.results_channel_id and (guild := context.interaction.guild):
        channel = guild.get_channel(server.results_channel_id)
        if channel is None or missing_in(channel, channel.permissions_for(guild.me)):
            key = "setup-results.closed" if channel else "setup-results.lost"
            warnings.append(context.text(key, channel=f"<#{server.results_channel_id}>"))
    try:
        if server.members or server.threads:
            opening.parent_for_thread(context, server.channel_id)
    except RefusalError as error:
        warnings.append(refusal(error, context.language(), in_dm=False).content)
    return Response(settings.of_server(context.language(), server, warnings))


@button(ids.GameList)
async def list_games(context: Context, pressed: ids.GameList) -> Response:
    """Show a page of the server's unfinished games, or the first if there are no longer that many."""
    page, servers = pressed.page, context.engine.servers
    tables, total = await servers.unfinished(context.actor, (page - 1) * lists.PAGE, lists.PAGE)
    if not tables and page != 1:
        return await list_games(context, ids.GameList(1))
    return Response(lists.of_server(context.language(), tables, page, total))


async def _set_house_rules(context: Context, choices: Mapping[HouseRule, bool]) -> Changed[None]:
    changed = await context.change(lobby.set_house_rules, choices)
    await context.engine.servers.remember_house_rules(context.actor, changed.table)
    return changed
