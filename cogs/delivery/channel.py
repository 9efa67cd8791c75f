"""The few requests that are made about a game's messages. Each raises `DeliveryError`."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.delivery.errors import DeliveryError, delivering
from cogs.delivery.renderer import Picture, attached
from cogs.messages.message import Message
from engine.table.model import Table
from engine.timings import Seconds


class Channel:
    """`click` is an acknowledged button press. Its token edits its message outside the global rate limit."""

    def __init__(
        self, client: discord.Client, table: Table, timeout: Seconds, click: discord.Interaction | None = None
    ) -> None:
        self._client = client
        # By id, since an archived thread is not in the cache.
        self._channel = client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
        self._timeout = timeout
        self._click = click

    async def send(
        self, message: Message, picture: Picture | None, nonce: str | None, ping: int | None
    ) -> int:
        with attached(picture) as files:
            async with delivering(self._timeout):
                sent = await self._channel.send(
                    message.content,
                    view=message.view(),
                    files=files,
                    nonce=nonce,  # type: ignore[arg-type]
                    allowed_mentions=_only(ping),
                    silent=ping is None,
                )
        return sent.id

    async def edit(
        self, message_id: int, message: Message, picture: Picture | None, mention: int | None
    ) -> None:
        async def edit_by(request: Callable[..., Awaitable[object]]) -> None:
            with attached(picture) as files:
                async with delivering(self._timeout):
                    await request(
                        content=message.content,
                        view=message.view(),
                        attachments=files,
                        allowed_mentions=_only(mention),
                    )

        if self._click and self._click.message and self._click.message.id == message_id:
            with suppress(DeliveryError):
                return await edit_by(self._click.edit_original_response)
        return await edit_by(self._channel.get_partial_message(message_id).edit)

    async def delete(self, message_id: int) -> None:
        async with delivering(self._timeout):
            await self._channel.get_partial_message(message_id).delete()

    async def own_buttons(self, limit: int) -> dict[int, list[str]]:
        """The button ids on the bot's messages among the latest, by message. Needs Read Message History."""
        async with delivering(self._timeout):
            return {
                message.id: [
                    str(getattr(button, "custom_id", ""))
                    for row in message.components
                    for button in getattr(row, "children", ())
                ]
                async for message in self._channel.history(limit=limit)
                if message.author == self._client.user
            }


def _only(user_id: int | None) -> discord.AllowedMentions:
    users = [discord.Object(user_id)] if user_id else []
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
