"""Commands that only tell: the rules, help, statistics and finished games."""

from contextlib import suppress
from io import BytesIO

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.errors import DeliveryError
from cogs.interactions.context import Context
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.translation import named, option, servers_only
from cogs.messages import lists, rule_book
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.store.rows import DamagedGameError
from engine.table.refusals import Reason, RefusalError

LEADERS = 10


class Info(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    @app_commands.command(**named("rules"))
    @option("edition", EDITIONS)
    async def rules(self, interaction: discord.Interaction, edition: str | None = None) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: rules(context, edition))

    @app_commands.command(**named("help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: context.reply(context.text("help")))

    @app_commands.command(**named("stats"))
    @servers_only
    @option("player")
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await self._dispatcher.dispatch(
            interaction, lambda context: stats(context, player or interaction.user)
        )

    @app_commands.command(**named("leaderboard"))
    @servers_only
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, leaderboard, public=True)

    @app_commands.command(**named("replay"))
    async def replay(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, replay, draws=True)


async def rules(context: Context, edition: str | None, page: int = 1) -> None:
    """Without an edition: that of the game here, or else of the server's last."""
    with suppress(RefusalError, DamagedGameError):
        context.table = await context.tables.find(context.actor)
        edition = edition or context.table.edition
    if edition is None and (
        last := await context.services.store.servers.last_settings(context.actor.guild_id or 0)
    ):
        edition = last[0]
    await context.reply(rule_book.page(context.language, EDITIONS[edition or DEFAULT_EDITION], page))


async def stats(context: Context, player: discord.abc.User) -> None:
    totals = await context.services.store.statistics.of(context.actor.guild_id or 0, player.id)
    await context.reply(lists.stats(context.language, player.display_name, totals))


async def leaderboard(context: Context) -> None:
    """Everyone sees it, so it is in the language of the server's games."""
    store, guild_id = context.services.store, context.actor.guild_id or 0
    last = await store.servers.last_settings(guild_id)
    leaders = await store.statistics.leaders(guild_id, LEADERS)
    await context.reply(lists.leaderboard(last[1] if last else context.language, leaders))


async def replay(context: Context) -> None:
    context.require_permissions()
    context.table = await context.services.history.last_won(context.actor.channel_id)
    try:
        await context.services.notifier.send_replay(context.table)
    except DeliveryError as error:
        raise RefusalError(Reason.DISCORD_FAILED) from error


async def record(context: Context) -> None:
    context.require_permissions()
    context.table = table = await context.tables.find(context.actor)
    filename = f"diamanten-{table.id}.json"
    file = discord.File(BytesIO(await context.services.history.record(table.id)), filename)
    await context.reply(
        context.text("reply-record", filename=filename, fingerprint=table.fingerprint), [file]
    )
