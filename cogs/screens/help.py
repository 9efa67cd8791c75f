"""`/help`, which says what is of use here and now, and `/rules`."""

from collections.abc import Mapping, Sequence

from discord import AppInfo

from cogs.screens import custom_ids as ids
from cogs.screens.text import mention
from cogs.transport.message import Button, Message
from engine.rules.editions import DEFAULT_EDITION, Edition, Marker
from engine.table.actor import Actor
from engine.table.server import Server
from engine.table.view import TableView
from locales import money, text
from render.wording import marker_id

PAGES = ("goal", "travel", "markers", "places", "rulings", "house")


def overview(language: str, actor: Actor, server: Server, table: TableView | None, app: AppInfo) -> Message:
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


def rules_page(language: str, edition: Edition, number: int, variants: Sequence[str] = ()) -> Message:
    """A page of the rules, counted from 1. Every figure comes from the edition's data.

    `variants` are the lines on the house rules of the game at hand.
    """
    prices = ("start_money", "marker_price", "sea_fare", "air_fare", "cape_town_prize")
    values: dict[str, str | int] = {
        **{price: money(language, edition.currency, getattr(edition, price)) for price in prices},
        "visa": edition.visa_name,
        "ambush": "hold" if edition.ambushes_hold else "miss",
        "arrival": "try" if edition.try_on_arrival else "wait",
        "voyage_steps": edition.free_voyage_steps,
        "turns": edition.slave_coast_turns,
        "markers": "\n".join(_marker_line(language, edition, marker) for marker in edition.markers),
    }
    lines = [
        f"## {text(language, f'rules-{PAGES[number - 1]}.title')}",
        text(language, f"rules-{PAGES[number - 1]}", **values),
        *(variants if PAGES[number - 1] in ("goal", "house") else ()),
        f"-# {text(language, f'edition-{edition.name}')} · {number}/{len(PAGES)}",
    ]
    tabs = [
        Button(ids.Rules(edition.name, n), text(language, f"rules-{name}.title"), disabled=n == number)
        for n, name in enumerate(PAGES, start=1)
    ]
    return Message("\n".join(lines), [tabs])


def _whom_to_ask(language: str, app: AppInfo) -> str:
    # A team's application is owned by an account that nobody reads.
    owner = (app.team and app.team.owner) or app.owner
    # As code, since escaping puts invisible characters into a name that is there to be copied.
    line = text(language, "help-contact", owner=f"`{owner.name.replace('`', '')}`")
    if app.privacy_policy_url:
        line += f" · [{text(language, 'help-contact.policy')}](<{app.privacy_policy_url}>)"
    return line


def _marker_line(language: str, edition: Edition, marker: Marker) -> str:
    if marker in edition.gem_values:
        effect = money(language, edition.currency, edition.gem_values[marker])
    else:
        effect = text(language, f"rules-effect-{marker}")
    name = text(language, f"marker-{marker_id(edition, marker)}")
    return f"- {edition.markers[marker]} × **{name}**: {effect}"
