"""A person's own affairs, which are the same in every server."""

import asyncio

from discord import app_commands

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option
from cogs.messages import custom_ids as ids
from cogs.messages import dms, lists
from cogs.messages.message import confirmation
from engine.table.account import Notify


class Personal(Cog):
    """A person's settings and games, and being forgotten."""

    @app_commands.command(**named("notify"))
    @option("mode", Notify)
    @handler(needs_channel=False)
    async def notify(self, context: Context, mode: str) -> Response:
        """Choose when to get DMs."""
        return await set_notify(context, Notify(mode))

    @app_commands.command(**named("games"))
    @handler(needs_channel=False)
    async def games(self, context: Context) -> Response:
        """List the person's unfinished games."""
        user_id = context.actor.user_id
        return Response(lists.games(context.language(), user_id, await context.accounts.games_of(user_id)))

    @app_commands.command(**named("forgetme"))
    @handler(needs_channel=False)
    async def forgetme(self, context: Context) -> Response:
        """Ask whether to delete all that is stored about the person."""
        return Response(confirmation(context.language(), "forget", ids.ConfirmForget()))


async def set_notify(context: Context, mode: Notify) -> Response:
    """Set when the person gets DMs."""
    await context.accounts.set_notify(context.actor.user_id, mode)
    return Response(dms.mode_changed(context.language(), mode))


async def toggle_dms(context: Context) -> Response:
    """Turn the person's DMs off, or on again."""
    account = await context.accounts.get(context.actor.user_id)
    return await set_notify(context, Notify.AWAY if account.notify is Notify.OFF else Notify.OFF)


async def forget(context: Context) -> Response:
    """Give up the person's seats, and delete all that is stored about them."""
    game_ids = await context.accounts.withdraw(context.actor.user_id)
    # Published first, since a solo game is about to be deleted and its board would keep its buttons.
    await asyncio.gather(*map(context.services.publisher.try_to_publish, game_ids))
    await context.accounts.forget(context.actor.user_id)
    return Response(context.text("reply-forgotten"))
