"""The checks that ask Discord with the bot's token, over HTTP alone. Only `doctor` imports this."""

import asyncio
from collections.abc import AsyncIterator, Iterable

import discord
from discord import app_commands

from cli.checks import Finding, application, network, problem
from cli.checks.application import Server
from cogs.client import COGS, Diamanten
from cogs.interactions.dispatcher import Dispatcher
from cogs.transport import workarounds
from cogs.transport.access import NEEDED, invite_link, missing_in

GET_A_TOKEN = (
    f"At {application.PORTAL}, open the application's Bot page, choose Reset Token, "
    "and put the token in the settings."
)
_PAGE = 200
"""The most servers that Discord lists in one answer."""


async def check(token: str, expected_commands: set[str], *, fix: bool) -> AsyncIterator[Finding]:
    """Check the token, the application, the commands and the servers. Raises one of `network.ERRORS`."""
    async with discord.Client(intents=discord.Intents(guilds=True), max_ratelimit_timeout=30) as client:
        try:
            await client.login(token)  # Despite its name, this doesn't touch the gateway.
        except discord.LoginFailure:
            yield problem("Token", f"{network.why_rejected(token)} {GET_A_TOKEN}", stops_play=True)
            return
        app = client.application
        assert app and client.user
        yield Finding("Token", f"accepted, for the bot {client.user.name!r}")

        if fix and application.add_app_button(app).is_problem:
            app, outcome = await _fix_install_settings(app)
            yield outcome
        servers = await _list_servers(client)
        for finding in application.settings(app, has_servers=bool(servers)):
            yield finding
        yield await _check_commands(client, expected_commands)
        yield await _check_servers(client, app.id, servers)
        for finding in application.missing_permissions(app.id, servers):
            yield finding


def command_names(bot: Diamanten) -> set[str]:
    """Name the commands that the bot registers when it starts, without starting it."""
    dispatcher = Dispatcher(bot.services)
    return {it.qualified_name for cog in COGS for it in cog(dispatcher).walk_app_commands()}


async def _fix_install_settings(app: discord.AppInfo) -> tuple[discord.AppInfo, Finding]:
    try:
        # Discord keeps these twice: for installing in a server, and as a default from before that.
        app = await app.edit(
            guild_install_scopes=application.SCOPES,
            guild_install_permissions=NEEDED,
            install_params_scopes=application.SCOPES,
            install_params_permissions=NEEDED,
        )
    except discord.HTTPException as error:
        text = (
            f"Discord would not change them ({error.status}, code {error.code}). Under Guild Install at "
            f"{application.PORTAL}/{app.id}/installation, add the scope bot and its permissions."
        )
        return app, problem("Install settings", text)
    return app, Finding("Install settings", "changed to those of the invite link")


async def _check_commands(client: discord.Client, expected: set[str]) -> Finding:
    registered = set()
    for command in await app_commands.CommandTree(client).fetch_commands():
        subcommands = [it for it in command.options if isinstance(it, app_commands.AppCommandGroup)]
        registered |= {command.name, *(it.qualified_name for it in subcommands)}
    if registered == expected:
        return Finding("Commands", "all are registered")
    if not registered:
        what = "None is registered yet"
    elif missing := expected - registered:
        what = f"Discord lacks {_listed(missing)}"
    else:
        what = f"Discord still offers {_listed(registered - expected)}"
    return problem("Commands", f"{what}. Start the bot, or restart it, and it registers them.")


async def _list_servers(client: discord.Client) -> list[Server]:
    servers: list[Server] = []
    while True:
        page = await workarounds.list_servers(client, _PAGE, after=servers[-1].id if servers else None)
        servers += [
            Server(int(it["id"]), repr(it["name"]), discord.Permissions(int(it.get("permissions", 0))))
            for it in page
        ]
        if len(page) < _PAGE:
            return servers


async def _check_servers(client: discord.Client, application_id: int, servers: list[Server]) -> Finding:
    if not servers:
        return application.no_server_yet(application_id)
    lacks_everywhere = all(missing_in(None, it.permissions) for it in servers)
    if lacks_everywhere and not await _has_open_channel(client, servers):
        invite = invite_link(application_id)
        text = f"There is no channel where the bot may post a board. Have an admin open {invite}"
        return problem("Servers", text, stops_play=True)
    return Finding("Servers", f"the bot is in {len(servers)}")


async def _has_open_channel(client: discord.Client, servers: list[Server]) -> bool:
    """Find out whether some channel allows the bot what its server does not."""
    assert client.user
    for server in servers:
        guild = await client.fetch_guild(server.id, with_counts=False)
        me, channels = await asyncio.gather(guild.fetch_member(client.user.id), guild.fetch_channels())
        # A category has permissions too, but no messages.
        places = [it for it in channels if not isinstance(it, discord.CategoryChannel)]
        if not all(missing_in(it, it.permissions_for(me)) for it in places):
            return True
    return False


def _listed(commands: Iterable[str]) -> str:
    return ", ".join(f"/{name}" for name in sorted(commands))
