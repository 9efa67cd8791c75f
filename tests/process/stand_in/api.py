"""The routes of Discord's HTTP API that the bot uses."""

import json
import time

import discord
from aiohttp import web

from tests.process.stand_in import payloads
from tests.process.stand_in.faults import error
from tests.process.stand_in.threads import Threads
from tests.process.stand_in.world import Channel, Interaction, Json, Message, World

UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION = 10008, 10015, 10062
ALREADY_ACKNOWLEDGED, INVALID_TOKEN = 40060, 50027
UNKNOWN_CHANNEL, MISSING_ACCESS, THREAD_ARCHIVED, UPLOADS_LIMITED = 10003, 50001, 50083, 400001
THINKING = 5


class Api:
    def __init__(self, world: World, threads: Threads) -> None:
        self._world = world
        self._threads = threads

    def routes(self) -> list[web.RouteDef]:
        messages, webhook = "/channels/{channel}/messages", "/webhooks/{application}/{token}"
        return [
            _always("GET", "/users/@me", payloads.user()),
            web.get("/gateway/bot", self._gateway),
            web.post("/users/@me/channels", self._open_dm),
            web.get("/guilds/{guild}/members/{user}", self._member),
            web.get(messages, self._history),
            web.post(messages, self._send),
            web.patch(messages + "/{message}", self._edit),
            web.delete(messages + "/{message}", self._delete),
            web.post("/interactions/{interaction}/{token}/callback", self._acknowledge),
            web.route("*", webhook + "{original:(/messages/@original)?}", self._answer),
        ]

    def refusal(self, request: web.Request) -> web.Response | None:
        """The answer if the bot may not make a request in its channel. The invite doesn't give Connect."""
        if "token" in request.match_info:
            channel = self._interaction(request).channel
        elif "channel" in request.match_info:
            if int(request.match_info["channel"]) not in self._world.channels:
                return error(404, UNKNOWN_CHANNEL)
            channel = self._channel(request)
            if not channel.has_bot or channel.kind is discord.ChannelType.voice:
                return error(403, MISSING_ACCESS)
        else:
            return None
        is_edit = request.method == "PATCH" and "/messages/" in request.path
        if is_edit and channel.is_archived and not self._edits_private_reply(request):
            return error(400, THREAD_ARCHIVED)
        return error(403, UPLOADS_LIMITED) if has_files(request) and not channel.takes_uploads else None

    def _edits_private_reply(self, request: web.Request) -> bool:
        original = self._interaction(request).original if "token" in request.match_info else None
        return original is not None and original.is_private

    async def _gateway(self, request: web.Request) -> web.Response:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return web.json_response(
            {"url": f"ws://{request.host}/socket", "shards": 1, "session_start_limit": limit}
        )

    async def _open_dm(self, request: web.Request) -> web.Response:
        user_id = int((await _fields(request))["recipient_id"])
        return web.json_response(
            payloads.channel(self._world.inbox(user_id)) | {"recipients": [payloads.user(user_id)]}
        )

    async def _member(self, request: web.Request) -> web.Response:
        return web.json_response(payloads.member(int(request.match_info["user"])))

    async def _history(self, request: web.Request) -> web.Response:
        channel = self._channel(request)
        earlier = [it for it in channel.messages.values() if it.id < int(request.query.get("before", 2**63))]
        latest = earlier[::-1][: int(request.query["limit"]) * channel.shows_history]
        return web.json_response([payloads.message(it) for it in latest])

    async def _send(self, request: web.Request) -> web.Response:
        channel, fields, now = self._channel(request), await _fields(request), time.monotonic()
        used_at, message_id = channel.nonces.get(fields["nonce"], (None, 0))
        if used_at is None or now - used_at > self._world.nonce_window or not fields.get("enforce_nonce"):
            self._threads.set_archived(channel, False)
            message = Message(channel)
            message.update(fields, is_new=True)
            channel.messages[message.id], channel.nonces[fields["nonce"]] = message, (now, message.id)
            message_id = message.id
        return _message(channel.messages.get(message_id))

    async def _edit(self, request: web.Request) -> web.Response:
        if message := self._channel(request).messages.get(int(request.match_info["message"])):
            message.update(await _fields(request))
        return _message(message)

    async def _delete(self, request: web.Request) -> web.Response:
        channel = self._channel(request)
        channel.changed.set()
        found = channel.messages.pop(int(request.match_info["message"]), None)
        return web.Response(status=204) if found else error(404, UNKNOWN_MESSAGE)

    async def _acknowledge(self, request: web.Request) -> web.Response:
        interaction, fields = self._interaction(request), await _fields(request)
        delay = time.monotonic() - interaction.sent_at
        if interaction.acknowledged_after is not None:
            return error(400, ALREADY_ACKNOWLEDGED)
        if delay > self._world.time_to_acknowledge:
            return error(404, UNKNOWN_INTERACTION)
        interaction.acknowledged_after, interaction.original = delay, interaction.message
        if fields["type"] == THINKING:
            interaction.original = _add_reply(interaction, fields.get("data", {}))
        return web.json_response({"interaction": {"id": str(interaction.id), "type": 2}})

    async def _answer(self, request: web.Request) -> web.Response:
        """All that an interaction's token is good for: a follow-up, or the original message."""
        interaction = self._interaction(request)
        if interaction.original is None:
            return error(404, UNKNOWN_WEBHOOK)
        if time.monotonic() - interaction.sent_at > self._world.token_life:
            return error(401, INVALID_TOKEN)
        if request.method == "POST":
            return _message(_add_reply(interaction, await _fields(request)))
        if interaction.original not in interaction.replies and not _exists(interaction.original):
            return error(404, UNKNOWN_MESSAGE)
        if request.method == "PATCH":
            interaction.original.update(await _fields(request))
        if request.method != "DELETE":
            return _message(interaction.original)
        interaction.is_dismissed = True
        interaction.channel.changed.set()
        return web.Response(status=204)

    def _channel(self, request: web.Request) -> Channel:
        return self._world.channels[int(request.match_info["channel"])]

    def _interaction(self, request: web.Request) -> Interaction:
        return self._world.interactions[request.match_info["token"]]


def _exists(message: Message) -> bool:
    return message.is_private or message.id in message.channel.messages


def _add_reply(interaction: Interaction, fields: Json) -> Message:
    reply = Message(interaction.channel)
    reply.update(fields)
    interaction.replies.append(reply)
    return reply


def has_files(request: web.Request) -> bool:
    # Not `content_type`, whose parser would take a sixth of the stand-in's time under load.
    return request.headers.get("Content-Type", "").startswith("multipart/form-data")


async def _fields(request: web.Request) -> Json:
    """The JSON of a request, which with files is its first part. The files themselves are thrown away."""
    body = await request.read()
    if has_files(request):
        start = body.index(b"\r\n\r\n")
        body = body[start : body.index(b"\r\n--", start)]
    fields: Json = json.loads(body)
    return fields


def _message(message: Message | None) -> web.Response:
    return web.json_response(payloads.message(message)) if message else error(404, UNKNOWN_MESSAGE)


def _always(method: str, path: str, body: object) -> web.RouteDef:
    async def answer(request: web.Request) -> web.Response:
        return web.json_response(body)

    return web.route(method, path, answer)
