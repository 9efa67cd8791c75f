"""Where every command and button is received: acknowledged, checked, carried out and answered."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from cogs.delivery.access import venue
from cogs.delivery.state import DeliveryState, is_unseen_lobby
from cogs.interactions import obstacles
from cogs.interactions.arrivals import Arrivals
from cogs.interactions.context import Context, Origin, QuestionError, Response
from cogs.interactions.cool_down import CoolDown
from cogs.interactions.responder import Responder
from cogs.interactions.services import Services
from cogs.interactions.translation import with_names_in
from cogs.screens import custom_ids as ids
from cogs.screens.attendance import has_come_back, welcome_back
from cogs.screens.dms import game_line
from cogs.screens.refusal import refusal
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.message import Attachment, Message, with_footnote
from cogs.transport.uploads import Priority
from engine.errors import DamagedGameError, StoreError
from engine.table.refusals import Reason, RefusalError
from engine.table.view import TableView
from engine.timings import MINUTE
from locales import DEFAULT_LANGUAGE, language_of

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
    once: bool = False
    """Whether to ignore the second half of a double tap, where nothing saved could tell that it is one."""
    opens_form: bool = False
    """Whether it answers with a form, and so runs unacknowledged. It must be quick, and change nothing."""


class Dispatcher:
    """Runs a handler for an interaction, and turns its response or its refusal into messages."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self._engine = services.engine
        self._requests = CoolDown(25, 10)
        self._pictures = CoolDown(5, 30)
        self._arrivals = Arrivals()
        self._told_of_copy_at = -math.inf

    async def dispatch(self, interaction: discord.Interaction, handler: Handler, options: Options) -> None:
        """Take an interaction from its acknowledgement to its last reply. It raises nothing."""
        if self._arrivals.is_repeat(interaction):
            return
        self.services.tasks.add(asyncio.current_task())
        context = Context.of(interaction, self.services, self._engine.now() - self._arrivals.age(interaction))
        responder = Responder(interaction)
        if options.once and self._arrivals.is_double_tap(interaction, str(context.button)):
            await responder.acknowledge()
            return
        obstacle = self._obstacle(context, options)
        if options.opens_form and not obstacle and await _opened_form(context, responder, handler):
            return
        is_public = options.public and not obstacle
        # Nothing may be saved or posted until the acknowledgement is back. Reading and drawing need not wait.
        is_ours, context, _ = await asyncio.gather(
            responder.acknowledge(public=is_public), _prepared(context), _draw_ahead(context, obstacle)
        )
        if not is_ours:
            self._tell_of_second_copy()
            return
        try:
            try:
                if obstacle:
                    raise obstacle
                await self._respond(context, responder, await _handle(context, handler), options)
            except QuestionError as unclear:
                await _reply(context, responder, unclear.question, about=unclear.about)
            except (RefusalError, StoreError, DamagedGameError) as error:
                await self._refuse(context, responder, _as_refusal(context, error))
        except Exception:
            game = await self._game_of(context)
            log.exception("Game %s in channel %d: a request failed", game, context.actor.channel_id)
            await _reply(context, responder, context.text("reply-error"))
        await self._tell_of_closed_dms(context, responder)
        await responder.finish()
        with suppress(StoreError):
            await context.accounts.note_activity(context.actor.user_id, context.account)

    async def _respond(
        self, context: Context, responder: Responder, response: Response, options: Options
    ) -> None:
        changed = response.changed
        table = changed.table if changed else None
        if response.is_move or (changed and changed.table.step != changed.before.step):
            # Play itself never earns a rest.
            self._requests.forgive(context.actor)
            self._pictures.forgive(context.actor)
        if response.replaces:
            await responder.replace(response.replaces, context.language())
        priority = Priority.LOOK if options.draws else Priority.MOVE
        if table and (error := await self._publish(context, responder, table, priority)):
            await _reply(context, responder, obstacles.explain_missing_board(context, table, error))
            if error.fault is Fault.NO_CHANNEL or (error.fault is Fault.REFUSED and is_unseen_lobby(table)):
                return  # The game is no more, so the handler's reply would be untrue.
        if reply := _with_welcome(context, response):
            await _reply(
                context,
                responder,
                reply,
                response.attachment,
                response.about or table,
                Priority.MOVE if response.is_move else Priority.LOOK,
            )
        if table and _has_clicked_board(context, responder) and context.is_on_board(table):
            await self.services.repairs.retire_orphan(table, context.interaction)

    async def _refuse(self, context: Context, responder: Responder, error: RefusalError) -> None:
        """Say why not, and repair the board that may have misled the player."""
        table = error.table
        why = refusal(error, context.language(table), in_dm=context.actor.in_dm)
        await _reply(context, responder, why, about=table)
        with suppress(StoreError, RefusalError, DamagedGameError):
            if _has_clicked_board(context, responder):
                await self._repair(context, error)
            if table and (context.is_in_dm_of(table) or not DeliveryState.of(table).post.is_settled):
                # Somebody can reach the channel, so whatever held its board up may be over.
                await self._publish(context, responder, table, Priority.MOVE)

    async def _repair(self, context: Context, error: RefusalError) -> None:
        repairs, click, table = self.services.repairs, context.interaction, error.table
        if table is None and error.reason in (Reason.NO_GAME, Reason.UNKNOWN_BUTTON):
            await repairs.retire(click)  # Its game was lost when a backup was restored.
        elif table and context.is_on_board(table):
            await repairs.retire_orphan(table, click)
            await repairs.refresh_if_stale(table, click)

    async def _publish(
        self, context: Context, responder: Responder, table: TableView, priority: Priority
    ) -> DeliveryError | None:
        """Bring the table's channel up to date, and the DM too if the request came from one."""
        click, publisher = None if responder.has_expired else context.interaction, self.services.publisher
        if not context.is_in_dm_of(table):
            return await publisher.try_to_publish(
                table.id, click if context.is_on_board(table) else None, priority
            )
        if click:  # First, since the player is looking at it.
            with suppress(StoreError):
                await self.services.dm_boards.follow_click(table, click)
        return await publisher.try_to_publish(table.id, None, priority)

    def _obstacle(self, context: Context, options: Options) -> RefusalError | None:
        """Return the reason not to run the handler at all, if there is one."""
        if self.services.tasks.is_closing:
            return RefusalError(Reason.RESTARTING)
        actor = context.actor
        if wait := self._requests.wait(actor) or (options.draws and self._pictures.wait(actor)):
            return RefusalError(Reason.TOO_FAST, seconds=math.ceil(wait))
        return obstacles.known_beforehand(context) if options.needs_channel else None

    def _tell_of_second_copy(self) -> None:
        if time.monotonic() - self._told_of_copy_at > 10 * MINUTE:
            self._told_of_copy_at = time.monotonic()
            log.error(
                "A second copy of the bot is running with this token: it answered a request first. "
                "Stop one of them, or reset the token. This one leaves such requests alone."
            )

    async def _game_of(self, context: Context) -> int | None:
        with suppress(StoreError):
            return context.actor.game_id or await context.tables.open_in_channel(context.actor.channel_id)
        return None

    async def _tell_of_closed_dms(self, context: Context, responder: Responder) -> None:
        with suppress(StoreError):
            must_be_told = context.account.must_be_told and not responder.has_expired
            if must_be_told and await context.accounts.take_closed_dms_warning(context.actor.user_id):
                await _reply(context, responder, context.text("reply-dms-closed"))


