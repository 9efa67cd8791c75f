"""What Discord keeps: servers, channels, messages and interactions."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import discord

from tests.process.stand_in.line import Line

Json = dict[str, Any]

BOT_ID = 1000
EPHEMERAL = 64

_serial = itertools.count()


def snowflake() -> int:
    """An id that tells when it was made, as Discord's do."""
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_serial) % 2**22


class Person(NamedTuple):
    id: int
    name: str
    locale: str = "en-US"
    is_admin: bool = False


@dataclass(eq=False)
class Message:
    channel: "Channel" = field(repr=False)
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list[Json] = field(default_factory=list, repr=False)
    attachments: list[Json] = field(default_factory=list, repr=False)
    flags: int = 0
    is_system: bool = False

    @property
    def buttons(self) -> list[str]:
        """The ids of its buttons and menus. A link has none."""
        return [it["custom_id"] for row in self.components for it in row["components"] if "custom_id" in it]

    @property
    def is_private(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    def update(self, fields: Json, *, is_new: bool = False) -> None:
        allowed = map(int, fields.get("allowed_mentions", {}).get("users", ()))
        mentioned = [it for it in allowed if f"<@{it}>" in (fields.get("content") or "")]
        self.channel.members.update(mentioned if self.channel.parent else ())
        self.channel.pinged += mentioned if is_new else ()
        for name in ("content", "components", "attachments", "flags"):
            if fields.get(name) is not None:
                setattr(self, name, fields[name])
        self.channel.changed.set()


@dataclass(eq=False)
class Channel:
    guild_id: int | None
    id: int = field(default_factory=snowflake)
    messages: dict[int, Message] = field(default_factory=dict)
    nonces: dict[str, tuple[float, int]] = field(default_factory=dict)
    """When each was first used, and for which message."""
    shows_history: bool = True
    """Whether the bot has Read Message History."""
    kind: discord.ChannelType = discord.ChannelType.text
    parent: "Channel | None" = None
    """That of a thread."""
    has_bot: bool = True
    """Whether the bot is a member of its server and, if it is a private thread, of the thread."""
    takes_uploads: bool = True
    name: str = "games"
    owner_id: int = 1
    """Who started it, if it is a thread."""
    is_archived: bool = False
    members: set[int] = field(default_factory=set)
    """Those whom the bot has added or mentioned, if it is a thread."""
    pinged: list[int] = field(default_factory=list)
    required_tags: tuple[int, ...] = ()
    """A post in this forum must have one of them."""
    moderated_tags: tuple[int, ...] = ()
    """Those of them that take Manage Threads."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(eq=False)
class Interaction:
    person: Person
    channel: Channel
    data: Json
    message: Message | None = None
    """The one whose button was pressed."""
    id: int = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_after: float | None = None
    original: Message | None = None
    """What "@original" means: the reply to a command, or a button's own message."""
    replies: list[Message] = field(default_factory=list)
    is_dismissed: bool = False
    """Its "thinking…" was deleted, since the board was the whole answer."""

    @property
    def token(self) -> str:
        return f"interaction-token-{self.id}"

    @property
    def reply(self) -> str:
        return "\n".join(message.content for message in self.replies if message.content)


@dataclass
class World:
    line: Line = field(default_factory=Line)
    nonce_window: float = 120.0
    limit_window: float = 1.0
    """How long the rate limit headers say that their window is, while nothing is limited."""
    time_to_acknowledge: float = 3.0
    token_life: float = 15 * 60.0
    most_threads: int = 1000
    """How many a server may have active."""
    guilds: dict[int, list[Channel]] = field(default_factory=dict)
    """Those that the bot is in."""
    channels: dict[int, Channel] = field(default_factory=dict)
    inboxes: dict[int, Channel] = field(default_factory=dict)
    """DM channels, by person."""
    interactions: dict[str, Interaction] = field(default_factory=dict)
    """By token."""

    def add_channel(self, guild_id: int | None, **fields: Any) -> Channel:
        channel = Channel(guild_id, **fields)
        self.channels[channel.id] = channel
        if guild_id:
            self.guilds.setdefault(guild_id, []).append(channel)
        return channel

    def threads(self, parent: Channel) -> list[Channel]:
        return [it for it in self.guilds[parent.guild_id or 0] if it.parent is parent]

    def inbox(self, user_id: int) -> Channel:
        if user_id not in self.inboxes:
            self.inboxes[user_id] = self.add_channel(None)
        return self.inboxes[user_id]
