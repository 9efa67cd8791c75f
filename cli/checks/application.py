"""Checks of what Discord has on record: the application's settings, and its permissions in each server."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import discord

from cli.checks import Finding, problem
from cogs.transport.access import NEEDED, invite_link

PORTAL = "https://discord.com/developers/applications"
SCOPES = ["bot", "applications.commands"]
SERVERS_NAMED = 10
"""So many servers with missing permissions get a line each. The rest are counted."""


class Server(NamedTuple):
    """A server that the bot is in, and what its roles allow it there."""

    id: int
    label: str
    """What to call it. In the log that is its id, since the log holds no names."""
    permissions: discord.Permissions


def settings(app: discord.AppInfo, *, has_servers: bool) -> Iterator[Finding]:
    """Check the settings in the developer portal that keep a bot from working, or from being added."""
    general, bot = f"{PORTAL}/{app.id}/information", f"{PORTAL}/{app.id}/bot"
    if app.interactions_endpoint_url:
        text = f"One is set, so no command reaches the bot. Clear Interactions Endpoint URL at {general}"
        yield problem("Interactions endpoint", text, stops_play=True)
    else:
        yield Finding("Interactions endpoint", "none, so commands reach the bot")

    if app.bot_require_code_grant:
        text = f"It is required, so the invite link fails. Turn off Requires OAuth2 Code Grant at {bot}"
        yield problem("Code grant", text, stops_play=not has_servers)
    else:
        yield Finding("Code grant", "not required, so the invite link works")

    yield add_app_button(app)

    if app.privacy_policy_url:
        yield Finding("Privacy policy", "its URL is set")
    else:
        text = f"Discord asks for one. Publish docs/privacy.md, and set Privacy Policy URL at {general}"
        yield problem("Privacy policy", text)


def add_app_button(app: discord.AppInfo) -> Finding:
    """Check that the button on the bot's profile adds the bot. A new application's adds only its commands."""
    topic, cure = '"Add App" button', "Run `diamanten doctor --fix`."
    if app.custom_install_url:
        return Finding(topic, "opens an address of your own")
    config = app.guild_integration_config
    install = (config.oauth2_install_params if config else None) or app.install_params
    if install is None:
        return Finding(topic, "none, so the bot is added by its invite link")
    if "bot" not in install.scopes:
        return problem(topic, f"It adds the commands without the bot, which can't post. {cure}")
    if missing := _missing(install.permissions):
        return problem(topic, f"It doesn't ask for {missing}. {cure}")
    return Finding(topic, "adds the bot with its permissions")


def no_server_yet(application_id: int) -> Finding:
    """Say what to do next with a bot that is in no server."""
    text = "The bot is in none yet. Open this link, choose your server, and type /game new there"
    return problem("Servers", f"{text}: {invite_link(application_id)}")


def missing_permissions(application_id: int, servers: Sequence[Server]) -> Iterator[Finding]:
    """Yield a problem for each server where the bot's roles lack a permission that the invite asks for."""
    lacking = [server for server in servers if _missing(server.permissions)]
    for server in lacking[:SERVERS_NAMED]:
        text = (
            f"The bot lacks {_missing(server.permissions)}, except where a channel allows it. "
            f"Have an admin open {invite_link(application_id, server.id)}"
        )
        yield problem(f"Server {server.label}", text)
    if more := lacking[SERVERS_NAMED:]:
        text = f"{len(more)} more lack a permission. Have their admins open {invite_link(application_id)}"
        yield problem("Servers", text)


def _missing(granted: discord.Permissions) -> str:
    """Name the missing permissions as Discord's settings do, or return "" if there are none."""
    names = [name for name, is_needed in NEEDED if is_needed and not getattr(granted, name)]
    words = ", ".join(names).replace("read_messages", "view_channels").replace("_", " ").title()
    return "" if granted.administrator else words.replace(" In ", " in ")
