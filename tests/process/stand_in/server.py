"""The stand-in as a whole: the way of a request through it, and what people can do in it."""

import socket
import time
from typing import NamedTuple, Self

from aiohttp import web
from aiohttp.typedefs import Handler
from discord import ChannelType

from tests.process.stand_in import payloads
from tests.process.stand_in.api import Api, has_files
from tests.process.stand_in.application import Application
from tests.process.stand_in.faults import Fault, Mishap, error
from tests.process.stand_in.gateway import Gateway
from tests.process.stand_in.limits import Limits, unlimited
from tests.process.stand_in.threads import Threads
from tests.process.stand_in.world import Channel, Interaction, Message, Person, World, snowflake

TOKEN = "a-token.that-only-the.stand-in-accepts"


class Request(NamedTuple):
    at: float
    line: str
    """As in "POST /channels/1/messages"."""
    status: int
    has_picture: bool
    size: int
    """The bytes of its body."""

    @property
    def is_counted(self) -> bool:
        return _is_counted(self.line)


class StandIn:
    def __init__(self) -> None:
        self.world = World()
        self.gateway = Gateway(self.world)
        self.application = Application(self.world)
        self.threads = Threads(self.world, self.gateway)
        self._api = Api(self.world, self.threads)
        self.limits: Limits | None = None
        self.faults: list[Fault] = []
        self.requests: list[Request] = []
        """Those that have been answered."""
        self.user_agents: set[str] = set()
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._receive], client_max_size=10 * 2**20)
        app.add_routes([*self._api.routes(), web.get("/socket", self.gateway.serve)])
        app.add_routes([*self.application.routes(), *self.threads.routes()])
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.SockSite(self._runner, self._socket, backlog=2048).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def add_server(self) -> Channel:
        """A new server that the bot is in, and its one channel."""
        guild_id = snowflake()
        channel = self.world.add_channel(guild_id)
        self.gateway.dispatch("GUILD_CREATE", payloads.guild(self.world, guild_id))
        return channel

    def add_forum(self, guild_id: int, *, has_free_tag: bool = True) -> Channel:
        """A new forum in a server, where every post must have a tag. Its first tag is for moderators."""
        tags = (snowflake(), snowflake()) if has_free_tag else (snowflake(),)
        forum = self.world.add_channel(
            guild_id, kind=ChannelType.forum, required_tags=tags, moderated_tags=tags[:1]
        )
        self.gateway.dispatch("CHANNEL_CREATE", payloads.channel(forum))
        return forum

    def invite(self, channel: Channel) -> None:
        """Add the bot to the server of a channel."""
        assert channel.guild_id
        channel.has_bot, self.world.guilds[channel.guild_id] = True, [channel]
        guild = payloads.guild(self.world, channel.guild_id)
        del guild["unavailable"]  # That is what tells a new server from one that is back after an outage.
        self.gateway.dispatch("GUILD_CREATE", guild)

    def kick(self, channel: Channel) -> None:
        """Remove the bot from the server of a channel."""
        assert channel.guild_id
        for it in self.world.guilds.pop(channel.guild_id):
            it.has_bot = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(channel.guild_id)})

    def add_to_thread(self, thread: Channel) -> None:
        """Let the bot into a private thread, as mentioning it there does."""
        thread.has_bot = True
        self.gateway.dispatch("THREAD_CREATE", payloads.channel(thread))

    def say(self, person: Person, channel: Channel, command: str, **options: str) -> Interaction:
        return self._interact(Interaction(person, channel, payloads.command(command, options)))

    def press(self, person: Person, message: Message, custom_id: str) -> Interaction:
        data = {"custom_id": custom_id, "component_type": 2}
        return self._interact(Interaction(person, message.channel, data, message))

    def inject(self, request: str, mishap: Mishap, *, times: float = 1, carried_out: bool = False) -> Fault:
        self.faults.append(Fault(request, mishap, times, carried_out))
        return self.faults[-1]

    def _interact(self, interaction: Interaction) -> Interaction:
        self.world.interactions[interaction.token] = interaction
        self.gateway.dispatch("INTERACTION_CREATE", payloads.interaction(interaction))
        return interaction

    @web.middleware
    async def _receive(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        line = f"{request.method} {request.path}"
        self.user_agents.add(request.headers.get("User-Agent", ""))
        size = len(await request.read())
        await self.world.line.upload(size)
        response = await self._respond(request, handler, line)
        if isinstance(response, web.Response):
            if response.charset:
                response.charset = None  # discord.py reads JSON only from a bare "application/json".
            self.requests.append(Request(time.monotonic(), line, response.status, has_files(request), size))
            await self.world.line.cross()
        return response

    async def _respond(self, request: web.Request, handler: Handler, line: str) -> web.StreamResponse:
        if fault := next((it for it in self.faults if it.strikes(line)), None):
            answer = await handler(request) if fault.carried_out else None
            for response in (await fault.mishap(request), answer):
                if response is not None:
                    return response
        if refusal := self._api.refusal(request):
            return refusal
        if not _is_counted(line) or line == "GET /gateway":
            return await handler(request)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return error(401)
        refusal, headers = None, unlimited(request.method, self.world.limit_window)
        if self.limits:
            refusal, headers = self.limits.check(request.method, request.match_info.get("channel"))
        response = await handler(request) if refusal is None else refusal
        response.headers.update(headers)
        return response


def _is_counted(line: str) -> bool:
    """Whether it counts towards the global limit."""
    return not line.partition(" ")[2].startswith(("/interactions", "/webhooks", "/socket"))
