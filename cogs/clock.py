"""The clock and being there: pausing, calling time on a slow turn, going away and coming back."""

from discord import app_commands

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option
from cogs.interactions.which import carry_out
from cogs.screens import custom_ids as ids
from cogs.screens.text import link_to, moment
from engine.table import attendance, clock
from engine.table.attendance import MAX_DAYS_AWAY
from engine.table.view import TableView

USUAL_DAYS_AWAY = 7
Days = app_commands.Range[int, 0, MAX_DAYS_AWAY]


class Clock(Cog):
    """What a player can do about the time."""

    @command("pause")
    async def pause(self, context: Context) -> Response:
        """Stop the clock for up to an hour."""
        return await carry_out(context, lambda it: ids.Pause(it.id), _has_deadlines)

    @command("away", needs_channel=False, draws=True)
    @option("days")
    async def away(self, context: Context, days: Days = USUAL_DAYS_AWAY) -> Response:
        """Let the computer play the person's turns for some days, or with 0 no longer."""
        if days == 0:
            return await come_back_everywhere(context, ids.BackEverywhere())
        user_id, games = context.actor.user_id, await context.games()
        links = " ".join(link_to(it) for it in games if it.stoppers and it.yet_to_agree == [user_id])
        until = await context.engine.accounts.go_away(user_id, days)
        reply = context.text("reply-away", until=moment(until, "f"))
        return Response(f"{reply}\n{context.text('reply-away-ended', links=links)}" if links else reply)


@button(ids.Pause)
async def pause(context: Context, pressed: ids.Pause) -> Response:
    """Stop the clock."""
    changed = await context.change(clock.pause)
    reply = context.say(changed.table)("reply-paused") if context.actor.in_dm else None
    return Response(reply, changed=changed)


@button(ids.Resume)
async def resume(context: Context, pressed: ids.Resume) -> Response:
    """End a pause."""
    return Response(changed=await context.change(clock.resume))


@button(ids.CallTime)
async def call_time(context: Context, pressed: ids.CallTime) -> Response:
    """Have the computer play another's turn that is overdue."""
    return Response(changed=await context.change(clock.call_time))


@button(ids.Back)
async def come_back(context: Context, pressed: ids.Back) -> Response:
    """Have the person play their own turns again."""
    return Response(changed=await context.change(attendance.come_back), says_welcome_back=True)


@button(ids.BackEverywhere)
async def come_back_everywhere(context: Context, pressed: ids.BackEverywhere) -> Response:
    """Have the person play their own turns again, at every table."""
    await context.engine.accounts.come_back(context.actor.user_id)
    games = await context.games()
    return Response(context.text("reply-back.plain" if any(it.orders for it in games) else "reply-back"))


def _has_deadlines(table: TableView) -> bool:
    return table.is_running and not table.is_solo and table.pace in clock.TIMEOUT_AFTER
