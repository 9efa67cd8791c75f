"""Faults that a test can have the next matching requests run into."""

import asyncio
import re
import socket
import struct
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from aiohttp import web

from tests.process.stand_in.limits import too_many

Mishap = Callable[[web.Request], Awaitable[web.Response | None]]
"""Gives the answer, or None to let the request go on as usual."""


@dataclass
class Fault:
    request: str
    """A pattern for the start of "METHOD /path"."""
    mishap: Mishap
    times: float = 1
    carried_out: bool = False
    """Whether Discord does what was asked, so that only its answer goes wrong."""
    hits: int = 0

    def strikes(self, request: str) -> bool:
        is_hit = self.hits < self.times and re.match(self.request, request) is not None
        self.hits += is_hit
        return is_hit

    def end(self) -> None:
        self.times = 0


def error(status: int, code: int = 0) -> web.Response:
    return web.json_response({"message": f"Error {code or status}", "code": code}, status=status)


def failure(status: int, code: int = 0) -> Mishap:
    async def answer(request: web.Request) -> web.Response:
        return error(status, code)

    return answer


def rate_limit(retry_after: float, *, is_global: bool = False, code: int = 0) -> Mishap:
    async def answer(request: web.Request) -> web.Response:
        return too_many(retry_after, is_global=is_global, code=code)

    return answer


async def pass_through(request: web.Request) -> None:
    """Nothing goes wrong. It lets a fault that is injected after it strike a later request."""


async def reset(request: web.Request) -> web.Response:
    if transport := request.transport:
        # Closing without lingering sends a reset instead of an orderly goodbye.
        linger = struct.pack("ii", 1, 0)
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        transport.abort()
    return web.Response()


@dataclass
class Hang:
    """No answer until it is released, or the bot hangs up."""

    released: asyncio.Event = field(default_factory=asyncio.Event)

    async def __call__(self, request: web.Request) -> None:
        await self.released.wait()
