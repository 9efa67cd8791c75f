"""`/help`: what is of use here and now, with the rest a tap away."""

from collections.abc import Mapping

from discord import AppInfo

from cogs.screens import custom_ids as ids
from cogs.screens.text import mention
from cogs.transport.message import Button, Message
from engine.rules.editions import DEFAULT_EDITION
from engine.table.actor import Actor
from engine.table.server import Server
from engine.table.view import TableView
from locales import text


def here_and_now(
    language: str, actor: Actor, server: Server, table: TableView | None, app: AppInfo
) -> Message:
    """A few lines for the reader's situation: no game here, a lobby, or a game that they play in or watch."""
    if table is None:
        can_open = "admin" if actor.manages_server else "member" if server.members else "nobody"
        situation = "dm" if actor.in_dm else can_open
    elif table.view is None:
        situation = "seated" if table.seats_of(actor.user_id) else "lobby"
    else:
        situation = "playing" if table.seats_of(actor.user_id) else "watching"
    edition = table.edition if table else server.usual_edition or DEFAULT_EDITION
    buttons = [
        Button(ids.Rules(edition, 1), text(language, "button-rules"), emoji="📖"),
        Button(ids.AllCommands(), text(language, "button-commands")),
    ]
    lines = [text(language, "help"), text(language, f"help.{situation}"), _whom_to_ask(language, app)]
    return Message("\n".join(lines), [buttons])


def welcome(language: str, command_ids: Mapping[str, int]) -> Message:
    """The one message that a server gets when it adds the bot."""
    commands = {it.split()[-1]: mention(it, command_ids) for it in ("daily", "game new", "solo", "help")}
    return Message(text(language, "welcome", **commands))


def all_commands(language: str) -> Message:
    """Every command, in groups."""
    return Message(text(language, "help-commands"))


def _whom_to_ask(language: str, app: AppInfo) -> str:
    # A team's application is owned by an account that nobody reads.
    owner = (app.team and app.team.owner) or app.owner
    # As code, since escaping puts invisible characters into a name that is there to be copied.
    line = text(language, "help-contact", owner=f"`{owner.name.replace('`', '')}`")
    if app.privacy_policy_url:
        line += f" · [{text(language, 'help-contact.policy')}](<{app.privacy_policy_url}>)"
    return line
