"""`/daily`: the expedition of the day, played in one private message by that message's own token."""

from contextlib import suppress
from datetime import date, timedelta

import discord
from discord import app_commands

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, handler
from cogs.interactions.translation import named, option
from cogs.screens import custom_ids as ids
from cogs.screens import daily as screens
from cogs.screens import reveal as words
from cogs.screens.daily import DailyText
from cogs.transport.channel import send_with_file
from cogs.transport.errors import DeliveryError, delivering
from cogs.transport.message import Attachment, Message
from cogs.transport.uploads import Priority
from engine import daily
from engine.rules.actions import Action
from engine.rules.reveals import Reveal
from engine.services.expeditions import Expedition
from engine.table.refusals import Reason, RefusalError


class Daily(Cog):
    """Three minutes, once a day."""

    @app_commands.command(**named("daily"))
    @option("start", daily.EDITION.board.homes)
    @handler(needs_channel=False, draws=True)
    async def daily(self, context: Context, start: str | None = None) -> Response:
        """Begin today's expedition, or resume it."""
        return await open_daily(context, ids.OpenDaily(start or ""))


@button(ids.OpenDaily)
async def open_daily(context: Context, pressed: ids.OpenDaily) -> Response:
    """Show the attempt that is under way or done, or else begin one, or else tell the idea."""
    expeditions, actor = context.services.engine.expeditions, context.actor
    begun = await (
        expeditions.begin(actor, pressed.home) if pressed.home else expeditions.current(actor.user_id)
    )
    if begun:
        return await _show(context, begun, tells_of_listing=not actor.in_dm and not actor.is_private)
    today, par = await expeditions.today()
    yesterday = today - timedelta(days=1)
    has_record = context.services.engine.now() >= daily.closes_at(yesterday) and await expeditions.find(
        actor.user_id, yesterday
    )
    language = context.language()
    return Response(
        screens.introduction(
            language, par, in_server=not actor.in_dm, has_record_of=yesterday if has_record else None
        )
    )


@button(ids.DailyAct)
async def act(context: Context, pressed: ids.DailyAct) -> Response:
    """Take the action that a button names."""
    return await _play(context, pressed.day, pressed.step, Action(pressed.verb, pressed.to))


@button(ids.DailyMenu)
async def act_from_menu(context: Context, pressed: ids.DailyMenu) -> Response:
    """Take the action that was chosen in the menu."""
    if not isinstance(chosen := ids.parse("".join(context.values)), ids.DailyAct):
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return await act(context, chosen)


@button(ids.DailyUndo)
async def undo(context: Context, pressed: ids.DailyUndo) -> Response:
    """Take back the destination or flight just chosen."""
    return await _play(context, pressed.day, pressed.step, None)


@button(ids.DailyWhere)
async def show_where(context: Context, pressed: ids.DailyWhere) -> Response:
    """Give the board in words, above the same actions."""
    return await _show(context, await _find(context, pressed.day), in_words=True)


@button(ids.DailyShare, draws=True, once=True)
async def share(context: Context, pressed: ids.DailyShare) -> Response:
    """Post the result for everyone here, in the language of the server's games."""
    engine, expedition = context.services.engine, await _find(context, pressed.day)
    if not expedition.is_over:
        return await _show(context, expedition)
    language = (await context.servers.get(context.actor.guild_id)).usual_language or context.language()
    totals = await engine.expeditions.totals(context.actor.user_id)
    streak = totals.streak_at(engine.now()) if totals and totals.last_day == expedition.day else 0
    line = screens.shared(DailyText(expedition, context.actor.name, language), streak)
    try:
        async with delivering():
            await context.interaction.followup.send(
                line.content, view=line.view(), allowed_mentions=discord.AllowedMentions.none()
            )
    except DeliveryError as error:
        raise RefusalError(Reason.DISCORD_FAILED) from error
    return await _show(context, expedition, can_share=False)


@button(ids.DailyRecord)
async def send_record(context: Context, pressed: ids.DailyRecord) -> Response:
    """Hand over the record of a day that has closed."""
    data = await context.services.engine.expeditions.record(context.actor.user_id, pressed.day)
    file = Attachment(data, f"diamanten-{pressed.day}.json", "")
    play = screens.play_button(context.language())
    return Response(Message(context.text("reply-daily-record", filename=file.filename), [[play]]), file)


async def _play(context: Context, day: date, step: int, action: Action | None) -> Response:
    """Save the tap, show any moment that it makes, and then the next screen. A stale tap only shows that."""
    expedition = await context.services.engine.expeditions.act(context.actor, day, step, action)
    if expedition is None:
        return await _show(context, await _find(context, day))
    if action and (reveal := expedition.log[-1].reveal):
        with suppress(DeliveryError):
            await _perform(context, DailyText(expedition, context.actor.name, context.language()), reveal)
    return await _show(context, expedition, is_move=True)


async def _perform(context: Context, say: DailyText, reveal: Reveal) -> None:
    """With no time for the beats, the next picture's card shows the find."""
    services, beats = context.services, context.services.beats
    if not context.actor.is_private or not beats.has_time(Priority.MOVE):
        return

    async def edit(message: Message, files: list[discord.File]) -> None:
        await context.interaction.edit_original_response(
            content=message.content, view=None, attachments=files
        )

    async def show(message: Message, picture: Attachment | None) -> None:
        await send_with_file(edit, message, picture, say.language, services.timings.request)

    await beats.build_up(say, reveal, say.name(), say.plain_name, show)
    picture = await services.renderer.turned(say, reveal, words.outcome(say, reveal, say.plain_name))
    async with services.uploads.sending(Priority.MOVE, picture):
        await show(Message(words.outcome(say, reveal, say.name())), picture)
    # The next screen takes this one's place, so a find is given twice the time.
    await beats.hold(2 if reveal.is_find else 1)


async def _find(context: Context, day: date) -> Expedition:
    if (expedition := await context.services.engine.expeditions.find(context.actor.user_id, day)) is None:
        raise RefusalError(Reason.NO_EXPEDITION)
    return expedition


async def _show(
    context: Context,
    expedition: Expedition,
    *,
    tells_of_listing: bool = False,
    in_words: bool = False,
    can_share: bool = True,
    is_move: bool = False,
) -> Response:
    engine, actor = context.services.engine, context.actor
    say = DailyText(expedition, actor.name, context.language())
    picture = await context.services.renderer.of_view(
        expedition.view, [actor.name], say.language, whole=in_words
    )
    if not expedition.is_over:
        message = screens.board(say, engine.now(), tells_of_listing=tells_of_listing, in_words=in_words)
    else:
        totals = await engine.expeditions.totals(actor.user_id)
        finishers = await engine.expeditions.finishers(actor.guild_id, expedition.day)
        message = screens.ending(say, totals, finishers, actor.user_id, engine.now(), can_share=can_share)
    return Response(message, picture, is_move=is_move)
