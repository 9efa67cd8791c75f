"""Taking a seat and giving it up."""

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.delivery.errors import DeliveryError
from cogs.interactions.context import Context
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.translation import named, option, servers_only
from cogs.messages.dms import mode_buttons
from cogs.messages.message import Message, confirmation
from cogs.messages.text import link_to
from engine.computer import Level
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.services.outbox import Fault, needs_new_message
from engine.store.rows import DamagedGameError
from engine.table.model import Notify, Table
from engine.table.refusals import Reason, RefusalError


class Seats(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    @app_commands.command(**named("join"))
    @servers_only
    @option("start", EDITIONS[DEFAULT_EDITION].board.homes)
    @option("dm")
    async def join(self, interaction: discord.Interaction, start: str, dm: bool | None = None) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: join(context, start, dm))

    @app_commands.command(**named("leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._dispatcher.dispatch(interaction, lambda context: leave(context, confirmed=False))

    @app_commands.command(**named("solo"))
    @option("level", Level)
    @option("edition", EDITIONS)
    async def solo(
        self, interaction: discord.Interaction, level: str | None = None, edition: str | None = None
    ) -> None:
        await self._dispatcher.dispatch(
            interaction, lambda context: solo(context, Level(level or Level.EASY), edition), draws=True
        )


async def join(context: Context, start: str, dms: bool | None = None) -> None:
    context.require_permissions()
    table, mode = await context.tables.join(context.actor, start, dms)
    await context.show(table)
    joined = context.text("reply-joined-quietly" if mode is Notify.OFF else "reply-joined")
    if context.click is None:  # The lobby itself says the same to those who press its button.
        await context.reply(Message(joined, [mode_buttons(context.language, mode)]))


async def leave(context: Context, *, confirmed: bool) -> None:
    try:
        table = await context.tables.leave(context.actor, confirmed=confirmed)
    except DamagedGameError:
        if context.actor.guild_id is not None:
            raise
        table = await context.tables.end(context.actor, confirmed=True)  # A DM has no `/game end`.
    context.table = table
    if table.seat_of(context.actor.user_id) is None:
        await show_and_say_done(context, table)
    else:
        question = "leave" if len(table.humans) > 1 else "leave-last"
        await context.reply(confirmation(context.language, question, f"confirm-leave:{table.id}"))


async def solo(context: Context, level: Level, edition: str | None) -> None:
    """Start a game in the player's DM, or bring up the one that they have there."""
    actor, in_dm = context.actor, context.actor.guild_id is None
    if not in_dm:
        actor = replace(actor, guild_id=None, channel_id=await _open_dm(context))
    is_new = await context.services.store.games.open_in_channel(actor.channel_id) is None
    table = await (
        context.tables.start_solo(actor, level, edition) if is_new else context.tables.move_board(actor)
    )
    fault = await context.publish(table.id)
    if fault is Fault.REFUSED:
        if is_new:
            await context.services.store.games.delete(table.id)
        raise RefusalError(Reason.DMS_CLOSED)
    if fault:
        await context.reply(context.text("reply-not-shown"))
    elif not is_new or not in_dm:
        await context.reply(context.text("reply-solo" if is_new else "reply-solo-again", link=link_to(table)))


async def show_and_say_done(context: Context, table: Table) -> None:
    """A command whose change is made in place gets a reply, since that message may be far up."""
    await context.show(table)
    if context.click is None and not needs_new_message(table):
        await context.reply(context.text("reply-done", link=link_to(table)))


async def _open_dm(context: Context) -> int:
    try:
        return await context.services.notifier.open_dm(context.actor.user_id)
    except DeliveryError as error:
        raise RefusalError(Reason.DMS_CLOSED if error.closes_dms else Reason.DISCORD_FAILED) from error
