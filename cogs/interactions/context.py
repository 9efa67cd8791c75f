"""One interaction, from its acknowledgement to its last reply."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import discord

from cogs.delivery.access import missing_permissions
from cogs.delivery.errors import DeliveryError, delivering
from cogs.interactions.services import Services
from cogs.interactions.translation import with_default_names
from cogs.messages.message import Message
from cogs.messages.text import listed
from engine.services.outbox import Fault
from engine.store.database import StoreError
from engine.table.actor import Actor
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError
from locales import DEFAULT_LANGUAGE, language_of, text

log = logging.getLogger(__name__)

_TIME_TO_ACKNOWLEDGE = 4.0
"""Discord allows 3 s, so there is no use in waiting much longer."""


def actor_of(interaction: discord.Interaction, sent_at: float | None = None) -> Actor:
    return Actor(
        user_id=interaction.user.id,
        name=interaction.user.display_name,
        channel_id=interaction.channel_id or 0,
        guild_id=interaction.guild_id,
        language=language_of(interaction.locale.value),
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        sent_at=sent_at,
    )


class Context:
    def __init__(self, interaction: discord.Interaction, services: Services, actor: Actor) -> None:
        self.interaction = interaction
        self.services = services
        self.tables = services.tables
        self.actor = actor
        self.table: Table | None = None
        """The game concerned, once it is known."""
        self.made_a_move = False
        self._is_command = interaction.message is None
        # The response to a command is ours to fill, and so is a private message whose button was pressed.
        self._has_placeholder = interaction.message is None or interaction.message.flags.ephemeral
        self._has_expired = False

    @property
    def language(self) -> str:
        """The player's own if we have it, or else the game's or the server's."""
        server = self.interaction.guild_locale
        fallback = self.table.language if self.table else server and language_of(server.value)
        return self.actor.language or fallback or DEFAULT_LANGUAGE

    @property
    def click(self) -> discord.Interaction | None:
        """The interaction, if it can edit a message that everyone sees."""
        message = self.interaction.message
        return self.interaction if message and not message.flags.ephemeral and not self._has_expired else None

    @property
    def can_reply(self) -> bool:
        return not self._has_expired

    def text(self, key: str, /, **values: str | int) -> str:
        return text(self.language, key, **values)

    async def acknowledge(self, *, public: bool = False) -> None:
        """If this fails the request is carried out all the same, by ordinary messages."""
        try:
            async with delivering(_TIME_TO_ACKNOWLEDGE):
                await self.interaction.response.defer(ephemeral=not public, thinking=self._is_command)
        except DeliveryError as error:
            log.warning(
                "An interaction in channel %d was not acknowledged (%s)", self.actor.channel_id, error
            )
            self._has_expired = error.fault is not Fault.PASSING

    async def reply(self, message: Message | str, files: Sequence[discord.File] = ()) -> None:
        """Privately, unless the call was acknowledged in public."""
        if self._has_expired:
            return
        message = Message(message) if isinstance(message, str) else message
        content = message.content
        if self.actor.language is None:
            content = with_default_names(content, self.language, self.interaction.client.tree)  # type: ignore[attr-defined]
        has_placeholder, self._has_placeholder = self._has_placeholder, False
        try:
            async with delivering():
                if has_placeholder:
                    await self.interaction.edit_original_response(
                        content=content, view=message.view(), attachments=files
                    )
                else:
                    await self.interaction.followup.send(
                        content, view=message.view(), files=files, ephemeral=True
                    )
        except DeliveryError as error:
            log.warning("A reply in channel %d was not delivered (%s)", self.actor.channel_id, error)

    async def finish(self) -> None:
        """Where the board was the whole answer, "thinking…" goes away."""
        if self._has_placeholder and not self._has_expired:
            with suppress(DeliveryError):
                async with delivering():
                    await self.interaction.delete_original_response()

    def require_permissions(self) -> None:
        """Refuse a change that the bot could not show."""
        if self.interaction.guild_id is None:
            return
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        if missing := missing_permissions(self.interaction.app_permissions, in_thread=in_thread):
            names = [f"**{self.text(f'permission-{name}')}**" for name in missing]
            raise RefusalError(
                Reason.MISSING_PERMISSIONS, names=listed(self.language, names), count=len(names)
            )

    async def show(self, table: Table) -> None:
        """Bring the channel up to date after a change, which is already saved whatever happens here."""
        self.table = table
        if await self.publish(table.id):
            await self.reply(self.text("reply-not-shown"))

    async def publish(self, game_id: int) -> Fault | None:
        try:
            return await self.services.publisher.publish(game_id, self.click)
        except StoreError as error:
            log.warning("Game %d: its board must wait for the database (%s)", game_id, error)
            return Fault.PASSING
