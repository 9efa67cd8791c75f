"""Commands that only tell: the rules, help, statistics and finished games."""

from contextlib import suppress
from io import BytesIO

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.call import Call
from cogs.commands.desk import Desk
from cogs.commands.naming import named, option, servers_only
from cogs.delivery.faults import DeliveryError
from cogs.messages import lists, rule_book
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.store.rows import DamagedGameError
from engine.table.refusals import Reason, RefusalError

LEADERS = 10


class Reading(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @app_commands.command(**named("rules"))
    @option("edition", EDITIONS)
    async def rules(self, interaction: discord.Interaction, edition: str | None = None) -> None:
        await self._desk.serve(interaction, lambda call: rules(call, edition))

    @app_commands.command(**named("help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, lambda call: call.reply(call.text("help")))

    @app_commands.command(**named("stats"))
    @servers_only
    @option("player")
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await self._desk.serve(interaction, lambda call: stats(call, player or interaction.user))

    @app_commands.command(**named("leaderboard"))
    @servers_only
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, leaderboard, public=True)

    @app_commands.command(**named("replay"))
    async def replay(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, replay, draws=True)


async def rules(call: Call, edition: str | None, page: int = 1) -> None:
    """Without an edition: that of the game here, or else of the server's last."""
    with suppress(RefusalError, DamagedGameError):
        call.table = await call.tables.find(call.actor)
        edition = edition or call.table.edition
    if edition is None and (last := await call.parts.store.servers.last_settings(call.actor.guild_id or 0)):
        edition = last[0]
    await call.reply(rule_book.page(call.language, EDITIONS[edition or DEFAULT_EDITION], page))


async def stats(call: Call, player: discord.abc.User) -> None:
    totals = await call.parts.store.statistics.of(call.actor.guild_id or 0, player.id)
    await call.reply(lists.stats(call.language, player.display_name, totals))


async def leaderboard(call: Call) -> None:
    """Everyone sees it, so it is in the language of the server's games."""
    store, guild_id = call.parts.store, call.actor.guild_id or 0
    last = await store.servers.last_settings(guild_id)
    leaders = await store.statistics.leaders(guild_id, LEADERS)
    await call.reply(lists.leaderboard(last[1] if last else call.language, leaders))


async def replay(call: Call) -> None:
    call.require_permissions()
    call.table = await call.parts.history.last_won(call.actor.channel_id)
    try:
        await call.parts.messenger.send_replay(call.table)
    except DeliveryError as error:
        raise RefusalError(Reason.DISCORD_FAILED) from error


async def record(call: Call) -> None:
    call.require_permissions()
    call.table = table = await call.tables.find(call.actor)
    filename = f"diamanten-{table.id}.json"
    file = discord.File(BytesIO(await call.parts.history.record(table.id)), filename)
    await call.reply(call.text("reply-record", filename=filename, fingerprint=table.fingerprint), [file])
