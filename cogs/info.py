"""Commands that only tell: the rules, help, statistics and finished games."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.delivery.errors import DeliveryError
from cogs.delivery.renderer import Picture
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option, servers_only
from cogs.messages import lists, rule_book
from engine.errors import DamagedGameError
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.table.refusals import Reason, RefusalError

LEADERS = 10


class Info(Cog):
    """The rules, help, statistics and replays."""

    @app_commands.command(**named("rules"))
    @option("edition", EDITIONS)
    @handler(needs_channel=False)
    async def rules(self, context: Context, edition: str | None = None) -> Response:
        """Show the first page of the rules."""
        return await show_rules(context, edition, page=1)

    @app_commands.command(**named("help"))
    @handler(needs_channel=False)
    async def help(self, context: Context) -> Response:
        """Say how to play here."""
        return Response(context.text("help"))

    @app_commands.command(**named("stats"))
    @servers_only
    @option("player")
    @handler(needs_channel=False)
    async def stats(self, context: Context, player: discord.User | None = None) -> Response:
        """Show a person's statistics in this server."""
        person = player or context.interaction.user
        totals = await context.history.totals(context.actor.guild_id or 0, person.id)
        return Response(lists.stats(context.language(), person.display_name, totals))

    @app_commands.command(**named("leaderboard"))
    @servers_only
    @handler(needs_channel=False, public=True)
    async def leaderboard(self, context: Context) -> Response:
        """Show who has won the most. Everyone sees it, so it is in the language of the server's games."""
        guild_id = context.actor.guild_id or 0
        last = await context.history.last_settings(guild_id)
        leaders = await context.history.leaders(guild_id, LEADERS)
        return Response(lists.leaderboard(last[1] if last else context.language(), leaders))

    @app_commands.command(**named("replay"))
    @handler(draws=True)
    async def replay(self, context: Context) -> Response:
        """Post the replay of the channel's last won game again."""
        table = await context.history.last_won(context.actor.channel_id)
        try:
            await context.services.replays.send(table)
        except DeliveryError as error:
            raise RefusalError(Reason.DISCORD_FAILED) from error
        return Response()


async def show_rules(context: Context, edition: str | None, page: int) -> Response:
    """Show a page of an edition's rules: by default that of the game here, or else of the server's last."""
    table = None
    with suppress(RefusalError, DamagedGameError):
        table = await context.tables.find(context.actor)
        edition = edition or table.edition
    if edition is None and (last := await context.history.last_settings(context.actor.guild_id or 0)):
        edition = last[0]
    return Response(rule_book.page(context.language(table), EDITIONS[edition or DEFAULT_EDITION], page))


async def send_record(context: Context) -> Response:
    """Hand over a finished game's record as a file."""
    table = await context.tables.find(context.actor)
    file = Picture(await context.history.record(table.id), f"diamanten-{table.id}.json", "")
    return Response(
        context.say(table)("reply-record", filename=file.filename, fingerprint=table.fingerprint), file
    )
