"""Where every command and button is received: acknowledged, checked, carried out and answered."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from cogs.delivery.access import venue
from cogs.delivery.plan import own_reveal
from cogs.delivery.publisher import Unshown
from cogs.delivery.reconcile import Tap, retire
from cogs.interactions import obstacles
from cogs.interactions.arrivals import Arrivals, CoolDown
from cogs.interactions.context import Context, QuestionError, Response, Services
from cogs.interactions.responder import Responder
from cogs.interactions.translation import with_names_in
from cogs.screens import custom_ids as ids
from cogs.screens.dms import game_line
from cogs.screens.refusal import refusal
from cogs.screens.screen import Screen, map_of
from cogs.screens.turn import has_come_back, welcome_back
from cogs.transport.message import Attachment, Message
from cogs.transport.uploads import Priority
from engine.errors import DamagedGameError, StoreError
from engine.locks import Locks
from engine.rules.reveals import Reveal
from engine.table.refusals import Reason, RefusalError
from engine.table.view import TableView
from engine.timings import MINUTE
from locales import DEFAULT_LANGUAGE, language_of

log = logging.getLogger(__name__)

Reply = Screen | Message | str
Handler = Callable[[Context], Awaitable[Response]]
_LOST = (Reason.NO_GAME, Reason.UNKNOWN_BUTTON)
"""What a press on the board of a game that a restored backup has lost is refused with."""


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
        self._requests = CoolDown(25, 10)
        self._pictures = CoolDown(5, 30)
        self._private = Locks()
        self._arrivals = Arrivals()
        self._told_of_copy_at = -math.inf

    async def dispatch(self, interaction: discord.Interaction, handler: Handler, options: Options) -> None:
        """Take an interaction from its acknowledgement to its last reply. It raises nothing."""
        if self._arrivals.is_repeat(interaction):
            return
        self.services.tasks.add(asyncio.current_task())
        sent_at = self.services.engine.now() - self._arrivals.age(interaction)
        context, responder = Context.of(interaction, self.services, sent_at), Responder(interaction)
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
            game = context.actor.game_id
            with suppress(StoreError):
                game = game or await context.engine.tables.open_in_channel(context.actor.channel_id)
            log.exception("Game %s in channel %d: a request failed", game, context.actor.channel_id)
            await _reply(context, responder, context.text("reply-error"))
        await self._tell_of_closed_dms(context, responder)
        await responder.finish()
        with suppress(StoreError):
            await context.engine.accounts.note_activity(context.actor.user_id, context.account)

    async def _respond(
        self, context: Context, responder: Responder, response: Response, options: Options
    ) -> None:
        changed = response.changed
        table = changed.table if changed else None
        if response.is_move or (changed and changed.table.step != changed.before.step):
            # Play itself never earns a rest.
            self._requests.forgive(context.actor)
            self._pictures.forgive(context.actor)
        priority = Priority.LOOK if options.draws else Priority.MOVE
        tap = _tap(context, responder, own_reveal(changed.happened) if changed else None)
        if table and (unshown := await self._show(context, table, tap, priority)):
            await _reply(context, responder, obstacles.explain_missing_board(context, table, unshown))
            if unshown.is_game_gone:
                return  # So the handler's reply would be untrue.
        # A private message is a slot that needs no row: one edit at a time, and the latest wins.
        actor = context.actor
        async with self._private[actor.message_id if actor.is_private else actor.request_id]:
            if response.suspense and await responder.interject(response.suspense, context.language()):
                await asyncio.sleep(self.services.sender.timings.beat)
            if response.latest:
                response = replace(response, reply=await response.latest())
            if reply := _completed(context, response):
                priority = Priority.MOVE if response.is_move else Priority.LOOK
                await _reply(context, responder, reply, response.file, response.about or table, priority)

    async def _refuse(self, context: Context, responder: Responder, error: RefusalError) -> None:
        """Say why not, and repair whatever may have misled the player."""
        table, tap = error.table, _tap(context, responder, was_refused=True)
        why = refusal(error, context.language(table), in_dm=context.actor.in_dm)
        await _reply(context, responder, why, about=table)
        if table:  # Besides, somebody can reach the channel, so whatever held its board up may be over.
            with suppress(RefusalError, DamagedGameError):
                await self._show(context, table, tap, Priority.MOVE)
        elif tap and isinstance(context.button, ids.OnBoard) and error.reason in _LOST:
            await retire(tap.click)

    async def _show(
        self, context: Context, table: TableView, tap: Tap | None, priority: Priority
    ) -> Unshown | None:
        """Bring the table's channel up to date, and first any DM that the player is looking at."""
        publisher, is_in_dm = self.services.publisher, context.is_in_dm_of(table)
        if tap and is_in_dm:
            with suppress(StoreError):
                await publisher.show_dms(table.id, context.actor.user_id, tap)
        return await publisher.show_channel(table.id, None if is_in_dm else tap, priority)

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

    async def _tell_of_closed_dms(self, context: Context, responder: Responder) -> None:
        with suppress(StoreError):
            must_be_told = context.account.must_be_told and not responder.has_expired
            if must_be_told and await context.engine.users.take_closed_dms_warning(context.actor.user_id):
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
    renderer = context.services.sender.renderer
    # When boards wait in line, one drawn ahead would leave the cache before its turn, and be drawn twice.
    if isinstance(context.button, ids.Act | ids.Go) and not obstacle and renderer.is_idle:
        with suppress(Exception):
            table = await context.engine.tables.foresee(context.actor, ids.intent_of(context.button))
            if picture := table and map_of(table):
                renderer.start_drawing(picture)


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


def _tap(
    context: Context, responder: Responder, reveal: Reveal | None = None, *, was_refused: bool = False
) -> Tap | None:
    """The press, if it was on an ordinary message and its token can still edit that."""
    is_tap = context.actor.is_on_message and not responder.has_expired
    return Tap(context.interaction, reveal, was_refused) if is_tap else None


def _completed(context: Context, response: Response) -> Screen | None:
    """The reply, with its remark, and with a welcome if the request has brought its sender back."""
    changed, screen = response.changed, _as_screen(response.reply or "")
    lines = [screen.message.content, response.remark]
    if changed and (response.says_welcome_back or has_come_back(changed.before, changed.table)):
        lines.insert(0, welcome_back(context.say(changed.table)))
    content = "\n".join(filter(None, lines))
    return replace(screen, message=replace(screen.message, content=content)) if content else None


def _as_screen(reply: Reply) -> Screen:
    return reply if isinstance(reply, Screen) else Screen(Message(reply) if isinstance(reply, str) else reply)


async def _reply(
    context: Context,
    responder: Responder,
    reply: Reply,
    file: Attachment | None = None,
    about: TableView | None = None,
    priority: Priority = Priority.LOOK,
) -> None:
    screen, language = _as_screen(reply), context.language()
    message = screen.message
    if about and context.actor.in_dm and not context.actor.is_on_message:
        line = game_line(context.say(about), venue(context.interaction.client, about))
        message = replace(message, content=f"{message.content}\n{line}")
    shown_in = language_of(context.interaction.locale.value) or DEFAULT_LANGUAGE
    if "`/" in message.content and shown_in != context.actor.language:
        message = replace(message, content=with_names_in(shown_in, message.content, context.tree))
    send = partial(responder.reply, language=language)
    if file:
        return await send(message, file)
    return await context.services.sender.upload(replace(screen, message=message), language, send, priority)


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
