"""The routes about threads and forum posts, for a bot that lacks Manage Threads."""

from aiohttp import web
from discord import ChannelType

from tests.process.stand_in import payloads
from tests.process.stand_in.faults import error
from tests.process.stand_in.gateway import Gateway
from tests.process.stand_in.world import BOT_ID, Channel, Json, Message, World, snowflake

UNKNOWN_MESSAGE, TAG_REQUIRED, MISSING_PERMISSIONS, WRONG_CHANNEL_TYPE = 10008, 40067, 50013, 50024
INVALID_FORM, THREAD_ARCHIVED, THREAD_EXISTS, TOO_MANY_THREADS = 50035, 50083, 160004, 160006


class Threads:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self._world = world
        self._gateway = gateway

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/channels/{channel}", self._get),
            web.patch("/channels/{channel}", self._edit),
            web.post("/channels/{channel}/messages/{message}/threads", self._start_from_message),
            web.post("/channels/{channel}/threads", self._post_in_forum),
            web.put("/channels/{channel}/thread-members/{user}", self._add_member),
            web.get("/guilds/{guild}/threads/active", self._active),
        ]

    def add(self, parent: Channel, thread_id: int, name: str) -> Channel:
        thread = self._world.add_channel(
            parent.guild_id,
            id=thread_id,
            kind=ChannelType.public_thread,
            parent=parent,
            name=name,
            owner_id=BOT_ID,
        )
        self._gateway.dispatch("THREAD_CREATE", payloads.channel(thread) | {"newly_created": True})
        return thread

    def set_archived(self, thread: Channel, is_archived: bool) -> None:
        if thread.is_archived != is_archived:
            thread.is_archived = is_archived
            self._gateway.dispatch("THREAD_UPDATE", payloads.channel(thread))

    async def _get(self, request: web.Request) -> web.Response:
        return web.json_response(payloads.channel(self._channel(request)))

    async def _edit(self, request: web.Request) -> web.Response:
        """Whoever started a thread may archive it, but not lock it."""
        thread, fields = self._channel(request), await request.json()
        if thread.owner_id != BOT_ID or "locked" in fields:
            return error(403, MISSING_PERMISSIONS)
        self.set_archived(thread, fields["archived"])
        return web.json_response(payloads.channel(thread))

    async def _start_from_message(self, request: web.Request) -> web.Response:
        """The thread gets its message's id, so a message can have only one."""
        parent, fields = self._channel(request), await request.json()
        message_id = int(request.match_info["message"])
        if parent.kind is not ChannelType.text:
            return error(400, WRONG_CHANNEL_TYPE)
        if message_id not in parent.messages:
            return error(404, UNKNOWN_MESSAGE)
        if message_id in self._world.channels:
            return error(400, THREAD_EXISTS)
        if (refusal := self._refusal(parent, fields)) is not None:
            return refusal
        return web.json_response(payloads.channel(self.add(parent, message_id, fields["name"])), status=201)

    async def _post_in_forum(self, request: web.Request) -> web.Response:
        """There is no nonce, so each request makes a post. It has the same id as its first message."""
        forum, fields = self._channel(request), await request.json()
        if forum.kind is not ChannelType.forum:
            return error(400, WRONG_CHANNEL_TYPE)
        tags = {int(it) for it in fields.get("applied_tags", ())}
        if not tags.isdisjoint(forum.moderated_tags):
            return error(403, MISSING_PERMISSIONS)
        if forum.required_tags and tags.isdisjoint(forum.required_tags):
            return error(400, TAG_REQUIRED)
        if (refusal := self._refusal(forum, fields)) is not None:
            return refusal
        post = self.add(forum, snowflake(), fields["name"])
        first = post.messages[post.id] = Message(post, post.id)
        first.update(fields["message"])
        return web.json_response(payloads.channel(post) | {"message": payloads.message(first)}, status=201)

    async def _add_member(self, request: web.Request) -> web.Response:
        thread = self._channel(request)
        if thread.is_archived:
            return error(400, THREAD_ARCHIVED)
        thread.members.add(user_id := int(request.match_info["user"]))
        thread.pinged.append(user_id)
        line = Message(thread, is_system=True)  # "… added … to the thread", which can't be deleted.
        thread.messages[line.id] = line
        return web.Response(status=204)

    async def _active(self, request: web.Request) -> web.Response:
        threads = payloads.active_threads(self._world, int(request.match_info["guild"]))
        return web.json_response({"threads": threads, "members": []})

    def _refusal(self, parent: Channel, fields: Json) -> web.Response | None:
        if not 1 <= len(fields["name"]) <= 100:
            return error(400, INVALID_FORM)
        is_full = len(payloads.active_threads(self._world, parent.guild_id or 0)) >= self._world.most_threads
        return error(400, TOO_MANY_THREADS) if is_full else None

    def _channel(self, request: web.Request) -> Channel:
        return self._world.channels[int(request.match_info["channel"])]
