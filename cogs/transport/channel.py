"""The few requests that are made about messages. Each raises `DeliveryError`."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Generic, Literal, NamedTuple, TypeVar

import discord

from cogs.transport.errors import MISSING_PERMISSIONS, DeliveryError, delivering
from cogs.transport.message import Attachment, Message, with_footnote
from engine.timings import Seconds
from locales import text

T = TypeVar("T")

log = logging.getLogger(__name__)

_BYTES_PER_TIMEOUT = 2**20
"""A larger file gets that much longer to arrive."""


class Request(NamedTuple, Generic[T]):
    """One of discord.py's ways to send or edit a message, and its keyword for files. With None they stay."""

    call: Callable[..., Awaitable[T]]
    files_as: Literal["files", "attachments"] | None

    def __call__(self, message: Message, files: list[discord.File]) -> Awaitable[T]:
        attached = {self.files_as: files} if self.files_as else {}
        return self.call(content=message.content, view=message.view(), **attached)


@dataclass(frozen=True)
class Channel:
    """A channel, a thread or a DM to write in.

    `click` is an acknowledged button press. Its token edits its message outside the global rate limit.
    """

    client: discord.Client
    id: int
    language: str
    timeout: Seconds
    click: discord.Interaction | None = None

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(self.id)  # An archived thread is not in the cache.

    async def send(
        self, message: Message, picture: Attachment | None, nonce: str | None, *, notify: bool
    ) -> discord.Message:
        """Post a new message. Unless it is to `notify`, it is silent and pings nobody."""

        pinged = _only(message.mentions if notify else ())
        send = partial(self._channel.send, nonce=nonce, allowed_mentions=pinged, silent=not notify)
        return await send_with_file(Request(send, "files"), message, picture, self.language, self.timeout)

    async def edit(
        self, message_id: int, message: Message, picture: Attachment | None, *, keeps_picture: bool
    ) -> None:
        """Replace a message's text, buttons and picture: by the click's token if it can, or else by id."""

        async def edit_by(edit: Callable[..., Awaitable[object]]) -> None:
            edit = partial(edit, allowed_mentions=_only(message.mentions))
            request = Request(edit, None if keeps_picture else "attachments")
            await send_with_file(request, message, picture, self.language, self.timeout)

        if self.click and self.click.message and self.click.message.id == message_id:
            try:
                return await edit_by(self.click.edit_original_response)
            except DeliveryError as error:
                log.debug("A click's token could not edit its message (%s)", error)
        return await edit_by(self._channel.get_partial_message(message_id).edit)

    async def delete(self, message_id: int) -> None:
        """Delete one of the bot's messages."""
        async with delivering(self.timeout):
            await self._channel.get_partial_message(message_id).delete()

    async def own_messages(self) -> list[discord.Message]:
        """List the bot's own among the last hundred messages, the oldest first.

        Without Read Message History it finds none.
        """
        try:
            async with delivering(self.timeout):
                found = [it async for it in self._channel.history(limit=100)]
        except DeliveryError as error:
            if error.code != MISSING_PERMISSIONS:
                raise
            return []
        return [it for it in reversed(found) if it.author == self.client.user]


async def send_with_file(
    request: Request[T], message: Message, picture: Attachment | None, language: str, timeout: Seconds
) -> T:
    """Make a request with `picture` attached. If Discord refuses the file, make it without and say why."""
    if picture:
        try:
            # discord.py leaves the buffer in a reference cycle, so unclosed ones pile up between collections.
            with (
                BytesIO(picture.data) as buffer,
                closing(discord.File(buffer, picture.filename, description=picture.alt_text)) as file,
            ):
                async with delivering(timeout * max(1, len(picture.data) / _BYTES_PER_TIMEOUT)):
                    return await request(message, [file])
        except DeliveryError as error:
            if not error.refuses_file:
                raise
            log.warning("Discord refused %s, so its message goes without it (%s)", picture.filename, error)
        message = with_footnote(message, text(language, "file-refused"))
    async with delivering(timeout):
        return await request(message, [])


def button_ids(message: discord.Message) -> list[str]:
    """List the `custom_id` of each button and menu on a message."""
    items = [item for row in message.components for item in getattr(row, "children", ())]
    return [item.custom_id for item in items if item.custom_id]


def _only(user_ids: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
