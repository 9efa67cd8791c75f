"""A person's own affairs, which are the same in every server."""

import asyncio
from contextlib import suppress
from datetime import time

from msgspec.structs import replace

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option
from cogs.interactions.which import has_daily_under_way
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
        return await show_settings(context, ids.Settings())

    @command("notify", needs_channel=False)
    @option("mode", Notify)
    async def notify(self, context: Context, mode: str) -> Response:
        """Choose when to get DMs."""
        return await set_notify(context, ids.SetNotify(Notify(mode)))

    @command("games", needs_channel=False)
    async def games(self, context: Context) -> Response:
        """List the person's unfinished games."""
        until = context.account.away_until if context.account.away_until > context.engine.now() else 0
        tables, has_daily = await context.games(), await has_daily_under_way(context)
        return Response(lists.games(context.language(), context.actor.user_id, tables, until, has_daily))

    @command("forgetme", needs_channel=False)
    async def forgetme(self, context: Context) -> Response:
        """Ask whether to delete all that is stored about the person."""
        return Response(confirmation(context.language(), "forget", ids.ConfirmForget()))


@button(ids.Settings)
async def show_settings(context: Context, pressed: ids.Settings) -> Response:
    """Make any change, and show the person's settings in the language that they then have."""
    users, user_id = context.engine.users, context.actor.user_id
    match pressed.change:
        case "notify":
            await users.set_notify(user_id, Notify(_chosen(context, tuple(Notify))))
        case "language":
            chosen = _chosen(context, (settings.AUTOMATIC, *LANGUAGES))
            await users.update(user_id, language=chosen if chosen in LANGUAGES else None)
        case "listed" | "unlisted":
            await users.update(user_id, is_listed=pressed.change == "listed")
        case "no-sleep":
            await context.engine.accounts.set_sleeping_hours(user_id, None)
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


@button(ids.Sleep)
async def choose_sleep(context: Context, pressed: ids.Sleep) -> Response:
    """Show the sleeping hours or a guess at them, turn a menu's page, or save one part at once."""
    saved, value = context.account.sleeping_hours, context.value
    hours = saved or sleep.first_guess(context.language(), context.interaction.locale.value)
    if pressed.part is None:
        return await _sleep_panel(context, hours, is_saved=saved is not None)
    if value.startswith(sleep.MORE) and value[1:].isdecimal():
        page = {"times_page" if pressed.part == "time" else "places_page": int(value[1:])}
        return await _sleep_panel(context, hours, is_saved=saved is not None, **page)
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
    if pressed.part == "done":
        return await show_settings(context, ids.Settings())
    return await _sleep_panel(context, hours, is_saved=True)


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
    if (value := context.value) not in offered:
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return value


def _time(value: str) -> time:
    try:
        return time.fromisoformat(value)
    except ValueError:
        raise RefusalError(Reason.OLD_BUTTON) from None


async def _sleep_panel(context: Context, hours: SleepingHours, *, is_saved: bool, **pages: int) -> Response:
    zones = await asyncio.to_thread(sleep.zones_by_time, context.engine.now(), hours.zone)
    panel = sleep.panel(context.language(), hours, zones, is_saved=is_saved, **pages)
    return await _with_old_hours(context, panel)


async def _with_old_hours(context: Context, panel: Message) -> Response:
    """Show a panel that has the person's sleeping hours, and name any turn that these don't cover."""
    games = await context.games()
    links = [link_to(it) for it in games if it.keeps_old_hours and not it.is_solo]
    warning = context.text("settings-sleep.old-hours", links=" ".join(links[:5])) if links else ""
    return Response(Message(f"{panel.content}\n{warning}".rstrip(), panel.rows))
