"""Taking the buttons off a game's old boards, so that only one is left to play on."""

import logging

from cogs.delivery.post import Posted, Tidied
from cogs.delivery.state import DeliveryState
from cogs.screens import board
from cogs.screens.custom_ids import marks_board_of
from cogs.screens.text import TableText
from cogs.transport.channel import Channel
from cogs.transport.errors import MISSING_PERMISSIONS, DeliveryError, Fault
from cogs.transport.message import Message
from engine.table.log import Entry
from engine.table.model import Ending
from engine.table.view import TableView

log = logging.getLogger(__name__)

AT_ONCE = 4
"""Old boards to retire in one go. More would meet the channel's rate limit, and hold up the next move."""


async def tidy(channel: Channel, table: TableView, entries: list[Entry], old: list[Posted]) -> Tidied:
    """Retire `old` boards and make any sweep that is owed. Raises `DeliveryError` if the channel is gone."""
    left = list(old)
    for _ in old[:AT_ONCE]:
        if not await _retire(channel, table, entries, posted := left.pop(0)):
            left.append(posted)  # Last, so that one that always fails doesn't block the others.
            break
    return Tidied(left, is_swept=await _sweep(channel, table))


async def _retire(channel: Channel, table: TableView, entries: list[Entry], old: Posted) -> bool:
    """Shrink a board to its story, and any find that it shows, or delete it. Says whether it is done."""
    is_retold = DeliveryState.of(table).post.is_retold(old, table.chapter)
    try:
        if table.ending is Ending.DAMAGED or (is_retold and not old.reveal):
            await channel.delete(old.message_id)
        elif not is_retold:
            lines = [board.shrunk(table, entries, range(old.story_from, old.chapter))]
            lines += [board.caption(TableText(table), old.reveal)] if old.reveal else []
            await channel.edit(old.message_id, Message("\n".join(lines)), keeps_picture=bool(old.reveal))
    except DeliveryError as error:
        return _is_moot(table, error)
    return True


async def _sweep(channel: Channel, table: TableView) -> bool:
    """Delete the copy that a try in doubt may have left, in case Discord had forgotten its nonce."""
    state = DeliveryState.of(table)
    post = state.post
    if not post.sweep_before:
        return True
    # In a forum, the card is in the thread too.
    known = {
        state.card and state.card.message_id,
        *(it.message_id for it in (post.live, *post.leftovers) if it),
    }
    try:
        for message_id, custom_ids in (await channel.own_buttons(post.sweep_before)).items():
            if message_id not in known and any(marks_board_of(table.id, it) for it in custom_ids):
                await channel.delete(message_id)
    except DeliveryError as error:
        # Where the bot may not read the history, a copy is left until somebody clicks it.
        return error.code == MISSING_PERMISSIONS or _is_moot(table, error)
    return True


def _is_moot(table: TableView, error: DeliveryError) -> bool:
    """Whether a failure leaves nothing to do, since the message is gone already."""
    if error.fault is Fault.NO_CHANNEL:
        raise error
    if error.fault is not Fault.NO_MESSAGE:
        log.info("Game %d: an old board could not be retired (%s)", table.id, error)
    return error.fault is Fault.NO_MESSAGE
