"""`/daily`: the expedition of the day, played in one private message by that message's own token."""

from dataclasses import replace
from datetime import date, timedelta

import discord

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option
from cogs.screens import custom_ids as ids
from cogs.screens import daily as screens
from cogs.screens import reveal as words
from cogs.screens.daily import DailyText
from cogs.screens.screen import MapPicture, Screen
from cogs.transport.errors import DeliveryError, delivering
from cogs.transport.message import Attachment, Message
from engine import daily
from engine.rules.actions import Action
from engine.services.expeditions import Expedition
from engine.table.intents import HeadFor
from engine.table.refusals import Reason, RefusalError


class Daily(Cog):
    """Three minutes, once a day."""

    @command("daily", needs_channel=False, draws=True)
    @option("start", daily.EDITION.board.homes)
    async def daily(self, context: Context, start: str | None = None) -> Response:
        """Begin today's expedition, or resume it."""
        return await open_daily(context, ids.OpenDaily(start or ""))


@button(ids.OpenDaily)
async def open_daily(context: Context, pressed: ids.OpenDaily) -> Response:
    """Show the attempt that is under way or done, or else begin one, or else tell the idea."""
    expeditions, actor = context.engine.expeditions, context.actor
    begun = await (
        expeditions.begin(actor, pressed.home) if pressed.home else expeditions.current(actor.user_id)
    )
    if begun:
        return _show(context, begun.day, tells_of_listing=not actor.in_dm and not actor.is_private)
    today, par = await expeditions.today()
    yesterday = today - timedelta(days=1)
    has_record = context.engine.now() >= daily.closes_at(yesterday) and await expeditions.find(
        actor.user_id, yesterday
    )
    language = context.language()
    return Response(
        screens.introduction(
            language, par, in_server=not actor.in_dm, has_record_of=yesterday if has_record else None
        )
    )


@button(ids.DailyAct)
@button(ids.DailyGo)
async def act(context: Context, pressed: ids.DailyAct | ids.DailyGo) -> Response:
    """Make the move that a button names."""
    return await _play(context, pressed.day, pressed.step, ids.intent_of(pressed))


@button(ids.DailyMenu)
async def act_from_menu(context: Context, pressed: ids.DailyMenu) -> Response:
    """Take the action that was chosen in the menu."""
    if not isinstance(chosen := ids.parse("".join(context.values)), ids.DailyAct | ids.DailyGo):
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return await act(context, chosen)


@button(ids.DailyUndo)
async def undo(context: Context, pressed: ids.DailyUndo) -> Response:
    """Take back the destination or flight just chosen."""
    return await _play(context, pressed.day, pressed.step, None)


@button(ids.DailyWhere)
async def show_where(context: Context, pressed: ids.DailyWhere) -> Response:
    """Give the board in words, above the same actions."""
    return _show(context, pressed.day, in_words=True)


@button(ids.DailyShare, draws=True, once=True)
async def share(context: Context, pressed: ids.DailyShare) -> Response:
    """Post the result for everyone here, in the language of the server's games."""
    engine, expedition = context.engine, await _find(context, pressed.day)
    if not expedition.is_over:
        return _show(context, pressed.day)
    language = (await context.engine.servers.get(context.actor.guild_id)).usual_language or context.language()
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
    return _show(context, pressed.day, can_share=False)


@button(ids.DailyRecord)
async def send_record(context: Context, pressed: ids.DailyRecord) -> Response:
    """Hand over the record of a day that has closed."""
    data = await context.engine.expeditions.record(context.actor.user_id, pressed.day)
    file = Attachment(data, f"diamanten-{pressed.day}.json", "")
    play = screens.play_button(context.language())
    return Response(Message(context.text("reply-daily-record", filename=file.filename), [[play]]), file)


async def _play(context: Context, day: date, step: int, action: Action | HeadFor | None) -> Response:
    """Save the tap, and show the screen as it then is. A stale tap only shows that."""
    expedition = await context.engine.expeditions.act(context.actor, day, step, action)
    reveal = expedition.log[-1].reveal if expedition and action else None
    say = DailyText(expedition, context.actor.name, context.language()) if expedition else None
    suspense = words.suspense(say, reveal) if say and reveal and context.actor.is_private else None
    return replace(_show(context, day), suspense=suspense, is_move=expedition is not None)


async def _find(context: Context, day: date) -> Expedition:
    if (expedition := await context.engine.expeditions.find(context.actor.user_id, day)) is None:
        raise RefusalError(Reason.NO_EXPEDITION)
    return expedition


def _show(
    context: Context,
    day: date,
    *,
    tells_of_listing: bool = False,
    in_words: bool = False,
    can_share: bool = True,
) -> Response:
    """Show an attempt as it is when its message's turn has come."""

    async def latest() -> Screen:
        engine, actor, expedition = context.engine, context.actor, await _find(context, day)
        say = DailyText(expedition, actor.name, context.language())
        if not expedition.is_over:
            message = screens.board(say, engine.now(), tells_of_listing=tells_of_listing, in_words=in_words)
        else:
            totals = await engine.expeditions.totals(actor.user_id)
            finishers = await engine.expeditions.finishers(actor.guild_id, expedition.day)
            message = screens.ending(say, totals, finishers, actor.user_id, engine.now(), can_share=can_share)
        return Screen(message, MapPicture(expedition.view, [actor.name], say.language, in_words))

    return Response(latest=latest)
