"""Orders: `/goto`, and the menus and buttons that give, change and cancel one."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.interactions.context import Context, QuestionError, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option
from cogs.interactions.which import carry_out, meant_seat, only_game
from cogs.screens import custom_ids as ids
from cogs.screens import ending, orders, typed
from cogs.transport.message import MAX_OPTIONS, Message
from engine.errors import DamagedGameError, StoreError
from engine.rules.editions import EDITIONS
from engine.services.tables import Changed
from engine.table import checks, play
from engine.table.orders import Then
from engine.table.refusals import RefusalError, UnseenError
from engine.table.view import TableView

_NOWHERE = "?"
"""The goal of a `/goto` whose text names no place."""


class Orders(Cog):
    """Telling the bot where to go, so that it takes one's turns."""

    @command("goto")
    @option("to", key="goal")
    @option("then", Then)
    async def goto(self, context: Context, to: str, then: str | None = None) -> Response:
        """Give an order."""
        chosen, known = Then(then or Then.ASK), None
        if "·" in to:  # Some clients send a suggestion's words, which name its fare too.
            known = (await _suggestions(context, to.partition("·")[0])).get(to)
        return await carry_out(context, lambda it: ids.GoTo(it.id, None, chosen, known or _goal(it, to)))

    @goto.autocomplete("to")
    async def goals(self, interaction: discord.Interaction, so_far: str) -> list[app_commands.Choice[str]]:
        """Suggest the places worth going to, quickest first, or any place whose name is being typed."""
        with suppress(RefusalError, StoreError, DamagedGameError):
            context = await Context.of(interaction, self.dispatcher.services).with_account()
            found = await _suggestions(context, so_far)
            return [app_commands.Choice(name=name, value=it) for name, it in found.items()][:MAX_OPTIONS]
        return []


@button(ids.Orders, needs_channel=False)
async def show(context: Context, pressed: ids.Orders) -> Response:
    """Show a seat's order, and the menu of places to send it to."""
    table, number = await meant_seat(context, ids.Orders)
    return Response(await _panel(context, table, number), about=table)


@button(ids.GoTo)
async def give(context: Context, pressed: ids.GoTo) -> Response:
    """Give the order of a button or a menu, or ask first if it would do what the player was not shown."""
    goal, then = pressed.to or context.value, pressed.then
    table, number = await meant_seat(context, lambda game, seat: ids.GoTo(game, seat, then, goal))
    if goal == _NOWHERE:
        say = context.say(table)
        menu = orders.menu(say, number, await context.engine.tables.suggestions(table, number))
        return Response(Message(say("refusal-no_place"), [menu]), about=table)
    (place, shown), context = orders.read_offer(goal), context.with_actor(seat=table.seats[number].id)
    try:
        changed = await context.change(play.give_order, place, then, shown)
    except UnseenError as unseen:
        table = unseen.table or table
        raise QuestionError(orders.question(context.say(table), unseen, then), table) from None
    return await _outcome(context, changed, number)


@button(ids.SetThen)
async def set_then(context: Context, pressed: ids.SetThen) -> Response:
    """Change what a seat's order does at a marker."""
    _, number = await meant_seat(context, ids.Orders)
    return await _outcome(context, await context.change(play.set_then, pressed.then), number)


@button(ids.CancelOrder)
async def cancel(context: Context, pressed: ids.CancelOrder) -> Response:
    """Cancel a seat's order."""
    changed = await context.change(play.cancel_order)
    return Response(context.say(changed.table)("order-cancelled"), changed=changed)


@button(ids.PlayOut)
async def play_out(context: Context, pressed: ids.PlayOut) -> Response:
    """Let the computer take the turns of a seat that can no longer win."""
    changed = await context.change(play.play_out)
    reply = context.say(changed.table)("reply-plays-out") if changed.table.is_running else None
    return Response(reply, changed=changed)


def _goal(table: TableView, text: str) -> str:
    """A suggestion's value as it is, or else the place that typed text surely names."""
    place, shown = orders.read_offer(text)
    is_offer = shown and place in EDITIONS[table.edition].board.places
    return text if is_offer else typed.place(table, text) or _NOWHERE


async def _suggestions(context: Context, so_far: str) -> dict[str, str]:
    """Each suggestion's words and value. It has no fare while the game or the seat is unclear."""
    table = await only_game(context)
    if table is None or not table.is_running or (number := checks.meant_seat(table, context.actor)) is None:
        games = [table] if table else await context.games()
        return {
            context.say(game).place(place): place
            for game in games
            if game.view
            for place in (typed.places(game, so_far) if so_far.strip() else game.view.face_down)
        }
    say, wanted = context.say(table), typed.places(table, so_far) if so_far.strip() else None
    journeys = await context.engine.tables.suggestions(table, number, wanted)
    return {f"{orders.place(say, it)} · {orders.cost(say, it)}": orders.offer(say, it) for it in journeys}


async def _outcome(context: Context, changed: Changed[None], number: int) -> Response:
    """Show what became of an order, unless the board in front of the player does."""
    table = changed.table
    is_asked = number not in table.orders and table.on_turn is table.seats[number]
    is_shown_here = not context.actor.in_dm or context.actor.is_on_message
    if not table.is_running:
        return Response(None if is_shown_here else ending.farewell(context.say(table)), changed=changed)
    panel = None if is_asked and is_shown_here else await _panel(context, table, number)
    return Response(panel, changed=changed)


async def _panel(context: Context, table: TableView, number: int) -> Message:
    return orders.panel(context.say(table), number, await context.engine.tables.suggestions(table, number))
