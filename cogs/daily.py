"""`/daily`: the expedition of the day, played in one private message by that message's own token."""

from dataclasses import replace
from datetime import timedelta

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.screens import custom_ids as ids
from cogs.screens import daily as screens
from cogs.screens import leaderboard, review
from cogs.screens import reveal as words
from cogs.screens.daily import DailyText
from cogs.screens.screen import MapPicture, Screen
from cogs.transport.errors import DeliveryError, delivering
from cogs.transport.message import Attachment, Message
from engine.daily.days import Key, day_at
from engine.rules.actions import Action
from engine.standings import Contest
from engine.table.intents import HeadFor
from engine.table.refusals import Reason, RefusalError


class Daily(Cog):
    """Three minutes, once a day."""

    @command("daily", needs_channel=False, draws=True)
    async def daily(self, context: Context) -> Response:
        """Begin today's expedition, or resume it."""
        return await open_daily(context, ids.OpenDaily())


@button(ids.OpenDaily)
async def open_daily(context: Context, pressed: ids.OpenDaily) -> Response:
    """Show the attempt that is under way or done, or else begin one. Tell a newcomer of the tables."""
    expeditions, actor = context.engine.expeditions, context.actor
    is_listed = await context.engine.listings.is_listed(actor.guild_id, actor.user_id)
    is_news = not actor.in_dm and context.account.is_listed and not is_listed
    remark = context.text("daily-listed") if is_news else ""
    return replace(_show(context, await expeditions.begin(actor)), remark=remark)


@button(ids.Practise, draws=True)
async def practise(context: Context, pressed: ids.Practise) -> Response:
    """Show a practice."""
    return _show(context, await context.engine.expeditions.practise(context.actor))


@button(ids.DailyAct)
@button(ids.DailyGo)
async def act(context: Context, pressed: ids.DailyAct | ids.DailyGo) -> Response:
    """Make the move that a button names."""
    return await _play(context, pressed.day, pressed.step, ids.intent_of(pressed))


@button(ids.DailyMenu)
async def act_from_menu(context: Context, pressed: ids.DailyMenu) -> Response:
    """Make the move that was chosen in the menu."""
    if not isinstance(chosen := ids.parse(context.value), ids.DailyAct | ids.DailyGo):
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return await act(context, chosen)


@button(ids.DailyUndo)
async def undo(context: Context, pressed: ids.DailyUndo) -> Response:
    """Take back the destination or flight just chosen."""
    return await _play(context, pressed.day, pressed.step, None)


@button(ids.DailyShow)
@button(ids.DailyWhere)
async def show(context: Context, pressed: ids.DailyShow | ids.DailyWhere) -> Response:
    """Show an attempt as it stands, or in words above the same moves."""
    return _show(context, pressed.day, in_words=isinstance(pressed, ids.DailyWhere))


@button(ids.DailyWhy)
async def explain(context: Context, pressed: ids.DailyWhy) -> Response:
    """Show a page of the review."""
    say = await _find(context, pressed.day)
    if say.expedition.review is None:
        return _show(context, pressed.day)
    return Response(review.page(say, say.expedition.review, pressed.page))


@button(ids.DailyShare, draws=True)
async def share(context: Context, pressed: ids.DailyShare) -> Response:
    """Post the result for everyone here, once, in the language of the server's games."""
    engine, actor, it = context.engine, context.actor, (await _find(context, pressed.day)).expedition
    if not it.is_over or it.is_practice:
        return _show(context, it.key)
    if actor.in_dm:
        return replace(_show(context, it.key), remark=context.text("daily-share-in-dm"))
    language = (await context.server()).usual_language or context.language()
    totals = await engine.expeditions.totals(actor.user_id, actor)
    streak = totals.streak_at(engine.now()) if totals and totals.last_day == it.day else 0
    line = screens.shared(DailyText(it, actor.name, language), streak)
    if await engine.listings.set_shared(actor, it.key):
        try:
            async with delivering():
                await context.interaction.followup.send(line.content, view=line.view())
        except DeliveryError as error:
            await engine.listings.set_shared(actor, it.key, is_shared=False)
            raise RefusalError(Reason.DISCORD_FAILED) from error
    return _show(context, it.key)


@button(ids.DailyRecord)
async def send_record(context: Context, pressed: ids.DailyRecord) -> Response:
    """Hand over the record of a day that has closed."""
    data = await context.engine.expeditions.record(context.actor.user_id, pressed.day)
    file = Attachment(data, f"diamanten-{pressed.day}.json", "")
    play = leaderboard.play_button(context.language())
    return Response(Message(context.text("reply-daily-record", filename=file.filename), [[play]]), file)


async def _play(context: Context, key: Key, step: int, intent: Action | HeadFor | None) -> Response:
    """Save the tap, and show the screen as it then is. A stale tap only shows that."""
    expedition = await context.engine.expeditions.act(context.actor, key, step, intent)
    suspense = None
    if expedition and intent and context.actor.is_private and (reveal := expedition.latest[-1].reveal):
        suspense = words.suspense(DailyText(expedition, context.actor.name, context.language()), reveal)
    return replace(_show(context, key), suspense=suspense, is_move=expedition is not None)


async def _find(context: Context, key: Key) -> DailyText:
    if (expedition := await context.engine.expeditions.find(context.actor.user_id, key)) is None:
        raise RefusalError(Reason.NO_EXPEDITION)
    return DailyText(expedition, context.actor.name, context.language())


def _show(context: Context, key: Key, *, in_words: bool = False) -> Response:
    """Show an attempt as it is when its message's turn has come."""

    async def latest() -> Screen:
        expeditions, actor, now = context.engine.expeditions, context.actor, context.engine.now()
        say = await _find(context, key)
        it, totals, yesterday = say.expedition, None, None
        if it.is_over or in_words or not it.step:
            totals, before = await expeditions.totals(actor.user_id, actor), day_at(now) - timedelta(days=1)
            earlier = await expeditions.find(actor.user_id, str(before)) if it.day > before else None
            yesterday = before if earlier and earlier.step and not it.is_practice else None
        if it.is_over:
            boards, contest = context.engine.leaderboards, (Contest.DAILY, str(it.day))
            standings = await boards.table(actor.guild_id or 0, *contest, None)
            reigning = await boards.reigning(actor.guild_id)
            table = leaderboard.rows(say.language, *contest, standings, reigning, actor.user_id)
            can_share = not await context.engine.listings.is_shared(actor, key)
            message = screens.ending(say, totals, table, now, can_share=can_share, yesterday=yesterday)
        else:
            is_first = not (totals and totals.points)
            message = screens.board(say, now, is_first=is_first, in_words=in_words, yesterday=yesterday)
        return Screen(message, MapPicture(it.view, [actor.name], say.language, in_words))

    return Response(latest=latest)