async def _handle(context: Context, handler: Handler) -> Response:
    """Run a handler, and again if it was refused for want of a host who turns out to be gone."""
    try:
        return await handler(context)
    except RefusalError as error:
        table = error.table if error.reason is Reason.NOT_HOST else None
        if not (table and await context.replace_lost_host(table)):
            raise
    return await handler(context)


async def _prepared(context: Context) -> Context:
    """Read the person's settings. If the database fails, the handler will find that out too."""
    with suppress(StoreError):
        return await context.with_account()
    return context


async def _draw_ahead(context: Context, obstacle: RefusalError | None) -> None:
    """Begin the picture that a move's button leads to. Whatever goes wrong, the handler will meet it too."""
    renderer = context.services.renderer
    # When boards wait in line, one drawn ahead would leave the cache before its turn, and be drawn twice.
    if isinstance(context.button, ids.Act) and not obstacle and renderer.is_idle:
        with suppress(Exception):
            if table := await context.tables.foresee(context.actor, context.button.action):
                renderer.start_drawing(table)


async def _opened_form(context: Context, responder: Responder, handler: Handler) -> bool:
    """Open the handler's form. Otherwise it is run again in the usual way, which tells what went wrong."""
    try:
        context = await _prepared(context)
        form = (await handler(context)).form
    except Exception:
        return False
    if form:
        await responder.open_form(form, context.language())
    return form is not None


def _with_welcome(context: Context, response: Response) -> Message | str | None:
    """Put a welcome before the reply, if the request has brought its sender back, by whatever means."""
    changed, reply = response.changed, response.reply
    if response.footnote and isinstance(reply, Message):
        reply = with_footnote(reply, response.footnote)
    if changed is None or not (response.says_welcome_back or has_come_back(changed.before, changed.table)):
        return reply
    welcome = welcome_back(context.say(changed.table))
    if isinstance(reply, Message):
        return replace(reply, content=f"{welcome}\n{reply.content}")
    return f"{welcome}\n{reply}" if reply else welcome


async def _reply(
    context: Context,
    responder: Responder,
    reply: Message | str,
    attachment: Attachment | None = None,
    about: TableView | None = None,
    priority: Priority = Priority.LOOK,
) -> None:
    message = Message(reply) if isinstance(reply, str) else reply
    if about and context.actor.in_dm and not context.actor.is_on_message:
        line = game_line(context.say(about), venue(context.interaction.client, about))
        message = replace(message, content=f"{message.content}\n{line}")
    shown_in = language_of(context.interaction.locale.value) or DEFAULT_LANGUAGE
    if "`/" in message.content and shown_in != context.actor.language:
        message = replace(message, content=with_names_in(shown_in, message.content, context.tree))
    async with context.services.uploads.sending(priority, attachment):
        await responder.reply(message, attachment, context.language())


def _as_refusal(context: Context, error: RefusalError | StoreError | DamagedGameError) -> RefusalError:
    if isinstance(error, StoreError):
        log.warning("A request in channel %d was not saved (%s)", context.actor.channel_id, error)
        return RefusalError(Reason.NOT_SAVED)
    if isinstance(error, DamagedGameError):
        log.error("%s. /game end frees its channel.", error)
        return RefusalError(Reason.DAMAGED)
    if error.reason is Reason.DMS_CLOSED:  # Discord lets a bot DM only those with whom it shares a server.
        return obstacles.lack_of_bot(context) or error
    return error


def _has_clicked_board(context: Context, responder: Responder) -> bool:
    """Whether the request is a click on a board, with a token that can still edit it."""
    is_board = isinstance(context.button, ids.OnBoard) and context.origin is Origin.MESSAGE
    return is_board and not responder.has_expired
