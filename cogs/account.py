"""A person's own affairs, which are the same in every server."""

import asyncio
from contextlib import suppress
from datetime import time

from msgspec.structs import replace

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option
from cogs.screens import custom_ids as ids
from cogs.screens import lists, settings, sleep
from cogs.screens.panels import confirmation
from cogs.screens.text import link_to
from cogs.transport.message import Message
from engine.errors import DamagedGameError
from engine.table.account import MAX_SLEEP, Notify, SleepingHours
from engine.table.refusals import Reason, RefusalError
from locales import LANGUAGES, language_of

USUAL_HOURS_ASLEEP = 9


class Personal(Cog):
    """A person's settings and games, and being forgotten."""

    @command("settings", needs_channel=False)
    async def settings(self, context: Context) -> Response:
        """Show the panel with the person's settings."""
        return await show_settings(context)

    @command("notify", needs_channel=False)
    @option("mode", Notify)
    async def notify(self, context: Context, mode: str) -> Response:
        """Choose when to get DMs."""
        return await set_notify(context, ids.SetNotify(Notify(mode)))

    @command("games", needs_channel=False)
    async def games(self, context: Context) -> Response:
        """List the person's unfinished games."""
        user_id, until = context.actor.user_id, context.account.away_until
        tables, is_away = await context.engine.accounts.games_of(user_id), until > context.engine.now()
        expedition = await context.engine.expeditions.current(user_id)
        is_under_way, until = expedition is not None and not expedition.is_over, until if is_away else 0
        return Response(lists.games(context.language(), user_id, tables, until, has_expedition=is_under_way))

    @command("forgetme", needs_channel=False)
    async def forgetme(self, context: Context) -> Response:
        """Ask whether to delete all that is stored about the person."""
        return Response(confirmation(context.language(), "forget", ids.ConfirmForget()))


@button(ids.Settings)
async def show_settings(context: Context, pressed: ids.Settings | None = None) -> Response:
    """Show the person's settings as they are saved now, in the language that they now have."""
    context = await context.with_actor(language=language_of(context.interaction.locale.value)).with_account()
    return await _with_old_hours(context, settings.personal(context.language(), context.account))


@button(ids.SetNotify)
async def set_notify(context: Context, pressed: ids.SetNotify) -> Response:
    """Set when the person gets DMs."""
    await context.engine.users.set_notify(context.actor.user_id, pressed.mode)
    return Response(settings.mode_changed(context.language(), pressed.mode))


@button(ids.ToggleDms)
async def toggle_dms(context: Context, pressed: ids.ToggleDms) -> Response:
    """Turn the person's DMs off, or on again as they were."""
    account = context.account
    mode = account.notify_when_on if account.notify is Notify.OFF else Notify.OFF
    return await set_notify(context, ids.SetNotify(mode))


@button(ids.ChooseNotify)
async def choose_notify(context: Context, pressed: ids.ChooseNotify) -> Response:
    """Set the DM mode that was chosen in the panel."""
    await context.engine.users.set_notify(context.actor.user_id, Notify(_chosen(context, tuple(Notify))))
    return await show_settings(context)


@button(ids.ChooseLanguage)
async def choose_language(context: Context, pressed: ids.ChooseLanguage) -> Response:
    """Set the language that was chosen in the panel."""
    chosen = _chosen(context, (settings.AUTOMATIC, *LANGUAGES))
    await context.engine.users.update(context.actor.user_id, language=chosen if chosen in LANGUAGES else None)
    return await show_settings(context)


@button(ids.SetListed)
async def set_listed(context: Context, pressed: ids.SetListed) -> Response:
    """Put the person on the daily's tables, or take them off."""
    await context.engine.users.update(context.actor.user_id, is_listed=pressed.answer == "yes")
    return await show_settings(context)


@button(ids.AskSleep)
async def show_sleep(context: Context, pressed: ids.AskSleep) -> Response:
    """Show the person's sleeping hours, or a guess at them."""
    return await _sleep_panel(context, _hours(context), is_saved=context.account.sleeping_hours is not None)


@button(ids.ChooseSleep)
async def choose_sleep(context: Context, pressed: ids.ChooseSleep) -> Response:
    """Save one part of the sleeping hours at once, or turn to the next page of a menu."""
    hours, value = _hours(context), "".join(context.values)
    if value.startswith(sleep.MORE) and value[1:].isdecimal():
        page = {"times_page" if pressed.part == "time" else "places_page": int(value[1:])}
        return await _sleep_panel(context, hours, is_saved=context.account.sleeping_hours is not None, **page)
    if pressed.part == "start":
        hours = replace(hours, start=_time(value))
        if not 0 < hours.length <= MAX_SLEEP:
            hours = replace(hours, end=time((hours.start.hour + USUAL_HOURS_ASLEEP) % 24))
    elif pressed.part == "end":
        hours = replace(hours, end=_time(value))
    elif pressed.part != "done":
        if value not in await asyncio.to_thread(sleep.all_zones):
            raise RefusalError(Reason.OLD_BUTTON)
        hours = replace(hours, zone=value)
    await context.engine.accounts.set_sleeping_hours(context.actor.user_id, hours)
    return await (
        show_settings(context) if pressed.part == "done" else _sleep_panel(context, hours, is_saved=True)
    )


@button(ids.ClearSleep)
async def clear_sleep(context: Context, pressed: ids.ClearSleep) -> Response:
    """Remove the person's sleeping hours."""
    await context.engine.accounts.set_sleeping_hours(context.actor.user_id, None)
    return await show_settings(context)


@button(ids.ConfirmForget)
async def forget(context: Context, pressed: ids.ConfirmForget) -> Response:
    """Give up the person's seats, and delete all that is stored about them."""
    publisher, user_id = context.services.publisher, context.actor.user_id
    for table in await context.engine.accounts.withdraw(user_id):
        # Now, since their DMs are about to be forgotten, and a solo game to be deleted.
        with suppress(RefusalError, DamagedGameError):
            await publisher.show_channel(table.id)
            await publisher.show_dms(table.id, user_id)
    await context.engine.accounts.forget(user_id)
    return Response(context.text("reply-forgotten"))


def _chosen(context: Context, offered: tuple[str, ...]) -> str:
    if (value := "".join(context.values)) not in offered:
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return value


def _hours(context: Context) -> SleepingHours:
    return context.account.sleeping_hours or sleep.first_guess(
        context.language(), context.interaction.locale.value
    )


def _time(value: str) -> time:
    try:
        return time.fromisoformat(value)
    except ValueError:
        raise RefusalError(Reason.OLD_BUTTON) from None


async def _sleep_panel(context: Context, hours: SleepingHours, *, is_saved: bool, **pages: int) -> Response:
    zones = await asyncio.to_thread(sleep.zones_by_time, context.engine.now(), hours.zone)
    return await _with_old_hours(
        context, sleep.panel(context.language(), hours, zones, is_saved=is_saved, **pages)
    )


async def _with_old_hours(context: Context, panel: Message) -> Response:
    """Show a panel that has the person's sleeping hours, and name any turn that these don't cover."""
    games = await context.engine.accounts.games_of(context.actor.user_id)
    links = [link_to(it) for it in games if it.keeps_old_hours and not it.is_solo]
    warning = context.text("settings-sleep.old-hours", links=" ".join(links[:5])) if links else ""
    return Response(Message(f"{panel.content}\n{warning}".rstrip(), panel.rows))
