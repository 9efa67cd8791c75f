"""Answering one interaction within Discord's rules for it."""

import logging
from collections.abc import Awaitable
from contextlib import suppress

import discord

from cogs.delivery import workarounds
from cogs.delivery.channel import send_with_file
from cogs.delivery.errors import ALREADY_ACKNOWLEDGED, DeliveryError, delivering
from cogs.delivery.renderer import Picture
from cogs.messages.message import Form, Message
from engine.table.board_sync import Fault
from engine.timings import Timings
from locales import DEFAULT_LANGUAGE

log = logging.getLogger(__name__)

_TIME_TO_ACKNOWLEDGE = 4.0
"""Discord allows 3 s, so there is no use in waiting much longer."""


class Responder:
    """Acknowledges an interaction and sends its replies. A failure is logged, never raised."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        # A command's "thinking…" is ours to fill, and so is a private message whose button was pressed.
        self._has_placeholder = interaction.message is None or interaction.message.flags.ephemeral
        self.has_expired = False

    async def acknowledge(self, *, public: bool = False) -> bool:
        """Tell Discord that an answer is coming. Returns False only if another process has done so first.

        After any other failure, the request is still ours to carry out.
        """
        interaction = self._interaction
        try:
            with workarounds.hidden_retries() as earlier_tries:
                async with delivering(_TIME_TO_ACKNOWLEDGE):
                    await interaction.response.defer(
                        ephemeral=not public, thinking=interaction.message is None
                    )
        except DeliveryError as error:
            if error.code == ALREADY_ACKNOWLEDGED:
                return bool(earlier_tries)
            log.warning(
                "An interaction in channel %s was not acknowledged (%s)", interaction.channel_id, error
            )
            self.has_expired = error.fault is not Fault.PASSING
        return True

    async def open_form(self, form: Form) -> None:
        """Answer with a form, instead of acknowledging."""
        self.has_expired = True  # Nothing can follow a form.
        try:
            async with delivering(_TIME_TO_ACKNOWLEDGE):
                await self._interaction.response.send_modal(form.modal())
        except DeliveryError as error:
            log.warning("A form in channel %s was not opened (%s)", self._interaction.channel_id, error)

    async def replace(self, message: Message) -> None:
        """Edit the message whose button was pressed, even one that everyone sees."""
        self._has_placeholder = True
        await self.reply(message)

    async def reply(
        self, message: Message, attachment: Picture | None = None, language: str = DEFAULT_LANGUAGE
    ) -> None:
        """Send a reply, which is private unless the interaction was acknowledged in public."""
        if self.has_expired:
            return
        interaction = self._interaction
        has_placeholder, self._has_placeholder = self._has_placeholder, False

        def request(message: Message, files: list[discord.File]) -> Awaitable[object]:
            if has_placeholder:
                return interaction.edit_original_response(
                    content=message.content, view=message.view(), attachments=files
                )
            return interaction.followup.send(
                message.content, view=message.view(), files=files, ephemeral=True
            )

        try:
            await send_with_file(request, message, attachment, language, Timings.request)
        except DeliveryError as error:
            log.warning("A reply in channel %s was not delivered (%s)", interaction.channel_id, error)

    async def finish(self) -> None:
        """Remove "thinking…", or the private question that was answered, if no reply has replaced it."""
        if self._has_placeholder and not self.has_expired:
            with suppress(DeliveryError):
                async with delivering():
                    await self._interaction.delete_original_response()
