"""Putting right a board that a click shows to be wrong, with the token that the click brings."""

from contextlib import suppress

import discord

from cogs.delivery.ledger import Ledger
from cogs.delivery.publisher import Publisher
from cogs.delivery.state import DeliveryState
from cogs.screens import board
from cogs.transport.channel import button_ids
from cogs.transport.errors import DeliveryError, delivering
from engine.services import Engine
from engine.table.view import TableView
from engine.timings import Timings


class Repairs:
    """Mends the boards that the saved state knows nothing of, or is wrong about."""

    def __init__(self, engine: Engine, ledger: Ledger, publisher: Publisher, timings: Timings) -> None:
        self._engine = engine
        self._ledger = ledger
        self._publisher = publisher
        self._timings = timings

    async def retire_orphan(self, table: TableView, click: discord.Interaction) -> None:
        """Shrink the clicked board, unless it is the live one or may be about to become it."""
        message, post = click.message, DeliveryState.of(table).post
        if not message or post.in_doubt or (post.live and post.live.message_id == message.id):
            return
        await self.retire(click)
        # The clicked board is newer than the one on record, so the database was restored from a backup.
        if post.live and post.live.message_id < message.id and table.ending is None:
            await self._ledger.amend(table.id, lambda state, _: state.post.revise(move=True))
            await self._publisher.publish(table.id)

    async def retire(self, click: discord.Interaction) -> None:
        """Shrink the clicked board to its story. If that fails, the next click on it tries again."""
        if click.message and click.custom_id in button_ids(click.message):
            with suppress(DeliveryError):
                async with delivering(self._timings.request):
                    await click.edit_original_response(
                        content=board.story_in(click.message.content), view=None, attachments=[]
                    )

    async def refresh_if_stale(self, table: TableView, click: discord.Interaction) -> None:
        """Show the live board anew if it is on record as current, but has other buttons than it should.

        That follows a restored backup, or an edit that timed out and reached Discord after the next one.
        """
        if not click.message or not await self._differs(table, click.message):
            return
        # Most often it was a double tap, and the board has been edited since. So look at it as it is now.
        async with self._publisher.locks[table.id]:
            try:
                async with delivering(self._timings.request):
                    message = await click.original_response()
            except DeliveryError:
                return
            if not await self._differs(await self._engine.tables.view(table.id), message):
                return
            await self._ledger.amend(table.id, lambda state, _: state.post.revise())
        await self._publisher.publish(table.id, click)

    async def _differs(self, table: TableView, message: discord.Message) -> bool:
        post = DeliveryState.of(table).post
        if not post.is_current or not post.live or post.live.message_id != message.id:
            return False
        view = board.board(table, await self._publisher.log_for(table, post), post.live.story_from).view()
        return {getattr(item, "custom_id", None) for item in view.children} - {None} != {*button_ids(message)}
