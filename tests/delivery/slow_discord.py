"""As much of Discord as a round uses, in memory. Each request waits for the test to decide its fate."""

import asyncio
import copy
import itertools
from dataclasses import dataclass, field
from types import SimpleNamespace

import discord

BOT = SimpleNamespace(id=1000)


def failure(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code, "message": ""})


@dataclass
class Message:
    id: int
    channel_id: int
    author: object
    content: str = ""
    buttons: list[str] = field(default_factory=list)
    picture: str | None = None

    @property
    def components(self):
        return [SimpleNamespace(children=[SimpleNamespace(custom_id=it) for it in self.buttons])]

    def show(self, content, view, files):
        self.content, self.buttons = content, [it.custom_id for it in view.children] if view else []
        if files is not discord.utils.MISSING:
            self.picture = next((f"{it.filename}: {it.description}" for it in files), None)


@dataclass(eq=False)
class Request:
    """It is carried out at one moment and answered later, as when discord.py waits out a rate limit."""

    carry_out: object
    answer: asyncio.Future
    is_carried_out: bool = False
    outcome: object = None

    def land(self):
        if not self.is_carried_out:
            self.is_carried_out = True
            try:
                self.outcome = copy.deepcopy(self.carry_out())
            except discord.HTTPException as error:
                self.outcome = error


class SlowDiscord:
    user = BOT

    def __init__(self):
        self.messages, self.nonces, self.requests, self._ids = {}, {}, [], itertools.count(10**6)

    # What the bot calls

    def get_guild(self, guild_id):
        return None

    def get_partial_messageable(self, channel_id):
        return SimpleNamespace(
            send=lambda *given, **fields: self._send(channel_id, *given, **fields),
            history=lambda limit: self._history(channel_id, limit),
            get_partial_message=lambda message_id: SimpleNamespace(
                edit=lambda **fields: self._edit(message_id, **fields),
                delete=lambda: self._request(lambda: self.messages.pop(self._find(message_id).id)),
            ),
        )

    async def create_dm(self, user):
        return await self._request(lambda: SimpleNamespace(id=self.inbox_of(user.id)))

    # What a test does

    def inbox_of(self, user_id):
        return 100 + user_id

    def read(self, channel_id):
        return [it for it in self.messages.values() if it.channel_id == channel_id]

    def add(self, channel_id, author, content=""):
        message = Message(next(self._ids), channel_id, author, content)
        return self.messages.setdefault(message.id, message)

    def click(self, message, custom_id):
        return SimpleNamespace(
            message=copy.deepcopy(message),
            custom_id=custom_id,
            edit_original_response=lambda **fields: self._edit(message.id, **fields),
            original_response=lambda: self._request(lambda: self._find(message.id)),
        )

    def conclude(self, request, how):
        """`how` is "answered", "failed" before Discord got it, or "lost" after."""
        self.requests.remove(request)
        if how != "failed":
            request.land()
        outcome = request.outcome if how == "answered" else failure(503)
        if not request.answer.cancelled():
            (request.answer.set_exception if isinstance(outcome, Exception) else request.answer.set_result)(
                outcome
            )

    def _request(self, carry_out):
        self.requests.append(Request(carry_out, asyncio.get_running_loop().create_future()))
        return self.requests[-1].answer

    def _find(self, message_id):
        if message_id not in self.messages:
            raise failure(404, 10008)
        return self.messages[message_id]

    def _send(self, channel_id, content, *, view, files, nonce, **_):
        def send():
            if nonce not in self.nonces:
                self.nonces[nonce] = self.add(channel_id, BOT).id
                self._find(self.nonces[nonce]).show(content, view, files)
            return self._find(self.nonces[nonce])

        return self._request(send)

    def _edit(self, message_id, *, content, view, attachments=discord.utils.MISSING, **_):
        return self._request(lambda: self._find(message_id).show(content, view, attachments))

    async def _history(self, channel_id, limit):
        for message in await self._request(lambda: self.read(channel_id)[::-1][:limit]):
            yield message
