"""What a channel must see before its next board: a game's fingerprint, and the moments that it is owed."""

from cogs.delivery.beats import Beats
from cogs.delivery.ledger import Ledger
from cogs.delivery.post import Moment
from cogs.delivery.state import DeliveryState
from cogs.screens import lobby
from cogs.screens.text import TableText
from cogs.transport.channel import Channel
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.message import Attachment, Message
from cogs.transport.uploads import Priority
from engine.table.view import TableView

MOST_WITH_BEATS = 2
"""When more than these are owed, the first are shown without their pauses."""


class Moments:
    """Each thing is struck off once it is shown, so after a crash it is shown late, or once more."""

    def __init__(self, ledger: Ledger, beats: Beats) -> None:
        self._ledger = ledger
        self._beats = beats

    async def show_next(
        self, channel: Channel, table: TableView, priority: Priority, *, is_fresh: bool
    ) -> None:
        """Show the first thing that is owed. There are no beats unless the move `is_fresh`."""
        post, say = DeliveryState.of(table).post, TableText(table)
        if post.owes_fingerprint:
            await channel.send(
                Message(lobby.heading(say)), None, f"{table.id}:{table.fingerprint[:8]}", notify=False
            )
            await self._ledger.amend(table.id, _fingerprint_is_shown)
            return
        moment, shown_on = post.moments[0], None
        with_beats = is_fresh and self._beats.has_time(priority) and len(post.moments) <= MOST_WITH_BEATS
        try:
            if with_beats or moment.reveal.is_find:
                shown_on = await self._perform(channel, say, moment, priority, with_beats=with_beats)
        except DeliveryError as error:
            # No board waits for a picture that Discord refuses, or for a message that is gone.
            if error.fault is Fault.NO_CHANNEL or (error.fault is Fault.PASSING and moment.reveal.is_news):
                raise
        await self._ledger.amend(
            table.id, lambda state, _: state.post.confirm_moment(moment.reveal, shown_on)
        )

    async def _perform(
        self, channel: Channel, say: TableText, moment: Moment, priority: Priority, *, with_beats: bool
    ) -> int | None:
        """Returns the id of the message that shows it."""
        game_id, reveal, message_id = say.table.id, moment.reveal, moment.message_id

        async def show(message: Message, picture: Attachment | None) -> None:
            nonlocal message_id
            if message_id:
                return await channel.edit(message_id, message, picture)
            nonce = f"{game_id}:{reveal.turn}:{type(reveal.outcome).__name__}"
            message_id = posted = await channel.send(message, picture, nonce[-25:], notify=False)
            await self._ledger.amend(game_id, lambda state, _: state.post.place_moment(moment, posted))

        await self._beats.perform(say, reveal, show, priority, with_beats=with_beats)
        return message_id


def _fingerprint_is_shown(state: DeliveryState, table: TableView) -> None:
    state.post.owes_fingerprint = False
