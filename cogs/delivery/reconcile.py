"""The reconciler: it makes a slot's message show the slot's screen, by sending, editing or deleting it.

It looks at what should be there and at what is known to be there, never at how that came about. So a retry, a
restart, a double tap and an undo are all the same case, and running it again is harmless.
"""

import asyncio
import secrets
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from cogs.delivery import access, slots
from cogs.delivery.jobs import Job
from cogs.delivery.sender import Sender
from cogs.delivery.slots import Card, Dm, Scene, Slot, TurnDm
from cogs.screens import board, reveal
from cogs.screens import custom_ids as ids
from cogs.screens.screen import Screen
from cogs.screens.text import TableText
from cogs.transport.channel import Channel, button_ids
from cogs.transport.errors import DeliveryError, Fault, delivering
from cogs.transport.message import Message
from cogs.transport.uploads import Permit, Priority
from engine.rules.reveals import Reveal
from engine.services.tables import Unasked
from engine.table.change import JobRow, MessageRow, Owner
from engine.table.view import TableView

_PLACEHOLDER = Screen(Message("…"))
"""Sent to learn the id of a message in doubt that is no longer wanted."""


class Tap(NamedTuple):
    """A press on one of a game's messages. Its token edits that message outside the global rate limit."""

    click: discord.Interaction
    reveal: Reveal | None = None
    """What the press has led to, which gets a beat of suspense."""
    was_refused: bool = False


