"""Choosing sleeping hours. Each choice is saved at once."""

import asyncio
from datetime import time

from msgspec.structs import replace

from cogs.account import show_settings, with_old_hours
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import button
from cogs.screens import custom_ids as ids
from cogs.screens import sleep
from engine.table.refusals import Reason, RefusalError
from engine.table.sleep import MAX_SLEEP, SleepingHours

USUAL_HOURS = 9


@button(ids.AskSleep)
async def show(context: Context, pressed: ids.AskSleep) -> Response:
    """Show the person's hours, or a guess at them."""
    return await _panel(context, _hours(context), is_saved=context.account.sleeping_hours is not None)


@button(ids.ChooseSleep)
async def choose(context: Context, pressed: ids.ChooseSleep) -> Response:
    """Save one part of the hours, or turn to the next page of a menu."""
    hours, value = _hours(context), "".join(context.values)
    if value.startswith(sleep.MORE) and value[1:].isdecimal():
        page = {"times_page" if pressed.part == "time" else "places_page": int(value[1:])}
        return await _panel(context, hours, is_saved=context.account.sleeping_hours is not None, **page)
    if pressed.part == "start":
        hours = replace(hours, start=_time(value))
        if not 0 < hours.length <= MAX_SLEEP:
            hours = replace(hours, end=time((hours.start.hour + USUAL_HOURS) % 24))
    elif pressed.part == "end":
        hours = replace(hours, end=_time(value))
    elif pressed.part != "done":
        if value not in await asyncio.to_thread(sleep.all_zones):
            raise RefusalError(Reason.OLD_BUTTON)
        hours = replace(hours, zone=value)
    await context.engine.accounts.set_sleeping_hours(context.actor.user_id, hours)
    return await (show_settings(context) if pressed.part == "done" else _panel(context, hours, is_saved=True))


@button(ids.ClearSleep)
async def clear(context: Context, pressed: ids.ClearSleep) -> Response:
    """Remove the person's sleeping hours."""
    await context.engine.accounts.set_sleeping_hours(context.actor.user_id, None)
    return await show_settings(context)


def _hours(context: Context) -> SleepingHours:
    return context.account.sleeping_hours or sleep.first_guess(
        context.language(), context.interaction.locale.value
    )


def _time(value: str) -> time:
    try:
        return time.fromisoformat(value)
    except ValueError:
        raise RefusalError(Reason.OLD_BUTTON) from None


async def _panel(context: Context, hours: SleepingHours, *, is_saved: bool, **pages: int) -> Response:
    zones = await asyncio.to_thread(sleep.zones_by_time, context.engine.now(), hours.zone)
    return await with_old_hours(
        context, sleep.panel(context.language(), hours, zones, is_saved=is_saved, **pages)
    )
