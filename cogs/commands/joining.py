"""Taking a seat and giving it up."""

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.commands.call import Call
from cogs.commands.desk import Desk
from cogs.commands.naming import named, option, servers_only
from cogs.delivery.faults import DeliveryError
from cogs.messages.dms import mode_buttons
from cogs.messages.message import Message, confirmation
from cogs.messages.voice import link_to
from engine.computer import Level
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.services.outbox import Fault, needs_new_message
from engine.store.rows import DamagedGameError
from engine.table.model import Notify, Table
from engine.table.refusals import Reason, RefusalError


class Joining(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @app_commands.command(**named("join"))
    @servers_only
    @option("start", EDITIONS[DEFAULT_EDITION].board.homes)
    @option("dm")
    async def join(self, interaction: discord.Interaction, start: str, dm: bool | None = None) -> None:
        await self._desk.serve(interaction, lambda call: join(call, start, dm))

    @app_commands.command(**named("leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, lambda call: leave(call, confirmed=False))

    @app_commands.command(**named("solo"))
    @option("level", Level)
    @option("edition", EDITIONS)
    async def solo(
        self, interaction: discord.Interaction, level: str | None = None, edition: str | None = None
    ) -> None:
        await self._desk.serve(
            interaction, lambda call: solo(call, Level(level or Level.EASY), edition), draws=True
        )


async def join(call: Call, start: str, dms: bool | None = None) -> None:
    call.require_permissions()
    table, mode = await call.tables.join(call.actor, start, dms)
    await call.show(table)
    joined = call.text("reply-joined-quietly" if mode is Notify.OFF else "reply-joined")
    if call.click is None:  # The lobby itself says the same to those who press its button.
        await call.reply(Message(joined, [mode_buttons(call.language, mode)]))


async def leave(call: Call, *, confirmed: bool) -> None:
    try:
        table = await call.tables.leave(call.actor, confirmed=confirmed)
    except DamagedGameError:
        if call.actor.guild_id is not None:
            raise
        table = await call.tables.end(call.actor, confirmed=True)  # A DM has no `/game end`.
    call.table = table
    if table.seat_of(call.actor.user_id) is None:
        await show_and_say_done(call, table)
    else:
        question = "leave" if len(table.humans) > 1 else "leave-last"
        await call.reply(confirmation(call.language, question, f"confirm-leave:{table.id}"))


async def solo(call: Call, level: Level, edition: str | None) -> None:
    """Start a game in the player's DM, or bring up the one that they have there."""
    actor, in_dm = call.actor, call.actor.guild_id is None
    if not in_dm:
        actor = replace(actor, guild_id=None, channel_id=await _open_dm(call))
    is_new = await call.parts.store.games.open_in_channel(actor.channel_id) is None
    table = await (call.tables.start_solo(actor, level, edition) if is_new else call.tables.move_board(actor))
    fault = await call.publish(table.id)
    if fault is Fault.REFUSED:
        if is_new:
            await call.parts.store.games.delete(table.id)
        raise RefusalError(Reason.DMS_CLOSED)
    if fault:
        await call.reply(call.text("reply-not-shown"))
    elif not is_new or not in_dm:
        await call.reply(call.text("reply-solo" if is_new else "reply-solo-again", link=link_to(table)))


async def show_and_say_done(call: Call, table: Table) -> None:
    """A command whose change is made in place gets a reply, since that message may be far up."""
    await call.show(table)
    if call.click is None and not needs_new_message(table):
        await call.reply(call.text("reply-done", link=link_to(table)))


async def _open_dm(call: Call) -> int:
    try:
        return await call.parts.messenger.open_dm(call.actor.user_id)
    except DeliveryError as error:
        raise RefusalError(Reason.DMS_CLOSED if error.closes_dms else Reason.DISCORD_FAILED) from error