class Round:
    """One look at a game's channel, or at one person's DMs, and the requests that it calls for.

    There is one round at a time for each. What it learns is saved in one go, by `save`.
    """

    scene: Scene
    jobs: list[JobRow]

    def __init__(
        self, sender: Sender, game_id: int, reader: int | None, tap: Tap | None, permit: Permit
    ) -> None:
        self.sender, self.tap, self.permit = sender, tap, permit
        self._engine, self._owner, self._reader = sender.engine, Owner("game", game_id), reader
        self._touched: dict[int, MessageRow] = {}
        self._finished: dict[int, MessageRow] = {}

    @property
    def table(self) -> TableView:
        """The game, as it was when it was last loaded."""
        return self.scene.table

    @property
    def is_asked(self) -> bool:
        """Whether somebody is waiting for this round, rather than the outbox's loop."""
        return self.permit.priority in (Priority.MOVE, Priority.LOOK)

    @property
    def slots(self) -> list[Slot]:
        """The slots that this round is about and is not done with, the oldest first."""
        left = (it for it in self.scene.slots if it.row.id not in self._finished)
        return [it for it in left if (it.row.user_id if isinstance(it, Dm) else None) == self._reader]

    @property
    def tapped(self) -> Slot | None:
        """The slot whose message was pressed, if it is known."""
        message = self.tap.click.message if self.tap else None
        return next((it for it in self.scene.slots if message and it.row.message_id == message.id), None)

    def owed(self, job: Job) -> JobRow | None:
        """The row of a job, if the game is owed it."""
        return next((it for it in self.jobs if (it.kind, it.key) == (job.kind, job.key)), None)

    async def load(self) -> None:
        """Read the game, its slots and its jobs."""
        table, rows, self.jobs, log = await self._engine.tables.look(self._owner.id, self._reader)
        self.scene = Scene(table, log, known := slots.read(rows), access.venue(self.sender.client, table))
        self._finished = {it.id: it for it in rows if not any(it is slot.row for slot in known)}
        turn_dms = slots.of_kind(TurnDm, self.slots)
        if self._reader and any(it.is_sent and not it.is_live(self.scene) for it in turn_dms):
            others = [it for it in await self._engine.accounts.games_of(self._reader) if it.id != table.id]
            has_next = any(it.waits_for(self._reader) and not it.is_solo for it in others)
            self.scene = self.scene._replace(has_next_game=has_next)

    async def save(self, **jobs: list[JobRow]) -> None:
        """Save what has been learnt of the messages, together with what `Outbox.note` takes about jobs."""
        touched, finished = list(self._touched.values()), list(self._finished.values())
        await self._engine.outbox.note(self._owner, messages=touched, finished=finished, **jobs)
        self._touched = {}

    async def tell_table(self, request: Unasked[None]) -> None:
        """Make a request of the table, and go on from what the plan makes of it."""
        await self.save()
        await self._engine.tables.change_unasked(self._owner.id, request)
        await self.load()

    def finish(self, slot: Slot) -> None:
        """Forget a slot."""
        self._finished[slot.row.id] = slot.row

    def touch(self, slot: Slot) -> MessageRow:
        """A slot's row, to be changed and later saved."""
        return self._touched.setdefault(slot.row.id, slot.row)

    async def show(self, slot: Slot) -> None:
        """Reconcile one slot. Raises `DeliveryError`."""
        if not slot.is_sent and slot.row.in_doubt:
            await self.search(slot)
        screen = None if not slot.is_sent and slot.is_moot(self.scene) else await self._screen(slot)
        if screen is None or slot.row.shown != screen.digest:
            if not slot.is_sent and (screen or slot.row.in_doubt):
                await self._send(slot, screen or _PLACEHOLDER)
            if slot.row.message_id and screen is None:
                await (await self._channel(slot)).delete(slot.row.message_id)
            elif slot.is_sent and screen and slot.row.shown != screen.digest:
                await self._edit(slot, screen)
        if screen is None or screen.is_final:
            self.finish(slot)

    async def search(self, slot: Slot) -> None:
        """Look in the channel for a message that is in doubt, since Discord soon forgets a nonce."""
        channel, screen = await self._channel(slot), await self._screen(slot)
        known = {it.row.message_id: it.row.id for it in self.scene.slots if it.row.channel_id == channel.id}
        earliest = max((it or 0 for it, row_id in known.items() if row_id < slot.row.id), default=0)
        texts = {it.message.content for it in (screen, _PLACEHOLDER) if it}
        for message in await channel.own_messages():
            is_marked = any(slot.recognises(it, self.scene) for it in self._buttons_of(message))
            # Buttons are proof enough: after a crash, an older slot may have been sent again below this one.
            is_alike = is_marked or (message.content in texts and message.id > earliest)
            if is_alike and message.id > self.table.opened_by and message.id not in known:
                return self._confirm(slot, channel, message.id)
        return None

    async def build_suspense(self) -> None:
        """Have the tapped message say for a beat that a marker is being turned, while pictures are drawn."""
        slot = self.tapped
        words = reveal.suspense(self._say, self.tap.reveal) if self.tap and self.tap.reveal else None
        if not (words and slot and slot.row.message_id):
            return
        self.sender.uploads.release(self.permit)  # A pause must not keep the line from other games.
        self.touch(slot).shown = ""
        for it in self.slots:
            if (screen := await self._screen(it)) and screen.picture:
                self.sender.renderer.start_drawing(screen.picture)
        with suppress(DeliveryError):  # The move is saved, so a beat that is lost costs nothing.
            channel = await self._channel(slot)
            await channel.edit(slot.row.message_id, Message(words), None, keeps_picture=True)
            await asyncio.sleep(self.sender.timings.beat)

    async def mend_tapped(self) -> bool:
        """Put right a message that a press shows to be wrong. Says whether it was one that no slot has.

        That follows a restored backup, or a request that timed out and reached Discord after all.
        """
        if self.tap is None or self.tap.click.message is None:
            return False
        slot, click, pressed = self.tapped, self.tap.click, self.tap.click.message
        if slot and not (self.tap.was_refused and slot in self.slots):
            return False
        screen = await self._screen(slot) if slot else None

        def is_wrong(message: discord.Message) -> bool:
            if screen is None:
                live_only = ids.Act | ids.Go | ids.Start | ids.Consent
                return any(isinstance(it, live_only) for it in self._buttons_of(message))
            return button_ids(message) != screen.message.custom_ids

        with suppress(DeliveryError):
            async with delivering(self.sender.timings.request):
                # Most often it was a double tap, and the message has been edited since.
                if not is_wrong(pressed) or not is_wrong(await click.original_response()):
                    return False
            if slot is None or screen is None:
                await retire(click)
                return True
            self.touch(slot).picture = ""
            await self._edit(slot, screen)
        return False

    async def _screen(self, slot: Slot) -> Screen | None:
        # A turn's DM has a menu of journeys, which take a while to work out.
        return await asyncio.to_thread(slot.screen, self.scene) if self._reader else slot.screen(self.scene)

    async def _channel(self, slot: Slot) -> Channel:
        usual = (isinstance(slot, Card) and self.table.parent_id) or self.table.channel_id
        known = slot.row.channel_id or (self._reader and await self.sender.open_dm(self._reader))
        return self.sender.channel(known or usual, self._say.language, self.tap.click if self.tap else None)

    @property
    def _say(self) -> TableText:
        return TableText.for_viewer(self.table) if self._reader else TableText(self.table)

    @property
    def _priority(self) -> Priority:
        """That of any upload after the first. It holds up the game's next round, so it is urgent."""
        return Priority.DM if self._reader and not self.tap else Priority.MOVE

    async def _send(self, slot: Slot, screen: Screen) -> None:
        channel, row = await self._channel(slot), self.touch(slot)
        was_in_doubt, row.in_doubt = row.in_doubt, True
        # After a crash, a channel that is owed its board is doubted whole. A person's message must say so.
        if row.user_id and not await self._engine.outbox.note_ahead(row):
            return
        send = partial(channel.send, nonce=row.nonce, notify=screen.notifies)
        try:
            sent = await self.sender.upload(screen, self._say.language, send, self._priority, self.permit)
        except DeliveryError as error:
            # A refusal proves that this try posted nothing, but says nothing of an earlier one.
            row.in_doubt = error.fault is Fault.PASSING or (was_in_doubt and error.fault is Fault.REFUSED)
            if error.fault is Fault.NO_MESSAGE:  # The nonce's message has been deleted.
                row.nonce = secrets.token_hex(12)
            raise
        self._confirm(slot, channel, sent.id)
        # A repeat gets the first try's message back, whatever that shows.
        wanted = screen.message
        if not was_in_doubt or (sent.content == wanted.content and button_ids(sent) == wanted.custom_ids):
            row.shown, row.picture = "" if screen.joins else screen.digest, screen.picture_digest

    async def _edit(self, slot: Slot, screen: Screen) -> None:
        channel, row = await self._channel(slot), self.touch(slot)
        assert row.message_id
        keeps_picture = row.picture == screen.picture_digest != ""
        row.shown, row.picture = "", row.picture if keeps_picture else ""  # Until Discord has answered.
        edit = partial(channel.edit, row.message_id, keeps_picture=keeps_picture)
        to_upload = Screen(screen.edited, None if keeps_picture else screen.picture)
        await self.sender.upload(to_upload, self._say.language, edit, self._priority, self.permit)
        row.shown, row.picture = screen.digest, screen.picture_digest

    def _confirm(self, slot: Slot, channel: Channel, message_id: int) -> None:
        for other in (it for it in self.slots if it.row.message_id == message_id):
            self.finish(other)  # Its search took this message for its own, but the nonce knows better.
        row = self.touch(slot)
        row.channel_id, row.message_id, row.in_doubt = channel.id, message_id, False

    def _buttons_of(self, message: discord.Message) -> list[ids.AtTable]:
        """Those of a message's buttons and menus that are about this game."""
        pressable = map(ids.parse, button_ids(message))
        return [it for it in pressable if isinstance(it, ids.AtTable) and it.game == self.table.id]


async def retire(click: discord.Interaction) -> None:
    """Shrink a pressed message that no slot has to its story. If that fails, the next press tries again."""
    with suppress(DeliveryError):
        async with delivering():
            if click.message and click.custom_id in button_ids(click.message):
                content = board.story_in(click.message.content)
                await click.edit_original_response(content=content, view=None, attachments=[])
