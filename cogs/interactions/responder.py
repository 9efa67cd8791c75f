"""Answering one interaction within Discord's rules for it."""

import logging
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from cogs.transport import workarounds
from cogs.transport.channel import Request, send_with_file
from cogs.transport.errors import ALREADY_ACKNOWLEDGED, DeliveryError, Fault, delivering
from cogs.transport.message import Attachment, Form, Message, with_footnote, wrapped
from engine.timings import Timings
from locales import text

log = logging.getLogger(__name__)

_TIME_TO_ACKNOWLEDGE = 4.0
"""Discord allows 3 s, so there is no use in waiting much longer."""


class Responder:
    """Acknowledges an interaction and sends its replies. A failure is logged, never raised."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        # A command's "thinking…" is ours to fill, and so is a private message whose button was pressed.
        self._has_placeholder = interaction.message is None or interaction.message.flags.ephemeral
        self._edit = Request[Any](interaction.edit_original_response, "attachments")
        self._follow_up = Request[Any](partial(interaction.followup.send, ephemeral=True), "files")
        self._is_interjected = False
        self.has_expired = False

    async def acknowledge(self, *, public: bool = False) -> bool:
        """Tell Discord that an answer is coming. Returns False only if another process has done so first.

        After any other failure, the request is still ours to carry out.
        """
        interaction, is_command = self._interaction, self._interaction.message is None
        try:
            with workarounds.hidden_retries() as earlier_tries:
                async with delivering(_TIME_TO_ACKNOWLEDGE):
                    await interaction.response.defer(ephemeral=not public, thinking=is_command)
        except DeliveryError as error:
            if error.code == ALREADY_ACKNOWLEDGED:
                return bool(earlier_tries)
            log.warning("A request in channel %s was not acknowledged (%s)", interaction.channel_id, error)
            self.has_expired = error.fault is not Fault.PASSING
        return True

    async def open_form(self, form: Form, language: str) -> None:
        """Answer with a form, instead of acknowledging. If Discord refuses it, say so."""
        self.has_expired = True  # Nothing can follow a form.
        response = self._interaction.response
        try:
            async with delivering(_TIME_TO_ACKNOWLEDGE):
                await response.send_modal(form.modal())
        except DeliveryError as error:
            log.warning("A form in channel %s was not opened (%s)", self._interaction.channel_id, error)
            if not error.ends_interaction:
                with suppress(DeliveryError):
                    async with delivering(_TIME_TO_ACKNOWLEDGE):
                        await response.send_message(text(language, "form-not-opened"), ephemeral=True)

    async def interject(self, words: str, language: str) -> bool:
        """Have the private message say only this, with its picture, until the reply. Says if it does."""

        self._is_interjected = True
        return await self._deliver(self._edit._replace(files_as=None), Message(words), None, language)

    async def reply(self, message: Message, attachment: Attachment | None, language: str) -> None:
        """Send a reply, which is private unless the interaction was acknowledged in public.

        If it doesn't get through, its bare text is tried, and then a line that says that it is lost.
        """
        ways = [self._edit, self._follow_up] if self._has_placeholder else [self._follow_up]
        self._has_placeholder = False
        versions = [(message, attachment)]
        if wrapped(message.rows) or attachment:
            versions.append((with_footnote(Message(message.content), text(language, "reply-bare")), None))
        versions.append((Message(text(language, "reply-lost")), None))
        for version, file in versions:
            for way in ways:
                if await self._deliver(way, version, file, language):
                    # Words that were meant for a beat must not outlast it beside the reply.
                    self._has_placeholder = self._is_interjected and way is self._follow_up
                    return

    async def finish(self) -> None:
        """Remove "thinking…", or the private question that was answered, if no reply has replaced it."""
        if self._has_placeholder and not self.has_expired:
            with suppress(DeliveryError):
                async with delivering():
                    await self._interaction.delete_original_response()

    async def _deliver(
        self, way: Request[Any], message: Message, file: Attachment | None, language: str
    ) -> bool:
        """Make one try, and say whether it got through."""
        if self.has_expired:
            return False
        try:
            await send_with_file(way, message, file, language, Timings.request)
        except DeliveryError as error:
            log.warning("A reply in channel %s was not delivered (%s)", self._interaction.channel_id, error)
            self.has_expired = error.ends_interaction
            return False
        return True
