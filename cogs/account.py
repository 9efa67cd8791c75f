"""A person's own affairs, which are the same in every server."""

import asyncio
from contextlib import suppress

from discord import app_commands

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option
from cogs.messages import custom_ids as ids
from cogs.messages import lists, settings, typed_times
from cogs.messages.message import Message, confirmation
from cogs.messages.refusal import refusal
from cogs.messages.text import moment
from engine.table.account import Notify
from engine.table.attendance import MAX_DAYS_AWAY
from engine.table.refusals import Reason, RefusalError
from engine.table.sleep import SleepingHours
from locales import LANGUAGES, language_of

USUAL_DAYS_AWAY = 7


class Personal(Cog):
    """A person's settings and games, being away, and being forgotten."""

    @app_commands.command(**named("settings"))
    @handler(needs_channel=False)
    async def settings(self, context: Context) -> Response:
        """Show the panel with the person's settings."""
        return await show_settings(context)

    @app_commands.command(**named("notify"))
    @option("mode", Notify)
    @handler(needs_channel=False)
    async def notify(self, context: Context, mode: str) -> Response:
        """Choose when to get DMs."""
        return await set_notify(context, Notify(mode))

    @app_commands.command(**named("away"))
    @option("days")
    @handler(needs_channel=False, draws=True)
    async def away(
        self, context: Context, days: app_commands.Range[int, 0, MAX_DAYS_AWAY] = USUAL_DAYS_AWAY
    ) -> Response:
        """Let the computer play the person's turns for some days, or with 0 no longer."""
        until, game_ids = await context.accounts.set_away(context.actor.user_id, days)
        reply = context.text("reply-away", until=moment(until, "f")) if days else context.text("reply-back")
        return Response(reply, also_changed=game_ids)

    @app_commands.command(**named("games"))
    @handler(needs_channel=False)
    async def games(self, context: Context) -> Response:
        """List the person's unfinished games."""
        user_id, until = context.actor.user_id, context.account.away_until
        tables, is_away = await context.accounts.games_of(user_id), until > context.services.engine.now()
        return Response(lists.games(context.language(), user_id, tables, until if is_away else 0))

    @app_commands.command(**named("forgetme"))
    @handler(needs_channel=False)
    async def forgetme(self, context: Context) -> Response:
        """Ask whether to delete all that is stored about the person."""
        return Response(confirmation(context.language(), "forget", ids.ConfirmForget()))


async def show_settings(context: Context, also_changed: list[int] | None = None) -> Response:
    """Show the person's settings as they are saved now, in the language that they now have."""
    context = await context.changed(language=language_of(context.interaction.locale.value)).with_account()
    return Response(settings.personal(context.language(), context.account), also_changed=also_changed or ())


async def set_notify(context: Context, mode: Notify) -> Response:
    """Set when the person gets DMs."""
    await context.accounts.set_notify(context.actor.user_id, mode)
    return Response(settings.mode_changed(context.language(), mode))


async def toggle_dms(context: Context) -> Response:
    """Turn the person's DMs off, or on again as they were."""
    account = context.account
    return await set_notify(context, account.notify_when_on if account.notify is Notify.OFF else Notify.OFF)


async def choose_notify(context: Context) -> Response:
    """Set the DM mode that was chosen in the panel."""
    await context.accounts.set_notify(context.actor.user_id, Notify(_chosen(context, tuple(Notify))))
    return await show_settings(context)


async def choose_language(context: Context) -> Response:
    """Set the language that was chosen in the panel."""
    chosen = _chosen(context, (settings.AUTOMATIC, *LANGUAGES))
    await context.accounts.set_language(context.actor.user_id, chosen if chosen in LANGUAGES else None)
    return await show_settings(context)


async def set_typed_sleep(context: Context) -> Response:
    """Set the sleeping hours whose form was filled in."""
    answers = [context.answers.get(key, "") for key in ("start", "end", "zone")]
    try:
        # In a thread, since the first use reads the names of all time zones from the disk.
        return await set_sleep(context, await asyncio.to_thread(typed_times.sleeping_hours, *answers))
    except RefusalError as error:
        panel = settings.personal(context.language(), context.account)
        why = refusal(error, context.language(), in_dm=False).content
        return Response(Message(f"{panel.content}\n⚠️ {why}", panel.rows))


async def set_sleep(context: Context, hours: SleepingHours | None) -> Response:
    """Set or remove the person's sleeping hours."""
    return await show_settings(
        context, await context.accounts.set_sleeping_hours(context.actor.user_id, hours)
    )


async def forget(context: Context) -> Response:
    """Give up the person's seats, and delete all that is stored about them."""
    services, game_ids = context.services, await context.accounts.withdraw(context.actor.user_id)
    # Published first, since a solo game is about to be deleted and its board would keep its buttons.
    await asyncio.gather(*map(services.publisher.try_to_publish, game_ids))
    for game_id in game_ids:
        with suppress(RefusalError):
            await services.dm_boards.refresh(game_id)  # Until its DM has shrunk, a game knows where that is.
    await context.accounts.forget(context.actor.user_id, game_ids)
    return Response(context.text("reply-forgotten"))


def _chosen(context: Context, offered: tuple[str, ...]) -> str:
    if (value := "".join(context.values)) not in offered:
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return value
