"""Checks of the way to Discord, and words for why it can't be reached or rejects a token."""

import re
import ssl
from collections.abc import Iterator
from email.utils import parsedate_to_datetime

import aiohttp
import discord
import yarl

from cli.checks import Finding, problem
from cogs.transport import workarounds

ERRORS = (discord.DiscordException, aiohttp.ClientError, OSError)
"""All that a request to Discord can raise. A timeout is an `OSError`."""
CLOCK_TOLERANCE = 60
"""Seconds."""


async def connection(api_url: str) -> list[Finding]:
    """Check the network, the certificates and the clock, with no token. Raises one of `ERRORS`."""
    headers = {"User-Agent": workarounds.user_agent()}
    async with (
        aiohttp.ClientSession(headers=headers) as session,
        session.get(f"{api_url}/gateway") as response,
    ):
        if response.status >= 500 or response.status == 429:
            response.raise_for_status()
    if response.content_type != "application/json":
        raise aiohttp.ClientError(f"something else answered {response.status}, such as a web page")
    url = yarl.URL(api_url)
    trust = ", and its certificate is trusted" if url.scheme == "https" else ", without encryption"
    return [Finding("Network", f"{url.host} answers{trust}"), *_clock(response.headers.get("Date"))]


def why_unreachable(error: BaseException) -> str:
    """Say why a request to Discord failed, and what to do about it."""
    status = getattr(error, "status", 0)
    if isinstance(error, ssl.SSLCertVerificationError):
        reason = getattr(getattr(error, "certificate_error", error), "verify_message", "no reason given")
        cause = f"its certificate is not trusted: {reason}"
        cure = (
            "Check this machine's clock, and install its root certificates: the package ca-certificates, "
            "or on macOS Python's Install Certificates.command."
        )
    elif status == 429 or isinstance(error, discord.RateLimited):
        cause, cure = "it is limiting this address", "Wait an hour, and don't restart the bot meanwhile."
    elif status >= 500:
        cause, cure = f"it answered {status}", "See https://discordstatus.com, and wait."
    else:
        # Not the text of a response, which may be a whole web page.
        cause = f"it answered {status}" if status else str(error) or "no answer in time"
        cure = "Check the network and any firewall, and DISCORD_API_URL if it is set."
    return f"Discord could not be reached ({cause}). {cure}"


def why_rejected(token: str) -> str:
    """Say that the token was rejected, and which other value from the developer portal it looks like."""
    others = {r"\d{15,21}": "application id", r"[0-9a-f]{64}": "public key", r"[\w-]{32}": "client secret"}
    for pattern, what in others.items():
        if re.fullmatch(pattern, token):
            return f"Discord rejected the DISCORD_TOKEN, which looks like the {what} and not the bot's token."
    return "Discord rejected the DISCORD_TOKEN."


def _clock(date_header: str | None) -> Iterator[Finding]:
    try:
        ahead = (discord.utils.utcnow() - parsedate_to_datetime(date_header or "")).total_seconds()
    except (ValueError, TypeError):
        return
    if abs(ahead) <= CLOCK_TOLERANCE:
        yield Finding("Clock", "agrees with Discord's")
    else:
        text = f"It is {abs(ahead) / 60:.0f} min {'ahead of' if ahead > 0 else 'behind'} Discord's"
        cure = "Turn on the system's time synchronisation."
        yield problem("Clock", f"{text}, so deadlines will show wrong. {cure}")
