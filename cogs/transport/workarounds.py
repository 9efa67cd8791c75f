"""Every patch of discord.py and every use of its private or undocumented names, each with its reason.

pyproject.toml holds discord.py to one minor release for this file's sake. Before raising it, run
tests/process, which has a test for each fault that a patch mends.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Ratelimit, Route

from cogs.transport.errors import TOO_MANY_EDITS

_unanswered: ContextVar[list[str] | None] = ContextVar("unanswered", default=None)


def api_url() -> str:
    """Return the address that requests go to."""
    return Route.BASE


def set_api_url(url: str) -> None:
    """Send all requests to another address, such as a proxy's. discord.py has no setting for that."""
    Route.BASE = url


def user_agent() -> str:
    """Return the User-Agent of discord.py's requests. Discord may block a request that has another."""
    return HTTPClient(asyncio.get_running_loop()).user_agent


def silence_voice_warnings() -> None:
    """Stop a new client from warning that the libraries for audio are missing. The bot plays none."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def patch(client: discord.AutoShardedClient, trace: aiohttp.TraceConfig) -> None:
    """Apply the lasting patches to a new client, and to the `http_trace` that it was given."""
    discord.http.Ratelimit = _Bucket  # type: ignore[misc]
    trace.on_request_end.append(_raise_on_too_many_edits)
    trace.on_request_end.append(_note_unanswered)
    trace.on_request_exception.append(_note_unanswered)
    _forget_lost_servers_at_login(client)


async def use_advised_gateway(client: discord.AutoShardedClient) -> None:
    """Ask Discord which gateway and how many shards to use, and keep to that gateway.

    When a session can't be resumed, discord.py falls back on a built-in address, which would bypass a proxy.
    """
    client.shard_count, gateway, _ = await client.http.get_bot_gateway()
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)


async def list_servers(client: discord.Client, limit: int, after: int | None) -> list[Any]:
    """Fetch a page of the bot's servers as JSON. `fetch_guilds` drops the permissions from this answer."""
    return await client.http.get_guilds(limit, after=after, with_counts=False)


def chosen_members(interaction: discord.Interaction) -> list[discord.Member]:
    """Read a menu of members. discord.py does that only for a view that it keeps, and we keep none."""
    data: Any = interaction.data
    resolved, guild = data.get("resolved", {}), interaction.guild
    members = [it | {"user": resolved["users"][key]} for key, it in resolved.get("members", {}).items()]
    return [discord.Member(data=it, guild=guild, state=guild._state) for it in members] if guild else []


def end_global_pause(client: discord.Client) -> None:
    """Let requests go out again after a global rate limit.

    discord.py holds back all requests until the one that hit the limit has waited it out. If that one is
    cancelled meanwhile, as a timeout does, it would hold them back for good.
    """
    client.http._global_over.set()


@contextmanager
def hidden_retries() -> Iterator[list[str]]:
    """Collect the block's requests that failed in a way that Discord may still have carried out.

    discord.py repeats such a request without saying so, and the repeat may be refused as a duplicate.
    """
    tries: list[str] = []
    token = _unanswered.set(tries)
    try:
        yield tries
    finally:
        _unanswered.reset(token)


async def _note_unanswered(_: object, __: object, request: Any) -> None:
    is_unanswered = not isinstance(request, aiohttp.TraceRequestEndParams) or request.response.status >= 500
    if is_unanswered and (tries := _unanswered.get()) is not None:
        tries.append(request.method)


async def _raise_on_too_many_edits(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    """Raise the refusal to edit an old message, so that the board can be posted anew at once.

    It comes as a 429. discord.py would wait it out, or raise `RateLimited`, which has lost the code.
    """
    response = request.response
    if response.status == 429 and response.content_type == "application/json":
        body = await response.json()
        if body.get("code") == TOO_MANY_EDITS:
            raise discord.HTTPException(response, body)


class _Bucket(Ratelimit):
    """A rate limit that applies `max_ratelimit_timeout` only when it has no request left.

    discord.py's own refuses every request while the limit's window is longer than that timeout.
    """

    __slots__ = ("_longest_wait",)

    @property
    def _max_ratelimit_timeout(self) -> float | None:
        return None if self.remaining > self.outgoing else self._longest_wait

    @_max_ratelimit_timeout.setter
    def _max_ratelimit_timeout(self, seconds: float | None) -> None:
        self._longest_wait = seconds


def _forget_lost_servers_at_login(client: discord.AutoShardedClient) -> None:
    """Treat a server that a new session doesn't list as one that has removed the bot.

    A sharded client keeps its old servers through a new login, so it never notices a removal that it missed.
    """
    state = client._connection
    parse_ready = state.parsers["READY"]

    def parse_ready_and_forget(data: Any) -> None:
        listed = {int(it["id"]) for it in data["guilds"]}
        parse_ready(data)
        for guild in list(client.guilds):
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                state.parse_guild_delete({"id": guild.id})

    state.parsers["READY"] = parse_ready_and_forget
