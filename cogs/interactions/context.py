"""What a handler is given, and what it gives back."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, ParamSpec, Self, TypeVar

import discord
import msgspec
from discord import app_commands
from discord.ext import commands

from cogs.delivery import access
from cogs.delivery.publisher import Publisher
from cogs.delivery.sender import Sender
from cogs.screens import custom_ids as ids
from cogs.screens.custom_ids import CustomId
from cogs.screens.screen import Screen
from cogs.screens.text import TableText
from cogs.transport.message import Attachment, Form, Message
from cogs.transport.tasks import BackgroundTasks
from engine.services import Engine
from engine.services.tables import Changed, Request
from engine.table import seats
from engine.table.account import Account
from engine.table.actor import Actor
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError
from engine.table.server import Server
from engine.table.view import TableView
from engine.timings import Seconds
from locales import DEFAULT_LANGUAGE, language_of, text

T = TypeVar("T")
P = ParamSpec("P")
Check = Callable[[Table, Actor], object]


class Services(NamedTuple):
    """What a request is carried out with."""

    engine: Engine
    sender: Sender
    publisher: Publisher
    tasks: BackgroundTasks


@dataclass(frozen=True)
class Context:
    """One command or button press: who made it and where, and the services to carry it out with."""

    interaction: discord.Interaction
    services: Services
    actor: Actor
    button: CustomId | None = None
    account: Account = field(default_factory=Account)
    """The person's settings, once `with_account` has read them."""

    @classmethod
    def of(cls, interaction: discord.Interaction, services: Services, sent_at: Seconds | None = None) -> Self:
        """Read an interaction. `sent_at` is when it was sent, by our clock."""
        button = ids.parse(interaction.custom_id) if interaction.custom_id else None
        granted, message = interaction.permissions, interaction.message
        actor = Actor(
            user_id=interaction.user.id,
            name=interaction.user.display_name,
            channel_id=interaction.channel_id or 0,
            guild_id=interaction.guild_id,
            language=language_of(interaction.locale.value),
            manages_server=bool(interaction.guild_id) and (granted.manage_guild or granted.administrator),
            request_id=interaction.id,
            message_id=message.id if message else None,
            is_private=bool(message and message.flags.ephemeral),
            game_id=button.game if isinstance(button, ids.AtTable) else None,
            seat=button.seat if isinstance(button, ids.AtSeat) else None,
            step=button.step if isinstance(button, ids.AtStep) else None,
            sent_at=None if message else sent_at,
        )
        return cls(interaction, services, actor, button)

    async def with_account(self) -> Self:
        """Read the person's settings. A language that they have chosen wins over that of their Discord."""
        account = await self.engine.users.get(self.actor.user_id)
        return replace(self.with_actor(language=account.language or self.actor.language), account=account)

    async def find(self, *requirements: Callable[[Table], object], who: Check | None = None) -> TableView:
        """The game that is meant. Each requirement may refuse it, and then `who` the actor."""
        of_actor = [lambda table: who(table, self.actor)] if who else []
        return await self.engine.tables.find(self.actor, *requirements, *of_actor)

    async def games(self) -> list[TableView]:
        """The person's unfinished games."""
        return await self.engine.accounts.games_of(self.actor.user_id)

    async def server(self) -> Server:
        """The settings of the server that the request was made in."""
        return await self.engine.servers.get(self.actor.guild_id)

    async def change(self, request: Request[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Changed[T]:
        """Make one of `engine.table`'s requests of the game that is meant, and save all that follows."""
        return await self.engine.tables.change(self.actor, lambda *given: request(*given, *args, **kwargs))

    @contextmanager
    def confirming(self, question: Callable[[TableText, int], Message]) -> Iterator[None]:
        """Ask the person a question, if the block's request is refused for want of their yes."""
        try:
            yield
        except RefusalError as refusal:
            if refusal.reason is not Reason.UNCONFIRMED or (table := refusal.table) is None:
                raise
            raise QuestionError(question(self.say(table), self.actor.user_id), table) from None

    async def replace_lost_host(self, table: TableView) -> TableView | None:
        """Pass a table on if its host has left the server, of which no event tells. Returns it if so.

        A player who asks becomes the host.
        """
        user_id, host_id = self.actor.user_id, table.host_id
        if not host_id or host_id == user_id or table.ending:
            return None
        if not await access.has_left(self.interaction.client, table, host_id):
            return None
        heir = user_id if user_id in table.attendance else None
        await self.engine.tables.change_unasked(table.id, partial(seats.depart, user_id=host_id, heir=heir))
        return await self.engine.tables.view(table.id, user_id)

    def with_actor(self, **values: object) -> Self:
        """The same request, with some of the actor's fields set otherwise."""
        return replace(self, actor=msgspec.structs.replace(self.actor, **values))

    @property
    def tree(self) -> app_commands.CommandTree[Any]:
        """The bot's commands."""
        assert isinstance(self.interaction.client, commands.bot.BotBase)
        return self.interaction.client.tree

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        data: Mapping[str, Any] = self.interaction.data or {}
        return list(data.get("values", ()))

    @property
    def value(self) -> str:
        """The same, for a menu that takes one."""
        return "".join(self.values)

    @property
    def answers(self) -> dict[str, str]:
        """What was filled in on a form, by each field's key."""
        data: Mapping[str, Any] = self.interaction.data or {}
        fields = [it["component"] for it in data.get("components", ()) if "component" in it]
        return {it["custom_id"]: it.get("value") or "".join(it.get("values") or ()) for it in fields}

    @property
    def engine(self) -> Engine:
        """The engine's services."""
        return self.services.engine

    def is_in_dm_of(self, table: TableView) -> bool:
        """Whether the request was made in a DM, about a server's game."""
        return self.actor.in_dm and not table.is_solo

    def language(self, table: TableView | None = None) -> str:
        """The language to reply in: the person's own if we have it, or else the game's or the server's."""
        server = self.interaction.guild_locale
        fallback = table.language if table else server and language_of(server.value)
        return self.actor.language or fallback or DEFAULT_LANGUAGE

    def text(self, key: str, /, **values: str | int) -> str:
        """A message from the catalogues, in the language to reply in."""
        return text(self.language(), key, **values)

    def say(self, table: TableView) -> TableText:
        """The words for a table, in the language to reply in."""
        return TableText(table, self.language(table))


@dataclass(frozen=True)
class Response:
    """What a handler leaves for the dispatcher to do."""

    reply: Screen | Message | str | None = None
    """Only its reader sees it. With none, the board is the whole answer."""
    file: Attachment | None = None
    latest: Callable[[], Awaitable[Screen]] | None = None
    """In place of a reply, for a private message that is played on: reads what it should show by now."""
    suspense: str | None = None
    """Words that such a message shows alone for a beat first."""
    remark: str = ""
    """A line to add to the reply."""
    changed: Changed[object] | None = None
    """A change that was saved, and whose board is to be published before the reply."""
    about: TableView | None = None
    """The game that the reply is about, if it is not the changed one. In a DM, the reply names it."""
    says_welcome_back: bool = False
    """The request was to come back, so that is confirmed even to someone who was never gone."""
    is_move: bool = False
    """The reply shows a move that was made without a table."""
    form: Form | None = None
    """A form to open instead of replying. The handler's `Options` must allow for it."""


class QuestionError(Exception):
    """A request can't be carried out until the person has answered `question`, with one of its buttons."""

    def __init__(self, question: Message, about: TableView | None = None) -> None:
        super().__init__("a request was unclear")
        self.question = question
        self.about = about
