"""The one dispatcher for every button. A `custom_id` keeps its meaning in all later releases."""

import re
from functools import partial

import discord
from discord.ext import commands
from msgspec.structs import replace

from cogs import account, host, info, seats, turn
from cogs.interactions.context import Context
from cogs.interactions.dispatcher import Dispatcher, Handler
from cogs.messages.rule_book import PAGES
from engine.computer import Level
from engine.rules.actions import Action
from engine.rules.editions import EDITIONS
from engine.table.intents import exactly
from engine.table.model import Notify, Pace
from engine.table.refusals import Reason, RefusalError

_WITH_GAME = re.compile(r"(?P<kind>[a-z-]+):(?P<game>[0-9]{1,18})(?::(?P<rest>.+))?")
_STEP_AND_ACTION = re.compile(r"([0-9]{1,18}):(.+)")
_ON_BOARDS = ("act", "map", "back", "join", "leave", "computer", "dismiss", "pace", "start")


class Buttons(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            custom_id = interaction.custom_id or ""
            await self._dispatcher.dispatch(
                interaction, partial(press, custom_id), draws=custom_id.startswith("map:")
            )


async def press(custom_id: str, context: Context) -> None:
    found = _WITH_GAME.fullmatch(custom_id)
    try:
        handler = _at_table(context, **found.groupdict()) if found else _anywhere(custom_id)
    except ValueError:
        raise RefusalError(Reason.UNKNOWN_BUTTON) from None
    try:
        await handler(context)
    except RefusalError as refusal:
        if found and found["kind"] in _ON_BOARDS and refusal.table and context.click:
            await context.services.publisher.retire_orphan(refusal.table, context.click)
        raise
    if found and found["kind"] in _ON_BOARDS and context.table and context.click:
        await context.services.publisher.retire_orphan(context.table, context.click)


def _at_table(context: Context, kind: str, game: str, rest: str | None) -> Handler:
    """Raises `ValueError` if the id is malformed."""
    context.actor = replace(context.actor, game_id=int(game))
    match kind, rest:
        case "act", str() if found := _STEP_AND_ACTION.fullmatch(rest):
            context.actor = replace(context.actor, step=int(found[1]))
            return partial(turn.play, intent=exactly(Action.parse(found[2])))
        case "back", None:
            return partial(turn.play, intent=None)
        case "map", None:
            return turn.show_map
        case "join", str():
            return partial(seats.join, start=rest)
        case "leave" | "confirm-leave", None:
            return partial(seats.leave, confirmed=kind == "confirm-leave")
        case "computer", str():
            return partial(host.add_computer, level=Level(rest))
        case "dismiss", None:
            return host.remove_computer
        case "pace", str():
            return partial(host.set_pace, pace=Pace(rest))
        case "start", None:
            return host.start
        case "confirm-end", None:
            return partial(host.end, confirmed=True)
        case "rematch", None:
            return host.rematch
        case "record", None:
            return info.record
    raise ValueError(kind)


def _anywhere(custom_id: str) -> Handler:
    """Raises `ValueError` if the id is malformed."""
    match custom_id.split(":"):
        case ["rules", edition, page] if edition in EDITIONS and 1 <= int(page) <= len(PAGES):
            return partial(info.rules, edition=edition, page=int(page))
        case ["notify", mode]:
            return partial(account.notify, mode=Notify(mode))
        case ["dms"]:
            return account.toggle_dms
        case ["confirm-forget"]:
            return account.forget
        case ["cancel"]:
            return _cancel
    raise ValueError(custom_id)


async def _cancel(context: Context) -> None:
    """Nothing to do: a private question that gets no reply is removed."""
