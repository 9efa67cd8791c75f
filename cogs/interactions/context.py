"""What a handler is given, and what it gives back."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

import discord

from cogs.delivery.renderer import Picture
from cogs.interactions.services import Services
from cogs.messages import custom_ids as ids
from cogs.messages.custom_ids import CustomId
from cogs.messages.message import Message
from cogs.messages.text import TableText
from engine.services.accounts import Accounts
from engine.services.history import History
from engine.services.tables import Tables
from engine.table.actor import Actor
from engine.table.model import Table
from engine.timings import Seconds
from locales import DEFAULT_LANGUAGE, language_of, text


class Origin(Enum):
    """Where a request was made."""

    COMMAND = auto()
    PRIVATE_REPLY = auto()
    """A button on a message that only its reader sees."""
    MESSAGE = auto()
    """A button on an ordinary message: a board, or a DM."""


@dataclass(frozen=True)
class Context:
    """One command or button press: who made it and where, and the services to carry it out with."""

    interaction: discord.Interaction
    services: Services
    actor: Actor
    button: CustomId | None = None

    @classmethod
    def of(cls, interaction: discord.Interaction, services: Services, sent_at: Seconds | None = None) -> Self:
        """Read an interaction. `sent_at` is when it was sent, by our clock."""
        button = ids.parse(interaction.custom_id) if interaction.custom_id else None
        actor = Actor(
            user_id=interaction.user.id,
            name=interaction.user.display_name,
            channel_id=interaction.channel_id or 0,
            guild_id=interaction.guild_id,
            language=language_of(interaction.locale.value),
            manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
            request_id=interaction.id,
            message_id=interaction.message.id if interaction.message else None,
            game_id=button.game if isinstance(button, ids.AtTable) else None,
            step=button.step if isinstance(button, ids.AtStep) else None,
            sent_at=None if interaction.message else sent_at,
        )
        return cls(interaction, services, actor, button)

    @property
    def tables(self) -> Tables:
        """The service for all that is done at a table."""
        return self.services.engine.tables

    @property
    def accounts(self) -> Accounts:
        """The service for a person's own settings and games."""
        return self.services.engine.accounts

    @property
    def history(self) -> History:
        """The service for logs, records and statistics."""
        return self.services.engine.history

    @property
    def origin(self) -> Origin:
        """Where the request was made."""
        if (message := self.interaction.message) is None:
            return Origin.COMMAND
        return Origin.PRIVATE_REPLY if message.flags.ephemeral else Origin.MESSAGE

    def is_on_board(self, table: Table) -> bool:
        """Whether a button was pressed on a message in the table's own channel."""
        return self.origin is Origin.MESSAGE and self.actor.channel_id == table.channel_id

    def language(self, table: Table | None = None) -> str:
        """The language to reply in: the person's own if we have it, or else the game's or the server's."""
        server = self.interaction.guild_locale
        fallback = table.language if table else server and language_of(server.value)
        return self.actor.language or fallback or DEFAULT_LANGUAGE

    def text(self, key: str, /, **values: str | int) -> str:
        """A message from the catalogues, in the language to reply in."""
        return text(self.language(), key, **values)

    def say(self, table: Table) -> TableText:
        """The words for a table, in the language to reply in."""
        return TableText(table, self.language(table))


@dataclass(frozen=True)
class Response:
    """What a handler leaves for the dispatcher to do."""

    reply: Message | str | None = None
    """Only its reader sees it. With none, the board is the whole answer."""
    attachment: Picture | None = None
    changed: Table | None = None
    """A table that was saved, and whose board is to be published before the reply."""
    made_a_move: bool = False
    """A move resets its player's cool-down."""
