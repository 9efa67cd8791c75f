"""Where every command and button is received: acknowledged, checked, carried out and answered."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from cogs.delivery.access import missing_permissions
from cogs.delivery.renderer import Picture, attached
from cogs.interactions.context import Context, Response
from cogs.interactions.cool_down import CoolDown
from cogs.interactions.responder import Responder
from cogs.interactions.services import Services
from cogs.interactions.translation import with_default_names
from cogs.messages import custom_ids as ids
from cogs.messages.message import Message
from cogs.messages.refusal import refusal
from cogs.messages.text import listed
from engine.errors import DamagedGameError, StoreError
from engine.table.board_sync import Fault
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError
from engine.timings import Seconds

log = logging.getLogger(__name__)

Handler = Callable[[Context], Awaitable[Response]]


@dataclass(frozen=True, kw_only=True)
class Options:
    """How a handler differs from the usual one."""

    needs_channel: bool = True
    """Whether to refuse unless the bot may post in the channel. A handler must opt out, not in."""
    draws: bool = False
    """Whether it costs a picture without being a move, and so has a stricter cool-down."""
    public: bool = False
    """Whether everyone sees its reply."""


class Dispatcher:
    """Runs a handler for an interaction, and turns its response or its refusal into messages."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self._engine = services.engine
        self._requests = CoolDown(25, 10)
        self._pictures = CoolDown(5, 30)
        self._delays: deque[tuple[Seconds, Seconds]] = deque(maxlen=50)

    async def dispatch(self, interaction: discord.Interaction, handler: Handler, options: Options) -> None:
        """Take an interaction from its acknowledgement to its last reply. It raises nothing."""
        self.services.tasks.add(asyncio.current_task())
        context = Context.of(interaction, self.services, self._sent_at(interaction))
        responder, obstacle = Responder(interaction), self._obstacle(context, options)
        await responder.acknowledge(public=options.public and not obstacle)
        try:
            try:
                if obstacle:
                    raise obstacle
                await self._respond(context, responder, await handler(context))
            except (RefusalError, StoreError, DamagedGameError) as error:
                await self._refuse(context, responder, _as_refusal(context, error))
        except Exception:
            game = await self._game_of(context)
            log.exception("Game %s in channel %d: a request failed", game, context.actor.channel_id)
            await _reply(context, responder, context.text("reply-error"))
        await self._tell_of_closed_dms(context, responder)
        await responder.finish()

    async def _respond(self, context: Context, responder: Responder, response: Response) -> None:
        if response.made_a_move:
            self._requests.forgive(context.actor)
            self._pictures.forgive(context.actor)
        table = response.changed
        if table and await self._publish(context, responder, table):
            await _reply(context, responder, context.say(table)("reply-not-shown"))
        if response.reply:
            await _reply(context, responder, response.reply, response.attachment)
        if table:
            await self._retire_if_orphan(context, responder, table)

    async def _refuse(self, context: Context, responder: Responder, error: RefusalError) -> None:
        table, in_dm = error.table, context.actor.guild_id is None
        if table:
            await self._retire_if_orphan(context, responder, table)
        await _reply(context, responder, refusal(error, context.language(table), in_dm=in_dm))
        if table and (table.post.failures or not table.post.is_current):
            # Somebody can reach the channel, so whatever held its board up may be over.
            await self._publish(context, responder, table)

    async def _publish(self, context: Context, responder: Responder, table: Table) -> Fault | None:
        click = context.interaction if context.is_on_board(table) and not responder.has_expired else None
        return await self.services.publisher.try_to_publish(table.id, click)

    async def _retire_if_orphan(self, context: Context, responder: Responder, table: Table) -> None:
        if (
            isinstance(context.button, ids.OnBoard)
            and context.is_on_board(table)
            and not responder.has_expired
        ):
            await self.services.publisher.retire_orphan(table, context.interaction)

    def _obstacle(self, context: Context, options: Options) -> RefusalError | None:
        """The reason not to run the handler at all, if there is one."""
        if self.services.tasks.is_closing:
            return RefusalError(Reason.RESTARTING)
        actor, now = context.actor, self._engine.now()
        if wait := self._requests.wait(actor, now) or (options.draws and self._pictures.wait(actor, now)):
            return RefusalError(Reason.TOO_FAST, seconds=math.ceil(wait))
        return _lack_of_permissions(context) if options.needs_channel else None

    def _sent_at(self, interaction: discord.Interaction) -> Seconds:
        """When an interaction was sent, by our clock.

        Our clock may differ from Discord's, so the shortest recent delay is taken to be that difference.
        """
        now, created_at = self._engine.now(), interaction.created_at.timestamp()
        self._delays.append((now, now - created_at))
        return created_at + min(delay for moment, delay in self._delays if abs(now - moment) < 600)

    async def _game_of(self, context: Context) -> int | None:
        with suppress(StoreError):
            return context.actor.game_id or await context.tables.open_in_channel(context.actor.channel_id)
        return None

    async def _tell_of_closed_dms(self, context: Context, responder: Responder) -> None:
        with suppress(StoreError):
            if not responder.has_expired and await context.accounts.take_closed_dms_warning(
                context.actor.user_id
            ):
                await _reply(context, responder, context.text("reply-dms-closed"))


async def _reply(
    context: Context, responder: Responder, reply: Message | str, attachment: Picture | None = None
) -> None:
    message = Message(reply) if isinstance(reply, str) else reply
    if context.actor.language is None:
        tree = context.interaction.client.tree  # type: ignore[attr-defined]
        message = replace(message, content=with_default_names(message.content, tree))
    with attached(attachment) as files:
        await responder.reply(message, files)


def _as_refusal(context: Context, error: RefusalError | StoreError | DamagedGameError) -> RefusalError:
    if isinstance(error, StoreError):
        log.warning("A request in channel %d was not saved (%s)", context.actor.channel_id, error)
        return RefusalError(Reason.NOT_SAVED)
    if isinstance(error, DamagedGameError):
        log.error("%s. /game end frees its channel.", error)
        return RefusalError(Reason.DAMAGED)
    return error


def _lack_of_permissions(context: Context) -> RefusalError | None:
    interaction = context.interaction
    in_thread = isinstance(interaction.channel, discord.Thread)
    missing = missing_permissions(interaction.app_permissions, in_thread=in_thread)
    if interaction.guild_id is None or not missing:
        return None
    names = [f"**{context.text(f'permission-{name}')}**" for name in missing]
    return RefusalError(Reason.MISSING_PERMISSIONS, names=listed(context.language(), names), count=len(names))
