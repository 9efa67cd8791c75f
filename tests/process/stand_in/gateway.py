"""The gateway: one session, which can be resumed after a dropped connection."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.process.stand_in import payloads
from tests.process.stand_in.world import Json, World, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
AUTHENTICATION_FAILED = 4004


class Gateway:
    def __init__(self, world: World) -> None:
        self.logins = 0
        self.resumes = 0
        self._world = world
        self._rejects_token = False
        self._session: str | None = None
        self._sequence = 0
        self._recent: deque[Json] = deque(maxlen=200)
        self._outbox = _Outbox()
        self._transport: asyncio.Transport | None = None

    def dispatch(self, event: str, data: Json) -> None:
        """Without a connection it is lost, unless the session is resumed."""
        self._sequence += 1
        self._recent.append({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._outbox.put(self._recent[-1])

    def drop(self, *, resumable: bool = True) -> None:
        if not resumable:
            self._session = None
        if self._transport:
            self._transport.abort()

    def freeze(self) -> None:
        """Events still go out, but nothing is heard, not even a goodbye."""
        assert self._transport
        self._transport.pause_reading()

    async def reject_token(self) -> None:
        """Also on later connections, since a bot that is writing may miss the reason, and resume."""
        self._rejects_token = True
        await self._socket.close(code=AUTHENTICATION_FAILED)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        self._transport = request.transport
        outbox = _Outbox()
        outbox.put({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        sending = asyncio.create_task(outbox.send_all(socket, self._world))
        try:
            async for frame in socket:
                if self._rejects_token:
                    await socket.close(code=AUTHENTICATION_FAILED)
                elif frame.type is WSMsgType.TEXT:
                    self._receive(json.loads(frame.data), outbox, f"ws://{request.host}{request.path}")
        finally:
            sending.cancel()
        return socket

    def _receive(self, frame: Json, outbox: "_Outbox", url: str) -> None:
        if frame["op"] == HEARTBEAT:
            outbox.put({"op": HEARTBEAT_ACK})
        elif frame["op"] == IDENTIFY:
            self._outbox, self._session = outbox, str(snowflake())
            self.dispatch("READY", payloads.ready(self._world, self._session, url))
            for guild_id in self._world.guilds:
                self.dispatch("GUILD_CREATE", payloads.guild(self._world, guild_id))
            self.logins += 1
        elif frame["op"] == RESUME and frame["d"]["session_id"] == self._session:
            self._outbox = outbox
            for event in self._recent:
                if event["s"] > frame["d"]["seq"]:
                    outbox.put(event)
            self.dispatch("RESUMED", {})
            self.resumes += 1
        elif frame["op"] == RESUME:
            outbox.put({"op": INVALID_SESSION, "d": False})


class _Outbox:
    """The frames on their way to the bot over one connection."""

    def __init__(self) -> None:
        self._frames: asyncio.Queue[tuple[float, Json]] = asyncio.Queue()

    def put(self, frame: Json) -> None:
        self._frames.put_nowait((time.monotonic(), frame))

    async def send_all(self, socket: web.WebSocketResponse, world: World) -> None:
        with suppress(ConnectionError):
            while True:
                sent_at, frame = await self._frames.get()
                await world.line.cross(since=sent_at)
                await socket.send_json(frame)
