"""Orders: `/goto`, and the menus and buttons that give, change and cancel one."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.interactions.context import Context, QuestionError, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option
from cogs.interactions.which import in_meant_game, meant_seat
from cogs.messages import custom_ids as ids
from cogs.messages import orders, typed
from cogs.messages.message import MAX_OPTIONS, Message
from cogs.turn import end_being_away
from engine.errors import DamagedGameError, StoreError
from engine.rules.board import Spot
from engine.table.model import Table
from engine.table.orders import Then
from engine.table.refusals import Reason, RefusalError


class Orders(Cog):
    """Telling the bot where to go, so that it takes one's turns."""

    @app_commands.command(**named("goto"))
    @option("to", key="goal")
    @option("then", Then)
    @handler()
    async def goto(self, context: Context, to: str, then: str | None = None) -> Response:
        """Give an order."""
        chosen = Then(then or Then.ASK)

        def button(table: Table) -> ids.CustomId:
            place = typed.place(table, to)
            return ids.GoTo(table.id, None, chosen, place) if place else ids.Orders(table.id)

        context = await in_meant_game(context, button)
        table = await context.tables.find_running(context.actor)
        if (place := typed.place(table, to)) is None:
            return await show(context, context.say(table)("refusal-no_place"))
        return await give(context, place, chosen)

    @goto.autocomplete("to")
    async def goals(self, interaction: discord.Interaction, so_far: str) -> list[app_commands.Choice[str]]:
        """Suggest the places worth going to, quickest first, or any place whose name is being typed."""
        with suppress(RefusalError, StoreError, DamagedGameError, QuestionError):
            context = await in_meant_game(
                await Context.of(interaction, self.dispatcher.services).with_account()
            )
            table, number = await context.tables.find_seat(context.actor)
            say, wanted = context.say(table), typed.places(table, so_far) if so_far.strip() else None
            if number is None:  # Turns and fares depend on the seat, which is asked for afterwards.
                places = say.view.face_down if wanted is None else wanted
                names = {it: say.place(it) for it in places}
            else:
                journeys = await context.tables.suggestions(table, number, wanted)
                names = {it.to: f"{orders.place(say, it)} · {orders.cost(say, it)}" for it in journeys}
            return [app_commands.Choice(name=name, value=it) for it, name in names.items()][:MAX_OPTIONS]
        return []


async def show(context: Context, preface: str = "") -> Response:
    """Show a seat's order, and the menu of places to send it to."""
    table, number = await meant_seat(context, ids.Orders)
    return Response(await _panel(context, table, number, preface))


async def give_chosen(context: Context, then: Then) -> Response:
    """Give the order that was chosen in a menu, for at most the fare that the menu showed."""
    place, _, fare = "".join(context.values).partition(":")
    if not (fare.isascii() and fare.isdecimal()):
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return await give(context, place, then, int(fare))


async def set_then(context: Context, then: Then) -> Response:
    """Change what a seat's order does at a marker."""
    table, number = await meant_seat(context, ids.Orders)
    order = table.seats[number].standing_order
    return await give(context, order.to, then, order.fare_left) if order else await show(context)


async def give(context: Context, to: Spot, then: Then, max_fare: int | None = None) -> Response:
    """Give an order, and show what became of it unless a board or a DM does."""
    _, number = await meant_seat(context, lambda game, seat: ids.GoTo(game, seat, then, to))
    played = await context.tables.give_order(context.changed(seat=number).actor, to, then, max_fare)
    table, reply = played.table, None
    has_ended, is_asked = not table.seats[number].standing_order, table.on_turn is table.seats[number]
    if table.is_running and not (has_ended and (is_asked or context.actor.in_dm)):
        reply = await _panel(context, table, number)
    also_changed = await end_being_away(context)
    return Response(reply, changed=table, also_changed=also_changed, made_a_move=played.has_moved)


async def cancel(context: Context) -> Response:
    """Cancel a seat's order."""
    table = await context.tables.cancel_order(context.actor)
    reply = context.say(table)("order-cancelled")
    return Response(reply, changed=table, also_changed=await end_being_away(context))


async def play_out(context: Context) -> Response:
    """Let the computer take the turns of a seat that can no longer win."""
    table = await context.tables.play_out(context.actor)
    reply = context.say(table)("reply-plays-out")
    return Response(reply, changed=table, also_changed=await end_being_away(context))


async def _panel(context: Context, table: Table, number: int, preface: str = "") -> Message:
    panel = orders.panel(context.say(table), number, await context.tables.suggestions(table, number))
    return Message(f"{preface}\n{panel.content}".lstrip(), panel.rows)
